"""Tables on a page: those with ruled lines, which pdfplumber finds, and those whose cells only stand in line."""

import re
import statistics
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from avatar_knowledge.reading.content import Cell, ends_sentence
from avatar_knowledge.reading.formats.pdf.page import TextRun, lines_of, phrases_of

_MOST_RULES = 3000  # a drawing has more, and the search for cells takes their square
_NARROWEST_GUTTER = 1.5
_NARROWEST_COLUMN = 15
_Span = tuple[float, float]


@dataclass(frozen=True)
class PlacedTable:
    rows: list[list[Cell]]
    box: TextRun  # where it stands


def ruled_tables(page: Any, letters: list[TextRun]) -> tuple[list[PlacedTable], list[TextRun]]:
    """Also the letters that are in none of them."""
    tables = []
    found = page.find_tables() if len(page.edges) <= _MOST_RULES else []
    for table in sorted(found, key=lambda table: (table.bbox[2] - table.bbox[0]) * (table.bbox[3] - table.bbox[1])):
        _, top, _, bottom = table.bbox
        xs, ys = (sorted({cell[axis + side] for cell in table.cells for side in (0, 2)}) for axis in (0, 1))
        xs = _with_open_sides(xs, ys, page.horizontal_edges)
        left, right = xs[0], xs[-1]
        boxes = {
            (row, column): cell
            for cell in table.cells
            for row in range(ys.index(cell[1]), ys.index(cell[3]))
            for column in range(xs.index(cell[0]), xs.index(cell[2]))
        }
        inside: dict[Any, list[TextRun]] = defaultdict(list)
        outside: list[TextRun] = []
        for letter in letters:
            place = (bisect_right(ys, letter.middle) - 1, bisect_right(xs, (letter.left + letter.right) / 2) - 1)
            is_inside = 0 <= place[0] < len(ys) - 1 and 0 <= place[1] < len(xs) - 1
            (inside[boxes.get(place, place)] if is_inside else outside).append(letter)
        contents = {box: lines_of(phrases_of(its)) for box, its in inside.items()}
        grid = [
            [contents.get(boxes.get((row, column), (row, column)), []) for column in range(len(xs) - 1)]
            for row in range(len(ys) - 1)
        ]
        if rows := _ruled_rows(grid):
            tables.append(PlacedTable(rows, TextRun("", left, right, top, bottom)))
            letters = outside
    return tables, letters


def _with_open_sides(xs: list[float], ys: list[float], rules: list[Any]) -> list[float]:
    """A table with no frame has a further column where its rules reach past the last upright one."""
    reaches = []
    for y in ys[:8]:
        spans = _spans(TextRun("", rule["x0"] - 1, rule["x1"] + 1, y, y) for rule in rules if abs(rule["top"] - y) < 3)
        reaches.append(next((span for span in spans if span[0] < xs[-1] and xs[0] < span[1]), (xs[0], xs[-1])))
    left, right = (
        statistics.median_high(span[0] for span in reaches),
        statistics.median_low(span[1] for span in reaches),
    )
    return [left] * (left < xs[0] - _NARROWEST_COLUMN) + xs + [right] * (right > xs[-1] + _NARROWEST_COLUMN)


def _ruled_rows(grid: list[list[list[list[TextRun]]]]) -> list[list[Cell]]:
    """`grid` has the lines of each place. Shading and double rules give rows and columns that repeat others."""
    columns = _without_repeats(list(zip(*_without_repeats(grid), strict=True)))
    rows = list(zip(*columns, strict=True))
    full_rows = sum(len({id(lines) for lines in row if lines}) > 1 for row in rows)
    if len(rows) < 2 or not full_rows:
        return []
    texts = [line for row in rows for lines in row for line in lines]
    merged = [a for row in rows for a, b in pairwise(row) if a is b]
    if 3 * sum(len(line) > 1 for line in texts) > len(texts) or any(
        len(line) > 1 for lines in merged for line in lines
    ):
        return []  # the rules do not part all columns
    cells = {id(lines): _cell(phrase for line in lines for phrase in line) for row in rows for lines in row}
    made = []
    for number, row in enumerate(rows):
        stacked = _stacked_rows(row, is_only_body=len(rows) <= 3) if number else None
        made += stacked or [[cells[id(lines)] for lines in row]]
    return made


def _without_repeats(rows: Sequence[Sequence[Any]]) -> list[list[Any]]:
    kept: list[list[Any]] = []
    for row in filter(any, rows):
        pairs = list(zip(kept[-1], row, strict=True)) if kept else []
        if pairs and (all(b is a or not b for a, b in pairs) or all(a is b or not a for a, b in pairs)):
            kept[-1] = [a or b for a, b in pairs]
        else:
            kept.append(list(row))
    return kept


def _stacked_rows(row: Sequence[list[list[TextRun]]], *, is_only_body: bool) -> list[list[Cell]] | None:
    """Some tables have no rules between their rows. Then a cell holds a pile of values."""
    piles = [lines for lines in row[1:] if len(lines) > 1 and all(_is_value(line[0].text) for line in lines)]
    is_even = is_only_body and len({len(lines) for lines in row}) == 1 and len(row[0]) > 2
    if len(row[0]) < 2 or not (is_even or any(2 * len(lines) > len(row[0]) for lines in piles)):
        return None
    column_of = {
        phrase: column for column, lines in reversed(list(enumerate(row))) for line in lines for phrase in line
    }
    lines = [
        [[each for each in line if column_of[each] == column] for column in range(len(row))]
        for line in lines_of(column_of)
    ]
    return [list(map(_cell, cells)) for cells in _with_wrapped_lines(lines)]


