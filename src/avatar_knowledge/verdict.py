"""When a candidate is good enough to be said, to be offered, or to need no reader. benchmarks/knowledge.py tests it."""

from collections.abc import Sequence
from enum import IntEnum

from avatar_knowledge.ranking import Candidate

_NEEDS_NO_READER = 0.85  # as a probability
_MISSING_WORD = 0.5  # as in WordGaps
_SURE = 0.3
_SURE_OF_A_SENTENCE = 0.35
_SURE_WITH_THE_READER = 0.5
_READER_DOUBTS = 0.2  # its probability for "none"
_SEARCH_DOUBTS = -1.0  # in log odds
_POSSIBLE = 0.2
_POSSIBLE_THOUGH_DISTANT = 0.5
_SAME_SUBJECT = 0.24  # for an entry, as Candidate.closeness


class SearchVerdict(IntEnum):
    NO = 0
    ASK = 1
    SAY = 2


def needs_no_reader(best: Candidate) -> bool:
    """High odds are not enough where a word differs, as in "check-in" and "check-out"."""
    has_gap = max(best.gaps.in_entry, best.gaps.in_question) > _MISSING_WORD
    return best.probability >= _NEEDS_NO_READER and not (has_gap or best.is_translated)


def verdict_on(candidate: Candidate) -> SearchVerdict:
    """Only an entry has a question that can be offered. The search alone may favour one that is merely the nearest."""
    probability = candidate.probability
    if candidate.vote:
        both_doubt = candidate.vote.none > _READER_DOUBTS and candidate.search_log_odds < _SEARCH_DOUBTS
        return SearchVerdict.SAY if probability >= _SURE_WITH_THE_READER and not both_doubt else SearchVerdict.NO
    if not candidate.unit.questions:
        return SearchVerdict.SAY if probability >= _SURE_OF_A_SENTENCE else SearchVerdict.NO
    if candidate.closeness < _SAME_SUBJECT:
        return SearchVerdict.ASK if probability >= _POSSIBLE_THOUGH_DISTANT else SearchVerdict.NO
    if candidate.is_translated:  # the same entry in the visitor's language did not convince
        return SearchVerdict.ASK if probability >= _SURE else SearchVerdict.NO
    if probability >= _SURE:
        return SearchVerdict.SAY
    return SearchVerdict.ASK if probability >= _POSSIBLE else SearchVerdict.NO


def rivals_of(entry: Candidate, candidates: Sequence[Candidate]) -> list[Candidate]:
    return [
        other
        for other in candidates
        if other.unit.questions and other.unit.language == entry.unit.language and other.title != entry.title
    ]
