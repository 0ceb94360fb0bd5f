"""An action server whose goals are finished by a call, so that none holds a thread while it runs."""

from collections.abc import Callable
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from rclpy.qos import QoSProfile
from rclpy.task import Future

from avatar_core.protocol.goals import Outcome
from avatar_core.ros.convert import info_from_msg
from avatar_core.ros.node import AvatarNode

# rclpy's default of 15 minutes makes each goal slower than the last, since every status message lists them all.
_RESULT_TIMEOUT_S = 3


class Job:
    """One accepted goal. Use it on the node's own thread."""

    def __init__(self, node: AvatarNode[Any], action: Any, handle: Any) -> None:
        self.goal = handle.request
        self.info = info_from_msg(self.goal.info, fallback_id=bytes(handle.goal_id.uuid).hex())
        self._node, self._action, self._handle = node, action, handle
        self._result = Future()

    @property
    def finished(self) -> bool:
        return self._result.done()

    def feedback(self, **fields: Any) -> None:
        if not self.finished:
            self._handle.publish_feedback(self._action.Feedback(**fields))

    def finish(self, outcome: Outcome, reason: str = "", **fields: Any) -> None:
        """Sends the result. Only the first call counts."""
        if not self.finished:
            self._result.set_result(self._action.Result(outcome=outcome, reason=reason, **fields))
            self._node.executor.wake()

    async def await_result(self) -> Any:
        result = await self._result
        if result.outcome == "done":
            self._handle.succeed()
        elif self._handle.is_cancel_requested:
            self._handle.canceled()
        else:
            self._handle.abort()
        return result


def serve(
    node: AvatarNode[Any], action: Any, name: str, *, on_goal: Callable[[Job], None], on_cancel: Callable[[Job], None]
) -> None:
    """Accepts every goal, so that even a refusal comes back as a result with its reason."""
    jobs: dict[bytes, Job] = {}

    def accepted(handle: Any) -> None:
        job = jobs[bytes(handle.goal_id.uuid)] = Job(node, action, handle)
        handle.execute()
        on_goal(job)

    async def execute(handle: Any) -> Any:
        key = bytes(handle.goal_id.uuid)
        try:
            return await jobs[key].await_result()
        finally:
            del jobs[key]

    def cancel(handle: Any) -> CancelResponse:
        # Posted, because the goal only counts as cancelling once this has returned.
        if job := jobs.get(bytes(handle.goal_id.uuid)):
            node.post(lambda: None if job.finished else on_cancel(job))
        return CancelResponse.ACCEPT

    ActionServer(
        node,
        action,
        name,
        execute,
        handle_accepted_callback=accepted,
        cancel_callback=cancel,
        goal_service_qos_profile=QoSProfile(depth=100),
        result_service_qos_profile=QoSProfile(depth=100),
        cancel_service_qos_profile=QoSProfile(depth=100),
        feedback_pub_qos_profile=QoSProfile(depth=100),
        result_timeout=_RESULT_TIMEOUT_S,
    )
