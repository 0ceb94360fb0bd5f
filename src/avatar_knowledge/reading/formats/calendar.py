"""A calendar in iCalendar (RFC 5545). Only an event's title, times, place and description are read."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

import icalendar
from dateutil.rrule import rrulestr

from avatar_knowledge.reading.blocks import Outline
from avatar_knowledge.reading.content import MAX_PASSAGES, CalendarEvent, Unreadable, check_limit, tidy, without_tags
from avatar_knowledge.reading.markup import shown_text
from avatar_knowledge.wording import Wording

_TIMES = ("DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "EXDATE", "RECURRENCE-ID")
_EMPTY_PROPERTY = re.compile(r"^(?:RRULE|RDATE|EXDATE|DTEND):[ \t]*\n(?![ \t])", re.MULTILINE)
# Programs append the link, the passcode and the guests of a video call below such a line.
_INVITATION = re.compile(r"^(?:_{20,}|-::~:~::~).*", re.MULTILINE | re.DOTALL)


def read(text: str, wording: Wording) -> Outline:
    if not text.rstrip().upper().endswith("END:VCALENDAR"):
        raise Unreadable("is no whole calendar: it does not end with END:VCALENDAR. It may be only half saved.")
    check_limit(text.upper().count("BEGIN:VEVENT"), MAX_PASSAGES, "events")
    outline = Outline()
    text = re.sub(r"(?<![ \t])[ \t]+\n(?![ \t])", "\n", text)  # before a folded line, a space is part of the text
    for calendar in icalendar.Calendar.from_ical(_EMPTY_PROPERTY.sub("", text).strip().encode(), multiple=True):
        outline.omitted += ["tasks and notes"] * bool(calendar.walk("VTODO") or calendar.walk("VJOURNAL"))
        series: dict[object, dict[object, tuple[int, Any]]] = defaultdict(dict)
        numbered = sorted(enumerate(calendar.walk("VEVENT"), 1), key=lambda each: _revision(each[1]))
        for number, given in numbered:
            versions = series[str(given.get("UID", "")) or number]
            key = given["RECURRENCE-ID"].to_ical() if "RECURRENCE-ID" in given else None
            is_another = key in versions and _revision(versions[key][1]) == _revision(given)  # it only shares the UID
            versions[number if is_another else key] = (number, given)
        reader = _EventReader(calendar, outline, wording)
        events = [event for versions in series.values() for event in reader.series(versions)]
        outline.blocks += sorted(events, key=lambda event: int(event.where.split()[1]))
    return outline


def _revision(given: Any) -> int:
    return int(sequence) if isinstance(sequence := given.get("SEQUENCE"), int) else 0


def _is_private(given: Any) -> bool:
    """A class that is not known counts as private, as the standard asks."""
    return str(given.get("CLASS") or "PUBLIC").strip().upper() != "PUBLIC"


def _all(given: Any, name: str) -> list[Any]:
    found = given.get(name, [])
    return found if isinstance(found, list) else [found]


class _EventReader:
    def __init__(self, calendar: Any, outline: Outline, wording: Wording) -> None:
        self._outline = outline
        self._wording = wording
        self._cancels_all = str(calendar.get("METHOD", "")).upper() == "CANCEL"
        name = without_tags(tidy(str(calendar.get("X-WR-CALNAME", ""))))
        self._headings = (name,) if name and "@" not in name else ()
        self._zone: tzinfo | None = None  # that of its owner, for times that are given in UTC
        with suppress(KeyError, ValueError, OSError):
            self._zone = ZoneInfo(str(calendar["X-WR-TIMEZONE"]))

    def series(self, versions: dict[object, tuple[int, Any]]) -> list[CalendarEvent]:
        """An event, and those of its occurrences that were changed."""
        main = versions.get(None, (0, None))[1]
        events = {}
        for key, (number, given) in versions.items():
            is_change = main is not None and "RECURRENCE-ID" in given
            if _is_private(given) or (is_change and _is_private(main)):
                self._outline.omitted.append("private events")
                continue
            self._outline.omitted += ["attendees"] * ("ATTENDEE" in given or "ORGANIZER" in given)
            try:
                events[key] = self._event(given, main if is_change else {}, f"event {number}")
            except (ValueError, TypeError, OverflowError) as error:
                self._outline.problems.append(f"event {number} is left out: {error}.")
        for key, (_, given) in versions.items():
            if None in events and "RECURRENCE-ID" in given:
                self._replace_occurrence(events, key, given["RECURRENCE-ID"])
        return list(events.values())

    def _replace_occurrence(self, events: dict[object, CalendarEvent], key: object, original: Any) -> None:
        main, start = events[None], self._like(original.dt, events[None].start)
        if original.params.get("RANGE") == "THISANDFUTURE" and main.rule and "COUNT" not in main.rule:
            if key in events and not events[key].is_cancelled:
                same_day = f"{events[key].start:%F}" == f"{start:%F}"
                rule = main.rule if same_day else re.sub(r";BY\w+=[^;]*", "", main.rule)
                events[key] = replace(events[key], rule=rule)
            last = start - (timedelta(seconds=1) if isinstance(start, datetime) else timedelta(days=1))
            events[None] = replace(main, rule=self._rule(icalendar.vRecur.from_ical(main.rule), main.start, last))
        else:
            events[None] = replace(main, exceptions=(*main.exceptions, start))

    def _event(self, given: Any, main: Any, where: str) -> CalendarEvent:
        """Raises ValueError with the cause."""
        if broken := [name for name, _ in given.errors if name in _TIMES]:
            raise ValueError(f"its {broken[0]} cannot be read")
        first = given.get("DTSTART", given.get("RECURRENCE-ID"))
        if first is None:
            raise ValueError("it has no start")
        start = first.dt
        if isinstance(start, datetime) and start.tzinfo is None and "TZID" in first.params:
            raise ValueError(f'its time zone "{first.params["TZID"]}" is not known')
        if isinstance(start, datetime) and start.tzname() == "UTC" and self._zone:
            start = start.astimezone(self._zone)
        if "DTEND" in given:
            end = self._like(given["DTEND"].dt, start)
        else:
            end = start + (given["DURATION"].dt if "DURATION" in given else timedelta())
        title, location, description = (
            self._words(given, main, name) for name in ("SUMMARY", "LOCATION", "DESCRIPTION")
        )
        if not (title or description):
            raise ValueError("it has no title")
        rules = _all(given, "RRULE")
        if len(rules) > 1 or "EXRULE" in given:
            raise ValueError("it has several rules for how it repeats")
        return CalendarEvent(
            title=" ".join(title.split()),
            start=start,
            end=max(end, start if isinstance(start, datetime) else start + timedelta(days=1)),
            where=where,
            location=", ".join(location.splitlines()),
            description=description,
            rule=self._rule(rules[0], start, next(iter(rules[0].get("UNTIL", [])), None)) if rules else "",
            extra_starts=self._starts(given, "RDATE", start),
            exceptions=self._starts(given, "EXDATE", start),
            is_cancelled=self._cancels_all
            or any(str(each.get("STATUS", "")).upper() == "CANCELLED" for each in (given, main)),
            headings=self._headings,
        )

    def _words(self, given: Any, main: Any, name: str) -> str:
        texts = _all(given, name) or (_all(main, name) if name == "SUMMARY" else [])
        text = shown_text(str(texts[0]), self._wording) if texts else ""
        self._outline.omitted += ["invitations to video calls"] * bool(_INVITATION.search(text))
        return without_tags(_INVITATION.sub("", text))

    def _starts(self, given: Any, name: str, start: date) -> tuple[date, ...]:
        moments = (each.dt for listed in _all(given, name) for each in listed.dts)
        return tuple(sorted({self._like(each[0] if isinstance(each, tuple) else each, start) for each in moments}))

    def _rule(self, rule: Any, start: date, until: date | None) -> str:
        rule = icalendar.vRecur(rule)
        if until:
            if isinstance(start, datetime) and not isinstance(until, datetime):
                until = datetime(until.year, until.month, until.day, 23, 59, 59)
            until = self._like(until, start)
            rule["UNTIL"] = [until.astimezone(UTC) if isinstance(until, datetime) and until.tzinfo else until]
        text = str(rule.to_ical().decode())
        if "FREQ" not in rule or rule.get("INTERVAL", [1])[0] < 1:
            raise ValueError("its RRULE cannot be read")
        rrulestr(text, dtstart=start)
        return text

    def _like(self, moment: date, start: date) -> date:
        """As a whole day if the start is one, and else in the start's zone. Calendars mix these."""
        if not isinstance(start, datetime):
            return moment.date() if isinstance(moment, datetime) else moment
        if not isinstance(moment, datetime):
            return datetime.combine(moment, start.timetz())
        if moment.tzinfo is None:
            return moment.replace(tzinfo=start.tzinfo)
        zone = start.tzinfo or self._zone or self._wording.time_zone
        return moment.astimezone(zone).replace(tzinfo=start.tzinfo)
