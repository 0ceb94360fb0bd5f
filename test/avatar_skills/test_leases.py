"""A run and the real gate in a closed loop, on a hand-driven clock."""

import math

import pytest

from avatar_core.profile.file import Profile, load_profile
from avatar_core.profile.places import NamedPlace
from avatar_core.profile.skills import Skill
from avatar_core.protocol.goals import GoalInfo
from avatar_core.protocol.steps import Step
from avatar_core.rig.file import load_rig
from avatar_skills.run import RunEnd, SkillRun
from rig_control.motion_server.leases import LeaseAnswer, LeaseTerms
from rig_control.motion_server.lending import lease_terms
from support.bench import Bench
from support.closed_loop import ClosedLoop
from support.skill_profiles import PLACES, SKILLS


class Borrower:
    """In the part of the node skills and of the owner's server."""

    def __init__(self, loop, name="lead", source="typed", id="run", present=True, while_stopped=False):
        self.present = present
        self.loop, self.sent, self.cancels, self.end, self.alive = loop, 0, 0, None, True
        skill = Skill(**SKILLS[name])
        info = GoalInfo(id, "turn", source)
        self.terms = LeaseTerms(info, name, frozenset(skill.lanes), skill.cancel_timeout_s, while_stopped)
        self.run, self._read = SkillRun(skill, self, loop.sim.now), len(loop.leases)
        self.wait(0.25)

    def wait(self, seconds):
        for _ in range(round(seconds * 4)):
            self.loop.gate.senses.safeguards.hear_director("director", True, self.loop.sim.now)
            if self.alive:
                self.run.tick(self.loop.sim.now)
            self.loop.run(0.25)
            answers, self._read = self.loop.leases[self._read :], len(self.loop.leases)
            for answer in answers * self.alive:
                if answer.terms.info.id == self.terms.info.id:
                    self.run.hear_gate(answer.state, answer.reason, self.loop.sim.now, answer.cause)

    def tell_gate(self, state):
        self.loop.gate.lease(self.terms, state, self.loop.sim.now)

    def server_can_answer(self):
        return self.present

    def send_request(self):
        self.sent += 1

    def cancel_request(self):
        self.cancels += 1

    def finish(self, end):
        self.end = self.end or end


@pytest.fixture
def loop(tmp_path):
    return ClosedLoop(load_rig("vision"), tmp_path, deny=["skill:open_door"], deny_base_to=["model"])


def test_a_lent_lane_is_the_owners_until_the_skill_has_ended(loop):
    run = Borrower(loop)
    assert "another controller has the base" in loop.do(Step("turn", "left", duration_s=0.2), source="typed").reason
    assert loop.do(Step("turn", "left", duration_s=0.2)).outcome == "done"
    run.wait(0.25)
    assert "another skill" in Borrower(loop, id="second").end.reason
    run.run.hear_server(RunEnd("done"))
    assert run.sent == 1 and loop.do(Step("turn", "left", duration_s=0.2), source="typed").outcome == "done"


@pytest.mark.parametrize(
    ("name", "source", "why"),
    [("open_door", "typed", "deny-list"), ("lead", "model", "may not use"), ("announce", "research", "research")],
)
def test_the_gates_rules_refuse_a_skill_before_anything_is_sent(loop, name, source, why):
    run = Borrower(loop, name, source)
    assert (run.sent, run.end.outcome) == (0, "rejected") and why in run.end.reason


@pytest.mark.parametrize(
    ("allowed", "name", "source", "answer"),
    [
        (False, "lead", "voice", "allow_leading"),
        (True, "lead", "typed", "lent"),
        (True, "lead", "autonomy", "may start no skill"),
        (True, "roam", "voice", "deny_base_to"),
    ],
)
def test_the_public_profile_can_allow_leading_to_a_place_and_no_other_driving(tmp_path, allowed, name, source, answer):
    settings = load_profile("public").nodes["motion_server"] | ({"allow_leading": True} if allowed else {})
    loop = ClosedLoop(load_rig("vision"), tmp_path, **settings)
    profile = Profile(places=PLACES, skills=SKILLS | {"roam": {"function": True, "lanes": ["base"]}})
    assert loop.do(Step("walk", "forward"), source="voice").cause == "not_allowed"
    loop.gate.senses.safeguards.hear_director("director", True, loop.sim.now)
    terms = lease_terms(profile, GoalInfo("run", "turn", source), name, frozenset({"base"}), 2.0)
    loop.gate.lease(terms, "wanted", loop.sim.now)
    assert answer in loop.leases[-1].state + loop.leases[-1].reason


def test_a_request_waits_for_a_server_that_has_only_just_started(loop):
    run = Borrower(loop, present=False)
    run.wait(2)
    assert (run.sent, run.end) == (0, None)
    run.present = True
    run.wait(2)
    assert (run.sent, run.end) == (1, None)


def test_a_stop_ends_the_wait_for_a_server_and_nothing_is_sent(loop):
    run = Borrower(loop, present=False)
    loop.gate.stop("all", "", "stopped", loop.sim.now)
    run.present = True
    run.wait(4)
    assert (run.sent, run.end.outcome, loop.gate.locks.emergency) == (0, "cancelled", "")


@pytest.mark.parametrize("name", ["lead", "announce", "dim_lights"])
def test_the_latch_refuses_every_skill(loop, name):
    loop.gate.emergency_stop("pressed", loop.sim.now)
    run = Borrower(loop, name)
    assert (run.sent, run.end.cause) == (0, "emergency_stop")


