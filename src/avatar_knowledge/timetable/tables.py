"""Sorts the cells of a table into days, hours, labels and notes, however it is laid out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from itertools import pairwise
from pathlib import PurePath
from statistics import median

from avatar_knowledge.reading.content import Cell, Row
from avatar_knowledge.timetable.days import Days
from avatar_knowledge.timetable.reader import NAMING_KINDS, TextReader
from avatar_knowledge.timetable.statements import (
    DAY_KINDS,
    HOUR_KINDS,
    days_in,
)
from avatar_knowledge.timetable.tokens import Token, as_time, kinds_of, span_between
from avatar_knowledge.units import Unit

Tokens = tuple[Token, ...]
_SAMPLE_ROWS = 12
_SHORTEST_USUAL_OPENING = 3 * 60
_TO = Token("to", "", "–")


@dataclass(frozen=True)
class Field:
    """A cell with its column's name."""

    text: str
    tokens: Tokens
    name: str
    head: Tokens

    @property
    def kinds(self) -> set[str]:
        return kinds_of(self.tokens)

    @property
    def is_label(self) -> bool:
        return bool(self.kinds & {*NAMING_KINDS, "season", "event"}) and not self.kinds & (DAY_KINDS | HOUR_KINDS)


@dataclass
class TimesLine:
    """What a row states, with what it takes over from the rows and headings above it."""

    unit: Unit
    headings: tuple[str, ...]
    days: list[Field] = field(default_factory=list)
    labels: list[Field] = field(default_factory=list)  # the words before the hours
    values: list[Field] = field(default_factory=list)
    notes: list[Field] = field(default_factory=list)  # the words after them
    has_unread_numbers: bool = False

    @property
    def changes_hours(self) -> bool:
        """A list of events may have such a row among them."""
        return any(each.kinds & {"closed", "closes"} or {"open", "span"} <= each.kinds for each in self.values)


def both(first: Sequence[Days], second: Sequence[Days]) -> list[Days]:
    return [one & other for one in first for other in second] if first and second else [*first, *second]


