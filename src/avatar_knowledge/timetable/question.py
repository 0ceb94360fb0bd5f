"""Which days, and which time of day, a question is about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import pairwise

from babel.dates import get_day_names
from dateutil.relativedelta import relativedelta, weekdays

from avatar_core.language.words import fold
from avatar_knowledge.timetable.days import Period
from avatar_knowledge.timetable.rules import days_from
from avatar_knowledge.timetable.statements import PARTS_OF_DAY, Span
from avatar_knowledge.timetable.tokens import DAY_MINUTES, Token, as_time, kind_at, kinds_of

WHEN_KINDS = frozenset({"now", "day", "tonight", "weekday", "weekdays", "date", "month", "week", "months", "part"})
_LONGEST_DAYS = 62
_NOON = 12 * 60


@dataclass(frozen=True)
class When:
    days: tuple[date, ...] = ()  # empty: the question names none
    part: Span | None = None
    times: tuple[int, ...] = ()  # in minutes. "At 8" has two readings
    is_now: bool = False
    is_habit: bool = False  # "on Mondays"
    is_clear: bool = True  # False: it names a day that cannot be told


def when_in(tokens: Sequence[Token], language: str, now: datetime) -> When:
    today, kinds = now.date(), kinds_of(tokens)
    days = sorted(set(_days(tokens, language, now)))[:_LONGEST_DAYS]
    part = next((PARTS_OF_DAY[token.value] for token in tokens if token.kind in ("part", "tonight")), None)
    times = _times(tokens, part, "at")
    if after := _times(tokens, part, "after"):
        part, times = (after[-1], DAY_MINUTES), ()
    elif before := _times(tokens, part, "before"):
        part, times = (0, before[0]), ()
    if days and _is_beside_a_date(tokens, "after"):
        days = [days[-1] + timedelta(days=1)]
    is_now = "now" in kinds and days in ([], [today]) and not (part or times)
    is_over = part and part[1] <= now.hour * 60 + now.minute  # at five, "in the morning" is not about today
    if not days and (is_now or part or times) and not is_over:
        days = [today]
    names = set(map(fold, get_day_names(locale=language).values()))
    is_habit = any(token.kind == "weekday" and fold(token.text) not in names for token in tokens)
    is_clear = "misdate" not in kinds and all(token.is_exact for token in tokens if token.kind == "date")
    return When(tuple(days), part, times, is_now, is_habit, is_clear and not _is_beside_a_date(tokens, "before"))


def _is_beside_a_date(tokens: Sequence[Token], side: str) -> bool:
    """As in "after Easter" and "before the weekend"."""
    kinds = (token.kind for token in tokens if token.kind != "the")
    return any(one == side and other in WHEN_KINDS - {"part"} for one, other in pairwise(kinds))


def _days(tokens: Sequence[Token], language: str, now: datetime) -> Iterator[date]:
    today = now.date()
    monday = today - timedelta(days=today.weekday())
    kinds = kinds_of(tokens)

    def is_next(at: int) -> bool:
        return "next" in (kind_at(tokens, at - 1), kind_at(tokens, at + 1))

    weeks = [is_next(at) for at, token in enumerate(tokens) if token.kind == "week"]
    counted = [day for at in range(len(tokens)) if (day := _counted(tokens[at : at + 3], language, now))]
    numbered = [
        day
        for at, token in enumerate(tokens)
        if token.kind == "ordinal" and kind_at(tokens, at + 1) not in ("word", "place", "venue", "event", "weekday")
        if kind_at(tokens, at - 1) in ("the", "weekday") and (day := _day_of_month(token.value, today))
    ]
    if counted or numbered:
        yield from counted or numbered
        return
    for at, token in enumerate(tokens):
        last = tokens[at + 2] if kind_at(tokens, at + 1) == "to" and kind_at(tokens, at + 2) == token.kind else token
        if token.kind in ("day", "tonight"):
            shift = token.value if token.kind == "day" else 0
            yield today + timedelta(days=shift)
        elif token.kind in ("date", "month") and (token.kind == "date" or kind_at(tokens, at - 1) == "in"):
            period = Period(token.value, last.value)
            first, end = next(
                (dates for dates in map(period.dates, (today.year - 1, today.year)) if dates[1] >= today),
                period.dates(today.year + 1),
            )
            yield from days_from(max(first, min(today, end)), end)
        elif token.kind == "weekday" and not kinds & {"date", "day"}:
            if weeks:
                first = monday + timedelta(days=7 * weeks[0] + token.value)
            else:
                first = today + relativedelta(days=is_next(at), weekday=weekdays[token.value])
            yield from days_from(first, first + timedelta(days=(last.value - token.value) % 7))
        elif token.kind == "weekdays" and len(token.value) < 7:
            is_over = max(token.value) < today.weekday() or (is_next(at) and today.weekday() in token.value)
            start = monday + timedelta(days=7 * (is_over or any(weeks)))
            yield from (day for day in (start + timedelta(days=each) for each in token.value) if day >= today)
        elif token.kind == "week" and not kinds & {"weekday", "weekdays"} and kind_at(tokens, at - 1) != "filler":
            start = monday + timedelta(days=7 * is_next(at))
            yield from days_from(max(start, today), start + timedelta(days=6))
        elif token.kind == "months" and kind_at(tokens, at - 1) != "filler":
            start = today + relativedelta(months=is_next(at), day=1)
            yield from days_from(max(start, today), start + relativedelta(day=31))


def _counted(tokens: Sequence[Token], language: str, now: datetime) -> date | None:
    """As in "in 3 days". Dateparser reads only these words: in a whole question, it takes "May I" for a date."""
    if len(tokens) < 3 or tokens[0].kind != "in" or tokens[2].kind not in ("days", "week", "months"):
        return None
    import dateparser

    found = dateparser.parse(
        " ".join(token.text for token in tokens), languages=[language], settings={"RELATIVE_BASE": now}
    )
    return found.date() if found and abs(found.year - now.year) < 100 else None


def _day_of_month(number: int, today: date) -> date | None:
    return next((day for day in days_from(today, today + timedelta(days=_LONGEST_DAYS)) if day.day == number), None)


def _times(tokens: Sequence[Token], part: Span | None, preposition: str) -> tuple[int, ...]:
    for at, token in enumerate(tokens):
        is_time = kind_at(tokens, at - 1) == preposition or (token.kind == "time" and preposition == "at")
        if is_time and (moment := as_time(token)):
            readings = [moment.value, *[moment.value + _NOON] * (not moment.is_exact and moment.value < _NOON)]
            fitting = [each for each in readings if part and part[0] <= each < part[1]]
            likely = [each for each in readings if 7 * 60 <= each < DAY_MINUTES - 3 * 60]
            return tuple(fitting or likely or readings)
    return ()
