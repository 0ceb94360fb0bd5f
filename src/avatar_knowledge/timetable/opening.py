"""Works out a place's hours on one day. An exception comes before the usual hours, and a doubt before both."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, tzinfo
from itertools import groupby

from avatar_knowledge.timetable.days import NO_DAY, Days
from avatar_knowledge.timetable.finding import EVENTS_OWN_TIMES, Findings
from avatar_knowledge.timetable.public_holidays import country_of, holidays_called, is_public_holiday
from avatar_knowledge.timetable.reader import Name
from avatar_knowledge.timetable.rules import Rule, moment_of
from avatar_knowledge.timetable.statements import Hours, Span
from avatar_knowledge.timetable.tokens import DAY_MINUTES

_MINUTE = timedelta(minutes=1)
_HALF_YEAR = timedelta(days=183)


@dataclass(frozen=True)
class Opening:
    spans: tuple[Span, ...] = ()  # empty: closed
    rules: tuple[Rule, ...] = ()  # those that decided it
    doubts: tuple[Rule, ...] = ()  # those that might change it
    may_be_holiday: bool = False  # and the documents do not settle what that means
    is_known: bool = True

    @property
    def is_sure(self) -> bool:
        return self.is_known and not self.doubts and not self.may_be_holiday

    @property
    def is_exception(self) -> bool:
        return any(_rank(rule) < _SEASON for rule in self.rules)


_ONE_DAY, _CLOSURE, _FEW_DAYS, _HOLIDAY, _MONTHLY, _SEASON, _WEEKLY = range(7)


def _rank(rule: Rule) -> int:
    days = rule.days
    if days.length == 1:
        return _ONE_DAY
    if days.length and rule.hours.is_closed and not days.weekdays:
        return _CLOSURE
    if days.on_holidays:
        return _HOLIDAY if not rule.hours.is_closed else _CLOSURE
    if days.places_in_month:
        return _MONTHLY
    return _WEEKLY if not days.length else _SEASON if days.is_weekly else _FEW_DAYS


class OpeningHours:
    def __init__(self, found: Findings, zone: tzinfo | None) -> None:
        self._found = found
        self._zone = zone

    def on(self, day: date, place: Name) -> Opening:
        rules = [*self._found.rules, *self._from_calendars(day)]
        is_holiday = is_public_holiday(day, country_of(self._zone))
        start, end = moment_of(day), moment_of(day, DAY_MINUTES)
        if not is_holiday and self._lists_holiday(start, end):
            is_holiday = None  # such calendars also list days on which nothing closes
        elif (
            is_holiday is None
            and self._lists_holiday(start - _HALF_YEAR, start)
            and self._lists_holiday(end, end + _HALF_YEAR)
        ):
            is_holiday = False  # the owner's calendar knows the region
        rules = [_on_its_holiday(rule, day, country_of(self._zone)) for rule in rules]
        opening = self._decide(rules, day, place, is_holiday=bool(is_holiday))
        if is_holiday is None:
            other = self._decide(rules, day, place, is_holiday=True)
            if other.spans != opening.spans:
                return replace(opening, doubts=opening.doubts + other.rules, may_be_holiday=True)
        is_settled = opening.is_exception or any(rule.days.on_holidays for rule in rules)
        is_likely = is_holiday or (is_holiday is None and not country_of(self._zone))
        return replace(opening, may_be_holiday=bool(is_likely and opening.spans and not is_settled))

    def _lists_holiday(self, start: datetime, end: datetime) -> bool:
        return any(any(each.between(start, end, self._zone)) for each in self._found.holidays)

    def monthly(self, place: Name) -> list[Rule]:
        """Such as those for the first Saturday, which a week's hours cannot show."""
        return [rule for rule in self._found.rules if rule.place == place and rule.days.places_in_month]

    def usual(self, day: date, place: Name) -> Opening:
        """As it would be without exceptions."""
        rules = [rule for rule in (*self._found.rules, *self._from_calendars(day)) if _rank(rule) >= _SEASON]
        return self._decide(rules, day, place, is_holiday=False)

    def _decide(self, rules: Sequence[Rule], day: date, place: Name, *, is_holiday: bool) -> Opening:
        """What closes the site closes each place in it."""
        own = [rule for rule in rules if rule.place == place]
        opening = _decide(own, day, is_holiday=is_holiday)
        if not place or any(_rank(rule) == _ONE_DAY for rule in opening.rules):
            return opening
        site = _decide([rule for rule in rules if not rule.place], day, is_holiday=is_holiday)
        if site.is_exception and site.is_sure and not site.spans:
            return site
        doubts = opening.doubts + tuple(rule for rule in site.doubts if _rank(rule) < _WEEKLY)
        if not site.is_exception or (opening.is_exception and site.spans):
            is_vague = not any(rule.days.weekdays for rule in opening.rules)
            if is_vague and site.is_sure and not site.spans:  # "Café: 11-17" does not open it on the site's day off
                return site
            return replace(opening, doubts=doubts if opening.spans else opening.doubts)
        if not site.is_known:  # the site has no hours of its own, and the exception only shortens the day
            site = _amended(replace(site, spans=((0, 2 * DAY_MINUTES),)), site.rules)
        spans = [(max(a, c), min(b, d)) for a, b in opening.spans for c, d in site.spans if max(a, c) < min(b, d)]
        return Opening(tuple(spans), site.rules, doubts, is_known=opening.is_known)

    def _from_calendars(self, day: date) -> Iterator[Rule]:
        midnight = moment_of(day)
        for listing, rule in self._found.calendar_rules:
            is_usual = bool(rule.hours.spans and listing.event and listing.event.rule)
            if is_usual and any(listing.between(midnight - timedelta(7), midnight + timedelta(7), self._zone)):
                yield replace(rule, days=NO_DAY)  # it has weekly hours, so a day without any is closed
            for each in listing.between(midnight, midnight + timedelta(days=1), self._zone):
                span = (max((each.start - midnight) // _MINUTE, 0), (each.end - midnight) // _MINUTE)
                hours = rule.hours
                if hours == EVENTS_OWN_TIMES:
                    hours = Hours(spans=(span,))
                elif hours.is_closed and not each.is_all_day and span[0] < span[1]:
                    hours = hours if span[0] == 0 and span[1] >= DAY_MINUTES - 1 else Hours(breaks=(span,))
                days = Days(frozenset({day.weekday()})) if is_usual else Days.only(day)
                yield replace(rule, days=days, hours=hours)


def _on_its_holiday(rule: Rule, day: date, country: str) -> Rule:
    dates = holidays_called(rule.occasion, country, day.year) if rule.occasion else ()
    if not dates:
        return rule
    return replace(rule, days=Days.only(day if day in dates else min(dates)), is_doubtful=False)


def _decide(rules: Sequence[Rule], day: date, *, is_holiday: bool) -> Opening:
    today = sorted((rule for rule in rules if rule.days.covers(day, is_holiday=is_holiday)), key=_order)
    unsure = [rule for rule in today if rule.is_doubtful or rule.condition or rule.hours == Hours()]
    firm = [rule for rule in today if rule not in unsure and not rule.hours.only_amends]
    usual = [rule for rule in rules if rule.hours.spans and rule.days.is_weekly and rule.days.is_in_season(day)]
    opening = Opening(rules=tuple(usual[:1]), is_known=bool(usual))
    if not (usual or firm):  # its hours are for another season, or another year
        opening = replace(opening, doubts=tuple(rule for rule in rules if rule.hours.spans and rule.days.is_weekly))
    if firm:
        tier = next(list(its) for _, its in groupby(firm, key=lambda rule: _order(rule)[:2]))
        opening = _combined(tier)
        first = tier[0]
        if opening.spans and _rank(first) not in (_ONE_DAY, _WEEKLY) and not first.days.weekdays:
            weekly = [rule for rule in rules if _order(rule)[:2] > _order(first)[:2] and _rank(rule) >= _SEASON]
            below = _decide(weekly, day, is_holiday=False)
            if below.is_sure and not below.spans:  # does "August: 10-20" also hold on the weekly day off?
                opening = below if below.rules[0].hours.is_closed and _rank(first) == _SEASON else opening
                opening = opening if opening is below else replace(below, doubts=tuple(tier))
        seasonal = [rule for rule in usual if rule.days.length and rule.days.weekdays]
        if _rank(first) == _WEEKLY and len({each for rule in seasonal for each in rule.days.weekdays}) > 3:
            unsure += seasonal * bool(opening.spans)  # the season's own table leaves this weekday out
    elif any(rule.condition or rule.is_doubtful or rule.hours == Hours() for rule in today if _rank(rule) >= _SEASON):
        opening = Opening(is_known=False)
    rank = _rank(opening.rules[0]) if firm else _WEEKLY
    amendments = [rule for rule in today if rule.hours.only_amends and rule not in unsure and _rank(rule) <= rank]
    if opening.spans:
        opening = _amended(opening, amendments[::-1])
    elif not opening.is_known:
        opening = replace(opening, rules=tuple(amendments))
        unsure += [rule for rule in amendments if _rank(rule) >= _SEASON]
    elif not firm:
        unsure += [rule for rule in amendments if not rule.hours.breaks]
    doubts = [rule for rule in unsure if _rank(rule) <= rank]
    if opening.is_known and not opening.spans:
        doubts = [rule for rule in doubts if not rule.hours.is_closed]
    return replace(opening, doubts=(*opening.doubts, *doubts))


def _order(rule: Rule) -> tuple[int, int, int]:
    rank = _rank(rule)
    return rank, rule.days.length if rank != _SEASON or rule.days.length < 100 else 100, len(rule.days.weekdays) or 8


def _combined(tier: Sequence[Rule]) -> Opening:
    """Rows add up, as a morning and an afternoon do. Where they overlap, the one for fewer weekdays holds."""
    if closed := [rule for rule in tier if rule.hours.is_closed and _order(rule) == _order(tier[0])]:
        return Opening(rules=tuple(closed))
    used: list[Rule] = []
    doubts: list[Rule] = []
    spans: list[Span] = []
    for rule in tier:
        if not any(a < d and c < b for a, b in rule.hours.spans for c, d in spans):
            spans += rule.hours.spans
            used.append(rule)
        elif set(rule.hours.spans) <= set(spans):
            used.append(rule)
        elif _order(rule) == _order(used[-1]):
            doubts.append(rule)
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    opening = Opening(tuple(joined), doubts=tuple(doubts))
    return _amended(opening, used)


def _amended(opening: Opening, rules: Sequence[Rule]) -> Opening:
    spans = list(opening.spans)
    for hours in (rule.hours for rule in rules):
        if hours.opens_at is not None and not hours.spans:
            spans = [span for span in spans if span[1] > hours.opens_at]
            spans[:1] = [(hours.opens_at, end) for _, end in spans[:1]]
        if hours.closes_at is not None and not hours.spans:
            spans = [span for span in spans if span[0] < hours.closes_at]
            spans[-1:] = [(start, hours.closes_at) for start, _ in spans[-1:]]
        for first, last in hours.breaks:
            pieces = (piece for start, end in spans for piece in ((start, min(end, first)), (max(start, last), end)))
            spans = [(start, end) for start, end in pieces if start < end]
    return replace(opening, spans=tuple(spans), rules=(*opening.rules, *rules))
