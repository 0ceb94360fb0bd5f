import json
import math
import queue
import re
import time
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Literal, overload

from geometry_msgs.msg import Point, PointStamped
from std_msgs.msg import Header

from avatar import msg, srv
from avatar_client._skills import FunctionServer
from avatar_client._stops import StopFollower, Stopped
from avatar_core.errors import UserError
from avatar_core.protocol.step_text import parse_step
from avatar_core.ros import qos
from avatar_core.ros.convert import event_from_msg
from avatar_core.ros.remote import Remote, RemoteTurn, wait


class RobotError(Exception):
    """The robot is not there, or has refused the request. The message says why."""


@contextmanager
def _as_robot_error() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise RobotError(str(error)) from None


def _call_and_print_errors(callback: Callable[[dict[str, Any]], object], event: dict[str, Any]) -> None:
    try:
        callback(event)
    except Exception:
        traceback.print_exc()


@dataclass(frozen=True)
class Intent:
    """Someone has said one of the profile's phrases."""

    name: str
    slots: Mapping[str, str]
    text: str
    language: str
    emergency_stopped: bool = False  # as `Robot.emergency_stopped` was when it was said


class Task:
    """Speech or steps that the robot has accepted. `Robot` makes these."""

    def __init__(self, turn: RemoteTurn) -> None:
        self._turn = turn

    def cancel(self) -> None:
        """Ends its speech, its steps and its skills, and nothing else."""
        with _as_robot_error():
            self._turn.cancel()

    def wait(self, timeout_s: float | None = None) -> bool:
        """Whether it has ended, one way or another, within that time."""
        with _as_robot_error():
            return wait(self._turn.is_over, math.inf if timeout_s is None else timeout_s)

    @property
    def done(self) -> bool:
        return self.wait(0.0)

    @property
    def succeeded(self) -> bool:
        """It has ended, and nothing in it was rejected, cancelled or interrupted."""
        end, events = self._turn.end, self._turn.events
        cut = any(event.state in ("rejected", "cancelled", "interrupted", "failed") for event in events)
        return (
            end is not None
            and end.reason == "done"
            and not cut
            and any(e.state in ("finished", "done") for e in events)
        )

    @property
    def notes(self) -> list[str]:
        """What was clamped, rejected or cancelled, and why."""
        notes = (e.text if e.type == "notice" else e.reason if e.type == "step" else "" for e in self._turn.events)
        return list(dict.fromkeys(filter(None, notes)))

    @property
    def said(self) -> str:
        """The sentences that the robot has begun to say."""
        return " ".join(event.text for event in self._turn.events if (event.type, event.state) == ("said", "started"))


