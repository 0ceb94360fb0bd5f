"""Motors that are off or stuck still report a position. A step that they do not follow has failed."""

import pytest

from avatar_core.rig.file import load_rig
from support.bench import Bench


def switch_off(bench, *roles):
    joints = [bench.rig.joints[role] for role in roles or bench.rig.joints]
    bench.misread = {joint.name: joint.rest for joint in joints}


@pytest.mark.parametrize("rig", ["vision", "reachy_mini"])
@pytest.mark.parametrize("step", ["nod", "head_shake", "look:left", "look:up:10deg"])
def test_a_step_fails_when_the_motors_are_off(rig, step):
    bench = Bench(load_rig(rig))
    switch_off(bench)
    result = bench.finish(step)
    assert (result.outcome, result.cause, result.steps[0].state) == ("failed", "stuck", "cancelled")


def test_one_stuck_joint_fails_only_the_steps_that_use_it_and_names_it(bench):
    switch_off(bench, "neck_pitch")
    assert bench.finish("wave").outcome == bench.finish("look:left").outcome == "done"
    assert bench.rig.joints["neck_pitch"].name in bench.finish("nod").reason


def test_a_look_that_is_blocked_half_way_fails(bench):
    goal, joint = bench.do("look:left:60deg"), bench.rig.joints["neck_yaw"]
    while bench.value("neck_yaw") < 0.5:
        bench.tick()
    bench.misread = {joint.name: joint.position(0.5)}
    assert bench.result(goal).cause == "stuck"


def test_readings_that_are_a_third_of_a_second_late_fail_nothing(bench):
    goals, seen = [bench.do(step) for step in ("nod", "look:left:10deg", "wave", "head_shake", "look:right")], []
    while len(bench.results) < len(goals):
        seen.append({name: joint.state(bench.now)[0] for name, joint in bench.joints.items()})
        bench.misread = seen[max(len(seen) - 9, 0)]
        bench.tick()
    assert {result.outcome for result in bench.results.values()} == {"done"}


@pytest.mark.parametrize("step", ["walk:forward:1s", "turn:left:6s"])
def test_a_timed_move_fails_when_odom_shows_that_the_wheels_do_not_turn(bench, step):
    bench.grip = 0.0
    assert bench.finish(step).cause == "stuck"