def _is_value(text: str) -> bool:
    return sum(map(str.isalpha, text)) <= 4 and bool(re.search(r"\d", text) or not re.search(r"\w", text))


def _cell(phrases: Iterable[TextRun]) -> Cell:
    given = list(phrases)
    text = re.sub(r"(?<=[^\W\d]{2})-\n(?=[a-zß-ÿ])", "", "\n".join(phrase.text for phrase in given))
    return Cell(text.replace("\n", " "), is_bold=all(phrase.is_bold for phrase in given))


def aligned_table(lines: list[list[TextRun]], start: int) -> tuple[list[list[Cell]], int]:
    """The rows of a table with no rules that begins in the line `start`, and the number of its lines."""
    if len(lines[start]) < 2:
        return [], 0
    end = start + 1
    spans = _spans(lines[start])
    for at in range(start + 1, len(lines)):
        line, above = lines[at], lines[at - 1]
        pitches = [b[0].middle - a[0].middle for a, b in pairwise(lines[max(start, at - 6) : at])]
        pitch, size = line[0].middle - above[0].middle, line[0].size
        is_far = pitch > (max(1.6 * max(pitches), 2.5 * size) if pitches else 4 * size)
        wider = _spans([*line, *(TextRun("", left, right, 0, 0) for left, right in spans)])
        if is_far or not line[0].text or size > 1.15 * max(each.size for each in lines[start]) or at - end > 3:
            break
        if len(line) == 1:
            if len(wider) < len(spans):
                break
            is_close = pitch < 1.45 * size and at == end
            end = at + 1 if is_close and (line[0].left > spans[0][1] or line[0].text[0].islower()) else end
        elif len(wider) < 2:
            break
        else:
            spans, end = wider, at + 1
    run = lines[start:end]
    if sum(len(line) > 1 for line in run) < 2:
        return [], 0
    placed = _in_columns(run)
    rows = []
    for row in _with_wrapped_lines(placed):
        cells = {tuple(phrases): _cell(phrases) for phrases in row}
        rows.append([cells[tuple(phrases)] for phrases in row])
    return rows, end - start


def _in_columns(lines: list[list[TextRun]]) -> list[list[list[TextRun]]]:
    """By order where possible, because a spreadsheet sets a heading to the left and its numbers to the right."""
    usual = statistics.median_high(len(line) for line in lines if len(line) > 1)
    full = [line for line in lines if len(line) == usual]
    by_order = [
        (min(each.left for each in column), max(each.right for each in column)) for column in zip(*full, strict=True)
    ]
    if usual == max(map(len, lines)) and all(a[1] <= b[0] for a, b in pairwise(by_order)):
        columns = by_order
    else:
        columns = _spans(phrase for line in lines if len(line) >= usual for phrase in line)
    strays = (each for line in lines for each in line if not any(_overlap(each, span) for span in columns))
    columns = sorted([*columns, *_spans(strays)])
    return [[[each for each in line if _overlap(each, span)] for span in columns] for line in lines]


def _overlap(phrase: TextRun, span: _Span) -> bool:
    return phrase.left <= span[1] and span[0] <= phrase.right


def _spans(phrases: Iterable[TextRun]) -> list[_Span]:
    spans: list[_Span] = []
    for phrase in sorted(phrases, key=lambda phrase: phrase.left):
        if spans and phrase.left < spans[-1][1] + _NARROWEST_GUTTER:
            spans[-1] = (spans[-1][0], max(spans[-1][1], phrase.right))
        else:
            spans.append((phrase.left, phrase.right))
    return spans


def _with_wrapped_lines(lines: list[list[list[TextRun]]]) -> list[list[list[TextRun]]]:
    """Joins a line to the row above if it only goes on with that row's cells."""
    firsts = [next(each for cell in line for each in cell) for line in lines]
    pitches = [b.middle - a.middle for a, b in pairwise(firsts)]
    row_pitch = statistics.median([pitch for pitch, line in zip(pitches, lines[1:], strict=True) if all(line)] or [0])
    rows = [lines[0]]
    for line, first, pitch in zip(lines[1:], firsts[1:], pitches, strict=True):
        above = rows[-1]
        both = [(a[-1].text, b[0].text) for a, b in zip(above, line, strict=True) if a and b]
        repeats_value = any(_is_value(a) and _is_value(b) for a, b in both)
        goes_on = all(b[0].islower() or b[0] == "(" for _, b in both) and any(not ends_sentence(a) for a, _ in both)
        is_tight = pitch < 0.85 * row_pitch or pitch < 0.8 * first.size
        is_header = (
            len(rows) == 1 and first.is_bold and firsts[0].is_bold and not (line[0] and above[0] and not any(line[1:]))
        )
        is_wrapped = (
            is_tight
            or is_header
            or (not line[0] and len(both) == 1)
            or (goes_on and not all(line))
            or (goes_on and not any(above[1:]))
        )
        if is_wrapped and not repeats_value and pitch < 1.6 * first.size:
            rows[-1] = [a + b for a, b in zip(above, line, strict=True)]
        else:
            rows.append(line)
    return rows
