"""The days on which something holds: weekdays, dates, seasons and public holidays."""

from calendar import monthrange
from dataclasses import dataclass, replace
from datetime import date, timedelta

from dateutil.easter import easter


@dataclass(frozen=True)
class Day:
    year: int | None  # None: every year
    month: int  # 0: `day` counts from Easter Sunday
    day: int  # 0: the whole month

    def in_year(self, year: int, *, last: bool = False) -> date:
        if not self.month:
            return easter(year) + timedelta(days=self.day)
        length = monthrange(year, self.month)[1]
        return date(year, self.month, min(self.day or (length if last else 1), length))


@dataclass(frozen=True)
class Period:
    first: Day
    last: Day

    def dates(self, year: int) -> tuple[date, date]:
        """Its first and last day. `year` is that of the first, if the period has none."""
        first, last = self.first, self.last
        wraps = last.in_year(year, last=True) < first.in_year(year)
        year = first.year or (last.year - wraps if last.year else year)
        return first.in_year(year), last.in_year(last.year or year + wraps, last=True)

    def covers(self, day: date) -> bool:
        return any(first <= day <= last for first, last in map(self.dates, (day.year - 1, day.year)))

    @property
    def length(self) -> int:
        first, last = self.dates(2000)
        return (last - first).days + 1


@dataclass(frozen=True)
class Days:
    """A day has to meet all that is given."""

    weekdays: frozenset[int] = frozenset()
    places_in_month: frozenset[int] = frozenset()  # of the weekday: 1 is the first, and -1 the last
    periods: tuple[Period, ...] = ()
    on_holidays: bool = False
    but_not: tuple["Days", ...] = ()

    @staticmethod
    def only(day: date) -> "Days":
        one = Day(day.year, day.month, day.day)
        return Days(periods=(Period(one, one),))

    def covers(self, day: date, *, is_holiday: bool) -> bool:
        places = {(day.day + 6) // 7, -1 if day.day + 7 > monthrange(day.year, day.month)[1] else 0}
        return (
            (not self.weekdays or day.weekday() in self.weekdays)
            and (not self.places_in_month or not places.isdisjoint(self.places_in_month))
            and (is_holiday or not self.on_holidays)
            and self.is_in_season(day)
            and not any(other.covers(day, is_holiday=is_holiday) for other in self.but_not)
        )

    def in_year(self, year: int) -> "Days":
        """For dates without a year below a heading such as "Closures 2027"."""
        periods = (
            each if each.first.year or each.last.year else replace(each, first=replace(each.first, year=year))
            for each in self.periods
        )
        return replace(self, periods=tuple(periods))

    def is_in_season(self, day: date) -> bool:
        return all(period.covers(day) for period in self.periods)

    def is_over(self, today: date) -> bool:
        return any((each.first.year or each.last.year) and each.dates(today.year)[1] < today for each in self.periods)

    def __and__(self, other: "Days") -> "Days":
        return Days(
            (self.weekdays & other.weekdays) or self.weekdays or other.weekdays,
            self.places_in_month | other.places_in_month,
            tuple(dict.fromkeys(self.periods + other.periods)),
            self.on_holidays or other.on_holidays,
            self.but_not + other.but_not,
        )

    @property
    def length(self) -> int:
        """Of its shortest period, in days; 0 if it has none."""
        return min((period.length for period in self.periods), default=0)

    @property
    def is_weekly(self) -> bool:
        """As opposed to an exception. A season counts."""
        return not (self.on_holidays or self.places_in_month or 0 < self.length < 28)


NO_DAY = Days(but_not=(Days(),))
