"""Talks to a running graph from outside, on a ROS context and a thread of its own."""

import atexit
import math
import os
import threading
import time
import uuid
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import rclpy
from rclpy.event_handler import PublisherEventCallbacks
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions
from std_msgs.msg import Bool
from std_srvs.srv import Trigger

from avatar import msg, srv
from avatar_core.errors import UserError
from avatar_core.process.discovery import RANGE, discovery_range
from avatar_core.protocol.events import Event
from avatar_core.protocol.steps import Step
from avatar_core.ros import qos
from avatar_core.ros.clients import Handshake, service_client
from avatar_core.ros.convert import event_from_msg, step_to_msg

PATIENCE_S = 8.0
_SUBMIT = "director/submit"
_REPORTERS = ("speaker", "motion_server")  # their events tell how a turn went
_DISCOVERY_S = 4.0  # DDS repeats an announcement that was lost after 3 s
_SILENCE_S = 1.5
_STOP = "emergency_stop"
_REPEAT_STOP_S = 0.25


class NotRunning(UserError):
    pass


class Remote:
    def __init__(self, namespace: str = "", discovery: str = "", patience_s: float = PATIENCE_S) -> None:
        self._patience_s = patience_s
        self._context = rclpy.Context()
        before, os.environ[RANGE] = os.environ.get(RANGE), discovery_range(discovery)
        try:
            rclpy.init(args=[], context=self._context, signal_handler_options=SignalHandlerOptions.NO)
        finally:  # the caller's own nodes keep their range
            del os.environ[RANGE]
            os.environ |= {RANGE: before} if before else {}
        try:
            self.node = rclpy.create_node(
                f"avatar_client_{uuid.uuid4().hex[:8]}",
                namespace="/" + namespace.strip("/"),
                context=self._context,
                start_parameter_services=False,
            )
        except rclpy.exceptions.InvalidNamespaceException as error:
            self._context.shutdown()
            raise UserError(str(error)) from error
        self._clients: dict[str, tuple[Any, Handshake]] = {}
        self._client(srv.Submit, _SUBMIT)  # now, so that it is discovered while we wait for the director
        self._recent: deque[Event] = deque(maxlen=1000)  # a turn's first events may overtake the answer that names it
        self._turns: dict[str, RemoteTurn] = {}
        self._lock = threading.Lock()
        self.director = ("", 0.0)  # the instance that is ready, and when it last said so
        # A node learns of our readers in the order they were made. So once its heartbeat arrives, its events do too.
        self.node.create_subscription(msg.Event, "events", self._on_event, qos.EVENTS)
        self.node.create_subscription(msg.Heartbeat, "director/heartbeat", self._on_heartbeat, qos.SENSOR)
        self._undiscovered = set(_REPORTERS)
        self._last_heard = dict.fromkeys(_REPORTERS, -math.inf)
        quiet = PublisherEventCallbacks(use_default_callbacks=False)  # the gate also listens for latching publishers
        self._presses = self.node.create_publisher(Bool, _STOP, qos.RELIABLE, event_callbacks=quiet)
        for name in _REPORTERS:
            self.node.create_subscription(msg.Heartbeat, f"{name}/heartbeat", partial(self._on_found, name), qos.SENSOR)
        self._executor = SingleThreadedExecutor(context=self._context)
        self._executor.add_node(self.node)
        self._open = True
        self._thread = threading.Thread(target=self._spin, daemon=True)
        self._thread.start()
        atexit.register(self.close)  # Python aborts if it ends while the thread waits inside ROS

    def close(self) -> None:
        if self._open:
            self._open = False
            atexit.unregister(self.close)
            self._executor.wake()
            self._thread.join()
            self._executor.shutdown()
            self.node.destroy_node()
            self._context.shutdown()

    def require(self, condition: Callable[[], Any]) -> None:
        """Waits for a sign of the graph."""
        if not wait(condition, self._patience_s):
            raise self._not_running()

    def call(self, kind: Any, service: str, /, **fields: Any) -> Any:
        answer = self._send(kind, service, fields)
        if not wait(answer.done, PATIENCE_S):
            raise UserError(f"The service {service} did not answer.")
        return answer.result()

    def trigger(self, service: str, kind: Any = Trigger, **fields: Any) -> str:
        """Calls a service that answers with success and a message."""
        answer = self.call(kind, service, **fields)
        if not answer.success:
            raise UserError(answer.message)
        return str(answer.message)

    def trigger_and_wait(self, service: str) -> str:
        """As `trigger`, for a service of the director that may take minutes. It waits while the director lives."""
        director = self.director[0]
        answer = self._send(Trigger, service, {})
        while not wait(answer.done, _SILENCE_S):
            if self.has_lost(director):
                raise UserError("The director stopped before it had answered.")
        if not answer.result().success:
            raise UserError(answer.result().message)
        return str(answer.result().message)

    def has_lost(self, director: str) -> bool:
        """Whether this instance of the director has stopped."""
        instance, last_heard = self.director
        return instance != director or time.monotonic() - last_heard > PATIENCE_S

    def emergency_stop(self) -> str:
        """Repeats the stop until the gate confirms it. Meanwhile the topic lets other nodes note it for the gate."""
        client, _ = self._client(Trigger, _STOP)  # a stop is harmless to repeat, so it waits for no handshake
        answers = []
        deadline = time.monotonic() + self._patience_s
        while time.monotonic() < deadline:
            if client.service_is_ready():
                answers.append(client.call_async(Trigger.Request()))
            if wait(lambda: any(answer.done() for answer in answers), _REPEAT_STOP_S):
                return str(next(answer for answer in answers if answer.done()).result().message)
            self._presses.publish(Bool(data=True))
        if not self._presses.get_subscription_count():
            raise self._not_running()
        raise UserError(
            "The emergency stop is NOT confirmed, because motion_server does not answer. "
            "The running nodes keep the stop for it. Use the hardware stop if the robot moves."
        )

    def is_up(self, reporter: str) -> bool:
        """Whether speaker or motion_server sends its heartbeat."""
        return time.monotonic() - self._last_heard[reporter] <= _SILENCE_S

    def wait_until_ready(self) -> None:
        self.require(lambda: self.director[0] and time.monotonic() - self.director[1] < 1.0)
        wait(lambda: not self._undiscovered, _DISCOVERY_S)
        self._undiscovered.clear()  # if one of them is down, the director reports it

    def submit(self, kind: str, *, steps: Sequence[Step] = (), **fields: Any) -> "RemoteTurn":
        """As Submit.srv."""
        self.wait_until_ready()
        answer = self.call(srv.Submit, _SUBMIT, kind=kind, steps=list(map(step_to_msg, steps)), **fields)
        if not answer.accepted:
            raise UserError(answer.reason)
        with self._lock:
            self._turns = {id: turn for id, turn in self._turns.items() if not turn.end}
            events = [event for event in self._recent if event.turn == answer.turn]
            turn = self._turns[answer.turn] = RemoteTurn(self, answer.turn, events)
        return turn

    def _client(self, kind: Any, service: str) -> tuple[Any, Handshake]:
        if service not in self._clients:
            self._clients[service] = service_client(self.node, kind, service), Handshake(self.node, service)
        return self._clients[service]

    def _send(self, kind: Any, service: str, fields: dict[str, Any]) -> Any:
        client, handshake = self._client(kind, service)
        self.require(lambda: client.service_is_ready() and handshake.is_done())
        return client.call_async(kind.Request(**fields))

    def _not_running(self) -> NotRunning:
        return NotRunning(
            f"No robot is ready in ROS domain {self._context.get_domain_id()}, namespace "
            f"{self.node.get_namespace()}. Start one with `avatar run`, and wait until it says that it is ready."
        )

    def _spin(self) -> None:
        while self._open:
            self._executor.spin_once(timeout_sec=1.0)

    def _on_event(self, message: msg.Event) -> None:
        with self._lock:
            self._recent.append(event := event_from_msg(message))
            if turn := self._turns.get(event.turn):
                turn.events.append(event)

    def _on_found(self, name: str, _: msg.Heartbeat) -> None:
        self._last_heard[name] = time.monotonic()
        self._undiscovered.discard(name)

    def _on_heartbeat(self, beat: msg.Heartbeat) -> None:
        if beat.ready:
            self.director = (beat.instance, time.monotonic())


class RemoteTurn:
    def __init__(self, remote: Remote, id: str, events: list[Event]) -> None:
        self._id = id
        self.events = events  # new events are appended as they come
        self._remote, self._director = remote, remote.director[0]

    @property
    def end(self) -> Event | None:
        return next((event for event in self.events if event.type == "turn"), None)

    def cancel(self) -> None:
        self._remote.submit("cancel", text=self._id)

    def is_over(self) -> bool:
        """Whether the turn has ended. Raises UserError if it never will."""
        if not self.end and self._remote.has_lost(self._director):
            raise UserError("The director stopped before the turn had ended.")
        return self.end is not None


def wait(condition: Callable[[], Any], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not (met := condition()) and time.monotonic() < deadline:
        time.sleep(0.01)
    return bool(met)
