"""The visitors' questions on disk, and the counts of the last week, for a profile that keeps them."""

import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from pathlib import Path
from typing import Literal

from avatar_core.errors import UserError
from avatar_core.files.database import open_database
from avatar_director.questions.answers import MAX_KEPT_CHARACTERS, AnswerState, QuestionOutcome

FILE_NAME = "questions.sqlite3"
MAX_QUESTIONS = 50_000
DAY_S = 86_400.0
_COUNTS_KEPT_S = 8 * DAY_S

_ADDED_IN_2 = ("answer", "source", "mark", "answer_now", "source_now")
_MIGRATIONS = (  # each leads to the next version
    [
        """CREATE TABLE IF NOT EXISTS questions (
            id INTEGER PRIMARY KEY, t REAL, text TEXT, language TEXT, answered INTEGER, expires REAL
        )"""
    ],
    [
        *(f"ALTER TABLE questions ADD COLUMN {column} TEXT DEFAULT ''" for column in _ADDED_IN_2),
        "CREATE TABLE counts (hour REAL, kind TEXT, count INTEGER, PRIMARY KEY (hour, kind))",
    ],
)

Counted = Literal["conversations", "questions", "answered", "help"]


@dataclass(frozen=True)
class AskedQuestion:
    t: float  # Unix seconds
    text: str
    language: str
    answered: bool  # when it was asked
    answer: str = ""
    source: str = ""  # a place in the documents, or one of those in answers.py
    mark: str = ""  # why it is unanswered in spite of its answer: asked_back or wrong
    now: QuestionOutcome | None = None  # what the same words get today, if that is known

    @property
    def is_open(self) -> bool:
        is_mended = self.now and not (self.mark == AnswerState.WRONG and self.now.text == self.answer)
        return not (self.answered or is_mended)

    @property
    def got(self) -> QuestionOutcome:
        state = AnswerState.ANSWERED if self.answered else self.mark or AnswerState.UNANSWERED
        return QuestionOutcome(state, self.answer, self.source)


def without_punctuation(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold())) or text


class QuestionStore:
    """The file is opened for each use, so that `avatar forget` can delete it at any time. Reading creates none."""

    def __init__(self, folder: Path, zone: tzinfo | None = None) -> None:
        """Counts are by the hours of `zone`. None is this machine's."""
        self.path = folder / FILE_NAME
        self._zone = zone

    def add(self, question: AskedQuestion, *, keep_days: float) -> None:
        """Each question has its own expiry time, which still holds when the profile no longer keeps any."""
        with self._open() as db:
            db.execute(
                "INSERT INTO questions (t, text, language, answered, answer, source, mark, expires) "
                "VALUES (:t, :text, :language, :answered, :answer, :source, :mark, :expires)",
                vars(question) | {"expires": question.t + keep_days * DAY_S},
            )
            db.execute("DELETE FROM questions WHERE id <= (SELECT max(id) FROM questions) - ?", (MAX_QUESTIONS,))
            self._count(db, question.t, "questions", 1)
            self._count(db, question.t, "answered", question.answered)

    def revise_last(self, question: AskedQuestion) -> None:
        """The newest question, if it has these words, gets this outcome."""
        with self._open() as db:
            last = db.execute("SELECT id, t, text, answered FROM questions ORDER BY id DESC").fetchone()
            if last and last["text"] == question.text:
                db.execute(
                    "UPDATE questions SET answered = :answered, answer = :answer, source = :source, mark = :mark "
                    "WHERE id = :id",
                    vars(question) | {"id": last["id"]},
                )
                self._count(db, last["t"], "answered", question.answered - last["answered"])

    def note_answer_now(self, asked: AskedQuestion, answer: QuestionOutcome) -> bool:
        """For the newest question with its words. Whether that has changed anything."""
        now = (answer.text[:MAX_KEPT_CHARACTERS], answer.source) if answer.state == AnswerState.ANSWERED else ("", "")
        if not self.path.exists():
            return False
        with self._open() as db:
            changed = db.execute(
                "UPDATE questions SET answer_now = ?, source_now = ? "
                "WHERE t = ? AND text = ? AND (answer_now, source_now) != (?, ?)",
                (*now, asked.t, asked.text, *now),
            )
            return changed.rowcount > 0

    def count(self, now: float, kind: Counted) -> None:
        with self._open() as db:
            self._count(db, now, kind, 1)

    def counts(self) -> list[tuple[datetime, Counted, int]]:
        """Each with the beginning of its hour."""
        if not self.path.exists():
            return []
        with self._open() as db:
            rows = db.execute("SELECT hour, kind, count FROM counts").fetchall()
        return [(datetime.fromtimestamp(hour, self._zone), kind, count) for hour, kind, count in rows]

    def erase_expired(self, now: float, *, keep_days: float = 0.0) -> None:
        """`keep_days` shortens the time of the questions that were stored with a longer one."""
        if not self.path.exists():
            return
        with self._open() as db:
            if keep_days:
                db.execute("UPDATE questions SET expires = t + :s WHERE expires > t + :s", {"s": keep_days * DAY_S})
            db.execute("DELETE FROM questions WHERE expires <= ?", (now,))
            db.execute("DELETE FROM counts WHERE hour <= ?", (now - _COUNTS_KEPT_S,))

    def read(self, now: float, *, since_s: float, only_unanswered: bool = False) -> list[AskedQuestion]:
        """Those of the last `since_s` seconds, the oldest first."""
        self.erase_expired(now)
        if not self.path.exists():
            return []
        with self._open() as db:
            rows = db.execute("SELECT * FROM questions WHERE t >= ? ORDER BY id", (now - since_s,)).fetchall()
        return [question for question in _with_answers_now(rows) if question.is_open or not only_unanswered]

    def _count(self, db: sqlite3.Connection, t: float, kind: Counted, by: int) -> None:
        hour = datetime.fromtimestamp(t, self._zone).replace(minute=0, second=0, microsecond=0).timestamp()
        db.execute(
            "INSERT INTO counts VALUES (?, ?, ?) ON CONFLICT (hour, kind) DO UPDATE SET count = count + excluded.count",
            (hour, kind, by),
        )

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            with open_database(self.path, _MIGRATIONS) as db:
                yield db
        except (OSError, sqlite3.Error) as error:
            raise UserError(
                f"The questions in {self.path} cannot be used: {error}. The file is left as it is. "
                "`avatar forget` erases it."
            ) from error


def _with_answers_now(rows: Sequence[sqlite3.Row]) -> list[AskedQuestion]:
    """The newest question with the same words tells what those get today."""
    words = [without_punctuation(row["text"]) for row in rows]
    newest = dict(zip(words, rows, strict=True))
    return [replace(_question(row), now=_answer_now(newest[its])) for row, its in zip(rows, words, strict=True)]


def _question(row: sqlite3.Row) -> AskedQuestion:
    outcome = (bool(row["answered"]), row["answer"], row["source"], row["mark"])
    return AskedQuestion(row["t"], row["text"], row["language"], *outcome)


def _answer_now(row: sqlite3.Row) -> QuestionOutcome | None:
    if row["answer_now"]:
        return QuestionOutcome(AnswerState.NOW, row["answer_now"], row["source_now"])
    return QuestionOutcome(AnswerState.NOW, row["answer"], row["source"]) if row["answered"] and row["answer"] else None
