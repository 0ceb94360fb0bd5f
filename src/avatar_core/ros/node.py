"""What all our nodes have in common: settings, events, a heartbeat, diagnostics, and a clean start and end."""

import gc
import os
import signal
import sys
import threading
import time
import uuid
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic, Literal, TypeVar

import rclpy
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rclpy.event_handler import PublisherEventCallbacks, SubscriptionEventCallbacks
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from avatar import msg
from avatar_core.errors import DO_NOT_RESTART, Refusal, UserError
from avatar_core.process.private_output import print_errors_privately
from avatar_core.process.supervisor import SUPERVISOR_PID, supervisor_state
from avatar_core.profile.file import load_profile
from avatar_core.protocol.events import Event
from avatar_core.ros import qos
from avatar_core.ros.convert import event_to_msg, to_stamp
from avatar_core.ros.executor import make_executor
from avatar_core.ros.parameters import S, declare_settings
from avatar_core.ros.transport import choose_transport

HEARTBEAT_PERIOD_S = 0.25
_HEARTBEATS_PER_DIAGNOSTIC = 8
_LEVELS = {"ok": DiagnosticStatus.OK, "warn": DiagnosticStatus.WARN, "error": DiagnosticStatus.ERROR}
_SAME_PROBLEM_EVERY_S = 600.0

T = TypeVar("T")


class AvatarNode(Node, Generic[S]):
    """Callbacks run on one thread. Slow work goes to `in_background`, and comes back through `post`."""

    USES_PHRASES = False  # otherwise its `profile` has none, which saves each node the time to read them

    def __init__(self, name: str, settings: type[S]) -> None:
        super().__init__(name)
        self.settings: S = declare_settings(self, settings)
        self.profile = load_profile(self.settings.config, phrases=self.USES_PHRASES)
        self.instance = uuid.uuid4().hex[:12]
        self.ready = False  # set it once the node takes work
        self.finished = False  # set it to end the process with status 0
        self._posted: list[Callable[[], Any]] = []
        self._posted_lock = threading.Lock()
        self._posted_guard = self.create_guard_condition(self._run_posted)
        self._beats = 0
        self._problems_told_at: dict[str, float] = {}
        self._health: dict[str, tuple[bytes, str]] = {}
        self._events = self.create_publisher(msg.Event, "events", qos.EVENTS)
        self._heartbeats = self.create_publisher(msg.Heartbeat, f"{self.get_name()}/heartbeat", qos.SENSOR)
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", 10)
        self.create_timer(HEARTBEAT_PERIOD_S, self._beat)

    # rclpy's default handlers of QoS events are polled at every wake-up. A mismatch is still logged on the other side.

    def create_publisher(self, *args: Any, **options: Any) -> Any:
        options.setdefault("event_callbacks", PublisherEventCallbacks(use_default_callbacks=False))
        return super().create_publisher(*args, **options)

    def create_subscription(self, *args: Any, **options: Any) -> Any:
        options.setdefault("event_callbacks", SubscriptionEventCallbacks(use_default_callbacks=False))
        return super().create_subscription(*args, **options)

    def now(self) -> float:
        return self.get_clock().now().nanoseconds * 1e-9

    def emit(self, event: Event) -> None:
        """Publishes an event. Any thread may call it."""
        self._events.publish(event_to_msg(replace(event, t=event.t or self.now(), node=self.get_name())))

    def notice(self, text: str, *, turn: str = "") -> None:
        """Tells the user something that they should know."""
        self.emit(Event("notice", text=text, turn=turn))

    def attempt(self, work: Callable[..., T], *args: Any) -> T | None:
        """Gives `work(*args)`. A UserError gives None and becomes a notice, unless that has been told just before."""
        try:
            return work(*args)
        except UserError as error:
            problem, now = str(error), time.monotonic()
            told_at = self._problems_told_at.get(problem)
            if told_at is None or now - told_at >= _SAME_PROBLEM_EVERY_S:
                self._problems_told_at[problem] = now
                self.notice(problem)
            return None

    def diagnose(self, topic: str, level: Literal["ok", "warn", "error"], message: str = "") -> None:
        """Sets one line of the node's report on /diagnostics."""
        self._health[topic] = (_LEVELS[level], message)

    def post(self, work: Callable[..., Any], *args: Any) -> None:
        """Runs `work(*args)` on the node's own thread, in the order of posting. Any thread may call it."""
        with self._posted_lock:
            self._posted.append(lambda: work(*args))
        self._posted_guard.trigger()

    def in_background(self, work: Callable[..., Any], *args: Any) -> threading.Thread:
        """Runs `work(*args)` on a new thread. An error that escapes it ends the node, as it would in a callback."""

        def fail(error: Exception) -> None:
            raise error

        def guarded() -> None:
            try:
                work(*args)
            except Exception as error:
                self.post(fail, error)

        thread = threading.Thread(target=guarded, daemon=True)
        thread.start()
        return thread

    def on_heartbeat(self) -> None:
        """Called four times a second, so that slow checks need no timer of their own."""

    def close(self) -> None:
        """Called once before the process ends, while publishing still works."""

    def _run_posted(self) -> None:
        with self._posted_lock:
            posted = self._posted
            self._posted = []
        for work in posted:
            work()

    def _beat(self) -> None:
        stamp = to_stamp(self.now())
        self._heartbeats.publish(msg.Heartbeat(stamp=stamp, instance=self.instance, ready=self.ready))
        self.on_heartbeat()
        self._beats += 1
        if self._beats % _HEARTBEATS_PER_DIAGNOSTIC == 0:
            health = {"node": (DiagnosticStatus.OK, "ready" if self.ready else "starting")} | self._health
            report = DiagnosticArray()
            report.header.stamp = stamp
            report.status = [
                DiagnosticStatus(level=level, name=f"{self.get_fully_qualified_name()}: {topic}", message=message)
                for topic, (level, message) in health.items()
            ]
            self._diagnostics.publish(report)


def run_node(make_node: Callable[[], AvatarNode[Any]]) -> None:
    """A node's whole process. A UserError ends it with its message and status 2; Ctrl-C ends it with status 0."""
    try:
        choose_transport()
    except UserError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    # rclpy's own handlers would end the context before a node could publish its last message, such as a zero speed.
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda number, _: signals.append(number))
    if SUPERVISOR_PID in os.environ:  # Ctrl-Z suspends the supervisor alone, so that the gate can still halt the robot
        signal.signal(signal.SIGTSTP, signal.SIG_IGN)
    status = 0
    node = None
    try:
        node = _without_collecting(make_node)
        print_errors_privately(may_have_heard=lambda: node.ready)
        executor = make_executor(node)
        while not (signals or node.finished or supervisor_state() == "gone"):
            executor.spin_once(timeout_sec=HEARTBEAT_PERIOD_S * 2)
    except UserError as error:
        print(error, file=sys.stderr)
        status = DO_NOT_RESTART if isinstance(error, Refusal) else 2
    finally:
        if node:
            node.close()
    rclpy.shutdown()
    sys.stdout.flush()
    # A worker may be in the middle of native inference, which aborts if the interpreter is torn down under it.
    os._exit(status)


def _without_collecting(make_node: Callable[[], AvatarNode[Any]]) -> AvatarNode[Any]:
    """What a node builds at its start stays. Searching it for garbage doubles that time, and pauses the node later."""
    gc.disable()
    node = make_node()
    gc.collect()
    gc.freeze()
    gc.enable()
    return node
