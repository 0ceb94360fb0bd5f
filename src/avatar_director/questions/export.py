"""The groups as CSV, in which a visitor's words stay text in a spreadsheet."""

import csv
import io
from collections.abc import Iterable
from datetime import datetime

from avatar_core.files.spreadsheets import BYTE_ORDER_MARK, text_cell
from avatar_director.questions.grouping import GivenAnswer, QuestionGroup


def as_csv(groups: Iterable[QuestionGroup]) -> str:
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["question", "count", "unanswered", "languages", "last_asked", "other_wordings", "answers"])
    for group in groups:
        last_asked = f"{datetime.fromtimestamp(group.last_asked):%Y-%m-%d %H:%M}"
        languages = text_cell(" ".join(group.languages))
        others = text_cell(" | ".join(group.other_wordings))
        given = text_cell(" | ".join(map(in_words, group.answers)))
        table.writerow([text_cell(group.text), group.count, group.unanswered, languages, last_asked, others, given])
    return BYTE_ORDER_MARK + text.getvalue()


def in_words(answer: GivenAnswer) -> str:
    words = " ".join(filter(None, [answer.text, answer.source and f"({answer.source})"]))
    return ": ".join(filter(None, [answer.state.replace("_", " "), words]))
