"""The node skills: each goal becomes a run, and each run one request to the owner's server."""

import json
import math
from collections.abc import Mapping
from datetime import datetime
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

from avatar import action, msg, srv
from avatar_core.bounded import BoundedDict
from avatar_core.errors import UserError
from avatar_core.files.environment import read_environment
from avatar_core.profile.file import Profile
from avatar_core.profile.skill_arguments import BadArgument, Value, as_text, check_arguments
from avatar_core.profile.skills import Skill
from avatar_core.profile.tool_arguments import uses_tools
from avatar_core.ros import qos
from avatar_core.ros.convert import info_to_msg
from avatar_core.ros.jobs import Job, serve
from avatar_core.ros.node import AvatarNode
from avatar_skills.csv_file import build_row
from avatar_skills.messages import build_request, type_mistakes
from avatar_skills.run import RunEnd, RunState, SkillRun
from avatar_skills.servers import Fields, Listener, SentRequest, SkillServer, connect
from avatar_skills.settings import SkillsSettings
from avatar_skills.webhook import build_post

if TYPE_CHECKING:
    from avatar_skills.matching import SkillMatcher
    from avatar_skills.mcp_tools.servers import ToolServers

MAX_RUNS = 16
_REMEMBERED_IDS = 10_000
_FEEDBACK_S = 1.0  # Nav2 sends a hundred a second, and each one that is passed on goes into the bag


class SkillsNode(AvatarNode[SkillsSettings]):
    def __init__(self) -> None:
        super().__init__("skills", SkillsSettings)
        if mistakes := list(type_mistakes(self.profile)):
            raise UserError("\n".join(mistakes))
        skills = self.profile.skills
        self._tools = self._start_tools() if uses_tools(self.profile) else None
        tools = self._tools.by_skill if self._tools else {}
        self._servers = {
            name: tools.get(name) or connect(self, name, skill, self.settings.silence_s)
            for name, skill in skills.items()
        }
        self._environment = read_environment() if any(skill.webhook for skill in skills.values()) else {}
        self._check_webhooks()
        self._runs: dict[str, _RunOnTheWire] = {}
        self._seen_ids: BoundedDict[str, None] = BoundedDict(_REMEMBERED_IDS)
        self._matcher: SkillMatcher | None = None
        self._leases = self.create_publisher(msg.Lease, "motion/lease_requests", qos.RELIABLE)
        self.create_subscription(msg.Lease, "motion/leases", self._on_lease, qos.RELIABLE)
        serve(self, action.RunSkill, "run_skill", on_goal=self._on_goal, on_cancel=self._on_cancel)
        self.create_service(srv.MatchSkill, "skills/match", self._on_match)
        self._loading_matcher = any(skill.is_found_by_meaning for skill in skills.values())
        if self._loading_matcher:
            self.in_background(self._load_matcher)

    def on_heartbeat(self) -> None:
        self.ready |= not self._loading_matcher and (not self._tools or self._tools.have_started)
        for run in list(self._runs.values()):
            run.tick()
        self._runs = {id: run for id, run in self._runs.items() if run.life.state is not RunState.OVER}

    def close(self) -> None:
        for run in self._runs.values():
            run.life.abandon(RunEnd("cancelled", reason="skills is shutting down"), self.now())

    def _on_goal(self, job: Job) -> None:
        profile = self.profile
        if refusal := self._refusal(job, profile):
            job.finish(refusal.outcome, refusal.reason, cause=refusal.cause)
            return
        skill, server = profile.skills[job.goal.name], self._servers[job.goal.name]
        try:
            checked = check_arguments(skill, {it.name: it.value for it in job.goal.arguments}, profile.places)
            request = self._request(job, skill, checked.values)
        except BadArgument as error:
            job.finish("rejected", str(error), cause="arguments")
            return
        except UserError as error:
            job.finish("failed" if skill.webhook else "rejected", str(error), cause="error")
            return
        self._runs[job.info.id] = run = _RunOnTheWire(self, job, skill, server, request, self._leases)
        run.tick()

    def _request(self, job: Job, skill: Skill, values: Mapping[str, Value]) -> Any:
        if skill.function:
            return action.RunSkill.Goal(info=job.goal.info, name=job.goal.name, arguments=_typed(values))
        if skill.mcp:
            return {name: as_text(value) for name, value in values.items()}
        if skill.webhook:
            return build_post(skill, values, self._environment)
        if skill.csv:
            zone = self.profile.nodes.get("director", {}).get("time_zone")
            return build_row(skill, values, datetime.now(ZoneInfo(zone) if zone else None))
        return build_request(skill, values, self.profile.places)

    def _start_tools(self) -> "ToolServers":
        from avatar_skills.mcp_tools.servers import ToolServers

        return ToolServers(self)

    def _check_webhooks(self) -> None:
        """The robot starts without an address, because everything else still works."""
        for name, skill in self.profile.skills.items():
            try:
                if skill.webhook:
                    build_post(skill, dict.fromkeys(skill.arguments, ""), self._environment)
            except UserError as error:
                self.notice(problem := f"The skill {name} will fail, because {error}.")
                self.diagnose(name, "error", problem)

    def _refusal(self, job: Job, profile: Profile) -> RunEnd | None:
        seen = job.info.id in self._seen_ids
        self._seen_ids[job.info.id] = None
        if seen:
            return RunEnd("rejected", "error", "a goal with this id was seen before")
        if job.info.expired(self.now()):
            return RunEnd("expired", "error", "it expired before it could start")
        if job.goal.name not in profile.skills:
            known = ", ".join(profile.skills) or "none"
            return RunEnd("rejected", "arguments", f'"{job.goal.name[:40]}" is not a skill. The skills: {known}')
        if len(self._runs) >= MAX_RUNS:
            return RunEnd("rejected", "error", f"{MAX_RUNS} skills are running already")
        return None

    def _on_cancel(self, job: Job) -> None:
        if run := self._runs.get(job.info.id):
            run.life.abandon(RunEnd("cancelled", reason="its client cancelled it"), self.now())

    def _on_lease(self, lease: msg.Lease) -> None:
        if run := self._runs.get(lease.info.id):
            run.life.hear_gate(lease.state, lease.reason, self.now(), lease.cause)

    def _load_matcher(self) -> None:
        from avatar_skills.matching import SkillMatcher

        try:
            self._matcher = SkillMatcher(self.profile)
        except UserError as error:
            self.notice(f"Skills are only found by the profile's phrases. {error}")
        self._loading_matcher = False

    def _on_match(self, request: Any, response: Any) -> Any:
        if self._matcher:
            self._matcher.adopt(self.profile)
        if self._matcher and (match := self._matcher.match(request.text, request.language)):
            response.name = match.skill
            response.arguments = _slots(dict(match.arguments))
            response.sure = match.sure
        return response


