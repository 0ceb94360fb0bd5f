"""A table as text: CSV or TSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from avatar_knowledge.reading.blocks import Outline, Table, TableLine
from avatar_knowledge.reading.content import MAX_CELLS, Cell, Unreadable, check_blocks, check_limit
from avatar_knowledge.reading.faq_columns import find_columns
from avatar_knowledge.reading.markup import shown_text
from avatar_knowledge.wording import Wording

_SEPARATORS = "\t;,|"  # where two fit equally, the first is less likely to be part of the text
_SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?\n', re.IGNORECASE)
_ERROR = re.compile(r"#(?:[A-Z/0]+[!?]|N/A|NV)|Err:\d+|NaN")  # of a formula
_SAMPLE_ROWS = 40
_END = "\ue003"


def read(text: str, wording: Wording) -> Outline:
    if not text:
        raise Unreadable("is empty.")
    stated = _SEPARATOR_LINE.match(text)
    text = _SEPARATOR_LINE.sub("\n", text)
    separator = stated[1] if stated else max(_SEPARATORS, key=lambda each: _fit(text, each, wording))
    rows = []
    count = 0
    for line, cells in _whole_rows(text, separator):
        check_blocks(count := count + any(cells))
        rows.append((line, cells))
    check_limit(sum(len(cells) for _, cells in rows if any(cells)), MAX_CELLS, "cells")
    lines = [
        TableLine(f"line {line}", [_cell(cell, wording) for cell in cells] if any(cells) else [])
        for line, cells in rows
    ]
    errors = ((line, cell) for line, cells in rows for cell in cells if _ERROR.fullmatch(cell))
    problems = [f"line {line} has a cell with {cell}, which is left out." for line, cell in errors]
    return Outline([Table(lines, is_sheet=True)], problems=problems)


def _cell(text: str, wording: Wording) -> Cell:
    return Cell("" if _ERROR.fullmatch(text) else shown_text(text, wording))


def _fit(text: str, separator: str, wording: Wording) -> tuple[bool, float]:
    """Best is one that shows an FAQ's header. Next is the one that gives most rows the same number of cells."""
    sample = []
    with suppress(csv.Error):
        for cells in islice(filter(any, _reader(text, separator)), _SAMPLE_ROWS):
            sample.append(cells)
    widths = Counter(len(cells) for cells in sample if len(cells) > 1)
    is_prose = separator == "," and 2 * widths.total() < len(sample)
    return any(find_columns(cells, wording) for cells in sample), 0 if is_prose else max(widths.values(), default=0)


def _reader(text: str, separator: str) -> Any:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _whole_rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each with its line. An open quote swallows the rows below it, and the robot would read them all aloud."""
    reader = _reader(f"{text}\n{_END}", separator)
    swallowed_row = re.compile(rf"\?\"?{re.escape(separator)}\S")
    line = 1
    try:
        for cells in reader:
            if cells == [_END]:
                return
            if any(cell.endswith(_END) or swallowed_row.search(cell.partition("\n")[2]) for cell in cells):
                raise Unreadable(f"line {line} opens a quote and does not close it. It may be only half saved.")
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise Unreadable(f"line {line} is not valid CSV: {error}. Check its quotes.") from error
