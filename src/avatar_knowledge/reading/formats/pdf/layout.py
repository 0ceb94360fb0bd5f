"""Puts a page's phrases into reading order. Columns of prose are read one after the other."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from avatar_knowledge.reading.content import Cell, ends_sentence, is_question
from avatar_knowledge.reading.formats.pdf.page import TextRun, lines_of
from avatar_knowledge.reading.formats.pdf.tables import PlacedTable, aligned_table

_MOST_CUTS = 6
_MOST_GUTTERS = 12
_WORDS_OF_PROSE = 4  # in a line
_Lines = list[list[TextRun]]


@dataclass(frozen=True)
class TextLine:
    phrase: TextRun
    room: float  # between its end and the right edge of its column
    cells: list[Cell]  # its phrases, in case a page break has cut it off from its table


def in_reading_order(phrases: list[TextRun], tables: list[PlacedTable]) -> Iterator[TextLine | PlacedTable]:
    rows_at = {table.box: table.rows for table in tables}
    for region in _regions([*phrases, *rows_at], _MOST_CUTS):
        lines = _lines(region)
        left, right = min(each.left for each in region), max(each.right for each in region)
        right = max(right, left + 15 * min(each.size for each in region))
        at = 0
        while at < len(lines):
            line = lines[at]
            rows, count = (rows_at[line[0]], 1) if line[0] in rows_at else aligned_table(lines, at)
            if rows:
                yield PlacedTable(rows, replace(line[0], bottom=lines[at + count - 1][0].bottom))
            else:
                cells = [Cell(each.text, is_bold=each.is_bold) for each in line]
                yield TextLine(_as_one(line), right - line[-1].right, cells)
            at += count or 1


def _lines(phrases: list[TextRun]) -> _Lines:
    """A ruled table, which has no text here, is a line of its own."""
    lines = [*lines_of(each for each in phrases if each.text), *([each] for each in phrases if not each.text)]
    return sorted(lines, key=lambda line: line[0].top)


def _as_one(line: list[TextRun]) -> TextRun:
    first = max(line, key=lambda phrase: len(phrase.text))
    text = " ".join(phrase.text for phrase in line)
    is_bold = all(phrase.is_bold for phrase in line)
    return TextRun(text, line[0].left, line[-1].right, first.top, first.bottom, is_bold, line[0].is_note)


def _regions(phrases: list[TextRun], cuts: int) -> Iterator[list[TextRun]]:
    """Cuts at the tallest gutter that has prose beside it, and goes on in each piece."""
    lines = _lines(phrases)
    best: tuple[int, int, int] | None = None
    edges = Counter(round(each.left) for each in phrases if each.left > min(line[0].left for line in lines[:40]) + 50)
    for x in [edge - 2 for edge, count in edges.most_common(_MOST_GUTTERS) if count > 1 and cuts]:
        for first, last in _free_runs(lines, x):
            if (not best or last - first > best[1] - best[0]) and _parts_columns(lines[first:last], x):
                best = (first, last, x)
    if not best:
        yield from [phrases] if phrases else []
        return
    first, last, x = best
    above, beside, below = (
        [each for line in part for each in line] for part in (lines[:first], lines[first:last], lines[last:])
    )
    for part in (above, [each for each in beside if each.left < x], [each for each in beside if each.left >= x], below):
        yield from _regions(part, cuts - 1)


def _free_runs(lines: _Lines, x: float) -> Iterator[tuple[int, int]]:
    """Lines that leave a gutter at `x`, without a wide empty band across the page."""
    for is_free, group in groupby(
        range(len(lines)), lambda at: not any(each.left < x < each.right for each in lines[at])
    ):
        numbers = list(group)
        bands = [
            at for at in numbers[1:] if lines[at][0].top - lines[at - 1][0].bottom > 2.5 * min(lines[at][0].size, 14)
        ]
        yield from pairwise([numbers[0], *bands, numbers[-1] + 1]) if is_free else ()


def _parts_columns(lines: _Lines, x: float) -> bool:
    """In a table, the cells of a row begin together. Columns of prose take no notice of each other."""
    left = [next((each for each in reversed(line) if each.left < x), None) for line in lines]
    right = [next((each for each in line if each.left >= x), None) for line in lines]
    if min(sum(map(bool, side)) for side in (left, right)) < 2:
        return False
    wraps = [_wrapped_lines(side) for side in (left, right)]
    beside = [(a, b) for a, b in zip(left, right, strict=True) if a and b]
    asked = [b for a, b in beside if is_question(a.text)]
    if (
        beside
        and re.fullmatch(r"\w+", beside[0][0].text)
        and asked
        and not any(is_question(b.text) for b in right if b)
    ):
        return False  # an FAQ, under its header
    begins = [
        {at for at, each in enumerate(side) if each and at not in its}
        for side, its in zip((left, right), wraps, strict=True)
    ]
    has_sentences = all(any(each and ends_sentence(each.text) for each in side) for side in (left, right))
    if len(begins[0] & begins[1]) >= max(3, 0.7 * len(begins[0] | begins[1])) and not has_sentences:
        return False
    if all(map(_is_prose, (left, right))) or (has_sentences and min(map(len, wraps)) > 2):
        return (
            any(wraps)
            or not beside
            or 2 * sum(ends_sentence(a.text) and ends_sentence(b.text) for a, b in beside) > len(beside)
        )
    for prose, wrapped, other in ((left, wraps[0], right), (right, wraps[1], left)):
        starts = [at for at, each in enumerate(other) if each and not each.text[:1].islower()]
        astray = sum(at in wrapped or not prose[at] for at in starts)
        if _is_prose(prose) and len(wrapped) > 1 and astray > 1 and 2 * astray >= len(starts) >= len(wrapped) / 2:
            return True
    return False


def _is_prose(side: list[TextRun | None]) -> bool:
    counts = [len(re.findall(r"[^\W\d]+", each.text)) for each in side if each and each.text and not each.is_bold]
    return 2 * sum(count >= _WORDS_OF_PROSE for count in counts) >= max(len(counts), 1)


def _wrapped_lines(side: list[TextRun | None]) -> set[int]:
    """Those that go on with a sentence from a full line above."""
    present = [(at, each) for at, each in enumerate(side) if each and each.text]
    widest = max((each.right - each.left for _, each in present), default=0)
    return {
        at
        for (_, above), (at, each) in pairwise(present)
        if above.right - above.left > 0.7 * widest
        and each.top - above.bottom < each.size
        and not ends_sentence(above.text)
        and (each.text[0].islower() or (ends_sentence(each.text) and len(above.text.split()) >= _WORDS_OF_PROSE))
    }
