"""What the tokens of a text state: on which days, and at which hours."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from avatar_knowledge.timetable.days import Day, Days, Period
from avatar_knowledge.timetable.tokens import DAY_MINUTES, Token, as_time, kind_at, kinds_of

Span = tuple[int, int]  # minutes from midnight; an end on the next day is above DAY_MINUTES
DAY_KINDS = frozenset({"weekday", "weekdays", "date", "month", "holiday"})
HOUR_KINDS = frozenset({"span", "time", "closed", "unsure"})
PARTS_OF_DAY = {"morning": (0, 12 * 60), "afternoon": (12 * 60, 18 * 60), "evening": (18 * 60, DAY_MINUTES)}
_EARLIEST, _LATEST = Day(1900, 1, 1), Day(2200, 1, 1)
ALWAYS = Period(_EARLIEST, _LATEST)


@dataclass(frozen=True)
class Hours:
    """With nothing given, the text could not be understood."""

    spans: tuple[Span, ...] = ()
    breaks: tuple[Span, ...] = ()
    is_closed: bool = False
    opens_at: int | None = None  # this and the next change one end of the usual hours
    closes_at: int | None = None

    @property
    def only_amends(self) -> bool:
        return self != Hours() and not (self.spans or self.is_closed)

    def __or__(self, other: "Hours") -> "Hours":
        """Two cells of one day, such as its morning and its afternoon."""
        spans = self.spans + other.spans
        is_closed = (self.is_closed or other.is_closed) and not spans
        ends = self.opens_at or other.opens_at, self.closes_at or other.closes_at
        return Hours(spans, self.breaks + other.breaks, is_closed, *ends)


def days_in(tokens: Sequence[Token]) -> list[Days]:
    """Alternatives: "Sundays and holidays" are two, and "Sundays in May" is one."""
    if "except" in kinds_of(tokens):
        at = [token.kind for token in tokens].index("except")
        but_not = tuple(days_in(tokens[at + 1 :]))
        given = days_in(tokens[:at]) or [Days()] * bool(but_not)
        return [replace(days, but_not=but_not) for days in given]
    tokens = _without_glosses([token for token in tokens if token.kind not in ("the", "of", "filler")])
    weekdays: set[int] = set()
    places: set[int] = set()
    seasons: list[Period] = []
    alone: list[Days] = []
    at = 0
    while at < len(tokens):
        token, before = tokens[at], kind_at(tokens, at - 1)
        last = tokens[at + 2] if kind_at(tokens, at + 1) == "to" and kind_at(tokens, at + 2) else None
        if token.kind == "weekday" and "holiday" in (before, kind_at(tokens, at + 1)):
            alone.append(Days(frozenset([token.value]), on_holidays=True))
        elif token.kind == "weekday" and last and last.kind == "weekday":
            weekdays |= {(token.value + step) % 7 for step in range((last.value - token.value) % 7 + 1)}
            at += 2
        elif token.kind in ("weekday", "weekdays"):
            weekdays |= {token.value} if token.kind == "weekday" else set(token.value)
        elif token.kind in ("ordinal", "nth") and token.value <= 5 and "weekday" in kinds_of(tokens[at : at + 4]):
            places.add(token.value)
        elif token.kind == "holiday" and "weekday" not in (before, kind_at(tokens, at + 1)):
            alone.append(Days(on_holidays=True))
        elif token.kind in ("date", "month"):
            if last and last.kind in ("date", "month"):
                while kind_at(tokens, at + 1) == "to" and kind_at(tokens, at + 2) in ("date", "month"):
                    at += 2
                seasons.append(Period(token.value, tokens[at].value))
            elif before == "from":
                seasons.append(Period(token.value, _LATEST if token.value.year else _half_a_year(token.value, 1)))
            elif before == "to" and tokens[at - 1].text[:1].isalpha():
                seasons.append(Period(_EARLIEST if token.value.year else _half_a_year(token.value, -1), token.value))
            elif token.kind == "month":
                seasons.append(Period(token.value, token.value))
            else:
                alone.append(Days(periods=(Period(token.value, token.value),)))
        at += 1
    if "indefinitely" in kinds_of(tokens) and not (seasons or alone):
        seasons.append(ALWAYS)
    weekly = Days(frozenset(weekdays), frozenset(places))
    return [*([replace(weekly, periods=(season,)) for season in seasons] or [weekly] * bool(weekdays)), *alone]


def _half_a_year(day: Day, direction: int) -> Day:
    """For the end of a period that has none. `has_open_end` makes it a doubt."""
    return Day(None, ((day.month or 4) - 1 + 6 * direction) % 12 + 1, 0)


def _without_glosses(tokens: Sequence[Token]) -> list[Token]:
    """Without the weekday in "Friday, 12 March" and in "12 March (Fri)"."""
    kept = list(tokens)
    for at in range(len(kept) - 1, -1, -1):
        if kept[at].kind != "weekday" or (kind_at(kept, at - 1) == "to" and kind_at(kept, at - 2) == "weekday"):
            continue
        after = at + 1 + (kind_at(kept, at + 1) == "and" and kept[at + 1].text == ",")
        if kind_at(kept, after) == "date" and any(map(str.isdigit, kept[after].text)):
            if not kept[at].text.endswith("s") or after == at + 1:  # "Mondays, 1 January" is a list
                del kept[at:after]
        elif at > 1 and kept[at - 2].kind == "date" and kept[at - 1].text == "(":
            del kept[at - 1 : at + 1 + (kind_at(kept, at + 1) == "stop")]
    return kept


def has_open_end(tokens: Sequence[Token]) -> bool:
    """As in "closed from 3 May", whose days cannot be told without a year or an end."""
    dates = [at for at, token in enumerate(tokens) if token.kind in ("date", "month")]
    if len(dates) != 1 or tokens[dates[0]].value.year:
        return False
    before = [token for token in tokens[: dates[0]] if token.kind not in ("the", "of", "filler")]
    return any(token.kind in ("from", "to") and token.text[:1].isalpha() for token in before[-1:])


def hours_in(tokens: Sequence[Token]) -> Hours:
    hours, verb = Hours(), ""
    if "unsure" in kinds_of(tokens):
        return hours
    for at, token in enumerate(tokens):
        before = tokens[at - 1] if at else Token("", "", "")
        if token.kind in ("closed", "pause", "closes", "open", "admission"):
            verb = token.kind
        elif verb == "admission":
            verb = "" if token.kind in ("time", "span") else verb
        elif token.kind == "span":
            is_break = verb in ("closed", "pause") or (kind_at(tokens, at + 1) in ("closed", "pause") and not verb)
            hours |= Hours(breaks=(token.value,)) if is_break else Hours(spans=(token.value,))
        elif token.kind == "part" and "closed" in kinds_of(tokens) and not {"span", "time"} & kinds_of(tokens):
            start, end = PARTS_OF_DAY[token.value]
            hours |= Hours(breaks=((start, 2 * DAY_MINUTES if start else end),))
        elif token.kind == "time" or (verb and before.kind in ("at", "to", "from") and as_time(token)):
            moment = as_time(token) or token
            is_until = before.kind == "to" and before.value == ""
            late = moment.value + 12 * 60 * (not moment.is_exact and moment.value < 8 * 60)
            if verb == "closed" or (not verb and "closed" in kinds_of(tokens)):
                hours |= Hours(breaks=((0, late) if is_until else (late, 2 * DAY_MINUTES),))
            elif verb == "closes" or (is_until and verb != "open") or (is_until and len(before.text) > 1):
                hours |= Hours(closes_at=late)
            else:
                hours |= Hours(opens_at=late)
    if hours.opens_at and hours.closes_at and hours.opens_at < hours.closes_at and not hours.spans:
        return Hours(((hours.opens_at, hours.closes_at),), hours.breaks)
    return Hours(is_closed=True) if hours == Hours() and "closed" in kinds_of(tokens) else hours


def statements_in(tokens: Sequence[Token]) -> list[Sequence[Token]]:
    """Cuts "Mon-Fri 9-17, Sat 10-14" before "Sat", and "9-17 Mon-Fri, closed Sun" before "closed"."""
    statements: list[list[Token]] = [[]]
    for token in tokens:
        current = statements[-1]
        sides = [each.kind in DAY_KINDS for each in current if each.kind in DAY_KINDS | HOUR_KINDS]
        is_whole = len(set(sides)) == 2
        if is_whole and token.kind in DAY_KINDS | HOUR_KINDS and (token.kind in DAY_KINDS) == sides[0] != sides[-1]:
            lead = len(current)
            while current[lead - 1].kind not in DAY_KINDS | HOUR_KINDS:
                lead -= 1
            if "except" not in kinds_of(current[lead:]):
                statements[-1:] = [current[:lead], current[lead:]]
        elif token.kind in ("closed", "stop") and token.text not in ":)" and sides and _opens_aside(current, token):
            statements.append([])
        statements[-1].append(token)
    if len(statements) > 1 and not all(kinds_of(each) & DAY_KINDS for each in statements[1:]):
        joined = statements[:1]
        for each in statements[1:]:
            if kinds_of(each) & DAY_KINDS:
                joined.append(each)
            else:
                joined[-1] += each
        return list(joined)
    return list(statements)


def _opens_aside(current: Sequence[Token], token: Token) -> bool:
    """As in "10-18 (Thu until 20:00)" and "10-18, closed Mondays"."""
    return bool(kinds_of(current) & {"span", "time"}) and (token.kind == "stop" or current[-1].kind == "and")
