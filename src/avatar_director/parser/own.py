"""The profile's own phrases, as a tree of words that stands in a sentence like any built-in request."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from avatar_core.language.amounts import read_amount
from avatar_core.language.grammar import Captures, Grammar, Match, WordSpan
from avatar_core.language.numbers import ORDINAL, in_digits, number_at
from avatar_core.language.pack import LanguagePack, with_wordings
from avatar_core.language.templates import Plain, Slot, spell_out
from avatar_core.language.words import Word, compose, keys_of, split
from avatar_core.profile.phrases import Phrase
from avatar_director.parser.sounds import sounds_like

SLOT_MARK = "slot:"  # keeps an owner's {number} apart from the grammar's
MAX_SLOT_WORDS = 12
_MOST_SKIPPED = 4  # fillers in a row
_MOST_AFTER_UNIT = 4
_MOST_JOINED = 3  # words that may be one, as in "cap a chino"
_SHORTEST_LOOSE_VALUE = 4


@dataclass(frozen=True)
class Own:
    """One wording of a phrase."""

    phrase: Phrase
    wording: str
    reply: str
    rank: int  # of two wordings that fit equally well, the earlier in the profile counts


class ListedValue(NamedTuple):
    said: str  # the name that was heard, as the profile spells it
    meant: str


class _Token(NamedTuple):
    keys: tuple[str, ...]  # any of these. A number is "#" and its value
    optional: bool = False


@dataclass(eq=False, slots=True)
class _Node:
    children: dict[Any, "_Node"] = field(default_factory=dict)
    by_key: dict[str, list["_Node"]] = field(default_factory=dict)
    unsaid: list["_Node"] = field(default_factory=list)  # after a word that need not be said
    slots: list[tuple[str, "_Node | None", "_Node"]] = field(default_factory=list)  # name, listed values, what follows
    meanings: list[Any] = field(default_factory=list)

    def after_words(self, tokens: Sequence[_Token]) -> "_Node":
        node = self
        for token in tokens:
            if token not in node.children:
                child = node.children[token] = _Node()
                for key in token.keys:
                    node.by_key.setdefault(key, []).append(child)
                if token.optional:
                    node.unsaid.append(child)
            node = node.children[token]
        return node

    def after_slot(self, name: str, values: "_Node | None") -> "_Node":
        if (name, values) not in self.children:
            self.children[name, values] = _Node()
            self.slots.append((SLOT_MARK + name, values, self.children[name, values]))
        return self.children[name, values]


class OwnPhrases:
    """Those of one language. A language that has no wordings borrows the English fillers and closing words."""

    def __init__(self, phrases: Sequence[Phrase], pack: LanguagePack, names: Sequence[str]) -> None:
        self.language = pack.code
        self.root = _Node()
        self.value_keys: set[str] = set()
        self.number_keys: dict[str, str] = {}  # of number words, which may be part of "pour cent" or "pourcent"
        self.helper = _Equivalents(with_wordings([pack])[0], names)
        self.pack = pack
        self._tokens = cache(self._tokenise)
        self._values = cache(self._value_tree)
        self._count = 0
        for phrase in phrases:
            values = {slot: self._values(tuple(listed.items())) for slot, listed in phrase.slots.items()}
            for wording in phrase.hear.get(self.language, ()):
                for plain in spell_out(wording):
                    self._add(phrase, plain, values)

    def _add(self, phrase: Phrase, plain: Plain, values: Mapping[str, _Node]) -> None:
        parts: list[Slot | tuple[_Token, ...]] = []
        for is_slot, run in groupby(plain, lambda part: isinstance(part, Slot)):
            its = list(run)
            parts += [Slot(slot[0]) for slot in its] if is_slot else [self._run(list(map(str, its)))]
        # Its "please" need not be said, unless it has no other words.
        only_fillers = all(token.optional for part in parts if not isinstance(part, Slot) for token in part)
        node = self.root
        for part in parts:
            if isinstance(part, Slot):
                node = node.after_slot(part.name, values.get(part.name))
            else:
                node = node.after_words([_Token(token.keys) for token in part] if only_fillers else part)
        wording = " ".join("…" if isinstance(part, Slot) else part for part in plain)
        self._count += 1
        node.meanings.append(Own(phrase, wording, phrase.reply.get(self.language, ""), self._count))

    def _value_tree(self, values: tuple[tuple[str, tuple[str, ...]], ...]) -> _Node:
        root = _Node()
        for value, others in values:
            for name in (*others, value):
                tokens = [_Token(token.keys) for token in self._tokens(name)]
                root.after_words(tokens).meanings.append(ListedValue(name, value))
                self.value_keys.update(key for token in tokens for key in token.keys)
        return root

    def _run(self, words: list[str]) -> tuple[_Token, ...]:
        """Word by word, since words recur, unless a number or a repetition spans several."""
        tokens = tuple(token for word in words for token in self._tokens(word))
        if len(set(tokens)) < len(tokens) or any(token.keys[0].startswith("#") for token in tokens):
            return self._tokens(" ".join(words))
        return tokens

    def _tokenise(self, text: str) -> tuple[_Token, ...]:
        text = compose(text)
        words = [word for word in split(text, self.pack.about.elisions) if word.key[-1:].isalnum() or word.key in "&°%"]
        tokens, at = [], 0
        while at < len(words):
            if number := self.helper.number(text, words, at, self.language):
                tokens.append(_Token((number[0],)))
                if number[1] == at + 1:
                    self.number_keys[words[at].key] = number[0]
                at = number[1]
                continue
            spelt = re.split(r"[\s-]", text[words[at].start : words[at].end])[0]  # once, where it stands for "bye bye"
            tokens.append(_Token(self.pack.spelling.keys(spelt), words[at].key in self.helper.fillers))
            at += 1
        return tuple(tokens)


class _Equivalents:
    """What a language lets a person, or a recogniser, put in place of the owner's words."""

    def __init__(self, pack: LanguagePack, names: Sequence[str]) -> None:
        source = pack.wordings
        self.fillers = pack.word_set(source.fillers)
        self.faint_openers = pack.word_set(source.faint_openers)
        self._links = pack.word_set(source.number_links)
        self._ordinal_endings = pack.word_set(source.ordinal_endings)
        spelt_names = (" ".join(keys_of(name, pack.about.elisions)) for name in names)
        self.closing: Grammar[None] = pack.add_to(Grammar(), [(None, " | ".join([source.closing, *spelt_names]))])
        self.same: Grammar[list[list[str]]] = Grammar()
        for choices in source.same:
            spellings = [[word.key for word in split(compose(choice))] for choice in choices.split("|")]
            pack.add_to(self.same, [(spellings, choices)])

    def number(self, text: str, words: Sequence[Word], at: int, language: str) -> tuple[str, int] | None:
        """The key of the number at a position, and where it ends. "Two", "2", "second" and "2nd" have one key."""
        if number := number_at(text, words, at, language, self._links):
            value, end = number
            has_ending = (
                end < len(words) and words[end].start == words[end - 1].end and words[end].key in self._ordinal_endings
            )
            return f"#{value}", end + has_ending
        if ordinal := ORDINAL.fullmatch(in_digits(text[words[at].start : words[at].end].lower(), language)):
            return f"#{float(ordinal[1])}", at + 1
        return None


