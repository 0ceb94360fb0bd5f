"""Decides on the leases of skills, by the same rules as for a step on their lanes."""

from collections.abc import Callable

from avatar_core.profile.file import Profile
from avatar_core.protocol.causes import Cause, EmergencyCause, Reason, combined
from avatar_core.protocol.goals import GoalInfo
from avatar_core.rig.model import UNPROMPTED_SOURCES
from rig_control.motion_server.body import Body
from rig_control.motion_server.interlocks import Interlocks
from rig_control.motion_server.leases import LeaseTerms
from rig_control.motion_server.registry import GoalRegistry
from rig_control.motion_server.rules import Rules, why_taken
from rig_control.motion_server.scheduler import LaneScheduler
from rig_control.motion_server.senses import Senses


def lease_terms(
    profile: Profile, info: GoalInfo, name: str, lanes: frozenset[str], cancel_timeout_s: float
) -> LeaseTerms:
    """What a stop does to a skill comes from the gate's own profile, and never from the request."""
    skill = profile.skills.get(name)
    for_help = bool(skill) and name == profile.help.skill and not lanes
    while_stopped = for_help or bool(skill and skill.while_stopped)
    return LeaseTerms(info, name, lanes, cancel_timeout_s, while_stopped, for_help, bool(skill and skill.destination))


class Lending:
    def __init__(
        self,
        rules: Rules,
        senses: Senses,
        body: Body,
        interlocks: Interlocks,
        scheduler: LaneScheduler,
        registry: GoalRegistry,
    ) -> None:
        self._rules = rules
        self._senses = senses
        self._body = body
        self._interlocks = interlocks
        self._leases = interlocks.leases
        self._scheduler = scheduler
        self._registry = registry
        self._were_lent = frozenset[str]()

    def hear(self, terms: LeaseTerms, state: str, now: float) -> None:
        if state == "wanted" and not self._leases.knows(terms):
            self._registry.enter(terms.info)
            if why := self._why_refused(terms, now):
                self._leases.refuse(terms, why)
            else:
                reason = f"the skill {terms.skill} has taken its lane"
                self._scheduler.end_all(lambda goal: goal.lanes & terms.lanes, "cancelled", reason, now)
                self._leases.lend(terms, now)
                if "base" in terms.lanes:
                    self._interlocks.base.free()
        self._leases.hear(terms, state, now)

    def stop(self, scope: str, spare_turn: str, reason: str, now: float) -> None:
        def is_meant(terms: LeaseTerms) -> bool:
            if terms.for_help:
                return False
            return "base" in terms.lanes if scope == "base" else not (spare_turn and terms.info.turn == spare_turn)

        self._leases.revoke(is_meant, reason, now)

    def emergency_stop(self, reason: str, now: float) -> None:
        self._leases.revoke(lambda terms: not terms.while_stopped, reason, now)

    def tick(self, emergency_stop: Callable[[str, float, EmergencyCause], None], now: float) -> None:
        for terms in self._leases.terms:
            if fault := self._fault(terms, now):
                self._leases.revoke(terms.__eq__, fault.text, now)
        revoked = self._leases.revoked_lanes
        self._scheduler.end_all(lambda goal: goal.lanes & revoked, "cancelled", "its skill is being cancelled", now)
        for terms in self._leases.write_off(now):
            emergency_stop(
                f"the skill {terms.skill} has not confirmed that it has stopped", now, EmergencyCause.BY_SKILL
            )
        if changed := self._were_lent ^ self._leases.lanes:
            self._body.let_go(changed)
        self._were_lent = self._leases.lanes

    def _why_refused(self, terms: LeaseTerms, now: float) -> Reason | None:
        info = terms.info
        if info.source in UNPROMPTED_SOURCES:
            return Reason(Cause.NOT_ALLOWED, f'the source "{info.source}" may start no skill')
        forbidden = self._rules.why_not_skill(terms.skill, terms.lanes, info.source, leading=terms.leads)
        if why := forbidden or self._fault(terms, now):
            return why
        if info.expired(now) or (self._registry.overtaken(info, now) and not terms.while_stopped):
            return Reason(Cause.UNAVAILABLE, "it came too late, or a stop has overtaken it")
        if taken := sorted(terms.lanes & self._leases.lanes):
            return Reason(Cause.HANDED_OVER, f"another skill has the {' and '.join(taken)} lane")
        if any(goal.lanes & terms.lanes and goal.info.priority > info.priority for goal in self._scheduler.goals):
            return Reason(Cause.UNAVAILABLE, "a goal of higher priority has its lane")
        if "base" not in terms.lanes:
            return None
        if self._body.pose.posture == "lying":
            return Reason(Cause.UNAVAILABLE, "the robot is lying down")
        return self._interlocks.base.why_held_for(info.source)

    def _fault(self, terms: LeaseTerms, now: float) -> Reason | None:
        """Why it must not run at present. The gate cannot slow a skill's joints, so all lanes count as the base."""
        if not terms.while_stopped and (why := self._interlocks.why_latched):
            return why
        if not terms.lanes:
            return None
        if why := why_taken(terms.lanes, self._interlocks.handed_over):
            return why
        if "base" in terms.lanes and not self._interlocks.base.has_listener:
            return Reason(Cause.NO_LOCK, "nothing listens to emergency_stop/locked, so the base could not be locked")
        if terms.info.source != "external" and not self._senses.safeguards.director_up:
            return Reason(Cause.UNAVAILABLE, "the director's heartbeat has lapsed")
        return combined(self._senses.faults(now, terms.info.source))