class _RunOnTheWire:
    """Connects one run to its goal, the gate and the owner's server."""

    def __init__(
        self, node: AvatarNode[Any], job: Job, skill: Skill, server: SkillServer, request: Any, leases: Any
    ) -> None:
        self.life = SkillRun(skill, self, node.now())
        self._node = node
        self._job = job
        self._skill = skill
        self._server = server
        self._request = request
        self._leases = leases
        self._sent = SentRequest()
        self._feedback_at = -math.inf

    def tick(self) -> None:
        now = self._node.now()
        if self.life.state is RunState.RUNNING and self._sent.server_is_dead(now):
            self.life.abandon(RunEnd("failed", "died", "its server has stopped answering"), now)
        self.life.tick(now)

    def tell_gate(self, state: str) -> None:
        skill = self._skill
        terms = {"skill": self._job.goal.name, "lanes": skill.lanes, "cancel_timeout_s": skill.cancel_timeout_s}
        self._leases.publish(msg.Lease(info=info_to_msg(self._job.info), state=state, **terms))

    def server_can_answer(self) -> bool:
        return self._server.can_answer()

    def send_request(self) -> None:
        if self._server.present:
            listener = Listener(self._job.feedback, self._pass_on_feedback, self.life.hear_server)
            self._sent = self._server.send(self._job.info.id, self._request, listener)
        else:
            where = getattr(self._skill, self._skill.transport) if not self._skill.function else self._job.goal.name
            self.life.hear_server(RunEnd("failed", "missing", f"no node offers the {self._skill.transport} {where}"))

    def cancel_request(self) -> None:
        self._sent.cancel()

    def finish(self, end: RunEnd) -> None:
        self._job.finish(end.outcome, end.reason, cause=end.cause, text=end.text)

    def _pass_on_feedback(self, fields: Fields) -> None:
        if fields and self._node.now() - self._feedback_at >= _FEEDBACK_S:
            self._feedback_at = self._node.now()
            self._job.feedback(values=_slots({name: str(value)[:200] for name, value in fields.items()}))


def _slots(texts: Mapping[str, str]) -> list[Any]:
    return [msg.IntentSlot(name=name, value=text) for name, text in texts.items()]


def _typed(values: Mapping[str, str | float]) -> list[Any]:
    """As JSON, so that a function gets a number as a number and text as text."""
    return _slots(
        {name: json.dumps(value) if isinstance(value, str) else as_text(value) for name, value in values.items()}
    )
