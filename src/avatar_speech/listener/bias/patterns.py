"""Follows the tree of a template word by word, as a decoder needs it.

Only the words that come next are worked out, because the listener follows few paths and has little memory to spare.
"""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from avatar_core.language.numbers import in_digits
from avatar_core.language.templates import Alternatives, Capture, Part, Slot, optional
from avatar_core.language.words import words_of

ANY_NUMBER, ANY_WORD = "<number>", "<word>"

Marks = frozenset[Capture]
_Path = tuple[Any, Marks]  # what is still to be said, as nested pairs (part, rest) that end in None

_FREE_TEXT, _NUMBER = Alternatives([]), Alternatives([])
_FREE_TEXT.options = [(ANY_WORD, optional(_FREE_TEXT))]
_NUMBER.options = [(ANY_NUMBER, optional(_NUMBER))]


class Transcriber:
    """Copies trees with their slots filled, and with their words as a recogniser writes them in one language."""

    def __init__(self, language: str, elisions: Sequence[str], slots: Mapping[str, Alternatives] | None = None) -> None:
        """With `slots`, the trees are those of an owner's phrase."""
        self._language = language
        self._elisions = elisions
        self._slots = slots
        self._copies: dict[Part, Part] = {}  # so that a rule stays shared

    def copy(self, part: Part) -> Part:
        if part not in self._copies:
            self._copies[part] = self._new_copy(part)
        return self._copies[part]

    def _new_copy(self, part: Part) -> Part:
        match part:
            case Alternatives(options):
                return Alternatives([tuple(map(self.copy, option)) for option in options])
            case Slot(name) if self._slots is None:
                return _NUMBER if name == "number" else _FREE_TEXT
            case Slot(name):
                return self.copy(self._slots[name]) if self._slots and name in self._slots else _FREE_TEXT
            case Capture(name):
                return part if name == "variant" else Alternatives([()])
        words = [self._word(word) for word in words_of(part, self._elisions)]
        if not words and self._slots is None:
            return part  # a sign such as °, which must not become optional
        return words[0] if len(words) == 1 else Alternatives([words])

    def _word(self, word: str) -> Part:
        digits = in_digits(word, self._language)
        return word if digits == word else Alternatives([(word,), (digits,)])


class Position:
    """Everywhere in a pattern that the words so far may have led."""

    def __init__(self, paths: Iterable[_Path]) -> None:
        self.ends: set[Marks] = set()  # of the paths that are complete here
        self._next: dict[str, set[_Path]] = {}
        waiting = list(paths)
        while waiting:
            parts, marks = waiting.pop()
            if parts is None:
                self.ends.add(marks)
                continue
            part, rest = parts
            if isinstance(part, Alternatives):
                waiting += [(_before(option, rest), marks) for option in part.options]
            elif isinstance(part, Capture):
                waiting.append((rest, marks | {part}))
            else:
                self._next.setdefault(part, set()).add((rest, marks))

    @classmethod
    def start(cls, *parts: Part) -> "Position":
        return cls([(_before(parts, None), frozenset())])

    @cached_property
    def words(self) -> list[str]:
        """Those that may come next, in order."""
        return sorted(self._next)

    def takes(self, word: str) -> bool:
        return word in self._next

    def takes_word_beginning(self, letters: str) -> bool:
        at = bisect_left(self.words, letters)
        return at < len(self.words) and self.words[at].startswith(letters)

    def after(self, *keys: str) -> "Position | None":
        """After a word that counts as any of these keys. None if the pattern has no such word here."""
        paths = frozenset(path for key in keys for path in self._next.get(key, ()))
        return _position(paths) if paths else None


@lru_cache(maxsize=256)
def _position(paths: frozenset[_Path]) -> Position:
    return Position(paths)


def _before(parts: Sequence[Part], rest: Any) -> Any:
    for part in reversed(parts):
        rest = (part, rest)
    return rest