class OwnMatcher:
    """Finds the phrases in one sentence. `by_sound`: a listed value may also be a word that sounds like it."""

    def __init__(
        self, phrases: OwnPhrases, text: str, words: Sequence[Word], fillers: Container[int], *, by_sound: bool
    ) -> None:
        self._phrases = phrases
        self._text = text
        self._words = words
        self._fillers = fillers
        self._by_sound = by_sound
        self._said_twice = {at for at, word in enumerate(words) if len(text[word.start : word.end].split()) > 1}
        self._readings = cache(self._readings_at)
        self._listed = cache(self._listed_at)

    def matches(self, start: int) -> list[Match[Own]]:
        found: list[Match[Own]] = []
        root = self._phrases.root
        walks = list(self._walk(root, start, by_sound=False))
        if self._by_sound:  # a recogniser loses the "can" of "can I have", and two listed values still show the phrase
            for opened in (
                child for key in sorted(self._phrases.helper.faint_openers) for child in root.by_key.get(key, ())
            ):
                walks += [walk for walk in self._walk(opened, start, by_sound=False) if _listed_count(walk[2]) >= 2]
        for node, end, captures in [*walks, *(longer for walk in walks for longer in self._with_rest_of_number(*walk))]:
            # Or a free slot would take the "please".
            for closed in self._with_closing(end) if _free_slots(captures) else [end]:
                found += [Match(own, start, closed, captures) for own in node.meanings]
        return sorted(found, key=lambda match: (-len(match.captures) if self._said_twice else 0, match.meaning.rank))

    def _with_rest_of_number(self, node: _Node, end: int, captures: Captures) -> Iterator[tuple[_Node, int, Captures]]:
        """A slot's number may go on after its unit: "deux litres et demi", "18 degrees below zero"."""
        words, pack = self._words, self._phrases.pack
        for name, span in _free_slots(captures)[-1:]:
            for last in range(end, min(end + _MOST_AFTER_UNIT, len(words))) if span.end == end - 1 else ():
                first = self._text[words[span.start].start : words[span.end - 1].end]
                rest = self._text[words[end].start : words[last].end]
                is_number = read_amount(f"{first} {rest}", pack) is not None
                if is_number and not self._phrases.helper.number(self._text, words, end, pack.code):
                    yield node, last + 1, (*captures, (name, WordSpan(end, last + 1)))

    def _with_closing(self, end: int) -> list[int]:
        ends = [end]
        for _ in range(3):
            ends += [match.end for at in ends for match in self._phrases.helper.closing.matches(self._words, at)]
        return sorted(set(ends))

    def _walk(self, root: _Node, start: int, *, by_sound: bool) -> Iterator[tuple[_Node, int, Captures]]:
        """The nodes with a meaning that the words from `start` lead to."""
        paths: list[tuple[_Node, int, Captures, int]] = [(root, start, (), 0)]
        seen = set()
        for path in paths:  # grows as it is walked
            if path in seen:
                continue
            seen.add(path)
            node, at, captures, skipped = path
            if node.meanings and at > start and not skipped:
                yield node, at, captures
            paths += [(child, at, captures, skipped) for child in node.unsaid]
            if at == len(self._words):
                continue
            paths += [(child, end, captures, 0) for child, end in self._steps(node, at, by_sound=by_sound)]
            for name, values, child in node.slots:
                if values:
                    for value, end in self._listed(values, at):
                        # A word that is said twice may also begin the next value: "a medium medium roast".
                        for rest in (end, end - 1) if end - 1 in self._said_twice else (end,):
                            paths.append((child, rest, (*captures, (name, value)), 0))
                elif not skipped:
                    ends = range(at + 1, min(at + MAX_SLOT_WORDS, len(self._words)) + 1)
                    paths += [(child, end, (*captures, (name, WordSpan(at, end))), 0) for end in ends]
            if at in self._fillers and at > start and skipped < _MOST_SKIPPED:
                paths.append((node, at + 1, captures, skipped + 1))

    def _listed_at(self, values: _Node, start: int) -> list[tuple[ListedValue, int]]:
        """The listed values that begin at a position, with their ends. Words that sound like two values are neither."""
        exact = {end: node.meanings[0] for node, end, _ in reversed(list(self._walk(values, start, by_sound=False)))}
        alike: dict[int, list[ListedValue]] = {}
        if self._by_sound:
            for node, end, _ in self._walk(values, start, by_sound=True):
                alike.setdefault(end, []).extend(node.meanings)
        clear = {end: found[0] for end, found in alike.items() if len({value.meant for value in found}) == 1}
        return [(value, end) for end, value in (clear | exact).items()]

    def _steps(self, node: _Node, at: int, *, by_sound: bool) -> Iterator[tuple[_Node, int]]:
        """The nodes that the next words lead to, and where those words end."""
        for keys, end in self._readings(at):
            reached = [node]
            for key in keys if len(keys) == 1 else [self._phrases.number_keys.get(key, key) for key in keys]:
                reached = [child for parent in reached for child in parent.by_key.get(key, ())]
            yield from ((child, end) for child in reached)
        if not by_sound or any(keys[0].startswith("#") for keys, _ in self._readings(at)):
            return
        for end in range(at + 1, min(at + _MOST_JOINED, len(self._words)) + 1):
            keys = [word.key for word in self._words[at:end]]
            if keys[-1] in self._phrases.value_keys and (len(keys) == 1 or len(keys[-1]) > 1):
                return  # a word of one value is never taken for that of another
            for known, children in node.by_key.items():
                if sounds_like("".join(keys), known, shortest=_SHORTEST_LOOSE_VALUE):
                    yield from ((child, end) for child in children)

    def _readings_at(self, at: int) -> list[tuple[list[str], int]]:
        """The ways in which the owner may have written the words at a position, and where those end."""
        words, helper = self._words, self._phrases.helper
        key = words[at].key
        readings = [([key], at + 1)]
        if number := helper.number(self._text, words, at, self._phrases.language):
            readings.append(([number[0]], number[1]))
        readings += [(keys, match.end) for match in helper.same.matches(words, at) for keys in match.meaning]
        if key.isalpha():  # "wifi" and "wi-fi", either way round
            readings += [([key[:cut], key[cut:]], at + 1) for cut in range(1, min(len(key), 30))]
            if at + 1 < len(words) and not words[at + 1].after_pause:
                readings.append(([key + words[at + 1].key], at + 2))
        return readings


def _free_slots(captures: Captures) -> list[tuple[str, WordSpan]]:
    return [(name, value) for name, value in captures if isinstance(value, WordSpan)]


def _listed_count(captures: Captures) -> int:
    return sum(isinstance(value, ListedValue) for _, value in captures)
