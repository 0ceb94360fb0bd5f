import math

import pytest

from avatar_core.files.paths import share_dir
from avatar_core.protocol.steps import Step
from avatar_core.rig.file import load_rig
from avatar_core.rig.guess import guess_rig
from support.closed_loop import ClosedLoop
from support.urdfs import PAN_TILT, guessed_rig, humanoid, joint


def cast(rig):
    return {role: "-" * (joint.sign < 0) + joint.name for role, joint in rig.joints.items()}


@pytest.mark.parametrize(
    ("pan", "tilt"),
    [
        ("HeadYaw", "HeadPitch"),
        ("head_1_joint", "head_2_joint"),
        ("neck_z", "neck_y"),
        ("ptu_pan", "ptu_tilt"),
        ("pan_tilt_yaw_joint", "pan_tilt_pitch_joint"),
        ("rothead", "neck"),
        ("PAN", "TILT"),
    ],
)
def test_ordinary_neck_names_get_their_signs_from_the_axes(tmp_path, pan, tilt):
    rig = guessed_rig(tmp_path, joint(pan, axis="0 0 -1") + joint(tilt, pan, rpy=f"{-math.pi / 2} 0 0"))
    assert cast(rig) == {"neck_yaw": f"-{pan}", "neck_pitch": tilt}


def test_look_alikes_are_left_alone(tmp_path):
    others = "".join(joint(name) for name in ("shoulder_pan_joint", "laser_tilt", "head_jaw", "eyelid", "hip_yaw"))
    assert cast(guessed_rig(tmp_path, others)) == {}


def test_a_servo_that_counts_from_one_end_rests_in_the_middle(tmp_path):
    assert guessed_rig(tmp_path, joint("pan", limits=(0, 3))).joints["neck_yaw"].rest == 1.5


def test_a_sign_that_the_axis_does_not_tell_is_marked(tmp_path):
    rig = guessed_rig(tmp_path, joint("pan") + joint("tilt", "pan", "1 0 0"))
    assert cast(rig) == {"neck_yaw": "pan", "neck_pitch": "tilt"}
    assert ["CHECK" in line for line in rig.path.read_text().splitlines() if "neck_" in line] == [False, True]


def test_a_robot_that_faces_backwards_is_told_by_its_left_and_right(tmp_path):
    legs = joint("l_knee", at="0 -0.1 0") + joint("r_knee", at="0 0.1 0")
    assert cast(guessed_rig(tmp_path, PAN_TILT + legs)) == {"neck_yaw": "head_pan", "neck_pitch": "-head_tilt"}


def test_a_humanoid_rests_with_hanging_arms_that_rise_the_right_way(tmp_path):
    rig = guessed_rig(tmp_path, humanoid())

    def elbow(side, **pose):
        frames = rig.urdf.frames(rig.positions(pose))
        return (frames[f"{side}ElbowYaw"] - frames[f"{side}ShoulderPitch"])[:3, 3]

    assert max(elbow("L")[2], elbow("R")[2]) < -0.17
    assert min(elbow("L", left_shoulder_pitch=1.5)[0], elbow("R", right_shoulder_pitch=1.5)[0]) > 0.17
    assert min(elbow("L", left_shoulder_roll=1.3)[1], -elbow("R", right_shoulder_roll=1.3)[1]) > 0.17
    assert (cast(rig)["left_elbow"], cast(rig)["right_elbow"]) == ("-LElbowRoll", "RElbowRoll")
    assert "HipPitch" not in rig.trajectory_joints
    assert not rig.base.enabled


def test_the_mounting_of_an_imu_is_read_from_its_link(tmp_path):
    imu = guessed_rig(tmp_path, joint("imu_link", kind="fixed", rpy=f"{math.pi} 0 {math.pi / 2}")).imu
    assert (imu.link, imu.up, imu.ahead) == ("imu_link", "-z", "y")


def test_the_guess_for_the_built_in_robot_agrees_with_its_rig_file():
    rig = load_rig("vision")
    guess = guess_rig(rig.urdf)
    assert cast(guess) == cast(rig)
    assert (guess.base.wheels, guess.imu) == (rig.base.wheels, rig.imu)


def test_a_reachy_mini_gets_the_shipped_rig(tmp_path):
    names = [*(f"stewart_{number}" for number in range(1, 7)), "left_antenna", "right_antenna"]
    rig = guessed_rig(tmp_path, "".join(map(joint, names)))
    assert (rig.driver, rig.urdf.path.parent) == ("reachy_mini", share_dir() / "config/rigs")


def test_a_guessed_humanoid_nods_and_shakes_its_head_in_simulation_within_its_limits(tmp_path):
    rig = guessed_rig(tmp_path, humanoid())
    robot = ClosedLoop(rig, tmp_path)
    for kind, name in (("nod", "HeadPitch"), ("head_shake", "HeadYaw")):
        robot.poses.clear()
        assert robot.do(Step(kind)).outcome == "done"
        angles, (lower, upper, _) = [pose[name] for pose in robot.poses], rig.urdf.limits(name)
        assert max(angles) - min(angles) > 0.2 and lower - 0.002 <= min(angles) and max(angles) <= upper + 0.002
