"""When a candidate is good enough to be said, to be offered, or to need no reader. benchmarks/knowledge.py tests it."""

import math
from collections.abc import Sequence
from enum import IntEnum

from avatar_knowledge.ranking import Candidate

_NEEDS_NO_READER = 0.93  # as a probability
_SURE = 0.35
_SURE_WITH_THE_READER = 0.6
_SURE_OF_A_SENTENCE_WITH_THE_READER = 0.5
_SURE_FOR_WANT_OF_THE_READER = 0.75
_POSSIBLE = 0.2
_POSSIBLE_THOUGH_TRANSLATED = 0.3
_POSSIBLE_THOUGH_DISTANT = 0.5
_SAME_SUBJECT = 0.24  # for an entry, as Candidate.closeness


class SearchVerdict(IntEnum):
    NO = 0
    ASK = 1
    SAY = 2


def needs_no_reader(best: Candidate) -> bool:
    return best.probability >= _NEEDS_NO_READER and not (best.is_translated or best.shares_only_its_answers_words)


def verdict_on(candidate: Candidate) -> SearchVerdict:
    say, ask = _thresholds(candidate)
    if candidate.probability >= say:
        return SearchVerdict.SAY
    return SearchVerdict.ASK if candidate.probability >= ask else SearchVerdict.NO


def _thresholds(candidate: Candidate) -> tuple[float, float]:
    """The least probabilities to say it, and to offer it."""
    if not candidate.unit.questions:  # it has no question that could be offered
        return _SURE_OF_A_SENTENCE_WITH_THE_READER if candidate.vote else _SURE, math.inf
    if candidate.vote:
        may_be_a_mention = candidate.shares_only_its_answers_words and candidate.vote.passage < candidate.vote.none
        return math.inf if may_be_a_mention else _SURE_WITH_THE_READER, _SURE
    if candidate.closeness < _SAME_SUBJECT:  # it may be merely the nearest
        return math.inf, _POSSIBLE_THOUGH_DISTANT
    if candidate.is_translated:  # the same entry in the visitor's language did not convince
        return math.inf, _POSSIBLE_THOUGH_TRANSLATED
    return _SURE_FOR_WANT_OF_THE_READER if candidate.lacks_reader else _SURE, _POSSIBLE


def rivals_of(entry: Candidate, candidates: Sequence[Candidate]) -> list[Candidate]:
    return [
        other
        for other in candidates
        if other.unit.questions and other.unit.language == entry.unit.language and other.title != entry.title
    ]
