"""Plays the robot's sentences one after another, in silence and at a usual pace."""

from collections.abc import Callable

from avatar_director.director import effects, inputs

WORD_S = 0.35


class SilentSpeaker:
    def __init__(self, tell: Callable[[inputs.Input], None]) -> None:
        self._tell = tell
        self._queue: list[effects.Speak] = []
        self._began: float | None = None

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def add(self, speak: effects.Speak) -> None:
        self._queue.append(speak)

    def tick(self, now: float) -> None:
        if self._queue and self._began is None:
            self._began = now
            self._tell(inputs.Speech(self._queue[0].info.id, "started", self._queue[0].text))
        elif self._queue and self._played(now) == " ".join(self._queue[0].text.split()):
            self._end(self._queue[0], now, "finished", "done")

    def cut(self, is_meant: Callable[[effects.Speak], bool], now: float) -> None:
        for speak in reversed([speak for speak in self._queue if is_meant(speak)]):
            self._end(speak, now, "interrupted", "cancelled")

    def _played(self, now: float) -> str:
        return "" if self._began is None else " ".join(self._queue[0].text.split()[: int((now - self._began) / WORD_S)])

    def _end(self, speak: effects.Speak, now: float, state: str, outcome: str) -> None:
        played = ""
        if speak is self._queue[0] and self._began is not None:
            played = self._played(now)
            self._began = None
            self._tell(inputs.Speech(speak.info.id, state, speak.text, played))
        self._queue.remove(speak)
        self._tell(inputs.GoalEnded(speak.info.id, outcome, text=played))
