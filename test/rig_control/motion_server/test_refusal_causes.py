"""The gate's reasons are what the robot explains aloud, so each must keep its cause."""

import pytest

from avatar import msg
from avatar_core.language.pack import find_pack
from avatar_core.protocol.causes import BaseMotion, Cause, EmergencyCause
from avatar_core.rig.file import load_rig
from rig_control.motion_server.outputs import GateState
from support.bench import Bench

WALK = "walk:forward"
TROUBLES = {
    "emergency_stop": (WALK, lambda bench: bench.gate.emergency_stop("test", bench.now)),
    "tipped": (WALK, lambda bench: setattr(bench.gate.senses, "tipped", True)),
    "handed_over": (WALK, lambda bench: bench.gate.hand_over("base", bench.now)),
    "animations_off": ("wave", lambda bench: bench.gate.set_animations(False, "", bench.now)),
    "deaf": (WALK, lambda bench: bench.hearing(False)),
    "unwatched": (WALK, lambda bench: bench.watchers.pop("body_events")),
    "no_feedback": (WALK, lambda bench: setattr(bench, "joint_states", False)),
}


def cause_for(bench, step):
    cause = bench.finish(step, source="voice").cause
    assert f"refused_{cause}" in find_pack("en").lines
    return cause


@pytest.mark.parametrize("cause", TROUBLES)
def test_a_passing_trouble_has_its_cause(bench, cause):
    step, make_trouble = TROUBLES[cause]
    make_trouble(bench)
    bench.run(3)
    assert cause_for(bench, step) == cause


def test_an_emergency_stop_that_a_step_asks_for_has_its_cause(bench):
    bench.finish("emergency_stop", source="voice")
    assert bench.last(GateState).emergency_cause == "step"


def test_what_is_forbidden_is_told_from_what_the_rig_lacks(vision):
    assert cause_for(Bench(vision, deny=["dance"]), "dance") == "not_allowed"
    assert cause_for(Bench(vision, deny_base_to=["voice"]), WALK) == "not_allowed"
    assert cause_for(Bench(load_rig("reachy_mini")), WALK) == "unable"


def test_the_messages_have_a_constant_for_each_code():
    for codes, message in ((Cause, msg.Cause), (EmergencyCause, msg.MotionState), (BaseMotion, msg.MotionState)):
        assert all(getattr(message, code.name) == code for code in codes)
