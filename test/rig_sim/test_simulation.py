import math

import numpy as np
import pytest

from avatar_core.rig.file import load_rig
from avatar_core.rig.trajectory import Point, Trajectory
from rig_sim.simulation import Simulation
from support.urdfs import PAN_TILT, guessed_rig, humanoid, joint, written_rig

G = 9.81
VISION = load_rig("vision")


@pytest.fixture
def sim():
    return Simulation(VISION, now=100.0)


def run(sim, seconds, twist=None):
    """The IMU's readings at 50 Hz."""
    samples = []
    for _ in range(round(seconds * 50)):
        if twist:
            sim.drive(*twist)
        sim.advance(sim.now + 0.02)
        samples.append(sim.imu())
    return samples


def move(sim, positions, seconds):
    sim.follow(Trajectory(list(positions), [Point(seconds, list(positions.values()), [0.0] * len(positions))]))


def jolts(samples):
    """How many readings are past the default thresholds of a shake."""
    return sum(
        abs(np.linalg.norm(s.acceleration) - G) > 0.75 * G or np.linalg.norm(s.angular_velocity) > math.pi
        for s in samples
    )


def test_it_reaches_its_top_speeds(sim):
    run(sim, 2, (0.3, 0))
    assert sim.odometry().position == pytest.approx([0.6, 0, 0], abs=0.02)
    assert sim.odometry().linear[0] == pytest.approx(0.3, abs=0.005)
    turning = run(sim, 1, (0, 1.2))
    assert sim.odometry().yaw == pytest.approx(1.2, abs=0.04)
    assert turning[-1].angular_velocity[2] == pytest.approx(1.2, abs=0.02)


def test_the_base_halts_within_a_fifth_of_a_second_of_the_last_command(sim):
    run(sim, 1, (0.3, 0))
    run(sim, 0.2)
    assert abs(sim.odometry().linear[0]) < 0.02


@pytest.mark.parametrize("command", [(0.3, 0, 99.8), (math.nan, 0, 0), (0, math.inf, 0)])
def test_a_stale_or_broken_cmd_vel_moves_nothing(sim, command):
    sim.drive(*command)
    run(sim, 0.3)
    assert np.abs(sim.odometry().position).max() < 0.001


def test_a_wild_target_is_approached_within_the_urdf_limits(sim):
    move(sim, VISION.positions({}) | {"neck_yaw": 1e6, "left_eye_yaw": 0.3}, 0.0)
    run(sim, 0.1)
    assert 0.3 < sim.positions()["neck_yaw"] <= 0.6
    run(sim, 1)
    assert (sim.positions()["neck_yaw"], sim.positions()["right_eye_yaw"]) == pytest.approx((1.6, 0.3), abs=0.002)


def test_it_stays_upright_through_a_wild_dance(sim):
    random = np.random.default_rng(1)
    for _ in range(80):
        pose = {j.name: random.choice([j.lower, j.upper]) for j in VISION.joints.values()}
        pose["torso_pitch"] = min(pose["torso_pitch"], 0.8)  # in a deeper bow it would push itself off the floor
        move(sim, pose, 0.25)
        run(sim, 0.25, tuple(random.choice([-1, 1], 2) * [0.3, 1.2]))
        assert sim.odometry().tilt < math.radians(1)


def test_it_lies_down_and_stands_up_without_a_jolt(sim):
    for pose in (VISION.postures["lying"], {}):
        move(sim, positions := VISION.positions(pose), 1.5)
        assert jolts(run(sim, 2)) == 0
        assert {name: sim.positions()[name] for name in positions} == pytest.approx(positions, abs=0.003)


def test_a_shake_is_violent_but_leaves_it_standing(sim):
    sim.handle("shake")
    assert jolts(run(sim, 3)) > 20
    assert sim.odometry().tilt < 0.01


@pytest.mark.parametrize("twist", [None, (0.3, 0), (-0.3, 1.2)])
def test_it_is_tipped_and_righted_without_being_shaken(sim, twist):
    run(sim, 1, twist)
    sim.handle("tip")
    falling = run(sim, 5, twist)
    assert sim.odometry().tilt > math.radians(70)
    assert abs(falling[-1].acceleration[2]) < 0.4 * G
    sim.handle("right")
    assert jolts(falling + run(sim, 4)) == 0
    assert sim.odometry().tilt < 0.01


def test_a_robot_that_an_arm_props_up_stays_where_it_is_laid(sim):
    pose = VISION.positions({"right_shoulder_pitch": 2.2, "right_shoulder_roll": 0.6, "right_elbow": 0.3})
    sim.follow(Trajectory(list(pose), [Point(0.5, list(pose.values()))]))
    sim.advance(sim.now + 0.5)
    sim.handle("tip")
    sim.advance(sim.now + 1)
    assert all(sim.advance(sim.now + 0.2) or 65 < math.degrees(sim.odometry().tilt) < 125 for _ in range(25))


def test_the_imu_reads_in_the_axes_of_its_mounting(tmp_path):
    rig = written_rig(tmp_path, joints={"neck_yaw": "head_pan"}, imu={"link": "head_tilt", "up": "-y", "ahead": "z"})
    sim = Simulation(rig)
    sim.follow(Trajectory(["head_pan"], [Point(1.0, [1.0])]))
    sample = run(sim, 0.5)[-1]
    assert sample.acceleration == pytest.approx([0, -G, 0], abs=0.2)
    assert sample.angular_velocity == pytest.approx([0, -1, 0], abs=0.05)


NONSENSE = '<link name="w"><inertial><mass value="2"/><inertia ixx="9" iyy="0" izz="-1"/></inertial></link>'
NONSENSE += '<joint name="w" type="floating"><parent link="head_tilt"/><child link="w"/></joint>'


@pytest.mark.parametrize("joints", ["", PAN_TILT, PAN_TILT + NONSENSE, humanoid(), joint("arm")], ids=range(5))
def test_any_urdf_stands_moves_and_can_be_tipped_and_righted(tmp_path, joints):
    rig = guessed_rig(tmp_path, joints)
    sim, positions = Simulation(rig), rig.positions(dict.fromkeys(rig.joints, 0.4))
    move(sim, positions, 1.0)
    run(sim, 2, (0.1, 0))
    assert {name: sim.positions()[name] for name in positions} == pytest.approx(positions, abs=0.003)
    assert sim.odometry().position[0] == pytest.approx(0.2 if rig.base else 0, abs=0.02)
    for deed, tipped in (("tip", True), ("right", False)):
        sim.handle(deed)
        sim.advance(sim.now + 8)
        assert sim.odometry().tilt > 1.1 if tipped else sim.odometry().tilt < 0.02