def test_a_skill_with_while_stopped_outlives_each_press_and_all_others_are_cancelled(loop):
    first, other = Borrower(loop, "dim_lights", while_stopped=True), Borrower(loop, "announce", id="other")
    loop.gate.emergency_stop("pressed", loop.sim.now)
    second = Borrower(loop, "dim_lights", id="second", while_stopped=True)
    loop.gate.emergency_stop("pressed again", loop.sim.now)
    for run in (first, other, second):
        run.wait(0.25)
    assert [(run.sent, run.cancels) for run in (first, other, second)] == [(1, 0), (1, 1), (1, 0)]


def test_a_skill_with_lanes_cannot_have_while_stopped():
    with pytest.raises(ValueError, match="cannot have while_stopped"):
        Skill(**SKILLS["lead"], while_stopped=True)


def test_a_skill_on_the_base_needs_a_listener_on_the_lock(loop):
    run = Borrower(loop)
    loop.gate.locks.base.has_listener = False
    run.wait(0.5)
    run.run.hear_server(RunEnd("failed", "aborted"))
    assert run.cancels == 1 and Borrower(loop, id="second").end.cause == "no_lock"
    assert Borrower(loop, "water", id="third").sent


@pytest.mark.parametrize(("rig", "cause"), [("vision", "not_allowed"), ("reachy_mini", "unable")])
def test_a_skill_on_a_base_that_is_off_or_missing_is_refused_as_a_walk_is(rig, cause):
    bench = Bench(load_rig(rig), simulated=False)
    bench.gate.lease(LeaseTerms(GoalInfo("run"), "lead", frozenset({"base"}), 2.0), "wanted", bench.now)
    answer = bench.last(LeaseAnswer)
    assert (answer.state, answer.cause) == ("refused", cause) and bench.finish("walk:forward").cause == cause


def test_a_spoken_request_is_refused_while_a_spoken_stop_would_go_unheard(loop):
    assert "unheard" in Borrower(loop, source="voice").end.reason


@pytest.mark.parametrize(
    "cause",
    [
        lambda loop: loop.gate.stop("all", "", "stopped", loop.sim.now),
        lambda loop: loop.gate.stop("base", "", "stopped", loop.sim.now),
        lambda loop: loop.gate.hand_over("base", loop.sim.now),
        lambda loop: setattr(loop, "tipped", True),
    ],
    ids=["stop", "stop of the base", "hand-over", "tip"],
)
def test_a_cancel_that_is_confirmed_locks_nothing(loop, cause):
    run = Borrower(loop)
    cause(loop)
    run.wait(0.5)
    run.run.hear_server(RunEnd("failed", "aborted"))
    run.wait(3)
    assert (run.cancels, run.end.outcome, loop.gate.locks.emergency) == (1, "cancelled", "")


def test_a_cancel_that_is_not_confirmed_locks_the_base(loop):
    run = Borrower(loop)
    loop.gate.stop("all", "", "stopped", loop.sim.now)
    run.wait(1.75)
    assert not loop.gate.locks.emergency
    run.wait(1)
    assert "lead" in loop.gate.locks.emergency and run.end.cause == "out_of_control"


def test_the_base_is_locked_when_the_node_skills_dies_while_it_is_lent(loop):
    run = Borrower(loop)
    run.alive = False
    run.wait(1.5)
    assert "lead" in loop.gate.locks.emergency


def test_a_restarted_gate_revokes_a_lease_that_it_does_not_know(loop, tmp_path):
    run = Borrower(loop)
    run.loop, run._read = ClosedLoop(load_rig("vision"), tmp_path), 0
    run.wait(0.5)
    assert (run.sent, run.cancels) == (1, 1)


@pytest.mark.parametrize(("degrees", "arm"), [(0, "left"), (70, "left"), (-70, "right")])
def test_it_points_with_the_arm_on_that_side_from_where_it_stands(tmp_path, degrees, arm):
    bearing_rad = math.radians(degrees + 45)
    cafe = NamedPlace(x=20 * math.cos(bearing_rad), y=20 * math.sin(bearing_rad))
    loop = ClosedLoop(load_rig("vision"), tmp_path, places={"cafe": cafe})
    loop.do(Step("turn", "left", angle_rad=math.radians(45)))
    assert loop.do(Step("point", "cafe")).outcome == "done"
    rig, pose = load_rig("vision"), loop.poses[-round(1.5 / 0.04)]
    frames = rig.urdf.frames(pose)
    elbow, shoulder = (frames[rig.urdf.joints[f"{arm}_{joint}"].child][:3, 3] for joint in ("elbow", "shoulder_roll"))
    x, y, z = elbow - shoulder
    assert math.degrees(math.atan2(y, x)) == pytest.approx(degrees, abs=12) and abs(z) < 0.3 * math.hypot(x, y)


def test_it_cannot_point_at_a_place_that_it_does_not_know(loop):
    assert "Its places: none" in loop.do(Step("point", "moon")).reason


def test_a_release_before_the_cancel_is_confirmed_keeps_the_lock_shut(loop):
    run = Borrower(loop)
    loop.gate.emergency_stop("pressed", loop.sim.now)
    loop.gate.release(loop.sim.now)
    assert not (loop.gate.release(loop.sim.now)[0] or loop.gate.go_on(loop.sim.now)) and loop.gate.locks.base.held
    run.wait(0.25)
    run.run.hear_server(RunEnd("failed", "aborted"))
    assert loop.gate.release(loop.sim.now)[0] and not loop.gate.locks.base.held
