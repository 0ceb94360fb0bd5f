"""A controller with a cycle and a clock of its own, and sensors that are wrong."""

import math
import random

import numpy as np
import pytest
from geometry_msgs.msg import Quaternion, Transform, Vector3

from avatar_core.files.paths import share_dir
from avatar_core.protocol.steps import Step
from avatar_core.rig import trajectory
from avatar_core.rig.file import load_rig
from rig_control.motion_server import outputs
from rig_control.motion_server.limiter import TICK_S, JointCommand
from rig_control.motion_server.transforms import transformed
from rig_sim.controller import CycledFollower
from support.bench import Bench
from support.urdfs import joint, written_rig


@pytest.fixture(scope="module")
def pan_tilt():
    return load_rig(str(share_dir() / "config/examples/pan_tilt/rig.yaml"))


def commanded_peaks(rig, steps, *, clock=lambda now: now, cycle_s=0.01, delay_s=(0.001, 0.003), **settings):
    """The highest speed and acceleration in the controller's commands, as shares of the limits."""
    chance, commands = random.Random(1), []
    bench = Bench(rig, rig_clock=lambda now: clock(now - chance.uniform(*delay_s)), **settings)
    bench.run(0.2)
    controller = CycledFollower(
        rig.positions({}), cycle_s=cycle_s, delay_s=delay_s, on_command=lambda _, at: commands.append(at)
    )
    for number in range(steps):
        way = chance.choice(["left", "right", "up", "down"])
        step = chance.choice([Step("look", way, angle_rad=chance.uniform(0.1, 2.5)), Step("nod"), Step("head_shake")])
        bench.do(step, turn=str(number))
        for _ in range(chance.randrange(2, 30)):
            sent = len(bench.sent)
            bench.tick(TICK_S + chance.choice([0.0, chance.uniform(-0.01, 0.02)]))
            for piece in bench.all(JointCommand, sent):
                rows = zip(piece.times_s, *piece.knots.values(), strict=True)
                points = [trajectory.Point(t, *zip(*knots, strict=True)) for t, *knots in rows if t or piece.stamp]
                controller.accept(trajectory.Trajectory(list(piece.knots), points, piece.stamp), clock(bench.now))
        if chance.random() < 0.3:
            bench.gate.stop("all", "", "", bench.now)
    speeds = np.diff(commands, axis=0) / cycle_s
    accelerations = np.diff(speeds, axis=0) / cycle_s
    return (
        (abs(speeds) / [each.velocity for each in rig.joints.values()]).max(),
        (abs(accelerations) / [each.acceleration for each in rig.joints.values()]).max(),
    )


@pytest.mark.parametrize(
    ("steps", "controller"),
    [
        (200, {}),
        (40, {"clock": lambda now: now + 3600.0037}),
        (40, {"clock": lambda now: now * (1 - 1e-4) - 900}),
        (40, {"cycle_s": 0.02, "delay_s": (0.001, 0.009)}),
        (20, {"cycle_s": 0.002}),
        (20, {"controller_clock": "own"}),
    ],
    ids=["our clock", "an hour ahead", "behind and drifting", "50 Hz on a slow network", "500 Hz", "told to use ours"],
)
def test_the_limits_hold_on_what_the_controller_commands(pan_tilt, steps, controller):
    speed, acceleration = commanded_peaks(pan_tilt, steps, **controller)
    assert 0.4 < speed <= 1.01 and 0.9 < acceleration <= 1.05


def test_with_no_stamps_the_same_controller_breaks_them(pan_tilt):
    assert commanded_peaks(pan_tilt, 20, controller_clock="none")[1] > 5


@pytest.mark.parametrize("clock", [lambda now: 0.0, lambda now: 77.0, lambda now: now * 0.7])
def test_stamps_that_are_no_clock_are_not_used(pan_tilt, clock):
    bench = Bench(pan_tilt, rig_clock=clock)
    bench.run(4)
    assert bench.finish("nod").outcome == "done" and {piece.stamp for piece in bench.all(JointCommand)} == {0}


