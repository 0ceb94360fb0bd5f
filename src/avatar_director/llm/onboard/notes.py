"""Gives the on-board model each turn's facts so that its prompt only ever grows at the end.

It reads slowly, and must read everything after the first token that has changed. So a fact is written
once, before the words of the turn in which it was new, and it stays there.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from avatar_core.protocol.people import THE_SPEAKER
from avatar_director.llm.chat import PromptMessage


@dataclass(frozen=True)
class _Entry:
    message: PromptMessage
    written: tuple[str, ...] = ()  # before the message
    facts: Mapping[str, str] = field(default_factory=dict)  # all that held at that time

    @property
    def noted(self) -> PromptMessage:
        notes = "".join(f"({note})\n" for note in self.written)
        return PromptMessage(self.message.role, notes + self.message.content)

    def without_personal_notes(self, *, unless_in: Mapping[str, str]) -> "_Entry":
        """The one exception to a prompt that only grows: what is known of a person is for their turns alone."""
        written = (note for note in self.written if note in unless_in or not note.startswith(THE_SPEAKER))
        return replace(self, written=tuple(written))


class NotedConversation:
    """The last prompt's conversation, with its notes."""

    def __init__(self) -> None:
        self.is_trimmed = False  # the last conversation went on from the one before, without its oldest messages
        self._entries: list[_Entry] = []

    def add_notes(self, messages: Sequence[PromptMessage], facts: Mapping[str, str]) -> list[PromptMessage]:
        """`facts` has the note for each fact that holds now, and what to write once it no longer does, if anything."""
        *history, last = messages
        start = max(range(len(self._entries) + 1), key=lambda at: self._shared(at, history))
        kept = self._entries[start : start + self._shared(start, history)]
        self.is_trimmed = bool(start and kept)
        kept = [entry.without_personal_notes(unless_in=facts) for entry in kept]

        before = next((entry.facts for entry in reversed(kept) if entry.facts), {})
        known = {note for entry in kept for note in entry.written} & set(before)
        ended = [ending for note, ending in before.items() if ending and ending not in facts.values()]
        new = [note for note in facts if note not in known]
        self._entries = [*kept, *map(_Entry, history[len(kept) :]), _Entry(last, (*ended, *new), facts)]
        return [entry.noted for entry in self._entries]

    def _shared(self, start: int, history: Sequence[PromptMessage]) -> int:
        """With how many of the entries from `start` on the history begins."""
        same = [entry.message == message for entry, message in zip(self._entries[start:], history, strict=False)]
        return [*same, False].index(False)
