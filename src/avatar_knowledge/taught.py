"""The answers that the owner has taught from the console: their CSV file, and how they join the documents."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from avatar_core.errors import UserError
from avatar_core.files.paths import state_dir
from avatar_core.files.private import write_private
from avatar_core.files.spreadsheets import BYTE_ORDER_MARK, text_cell, words_of_cell
from avatar_knowledge.reading.content import MAX_ANSWER_CHARACTERS, Content, FaqEntry, Unreadable, as_speech, tidy
from avatar_knowledge.skill_tags import leave_out_answers_with_skills
from avatar_knowledge.units import Unit
from avatar_knowledge.wording import words_in

MAX_TAUGHT = 2000
_MAX_QUESTION_CHARACTERS = 500
_COLUMNS = ("question", "answer", "same_as", "language")


@dataclass(frozen=True)
class Taught:
    question: str
    answer: str = ""
    same_as: str = ""  # in place of an answer: the question of an entry, so that an edit of that entry holds here too
    language: str = ""
    line: int = field(default=0, compare=False)
    others: dict[str, str] = field(default_factory=dict, compare=False)  # columns that the owner has added by hand


def taught_file(namespace: str) -> Path:
    return state_dir(namespace) / "taught.csv"


def wording_key(question: str) -> str:
    return " ".join(words_in(question))


def read_taught(file: Path) -> list[Taught]:
    """Also as a spreadsheet has saved it. Raises Unreadable."""
    try:
        data = file.read_bytes()
    except FileNotFoundError:
        return []
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}.") from error
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    separator = max(",;\t", key=text.partition("\n")[0].count)
    lines = io.StringIO(text, newline=None)
    table = csv.DictReader(lines, delimiter=separator, restval="", strict=True, skipinitialspace=True)
    try:
        table.fieldnames = [name.strip().lower() for name in table.fieldnames or ()]
        if text.strip() and not {"question", "answer"} <= set(table.fieldnames or ()):
            raise Unreadable(f"needs a first line with the columns {', '.join(_COLUMNS)}.")
        return [_row(cells, table.line_num) for cells in table if any(cells.values())]
    except csv.Error as error:
        raise Unreadable(f"line {table.line_num + 1} is not valid CSV: {error}. Check its quotes.") from error


def _row(cells: dict[str, str], line: int) -> Taught:
    if None in cells:
        raise Unreadable(f"line {line} has more cells than the first line. Put a text with commas in quotes.")
    texts = {name: words_of_cell(cell.strip()) for name, cell in cells.items()}
    question, answer, same_as, language = (texts.pop(name, "") for name in _COLUMNS)
    return Taught(question, answer, same_as, language.lower(), line, texts)


def write_taught(file: Path, rows: Sequence[Taught]) -> None:
    columns = [*_COLUMNS, *dict.fromkeys(name for row in rows for name in row.others)]
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(columns)
    table.writerows([text_cell((vars(row) | row.others).get(name, "")) for name in columns] for row in rows)
    try:
        write_private(file, BYTE_ORDER_MARK + text.getvalue())
    except OSError as error:
        raise UserError(f"{file} cannot be written: {error.strerror}.") from error


def changed(rows: Sequence[Taught], replaces: str, new: Taught, entries: Iterable[Unit]) -> list[Taught]:
    """A question has one row, the newest last. An empty `new` only removes. Raises UserError."""
    old = next((row for row in rows if replaces and row.question == replaces), None)
    kept = [row for row in rows if row is not old]
    if not (new.question or new.answer or new.same_as):
        return kept
    new = replace(new, question=" ".join(tidy(new.question).split()), answer=as_speech(tidy(new.answer)))
    kept = [row for row in kept if wording_key(row.question) != wording_key(new.question)]
    _check(new, entries)
    if len(kept) >= MAX_TAUGHT:
        raise UserError(f"It holds {MAX_TAUGHT:,} taught answers, which is the limit. Move some into your documents.")
    if old:
        kept = [replace(row, same_as=new.same_as or new.question) if row.same_as == replaces else row for row in kept]
    return [*kept, replace(new, others=old.others if old else {})]


def _check(row: Taught, entries: Iterable[Unit]) -> None:
    content = content_of([row])
    leave_out_answers_with_skills(content)
    if not wording_key(row.question) or len(row.question) > _MAX_QUESTION_CHARACTERS:
        raise UserError(f"The question needs some words, and at most {_MAX_QUESTION_CHARACTERS} characters.")
    if bool(row.answer) == bool(row.same_as) or len(row.answer) > MAX_ANSWER_CHARACTERS:
        raise UserError(f"Give either an entry, or an answer of at most {MAX_ANSWER_CHARACTERS:,} characters.")
    if content.problems:
        raise UserError("An answer cannot start a skill. Use a phrase in the profile for that.")
    if row.same_as and wording_key(row.same_as) == wording_key(row.question):
        raise UserError("That entry already has this very question.")
    if row.same_as and not any(wording_key(row.same_as) in _names(entry) for entry in entries):
        raise UserError(f'The documents have no entry "{row.same_as}".')


def content_of(rows: Iterable[Taught]) -> Content:
    """Rows with the same answer are one entry, so that nobody is asked to choose between them."""
    entries: dict[str, FaqEntry] = {}
    problems = []
    for row in rows:
        answer = as_speech(row.answer)
        if not (row.question and (answer or row.same_as)) or len(answer) > MAX_ANSWER_CHARACTERS:
            problems.append(f"line {row.line} lacks a question or an answer, or is too long, and is left out.")
        elif answer:
            entry = entries.get(answer, FaqEntry((), answer, f"line {row.line}", row.language))
            entries[answer] = replace(entry, questions=(*entry.questions, row.question))
    return Content(list(entries.values()), problems)


def lost_rows(rows: Iterable[Taught], units: Iterable[Unit]) -> list[Taught]:
    """Those whose entry is no longer in the documents."""
    names = {name for unit in units for name in _names(unit)}
    return [row for row in rows if not row.answer and row.same_as and wording_key(row.same_as) not in names]


def with_taught(units: Sequence[Unit], rows: Sequence[Taught], *, are_taught: bool) -> Sequence[Unit]:
    """An entry gains the wordings that were taught for it, and loses those that were taught another answer."""
    if not rows:
        return units
    overruled = set() if are_taught else {wording_key(row.question) for row in rows}
    corrected = {wording_key(row.question) for row in rows if row.answer} & overruled
    gained: dict[str, list[str]] = {}
    for row in (row for row in rows if row.question and not row.answer):
        gained.setdefault(wording_key(row.same_as), []).append(row.question)
    result = []
    for unit in units:
        questions = [question for question in unit.questions if wording_key(question) not in overruled]
        questions += [question for name in _names(unit) if name not in corrected for question in gained.get(name, ())]
        if questions or not unit.questions:
            result.append(replace(unit, questions=tuple(questions)))
    return result


def _names(entry: Unit) -> list[str]:
    """By which `same_as` finds it."""
    return list(dict.fromkeys(wording_key(entry.with_heading(question)) for question in entry.questions))
