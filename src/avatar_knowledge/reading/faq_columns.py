"""Recognises the header of an FAQ."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from avatar_knowledge.reading.content import Unreadable
from avatar_knowledge.wording import Wording


@dataclass(frozen=True)
class FaqColumns:
    pairs: tuple[tuple[tuple[int, ...], int], ...]  # the columns of a question's wordings, and that of its answer
    language: int | None = None


def find_columns(header: Sequence[str], wording: Wording) -> FaqColumns | None:
    """A table may have several question columns for one answer, or a pair of columns for each language."""
    names = [re.findall(r"[^\W\d_]+", cell.lower()) for cell in header]

    def named(words: frozenset[str]) -> list[int]:
        exact = [column for column, name in enumerate(names) if name and name[0] in words and _is_suffix(name[1:])]
        return exact or [column for column, name in enumerate(names) if len(name) <= 3 and words.intersection(name)]

    answers = named(wording.answer_labels)
    questions = [column for column in named(wording.question_labels) if column not in answers]
    language = next(iter(named(wording.language_labels)), None)
    if not (questions and answers):
        return None
    if len(answers) == 1:
        return FaqColumns(((tuple(questions), answers[0]),), language)
    if len(answers) != len(questions):
        given = ", ".join(f'"{header[column]}"' for column in answers)
        raise Unreadable(f"has several columns that could hold the answer: {given}. Rename all but one.")
    return FaqColumns(tuple(((q,), a) for q, a in zip(questions, answers, strict=True)), language)


def _is_suffix(words: Sequence[str]) -> bool:
    """As in "question_de", but not "question_id"."""
    return not words or (len(words) == 1 and len(words[0]) == 2 and words[0] not in ("id", "no", "nr"))
