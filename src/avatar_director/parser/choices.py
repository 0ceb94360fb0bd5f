"""Finds the choices of an argument among the words of an answer."""

from collections.abc import Mapping

from avatar_core.language.words import keys_of
from avatar_core.profile.places import Choice
from avatar_core.profile.skill_arguments import names_of
from avatar_director.parser.answer_words import AnswerWords
from avatar_director.parser.sounds import sounds_like

_MOST_WORDS = 8
_SHORTEST_LOOSE_NAME = 4


class ChoiceFinder:
    def __init__(self, options: Mapping[str, Choice], words: AnswerWords) -> None:
        self._words = words
        self._names: dict[str, set[str]] = {}  # the values, by a name's keys with nothing between them
        self._parts: dict[str, set[str]] = {}  # the same by one word of a name, such as a first name
        for value, choice in options.items():
            for name in names_of(value, choice):
                keys = keys_of(name.replace("_", " "), words.pack.about.elisions)
                bare = [key for key in keys if key not in words.titles | words.articles]
                for spelling in filter(None, (keys, bare)):
                    self._names.setdefault("".join(spelling), set()).add(value)
                for key in set(bare) - words.common:
                    self._parts.setdefault(key, set()).add(value)

    def exact(self, start: int) -> tuple[set[str], int] | None:
        """The values that the longest name at a word stands for, and where it ends."""
        for end, heard in self._spans(start):
            if heard in self._names and not self._is_just_a_word(start, end):
                return self._names[heard], end
        return None

    def loose(self, start: int) -> tuple[set[str], int] | None:
        """By sound, or by a part of a name. "Anna" may be Anna Sample, but "Anna Jones" is not."""
        words = self._words
        if words.key(start) in words.common or words.key(start) in words.titles:
            return None
        for end, heard in self._spans(start)[-3:]:
            if not (self._is_open_at(start - 1, start) or self._is_open_at(end, end)):
                for known in (self._names, self._parts):
                    alike = [name for name in known if sounds_like(heard, name, shortest=_SHORTEST_LOOSE_NAME)]
                    alike = [heard] if heard in known else alike or [it for it in known if heard == f"{it}s"]
                    if alike:
                        return set().union(*(known[name] for name in alike)), end
        return None

    def _spans(self, start: int) -> list[tuple[int, str]]:
        """The longest first."""
        words, spans, heard = self._words, [], ""
        for at in range(start, min(start + _MOST_WORDS, len(words))):
            heard += words.key(at)
            spans.append((at + 1, heard))
        return spans[::-1]

    def _is_just_a_word(self, start: int, end: int) -> bool:
        """The "a" of "a moment" is not hall A."""
        words = self._words
        is_common = end == start + 1 and (words.key(start) in words.articles or len(words.key(start)) == 1)
        return is_common and not (words.is_written_as_a_name(start) or words.starts_clause(end))

    def _is_open_at(self, neighbour: int, border: int) -> bool:
        """Whether a neighbouring word may be more of the same name."""
        words = self._words
        if words.starts_clause(border) or words.key(neighbour) in words.common | words.titles:
            return False
        return not words.wording_at(neighbour) and (words.has_capital(neighbour) or not words.is_cased)
