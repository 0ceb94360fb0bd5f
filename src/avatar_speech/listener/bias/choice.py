"""Chooses between the words as they were first heard and the readings that the robot expects.

Scores are natural logarithms. An expected reading gets a bonus, and wins only if the sound is less against it.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from avatar_core.language.answers import count_negations
from avatar_core.language.stops import has_stop_word, possible_stops
from avatar_core.language.templates import Capture
from avatar_speech.listener.bias.candidates import Candidates
from avatar_speech.listener.bias.expectations import NAMED, OWN, REQUEST, Expectations
from avatar_speech.listener.recogniser import Hypothesis, Transcript

Search = Callable[[Candidates, float], list[Hypothesis]]  # scores the candidates that are within a distance of the best

_TERM = 4.0  # for each word of the vocabulary, and for a wake word
_DOCUMENT_TERM = 2.5  # there may be thousands, so each is less likely
_REQUEST, _NAMED_REQUEST = 2.0, 4.0
_DROWNED = 3.0  # on top of a named request's
_STOP_REQUEST = 2.0  # on top of a request's: "stop walking" wins over a "start walking" that is only a little likelier
_OWN, _OWN_PER_WORD, _OWN_MOST = 2.0, 0.7, 7.0  # the more words were heard right, the less it can be chance
_SEARCH_MARGIN = 2.5
_TOO_CLOSE = 0.7
_SURE, _UNSURE, _GUESSED = 0.95, 0.85, 0.9  # confidences
_LEAST_STOP, _LEAST_STOP_IF_UNSURE = -2.5, -6.5
_MOST_WORDS_OF_STOP = _MOST_WORDS_GUESSED = 3
_OPPOSITES = [("left", "right"), ("forward", "backward"), ("up", "down")]


@dataclass(frozen=True)
class _Option:
    text: str
    words: tuple[str, ...]
    marks: frozenset[Capture]
    score: float
    bonus: float = 0.0

    @property
    def phrases(self) -> set[str]:
        return {mark.value for mark in self.marks if mark.name == OWN}

    @property
    def is_named_request(self) -> bool:
        return {NAMED, REQUEST} <= self.marks


def detect_stop(first: Transcript, expectations: Expectations, search: Search, *, in_crowd: bool) -> Transcript | None:
    """A lone stop, if a short sound may be one. A missed stop costs more than a false one, so it need not be likely."""
    heard = expectations.words_of(first.text)
    if len(heard) > _MOST_WORDS_OF_STOP:
        return None
    if has_stop_word(first.text, expectations.packs):
        return replace(first, expected=True) if len(heard) == 1 else None
    unsure = (first.confidence < _UNSURE or not heard) and not in_crowd
    least = _LEAST_STOP_IF_UNSURE if unsure else _LEAST_STOP
    readings = search(Candidates(expectations, heard, only_stop=True), _SEARCH_MARGIN - least)
    stops = [each for each in readings if each.score >= least and expectations.words_of(each.text) != heard]
    return replace(first, text=max(stops, key=lambda each: each.score).text, expected=True) if stops else None


def reconsider(first: Transcript, expectations: Expectations, search: Search, *, in_crowd: bool = False) -> Transcript:
    """The transcript with the best reading's text."""
    candidates = Candidates(expectations, expectations.words_of(first.text))
    # A recogniser may take one voice in a crowd for more of the crowd, and write little or nothing.
    drowned = in_crowd and len(candidates.heard) <= 1
    best = as_heard = _option(Hypothesis(first.text, 0.0), candidates, expectations)
    options = []
    if not (first.confidence >= _SURE and (as_heard.phrases or REQUEST in as_heard.marks)):
        own = _own_bonus(len(as_heard.words)) + _SEARCH_MARGIN if expectations.has_phrases else 0.0
        named = _NAMED_REQUEST + _DROWNED if drowned else _NAMED_REQUEST * (len(as_heard.words) > 1)
        readings = search(candidates, _SEARCH_MARGIN + max(own, _TERM + named))
        options = [_option(reading, candidates, expectations) for reading in readings]
    # Without a score for the heard words, nothing shows that the sound supports another reading.
    if scores := [each.score for each in options if each.words == as_heard.words]:
        others = [each for each in options if each.words != as_heard.words]
        safe = [each for each in others if _is_safe(each, as_heard, expectations, drowned=drowned)]
        others = [replace(each, bonus=each.bonus + _DROWNED * (drowned and each.is_named_request)) for each in safe]
        options = [replace(as_heard, score=max(scores)), *others]
        best = max(options, key=lambda each: each.score + each.bonus)
    close = [each for each in options if scores and each.score > best.score - _TOO_CLOSE]
    return replace(
        first,
        text=_respelt(best.text, set(best.words) - set(as_heard.words), expectations),
        expected=(len(best.words) > 1 and bool(best.phrases)) or NAMED in best.marks,
        ambiguous=any(_are_opposite(best, each) for each in close) and not has_stop_word(best.text, expectations.packs),
    )


