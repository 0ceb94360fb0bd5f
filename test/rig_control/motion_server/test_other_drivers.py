"""A stop also reaches a base that a joystick or another program's goal drives, and no release lets that go on."""

import pytest

from avatar_core.files.marks import Mark
from avatar_core.protocol.goals import skill_goal_id
from rig_control.motion_server.outputs import Activity, CancelOutside, GateState, Lock
from support.bench import Bench

FROM_RVIZ = b"r" * 16


def driven(bench, goal=None):
    bench.other_speed = 0.3
    bench.outside.hear("/navigate", [goal] if goal else [])
    bench.run(1)
    return bench


def stop(bench, scope="all"):
    bench.gate.stop(scope, "", "stopped", bench.now)
    bench.run(3)


def state(bench):
    told = bench.last(GateState)
    assert bench.last(Lock).on == bool(told.base_held or told.emergency_reason)
    return told.base_held, told.base_motion


def cancelled(bench, since=0):
    return {cancel.goal.id for cancel in bench.all(CancelOutside, since)}


@pytest.mark.parametrize("scope", ["all", "base"])
def test_a_stop_holds_a_base_that_a_joystick_drives_and_is_no_emergency_stop(bench, scope):
    stop(driven(bench), scope)
    bench.run(60)
    assert state(bench) == (True, "standing") and bench.finish("nod", source="voice").outcome == "done"
    assert state(bench) == (True, "standing")


@pytest.mark.parametrize("scope", ["speech", "music"])
def test_a_stop_of_sound_leaves_the_other_driver_alone(bench, scope):
    stop(driven(bench, FROM_RVIZ), scope)
    assert state(bench) == (False, "") and not cancelled(bench)


def test_a_stop_of_our_own_walk_holds_nothing(bench):
    bench.do("walk:forward:6s")
    bench.run(1)
    stop(bench)
    assert state(bench) == (False, "")


def test_a_driver_that_takes_over_when_our_own_walk_is_stopped_is_held(bench):
    bench.do("walk:forward:6s")
    stop(driven(bench))
    bench.run(1)
    assert state(bench) == (True, "standing")


@pytest.mark.parametrize(
    "end",
    [
        lambda bench: bench.gate.go_on(bench.now),
        lambda bench: bench.gate.release(bench.now),
        lambda bench: bench.finish("turn:left:10deg", source="voice"),
    ],
    ids=["go on", "release", "move"],
)
def test_what_ends_a_hold(bench, end):
    stop(driven(bench))
    bench.other_speed = 0
    end(bench)
    assert state(bench) == (False, "")


def test_a_model_cannot_end_a_hold(bench):
    stop(driven(bench))
    assert bench.finish("dance", source="model").cause == "base_held" and state(bench)[0]


def test_a_base_that_cannot_be_stopped_is_never_reported_as_standing(bench):
    bench.heeds_lock = False
    stop(driven(bench))
    assert state(bench) == (True, "rolling") and "standing" not in [it.base_motion for it in bench.all(GateState)]
    bench.odom = False
    bench.run(2)
    assert state(bench) == (True, "unknown")


def test_another_programs_goal_is_cancelled_until_it_ends_even_if_it_was_pausing(bench):
    bench.outside.hear("/navigate", [FROM_RVIZ])
    stop(bench)
    since = len(bench.sent)
    assert not bench.gate.release(bench.now)[0] and bench.finish("walk:forward").cause == "handed_over"
    bench.run(1)
    assert cancelled(bench, since) == {FROM_RVIZ} and state(bench)[0]
    bench.outside.hear("/navigate", [])
    assert bench.gate.release(bench.now)[0] and state(bench) == (False, "")


def test_a_goal_of_ours_that_has_no_lease_is_cancelled_and_no_other_robots(bench):
    ours, theirs = skill_goal_id("/", "run"), skill_goal_id("/second", "run")
    bench.outside.hear("/lamp", [ours, theirs, FROM_RVIZ])
    bench.tick()
    assert cancelled(bench) == {ours}


def test_go_on_does_not_let_a_skill_drive_without_a_lease(bench):
    stop(driven(bench, skill_goal_id("/", "run")))
    assert not bench.gate.go_on(bench.now) and state(bench)[0]


@pytest.mark.parametrize("goal", [None, FROM_RVIZ], ids=["joystick", "goal that is not cancelled"])
def test_releasing_the_emergency_stop_lets_no_other_driver_go_on(bench, goal):
    driven(bench, goal).gate.emergency_stop("pressed", bench.now)
    bench.run(2)
    since = len(bench.sent)
    assert "stays held" in bench.gate.release(bench.now)[1]
    bench.run(2)
    assert state(bench) == (True, "standing") and all(lock.on for lock in bench.all(Lock, since))


def test_a_driver_that_had_paused_at_the_press_does_not_go_on_either(bench):
    driven(bench).other_speed = 0
    bench.run(3)
    bench.gate.emergency_stop("pressed", bench.now)
    assert "stays held" in bench.gate.release(bench.now)[1]


@pytest.mark.parametrize("gap", [{"other_speed": 0}, {"odom": False}], ids=["the driver pauses", "odom pauses"])
def test_an_ordinary_stop_in_a_pause_is_not_lost(bench, gap):
    vars(driven(bench)).update(gap)
    bench.run(3)
    stop(bench)
    assert state(bench)[0]


def test_a_driver_that_moves_the_base_only_in_rare_jerks_is_held_at_the_next_one(bench):
    def jerk():
        bench.other_speed = 0.3
        bench.run(0.15)
        bench.other_speed = 0
        bench.run(1.5)

    jerk()
    bench.gate.stop("all", "", "stopped", bench.now)
    bench.run(1.5)
    assert not state(bench)[0]
    jerk()
    assert state(bench)[0]


def test_a_base_that_jerks_counts_as_driven(bench):
    for _ in range(5):
        for bench.other_speed in (0.3, 0.0):
            bench.run(0.16)
    assert bench.last(Activity).driven_by_another


def test_a_driver_that_began_behind_the_lock_is_held_as_soon_as_odom_shows_it(bench):
    bench.gate.emergency_stop("pressed", bench.now)
    driven(bench).gate.release(bench.now)
    bench.tick()
    assert state(bench)[0]


def test_a_release_opens_the_lock_once_the_goal_is_cancelled(bench):
    driven(bench, FROM_RVIZ).gate.emergency_stop("pressed", bench.now)
    assert cancelled(bench) == {FROM_RVIZ}
    bench.other_speed = 0
    bench.outside.hear("/navigate", [])
    bench.run(1)
    bench.gate.release(bench.now)
    bench.run(2)
    assert state(bench) == (False, "")


def test_a_gate_that_died_while_another_drove_comes_back_with_the_lock_shut(vision, tmp_path):
    mark = Mark(tmp_path / "held")
    bench = Bench(vision, mark=mark)
    bench.other_speed = 0.3
    while not bench.last(Activity).driven_by_another:
        bench.tick()
    bench = Bench(vision, mark=mark)
    assert all(lock.on for lock in bench.all(Lock))
    bench.gate.release(bench.now)
    bench.tick()
    assert state(Bench(vision, mark=mark)) == (False, "")
