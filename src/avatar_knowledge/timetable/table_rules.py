"""Finds opening hours, closures and seasons in the lines of a table."""

from collections.abc import Iterator
from dataclasses import replace

from avatar_knowledge.timetable.days import NO_DAY, Days
from avatar_knowledge.timetable.reader import NAMING_KINDS
from avatar_knowledge.timetable.rules import Rule
from avatar_knowledge.timetable.statements import (
    DAY_KINDS,
    Hours,
    days_in,
    has_open_end,
    hours_in,
    statements_in,
)
from avatar_knowledge.timetable.tables import Field, TimesLine, TimesTable, both
from avatar_knowledge.timetable.tokens import Token, kinds_of


def seasons_in(table: TimesTable) -> dict[str, list[Days]]:
    """The dates of each season that the table defines, as in "Summer | 1 April - 31 October"."""
    found: dict[str, list[Days]] = {}
    for line in table.lines:
        tokens = [token for each in (*line.labels, *line.days) for token in each.tokens]
        for token in tokens if not line.values else ():
            if token.kind == "season" and (days := table.days_of(line)):
                found.setdefault(token.value, []).extend(days)
    return found


def rules_in(table: TimesTable, seasons: dict[str, list[Days]]) -> Iterator[Rule]:
    is_about_hours = table.is_about_hours()
    for line in table.lines:
        for rule in _rules_of(table, line, seasons):
            if is_about_hours or (rule.days.periods and line.changes_hours):
                yield rule


def _rules_of(table: TimesTable, line: TimesLine, seasons: dict[str, list[Days]]) -> Iterator[Rule]:
    titles = [table.tokens(text) for text in line.headings]
    own = table.days_of(line)
    values = line.values
    has_days = own or any(kinds_of((*each.tokens, *each.head)) & DAY_KINDS for each in values)
    if not has_days and (line.has_unread_numbers or any("misdate" in each.kinds for each in line.days)):
        yield Rule(NO_DAY, Hours(), line.unit, is_doubtful=True)
        return
    if not values:
        cues = next((kinds for kinds in map(kinds_of, reversed(titles)) if kinds & {"closed", "hours", "open"}), set())
        says = {kind for each in (*line.labels, *line.notes) for kind in each.kinds}
        is_closure = ("closed" in cues | table.heads and not cues & {"hours", "open"}) or not says
        is_closure = is_closure and ("closed" in cues | table.heads or all(not days.periods for days in own))
        is_closure = is_closure and not line.has_unread_numbers
        if not own or ("season" in says.union(*(each.kinds for each in line.days)) and not is_closure):
            return
        values = [Field("", (Token("closed" if is_closure else "unsure", "", ""),), "", ())]
    found: dict[tuple[object, ...], Rule] = {}
    for value in values:
        for statement in statements_in(value.tokens):
            verbs = [token for token in value.head if token.kind in ("pause", "closes", "closed")]
            is_pause = "pause" in kinds_of(verbs)
            hours = hours_in([*(verbs if is_pause or "span" not in value.kinds else ()), *statement])
            if is_pause and not hours.breaks:
                continue
            days = both(both(own, days_in(value.head)), days_in(statement))
            if hours.is_closed and own and days_in(statement):
                days = days_in(statement) if all(each.weekdays for each in own) else days
            for each in days or [Days()]:
                for rule in _placed(table, line, value, Rule(each, hours, line.unit), seasons):
                    key = (rule.days, rule.place or rule.place_text, rule.condition)
                    if key in found and Hours() in (hours, found[key].hours):
                        rule = replace(rule, hours=found[key].hours | hours, is_doubtful=True)
                    elif key in found:
                        rule = replace(found[key], hours=found[key].hours | hours)
                    found[key] = rule
    yield from found.values()


def _placed(
    table: TimesTable, line: TimesLine, value: Field, rule: Rule, seasons: dict[str, list[Days]]
) -> Iterator[Rule]:
    """With its place and its season, each from the nearest of the column's name, the row and the headings."""
    titles = [Field(text, table.tokens(text), "", ()) for text in reversed(line.headings)]
    column = Field(value.name, value.head, "", ())
    is_exception = not rule.days.is_weekly or (rule.hours.is_closed and bool(rule.days.periods))
    labels = [
        each
        for each in (*line.labels, *line.notes)
        if "where" in kinds_of(each.head)
        or (each in line.labels and not is_exception and not kinds_of(each.head) & {"note", "season"})
    ]
    names_place = not is_exception or column.kinds & {"place", "venue"} or value.name in table.weekly_columns
    sources = [
        *([column] if names_place or len(line.values) > 1 else []),
        *labels,
        *(each for each in titles if not is_exception or each.kinds & {"place", "venue"}),
    ]
    for source in sources:
        if (place := table.reader.name(source.tokens, table.language)) and "season" not in source.kinds:
            naming = [token.text for token in source.tokens if token.kind in NAMING_KINDS]
            words = source.text[source.text.find(naming[0]) : source.text.rfind(naming[-1]) + len(naming[-1])]
            rule = replace(rule, place=place, place_text=words if words and source not in labels else source.text)
            break
    remarks = [each.text for each in (*line.labels, *line.notes) if each not in labels]
    remarks[:0] = [value.text] * bool(value.kinds & NAMING_KINDS and len(statements_in(value.tokens)) == 1)
    day_tokens = [token for each in (*line.days, value) for token in each.tokens]
    is_doubtful = any(token.kind == "misdate" or (token.kind == "date" and not token.is_exact) for token in day_tokens)
    is_doubtful = (
        is_doubtful or any(has_open_end(each.tokens) for each in line.days) or "unsure" in kinds_of(day_tokens)
    )
    rule = replace(rule, note=", ".join(remarks), is_doubtful=is_doubtful)
    periods = [] if is_exception else table.heading_days(line)
    if not (periods or rule.days.periods):
        for source in (column, *line.labels, *line.days, *titles):
            if season := next((token for token in source.tokens if token.kind == "season"), None):
                periods = seasons.get(season.value, [])
                rule = replace(rule, condition="" if periods else season.text)
                break
    years = (token.value for each in titles for token in each.tokens if token.kind == "number")
    year = next((year for year in years if 2000 <= year < 2100), None)
    is_of_one_year = is_exception and not any("/" in each.text or "–" in each.text for each in titles[:1])
    for days in both([rule.days], periods):
        yield replace(rule, days=days.in_year(year) if year and is_of_one_year else days)