def test_readings_that_are_late_for_a_while_change_no_stamp(pan_tilt):
    bench = Bench(pan_tilt)
    bench.run(6)
    for tick in range(45):
        bench.rig_clock = lambda now, tick=tick: now - min(0.03 * tick, 0.3)
        if tick == 25:
            bench.do("nod")
        bench.tick()
        assert tick < 26 or bench.last(JointCommand).stamp == pytest.approx(bench.now, abs=1e-6)


@pytest.mark.parametrize("jump_s", [-100, 100])
def test_after_its_clock_jumps_no_stamp_is_wrong_and_the_next_move_uses_the_new_time(pan_tilt, jump_s):
    bench = Bench(pan_tilt)
    bench.run(0.2)
    goal = bench.do("nod")
    bench.run(0.4)
    bench.rig_clock, sent = lambda now: now + jump_s, len(bench.sent)
    bench.result(goal)
    bench.run(1)
    assert {piece.stamp for piece in bench.all(JointCommand, sent)} == {0}
    bench.do("nod")
    bench.run(0.4)
    assert bench.last(JointCommand).stamp == pytest.approx(bench.now + jump_s)


@pytest.fixture(scope="module")
def head(tmp_path_factory):
    urdf = joint("tilt", axis="0 1 0", limits=(-1.2, 1.2))
    return written_rig(tmp_path_factory.mktemp("rig"), urdf, joints={"neck_pitch": {"name": "tilt", "upper": 0.5}})


@pytest.mark.parametrize("reading", [6.25, -4.0, 45.0, 1.7])
def test_a_reading_far_outside_the_limits_is_a_fault_that_names_the_joint(head, reading):
    bench = Bench(head)
    bench.misread = {"tilt": reading}
    bench.run(1)
    result = bench.finish("nod")
    assert result.outcome == "rejected" and f"tilt reports {reading:.2f}" in result.reason and not bench.commands()
    assert "tilt" in bench.last(outputs.GateState).faults[0]
    bench.misread = {}
    bench.tick()
    assert bench.finish("nod").outcome == "done"


def test_an_encoder_that_wraps_in_mid_move_fails_the_step_and_is_not_held_there(head):
    bench = Bench(head)
    goal = bench.do("nod")
    bench.run(0.4)
    bench.misread = {"tilt": 6.25}
    assert bench.result(goal).outcome == "failed"
    bench.gate.emergency_stop("test", bench.now)
    assert abs(bench.last(JointCommand).knots["tilt"][0].position) < 0.5


@pytest.mark.parametrize("found", [1.1, 1.35])
def test_a_small_excess_comes_back_by_itself(head, found):
    bench = Bench(head)
    bench.move_by_hand("neck_pitch", found)
    bench.run(1)
    assert bench.finish("look:center").outcome == "done"
    assert bench.value("neck_pitch") == pytest.approx(0, abs=1e-3)


@pytest.mark.parametrize(
    ("step", "axis", "jump"),
    [("walk:forward:50cm", "x", 5), ("walk:forward:50cm", "x", -0.2), ("turn:left:170deg", "yaw", 1.5)],
)
def test_a_jump_of_odom_fails_the_step(bench, step, axis, jump):
    goal = bench.do(step)
    bench.run(0.4)
    setattr(bench, axis, getattr(bench, axis) + jump)
    bench.tick()
    assert bench.results[goal].outcome == "failed" and "odom jumped by" in bench.results[goal].reason
    assert (bench.twist.linear, bench.twist.angular) == (0, 0)


def test_a_point_is_turned_and_then_shifted_by_a_transform():
    quarter_turn = Quaternion(z=math.sqrt(0.5), w=math.sqrt(0.5))
    transform = Transform(translation=Vector3(x=1.0, z=0.5), rotation=quarter_turn)
    assert transformed(transform, (2.0, 0.0, 1.0)) == pytest.approx((1, 2, 1.5))
