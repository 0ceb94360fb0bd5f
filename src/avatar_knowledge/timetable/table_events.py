"""Finds events in the lines of a table, such as a weekly plan of classes."""

from collections.abc import Iterator

from avatar_knowledge.timetable.rules import Listing
from avatar_knowledge.timetable.statements import (
    DAY_KINDS,
    days_in,
)
from avatar_knowledge.timetable.tables import TimesTable, both
from avatar_knowledge.timetable.tokens import kinds_of


def listings_in(table: TimesTable) -> Iterator[Listing]:
    is_announced = "event" in table.heads.union(*table.titles)
    if table.is_about_hours() or (table.is_about_people_or_prices() and not is_announced):
        return
    for line in table.lines:
        words = [*line.labels, *line.notes]
        where = next((each for each in words if "where" in kinds_of(each.head)), None)
        named = [each for each in words if each is not where]
        title = next((each.text for each in named if kinds_of(each.head) & {"event", "title"}), "")
        context = table.heading_days(line)
        is_cancelled = any("cancelled" in each.kinds for each in (*words, *line.values))
        if line.changes_hours:
            continue
        grid = [each for each in named if kinds_of(each.head) & DAY_KINDS]
        days = both(context, table.days_of(line))
        entries = [(each.text, both(days, days_in(each.head)), line.values) for each in grid]
        if not grid:
            title = title or next((each.text for each in named), "") or "".join(line.headings[-1:])
            entries = [
                (title, both(both(days, days_in(each.head)), days_in(each.tokens)), [each]) for each in line.values
            ]
            entries += [(title, days, [])] * (is_announced and not line.values)
        for its_title, its_days, values in entries:
            tokens = [token for each in values for token in each.tokens]
            spans = [each.value for each in tokens if each.kind == "span"]
            spans += [(each.value, each.value) for each in tokens if each.kind == "time"]
            is_clear = all(token.is_exact for each in line.days for token in each.tokens if token.kind == "date")
            if its_title and its_days and is_clear:
                place = where.text if where else ""
                yield Listing(its_title, line.unit, None, tuple(its_days), tuple(sorted(spans)), place, is_cancelled)
