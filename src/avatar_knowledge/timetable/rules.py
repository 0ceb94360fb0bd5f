"""What the documents are understood to say: rules of opening, and events with their dates."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from itertools import islice, takewhile

from dateutil.rrule import rrulestr

from avatar_knowledge.reading.content import CalendarEvent
from avatar_knowledge.timetable.days import Days
from avatar_knowledge.timetable.reader import Name
from avatar_knowledge.timetable.statements import Hours, Span
from avatar_knowledge.units import Unit

HORIZON = timedelta(days=400)
_MOST_REPETITIONS = 20_000


@dataclass(frozen=True)
class Rule:
    days: Days
    hours: Hours
    unit: Unit
    place: Name = frozenset()  # empty: the whole site
    place_text: str = ""
    note: str = ""  # the owner's reason, such as "maintenance"
    condition: str = ""  # such as "Summer", of which the dates are not known
    occasion: str = ""  # such as "Thanksgiving", which stands in place of a date
    is_doubtful: bool = False


@dataclass(frozen=True)
class Occurrence:
    """In the robot's local time."""

    start: datetime
    end: datetime
    is_all_day: bool = False

    def overlaps(self, start: datetime, end: datetime) -> bool:
        return self.start < end and (self.end > start or self.start >= start)


@dataclass(frozen=True)
class Listing:
    """An event of a calendar or of a table."""

    title: str
    unit: Unit
    event: CalendarEvent | None = None
    days: tuple[Days, ...] = ()  # this and the next are for one of a table
    spans: tuple[Span, ...] = ()
    location: str = ""
    is_cancelled: bool = False

    @property
    def file(self) -> str:
        return self.unit.source.rpartition(",")[0]

    @property
    def repeats(self) -> bool:
        return bool(self.event.rule) if self.event else any(days.length != 1 for days in self.days)

    def between(self, start: datetime, end: datetime, zone: tzinfo | None) -> Iterator[Occurrence]:
        """In their order."""
        found = _of_event(self.event, start, end, zone) if self.event else self._of_row(start.date(), end.date())
        return (each for each in found if each.overlaps(start, end))

    def _of_row(self, first: date, last: date) -> Iterator[Occurrence]:
        for day in days_from(first, last):
            if any(days.covers(day, is_holiday=False) for days in self.days):
                for start, end in self.spans:
                    yield Occurrence(moment_of(day, start), moment_of(day, end))
                if not self.spans:
                    yield Occurrence(moment_of(day), moment_of(day) + timedelta(days=1), is_all_day=True)


def moment_of(day: date, minutes: int = 0) -> datetime:
    return datetime.combine(day, time()) + timedelta(minutes=minutes)


def days_from(first: date, last: date) -> Iterator[date]:
    return (first + timedelta(days=step) for step in range((last - first).days + 1))


def local(moment: date, zone: tzinfo | None) -> datetime:
    """Without a zone. If `zone` is None, the robot's is that of the machine."""
    if not isinstance(moment, datetime):
        return moment_of(moment)
    return moment.astimezone(zone).replace(tzinfo=None) if moment.tzinfo else moment


@lru_cache(maxsize=1000)
def _series(event: CalendarEvent) -> Iterable[datetime]:
    return rrulestr(event.rule, dtstart=event.start, cache=True)


def _of_event(event: CalendarEvent, first: datetime, last: datetime, zone: tzinfo | None) -> Iterator[Occurrence]:
    """A series repeats in its own zone, so its hour stays when the clocks change."""
    ends_at: date = event.end
    length = ends_at - event.start
    starts: list[date] = [event.start, *event.extra_starts]
    if event.rule:
        repeated = islice(_series(event), _MOST_REPETITIONS)
        earliest, latest = first - length - timedelta(days=2), last + timedelta(days=2)
        near = takewhile(lambda start: start.replace(tzinfo=None) < latest, repeated)
        starts += [start for start in near if start.replace(tzinfo=None) > earliest]
    left_out = {local(start, zone) for start in event.exceptions}
    ends = {local(start, zone): local(start + length, zone) for start in starts}
    for start in sorted(ends.keys() - left_out):
        yield Occurrence(start, ends[start], is_all_day=not isinstance(event.start, datetime))
