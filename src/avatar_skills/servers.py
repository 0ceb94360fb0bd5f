"""The owner's side of a skill: an action server, a service, the readers of a topic, a function, or no node at all."""

import asyncio
import json
import math
import uuid
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from action_msgs.msg import GoalStatus
from action_msgs.srv import CancelGoal
from unique_identifier_msgs.msg import UUID

from avatar import action
from avatar_core.profile.skill_results import MAX_RESULT_CHARACTERS
from avatar_core.profile.skills import Skill, action_of
from avatar_core.protocol.goals import skill_goal_id
from avatar_core.ros import qos
from avatar_core.ros.clients import Handshake, action_client, service_client
from avatar_core.ros.node import AvatarNode
from avatar_skills.csv_file import append_row, csv_path
from avatar_skills.error_codes import driving_cause, error_name
from avatar_skills.messages import load_type, plain_fields
from avatar_skills.run import RunEnd
from avatar_skills.webhook import send_post

Fields = Mapping[str, str | float | bool]
_PING_S = 0.5


@dataclass(frozen=True)
class Listener:
    begun: Callable[[], None]
    feedback: Callable[[Fields], None]
    ended: Callable[[RunEnd], None]


class SentRequest:
    """One that cannot be called back, and of which nothing is known until it ends."""

    def cancel(self) -> None:
        pass

    def server_is_dead(self, now: float) -> bool:
        return False


class SkillServer(Protocol):
    @property
    def present(self) -> bool: ...

    def can_answer(self) -> bool:
        """Whether it has discovered us too. Until then, it would carry out a request and drop the answer."""
        return self.present

    def send(self, run: str, request: Any, listener: Listener) -> SentRequest: ...


def connect(node: AvatarNode[Any], name: str, skill: Skill, silence_s: float) -> SkillServer:
    if served_as := action_of(name, skill):
        return _Action(node, skill, served_as, silence_s)
    if skill.webhook:
        return _OnAThread(node, lambda post: asyncio.run(send_post(skill, post)))
    if skill.csv:
        return _OnAThread(node, partial(append_row, csv_path(skill, Path(node.settings.config), node.get_namespace())))
    return _Service(node, skill) if skill.service else _Topic(node, skill)


class _OnAThread(SkillServer):
    """Work that this node does itself."""

    present = True

    def __init__(self, node: AvatarNode[Any], work: Callable[[Any], RunEnd]) -> None:
        self._node = node
        self._work = work

    def send(self, run: str, request: Any, listener: Listener) -> SentRequest:
        listener.begun()
        self._node.in_background(lambda: self._node.post(listener.ended, self._work(request)))
        return SentRequest()


class _Topic(SkillServer):
    def __init__(self, node: AvatarNode[Any], skill: Skill) -> None:
        self._publisher = node.create_publisher(load_type(skill), skill.topic, qos.RELIABLE)

    @property
    def present(self) -> bool:
        return bool(self._publisher.get_subscription_count())

    def send(self, run: str, request: Any, listener: Listener) -> SentRequest:
        self._publisher.publish(request)
        listener.begun()
        listener.ended(RunEnd("done"))
        return SentRequest()


class _Service(SkillServer):
    def __init__(self, node: AvatarNode[Any], skill: Skill) -> None:
        self._client = service_client(node, load_type(skill), skill.service)
        self._handshake = Handshake(node, skill.service)

    @property
    def present(self) -> bool:
        return bool(self._client.service_is_ready())

    def can_answer(self) -> bool:
        return self.present and self._handshake.is_done()

    def send(self, run: str, request: Any, listener: Listener) -> SentRequest:
        self._client.call_async(request).add_done_callback(lambda answer: listener.ended(_answered(answer.result())))
        listener.begun()
        return _ServiceCall(self)


class _ServiceCall(SentRequest):
    def __init__(self, service: _Service) -> None:
        self._service = service

    def server_is_dead(self, now: float) -> bool:
        return not self._service.present


