"""Cells that are one whole date, however it is spelt."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, datetime

_TIME = r"(?:[T ,]+(?P<hour>\d\d?):(?P<minute>\d\d)(?::\d\d(?:\.0+)?)? ?(?P<half>[ap]m)?)?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?"
_MONTH = r"(?P<name>[^\W\d_]{3,10})\.?"
_SPELLINGS = [
    re.compile(spelling + _TIME, re.IGNORECASE)
    for spelling in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?(?P<year>\d{4})",
        r"(?P<day>\d\d)\.(?P<month>\d\d)\.(?P<year>\d\d)",
        r"(?P<first>\d\d?)/(?P<second>\d\d?)/(?P<year>\d{4}|\d\d)",
        r"(?P<first>\d\d?)-(?P<second>\d\d?)-(?P<year>\d{4})",
        rf"{_DAY}[- ](?:de |of )?{_MONTH},?[- ](?:de )?(?P<year>\d{{4}}|(?<=-)\d\d)",
        rf"{_MONTH} {_DAY},? (?P<year>\d{{4}})",
    )
]
_LONGEST = 40


def dates_in(column: Iterable[str], months: Mapping[str, int]) -> tuple[dict[str, date], list[str]]:
    """The date of each text that is one, and the texts that could be either of two.

    A column that has 25/12/2027 shows that its 01/02/2027 is in February.
    """
    matches = {text: match.groupdict() for text in column if (match := _match(text))}
    numbers = [(int(fields["first"]), int(fields["second"])) for fields in matches.values() if "first" in fields]
    day_first = any(second <= 12 < first <= 31 for first, second in numbers)
    month_first = any(first <= 12 < second <= 31 for first, second in numbers)
    found: dict[str, date] = {}
    ambiguous = []
    for text, fields in matches.items():
        if "first" in fields:
            day, month = int(fields["first"]), int(fields["second"])
            if day_first == month_first and day != month and max(day, month) <= 12:
                ambiguous.append(text)
                continue
            if month > 12 or (month_first and day <= 12):
                day, month = month, day
        else:
            day = int(fields["day"])
            month = months.get(fields["name"].lower(), 0) if "name" in fields else int(fields["month"])
        with suppress(ValueError):
            found[text] = _moment(fields, month, day)
    return found, ambiguous


def is_date(text: str) -> bool:
    return _match(text) is not None


def _match(text: str) -> re.Match[str] | None:
    if len(text) > _LONGEST:
        return None
    return next(filter(None, (spelling.fullmatch(text) for spelling in _SPELLINGS)), None)


def _moment(fields: Mapping[str, str], month: int, day: int) -> date:
    year = datetime.strptime(fields["year"], "%y").year if len(fields["year"]) == 2 else int(fields["year"])
    hour, minute = int(fields["hour"] or 0), int(fields["minute"] or 0)
    if fields["half"]:
        hour = hour % 12 + 12 * (fields["half"].lower() == "pm")
    return datetime(year, month, day, hour, minute) if hour or minute else date(year, month, day)
