"""Covers a sentence with one language's phrases. One word that no phrase explains, and there is no cover."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any

from avatar_core.language.grammar import Grammar, Match, WordSpan
from avatar_core.language.numbers import number_at
from avatar_core.language.pack import LanguagePack, with_wordings
from avatar_core.language.wordings import Link, Request
from avatar_core.language.words import Word
from avatar_director.parser import repairs
from avatar_director.parser.own import SLOT_MARK, Own, OwnMatcher, OwnPhrases

PhraseMatch = Match[Request | Own | Link]

# A false start or a hum: a lone letter, or no vowel at all, as in "turn l left" and "nnn".
_STAMMER = re.compile(r"[b-hj-z]|[b-df-hj-np-tv-xz]{2,4}")
_LONGEST_FRAGMENT = 4
_MOST_WORDS_TO_REPAIR = 24  # the work grows quickly with the length
_TEXT_ENDS = 6  # places tried as the end of free text, which bounds the work on a long input
_CLOSING_WORDS = 4  # as in "... for me, thank you"


class PhraseBook:
    def __init__(self, pack: LanguagePack) -> None:
        source = pack.wordings
        phrases: list[tuple[Request | Own | Link, str]] = [
            (request, " | ".join(request.say)) for request in source.requests
        ]
        phrases += [*source.links.items(), ("courtesy", " | ".join(source.fillers.split()))]
        self.grammar: Grammar[Request | Own | Link] = pack.add_to(Grammar(), phrases)
        self.joiners: Grammar[str] = pack.add_to(Grammar(), [("", source.links.get("joiner", ""))])
        self.doubts: dict[str, Grammar[str]] = {
            slot: pack.add_to(Grammar(), [("", template)]) for slot, template in source.doubts.items()
        }
        self.fillers = pack.word_set(f"{source.fillers} {source.fragments}")
        self.hesitations = pack.word_set(source.judge.get("hesitation", "").replace("|", " "))
        self.number_links = pack.word_set(source.number_links)
        repairs.prepare(pack)


@cache
def phrase_book(pack: LanguagePack) -> PhraseBook:
    return PhraseBook(pack)


class Sentence:
    """`name_end` gives the end of the robot's name if that stands at a position, else 0.

    A `lenient` sentence may hold slips of the tongue, and values of the owner's slots that only sound right.
    """

    def __init__(
        self,
        text: str,
        words: Sequence[Word],
        pack: LanguagePack,
        own: OwnPhrases | None,
        name_end: Callable[[int], int],
        *,
        lenient: bool = False,
    ) -> None:
        self.text = text
        self.words = words
        self.language = pack.code
        self.reached = 0  # the first word that no run of phrases got past
        self._pack = with_wordings([pack])[0]
        self._book = phrase_book(self._pack)
        self._name_end = name_end
        self._numbers: dict[int, tuple[float, int] | None] = {}
        self._fillers = {at for at in range(len(words)) if self._is_filler(at)}
        is_short = len(words) <= _MOST_WORDS_TO_REPAIR
        self._has_slips = lenient and is_short and any(map(self._number_at, range(len(words))))
        if self._has_slips:
            self._fillers |= repairs.surplus_words(self._pack, words, self._fillers, self._number_at)
        self._own = own and OwnMatcher(own, text, words, self._fillers, by_sound=lenient)

    def cover(self, start: int) -> list[PhraseMatch] | None:
        """Phrases from word `start` to the last, the longer ones preferred."""
        chosen: list[PhraseMatch] = []
        options = [(self._options(start, "", False), "", False)]
        tried = set()
        while options:
            candidates, last_kind, in_text = options[-1]
            if (phrase := next(candidates, None)) is None:
                options.pop()
                del chosen[-1:]
                continue
            if isinstance(phrase.meaning, Request):
                last_kind = phrase.meaning.step.partition(":")[0]
            elif isinstance(phrase.meaning, Own) and phrase.meaning.phrase.steps:
                last_kind = phrase.meaning.phrase.steps[-1].kind
            # Free text runs on unless a real request follows, so "play Now and Then" keeps its title.
            in_text = text_span(phrase) is not None or (in_text and phrase.meaning in ("joiner", "courtesy"))
            if phrase.end == len(self.words):
                if not in_text or text_span(phrase):
                    return [*chosen, phrase]
            elif (visit := (phrase.end, last_kind, in_text, text_span(phrase) is None)) not in tried:
                tried.add(visit)
                chosen.append(phrase)
                options.append((self._options(phrase.end, last_kind, not visit[-1]), last_kind, in_text))
        return None

    def spelt(self, span: WordSpan) -> str:
        return self.text[self.words[span.start].start : self.words[span.end - 1].end]

    def free_text(self, span: WordSpan, *, signed: bool = False) -> str:
        """As it was written, less any "um" and the quotation marks around it. `signed`: "- 18" keeps its dash."""
        runs = groupby(range(span.start, span.end), lambda at: self.words[at].key in self._book.hesitations)
        kept = [list(run) for hesitant, run in runs if not hesitant]
        text = " ".join(self.spelt(WordSpan(run[0], run[-1] + 1)) for run in kept) or self.spelt(span)
        if signed and text[0].isdigit() and self.text[: self.words[span.start].start].endswith((" - ", " – ")):
            text = f"-{text}"
        return " ".join(text.strip("\"„“”«»‚‘’' ").split())

    def doubt_about(self, phrase: PhraseMatch) -> str:
        """The words that make a phrase's free text something else than it seems, as "chess" does in "play chess"."""
        for name, span in phrase.captures:
            slot = "own" if name.startswith(SLOT_MARK) else name
            if isinstance(span, WordSpan) and slot in self._book.doubts:
                # The marks let a wording insist on the start or the end of the text.
                marked = [Word("^", 0, 0, False), *self.words[span.start : span.end], Word("$", 0, 0, False)]
                for found in self._book.doubts[slot].scan(marked):
                    return " ".join(self.text[w.start : w.end] for w in marked[found.start : found.end]).strip()
        return ""

    def _options(self, at: int, last_kind: str, after_text: bool) -> Iterator[PhraseMatch]:
        self.reached = max(self.reached, at)
        if self._own and not after_text:
            yield from _by_preference(self._own.matches(at))
        found = self._book.grammar.matches(
            self.words, at, fillers=self._fillers, number_at=self._number_at, text_ends=self._text_ends
        )
        found = [
            phrase
            for phrase in found
            if not (after_text and phrase.meaning != "joiner")
            and not (
                isinstance(request := phrase.meaning, Request) and request.after and last_kind not in request.after
            )
        ]
        yield from _by_preference(found)
        if after_text:
            return
        if self._has_slips:
            restarts = repairs.restarts(self._pack, self.words, at, self._fillers, self._number_at)
            yield from _by_preference(restarts)
        if end := self._name_end(at):
            yield Match("courtesy", at, end, ())
        if at in self._fillers:
            yield Match("courtesy", at, at + 1, ())

    def _is_filler(self, at: int) -> bool:
        key = self.words[at].key
        if key in self._book.fillers or len(key) > _LONGEST_FRAGMENT:
            return key in self._book.fillers
        if key in self._pack.about.elisions:  # the d of "merci d'avance" is a word
            return False
        if key != "nt" and _STAMMER.fullmatch(key):
            return True
        return len(key) > 1 and at + 1 < len(self.words) and self._is_false_start(key, self.words[at + 1].key)

    def _is_false_start(self, key: str, following: str) -> bool:
        """As in "for forward". A word that begins a phrase keeps its sense, as in "no nod"."""
        return following.startswith(key) and not self._book.grammar.longest([Word(key, 0, 0, False)], 0)

    def _number_at(self, at: int) -> tuple[float, int] | None:
        if at not in self._numbers:
            self._numbers[at] = number_at(self.text, self.words, at, self.language, self._book.number_links)
        return self._numbers[at]

    def _text_ends(self, start: int) -> list[int]:
        count = len(self.words)
        stops = [at for at in range(start + 1, count) if self._book.joiners.longest(self.words, at)][:_TEXT_ENDS]
        return sorted({end for at in [*stops, count] for end in range(max(start + 1, at - _CLOSING_WORDS), at + 1)})


def text_span(phrase: PhraseMatch) -> WordSpan | None:
    return next((value for _, value in phrase.captures if isinstance(value, WordSpan)), None)


def _by_preference(matches: Iterable[Match[Any]]) -> list[PhraseMatch]:
    return sorted(matches, key=_preference)


def _preference(phrase: PhraseMatch) -> tuple[int, int]:
    """As little free text as possible, then as many words as possible."""
    return sum(span.end - span.start for _, span in phrase.captures if isinstance(span, WordSpan)), -phrase.end
