"""What a file holds, whatever its format."""

import re
import unicodedata
from dataclasses import dataclass, field
from datetime import date, datetime, time

TAG = re.compile(r"\[\[[^\[\]]{0,2000}\]\]")
MAX_ANSWER_CHARACTERS = 4000
MAX_SPOKEN_CHARACTERS = 500
MAX_PASSAGES = 25_000  # a sentence, a row or an event is one; an FAQ entry is one for its answer and for each wording
MAX_CHARACTERS = 4_000_000
MAX_CELLS = 500_000
_INVISIBLE = re.compile("\x1b\\[[\\d;]*m|[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b\ufeff]")
_SENTENCE_END = re.compile(r"(?:[.!?…。！？][\"'”“»)]*|\]\])$")


class Unreadable(Exception):
    """The message is the cause, and follows the file's name."""


@dataclass(frozen=True)
class FaqEntry:
    questions: tuple[str, ...]  # wordings of one question
    answer: str
    where: str  # "line 3" or "page 2"
    language: str = ""  # empty: the file does not say
    headings: tuple[str, ...] = ()  # those above it, the outermost first
    keywords: tuple[str, ...] = ()  # the other cells of its row, which help to find it and are never spoken


@dataclass(frozen=True)
class Paragraph:
    headings: tuple[str, ...]
    text: str  # a line break in it ends an item of a list
    where: str


@dataclass(frozen=True, slots=True)
class Cell:
    text: str = ""
    value: datetime | date | time | float | None = None  # where the file stores one, or the text is a whole date
    is_bold: bool = False  # or marked as a heading
    is_neutral_number: bool = False  # written as 1,234.50, because the file leaves the separators to its reader


@dataclass(frozen=True, slots=True)
class Row:
    """A row of a table. It has one name for each cell, which is empty if the column has no heading."""

    headings: tuple[str, ...]  # those above the table, then its title, then a heading inside it
    names: tuple[str, ...]
    cells: tuple[Cell, ...]  # a cell that spans columns stands in the first of them
    where: str
    table: str  # where the table begins; the rows of one table share it

    @property
    def text(self) -> str:
        filled = [(name, as_speech(cell.text)) for name, cell in zip(self.names, self.cells, strict=True) if cell.text]
        first, *others = [f"{name}: {text}" if name else text for name, text in filled]
        if others and not any(self.names):
            return f"{first.rstrip(':')}: {', '.join(others)}"
        return ", ".join([first, *others])


@dataclass(frozen=True)
class CalendarEvent:
    """Times have a zone, unless the calendar means local time wherever it is read. A date stands for a whole day."""

    title: str
    start: datetime | date
    end: datetime | date  # the first moment or day after it
    where: str
    location: str = ""
    description: str = ""
    rule: str = ""  # how it repeats: an RRULE of RFC 5545, whose UNTIL is in UTC if `start` has a zone
    extra_starts: tuple[datetime | date, ...] = ()
    exceptions: tuple[datetime | date, ...] = ()  # starts that do not happen. A moved one is an event of its own
    is_cancelled: bool = False
    headings: tuple[str, ...] = ()  # the calendar's name


Part = FaqEntry | Paragraph | Row | CalendarEvent


@dataclass
class Content:
    parts: list[Part] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # about what could not be read; each follows the file's name
    omitted: list[str] = field(default_factory=list)  # what is left out on purpose, such as "comments"
    written: str = ""  # the text of a text file, by which its next version is judged to be whole


def check_limit(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise Unreadable(f"has more than the limit of {limit:,} {things}.")


def check_blocks(count: int) -> None:
    """For a quick count, before the slower work of reading them. Headers and titles add a few."""
    check_limit(count - 100, MAX_PASSAGES, "paragraphs and rows")


def tidy(text: str) -> str:
    """With single spaces, and without empty lines and characters that cannot be seen."""
    lines = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def ends_sentence(text: str) -> bool:
    return _SENTENCE_END.search(text[-10:]) is not None


def without_tags(text: str) -> str:
    return "\n".join(" ".join(line.split()) for line in TAG.sub(" ", text).splitlines()).strip()


def is_question(text: str) -> bool:
    return text.rstrip(" \"'”“»)").endswith(("?", "？", "؟"))


def wordings_in(text: str) -> tuple[str, ...]:
    """The wordings of a question are separated by a bar, or by a line break after a question mark."""
    wordings = (" ".join(wording.split()) for wording in re.split(r"\||(?<=\?)\s*\n", text))
    return tuple(filter(None, wordings))


def as_speech(lines: str) -> str:
    """One line, with a pause after each item of a list."""
    *items, last = [" ".join(line.split()) for line in lines.splitlines() if line.strip()] or [""]
    return " ".join([*(f"{item}." if item[-1].isalnum() or item[-1] in ")€$£%²³" else item for item in items), last])
