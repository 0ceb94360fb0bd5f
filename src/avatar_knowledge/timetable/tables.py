"""Finds opening hours, closures and events in the rows of a table, however it is laid out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from itertools import pairwise
from pathlib import PurePath
from statistics import median

from avatar_knowledge.reading.content import Cell, Row
from avatar_knowledge.timetable.days import NO_DAY, Days
from avatar_knowledge.timetable.reader import NAMING_KINDS, TextReader
from avatar_knowledge.timetable.rules import Listing, Rule
from avatar_knowledge.timetable.statements import (
    DAY_KINDS,
    HOUR_KINDS,
    Hours,
    days_in,
    has_open_end,
    hours_in,
    statements_in,
)
from avatar_knowledge.timetable.tokens import Token, as_time, kinds_of, span_between
from avatar_knowledge.units import Unit

Tokens = tuple[Token, ...]
_SAMPLE_ROWS = 12
_SHORTEST_USUAL_OPENING = 3 * 60
_TO = Token("to", "", "–")


@dataclass(frozen=True)
class _Field:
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
class _TableLine:
    """What a row states, with what it takes over from the rows and headings above it."""

    unit: Unit
    headings: tuple[str, ...]
    days: list[_Field] = field(default_factory=list)
    labels: list[_Field] = field(default_factory=list)  # the words before the hours
    values: list[_Field] = field(default_factory=list)
    notes: list[_Field] = field(default_factory=list)  # the words after them
    has_unread_numbers: bool = False


def _both(first: Sequence[Days], second: Sequence[Days]) -> list[Days]:
    return [one & other for one in first for other in second] if first and second else [*first, *second]


class TableReader:
    """For the rows of one table."""

    def __init__(self, units: Sequence[Unit], reader: TextReader) -> None:
        self._reader = reader
        self._language = units[0].language
        rows = [(unit, unit.record) for unit in units if isinstance(unit.record, Row)]
        first = rows[0][1]
        sample = [*first.headings, *first.names, *(cell.text for _, row in rows[:_SAMPLE_ROWS] for cell in row.cells)]
        self._lines: list[_TableLine] = []
        self._language = reader.language_of(sample, self._language)
        if any(kinds_of(self._tokens(text)) & (DAY_KINDS | {"hours", "open"}) for text in sample):
            self._lines = list(self._read(rows))
        weekly = (line for line in self._lines if any(each.kinds & {"weekday", "weekdays"} for each in line.days))
        self._weekly_columns = {value.name for line in weekly for value in line.values}
        self._heads = kinds_of([token for name in first.names for token in self._tokens(name)])
        file = PurePath(units[0].source.removesuffix(f", {first.where}")).stem.replace("_", " ")
        self._titles = [kinds_of(self._tokens(text)) for text in (file, *first.headings)]
        self._has_prices = any("price" in kinds_of(self._tokens(text)) for text in sample)

    def seasons(self) -> dict[str, list[Days]]:
        """The dates of each season that the table defines, as in "Summer | 1 April - 31 October"."""
        found: dict[str, list[Days]] = {}
        for line in self._lines:
            tokens = [token for each in (*line.labels, *line.days) for token in each.tokens]
            for token in tokens if not line.values else ():
                if token.kind == "season" and (days := self._days_of(line)):
                    found.setdefault(token.value, []).extend(days)
        return found

    def rules(self, seasons: dict[str, list[Days]]) -> Iterator[Rule]:
        is_about_hours = self._is_about_hours()
        for line in self._lines:
            for rule in self._rules_of(line, seasons):
                if is_about_hours or (rule.days.periods and self._changes_hours(line)):
                    yield rule

    def listings(self) -> Iterator[Listing]:
        is_announced = "event" in self._heads.union(*self._titles)
        if self._is_about_hours() or (self._is_about_people_or_prices() and not is_announced):
            return
        for line in self._lines:
            words = [*line.labels, *line.notes]
            where = next((each for each in words if "where" in kinds_of(each.head)), None)
            named = [each for each in words if each is not where]
            title = next((each.text for each in named if kinds_of(each.head) & {"event", "title"}), "")
            context = self._heading_days(line)
            is_cancelled = any("cancelled" in each.kinds for each in (*words, *line.values))
            if self._changes_hours(line):
                continue
            grid = [each for each in named if kinds_of(each.head) & DAY_KINDS]
            days = _both(context, self._days_of(line))
            entries = [(each.text, _both(days, days_in(each.head)), line.values) for each in grid]
            if not grid:
                title = title or next((each.text for each in named), "") or "".join(line.headings[-1:])
                entries = [
                    (title, _both(_both(days, days_in(each.head)), days_in(each.tokens)), [each])
                    for each in line.values
                ]
                entries += [(title, days, [])] * (is_announced and not line.values)
            for its_title, its_days, values in entries:
                tokens = [token for each in values for token in each.tokens]
                spans = [each.value for each in tokens if each.kind == "span"]
                spans += [(each.value, each.value) for each in tokens if each.kind == "time"]
                is_clear = all(token.is_exact for each in line.days for token in each.tokens if token.kind == "date")
                if its_title and its_days and is_clear:
                    place = where.text if where else ""
                    yield Listing(
                        its_title, line.unit, None, tuple(its_days), tuple(sorted(spans)), place, is_cancelled
                    )

    def _changes_hours(self, line: _TableLine) -> bool:
        """A list of events may have such a row among them."""
        return any(each.kinds & {"closed", "closes"} or {"open", "span"} <= each.kinds for each in line.values)

    def _tokens(self, text: str) -> Tokens:
        return self._reader.tokens(text, self._language)

    def _is_about_hours(self) -> bool:
        """As opposed to a programme of classes, which also has days and times."""
        opening = {"hours", "open", "closes", "closed"}
        cues = next((kinds for kinds in reversed(self._titles) if kinds & {*opening, "event"}), set())
        if cues & opening or self._heads & (opening - {"hours"}):
            return True
        if "event" in cues | self._heads or "title" in self._heads:
            return False
        if self._is_about_people_or_prices():
            return False
        tokens = [token for line in self._lines for each in line.values for token in each.tokens]
        if "hours" in self._heads or "closed" in kinds_of(tokens):
            return True
        lengths = [token.value[1] - token.value[0] for token in tokens if token.kind == "span"]
        words = (each for line in self._lines for each in (*line.labels, *line.notes))
        labels = [each.kinds for each in words if "note" not in kinds_of(each.head)] + self._titles[1:][-1:]
        is_of_places = any(kinds & {"place", "venue"} for kinds in labels) or "where" in self._heads
        is_of_places = is_of_places or not any("word" in kinds for kinds in labels)
        is_weekly = any(days.is_weekly for line in self._lines for days in self._days_of(line) or [Days()])
        return is_of_places and is_weekly and bool(lengths) and median(lengths) >= _SHORTEST_USUAL_OPENING

    def _is_about_people_or_prices(self) -> bool:
        """A rota has days and times too, and so have off-peak tickets."""
        return "person" in self._heads or self._has_prices

    def _read(self, rows: Sequence[tuple[Unit, Row]]) -> Iterator[_TableLine]:
        unit, row = rows[0]
        if any("span" in kinds_of(self._tokens(name)) for name in row.names[1:]) and days_in(
            self._tokens(row.names[0])
        ):
            nameless = ("",) * len(row.names)  # its first row was taken for a header
            header = replace(row, cells=tuple(map(Cell, row.names)))
            rows = [(each, replace(its, names=nameless)) for each, its in [(unit, header), *rows]]
        above: Sequence[_Field] = ()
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
            yield self._line(_TableLine(unit, (*row.headings, *inner)), [each for each in above if each.text])

    def _field(self, cell: Cell, name: str, column: int) -> _Field:
        value, text = cell.value, cell.text
        if isinstance(value, time):
            text = f"{value:%H:%M}"
        elif isinstance(value, date):
            text = (
                f"{value:%Y-%m-%d %H:%M}" if isinstance(value, datetime) and value.time() != time() else f"{value:%F}"
            )
        head, tokens = self._tokens(name), self._tokens(text)
        if not column and "weekday" not in kinds_of(tokens) and not kinds_of(head) & {"hours", "open", "clock"}:
            tokens = self._reader.tokens(text, self._language, prefers_dates=True)
        if len(tokens) == 1 and kinds_of(head) & {"from", "to", "open", "closes", "clock"}:
            tokens = (as_time(tokens[0]) or tokens[0],)
        if kinds_of(tokens) == {"to"} or (kinds_of(tokens) == {"no"} and kinds_of(head) & {"open", *DAY_KINDS}):
            tokens = (Token("closed", "", text),) if not kinds_of(head) & {"pause", "column", "to"} else ()
        if "closed" in kinds_of(head) and kinds_of(tokens) & DAY_KINDS:
            is_day_off = "weekday" in kinds_of(tokens)
            tokens = (Token("closed", "", ""), *tokens) if is_day_off else tokens
        return _Field(cell.text, tokens, name, head)

    def _line(self, line: _TableLine, fields: Sequence[_Field]) -> _TableLine:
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
                named = replace(each, text=name, tokens=self._tokens(name))
                line.labels += [named] * named.is_label
            elif each.kinds & {*NAMING_KINDS, *DAY_KINDS, "season", "event", "cancelled", "open", "closes"}:
                (line.notes if line.values else line.labels).append(each)
            elif "number" in each.kinds:
                line.has_unread_numbers = True
        return line

    def _is_about_opening(self, line: _TableLine, cell: _Field) -> bool:
        is_unnamed = not cell.name or cell.name == line.values[-1].name
        return is_unnamed and not any("event" in kinds_of(self._tokens(text)) for text in line.headings)

    def _days_of(self, line: _TableLine) -> list[Days]:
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
                days = _both(days, days_in(each.tokens))
        return days

    def _heading_days(self, line: _TableLine) -> list[Days]:
        found = (days_in(self._tokens(text)) for text in reversed(line.headings))
        seasons = ([each for each in days if each.length > 1 or each.weekdays] for days in found)
        return next(filter(None, seasons), [])

    def _rules_of(self, line: _TableLine, seasons: dict[str, list[Days]]) -> Iterator[Rule]:
        titles = [self._tokens(text) for text in line.headings]
        own = self._days_of(line)
        values = line.values
        has_days = own or any(kinds_of((*each.tokens, *each.head)) & DAY_KINDS for each in values)
        if not has_days and (line.has_unread_numbers or any("misdate" in each.kinds for each in line.days)):
            yield Rule(NO_DAY, Hours(), line.unit, is_doubtful=True)
            return
        if not values:
            cues = next(
                (kinds for kinds in map(kinds_of, reversed(titles)) if kinds & {"closed", "hours", "open"}), set()
            )
            says = {kind for each in (*line.labels, *line.notes) for kind in each.kinds}
            is_closure = ("closed" in cues | self._heads and not cues & {"hours", "open"}) or not says
            is_closure = is_closure and ("closed" in cues | self._heads or all(not days.periods for days in own))
            is_closure = is_closure and not line.has_unread_numbers
            if not own or ("season" in says.union(*(each.kinds for each in line.days)) and not is_closure):
                return
            values = [_Field("", (Token("closed" if is_closure else "unsure", "", ""),), "", ())]
        found: dict[tuple[object, ...], Rule] = {}
        for value in values:
            for statement in statements_in(value.tokens):
                verbs = [token for token in value.head if token.kind in ("pause", "closes", "closed")]
                is_pause = "pause" in kinds_of(verbs)
                hours = hours_in([*(verbs if is_pause or "span" not in value.kinds else ()), *statement])
                if is_pause and not hours.breaks:
                    continue
                days = _both(_both(own, days_in(value.head)), days_in(statement))
                if hours.is_closed and own and days_in(statement):
                    days = days_in(statement) if all(each.weekdays for each in own) else days
                for each in days or [Days()]:
                    for rule in self._placed(line, value, Rule(each, hours, line.unit), seasons):
                        key = (rule.days, rule.place or rule.place_text, rule.condition)
                        if key in found and Hours() in (hours, found[key].hours):
                            rule = replace(rule, hours=found[key].hours | hours, is_doubtful=True)
                        elif key in found:
                            rule = replace(found[key], hours=found[key].hours | hours)
                        found[key] = rule
        yield from found.values()

    def _placed(self, line: _TableLine, value: _Field, rule: Rule, seasons: dict[str, list[Days]]) -> Iterator[Rule]:
        """With its place and its season, each from the nearest of the column's name, the row and the headings."""
        titles = [_Field(text, self._tokens(text), "", ()) for text in reversed(line.headings)]
        column = _Field(value.name, value.head, "", ())
        is_exception = not rule.days.is_weekly or (rule.hours.is_closed and bool(rule.days.periods))
        labels = [
            each
            for each in (*line.labels, *line.notes)
            if "where" in kinds_of(each.head)
            or (each in line.labels and not is_exception and not kinds_of(each.head) & {"note", "season"})
        ]
        names_place = not is_exception or column.kinds & {"place", "venue"} or value.name in self._weekly_columns
        sources = [
            *([column] if names_place or len(line.values) > 1 else []),
            *labels,
            *(each for each in titles if not is_exception or each.kinds & {"place", "venue"}),
        ]
        for source in sources:
            if (place := self._reader.name(source.tokens, self._language)) and "season" not in source.kinds:
                naming = [at for at, token in enumerate(source.tokens) if token.kind in NAMING_KINDS]
                text = " ".join(token.text for token in source.tokens[naming[0] : naming[-1] + 1])
                rule = replace(rule, place=place, place_text=source.text if source in labels else text)
                break
        remarks = [each.text for each in (*line.labels, *line.notes) if each not in labels]
        remarks[:0] = [value.text] * bool(value.kinds & NAMING_KINDS and len(statements_in(value.tokens)) == 1)
        day_tokens = [token for each in (*line.days, value) for token in each.tokens]
        is_doubtful = any(
            token.kind == "misdate" or (token.kind == "date" and not token.is_exact) for token in day_tokens
        )
        is_doubtful = (
            is_doubtful or any(has_open_end(each.tokens) for each in line.days) or "unsure" in kinds_of(day_tokens)
        )
        rule = replace(rule, note=", ".join(remarks), is_doubtful=is_doubtful)
        periods = [] if is_exception else self._heading_days(line)
        if not (periods or rule.days.periods):
            for source in (column, *line.labels, *line.days, *titles):
                if season := next((token for token in source.tokens if token.kind == "season"), None):
                    periods = seasons.get(season.value, [])
                    rule = replace(rule, condition="" if periods else season.text)
                    break
        years = (token.value for each in titles for token in each.tokens if token.kind == "number")
        year = next((year for year in years if 2000 <= year < 2100), None)
        is_of_one_year = is_exception and not any("/" in each.text or "–" in each.text for each in titles[:1])
        for days in _both([rule.days], periods):
            yield replace(rule, days=days.in_year(year) if year and is_of_one_year else days)
