import pytest

from avatar_core.profile.file import Profile
from avatar_core.protocol.goals import GoalInfo
from rig_control.motion_server.leases import LeaseAnswer
from rig_control.motion_server.lending import lease_terms
from support.bench import Bench

DESK = Profile(help={"skill": "call"}, skills={"call": {"function": True}, "lamp": {"function": True}})


@pytest.mark.parametrize("stop_first", [False, True])
@pytest.mark.parametrize("emergency", [False, True])
def test_no_stop_refuses_or_revokes_the_help_skill(vision, emergency, stop_first):
    bench = Bench(vision)
    terms = [lease_terms(DESK, GoalInfo(name, "turn", "voice"), name, frozenset(), 2.0) for name in DESK.skills]
    for each in () if stop_first else terms:
        bench.gate.lease(each, "wanted", bench.now)
    bench.gate.stop("all", "", "", bench.now)
    if emergency:
        bench.gate.emergency_stop("pressed", bench.now)
    bench.tick()
    for each in terms:
        bench.gate.lease(each, "wanted", bench.now)
    states = {answer.terms.skill: answer.state for answer in bench.all(LeaseAnswer)}
    assert states["call"] == "lent" and (states["lamp"] != "lent" or (stop_first and not emergency))


def test_in_quiet_hours_the_head_does_not_stir(vision):
    bench = Bench(vision, idle_motion=True)
    bench.gate.ambient.quiet_hours = True
    bench.finish("look:center")
    sent = len(bench.sent)
    bench.run(30)
    assert not bench.commands(sent)
    bench.gate.ambient.quiet_hours = False
    bench.run(30)
    assert bench.commands(sent)
