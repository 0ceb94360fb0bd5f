"""Whether a step may start at this moment."""

from avatar_core.protocol.causes import Cause, Reason, combined
from avatar_core.protocol.steps import EXPRESSIVE_KINDS, Step
from rig_control.motion_server.base_lock import BaseLock
from rig_control.motion_server.body import Body
from rig_control.motion_server.leases import Leases
from rig_control.motion_server.rules import Rules
from rig_control.motion_server.senses import Senses

ANIMATED_KINDS = EXPRESSIVE_KINDS | {"dance"}


class Interlocks:
    def __init__(self, rules: Rules, senses: Senses, body: Body, leases: Leases, base: BaseLock) -> None:
        self.leases = leases
        self.base = base
        self._rules = rules
        self._senses = senses
        self._body = body
        self.emergency = ""  # the reason, while the emergency stop is latched
        self.no_animations = ""  # the reason, while they are off
        self.handed_over: set[str] = set()

    @property
    def why_latched(self) -> Reason | None:
        return Reason(Cause.EMERGENCY_STOP, f"the emergency stop is on ({self.emergency})") if self.emergency else None

    def taken_from(self, source: str) -> set[str]:
        """The lanes that others have. One that is lent to a skill is open to the owner's nodes, which carry it out."""
        return self.handed_over | (self.leases.revoked_lanes if source == "external" else self.leases.lanes)

    def lanes(self, step: Step, source: str) -> frozenset[str]:
        return self._rules.lanes(step, source, self.taken_from(source))

    def why_not(self, step: Step, source: str, now: float) -> Reason | None:
        if why := self.why_latched or self._rules.why_not(step, source, self.taken_from(source)):
            return why
        if self.no_animations and step.kind in ANIMATED_KINDS:
            return Reason(Cause.ANIMATIONS_OFF, self.no_animations)
        if step.kind == "point" and (why := self._body.why_cannot_point(step, now)):
            return why
        lanes = self.lanes(step, source)
        if lanes - {"face"} and (why := self._senses.safeguards.fault_for_all_lanes()):
            return why
        if "base" in lanes and (why := combined(self._senses.faults(now, source)) or self.base.why_held_for(source)):
            return why
        return self._body.why_lost(now) if self._body.pose.joints(lanes) else None
