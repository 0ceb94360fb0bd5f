"""Puts questions that mean the same into one group."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from avatar_director.questions.answers import QuestionOutcome
from avatar_director.questions.store import AskedQuestion, without_punctuation

SAME_MEANING = 0.75  # the likeness from which two questions count as one


@dataclass(frozen=True)
class GivenAnswer:
    state: str  # an AnswerState
    text: str
    source: str
    count: int
    question: str  # the newest wording that got it


@dataclass(frozen=True)
class QuestionGroup:
    text: str  # its most frequent wording
    count: int
    unanswered: int
    languages: tuple[str, ...]
    last_asked: float  # Unix seconds
    other_wordings: tuple[str, ...]  # the most frequent first
    answers: tuple[GivenAnswer, ...] = ()  # the newest first


def grouped(questions: Sequence[AskedQuestion]) -> list[QuestionGroup]:
    """The largest group first. The model is loaded only if there is something to compare."""
    by_wording: dict[str, list[AskedQuestion]] = defaultdict(list)
    for question in questions:
        by_wording[without_punctuation(question.text)].append(question)
    wordings = sorted(by_wording.values(), key=len, reverse=True)
    groups = [[wording] for wording in wordings]
    if len(wordings) > 1:
        from avatar_core.models.meaning.inference import SentenceEncoder

        groups = _by_meaning(wordings, SentenceEncoder(threads=1).encode)
    return sorted(map(_summary, groups), key=lambda group: (group.count, group.last_asked), reverse=True)


SameWords = list[AskedQuestion]  # questions that differ only in letter case and punctuation


def _by_meaning(wordings: list[SameWords], encode: Callable[[str], np.ndarray]) -> list[list[SameWords]]:
    """A wording is compared only with the first of each group, so that a chain of similar ones joins nothing."""
    vectors = [encode(_usual_spelling(wording)) for wording in wordings]
    firsts = np.zeros((len(vectors), len(vectors[0])), np.float32)
    groups: list[list[SameWords]] = []
    for wording, vector in zip(wordings, vectors, strict=True):
        likeness = firsts[: len(groups)] @ vector
        if groups and likeness.max() >= SAME_MEANING:
            groups[int(likeness.argmax())].append(wording)
        else:
            firsts[len(groups)] = vector
            groups.append([wording])
    return groups


def _summary(wordings: list[SameWords]) -> QuestionGroup:
    questions = [question for wording in wordings for question in wording]
    text, *others = map(_usual_spelling, wordings)
    return QuestionGroup(
        text=text,
        count=len(questions),
        unanswered=sum(question.is_open for question in questions),
        languages=tuple(sorted({question.language for question in questions})),
        last_asked=max(question.t for question in questions),
        other_wordings=tuple(others),
        answers=_answers(sorted(questions, key=lambda question: question.t, reverse=True)),
    )


def _answers(newest_first: list[AskedQuestion]) -> tuple[GivenAnswer, ...]:
    """What it gets today comes first, unless a visitor has already got that."""
    given: dict[QuestionOutcome, list[str]] = defaultdict(list)
    heard = {question.answer for question in newest_first if question.answered}
    for question in newest_first:
        if question.now and not question.is_open and question.now.text not in heard:
            given[question.now].append(question.text)
    for question in newest_first:
        given[question.got].append(question.text)
    return tuple(GivenAnswer(**vars(answer), count=len(its), question=its[0]) for answer, its in given.items())


def _usual_spelling(wording: SameWords) -> str:
    return Counter(question.text for question in wording).most_common(1)[0][0]
