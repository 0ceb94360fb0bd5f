"""Offers a Python function as one of the profile's skills."""

import inspect
import json
import threading
from collections.abc import Callable
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from rclpy.node import Node
from rclpy.task import Future

from avatar import action, msg


class RunningSkill:
    """One run of a function. The function gets it if it has a parameter named `run`."""

    def __init__(self, goal: Any) -> None:
        self._goal = goal
        self._cancelled = threading.Event()

    @property
    def cancelled(self) -> bool:
        """A stop has come. Halt what you have started, and return: that confirms the cancel."""
        return self._cancelled.is_set()

    def wait(self, seconds: float) -> bool:
        """Sleeps, but no longer than until a stop. True if a stop has come."""
        return self._cancelled.wait(seconds)

    def report(self, **values: float | str) -> None:
        """Feedback, from which the robot answers "how far is it?"."""
        slots = [msg.IntentSlot(name=name, value=str(value)) for name, value in values.items()]
        self._goal.publish_feedback(action.RunSkill.Feedback(values=slots))


def _as_text(answer: object) -> str:
    """Data becomes JSON, so that the robot can tell it from words, and a line can name its fields."""
    if isinstance(answer, dict | list | tuple | bool):
        return json.dumps(answer, ensure_ascii=False, skipkeys=True, default=str)
    return "" if answer is None else str(answer)


class FunctionServer:
    """Each call runs on a thread of its own."""

    def __init__(self, node: Node, name: str, function: Callable[..., object]) -> None:
        self._node = node
        self._function = function
        self._takes_run = "run" in inspect.signature(function).parameters
        self._runs: dict[bytes, RunningSkill] = {}
        self._server = ActionServer(
            node,
            action.RunSkill,
            f"skills/functions/{name}",
            self._execute,
            handle_accepted_callback=self._accept,
            cancel_callback=self._cancel,
            result_timeout=10,
        )

    def _accept(self, goal: Any) -> None:
        self._runs[bytes(goal.goal_id.uuid)] = RunningSkill(goal)
        goal.execute()

    def _cancel(self, goal: Any) -> CancelResponse:
        if run := self._runs.get(bytes(goal.goal_id.uuid)):
            run._cancelled.set()
        return CancelResponse.ACCEPT

    async def _execute(self, goal: Any) -> Any:
        key, returned = bytes(goal.goal_id.uuid), Future()
        threading.Thread(target=self._call, args=(goal.request, self._runs[key], returned), daemon=True).start()
        result = await returned
        del self._runs[key]
        if goal.is_cancel_requested:
            goal.canceled()
        elif result.outcome == "done":
            goal.succeed()
        else:
            goal.abort()
        return result

    def _call(self, request: Any, run: RunningSkill, returned: Future) -> None:
        arguments = {slot.name: json.loads(slot.value) for slot in request.arguments}
        try:
            answer = self._function(**arguments, **({"run": run} if self._takes_run else {}))
            result = action.RunSkill.Result(outcome="done", text=_as_text(answer))
        except Exception as error:  # the owner's code has failed, and the robot says so
            result = action.RunSkill.Result(outcome="failed", reason=f"{type(error).__name__}: {error}")
        returned.set_result(result)
        self._node.executor.wake()
