"""Who may do what, and who pre-empts whom."""

import math

import pytest

from avatar_core.protocol.steps import Step
from avatar_core.rig.file import load_rig
from rig_control.motion_server import outputs
from rig_control.motion_server.limiter import Twist
from rig_control.motion_server.scheduler import MAX_GOALS
from support.bench import Bench
from support.urdfs import written_rig

WALK = "walk:forward:2s"


def states(result):
    return [step.state for step in result.steps]


def test_the_four_lanes_run_side_by_side(bench):
    goals = [bench.do(step) for step in (WALK, "nod", "wave", "emotion:anger")]
    assert bench.last(outputs.GateState).busy_lanes == ("arms", "base", "face", "head")
    assert max(bench.trace("neck_pitch", 1.5)) > 0.2 and bench.twist.linear == 0.3
    assert [bench.result(goal).outcome for goal in goals] == ["done"] * 4


@pytest.mark.parametrize(
    ("first", "second", "outcome"),
    [
        ({}, {}, "done"),
        ({}, {"source": "operator"}, "cancelled"),
        ({}, {"priority": 51}, "cancelled"),
        ({"source": "reflex"}, {"source": "voice", "turn": "a"}, "done"),
        ({"turn": "a"}, {"turn": "a"}, "done"),
        ({"turn": "a"}, {"turn": "b"}, "cancelled"),
        ({"turn": "a"}, {}, "done"),
        ({}, {"turn": "a"}, "cancelled"),
    ],
)
def test_a_goal_pre_empts_one_of_lower_rank_and_else_waits(bench, first, second, outcome):
    running = bench.do("nod:1s", **first)
    bench.run(0.2)
    assert bench.finish("head_shake:1s", **second).outcome == "done"
    assert bench.results[running].outcome == outcome
    assert ("pre-empted by head_shake" in bench.results[running].reason) == (outcome == "cancelled")


def test_a_full_queue_refuses_equals_and_makes_room_for_a_higher_rank(bench):
    goals = [bench.do("nod") for _ in range(MAX_GOALS + 1)]
    assert bench.results[goals[-1]].outcome == "rejected"
    assert bench.finish("wink:1s", source="operator").outcome == "done"
    assert "queue is full" in bench.results[goals[-2]].reason


def test_a_repeated_or_expired_goal_does_not_run(bench):
    bench.finish("wait", id="a")
    assert bench.finish("nod", id="a").outcome == "rejected"
    assert bench.finish("nod", expires=bench.now - 0.01).outcome == "expired"
    assert not bench.commands()
    bench.do("nod")
    assert bench.finish("head_shake", expires=bench.now + 1).outcome == "expired"


def test_the_result_says_what_was_clamped_or_rejected(bench):
    result = bench.finish(Step("turn", "left", duration_s=1e9), Step("fly"), Step("nod", duration_s=math.nan))
    assert states(result) == ["finished", "rejected", "rejected"] and result.steps[0].step.duration_s == 4
    assert all(words in result.reason for words in ("clamped to 4", '"fly" is not a step', "not a finite number"))


def test_a_turn_holds_12_steps_over_all_its_goals(bench):
    outcomes = [bench.finish("wait", turn="a").outcome for _ in range(13)]
    assert outcomes == ["done"] * 12 + ["rejected"]


@pytest.mark.parametrize("grip", [0.75, 1.2])
def test_turns_and_walks_close_the_loop_on_odom(bench, grip):
    bench.grip = grip
    assert bench.finish("walk:forward:1m", "turn:left:180deg").outcome == "done"
    assert (bench.x, bench.yaw) == (pytest.approx(1, abs=0.01), pytest.approx(math.pi, abs=0.03))


def test_a_blocked_base_gives_up(bench):
    bench.grip = 0.0
    result = bench.finish("walk:forward:30cm")
    assert result.outcome == "failed" and "blocked" in result.reason and bench.twist.linear == 0


