"""When the words of avatar_core.language.stops stop the robot. It depends on what is at stake.

While the robot talks or is idle, a clause must be an order to stop. While it moves, anything that may be a stop is one.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar

from avatar_core.language.grammar import Grammar, Match
from avatar_core.language.pack import LanguagePack
from avatar_core.language.stops import (
    BY_STRENGTH,
    EMERGENCY_STOP,
    NARROW_STOPS,
    STOP,
    StopVocabulary,
    stop_templates,
    stop_vocabularies,
)
from avatar_core.language.words import QUOTE, Word, clauses, split
from avatar_core.protocol.steps import Step
from avatar_director.parser.wake import WakeWords

T = TypeVar("T")
Rule = Literal["order", "own phrase", "stop word while moving", "alarm while moving"]

_DRAWN_OUT = re.compile(r"([^\W\d])\1{2,}")
_WORDS_WORTH_AN_ANSWER = 3


@dataclass(frozen=True)
class HeardStop:
    step: Step
    rule: Rule
    words: str  # those that the rule found
    start: int = 0  # where they stand in the text


def strongest(stops: Iterable[HeardStop]) -> HeardStop | None:
    return min(stops, key=lambda stop: BY_STRENGTH.index(stop.step), default=None)


def without_stop_words(packs: Iterable[LanguagePack]) -> list[str]:
    """The codes of the languages in which nothing can be said to stop the robot."""
    return [pack.code for pack in packs if not stop_templates(pack).stop.strip()]


class StopFinder:
    def __init__(self, packs: Sequence[LanguagePack], names: WakeWords) -> None:
        self._vocabularies = stop_vocabularies(tuple(packs))
        self._names = names

    def orders(self, text: str, *, unfinished: bool = False) -> list[HeardStop]:
        """The clauses that order a stop."""
        # A recogniser may put a comma where there was none, so the whole text is tried as one clause too.
        readings = (*self._clauses(text), *self._clauses(text, whole=True))
        return [stop for clause in readings for stop in clause.orders(unfinished and clause.is_last)]

    def hazards(self, text: str, ordered: Sequence[Step]) -> list[HeardStop]:
        """What else may be a stop. The "stop" in an `ordered` "stop the music" asks for no more than that."""
        found = [stop for clause in self._clauses(text) for stop in (*clause.stop_words(), *clause.alarms())]
        narrow = [stop for stop in found if stop.step in NARROW_STOPS and stop.step in ordered]
        explained = {at for stop in narrow for at in range(stop.start, stop.start + len(stop.words))}
        return [
            stop if stop.step == EMERGENCY_STOP else replace(stop, step=STOP)
            for stop in found
            if stop.start not in explained
        ]

    def is_lookalike(self, text: str) -> bool:
        return any(clause.is_lookalike() and clause.is_first and clause.is_last for clause in self._clauses(text))

    def opens_with_stop_word(self, text: str) -> bool:
        return any(clause.opens_with_stop_word() for clause in self._clauses(text))

    def says_more(self, text: str) -> bool:
        """Whether words that deserve an answer stand beside the stop."""
        left = [0] * len(self._vocabularies)
        for clause in self._clauses(text):
            left[self._vocabularies.index(clause.vocabulary)] += clause.other_words()
        return min(left) >= (1 if "?" in text else _WORDS_WORTH_AN_ANSWER)

    def _clauses(self, text: str, *, whole: bool = False) -> Iterator["_Clause"]:
        for vocabulary in self._vocabularies:
            words = split(text, vocabulary.pack.about.elisions, keep_repeats=True)
            runs = clauses([word._replace(key=_DRAWN_OUT.sub(r"\1", word.key)) for word in words])
            if whole:
                runs = [[word for run in runs for word in run]] if len(runs) > 1 else []
            for run in runs:
                yield _Clause(text, run, vocabulary, self._names, is_first=run is runs[0], is_last=run is runs[-1])


class _Clause:
    """The words between two punctuation marks, read in one language."""

    def __init__(
        self,
        text: str,
        words: list[Word],
        vocabulary: StopVocabulary,
        names: WakeWords,
        *,
        is_first: bool,
        is_last: bool,
    ) -> None:
        self.vocabulary = vocabulary
        self.is_first = is_first
        self.is_last = is_last
        self._text = text
        self._names = names
        self._is_quotation = words[0].key == QUOTE and not is_first  # He said: "Stop!"
        self._words = [word for word in words if word.key[-1:].isalnum()]
        self._fillers = {at for at, word in enumerate(self._words) if word.key in vocabulary.fillers}

    def orders(self, unfinished: bool) -> Iterator[HeardStop]:
        vocabulary = self.vocabulary
        found = self._everywhere(vocabulary.orders)
        insistent = self._everywhere(vocabulary.insistent)
        if not (found or insistent) or self._is_quotation or self.is_lookalike():
            return
        starts = self._reach(0, vocabulary.lead_ins)
        orders = [order for order in found if order.start in starts and self._closes(order.end)]
        if unfinished:  # "Can you stop" may go on with "by the shop", and "Cancel" with "my booking".
            bare = self._reach(0, vocabulary.padding)
            plain = [order for order in self._everywhere(vocabulary.stop_words) if order.start in bare]
            orders = [order for order in orders if order in plain or self._goes_on(order.end)]
        # The "stop" of "stop walking" asks for no more than that.
        narrow = [order for order in orders if order.meaning in NARROW_STOPS]
        for order in orders:
            if order.meaning != STOP or not any(other.start == order.start for other in narrow):
                yield self._heard(order.meaning, "order", order)
        reported = {match.end for match in self._everywhere(vocabulary.reported)}
        for match in insistent:
            is_known = any(order.start < match.end and match.start < order.end for order in orders)
            may_go_on = unfinished and match.end == len(self._words) and match.start > 0
            if not (is_known or may_go_on or match.start in reported) and self._closes(match.end):
                yield self._heard(STOP, "order", match)

    def stop_words(self) -> Iterator[HeardStop]:
        mentions = self._everywhere(self.vocabulary.mentions)
        for match in self.vocabulary.while_moving.scan(self._words):
            is_mentioned = any(mention.start <= match.start and match.end <= mention.end for mention in mentions)
            yield self._heard(STOP if is_mentioned else match.meaning, "stop word while moving", match)

    def alarms(self) -> Iterator[HeardStop]:
        vocabulary = self.vocabulary
        starts = self._reach(0, vocabulary.lead_ins)
        found = self._everywhere(vocabulary.alarms)
        found += [match for match in self._everywhere(vocabulary.opening_alarms) if match.start in starts]
        found += [
            match
            for match in self._everywhere(vocabulary.lone_alarms)
            if match.start in starts and len(self._words) in self._reach(match.end, vocabulary.tails)
        ]
        for match in found:
            yield self._heard(STOP, "alarm while moving", match)

    def is_lookalike(self) -> bool:
        return any(match.end == len(self._words) for match in self._matches(self.vocabulary.lookalikes, 0))

    def opens_with_stop_word(self) -> bool:
        starts = self._reach(0, self.vocabulary.lead_ins)
        return any(match.start in starts for match in self._everywhere(self.vocabulary.stop_words))

    def other_words(self) -> int:
        vocabulary = self.vocabulary
        grammars: tuple[Grammar[Any], ...] = (
            vocabulary.orders,
            vocabulary.lead_ins,
            vocabulary.tails,
            vocabulary.lone_alarms,
        )
        spans = [range(match.start, match.end) for grammar in grammars for match in self._everywhere(grammar)]
        spans += [range(at, self._names.end_at(self._words, at)) for at in range(len(self._words))]
        return len(self._words) - len({at for span in spans for at in span})

    def _closes(self, end: int) -> bool:
        """Whether only tails stand between `end` and the end of the clause."""
        return len(self._words) in self._reach(end, self.vocabulary.tails) or self._goes_on(end)

    def _goes_on(self, end: int) -> bool:
        """Whether another clause follows with no punctuation, as in "stop you are wrong"."""
        return any(self._matches(self.vocabulary.next_clause, at) for at in self._reach(end, self.vocabulary.tails))

    def _reach(self, start: int, phrases: Grammar[None]) -> set[int]:
        """The positions that a run of these phrases and of the robot's name leads to."""
        reached = {start}
        for at in range(start, len(self._words)):
            if at in reached:
                reached.update(match.end for match in self._matches(phrases, at))
                reached.add(self._names.end_at(self._words, at) or at)
        return reached

    def _everywhere(self, grammar: Grammar[T]) -> list[Match[T]]:
        starts = (at for at, word in enumerate(self._words) if word.key in grammar.start)
        return [match for at in starts for match in self._matches(grammar, at)]

    def _matches(self, grammar: Grammar[T], at: int) -> list[Match[T]]:
        count = len(self._words)
        return grammar.matches(
            self._words, at, fillers=self._fillers, text_ends=lambda start: range(start + 1, count + 1)
        )

    def _heard(self, step: Step, rule: Rule, match: Match[T]) -> HeardStop:
        start = self._words[match.start].start
        return HeardStop(step, rule, self._text[start : self._words[match.end - 1].end], start)
