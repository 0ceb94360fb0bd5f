"""All that lasts for one conversation. Its end drops this object, so nothing of it reaches the next visitor."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from avatar_director.director.dialogue.acquaintance import Acquaintance
from avatar_director.director.dialogue.history import History
from avatar_director.director.dialogue.question import Questions
from avatar_director.director.response.turn import Turn

Notes = TypeVar("Notes")


@dataclass
class Memory:
    history: History
    questions: Questions
    earlier_turns: list[Turn] = field(default_factory=list)  # begun in the conversation before, and still going on
    language: str = ""  # empty until someone has said something
    active_at: float | None = None  # None until it has begun
    has_visitor: bool = False  # one has spoken or typed
    acquaintance: Acquaintance = field(default_factory=Acquaintance)
    _notes: dict[type, Any] = field(default_factory=dict)

    def notes(self, kind: type[Notes]) -> Notes:
        """A behaviour's own part. It is made, with no arguments, when it is first needed."""
        if kind not in self._notes:
            self._notes[kind] = kind()
        return self._notes[kind]
