"""Turns a page's requests into service calls. It runs on the node's own thread."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter
from std_msgs.msg import Bool
from std_srvs.srv import SetBool, Trigger

from avatar import msg, srv
from avatar_core.files.paths import share_dir, state_dir
from avatar_core.protocol.emergency_notes import PressNote
from avatar_core.ros import qos
from avatar_core.ros.clients import Handshake, service_client
from avatar_core.ros.node import AvatarNode
from avatar_stage.protocol import (
    ButtonPress,
    ChoiceRequest,
    Do,
    PeopleRequest,
    QuestionsRequest,
    Request,
    Slider,
    Switch,
    TeachRequest,
    TextRequest,
    Tour,
    TrialQuestion,
)

_SERVICES = {  # by the type of request; the rest go to director/submit
    "stop": (Trigger, "emergency_stop"),
    "release": (Trigger, "clear_emergency_stop"),
    "save": (Trigger, "recorder/save"),
    "reload": (Trigger, "director/reload"),
    "questions": (srv.ListQuestions, "director/questions"),
    "try_question": (srv.TryQuestion, "director/try_question"),
    "teach": (srv.Teach, "knowledge/teach"),
    "taught": (srv.Teach, "knowledge/teach"),
    "people": (srv.ForgetPeople, "director/forget_people"),
    "shake": (Trigger, "sim/shake"),
    "tip": (Trigger, "sim/tip"),
    "right": (Trigger, "sim/right"),
    "listening_mode": (srv.Choose, "director/set_listening_mode"),
    "profile": (srv.Choose, "director/set_profile"),
    "voice_interrupts": (SetBool, "director/set_voice_interrupts"),
    "wizard": (SetBool, "director/set_wizard"),
    "voice_volume": (SetParameters, "speaker/set_parameters"),
    "voice_speed": (SetParameters, "speaker/set_parameters"),
}
_OPTIONAL = ("save", "people", "shake", "tip", "right")
# DDS shows a dead server as ready for 20 s, so silence has to count as its absence.
_PATIENCE_S = 5.0
_LONGER_PATIENCE_S = {
    "save": 60.0,
    "questions": 120.0,
    "try_question": 30.0,
    "teach": 900.0,
    "taught": 900.0,
    "reload": 900.0,
}

# It takes the outcome (done, declined, unavailable or stop_unconfirmed) and a reason.
AnswerCallback = Callable[[str, str], None]


@dataclass(eq=False)
class _PageCall:
    message: Request
    client: Any
    answer: AnswerCallback
    deadline: float
    future: Any = None  # None while it waits for its server to be found


class Controls:
    def __init__(self, node: AvatarNode[Any]) -> None:
        self._submit = service_client(node, srv.Submit, "director/submit")
        clients = {name: service_client(node, kind, name) for kind, name in dict.fromkeys(_SERVICES.values())}
        self._clients = {request: clients[name] for request, (_, name) in _SERVICES.items()}
        # One for each server: a handshake covers all clients that were made before it.
        self._handshakes: dict[Any, Handshake] = {}
        firsts: dict[str, Any] = {}
        for name, client in ({"director/submit": self._submit} | clients).items():
            first = firsts.setdefault(name.partition("/")[0], client)
            self._handshakes[client] = self._handshakes.get(first) or Handshake(node, name)
        self._strangers = [client for client in firsts.values() if client is not self._clients["stop"]]
        self._calls: list[_PageCall] = []
        self._stop_pending = False
        self._presses = node.create_publisher(Bool, "emergency_stop", qos.RELIABLE)
        self._note = PressNote(state_dir(node.get_namespace()), node.get_name())
        self._profile = node.profile

    @property
    def offered(self) -> list[str]:
        """Of the requests that only some graphs serve, those that this one does."""
        return [kind for kind in _OPTIONAL if self._clients[kind].service_is_ready()]

    def request(self, message: Request, answer: AnswerCallback) -> None:
        if message.type in ("stop", "release"):
            if message.type == "stop" and not self._stop_pending:
                self._keep_press()
            self._stop_pending = message.type == "stop"
            # A release that still waits must not undo a later stop.
            self._calls = [call for call in self._calls if call.future or call.message.type != "release"]
        client = self._clients.get(message.type, self._submit)
        if message.type == "stop" and not client.service_is_ready():
            answer("stop_unconfirmed", client.srv_name)
        else:
            self._calls.append(_PageCall(message, client, answer, time.monotonic() + _PATIENCE_S))
            self._send_what_waits()

    def poll(self) -> None:
        """Gives up on late answers, and repeats a stop until motion_server has answered it."""
        self._strangers = [client for client in self._strangers if not self._is_heard(client)]  # before anyone waits
        self._send_what_waits()
        for call in [call for call in self._calls if time.monotonic() > call.deadline]:
            self._calls.remove(call)
            if call.future:
                call.client.remove_pending_request(call.future)
            call.answer("stop_unconfirmed" if call.message.type == "stop" else "unavailable", call.client.srv_name)
        if self._stop_pending:
            self.request(ButtonPress(type="stop"), lambda *_: None)

    def _keep_press(self) -> None:
        """In case this node dies too, or has only just started and DDS has not yet found the gate."""
        self._presses.publish(Bool(data=True))
        with suppress(OSError):
            self._note.write(time.time_ns())

    def _is_heard(self, client: Any) -> bool:
        return client.service_is_ready() and self._handshakes[client].is_done()

    def _send_what_waits(self) -> None:
        """A stop needs no handshake, since it is repeated."""
        for call in self._calls:
            message, client = call.message, call.client
            if not call.future and (message.type == "stop" or self._is_heard(client)):
                fields: dict[str, Any] = {"kind": message.type} if client is self._submit else {}
                fields |= self._tour(message.language) if isinstance(message, Tour) else _fields(message)
                call.deadline = time.monotonic() + _LONGER_PATIENCE_S.get(message.type, _PATIENCE_S)
                call.future = client.call_async(client.srv_type.Request(**fields))
                call.future.add_done_callback(self._answered)

    def _tour(self, language: str) -> dict[str, str]:
        scores = share_dir() / "config/scores"
        file = self._profile.pack(language).file("tour.txt") or scores / f"tour.{language}.txt"
        if language not in self._profile.languages or not file.is_file():
            file = scores / "tour.txt"
        return {"kind": "present", "source": "typed", "text": file.read_text(encoding="utf-8")}

    def _answered(self, future: Any) -> None:
        if not (call := next((call for call in self._calls if call.future is future), None)):
            return
        self._calls.remove(call)
        client = call.client
        if client is self._clients["stop"]:
            self._stop_pending = False
            self._note.remove()  # a gate on another machine would not
        reply = future.result()
        if client is self._submit:
            done, reason = reply.accepted, reply.reason
        elif client.srv_type is srv.ForgetPeople and reply.success:
            done, reason = True, json.dumps(list(reply.names))
        elif client.srv_type is SetParameters:
            done, reason = reply.results[0].successful, reply.results[0].reason
        else:
            done, reason = reply.success, reply.message
        call.answer("done" if done else "declined", reason)


def _fields(message: Request) -> dict[str, Any]:
    match message:
        case TeachRequest() | PeopleRequest():
            return message.model_dump(exclude={"type"})
        case TextRequest() | TrialQuestion():
            return {"text": message.text}
        case Do():
            arguments = [msg.IntentSlot(name=name, value=value) for name, value in message.arguments.items()]
            return {"steps": [msg.Step(kind=message.kind, variant=message.variant, arguments=arguments)]}
        case ChoiceRequest():
            return {"choice": message.choice}
        case Switch():
            return {"data": message.on}
        case QuestionsRequest():
            return {"since_s": message.since_s, "unanswered": message.unanswered}
        case Slider():
            parameter = Parameter(message.type.removeprefix("voice_"), value=float(message.value))
            return {"parameters": [parameter.to_parameter_msg()]}
    return {"source": "typed"} if message.type == "interrupt" else {}
