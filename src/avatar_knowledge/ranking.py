"""Weighs the evidence that a unit answers a question."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from avatar_core.models.meaning.inference import EnglishEncoder, Reranker, SentenceEncoder
from avatar_knowledge.counterparts import WordGaps, word_gaps
from avatar_knowledge.index import Index
from avatar_knowledge.reading.content import MAX_SPOKEN_CHARACTERS
from avatar_knowledge.units import Unit
from avatar_knowledge.wording import Wording, stems, words_in

_MOST_CANDIDATES = 6
_RERANKED_TOKENS = 270  # for one question; this sets the time of a lookup
_RERANKED_ANSWER_CHARACTERS = 240
_COMPARED_QUESTION_WORDS = 6
_FURTHEST_BEHIND = 0.6  # in the first stage's score
_OWN_LANGUAGE_LEAD = 0.1  # likewise
_READERS_LEAST = 0.01  # as a probability. So a text that sways the reader cannot make an unrelated passage the answer


class Evidence(NamedTuple):
    constant: float
    reranker: float  # its log odds, divided by 10
    meaning: float
    context_meaning: float
    english_meaning: float  # of a whole entry, by the English encoder. 0 for any other unit or language
    words: float
    context_words: float
    lead: float  # in the first stage, over the best other unit of the same language
    unknown_words: float  # the share of the question's words that no document has
    foreign: float  # 1 if the question is in another language, so that its words cannot match
    brevity: float  # 1 divided by the number of the question's content words
    word_gap: float  # the entry has no counterpart for a word of the question; less in a long one
    swap: float  # a short question shares words with the entry's, and has another in the place of one


# Logistic regression, by benchmarks/knowledge_fit.py.
ENGLISH_ENTRY_WEIGHTS = Evidence(-3.1, 1.1, 1.0, -1.5, 4.7, -2.3, 2.3, 7.0, 0.5, 0.0, 0.1, -1.6, -1.4)
ENTRY_WEIGHTS = Evidence(-1.2, 1.2, 2.0, -0.5, 0.0, -1.5, 1.9, 9.6, 0.9, 0.9, -0.8, -3.6, -1.9)
SENTENCE_WEIGHTS = Evidence(-0.9, 3.0, -0.3, 0.8, 0.0, -0.8, 0.4, 4.5, -1.6, -0.4, 0.0, 0.0, 0.0)


class Vote(NamedTuple):
    """The reader's probabilities for a passage, and for "none of these"."""

    passage: float
    none: float


@dataclass(frozen=True)
class Candidate:
    unit: Unit
    number: int  # of the unit, in the index
    title: str  # for an entry, the wording that is nearest to the question
    evidence: Evidence
    is_translated: bool = False  # the evidence is that of its counterpart in another language
    vote: Vote | None = None  # None: the reader was not asked
    lacks_reader: bool = False  # it should have been asked, and could not be

    @property
    def search_log_odds(self) -> float:
        weights = ENTRY_WEIGHTS if self.unit.questions else SENTENCE_WEIGHTS
        return float(np.dot(ENGLISH_ENTRY_WEIGHTS if self.evidence.english_meaning else weights, self.evidence))

    @property
    def log_odds(self) -> float:
        """With a vote, by a logistic regression on the places that are not set aside and on benchmarks/hotel."""
        if not self.vote:
            return self.search_log_odds
        passage, none = (math.log(max(each, _READERS_LEAST)) for each in self.vote)
        return -0.5 + 0.3 * self.search_log_odds + 2.1 * self.closeness + 0.7 * (passage - none)

    @property
    def probability(self) -> float:
        return 1 / (1 + math.exp(-self.log_odds))

    @property
    def shares_only_its_answers_words(self) -> bool:
        """As "Where are the stairs?" does with an entry on the toilets, which are "behind the stairs"."""
        return bool(self.unit.questions and self.evidence.context_words and not self.evidence.words)

    @property
    def closeness(self) -> float:
        """To the question, whatever the other units are. An entry can lead all others and be about something else."""
        return self.evidence.meaning + 0.5 * self.evidence.reranker + 0.3 * self.evidence.context_words


