"""Sends the director's goals to one action server, and sees to it that each one ends."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from avatar_core.protocol.goals import GoalInfo
from avatar_core.ros.clients import action_client
from avatar_core.ros.convert import info_to_msg
from avatar_core.ros.liveness import Peer
from avatar_core.ros.node import AvatarNode
from avatar_director.director.inputs import GoalEnded


@dataclass
class _Call:
    instance: str  # of the server that it was sent to
    answer_by: float
    handle: Any = None
    cancelled: bool = False


class GoalSender:
    """A goal is never sent twice: one that got no answer may have run all the same."""

    ANSWER_S = 10.0

    def __init__(
        self,
        node: AvatarNode[Any],
        action: Any,
        name: str,
        server: Peer,
        *,
        on_end: Callable[[GoalEnded], None],
        on_feedback: Callable[[str, Any], None] | None = None,
        on_result: Callable[[str, Any], None] | None = None,
    ) -> None:
        self._node, self._action, self._server = node, action, server
        self._on_end, self._on_feedback, self._on_result = on_end, on_feedback, on_result
        self._client = action_client(node, action, name)
        self._calls: dict[str, _Call] = {}

    @property
    def ready(self) -> bool:
        return self._server.up and self._client.server_is_ready()

    @property
    def server(self) -> str:
        return self._server.name

    def send(self, info: GoalInfo, **fields: Any) -> None:
        self._calls[info.id] = _Call(self._server.instance, self._node.now() + self.ANSWER_S)
        if not self.ready:
            self._node.post(self._fail, info.id, "is not running")
            return
        if info.expires is not None:
            info = replace(info, expires=info.expires + self._server.clock_offset_s)

        def feedback(message: Any) -> None:
            if self._on_feedback and info.id in self._calls:
                self._on_feedback(info.id, message.feedback)

        sent = self._client.send_goal_async(self._action.Goal(info=info_to_msg(info), **fields), feedback)
        sent.add_done_callback(lambda answer: self._accepted(info.id, answer.result()))

    def cancel(self, goal: str) -> None:
        """Does nothing if the goal is another sender's, or over."""
        if call := self._calls.get(goal):
            call.cancelled = True
            if call.handle:
                call.handle.cancel_goal_async()

    def check(self) -> None:
        """Fails the goals of a server that has died, since their results will never come."""
        for goal, call in list(self._calls.items()):
            if not self._server.up or call.instance != self._server.instance:
                self.cancel(goal)
                self._fail(goal, "has stopped")
            elif call.handle is None and self._node.now() > call.answer_by:
                self._fail(goal, "did not answer")

    def _accepted(self, goal: str, handle: Any) -> None:
        call = self._calls.get(goal)
        if not handle.accepted:
            self._fail(goal, "refused the goal")
            return
        handle.get_result_async().add_done_callback(lambda answer: self._finished(goal, answer.result().result))
        if call is None or call.cancelled:
            handle.cancel_goal_async()
        else:
            call.handle = handle

    def _finished(self, goal: str, result: Any) -> None:
        if self._on_result:
            self._on_result(goal, result)
        text = getattr(result, "text", "") or getattr(result, "played_text", "")
        # A result that the server no longer holds comes back empty.
        self._end(GoalEnded(goal, result.outcome or "failed", result.reason, getattr(result, "cause", ""), text))

    def _fail(self, goal: str, problem: str) -> None:
        self._end(GoalEnded(goal, "failed", f"the node {self._server.name} {problem}", "error"))

    def _end(self, ended: GoalEnded) -> None:
        if self._calls.pop(ended.goal, None):
            self._on_end(ended)
