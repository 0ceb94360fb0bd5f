"""A spreadsheet's visible cells as tables. Tables that stand side by side are taken apart."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from avatar_knowledge.reading.blocks import Block, Outline, Table, TableLine
from avatar_knowledge.reading.content import MAX_CELLS, MAX_PASSAGES, Cell, check_limit
from avatar_knowledge.wording import Wording

MAX_ROWS = 2 * MAX_PASSAGES  # in a workbook, with those that are hidden
_Place = tuple[int, int]  # row and column, from 1
_EMPTY = Cell()
_MOST_CUTS = 4


@dataclass
class Sheet:
    name: str
    cells: dict[_Place, Cell] = field(default_factory=dict)  # those that show anything
    merged: list[tuple[_Place, _Place]] = field(default_factory=list)  # the first and last place of each
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    text_boxes: list[str] = field(default_factory=list)

    def put(self, row: int, column: int, cell: Cell) -> None:
        if cell.text:
            self.cells[row, column] = cell
            check_limit(len(self.cells), MAX_CELLS, "cells")

    def where(self, row: int) -> str:
        return f"sheet {self.name}, row {row}"


def add_sheet(outline: Outline, sheet: Sheet, wording: Wording) -> None:
    """The sheet's name is a heading, unless it is only a number, as in "Sheet1"."""
    cells = {
        (row, column): cell
        for (row, column), cell in sheet.cells.items()
        if row not in sheet.hidden_rows and column not in sheet.hidden_columns
    }
    if len(cells) < len(sheet.cells):
        outline.omitted.append(f'hidden rows or columns of the sheet "{sheet.name}"')
    if not (cells or sheet.text_boxes):
        return
    _spread_merged_cells(cells, sheet)
    is_named = re.sub(r"[\d\s]", "", sheet.name).lower() not in wording.sheet_names
    outline.blocks.append(Block(sheet.name if is_named else "", f"sheet {sheet.name}", level=1))
    for part in _side_by_side(cells, sheet, _MOST_CUTS) if cells else ():
        outline.blocks += [_table(part, sheet), Block("", "", level=2)]
    outline.blocks += [Block(text, f"sheet {sheet.name}") for text in sheet.text_boxes]


def _spread_merged_cells(cells: dict[_Place, Cell], sheet: Sheet) -> None:
    last_row, last_column = (max((place[axis] for place in cells), default=0) for axis in (0, 1))
    count = 0
    for first, (bottom, right) in sheet.merged:
        if first in cells:
            rows, columns = range(first[0], min(bottom, last_row) + 1), range(first[1], min(right, last_column) + 1)
            check_limit(count := count + len(rows) * len(columns), MAX_CELLS, "cells")
            for row in set(rows) - sheet.hidden_rows:
                cells.update({(row, column): cells[first] for column in columns if column not in sheet.hidden_columns})


def _side_by_side(cells: dict[_Place, Cell], sheet: Sheet, cuts: int) -> Iterator[dict[_Place, Cell]]:
    """An empty column parts two tables. Beside a single column it is only a margin."""
    if len(groups := _column_groups(cells, sheet)) > 1 and cuts:
        for part in _divided(cells, groups, axis=1):
            yield from _side_by_side(part, sheet, cuts - 1)
        return
    together: dict[_Place, Cell] = {}
    for band in _divided(cells, _runs((row for row, _ in cells), sheet.hidden_rows), axis=0):
        if cuts and len(_column_groups(band, sheet)) > 1 and not _continues(band, together):
            yield from [together] if together else []
            yield from _side_by_side(band, sheet, cuts - 1)
            together = {}
        else:
            together |= band
    yield from [together] if together else []


def _continues(band: dict[_Place, Cell], above: dict[_Place, Cell]) -> bool:
    """A few rows of a table may all leave one column empty."""
    columns = {column for _, column in band}
    for row, _ in reversed(above):
        return all((row, column) in above for column in range(min(columns), max(columns) + 1))
    return False


def _column_groups(cells: dict[_Place, Cell], sheet: Sheet) -> list[list[int]]:
    groups: list[list[int]] = []
    for run in _runs((column for _, column in cells), sheet.hidden_columns):
        if groups and min(len(run), len(groups[-1])) == 1:
            groups[-1] += run
        else:
            groups.append(run)
    return groups


def _runs(numbers: Iterable[int], hidden: set[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and all(between in hidden for between in range(runs[-1][-1] + 1, number)):
            runs[-1].append(number)
        else:
            runs.append([number])
    return runs


def _divided(cells: dict[_Place, Cell], groups: list[list[int]], *, axis: int) -> list[dict[_Place, Cell]]:
    parts: list[dict[_Place, Cell]] = [{} for _ in groups]
    part_of = {number: part for part, group in zip(parts, groups, strict=True) for number in group}
    for place, cell in cells.items():
        part_of[place[axis]][place] = cell
    return parts


def _table(cells: dict[_Place, Cell], sheet: Sheet) -> Table:
    columns = sorted({column for _, column in cells})
    runs = _runs((row for row, _ in cells), sheet.hidden_rows)
    check_limit(len(columns) * sum(map(len, runs)), 4 * MAX_CELLS, "places for cells")
    lines: list[TableLine] = []
    for before, run in zip([[0], *runs], runs, strict=False):
        lines += [TableLine("", [])] * min(run[0] - before[-1] - 1, 2)
        lines += [TableLine(sheet.where(row), [cells.get((row, column), _EMPTY) for column in columns]) for row in run]
    return Table(lines, is_sheet=True)
