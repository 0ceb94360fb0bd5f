"""The rows of a table that is no FAQ, each with the names of its columns."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime

from avatar_knowledge.reading.content import Cell, Row, without_tags
from avatar_knowledge.reading.dates import dates_in
from avatar_knowledge.reading.headers import Section
from avatar_knowledge.wording import Wording


def rows_in(section: Section, headings: tuple[str, ...], wording: Wording, problems: list[str]) -> Iterator[Row]:
    lines = list(section.whole_lines(headings, problems))
    dates: list[dict[str, date]] = []
    for column in range(len(section.names)):
        texts = {line.cells[column].text: line.where for _, line in lines if line.cells[column].value is None}
        found, ambiguous = dates_in(texts, wording.month_numbers)
        dates.append(found)
        problems += [
            f'{texts[text]} has the date "{text}", in which the day or the month could come first. '
            "Write it as year-month-day."
            for text in ambiguous[:1]
        ]
    for its_headings, line in lines:
        names, cells = list(section.names), []
        for column, cell in enumerate(line.cells):
            start = next(place for place in range(column, -1, -1) if not place or line.cells[place - 1] is not cell)
            if start == column or not cell.text:
                cells.append(_with_date(cell, dates[column], respell=section.is_sheet))
                continue
            cells.append(Cell())
            if names[column] not in names[start].split(", "):
                names[start] = ", ".join(filter(None, [names[start], names[column]]))
        if any(cell.text for cell in cells):
            same = tuple(names) == section.names
            yield Row(its_headings, section.names if same else tuple(names), tuple(cells), line.where, section.where)


def _with_date(cell: Cell, dates: dict[str, date], *, respell: bool) -> Cell:
    """A sheet's dates get the one spelling that every voice reads rightly."""
    if day := dates.get(cell.text):
        return replace(cell, value=day, text=spelt_date(day) if respell else cell.text)
    return replace(cell, text=without_tags(cell.text)) if "[[" in cell.text else cell


def spelt_date(moment: date) -> str:
    if isinstance(moment, datetime) and (moment.hour or moment.minute):
        return f"{moment:%Y-%m-%d %H:%M}"
    return f"{moment:%Y-%m-%d}"
