"""The outline that every format is turned into: headings, paragraphs, lists and tables, in reading order."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from avatar_knowledge.reading.content import MAX_CELLS, CalendarEvent, Cell, check_limit

LOWEST_LEVEL = 7  # of a heading that only looks like one, such as a bold line


@dataclass(frozen=True)
class Block:
    """A paragraph, a list with an item on each line, or a heading. A heading with no text only ends a section."""

    text: str
    where: str
    level: int = 0  # of a heading, from 1; 0: it is none
    is_question: bool = False  # by its markup, whatever its words are


@dataclass(frozen=True)
class TableLine:
    where: str
    cells: list[Cell]  # a merged cell is the same object in each of its places


@dataclass
class Table:
    """Cells as they stand, perhaps with titles, empty lines and several tables below each other."""

    lines: list[TableLine]
    caption: str = ""
    is_sheet: bool = False  # a spreadsheet, where a date is a value and its spelling is chance
    has_no_header: bool = False  # the markup says so


@dataclass
class Outline:
    blocks: list[Block | Table | CalendarEvent] = field(default_factory=list)
    footnotes: list[Block] = field(default_factory=list)  # and other text that belongs to no section
    problems: list[str] = field(default_factory=list)
    omitted: list[str] = field(default_factory=list)


def lines_with_spans(rows: Iterable[tuple[str, list[tuple[Cell, int, int]]]]) -> list[TableLine]:
    """Lays out a table as HTML does. Each cell comes with the number of rows and of columns that it spans."""
    given = list(rows)
    places: list[dict[int, Cell]] = [{} for _ in given]
    count = 0
    for number, (_, cells) in enumerate(given):
        column = 0
        for cell, height, width in cells:
            while column in places[number]:
                column += 1
            for covered in places[number : number + height]:
                check_limit(count := count + width, MAX_CELLS, "cells")
                covered.update(dict.fromkeys(range(column, column + width), cell))
    width = max((max(row) + 1 for row in places if row), default=0)
    check_limit(width * len(places), MAX_CELLS, "cells")
    return [
        TableLine(where, [row.get(column, Cell()) for column in range(width)])
        for (where, _), row in zip(given, places, strict=True)
    ]
