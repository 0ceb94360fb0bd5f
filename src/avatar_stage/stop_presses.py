"""Tells who has pressed or released the emergency stop, which the gate cannot know."""

import math
from collections.abc import Callable

from avatar_core.protocol.events import Event
from avatar_stage.roles import Role

_SOURCES: dict[Role, str] = {"operator": "console", "visitor": "screen", "host": "page"}
_SAME_S = 2.0  # within this time, a page's presses are one, and explain a change of the gate's state


class StopPresses:
    def __init__(self, emit: Callable[[Event], None]) -> None:
        self._emit = emit
        self._stopped: bool | None = None
        self._asked: dict[bool, tuple[float, str]] = {}  # the last press (True) and release, with time and source

    def press(self, role: Role, now: float) -> None:
        if self._asker(True, now) != _SOURCES[role]:
            self._emit(Event("emergency_stop", state="pressed", source=_SOURCES[role]))
        self._asked = {True: (now, _SOURCES[role])}

    def ask_release(self, role: Role, now: float) -> None:
        self._asked = {False: (now, _SOURCES[role])}

    def observe(self, stopped: bool, reason: str, now: float) -> None:
        before, self._stopped = self._stopped, stopped
        if before and not stopped:
            self._emit(Event("emergency_stop", state="released", source=self._asker(False, now)))
        elif before is False and stopped and not self._asker(True, now):
            self._emit(Event("emergency_stop", state="pressed", reason=reason))

    def _asker(self, stopped: bool, now: float) -> str:
        at, source = self._asked.get(stopped, (-math.inf, ""))
        return source if now - at < _SAME_S else ""