class _Action(SkillServer):
    def __init__(self, node: AvatarNode[Any], skill: Skill, name: str, silence_s: float) -> None:
        self.node = node
        self.silence_s = silence_s
        self.drives = "base" in skill.lanes
        self.client = action_client(node, action.RunSkill if skill.function else load_type(skill), name)
        self._pings = service_client(node, CancelGoal, f"{name}/_action/cancel_goal")
        self._handshake = Handshake(node, f"{name}/_action/send_goal")

    @property
    def present(self) -> bool:
        return bool(self.client.server_is_ready())

    def can_answer(self) -> bool:
        return self.present and self._handshake.is_done()

    def send(self, run: str, request: Any, listener: Listener) -> SentRequest:
        return _ActionGoal(self, UUID(uuid=list(skill_goal_id(self.node.get_namespace(), run))), request, listener)

    def ping(self) -> Any:
        """Cancels a goal that does not exist. A living server answers that at once, and logs no warning."""
        request = CancelGoal.Request()
        request.goal_info.goal_id.uuid = list(uuid.uuid4().bytes)
        return self._pings.call_async(request)


class _ActionGoal(SentRequest):
    def __init__(self, server: _Action, id: UUID, request: Any, listener: Listener) -> None:
        self._server = server
        self._listener = listener
        self._handle: Any = None
        self._cancelled = False
        self._ping: Any = None
        self._ping_at = math.inf
        self._heard_at = math.inf  # a server that blocks while it works never answers a ping, and is not dead
        server.client.send_goal_async(request, self._on_feedback, id).add_done_callback(self._on_answer)

    def cancel(self) -> None:
        self._cancelled = True
        if self._handle:
            self._handle.cancel_goal_async()

    def server_is_dead(self, now: float) -> bool:
        """DDS alone would take 20 s to notice."""
        if self._ping and self._ping.done():
            self._ping = None
            self._heard_at = now
        if not self._ping and now >= self._ping_at:
            self._ping = self._server.ping()
            self._ping_at = now + _PING_S
        return not self._server.present or now - self._heard_at > self._server.silence_s

    def _on_answer(self, answer: Any) -> None:
        handle = answer.result()
        if not handle.accepted:
            self._listener.ended(RunEnd("failed", "refused", "its server refused the goal"))
            return
        self._handle = handle
        self._ping_at = self._server.node.now() + _PING_S
        handle.get_result_async().add_done_callback(self._on_result)
        if self._cancelled:
            handle.cancel_goal_async()
        else:
            self._listener.begun()

    def _on_result(self, answer: Any) -> None:
        self._listener.ended(goal_end(answer.result(), drives=self._server.drives))

    def _on_feedback(self, message: Any) -> None:
        if self._heard_at < math.inf:
            self._heard_at = self._server.node.now()
        feedback = message.feedback
        is_ours = isinstance(feedback, action.RunSkill.Feedback)
        self._listener.feedback({it.name: it.value for it in feedback.values} if is_ours else plain_fields(feedback))


def goal_end(response: Any, *, drives: bool) -> RunEnd:
    result = response.result
    if isinstance(result, action.RunSkill.Result) and response.status == GoalStatus.STATUS_SUCCEEDED:
        return RunEnd("done", text=result.text[:MAX_RESULT_CHARACTERS])
    if response.status == GoalStatus.STATUS_SUCCEEDED:
        return _answered(result)
    if response.status == GoalStatus.STATUS_CANCELED:
        return RunEnd("failed", "aborted", "something else has cancelled its goal")
    error = error_name(result)
    reason = f"its server aborted the goal with the error {error}" if error else "its server aborted the goal"
    return RunEnd("failed", driving_cause(error) if drives else "aborted", _with_message(reason, plain_fields(result)))


def _answered(answer: Any) -> RunEnd:
    fields = plain_fields(answer)
    text = json.dumps(fields, ensure_ascii=False)[:MAX_RESULT_CHARACTERS] if fields else ""
    if fields.get("success") is False:
        return RunEnd("failed", "refused", _with_message("its server answered that it did not succeed", fields), text)
    return RunEnd("done", text=text)


def _with_message(reason: str, fields: Fields) -> str:
    message = next(filter(None, map(fields.get, ("message", "error_msg", "reason"))), "")
    return f"{reason}: {str(message)[:200]}" if message else reason
