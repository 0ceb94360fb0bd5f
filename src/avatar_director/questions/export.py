"""The groups as CSV, in which a visitor's words stay text in a spreadsheet."""

import csv
import io
from collections.abc import Iterable
from datetime import datetime

from avatar_core.files.spreadsheets import BYTE_ORDER_MARK, text_cell
from avatar_director.questions.grouping import QuestionGroup


def as_csv(groups: Iterable[QuestionGroup]) -> str:
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(["question", "count", "unanswered", "languages", "last_asked", "other_wordings"])
    for group in groups:
        last_asked = f"{datetime.fromtimestamp(group.last_asked):%Y-%m-%d %H:%M}"
        languages = text_cell(" ".join(group.languages))
        others = text_cell(" | ".join(group.other_wordings))
        table.writerow([text_cell(group.text), group.count, group.unanswered, languages, last_asked, others])
    return BYTE_ORDER_MARK + text.getvalue()