def is_named_request(text: str, expectations: Expectations) -> bool:
    return _as_heard(text, expectations).is_named_request


def may_hide_a_request(first: Transcript, expectations: Expectations) -> bool:
    """Whether it has no words, only the wake word, or a few unsure ones. A stop is never doubted."""
    heard = _as_heard(first.text, expectations)
    if heard.is_named_request or heard.phrases or has_stop_word(first.text, expectations.packs):
        return False
    unsure = first.confidence < _GUESSED and len(heard.words) <= _MOST_WORDS_GUESSED
    return unsure or not heard.words or heard.words in expectations.names


def _as_heard(text: str, expectations: Expectations) -> _Option:
    return _option(Hypothesis(text, 0.0), Candidates(expectations, expectations.words_of(text)), expectations)


def _option(reading: Hypothesis, candidates: Candidates, expectations: Expectations) -> _Option:
    words = expectations.words_of(reading.text)
    marks = frozenset().union(*candidates.meanings(reading.text), [NAMED] * candidates.is_named(words))
    option = _Option(reading.text, words, marks, reading.score)
    return replace(option, bonus=_bonus(option, candidates, expectations))


def _own_bonus(kept_words: int) -> float:
    return min(_OWN + _OWN_PER_WORD * kept_words, _OWN_MOST)


def _bonus(option: _Option, candidates: Candidates, expectations: Expectations) -> float:
    bonuses = [0.0]
    if option.phrases:
        kept = sum(block.size for block in SequenceMatcher(None, option.words, candidates.heard).get_matching_blocks())
        bonuses.append(_own_bonus(kept))
    if REQUEST in option.marks and len(option.words) > 1:  # one word is too easily made of another
        stops = has_stop_word(option.text, expectations.packs)
        bonuses.append((_NAMED_REQUEST if NAMED in option.marks else _REQUEST) + _STOP_REQUEST * stops)
    terms = expectations.vocabulary.found_in(option.words)
    return max(bonuses) + sum(_TERM if term in expectations.owners_terms else _DOCUMENT_TERM for term in terms)


def _is_safe(option: _Option, as_heard: _Option, expectations: Expectations, *, drowned: bool) -> bool:
    """No bonus removes a stop or a "not", cuts off the end of "with milk and", or makes a bare request of nothing."""
    if not as_heard.words:
        return option.marks == {NAMED} or (drowned and option.is_named_request)
    packs, changes = expectations.packs, SequenceMatcher(None, as_heard.words, option.words).get_opcodes()
    return (
        changes[-1][0] != "delete"
        and possible_stops(option.text, packs) >= possible_stops(as_heard.text, packs)
        and count_negations(option.text, packs) >= count_negations(as_heard.text, packs)
    )


def _are_opposite(one: _Option, other: _Option) -> bool:
    if one.phrases and other.phrases:
        return not one.phrases & other.phrases
    ways = [{mark.value for mark in each.marks if mark.name == "variant"} for each in (one, other)]
    return any({a, b} == set(pair) for pair in _OPPOSITES for a in ways[0] - ways[1] for b in ways[1] - ways[0])


def _respelt(text: str, new_words: set[str], expectations: Expectations) -> str:
    """With the terms that were put in as their owner writes them."""
    for term in expectations.vocabulary.found_in(expectations.words_of(text)):
        if new_words.intersection(term):
            pattern = r"\b" + r"\W*".join("".join(term)) + r"\b"
            spelling = expectations.vocabulary.spellings[term]
            text = re.sub(pattern, spelling.replace("\\", r"\\"), text, flags=re.IGNORECASE)
    return expectations.owners_spelling.apply(text)
