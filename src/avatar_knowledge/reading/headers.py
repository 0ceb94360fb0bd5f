"""Finds the titles, headers and bodies in a grid of cells. A sheet may hold several tables below each other."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from avatar_knowledge.reading.blocks import LOWEST_LEVEL, Block, Table, TableLine
from avatar_knowledge.reading.cell_kinds import ANY_VALUE, WORDS, kind_of
from avatar_knowledge.reading.content import Cell, ends_sentence, is_question, without_tags
from avatar_knowledge.reading.faq_columns import FaqColumns, find_columns
from avatar_knowledge.wording import Wording

_SAMPLE_LINES = 8
_LONGEST_TITLE = 120
_LONGEST_NAME_WORDS = 5
_MOST_HEADER_LINES = 3


@dataclass
class Section:
    """One table: the names of its columns, and its body."""

    titles: tuple[str, ...]
    names: tuple[str, ...]
    where: str
    is_sheet: bool
    faq: FaqColumns | None = None
    body: list[tuple[str, TableLine]] = field(default_factory=list)  # each with the heading above it in the table

    def whole_lines(
        self, headings: tuple[str, ...], problems: list[str]
    ) -> Iterator[tuple[tuple[str, ...], TableLine]]:
        """Each has all its headings, and one cell for each name."""
        width = len(self.names)
        for subheading, line in self.body:
            if any(cell.text for cell in line.cells[width:]):
                problems.append(
                    f"{line.where} has more cells than the header, and is left out. "
                    "Put quotes around a cell with a comma."
                )
                continue
            own = map(without_tags, filter(None, (*self.titles, subheading)))
            cells = line.cells[:width] + [Cell()] * (width - len(line.cells))
            yield tuple(dict.fromkeys((*headings, *own))), TableLine(line.where, cells)


@dataclass(frozen=True)
class _Line:
    """A line that holds anything."""

    given: TableLine
    filled: dict[int, Cell]  # by column; a merged cell is only in its first
    gap: int  # the empty lines above it

    @property
    def first(self) -> Cell:
        return next(iter(self.filled.values()))

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.given.cells]

    @property
    def is_lone(self) -> bool:
        return len(self.filled) == 1

    @property
    def is_bold(self) -> bool:
        return all(cell.is_bold for cell in self.filled.values())

    @property
    def has_span(self) -> bool:
        return len(self.filled) < sum(map(bool, self.texts))

    @property
    def could_be_title(self) -> bool:
        text = self.first.text
        return self.is_lone and len(text) <= _LONGEST_TITLE and not ends_sentence(text) and "\n" not in text


def sections_in(table: Table, wording: Wording) -> Iterator[Block | Section]:
    """Cells that stand alone outside a table are headings and paragraphs."""
    return _Splitter(table, wording).split()


class _Splitter:
    def __init__(self, table: Table, wording: Wording) -> None:
        self._table = table
        self._wording = wording
        self._lines = list(_filled_lines(table))
        self._section: Section | None = None
        self._header: _Line | None = None
        self._subheading = ""

    def split(self) -> Iterator[Block | Section]:
        lone: list[_Line] = []  # whether they are titles, rows or notes shows in what follows them
        at = 0
        while at < len(self._lines):
            line = self._lines[at]
            if line.is_lone and not self._is_header_beside_a_corner(at):
                lone.append(line)
            elif self._section and self._header and self._is_header_again(line):
                yield from self._inside(lone)
                lone = []
            elif not self._section or self._begins_table(at, lone):
                titles = list(takewhile(lambda each: each.could_be_title, reversed(lone)))[::-1]
                titles = titles[-1:] if self._section else titles[-3:]
                yield from self._close(lone[: len(lone) - len(titles)])
                at += self._open(at, titles)
                lone = []
                continue
            else:
                yield from self._inside(lone)
                lone = []
                self._section.body.append((self._subheading, line.given))
            at += 1
        yield from self._close(lone)

    def _open(self, at: int, titles: list[_Line]) -> int:
        """Gives the number of lines that it has used."""
        line = self._lines[at]
        faq = self._faq_columns(at)
        header = [line] if faq else self._header_lines(at)
        if not header and self._is_faq_without_header(at):
            faq = FaqColumns((((min(line.filled),), max(line.filled)),))
        following = self._lines[at : at + _SAMPLE_LINES]
        width = len(line.texts) if header else max(len(each.texts) for each in following)
        names = tuple(_name(header, column) for column in range(width))
        texts = tuple(filter(None, [self._table.caption, *(title.first.text for title in titles)]))
        self._section = Section(texts, names, line.given.where, self._table.is_sheet, faq)
        self._header = line if header else None
        self._subheading = ""
        if not header:
            self._section.body.append(("", line.given))
        return max(len(header), 1)

    def _close(self, lone: list[_Line]) -> Iterator[Block | Section]:
        if section := self._section:
            rows = list(takewhile(self._is_short_row, lone))
            section.body += [(self._subheading, line.given) for line in rows]
            lone = lone[len(rows) :]
            is_emptied = section.is_sheet and self._header is self._lines[-1]
            if self._header and not (section.body or section.faq or is_emptied):
                section.names, section.body = ("",) * len(section.names), [("", self._header.given)]
            yield section
        for line in lone:
            is_heading = line.is_bold and (line.could_be_title or is_question(line.first.text))
            yield Block(line.first.text, line.given.where, LOWEST_LEVEL if is_heading else 0)

    def _inside(self, lone: list[_Line]) -> Iterator[Block]:
        """Lone cells between the rows of one table."""
        assert self._section
        for line in lone:
            is_marked = line.is_bold or line.has_span
            heads_rows = line is lone[-1] and line.could_be_title and 0 in line.filled
            is_unit = re.fullmatch(r"[(\[]?(?:[€$£%]|EUR|USD|GBP|CHF|[kcm]?[mg]|min)[)\]]?", line.first.text)
            if is_unit and not self._section.body:
                units = [*line.texts, *[""] * len(self._section.names)]
                self._section.names = tuple(
                    " ".join(pair).strip() for pair in zip(self._section.names, units, strict=False)
                )
            elif heads_rows and (is_marked or (not self._section.faq and (line.gap or not self._section.body))):
                self._subheading = line.first.text
            elif line.has_span:
                yield Block(line.first.text, line.given.where)
            else:
                self._section.body.append((self._subheading, line.given))

    def _is_short_row(self, line: _Line) -> bool:
        """As opposed to a note below the table."""
        assert self._section
        if self._section.faq:
            return is_question(line.first.text) or not (line.gap or line.has_span)
        return not (line.gap or line.has_span or (0 in line.filled and ends_sentence(line.first.text)))

    def _is_header_beside_a_corner(self, at: int) -> bool:
        """The one name of a table that has two columns and an empty corner."""
        line, below = self._lines[at], self._below(at)
        return not self._section and bool(below) and list(line.filled) == [1] and list(below[0].filled) == [0, 1]

    def _is_header_again(self, line: _Line) -> bool:
        assert self._header
        return [text.lower() for text in line.texts if text] == [text.lower() for text in self._header.texts if text]

    def _below(self, at: int) -> list[_Line]:
        """The next few lines of the same table, as far as can be told."""
        following = [line for line in self._lines[at + 1 : at + 1 + _SAMPLE_LINES] if not line.is_lone]
        return following[:1] + list(takewhile(lambda line: not line.gap, following[1:]))

    def _faq_columns(self, at: int) -> FaqColumns | None:
        """Single letters, as in "Q1" and "A", also head other columns."""
        texts = self._lines[at].texts
        columns = find_columns(texts, self._wording)
        if columns and len(re.sub(r"[\W\d]", "", texts[columns.pairs[0][0][0]])) == 1:
            return columns if any(is_question(text) for line in self._below(at) for text in line.texts) else None
        return columns

    def _is_faq_without_header(self, at: int) -> bool:
        return all(
            len(line.filled) == 2 and is_question(line.first.text) for line in [self._lines[at], *self._below(at)]
        )

    def _header_lines(self, at: int) -> list[_Line]:
        """A merged heading has the names of its columns in the line below. A line of units leaves the corner empty."""
        if self._table.has_no_header or not self._is_header(at):
            return []
        header = [self._lines[at]]
        for number in range(at + 1, min(at + _MOST_HEADER_LINES, len(self._lines) - 1)):
            line, above = self._lines[number], header[-1]
            corner = min(self._lines[number + 1].filled)
            shares_corner = line.given.cells[:1] == above.given.cells[:1] or corner not in line.filled
            is_marked = line.is_bold or shares_corner or self._header_votes(number) > 0
            goes_on = (above.has_span and is_marked) or (corner not in line.filled and self._header_votes(number) > 0)
            goes_on = goes_on or (line.first is above.first and line.is_bold and not self._lines[number + 1].is_bold)
            if line.gap or line.is_lone or not (goes_on and self._is_header(number)):
                break
            header.append(line)
        return header

    def _is_header(self, at: int) -> bool:
        line, below = self._lines[at], self._below(at)
        if below and line.is_bold and not all(each.is_bold for each in below):
            return True
        if below and min(line.filled) > min(below[0].filled):
            return True
        if not below:
            return all(self._kind(cell) == WORDS and _is_name(cell) for cell in line.filled.values())
        has_row_headings = line.first.is_bold and not line.is_bold
        is_labelled = line.first.text.endswith(":") and below[0].first.text.endswith(":")
        is_remark = 2 * len(line.filled) <= len(below[0].filled) and not line.has_span  # "Printed on", above a header
        return (
            not (has_row_headings or is_labelled)
            and self._header_votes(at) >= 0
            and not (is_remark and self._header_votes(at + 1) > 0)
        )

    def _header_votes(self, at: int) -> float:
        """For: a cell is unlike the values below it. Against, and a little stronger: it is one of them."""
        below = self._below(at)
        votes = 0.0
        for column, cell in self._lines[at].filled.items():
            others = [line.filled[column] for line in below if column in line.filled]
            kinds = Counter(map(self._kind, others))
            kind, has_values = self._kind(cell), 2 * kinds[WORDS] < len(others)
            is_numbered_alike = _shape(cell) != cell.text and any(_shape(cell) == _shape(other) for other in others)
            if is_numbered_alike if kind == WORDS else kinds[kind] or (kind == ANY_VALUE and has_values):
                votes -= 1.1
            elif has_values:
                votes += 1
        return votes

    def _begins_table(self, at: int, lone: list[_Line]) -> bool:
        """People also leave empty lines and put headings between the rows of one table."""
        section, line = self._section, self._lines[at]
        assert section
        recent = [each for _, each in section.body[-_SAMPLE_LINES:]]
        known = [*recent, *([self._header.given] if self._header else [])]
        columns = {column for each in known for column, cell in enumerate(each.cells) if cell.text}
        gap = line.gap + sum(each.gap for each in lone)
        if columns.isdisjoint(line.filled):
            return True
        could_be_preamble = not section.faq and len(section.body) < _SAMPLE_LINES
        if (gap or lone or could_be_preamble) and self._faq_columns(at):
            return True
        if not self._header and len(section.body) == 1 and len(line.filled) >= 2 * len(columns):
            return self._is_header(at)
        below = self._below(at)
        if not (gap or lone) or (self._header and not section.body):
            return False
        if section.faq and any(is_question(text) for each in [line, *below] for text in each.texts):
            return False
        has_title = bool(gap and lone)
        is_unlike = not all(self._fits(cell, column, recent) for column, cell in line.filled.items())
        if not (below and self._is_header(at) and all(map(_is_name, line.filled.values()))):
            return has_title and is_unlike and not section.faq
        if line.is_bold and not below[0].is_bold:
            return True
        if any(self._kind(cell) not in (WORDS, ANY_VALUE, "year", "day") for cell in line.filled.values()):
            return has_title and is_unlike and not section.faq
        if not columns >= line.filled.keys() or (self._header_votes(at) > 0 and gap > 0):
            return True
        if self._header and self._header.is_bold:
            return False
        is_narrower = all(max(each.filled) < max(columns) for each in [line, *below])
        return gap > 0 and (is_unlike or is_narrower or line.gap > 1 or (has_title and not self._subheading))

    def _fits(self, cell: Cell, column: int, lines: Sequence[TableLine]) -> bool:
        above = {self._kind(each) for line in lines for each in line.cells[column : column + 1] if each.text}
        return not above or self._kind(cell) in {*above, ANY_VALUE}

    def _kind(self, cell: Cell) -> str:
        return kind_of(cell, self._wording)


def _filled_lines(table: Table) -> Iterator[_Line]:
    gap = 0
    for line in table.lines:
        cells = line.cells
        filled = {at: cell for at, cell in enumerate(cells) if cell.text and (not at or cells[at - 1] is not cell)}
        if filled:
            yield _Line(line, filled, gap if table.is_sheet else 0)
        gap = 0 if filled else gap + 1


def _name(header: list[_Line], column: int) -> str:
    parts = dict.fromkeys(text for line in header for text in line.texts[column : column + 1] if text)
    return " ".join(without_tags(" ".join(parts)).split()).rstrip(": ")


def _is_name(cell: Cell) -> bool:
    return len(cell.text.split()) <= _LONGEST_NAME_WORDS and not ends_sentence(cell.text)


def _shape(cell: Cell) -> str:
    return re.sub(r"\d+", "#", cell.text)
