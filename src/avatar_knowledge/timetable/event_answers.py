"""Says what is on, and when an event is next. What is over or cancelled is never offered."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta, tzinfo
from itertools import groupby, islice

from avatar_core.protocol.knowledge import Passage
from avatar_knowledge.reading.content import MAX_SPOKEN_CHARACTERS
from avatar_knowledge.timetable.opening import OpeningHours
from avatar_knowledge.timetable.question import When
from avatar_knowledge.timetable.rules import HORIZON, Listing, Occurrence, moment_of
from avatar_knowledge.timetable.sentences import Speaker, as_sentence, visual
from avatar_knowledge.timetable.tokens import DAY_MINUTES

Dated = tuple[Occurrence, Listing]
_MOST_EVENTS = 4
_DAY = timedelta(days=1)
_LOOKS_AHEAD = (timedelta(days=8), timedelta(days=60), HORIZON)


class EventAnswer:
    def __init__(
        self, hours: OpeningHours, cancelled: Sequence[Listing], zone: tzinfo | None, speaker: Speaker, now: datetime
    ) -> None:
        self._hours, self._zone, self._say, self._now = hours, zone, speaker, now
        self._cancelled = cancelled
        self._shut: dict[date, bool] = {}

    def programme(self, listings: Sequence[Listing], when: When, *, wants_next: bool) -> Passage:
        """Of all the events."""
        say = self._say
        if found := self._within(listings, when):
            return self._passage(found)
        if when.days:
            first = say.sentence("nothing_on", when=self._label(when))
            return self._passage(self._next(listings, when)[:1], first, listings=listings, key="next_event")
        coming = self._coming(listings, self._now, () if wants_next else _LOOKS_AHEAD[1:])
        if wants_next or not coming:
            return self._passage(coming[:1], "" if coming else say.sentence("nothing_coming"), listings=listings)
        firsts = {listing.title: each for each, listing in reversed(coming)}
        return self._passage([each for each in coming if firsts[each[1].title] is each[0]], counts=False)

    def about(
        self, listings: Sequence[Listing], when: When, *, wants_next: bool, with_description: bool = False
    ) -> Passage:
        """Of the events that the question names."""
        say, title = self._say, listings[0].title
        found, first = self._within(listings, when), ""
        if not found:
            coming = self._next(listings, when)
            if when.days:
                first = say.sentence("not_on", title=title, when=self._label(when))
            is_one_day = wants_next or bool(when.days)
            found = [each for each in coming if not is_one_day or each[0].start.date() == coming[0][0].start.date()]
        if not found:
            return self._passage([], say.sentence("no_date", title=title), listings=listings)
        event = found[0][1].event
        description = event.description if event and with_description else ""
        last = as_sentence(description) if 0 < len(description) <= MAX_SPOKEN_CHARACTERS else ""
        return self._passage(found, first, last, key="next_event" if first else "event")

    def has_any(self, listings: Sequence[Listing], when: When) -> bool:
        return bool(self._within(listings, when))

    def _next(self, listings: Sequence[Listing], when: When) -> list[Dated]:
        start = max(self._now, moment_of(when.days[0])) if when.days else self._now
        return self._coming(listings, start) or self._coming(listings, self._now)

    def _label(self, when: When) -> str:
        say, first, last = self._say, when.days[0], when.days[-1]
        if when.is_now:
            return say.words("now")
        if first != last:
            return say.words("date_range", first=say.day_and_month(first), last=say.day_and_month(last))
        if when.times or when.part:
            return say.words("at_that_time", when=say.day(first))
        return say.words("rest_of_today") if first == self._now.date() else say.day(first)

    def _within(self, listings: Sequence[Listing], when: When) -> list[Dated]:
        if not when.days:
            return []
        parts = [(each, each + 60) for each in when.times] or [when.part or (0, DAY_MINUTES)]
        if when.part and when.part[1] == DAY_MINUTES and not when.times:
            parts = [(when.part[0] - 60, DAY_MINUTES)]  # what begins at five is part of the evening
        windows = [
            (max(moment_of(day, first), self._now), moment_of(day, last)) for day in when.days for first, last in parts
        ]
        if when.is_now:
            windows = [(self._now, self._now + timedelta(minutes=15))]
        found = self._between(listings, windows[0][0], windows[-1][1])
        return [each for each in found if any(start < end and each[0].overlaps(start, end) for start, end in windows)]

    def _coming(self, listings: Sequence[Listing], start: datetime, lengths: Sequence[timedelta] = ()) -> list[Dated]:
        """One that has begun is not the next, unless it lasts for days."""
        for length in lengths or _LOOKS_AHEAD:
            found = self._between(listings, start, start + length)
            if coming := [each for each in found if each[0].start >= start or each[0].end - each[0].start >= _DAY]:
                return coming
        return []

    def _between(self, listings: Sequence[Listing], start: datetime, end: datetime) -> list[Dated]:
        """Of calendars in several languages, the visitor's stands for the others."""
        found = [(each, listing) for listing in listings for each in listing.between(start, end, self._zone)]
        spoken = {listing.unit.language for _, listing in found}
        language = next((code for code in (self._say.language, *self._say.others) if code in spoken), "")
        files: dict[Occurrence, set[str]] = {}
        for each, listing in found:
            if listing.unit.language == language:
                files.setdefault(each, set()).add(listing.file)
        found = [(each, listing) for each, listing in found if not listing.is_cancelled]
        cancelled = [
            (each, listing.title.casefold())
            for listing in self._cancelled
            for each in listing.between(start, end, self._zone)
        ]
        kept = {
            (each, listing.title): (each, listing)
            for each, listing in found
            if not any(listing.title.casefold() in title and _is_same_time(each, its) for its, title in cancelled)
            and listing.file in files.get(each, {listing.file})
            and not (listing.repeats and self._is_shut(each.start.date()))
        }
        return sorted(
            kept.values(), key=lambda each: (max(each[0].start, start).date(), each[0].is_all_day, each[0].start)
        )

    def _is_shut(self, day: date) -> bool:
        """Nobody takes each closure out of a weekly series."""
        if day not in self._shut:
            opening = self._hours.on(day, frozenset())
            self._shut[day] = opening.is_known and opening.is_exception and not opening.spans
        return self._shut[day]

    def _passage(
        self,
        found: Sequence[Dated],
        first: str = "",
        last: str = "",
        *,
        listings: Sequence[Listing] = (),
        key: str = "event",
        counts: bool = True,
    ) -> Passage:
        say = self._say
        entries = list(self._entries(found))
        told = entries[:_MOST_EVENTS]
        sentences = [
            say.sentence(key, title=each.title, when=when, location=f" ({each.location})" * bool(each.location))
            for each, when in told
        ]
        more = say.sentence("more_events") if counts and len(entries) > len(told) else ""
        points = [f"{each.title}: {when}" for each, when in islice(entries, 6)]
        shown = visual("BULLETS", say.words("events_title"), *points) if points else ""
        units = [each.unit for each, _ in told] or [each.unit for each in listings[:1]]
        return say.passage([first, *sentences, more, last], shown, units)

    def _entries(self, found: Sequence[Dated]) -> Iterator[tuple[Listing, str]]:
        """One for each title, with its days and the times on each."""
        say = self._say
        by_title: dict[tuple[str, str], list[Dated]] = {}
        for each in found:
            by_title.setdefault((each[1].title, each[1].location), []).append(each)
        for dated in by_title.values():
            days = [
                self._when([each for each, _ in its])
                for _, its in groupby(dated, key=lambda each: each[0].start.date())
            ]
            yield dated[0][1], say.joined([*days[:2], *[say.words("other_days")] * (len(days) > 2)])

    def _when(self, occurrences: Sequence[Occurrence]) -> str:
        say, first = self._say, occurrences[0]
        last_day = (first.end - timedelta(seconds=1)).date()
        if first.end - first.start > _DAY:
            if first.start <= self._now:
                return say.words("until_date", date=say.full_date(last_day))
            return say.words("date_range", first=say.full_date(first.start.date()), last=say.full_date(last_day))
        day = say.day(first.start.date())
        if first.is_all_day:
            return day
        if first.start < self._now and len(occurrences) == 1:
            return say.words("running", time=say.time(_minutes(first.end) or DAY_MINUTES))
        times = (say.words("at", time=say.time(_minutes(each.start))) for each in occurrences[:_MOST_EVENTS])
        return f"{day} {say.joined(times)}"


def _minutes(moment: datetime) -> int:
    return moment.hour * 60 + moment.minute


def _is_same_time(occurrence: Occurrence, notice: Occurrence) -> bool:
    """An owner may cancel an event by a second entry, such as "Yoga cancelled"."""
    return notice.start == occurrence.start or (notice.is_all_day and occurrence.overlaps(notice.start, notice.end))