class Robot:
    """A running robot. It needs no `rclpy.init` and no spinning, and may be used in your own node's callbacks.

    Whatever it asks for has the source `external`, and passes the same gate as everything else.
    """

    def __init__(
        self, namespace: str = "", *, timeout_s: float = 30.0, discovery: Literal["", "localhost", "subnet"] = ""
    ) -> None:
        """Waits up to `timeout_s` for the robot to be ready."""
        self._intents: queue.SimpleQueue[Intent] = queue.SimpleQueue()
        self._event_thread = ThreadPoolExecutor(1)
        with _as_robot_error():
            self._remote = Remote(namespace, discovery, timeout_s)
            self._stops = StopFollower(self._remote)
            self._remote.node.create_subscription(msg.Intent, "intent", self._on_intent, qos.RELIABLE)
            self._gaze = self._remote.node.create_publisher(PointStamped, "look_at", qos.RELIABLE)
            try:
                self._wait_for_the_robot(timeout_s)
            except BaseException:
                self.close()
                raise

    def __enter__(self) -> "Robot":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._stops.close()
        self._remote.close()
        self._event_thread.shutdown(wait=False, cancel_futures=True)

    def say(self, text: str, *, language: str = "", wait: bool = True) -> Task:
        """Says exactly these words."""
        return self._submit("speak", wait, text=text, language=language)

    def do(self, *steps: str, wait: bool = True) -> Task:
        """Does steps one after another, such as "wave", "emotion:anger" or "turn:left:90deg"."""
        with _as_robot_error():
            return self._submit("do", wait, steps=[parse_step(step) for step in steps])

    @overload
    def ask(
        self, question: str, *, min: float, max: float, language: str = "", timeout_s: float = 10.0
    ) -> float | None: ...

    @overload
    def ask(
        self,
        question: str,
        *,
        person: bool = False,
        choices: Sequence[str] | None = None,
        language: str = "",
        timeout_s: float = 10.0,
    ) -> str | None: ...

    def ask(
        self,
        question: str,
        *,
        person: bool = False,
        choices: Sequence[str] | None = None,
        min: float | None = None,
        max: float | None = None,
        language: str = "",
        timeout_s: float = 10.0,
    ) -> str | float | None:
        """Says the question and returns the answer, which no model sees. None if nobody gives one in time.

        With `person`, `choices`, or `min` and `max`, it returns only the name, the choice or the number in the answer.
        """
        if isinstance(choices, str):
            raise RobotError('choices takes a list, such as ["tea", "coffee"].')
        keys = {"person": person or None, "choices": choices and list(choices), "min": min, "max": max}
        wanted = {key: value for key, value in keys.items() if value is not None}
        kind = json.dumps(wanted) if wanted else ""
        task = self._submit("ask", True, text=question, language=language, timeout_s=float(timeout_s), answer_kind=kind)
        heard = next((event for event in task._turn.events if event.type == "heard"), None)
        if not (heard and wanted):
            return heard.text if heard else None
        return heard.reason if min is None else json.loads(heard.reason)

    def present(self, score: str, *, language: str = "", wait: bool = True) -> Task:
        """Performs a score: sentences, with tags for steps and visuals."""
        return self._submit("present", wait, text=score, language=language)

    def chat(self, text: str, *, language: str = "", wait: bool = True) -> Task:
        """Hands the robot words as if a person had typed them. Its reply is the task's `said`."""
        return self._submit("say", wait, text=text, language=language)

    def next_intent(self, timeout_s: float | None = None) -> Intent | None:
        """The oldest intent since this object was made that has not been taken yet. None if none comes in time."""
        try:
            return self._intents.get(timeout=timeout_s)
        except queue.Empty:
            return None

    def look_at(self, x: float, y: float, z: float, *, frame: str = "") -> None:
        """Turns the eyes and then the head to a point, in metres from a link of the URDF (by default its root)."""
        point = Point(x=float(x), y=float(y), z=float(z))
        self._gaze.publish(PointStamped(header=Header(frame_id=frame), point=point))

    def set_listening_mode(self, mode: Literal["open", "wake_word", "push_to_talk", "muted", "facing"]) -> None:
        with _as_robot_error():
            self._remote.trigger("director/set_listening_mode", srv.Choose, choice=mode)

    def stop(self) -> None:
        """Ends speech, music and movement."""
        self._submit("interrupt", True)

    def emergency_stop(self) -> None:
        """Latches the emergency stop. `avatar clear`, the page or the service releases it.

        It returns only when the gate has confirmed the stop, and raises RobotError if that does not happen in time.
        """
        with _as_robot_error():
            self._remote.emergency_stop()
        wait(lambda: self.emergency_stopped, 1.0)

    @property
    def emergency_stopped(self) -> bool:
        """The emergency stop is latched, or the gate is down and so cannot tell. Drive nothing while this is true."""
        return bool(self._stops.why_latched)

    def on_stop(self, callback: Callable[[Stopped], object]) -> None:
        """Calls back for each stop, and whenever `emergency_stopped` becomes true or is true already.

        Callbacks run one after another on a thread of their own, and may be called more than once for one stop.
        """
        self._stops.add(callback)

    def on_event(self, callback: Callable[[dict[str, Any]], object]) -> None:
        """Calls back for each event from now on, with the keys of its line in `--events`.

        Callbacks run one after another on a thread of their own. An error in one is printed.
        """
        since = time.time()

        def deliver(message: msg.Event) -> None:
            event = event_from_msg(message)
            if (event.t or 0.0) >= since:
                with suppress(RuntimeError):  # the program is ending
                    self._event_thread.submit(_call_and_print_errors, callback, event.as_json())

        self._remote.node.create_subscription(msg.Event, "events", deliver, qos.EVENTS)

    def offer_skill(self, name: str, function: Callable[..., object]) -> None:
        """Carries out the skill that the profile declares under this name with `function: true`."""
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", name):
            raise RobotError(f'"{name}" is not the name of a skill. Give the key that it has under skills.')
        FunctionServer(self._remote.node, name.lower(), function)

    def end_conversation(self) -> None:
        """The next visitor starts fresh."""
        self._submit("end_conversation", True)

    def _wait_for_the_robot(self, timeout_s: float) -> None:
        self._remote.wait_until_ready()
        if self._remote.is_up("motion_server"):
            wait(lambda: self._stops.has_state, timeout_s)

    def _submit(self, kind: str, to_its_end: bool, **fields: Any) -> Task:
        with _as_robot_error():
            task = Task(self._remote.submit(kind, source="external", **fields))
        if to_its_end:
            task.wait()
        return task

    def _on_intent(self, intent: msg.Intent) -> None:
        slots = {slot.name: slot.value for slot in intent.slots}
        self._intents.put(Intent(intent.name, slots, intent.text, intent.language, self.emergency_stopped))
