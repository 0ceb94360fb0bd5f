"""Whatever is thrown at the gate, the bench's auditor finds every command within its limits."""

import math
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from avatar_core.protocol.goals import SOURCE_PRIORITY
from avatar_core.protocol.steps import KINDS, Step
from rig_control.motion_server import outputs
from rig_control.motion_server.gestures import MusicBeat
from support.bench import Bench
from support.urdfs import PAN_TILT, joint, written_rig

PLANS_PER_RUN = 25
WILD = (math.nan, math.inf, -math.inf, 1e308, -1e9, 5e-324, 0.0, -1.0, 0.05, 0.4, 1.0, 3.0, 999.0)
GESTURES = {
    "wild": {"keyframes": [{"neck_yaw": 1e300, "torso_pitch": 9}, {"neck_yaw": -50}], "loop_s": 0.1},
    "huge": {"pose": {"neck_pitch": -1e308}, "keyframes": [{"neck_pitch": -1e308, "right_shoulder_pitch": 7}]},
}
VARIANTS = {"emotion": ("anger", "confusion", "neutral"), "grimace": ("", "fish"), "gesture": (*GESTURES, "none")}
NAMED = [(kind, v) for kind in KINDS for v in VARIANTS.get(kind, KINDS[kind].variants)] + [("fly", ""), ("nod", "x")]
STEPS = [Step(*named) for named in NAMED] * 20 + [
    Step(*named, **{amount: value})
    for named in NAMED
    for amount in ("duration_s", "angle_rad", "distance_m")
    for value in WILD
]
CALLERS = [{}] * 40 + [
    {"source": source} | more
    for source in (*SOURCE_PRIORITY, "nobody")
    for more in ({}, {"turn": "a"}, {"turn": "b"}, {"priority": 255}, {"id": "same"}, {"expires": 1.0})
]
BEATS = [
    None,
    *(MusicBeat(at, every_s) for at in (0.0, 1000.1, math.nan) for every_s in (0.0, 0.05, 0.5, 4.0, math.inf)),
]


def cancel_all(bench):
    for handle in range(PLANS_PER_RUN):
        bench.gate.cancel(handle, bench.now)


def press_and_release(bench):
    bench.gate.emergency_stop("test", bench.now)
    bench.run(0.08)
    bench.gate.release(bench.now)


def recover(bench):
    bench.gate.senses.tipped, bench.joint_states, bench.odom = False, True, True
    bench.hearing(True)
    bench.gate.set_animations(True, "", bench.now)
    for lane in sorted(bench.gate.locks.handed_over):
        bench.gate.hand_over(lane, bench.now, away=False)
    if bench.gate.locks.emergency:
        bench.run(0.08)
        bench.gate.release(bench.now)


INCIDENTS = [
    *[lambda bench: None, cancel_all, recover] * 6,
    press_and_release,
    lambda bench: bench.gate.stop("all", "", "", bench.now),
    lambda bench: bench.gate.stop("base", "a", "", bench.now),
    lambda bench: bench.gate.emergency_stop("test", bench.now),
    lambda bench: bench.gate.set_animations(False, "", bench.now),
    lambda bench: bench.hearing(False),
    lambda bench: setattr(bench.gate.senses, "tipped", True),
    lambda bench: setattr(bench, "joint_states", False),
    lambda bench: setattr(bench, "odom", False),
    *(lambda bench, lane=lane: bench.gate.hand_over(lane, bench.now) for lane in ("head", "base")),
    *(lambda bench, at=at: bench.gate.look_at(at, -at, bench.now) for at in (math.nan, 0.3, -3.0, 1e300)),
]
# Ticks come late and early too.
PAUSES = [(), (0.001,), (0.04,), (0.04,) * 3, (0.04, 0.013, 0.09, 0.04), (0.04,) * 7, (0.04, 0.17, 0.04), (0.6, 0.04)]
PLAN = st.tuples(
    st.lists(st.sampled_from(STEPS), min_size=1, max_size=3),
    *map(st.sampled_from, (CALLERS, BEATS, PAUSES, INCIDENTS, PAUSES[:4])),
)


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    """One joint to a lane, with lopsided, narrow and slow limits."""
    return written_rig(
        tmp_path_factory.mktemp("rig"),
        PAN_TILT + joint("arm", axis="0 1 0", limits=(0.2, 0.5)) + joint("hip", axis="0 1 0"),
        joints={
            "neck_yaw": {"name": "head_pan", "sign": -1, "acceleration": 200},
            "neck_pitch": {"name": "head_tilt", "upper": 0.05, "velocity": 0.4},
            "right_shoulder_pitch": {"name": "arm", "acceleration": 3},
            "torso_pitch": {"name": "hip", "acceleration": 20},
        },
        postures={"lying": {"torso_pitch": 0.3}},
        base={"acceleration_m_s2": 0.6},
    )


def throw_plans(rig, runs):
    seen = Counter()

    @settings(max_examples=runs, suppress_health_check=list(HealthCheck))
    @given(st.lists(PLAN, min_size=PLANS_PER_RUN, max_size=PLANS_PER_RUN))
    def run(plans):
        bench = Bench(rig, gestures=GESTURES, idle_motion=True)
        for steps, caller, beat, before, incident, after in plans:
            bench.do(*steps, beat=beat, **caller)
            for seconds in before:
                bench.tick(seconds)
            incident(bench)
            for seconds in after:
                bench.tick(seconds)
        recover(bench)
        bench.gate.stop("all", "", "", bench.now)
        assert sorted(bench.results) == list(range(len(plans)))
        seen.update(plans=len(plans), commands=len(bench.commands()))
        seen.update(report.state for report in bench.all(outputs.Report))

        bench.tick()
        assert bench.finish(Step("look", "left", angle_rad=0.3, absolute=True)).outcome == "done"
        bench.tick()
        assert bench.value("neck_yaw") == pytest.approx(0.3, abs=1e-3)

    run()
    return seen


def test_no_command_leaves_its_limits_in_10000_plans_and_a_valid_one_then_reaches_its_target(awkward):
    seen = throw_plans(awkward, 10_000 // PLANS_PER_RUN)
    assert seen["plans"] >= 10_000
    assert seen["started"] > 3_000 and seen["rejected"] > 3_000 and seen["commands"] > 20_000


def test_nor_on_the_built_in_rig(vision):
    assert throw_plans(vision, 12)["commands"] > 500


@settings(max_examples=30)
@given(st.floats(0.02, math.pi), st.sampled_from(["left", "right"]), st.floats(0.01, 0.9), st.booleans())
def test_valid_turns_and_walks_reach_their_targets(awkward, angle, way, distance, odom):
    bench = Bench(awkward)
    bench.odom = odom
    bench.run(0.6)
    result = bench.finish(Step("turn", way, angle_rad=angle), Step("walk", "forward", distance_m=distance))
    assert [step.state for step in result.steps] == ["finished"] * 2
    assert bench.yaw == pytest.approx(angle if way == "left" else -angle, abs=math.radians(1))
    assert math.hypot(bench.x, bench.y) == pytest.approx(distance, abs=0.005)
