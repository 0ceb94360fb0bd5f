"""The trees of templates, joined into one graph of words that a sentence walks through once."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from avatar_core.language.templates import Alternatives, Capture, Part, Slot
from avatar_core.language.words import Spelling, Word

T = TypeVar("T")
Captures = tuple[tuple[str, Any], ...]
# From a word, or one of the three keys below, to what is captured on the way and what may follow.
State = dict[str, tuple[tuple[Captures, Any], ...]]
NumberAt = Callable[[int], tuple[float, int] | None]  # the number that begins at a word, and where it ends
END, NUMBER, TEXT = "<end>", "<number>", "<text>"
_MOST_SKIPPED = 4  # fillers in a row within a phrase
_FEW_PATHS = 64  # up to here, walking a path twice costs less than remembering it


class WordSpan(NamedTuple):
    """The words that a free-text slot holds."""

    start: int
    end: int


class Match(NamedTuple, Generic[T]):
    meaning: T
    start: int
    end: int
    captures: Captures


class _Next:
    """A state that is built when a sentence first gets there. The whole graph would take seconds, and 50 MB."""

    __slots__ = ("_build", "_state")

    def __init__(self, build: Callable[..., State], *arguments: Any) -> None:
        self._build = partial(build, *arguments)
        self._state: State | None = None

    @property
    def state(self) -> State:
        if self._state is None:
            self._state = self._build()
        return self._state


class Grammar(Generic[T]):
    """Phrases, each with the meaning that a match hands back."""

    def __init__(self) -> None:
        self.start: State = {}

    def add(self, tree: Alternatives, meaning: T, spelling: Spelling) -> None:
        for key, edges in _before(tree, _Next(dict, {END: (((), meaning),)}), spelling).items():
            self.start[key] = self.start.get(key, ()) + edges

    def matches(
        self,
        words: Sequence[Word],
        start: int,
        *,
        fillers: Container[int] = (),
        number_at: NumberAt = lambda _: None,
        text_ends: Callable[[int], Iterable[int]] = lambda _: (),
        reached: set[int] | None = None,
    ) -> list[Match[T]]:
        """Every phrase that begins at word `start`. The options say what stands at a position.

        `reached` collects the positions up to which the words could be the start of a phrase.
        """
        found: list[Match[T]] = []
        seen, count = set(), len(words)
        paths: list[tuple[State, int, Captures, int]] = [(self.start, start, (), 0)]
        for state, at, captures, skipped in paths:  # grows as it is walked
            if len(paths) > _FEW_PATHS:
                if (visit := (id(state), at, captures, skipped > 0)) in seen:
                    continue
                seen.add(visit)
            if END in state and at > start and not skipped:
                found += [Match(meaning, start, at, captures + more) for more, meaning in state[END]]
            if at == count:
                continue
            for more, following in state.get(words[at].key, ()):
                paths.append((following.state, at + 1, captures + more, 0))
            if NUMBER in state and (number := number_at(at)):
                for more, following in state[NUMBER]:
                    paths.append((following.state, number[1], (*captures, *more, ("number", number[0])), 0))
            if TEXT in state and not skipped:  # the "like" of "play Like a Virgin" is no filler
                for more, (name, following) in state[TEXT]:
                    paths += [
                        (following.state, end, (*captures, *more, (name, WordSpan(at, end))), 0)
                        for end in text_ends(at)
                    ]
            if at in fillers and at > start and skipped < _MOST_SKIPPED:
                paths.append((state, at + 1, captures, skipped + 1))
        if reached is not None:
            reached.update(at for _, at, _, _ in paths)
        return found

    def longest(self, words: Sequence[Word], start: int, number_at: NumberAt = lambda _: None) -> Match[T] | None:
        """Of phrases of equal length, the one that was found first."""
        if start >= len(words) or not (words[start].key in self.start or NUMBER in self.start):
            return None
        return max(self.matches(words, start, number_at=number_at), key=lambda match: match.end, default=None)

    def scan(self, words: Sequence[Word], number_at: NumberAt = lambda _: None) -> list[Match[T]]:
        """The longest phrases from left to right, wherever they stand."""
        found, at = [], 0
        while at < len(words):
            if match := self.longest(words, at, number_at):
                found.append(match)
            at = match.end if match else at + 1
        return found


def _before(part: Part, following: _Next, spelling: Spelling) -> State:
    match part:
        case Alternatives(options):
            merged: State = {}
            for option in options:
                first = following
                for each in reversed(option):
                    first = _Next(_before, each, first, spelling)
                merged |= first.state | {key: merged[key] + first.state[key] for key in merged.keys() & first.state}
            return merged
        case Capture():
            states = following.state.items()
            return {key: tuple(((part, *more), target) for more, target in edges) for key, edges in states}
        case Slot("number"):
            return {NUMBER: (((), following),)}
        case Slot(name):
            return {TEXT: (((), (name, following)),)}
        case _:
            return dict.fromkeys(spelling.keys(part), (((), following),))