def test_nothing_is_sent_while_it_stands_and_no_speed_while_it_nods(bench):
    bench.finish("nod")
    assert not bench.all(Twist)
    bench.finish(WALK)
    bench.run(0.6)
    sent = len(bench.sent)
    bench.run(2)
    assert len(bench.sent) == sent and bench.gate.still(bench.now)


def test_it_stands_up_before_it_walks(bench):
    bench.finish("lie_down")
    bench.finish(WALK)
    started = [report.step.kind for report in bench.all(outputs.Report) if report.state == "started"]
    assert started == ["lie_down", "stand_up", "walk"] and bench.value("torso_pitch") == pytest.approx(0, abs=1e-3)


def test_a_lane_that_is_handed_over_is_left_alone_and_taken_back_from_where_it_is(bench):
    walk = bench.do(WALK)
    bench.run(1)
    for lane in ("base", "head"):
        bench.gate.hand_over(lane, bench.now)
    bench.run(1)
    sent = len(bench.sent)
    bench.move_by_hand("neck_yaw", 0.7)
    assert [bench.finish(step).outcome for step in (WALK, "nod", "wave")] == ["rejected", "rejected", "done"]
    assert bench.results[walk].outcome == "cancelled" and not bench.all(Twist, sent)
    assert not {"walk", "nod"} & set(bench.last(outputs.GateCapabilities).model_kinds)
    bench.gate.hand_over("head", bench.now, away=False)
    assert bench.finish("nod").outcome == "done" and bench.value("neck_yaw") == pytest.approx(0.7)


def test_a_step_that_the_rig_cannot_do_gets_a_notice_and_is_not_offered_to_the_model(tmp_path):
    bench = Bench(written_rig(tmp_path, joints={"neck_yaw": "head_pan"}))
    assert bench.finish("nod").outcome == "rejected" and "no neck_pitch" in bench.last(outputs.Notice).text
    offered = set(bench.last(outputs.GateCapabilities).model_kinds)
    assert {"head_shake", "look:left"} <= offered and not offered & {"nod", "look:up", "walk", "wave"}


def test_a_real_rig_keeps_its_base_off_and_unprompted_sources_to_face_and_head(vision):
    bench = Bench(vision, simulated=False)
    assert "base.enabled" in bench.finish(WALK, source="operator").reason
    assert states(bench.finish("lie_down", "wave", "nod:1s", source="autonomy")) == ["rejected", "rejected", "finished"]
    assert bench.finish("dance:1s").outcome == "done" and not bench.all(Twist)


def test_research_never_gets_the_base_whatever_the_rig_file_says(tmp_path):
    keys = {"joints": {"neck_pitch": "head_tilt"}, "base": {"enabled": True}, "sources": {"research": ["head", "base"]}}
    bench = Bench(written_rig(tmp_path, **keys))
    result = bench.finish(WALK, "turn:left", "dance", source="research", priority=255)
    assert states(result) == ["rejected", "rejected", "finished"] and "may never" in result.reason
    assert not bench.all(Twist)


def test_the_deny_list_binds_everyone_and_the_model_is_not_told_of_it(vision):
    bench = Bench(vision, deny=["Lie_Down", "emotion:lust", "grimace:crossed"], deny_base_to=["voice"])
    result = bench.finish("lie_down", "emotion:lust", "grimace:1s", source="operator")
    assert states(result) == ["rejected", "rejected", "finished"] and result.steps[2].step.variant == "opposite"
    assert "deny_base_to" in bench.finish(WALK, source="voice").reason
    offered = bench.last(outputs.GateCapabilities).model_kinds
    assert "emotion:awe" in offered and not {"emotion:lust", "lie_down"} & set(offered)


def test_a_rig_with_no_screen_shows_an_emotion_with_its_head_and_antennas():
    bench = Bench(load_rig("reachy_mini"))
    bench.do("emotion:sadness")
    bench.run(1.5)
    assert bench.value("neck_pitch") > 0.15 and bench.value("left_antenna") > 0.5 and not bench.all(outputs.FaceStep)
