import math

import pytest

from avatar_core.protocol.steps import Step
from rig_control.motion_server import outputs
from rig_control.motion_server.latch import Latch
from rig_control.motion_server.limiter import JointCommand, Twist
from rig_control.motion_server.safeguards import WatchReport
from support.bench import Bench

WALK = "walk:forward:6s"


def walking(bench, **info):
    goal = bench.do(WALK, **info)
    bench.run(1)
    assert bench.twist.linear == 0.3
    return goal


def test_the_emergency_stop_zeroes_the_base_first_then_holds_locks_and_silences(bench):
    goals = [bench.do("head_shake:6s"), bench.do("nod"), walking(bench)]
    sent, yaw = len(bench.sent), bench.value("neck_yaw")
    bench.gate.emergency_stop("test", bench.now)
    assert list(map(type, bench.sent[sent : sent + 4])) == [Twist, JointCommand, outputs.Lock, outputs.Silence]
    assert bench.twist.linear == 0 and {bench.results[goal].outcome for goal in goals} == {"cancelled"}
    assert bench.finish("nod", source="operator").outcome == "rejected"
    bench.run(1)
    assert bench.value("neck_yaw") == pytest.approx(yaw)


def test_after_a_release_nothing_resumes_and_the_first_command_is_the_measured_pose(vision):
    bench = Bench(vision, idle_motion=True)
    bench.do(Step("look", "left", angle_rad=0.8))
    bench.run(0.4)
    bench.gate.emergency_stop("test", bench.now)
    bench.run(0.6)
    bench.move_by_hand("neck_yaw", -0.5)
    bench.tick()
    sent = len(bench.sent)
    bench.gate.release(bench.now)
    bench.run(30)
    assert not bench.commands(sent)
    bench.finish("look:center")
    assert bench.all(JointCommand, sent)[0].knots["neck_yaw"][0] == (-0.5, 0)
    sent = len(bench.sent)
    bench.run(30)
    assert bench.commands(sent), "idle motion is back after a step"


def test_a_reading_from_earlier_in_a_move_does_not_pull_the_joint_back(bench):
    bench.do("look:left:80deg")
    bench.joint_states = False
    bench.run(0.4)
    bench.gate.emergency_stop("test", bench.now)
    assert 0.5 < bench.value("neck_yaw") <= bench.last(JointCommand).knots["neck_yaw"][0].position < 1.2


def test_an_emergency_stop_in_a_goal_counts_whatever_is_wrong_with_the_goal(bench):
    bench.do(*["nod"] * 50, Step(" EMERGENCY_stop ", "x"), source="nobody", expires=1.0)
    assert bench.gate.locks.emergency


def test_the_notices_of_a_press_and_a_release_are_marked_so_that_the_console_shows_each_once(vision):
    bench = Bench(vision)
    bench.gate.emergency_stop("test", bench.now)
    bench.gate.release(bench.now)
    assert [notice.cause for notice in bench.all(outputs.Notice)] == ["emergency_stop"] * 2


def test_the_latch_outlives_the_process_until_it_is_released(vision, tmp_path):
    Bench(vision, latch=Latch(tmp_path)).gate.emergency_stop("the button", 1000.0)
    second = Bench(vision, latch=Latch(tmp_path))
    assert "the button" in second.finish("nod").reason and second.all(outputs.Lock) == [
        outputs.Lock(True, emergency=True)
    ]
    second.gate.release(second.now)
    assert Bench(vision, latch=Latch(tmp_path)).finish("nod").outcome == "done"


@pytest.mark.parametrize("content", [b"", b'{"version": 1, "stopped": fal', b'{"version": 2, "stopped": false}', None])
def test_it_starts_latched_if_the_state_cannot_be_read(vision, tmp_path, content):
    latch = Latch(tmp_path)
    latch.path.mkdir() if content is None else latch.path.write_bytes(content)
    assert str(latch.path) in Bench(vision, latch=latch).last(outputs.GateState).emergency_reason


def test_it_starts_latched_if_the_state_cannot_be_written(vision, tmp_path):
    (tmp_path / "state").symlink_to(tmp_path / "unmounted/disk")
    assert (
        "cannot be written" in Bench(vision, latch=Latch(tmp_path / "state")).last(outputs.GateState).emergency_reason
    )


@pytest.mark.parametrize(
    ("scope", "ended"),
    [("all", [1, 1]), ("", [1, 1]), ("typo", [1, 1]), ("base", [0, 1]), ("speech", [0, 0]), ("music", [0, 0])],
)
def test_an_ordinary_stop_ends_what_its_scope_names(bench, scope, ended):
    goals = [bench.do("nod:6s"), walking(bench)]
    bench.gate.stop(scope, "", "", bench.now)
    bench.run(0.4)
    assert [goal in bench.results for goal in goals] == ended and bench.twist.linear == (0 if ended[1] else 0.3)


def test_a_stop_step_ends_all_that_is_before_it_and_nothing_after_it(bench):
    earlier = walking(bench)
    result = bench.finish("turn:left", "stop", "nod:1s")
    assert [step.state for step in result.steps] == ["cancelled", "finished", "finished"]
    assert bench.results[earlier].outcome == "cancelled" and bench.yaw == 0


def test_a_goal_that_its_turns_stop_has_overtaken_does_not_run(bench):
    bench.finish("wait", turn="a")
    bench.gate.stop("all", "b", "", bench.now)
    assert [bench.finish("nod:1s", turn=turn).outcome for turn in "ab"] == ["cancelled", "done"]


@pytest.mark.parametrize(
    ("fault", "within_s", "words"),
    [
        (lambda bench: setattr(bench, "joint_states", False), 0.56, "joint_states is stale"),
        (lambda bench: setattr(bench.gate.senses, "tipped", True), 0.04, "tipped"),
        (lambda bench: bench.watchers.pop("listener"), 1.04, "listener's heartbeat"),
        (lambda bench: bench.watchers.update(listener=WatchReport(problem="it is muted")), 0.04, "it is muted"),
        (lambda bench: bench.watchers.update(listener=WatchReport(lag_s=1.3)), 0.04, "no sound reaches"),
        (lambda bench: bench.watchers.pop("body_events"), 1.04, "body_events is down"),
        (lambda bench: bench.watchers.update(body_events=WatchReport(False, lag_s=math.inf)), 0.04, "the IMU"),
        (lambda bench: setattr(bench.gate.senses.safeguards, "suspended", True), 0.04, "suspended"),
        (lambda bench: setattr(bench.gate.senses.safeguards, "director_up", False), 0.04, "director's heartbeat"),
    ],
)
def test_a_fault_halts_the_base_and_refuses_new_base_motion(bench, fault, within_s, words):
    goal = walking(bench, source="voice")
    fault(bench)
    bench.run(within_s)
    assert bench.twist.linear == 0 and bench.results[goal].outcome == "failed" and words in bench.results[goal].reason
    refused = bench.finish("turn:left", source="voice")
    assert refused.outcome == "rejected" and words in refused.reason


def test_a_lapsed_heartbeat_does_not_halt_a_users_own_node(bench):
    goal = walking(bench)
    bench.hearing(False)
    assert bench.result(goal).outcome == "done"


def test_a_clock_that_is_set_back_halts_it_and_it_works_again(bench):
    goal = walking(bench)
    bench.tick(-100)
    assert bench.twist.linear == 0 and "set back" in bench.results[goal].reason
    assert bench.finish("nod", "turn:left").outcome == "done"
