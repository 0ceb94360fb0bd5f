"""Passes messages between the robot and the open pages. It runs on the server's thread, and knows no ROS."""

import json
import struct
import time
from collections import deque
from typing import Any, Protocol

from pydantic import ValidationError

from avatar_stage.open_pages import OpenPages
from avatar_stage.page import Page
from avatar_stage.protocol import (
    Acknowledge,
    AnimationsRule,
    Hold,
    Location,
    MediaReport,
    PageMessage,
    PageStatus,
    Played,
    Request,
    Stroke,
    TextRequest,
    WebcamPicture,
    parse,
)
from avatar_stage.roles import MAY_SEND, may_know_why, may_see

_EVENTS_KEPT = 3000  # for the console's transcript
_EVENTS_FOR_A_SCREEN = 200
_STOP = '{"type":"stop"}'
_MIN_MICROPHONE_RATE = 8000


class RobotSide(Protocol):
    """What the node does for the pages. None of these blocks."""

    def now(self) -> float: ...
    def pages_changed(self, pages: OpenPages) -> None: ...
    def request(self, message: Request, page: Page) -> None: ...
    def push_to_talk(self, held: bool) -> None: ...
    def captured(self, pcm: bytes, *, rate: int, index: int, at: float) -> None: ...
    def played(self, index: int, at: float) -> None: ...
    def media_reported(self, report: MediaReport, page: Page) -> None: ...
    def locate(self, location: Location) -> None: ...
    def stroke(self) -> None: ...
    def acknowledge(self, alert: str) -> None: ...
    def take_picture(self, jpeg: bytes, page: Page) -> bool: ...


class Connections:
    def __init__(self, robot: RobotSide) -> None:
        self.pages = OpenPages()
        self._robot = robot
        self._states: dict[str, str] = {}
        self._events: deque[dict[str, Any]] = deque(maxlen=_EVENTS_KEPT)

    def set_state(self, kind: str, fields: dict[str, Any]) -> None:
        """Sends a state to all pages, and to those that open later. It replaces the last one of its kind."""
        message = _encode(kind, fields)
        if message != self._states.get(kind):
            self._states[kind] = message
            for page in self.pages.all:
                page.send_state(kind, message)

    def broadcast(self, kind: str, fields: dict[str, Any]) -> None:
        """Sends a message to the pages that are open now."""
        message = _encode(kind, fields)
        for page in self.pages.all:
            page.send_queue.put(message)

    def log_event(self, event: dict[str, Any], *, fresh: bool) -> None:
        self._events.append(event)
        message = _encode("event", {"event": event, "fresh": fresh})
        for page in self.pages.all:
            if may_see(page.role, event, fresh=fresh):
                page.send_queue.put(message)

    def send_audio(self, index: int, rate: int, pcm: bytes) -> None:
        if page := self.pages.audio_page:
            page.send_queue.put(struct.pack("<dd", index, rate) + pcm)

    def answer(self, page: Page, message: PageMessage | None, outcome: str, reason: str = "") -> None:
        """`outcome` is done, or a key that the page has words for. A refused text goes back, so it is not lost."""
        text = message.text if isinstance(message, TextRequest) and outcome != "done" else ""
        request = message.type if message else ""
        reason = reason if may_know_why(page.role, request, outcome) else ""
        fields = {"request": request, "outcome": outcome, "reason": reason, "text": text}
        page.send_queue.put(_encode("answer", fields), replaces="" if message else "answer")

    def add_page(self, page: Page) -> None:
        self.pages.all.append(page)
        self._update_pages()
        for kind, message in self._states.items():
            page.send_state(kind, message)
        events = [event for event in self._events if may_see(page.role, event, fresh=False)]
        events = events if page.role == "operator" else events[-_EVENTS_FOR_A_SCREEN:]
        page.send_queue.put(_encode("history", {"events": events}))

    def remove_page(self, page: Page) -> None:
        if page.holds_talk_button:
            self._hold(page, False)
        self.pages.all.remove(page)
        self._update_pages()

    def receive(self, page: Page, data: str | bytes) -> None:
        # Rates count in real time, since a simulation's clock may stand still.
        if data != _STOP and not page.messages.take(time.monotonic()):
            self.answer(page, None, "too_fast")
        elif isinstance(data, bytes):
            self._capture(page, data)
        else:
            try:
                self._handle(page, parse(data))
            except ValidationError as error:
                self.answer(page, None, "malformed", error.errors()[0]["msg"][:200])

    def _handle(self, page: Page, message: PageMessage) -> None:
        if message.type not in MAY_SEND[page.role]:
            self.answer(page, message, "forbidden")
        elif isinstance(message, PageStatus):
            page.status = message
            self._update_pages()
        elif isinstance(message, Played):
            if page is self.pages.audio_page:
                heard = page.our_time(message.heard_s, sent=message.sent_s, arrived=self._robot.now())
                self._robot.played(message.index, max(heard, 0))
        elif isinstance(message, Hold):
            self._hold(page, message.on)
        elif isinstance(message, MediaReport):
            self._robot.media_reported(message, page)
        elif isinstance(message, WebcamPicture):
            if not self._robot.take_picture(message.jpeg, page):
                self.answer(page, message, "declined")
        elif isinstance(message, Stroke):
            self._robot.stroke()
        elif isinstance(message, Acknowledge):
            self._robot.acknowledge(message.id)
        elif isinstance(message, Location):
            if not page.located:
                page.located = True
                self._robot.locate(message)
        elif message.type not in ("stop", "interrupt") and not page.requests.take(time.monotonic()):
            self.answer(page, message, "too_fast")
        elif isinstance(message, AnimationsRule):
            self.pages.animations_rule = message.choice
            self._update_pages()
        elif message.type == "take_audio":
            self.pages.give_audio(page)
            self._update_pages()
        else:
            self._robot.request(message, page)

    def _hold(self, page: Page, held: bool) -> None:
        page.holds_talk_button = held
        self._robot.push_to_talk(any(each.holds_talk_button for each in self.pages.all))

    def _capture(self, page: Page, pcm: bytes) -> None:
        rate, count = page.status.microphone_rate, len(pcm) // 2
        if page is self.pages.audio_page and rate >= _MIN_MICROPHONE_RATE and count:
            at = max(self._robot.now() - count / rate, 0)
            self._robot.captured(pcm[: count * 2], rate=rate, index=page.samples_captured, at=at)
            page.samples_captured += count

    def _update_pages(self) -> None:
        pages = self.pages
        pages.choose_audio_page()
        for page in pages.all:
            page_state = {
                "has_audio": page is pages.audio_page,
                "animations": pages.animations,
                "animations_wish": pages.animations_wish,
                "animations_rule": pages.animations_rule,
                "may": sorted(MAY_SEND[page.role]),
            }
            page.send_state("page_state", _encode("page_state", page_state))
        self._robot.pages_changed(pages)


def _encode(kind: str, fields: dict[str, Any]) -> str:
    return json.dumps({"type": kind, **fields}, separators=(",", ":"))