class Ranker:
    def __init__(self, wording: Wording, encoder: SentenceEncoder, english: EnglishEncoder, reranker: Reranker) -> None:
        self._wording = wording
        self._encoder = encoder
        self._reranker = reranker
        self._english_vector = lru_cache(maxsize=2000)(english.encode)
        self._word_vector = lru_cache(maxsize=2000)(encoder.encode)

    def rank(self, index: Index, question: str, language: str, only: int | None = None) -> list[Candidate]:
        """The few units that are nearest, or `only` that one, each read by the reranker; the best first."""
        question = index.without_name(question, language)
        vector = self._encoder.encode(question)
        words = self._wording.content_words(question, language)
        near = index.compare(vector, words)
        scores = near.meaning + 0.4 * near.context_meaning + 0.5 * near.words + 0.4 * near.context_words
        order = np.argsort(-(scores + _OWN_LANGUAGE_LEAD * (index.languages == language)), kind="stable")
        candidates: list[Candidate] = []
        tokens = 0
        nearest = _distinct(index, order)
        if only is not None:
            nearest = [(only, [number for number, _ in nearest if number != only])]
        # Two questions often share words and still ask different things, so words count less for an entry's lead.
        entry_scores = near.meaning + 0.3 * near.context_meaning + 0.1 * (near.words + near.context_words)
        english = {
            number: self._english_likeness(index, question, vector, number)
            for first, rivals in nearest
            for number in (first, *rivals)
            if index.is_entry[number] and index.languages[number] == language == "en"
        }
        for number, likeness in english.items():  # it is the better judge, so it takes most of the other's place
            entry_scores[number] += likeness - 0.8 * near.meaning[number]
        for number, rivals in nearest:
            unit = index.units[number]
            title = index.nearest_wording(number, vector) if unit.questions else unit.title
            passage = index.without_name(self._passage(unit, title), unit.language)
            tokens += self._reranker.cost(question, passage)
            behind = scores[order[0]] - scores[number]
            if len(candidates) >= 2 and (tokens > _RERANKED_TOKENS or behind > _FURTHEST_BEHIND):
                break
            foreign = unit.language != language
            terms = stems(words, unit.language)
            gaps = self._gaps(index, words, unit, title)
            brevity = 1 / max(len(words), 1)
            evidence = Evidence(
                constant=1,
                reranker=self._reranker.score(question, passage) / 10,
                meaning=near.meaning[number],
                context_meaning=near.context_meaning[number],
                english_meaning=english.get(number, 0),
                words=min(near.words[number], 1),
                context_words=min(near.context_words[number], 1),
                lead=_lead(entry_scores if unit.questions else scores, number, rivals),
                unknown_words=0 if foreign else sum(not index.has(term) for term in terms) / max(len(terms), 1),
                foreign=foreign,
                brevity=brevity,
                word_gap=gaps.in_entry * min(2 * brevity, 1),
                swap=(near.words[number] > 0) * gaps.in_entry * gaps.in_question * min(4 * brevity, 2),
            )
            candidates.append(Candidate(unit, number, title, evidence))
        return sorted(candidates, key=lambda candidate: -candidate.log_odds)

    def leans_on_previous(self, unit: Unit) -> bool:
        """Whether a sentence such as "It is 24 metres tall" can be said with the one before it, and needs that."""
        if unit.position == 0 or len(unit.paragraph[unit.position - 1]) + len(unit.text) >= MAX_SPOKEN_CHARACTERS:
            return False
        return not self._wording.of(unit.language).referring_words.isdisjoint(words_in(unit.text)[:2])

    def _english_likeness(self, index: Index, question: str, vector: np.ndarray, number: int) -> float:
        entry = self._passage(index.units[number], index.nearest_wording(number, vector))
        return float(self._english_vector(question) @ self._english_vector(index.without_name(entry, "en")))

    def _gaps(self, index: Index, words: list[str], unit: Unit, title: str) -> WordGaps:
        if not unit.questions:
            return WordGaps(0, 0)
        rarity = dict(zip(words, map(index.rarity, stems(words, unit.language)), strict=True))
        rarest = sorted(rarity, key=lambda word: -rarity[word])[:_COMPARED_QUESTION_WORDS]
        return word_gaps(index, self._wording, {word: self._word_vector(word) for word in rarest}, unit, title)

    def _passage(self, unit: Unit, title: str) -> str:
        if unit.questions:
            return f"{title} {unit.words[:_RERANKED_ANSWER_CHARACTERS]}"
        before = unit.paragraph[unit.position - 1] if self.leans_on_previous(unit) else ""
        return " ".join(filter(None, [title and f"{title[:80]}:", before[:160], unit.text]))


def _lead(scores: np.ndarray, number: int, rivals: list[int]) -> float:
    return float(min(scores[number] - scores[rivals].max(), 0.5)) if rivals else 0.0


def _distinct(index: Index, order: np.ndarray) -> list[tuple[int, list[int]]]:
    """The first units, without repeats of a text. Each comes with its rivals: the others in its language."""
    first: dict[str, int] = {}
    for number in order[: 10 * _MOST_CANDIDATES].tolist():
        first.setdefault(index.units[number].text, number)
    numbers = list(first.values())

    def rivals_of(number: int) -> list[int]:
        others = [other for other in numbers if other != number and index.languages[other] == index.languages[number]]
        return [other for other in others if other in numbers[:_MOST_CANDIDATES]] or others

    return [(number, rivals_of(number)) for number in numbers[:_MOST_CANDIDATES]]