class TimesTable:
    """Its lines, and what they are about."""

    def __init__(self, units: Sequence[Unit], reader: TextReader) -> None:
        self.reader = reader
        self.language = units[0].language
        rows = [(unit, unit.record) for unit in units if isinstance(unit.record, Row)]
        first = rows[0][1]
        sample = [*first.headings, *first.names, *(cell.text for _, row in rows[:_SAMPLE_ROWS] for cell in row.cells)]
        self.lines: list[TimesLine] = []
        self.language = reader.language_of(sample, self.language)
        if any(kinds_of(self.tokens(text)) & (DAY_KINDS | {"hours", "open"}) for text in sample):
            self.lines = list(self._read(rows))
        weekly = (line for line in self.lines if any(each.kinds & {"weekday", "weekdays"} for each in line.days))
        self.weekly_columns = {value.name for line in weekly for value in line.values}
        self.heads = kinds_of([token for name in first.names for token in self.tokens(name)])
        file = PurePath(units[0].source.removesuffix(f", {first.where}")).stem.replace("_", " ")
        self.titles = [kinds_of(self.tokens(text)) for text in (file, *first.headings)]
        self._has_prices = any("price" in kinds_of(self.tokens(text)) for text in sample)

    def tokens(self, text: str) -> Tokens:
        return self.reader.tokens(text, self.language)

    def is_about_hours(self) -> bool:
        """As opposed to a programme of classes, which also has days and times."""
        opening = {"hours", "open", "closes", "closed"}
        cues = next((kinds for kinds in reversed(self.titles) if kinds & {*opening, "event"}), set())
        if cues & opening or self.heads & (opening - {"hours"}):
            return True
        if "event" in cues | self.heads or "title" in self.heads:
            return False
        if self.is_about_people_or_prices():
            return False
        tokens = [token for line in self.lines for each in line.values for token in each.tokens]
        if "hours" in self.heads or "closed" in kinds_of(tokens):
            return True
        lengths = [token.value[1] - token.value[0] for token in tokens if token.kind == "span"]
        words = (each for line in self.lines for each in (*line.labels, *line.notes))
        labels = [each.kinds for each in words if "note" not in kinds_of(each.head)] + self.titles[1:][-1:]
        is_of_places = any(kinds & {"place", "venue"} for kinds in labels) or "where" in self.heads
        is_of_places = is_of_places or not any("word" in kinds for kinds in labels)
        is_weekly = any(days.is_weekly for line in self.lines for days in self.days_of(line) or [Days()])
        return is_of_places and is_weekly and bool(lengths) and median(lengths) >= _SHORTEST_USUAL_OPENING

    def is_about_people_or_prices(self) -> bool:
        """A rota has days and times too, and so have off-peak tickets."""
        return "person" in self.heads or self._has_prices

    def _read(self, rows: Sequence[tuple[Unit, Row]]) -> Iterator[TimesLine]:
        unit, row = rows[0]
        if any("span" in kinds_of(self.tokens(name)) for name in row.names[1:]) and days_in(self.tokens(row.names[0])):
            nameless = ("",) * len(row.names)  # its first row was taken for a header
            header = replace(row, cells=tuple(map(Cell, row.names)))
            rows = [(each, replace(its, names=nameless)) for each, its in [(unit, header), *rows]]
        above: Sequence[Field] = ()
        inner: tuple[str, ...] = ()
        for at, (unit, row) in enumerate(rows):
            fields = [self._field(cell, row.names[column], column) for column, cell in enumerate(row.cells)]
            filled = [each for each in fields if each.text]
            if at and row.headings != rows[at - 1][1].headings:
                above, inner = (), ()
            first = filled[0]
            is_title = first.is_label or (first.kinds & {"month", "season", "hours"} and not first.kinds & HOUR_KINDS)
            if len(filled) == 1 and len(fields) > 1 and first is fields[0] and is_title:
                above, inner = (), (first.text,)
                continue
            lead = fields.index(first)
            kept = [each for each in above[:lead] if not each.kinds & HOUR_KINDS]
            above = [*kept, *fields[lead:]] if len(kept) == lead else fields
            yield self._line(TimesLine(unit, (*row.headings, *inner)), [each for each in above if each.text])

    def _field(self, cell: Cell, name: str, column: int) -> Field:
        value, text = cell.value, cell.text
        if isinstance(value, time):
            text = f"{value:%H:%M}"
        elif isinstance(value, date):
            text = (
                f"{value:%Y-%m-%d %H:%M}" if isinstance(value, datetime) and value.time() != time() else f"{value:%F}"
            )
        head, tokens = self.tokens(name), self.tokens(text)
        if not column and "weekday" not in kinds_of(tokens) and not kinds_of(head) & {"hours", "open", "clock"}:
            tokens = self.reader.tokens(text, self.language, prefers_dates=True)
        if len(tokens) == 1 and kinds_of(head) & {"from", "to", "open", "closes", "clock"}:
            tokens = (as_time(tokens[0]) or tokens[0],)
        if kinds_of(tokens) == {"to"} or (kinds_of(tokens) == {"no"} and kinds_of(head) & {"open", *DAY_KINDS}):
            tokens = (Token("closed", "", text),) if not kinds_of(head) & {"pause", "column", "to"} else ()
        if "closed" in kinds_of(head) and kinds_of(tokens) & DAY_KINDS:
            is_day_off = "weekday" in kinds_of(tokens)
            tokens = (Token("closed", "", ""), *tokens) if is_day_off else tokens
        return Field(cell.text, tokens, name, head)

    def _line(self, line: TimesLine, fields: Sequence[Field]) -> TimesLine:
        for each in fields:
            if "admission" in kinds_of(each.head) or "price" in each.kinds:
                continue
            if each.kinds & HOUR_KINDS:
                last = line.values[-1] if line.values else None
                is_end = last and last.tokens[-1].kind == each.tokens[-1].kind == "time" and len(each.tokens) == 1
                if (
                    last
                    and is_end
                    and (kinds_of((*last.head, *each.head)) & {"to", "closes"} or self._is_about_opening(line, each))
                ):
                    ends = (last.tokens[-1], each.tokens[0])
                    is_reversed = kinds_of(each.head) & {"from", "open"} and kinds_of(last.head) & {"to", "closes"}
                    span = Token("span", span_between(*(ends[::-1] if is_reversed else ends)), "")
                    line.values[-1] = replace(last, tokens=(*last.tokens[:-1], span))
                else:
                    line.values.append(each)
            elif each.kinds & {*DAY_KINDS, "misdate"} and not (line.values and line.days):
                line.days.append(each)
                name = each.text.partition("(")[0].strip()  # "Ice rink (November to February)"
                named = replace(each, text=name, tokens=self.tokens(name))
                line.labels += [named] * named.is_label
            elif each.kinds & {*NAMING_KINDS, *DAY_KINDS, "season", "event", "cancelled", "open", "closes"}:
                (line.notes if line.values else line.labels).append(each)
            elif "number" in each.kinds:
                line.has_unread_numbers = True
        return line

    def _is_about_opening(self, line: TimesLine, cell: Field) -> bool:
        is_unnamed = not cell.name or cell.name == line.values[-1].name
        return is_unnamed and not any("event" in kinds_of(self.tokens(text)) for text in line.headings)

    def days_of(self, line: TimesLine) -> list[Days]:
        """Two dates under "From" and "To" are a period. A date makes its weekday and its name needless."""
        cells = line.days
        for one, other in pairwise(cells):
            is_pair = kinds_of(other.head) & {"to"} or not (one.name or other.name)
            if is_pair and one.tokens[-1].kind == other.tokens[-1].kind and len(other.tokens) <= 2:
                joined = replace(one, tokens=(*one.tokens, _TO, *other.tokens))
                cells = [joined if each is one else each for each in cells if each is not other]
                break
        dated = [each for each in cells if "date" in each.kinds]
        dated = [each for each in dated if any(map(str.isdigit, each.text))] or dated
        if dated and all(days.length == 1 for days in days_in(dated[0].tokens)):
            return days_in(dated[0].tokens)
        days: list[Days] = []
        for each in cells:
            if not dated or each in dated or not each.kinds & {"date", "holiday"}:
                days = both(days, days_in(each.tokens))
        return days

    def heading_days(self, line: TimesLine) -> list[Days]:
        found = (days_in(self.tokens(text)) for text in reversed(line.headings))
        seasons = ([each for each in days if each.length > 1 or each.weekdays] for days in found)
        return next(filter(None, seasons), [])
