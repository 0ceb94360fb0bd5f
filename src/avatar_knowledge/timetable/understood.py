"""What was understood as hours, closures and events, for the owner to check."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, tzinfo
from itertools import islice
from typing import Literal

from avatar_knowledge.timetable.days import NO_DAY, Day, Days, Period
from avatar_knowledge.timetable.finding import EVENTS_OWN_TIMES, Findings
from avatar_knowledge.timetable.rules import HORIZON, Listing, Rule
from avatar_knowledge.timetable.sentences import in_digits
from avatar_knowledge.timetable.statements import ALWAYS, Hours
from avatar_knowledge.timetable.tokens import DAY_MINUTES

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_NEXT_DATES = 3


@dataclass(frozen=True)
class UnderstoodRow:
    kind: Literal["hours", "closure", "unclear", "dates"]
    text: str
    source: str  # that of its passage


def understood(found: Findings, now: datetime, zone: tzinfo | None) -> Iterator[UnderstoodRow]:
    for rule in found.rules:
        yield _rule(rule, _days(rule.days) + " (past)" * rule.days.is_over(now.date()), found)
    for listing, rule in found.calendar_rules:
        yield _rule(rule, _dates(listing, now, zone), found)
    for listing in found.listings:
        yield UnderstoodRow("dates", f"{listing.title}: {_dates(listing, now, zone)}", listing.unit.source)
    for listing in found.holidays:
        text = f"{listing.title} may be a public holiday: {_dates(listing, now, zone)}"
        yield UnderstoodRow("dates", text, listing.unit.source)


def _rule(rule: Rule, days: str, found: Findings) -> UnderstoodRow:
    place = found.text_of(rule.place, "en") or "The whole site"
    text = f"{place}, {days}: {_hours(rule.hours)}"
    if rule.days == NO_DAY:
        return UnderstoodRow("unclear", "Its date cannot be read, so it is not used.", rule.unit.source)
    if rule.occasion:
        text = f'"{rule.occasion}" has no date: {_hours(rule.hours)}. It counts if a public holiday has that name.'
        return UnderstoodRow("unclear", text, rule.unit.source)
    if rule.condition:
        return UnderstoodRow("unclear", f'{text}. The dates of "{rule.condition}" are not given.', rule.unit.source)
    if rule.is_doubtful or rule.hours == Hours():
        return UnderstoodRow("unclear", f"{text}. On these days the robot says that it is not sure.", rule.unit.source)
    return UnderstoodRow("closure" if rule.hours.is_closed else "hours", text, rule.unit.source)


def _hours(hours: Hours) -> str:
    if hours == EVENTS_OWN_TIMES:
        return "open while it lasts"
    parts = ["closed"] * hours.is_closed + [f"open {in_digits(hours.spans)}"] * bool(hours.spans)
    parts += [f"closed {in_digits([(start, min(end, DAY_MINUTES))])}" for start, end in hours.breaks]
    for verb, minutes in (("opens", hours.opens_at), ("closes", hours.closes_at)):
        parts += [f"{verb} at {minutes // 60}:{minutes % 60:02}"] if minutes is not None else []
    return ", ".join(parts) or "no hours"


def _days(days: Days) -> str:
    parts = ["last" if place < 0 else f"no. {place} in the month:" for place in sorted(days.places_in_month)]
    parts += [_WEEKDAYS[number] for number in sorted(days.weekdays)] + ["public holidays"] * days.on_holidays
    parts += map(_period, days.periods)
    return " ".join([*(parts or ["every day"]), *(f"except {_days(other)}" for other in days.but_not)])


def _period(period: Period) -> str:
    if period.last == ALWAYS.last:
        return f"from {_day(period.first)} " * (period.first != ALWAYS.first) + "until further notice"
    if period.first == ALWAYS.first:
        return f"until {_day(period.last)}"
    return (
        _day(period.first) if period.length == 1 else " to ".join(dict.fromkeys(map(_day, (period.first, period.last))))
    )


def _day(day: Day) -> str:
    text = f"{day.day or ''} {_MONTHS[day.month - 1]}" if day.month else f"Easter Sunday {day.day:+}"
    return f"{text} {day.year or ''}".strip()


def _dates(listing: Listing, now: datetime, zone: tzinfo | None) -> str:
    if listing.is_cancelled:
        return "cancelled"
    dates = [
        " to ".join(dict.fromkeys(f"{day:%F}" for day in (each.start, each.end - each.end.resolution)))
        if each.is_all_day
        else f"{each.start:%F %H:%M}"
        for each in islice(listing.between(now, now + HORIZON, zone), _NEXT_DATES + 1)
    ]
    return ", ".join([*dates[:_NEXT_DATES], *["…"] * (len(dates) > _NEXT_DATES)]) or "no date to come"
