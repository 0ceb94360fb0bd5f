"""One run of a skill, with its real lease from the gate and a server that only pretends."""

import json
import math
from collections.abc import Callable

from avatar_bringup.rehearsal.script import PretendedServer
from avatar_core.profile.file import Profile
from avatar_director.director import effects, inputs
from avatar_skills.run import RunEnd, SkillRun
from avatar_skills.webhook import wanted_of_answer
from rig_control.motion_server.gate import Gate
from rig_control.motion_server.lending import lease_terms


class PretendedRun:
    def __init__(
        self,
        order: effects.RunSkill,
        profile: Profile,
        server: PretendedServer,
        gate: Gate,
        tell: Callable[[inputs.Input], None],
        now: float,
    ) -> None:
        self._order = order
        self._skill = skill = profile.skills[order.name]
        self._terms = lease_terms(profile, order.info, order.name, frozenset(skill.lanes), skill.cancel_timeout_s)
        self._server = server
        self._gate = gate
        self._tell = tell
        self._now = now
        self._answer_at = math.inf
        self._is_cancelled = False
        self.life = SkillRun(skill, self, now)

    def tick(self, now: float) -> None:
        self._now = now
        if now >= self._answer_at:
            self._answer_at = math.inf
            self.life.hear_server(self._answer)
        self.life.tick(now)

    def tell_gate(self, state: str) -> None:
        self._gate.lease(self._terms, state, self._now)

    def server_can_answer(self) -> bool:
        return True

    def send_request(self) -> None:
        self._tell(inputs.SkillFeedback(self._order.info.id))
        if self._server.outcome != "hangs":
            self._answer_at = self._now + self._server.takes

    def cancel_request(self) -> None:
        if self._skill.action or self._skill.function or (self._skill.mcp and not self._skill.lanes):
            self._is_cancelled = True
            self._answer_at = self._now

    def finish(self, end: RunEnd) -> None:
        self._tell(inputs.GoalEnded(self._order.info.id, end.outcome, end.reason, end.cause, end.text))

    @property
    def _answer(self) -> RunEnd:
        if self._is_cancelled or self._server.outcome == "fails":
            return RunEnd("failed", "refused", "its server has failed, as the test says")
        returned = self._server.returns
        text = "" if returned is None else returned if isinstance(returned, str) else json.dumps(returned)
        return RunEnd("done", text=wanted_of_answer(self._skill, text) if self._skill.webhook else text)
