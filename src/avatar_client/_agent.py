"""A Robot for an outside agent. It has a model's rights, and what it has started ends when it goes away."""

import json
import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from avatar import msg
from avatar_client._robot import Robot, RobotError, Task, _as_robot_error
from avatar_core.profile.skill_arguments import skill_step
from avatar_core.protocol.events import Event
from avatar_core.protocol.goals import AGENT
from avatar_core.protocol.steps import SKILL
from avatar_core.ros import qos
from avatar_core.ros.remote import PATIENCE_S, wait

_BEAT_S = 0.1
_CANCEL_S = 3.0  # a skill confirms its cancel after the turn has ended
_STRAGGLERS_S = 0.3  # the gate's last events may arrive just after the director's


@dataclass(frozen=True)
class Abilities:
    name: str
    languages: list[str]
    steps: list[str]  # as model_kinds in Capabilities.msg
    longest_walk_m: float
    skills: dict[str, dict[str, Any]]  # by name: description, parameters and confirm


class AgentRobot(Robot):
    """It does not wait for the robot, so an agent may start first, and can stop a robot whose director is down."""

    def __init__(self, namespace: str, discovery: Any, raise_if_cancelled: Callable[[], None]) -> None:
        """`raise_if_cancelled` is called on the thread that waits for a task."""
        super().__init__(namespace, timeout_s=PATIENCE_S, discovery=discovery)
        self._raise_if_cancelled = raise_if_cancelled
        self._id = uuid.uuid4().hex
        self._tasks: set[Task] = set()
        self._latest: dict[Any, Any] = {}
        node = self._remote.node
        self._heartbeats = node.create_publisher(msg.Heartbeat, "director/clients", qos.SENSOR)
        for kind, topic in (
            (msg.Capabilities, "motion/capabilities"),
            (msg.MotionState, "motion/state"),
            (msg.DirectorState, "director/state"),
        ):
            node.create_subscription(kind, topic, lambda it: self._latest.update({type(it): it}), qos.LATCHED)

    def abilities(self) -> Abilities:
        can = self._state(msg.Capabilities)
        with _as_robot_error():
            told = json.loads(self._remote.trigger("director/describe"))
        refused = {it.step for it in can.refusals if it.source == AGENT}
        skills = {name: it for name, it in told["skills"].items() if f"{SKILL}:{name}" not in refused}
        return Abilities(told["name"], told["languages"], list(can.model_kinds), can.longest_walk_m, skills)

    def status(self) -> dict[str, Any]:
        """It holds nothing that anyone has said."""
        director, motion = self._state(msg.DirectorState), self._state(msg.MotionState)
        return {
            "emergency_stopped": self.emergency_stopped,
            "busy": director.busy,
            **{key: getattr(director, key) for key in ("phase", "language", "listening_mode")},
            **{key: getattr(motion, key) for key in ("posture", "busy_lanes", "faults", "base_held")},
        }

    def run_skill(self, name: str, arguments: Mapping[str, str]) -> Task:
        return self._submit("do", True, steps=[skill_step(name, arguments.items())])

    def cancel_all(self) -> None:
        for task in list(self._tasks):
            with suppress(RobotError):
                task.cancel()

    @staticmethod
    def events_of(task: Task) -> list[Event]:
        return list(task._turn.events)

    def _state(self, kind: Any) -> Any:
        with _as_robot_error():
            self._remote.wait_until_ready()
            self._remote.require(lambda: kind in self._latest)
        return self._latest[kind]

    def _wait_for_the_robot(self, timeout_s: float) -> None:
        pass

    def _submit(self, kind: str, to_its_end: bool, **fields: Any) -> Task:
        with _as_robot_error():
            self._remote.wait_until_ready()
            self._raise_if_cancelled()
            task = Task(self._remote.submit(kind, source=AGENT, client=self._id, **fields))
        self._tasks.add(task)
        try:
            while not task.wait(_BEAT_S):
                self._heartbeats.publish(msg.Heartbeat(instance=self._id))
                self._raise_if_cancelled()
            wait(lambda: not _has_open_ends(task._turn.events), _CANCEL_S)
            wait(lambda: any(it.type in ("step", "said", "skill") for it in task._turn.events), _STRAGGLERS_S)
        except BaseException:
            with suppress(RobotError):
                task.cancel()
            raise
        finally:
            self._tasks.discard(task)
        return task


def _has_open_ends(events: list[Event]) -> bool:
    """Whether a step, a skill or a sentence has started, and its end is yet to be reported."""
    last_states = {(it.type, it.id): it.state for it in events if it.type in ("step", "skill", "said")}
    return "started" in last_states.values()
