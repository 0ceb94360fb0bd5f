"""Gathers the rules of opening and the events from all the documents."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import groupby, takewhile

from avatar_knowledge.reading.content import CalendarEvent, Row
from avatar_knowledge.timetable.days import Days
from avatar_knowledge.timetable.reader import NAMING_KINDS, Name, TextReader, shared_terms
from avatar_knowledge.timetable.rules import Listing, Rule
from avatar_knowledge.timetable.statements import (
    ALWAYS,
    DAY_KINDS,
    Hours,
    days_in,
    has_open_end,
    hours_in,
    statements_in,
)
from avatar_knowledge.timetable.table_events import listings_in
from avatar_knowledge.timetable.table_rules import rules_in, seasons_in
from avatar_knowledge.timetable.tables import TimesTable
from avatar_knowledge.timetable.tokens import Token, kind_at, kinds_of
from avatar_knowledge.units import Unit, sentences_in

EVENTS_OWN_TIMES = Hours(spans=((0, 0),))
_BESIDE_THE_SUBJECT = DAY_KINDS | {"filler", "the", "of", "column", "from", "to", "and", "indefinitely"}
_SAMPLE_UNITS = 500
_LONGEST_LOCATION = 40  # a longer one has the postal address
_MOST_OTHER_WORDS = 3  # in a sentence that is taken at its word


@dataclass
class Findings:
    rules: list[Rule] = field(default_factory=list)
    calendar_rules: list[tuple[Listing, Rule]] = field(default_factory=list)  # each holds while its event lasts
    listings: list[Listing] = field(default_factory=list)
    holidays: list[Listing] = field(default_factory=list)
    site: Name = frozenset()  # what the whole place is called, such as a museum

    @property
    def places(self) -> list[Name]:
        """Those that have usual hours."""
        rules = [*self.rules, *(rule for _, rule in self.calendar_rules)]
        return list(dict.fromkeys(rule.place for rule in rules if rule.hours.spans and rule.days.is_weekly))

    def text_of(self, place: Name, language: str) -> str:
        rules = [*self.rules, *(rule for _, rule in self.calendar_rules)]
        named = [rule for rule in rules if rule.place == place and rule.place_text]
        return next((rule.place_text for rule in sorted(named, key=lambda rule: rule.unit.language != language)), "")


def find(units: Sequence[Unit], reader: TextReader) -> Findings:
    found = Findings(site=_site(units, reader))
    rows = [unit for unit in units if isinstance(unit.record, Row)]
    tables = [TimesTable(list(its), reader) for _, its in groupby(rows, key=_table_of)]
    seasons = {name: days for table in tables for name, days in seasons_in(table).items()}
    for table in tables:
        found.rules += rules_in(table, seasons)
        found.listings += listings_in(table)
    found.rules = _with_occasions(found.rules)
    found.rules = _with_main_place(found)
    places = found.places
    found.rules = [_with_its_place(rule, places, found.site, reader) for rule in found.rules]
    for unit in units:
        if isinstance(unit.record, CalendarEvent):
            _add_event(found, unit, unit.record, places, reader)
        elif unit.record is None:
            found.rules += _rules_in_prose(unit, places, found.site, reader)
    found.rules = [_with_reason(rule, found.site, reader) for rule in found.rules]
    found.calendar_rules = [(each, _with_reason(rule, found.site, reader)) for each, rule in found.calendar_rules]
    return found


def _with_occasions(rules: Sequence[Rule]) -> list[Rule]:
    """In a table whose other rows have dates, "Founders Day | closed" is about a day, and not about a place."""
    dated = {_table_of(rule.unit) for rule in rules if not rule.days.is_weekly}
    weekly = {rule.place for rule in rules if rule.days.weekdays}
    return [
        Rule(Days(on_holidays=True), rule.hours, rule.unit, occasion=rule.place_text, is_doubtful=True)
        if rule.days == Days()
        and rule.place not in {*weekly, frozenset()}
        and not any(term.startswith("#") for term in rule.place)
        and (rule.hours.is_closed or _table_of(rule.unit) in dated)
        else rule
        for rule in rules
    ]


def _with_its_place(rule: Rule, places: Sequence[Name], site: Name, reader: TextReader) -> Rule:
    """An exception is never lost. If it names no place that is known, it is about the site, or may be."""
    if rule.days.is_weekly and not (rule.days.periods and not rule.hours.spans):
        return rule
    if rule.place and (rule.place in places or any(term.startswith("#") for term in rule.place)):
        return rule
    cells = (reader.name(reader.tokens(cell, rule.unit.language), rule.unit.language) for cell in rule.note.split(", "))
    if named := next((name for name in cells if name and name in places), None):
        return replace(rule, place=named)
    whole = replace(rule, place=frozenset(), place_text="", is_doubtful=rule.is_doubtful or bool(rule.place))
    return _with_subject(whole, rule.note, places, site, reader)


def _with_reason(rule: Rule, site: Name, reader: TextReader) -> Rule:
    """Without the parts of its note that only say "closed" or the hours once more."""
    language = rule.unit.language
    parts = [part.strip() for part in re.split(r"\s[-–]\s(?!\d)|[:,]\s|[;()]", rule.note)]
    parts = [_after_closed(part, reader.tokens(part, language)) for part in parts]
    reasons = [part for part in parts if reader.name(reader.tokens(part, language), language) - site - rule.place]
    return replace(rule, note=", ".join(reasons))


def _after_closed(text: str, tokens: Sequence[Token]) -> str:
    return text.removeprefix(tokens[0].text).strip() if kind_at(tokens, 0) == "closed" else text


def _table_of(unit: Unit) -> tuple[object, ...]:
    """A web page may have all its tables on one line."""
    assert isinstance(unit.record, Row)
    return unit.source.removesuffix(unit.record.where), unit.record.table, unit.headings, len(unit.record.names)


def _site(units: Sequence[Unit], reader: TextReader) -> Name:
    """The kinds of venue that the documents speak of most."""
    sample = units[:: max(1, len(units) // _SAMPLE_UNITS)]
    texts = {(text[:200], unit.language) for unit in sample for text in (unit.text, *unit.headings, *unit.questions)}
    counts = Counter(token.value for each in texts for token in reader.tokens(*each) if token.kind == "venue")
    del counts["site"]
    return frozenset({"#site", *(f"#{name}" for name, count in counts.items() if count == max(counts.values()))})


def _with_main_place(found: Findings) -> list[Rule]:
    """The only place, or the only one that is called like the site, is the site."""
    places = found.places
    like_site = [place for place in places if place & found.site]
    main = [] if frozenset() in places else [place for place in like_site if place <= found.site] or like_site
    if len(places) == 1 and not any(term.startswith("#") for term in places[0] - found.site):
        main = places
    others_are_parts = all(any(term.startswith("#") for term in place) for place in places if place not in main)
    whole = main[0] if len(main) == 1 and (others_are_parts or main[0] <= found.site) else frozenset()
    found.site |= whole
    rules = []
    for rule in found.rules:
        if rule.place not in places and len(meant := places_named(rule.place - found.site, places)) == 1:
            rule = replace(rule, place=meant[0])
        is_site = rule.place <= found.site and len([place for place in places if place and place <= found.site]) < 2
        rules.append(replace(rule, place=frozenset(), place_text="") if is_site else rule)
    return rules


def places_named(name: Name, places: Sequence[Name]) -> list[Name]:
    """Those that share most terms with the name. One that is named in full comes before a longer one."""
    scores = {place: (len(shared_terms(name, place)), shared_terms(place, name) == place) for place in places if place}
    best = max(scores.values(), default=(0, False))
    return [place for place, score in scores.items() if score == best and score[0]]


def _with_subject(rule: Rule, text: str, places: Sequence[Name], site: Name, reader: TextReader) -> Rule:
    """The title "Sauna closed" is about the sauna, and "Closed for training" is about the site."""
    language = rule.unit.language
    tokens = [
        token
        for token in reader.tokens(text, language)
        if token.kind not in _BESIDE_THE_SUBJECT or not any(map(str.isalnum, token.text))
    ]
    at = next((at for at, token in enumerate(tokens) if token.kind in ("closed", "closes", "open")), len(tokens))
    subject = list(takewhile(lambda token: token.kind in {*NAMING_KINDS, "where"}, reversed(tokens[:at])))[::-1]
    name = reader.name(subject, language)
    is_a_part = bool(kinds_of(subject) & {"place", "where"}) or any(term.startswith("#") for term in name - site)
    if name and name <= site and not is_a_part:
        return rule
    everything = reader.name(tokens, language) - site
    meant = places_named(name - site, places) or [
        place for place in places if place and shared_terms(place, everything) == place
    ]
    if len(meant) == 1 and (name or kind_at(tokens, at + 1) in ("stop", "to", *NAMING_KINDS)):
        return replace(rule, place=meant[0])
    if at < len(tokens) and subject and (is_a_part or ALWAYS in rule.days.periods):
        called = " ".join(token.text for token in subject)
        return replace(rule, place=name - site or frozenset({called}), place_text=called)
    may_be_a_part = meant or (name and at < len(tokens)) or "place" in kinds_of(tokens)
    return replace(rule, is_doubtful=True) if may_be_a_part else rule


def _add_event(found: Findings, unit: Unit, event: CalendarEvent, places: Sequence[Name], reader: TextReader) -> None:
    tokens = reader.tokens(event.title, unit.language)
    kinds = kinds_of(tokens)
    is_cancelled = event.is_cancelled or "cancelled" in kinds
    location = event.location if len(event.location) <= _LONGEST_LOCATION else re.split("[,@]", event.location)[0]
    listing = Listing(event.title, unit, event, location=location.strip(), is_cancelled=is_cancelled)
    calendar = kinds_of(reader.tokens(" ".join([*event.headings, listing.file]), unit.language))
    name = reader.name(tokens, unit.language) - found.site
    names_only_a_place = not name or all(term.startswith("#") for term in name) or bool(places_named(name, places))
    is_opening = (
        kinds & {"open", "hours"} and names_only_a_place and not kinds & {"event", "column", "part", "audience"}
    )
    hours = hours_in(tokens)
    if "closed" in kinds or is_opening or ("closes" in kinds and (hours != Hours() or names_only_a_place)):
        rule = _with_subject(Rule(Days(), hours, unit, note=event.title), event.title, places, found.site, reader)
        if is_opening and "closed" not in kinds and hours == Hours() and isinstance(event.start, datetime):
            rule = replace(rule, hours=EVENTS_OWN_TIMES, note="")
    elif "closed" in calendar and "event" not in calendar:
        rule = Rule(Days(), Hours(is_closed=True), unit, note=event.title)
    else:
        is_holiday = "holiday" in calendar | kinds and not isinstance(event.start, datetime)
        (found.holidays if is_holiday else found.listings).append(listing)
        if _says_closed(reader.tokens(event.description, unit.language)) and not event.is_cancelled:
            found.calendar_rules.append((listing, Rule(Days(), Hours(), unit, is_doubtful=True)))
        return
    if not event.is_cancelled:
        found.calendar_rules.append((listing, rule))


def _says_closed(tokens: Sequence[Token]) -> bool:
    return "closed" in kinds_of(tokens)


def _rules_in_prose(unit: Unit, places: Sequence[Name], site: Name, reader: TextReader) -> Iterator[Rule]:
    """Closures on dates count wherever they stand. Weekly hours count only below a heading such as "Opening hours"."""
    title = reader.tokens(unit.title, unit.language)
    is_about_hours = "hours" in kinds_of(title) and not unit.questions
    if not (is_about_hours or reader.mentions("closed", unit.words, unit.language)):
        return
    for sentence in sentences_in(unit.words, unit.language) if unit.questions else [unit.words]:
        for statement in statements_in(reader.tokens(sentence, unit.language)):
            hours = hours_in(statement)
            is_unsure = len(reader.name(statement, unit.language)) > _MOST_OTHER_WORDS or has_open_end(statement)
            is_unsure = is_unsure or any(
                token.kind == "no" or (token.kind == "date" and not token.is_exact) for token in statement
            )
            for days in days_in(statement):
                is_dated = bool(days.periods or days.on_holidays)
                if (is_about_hours and (hours != Hours() or is_dated)) or (_says_closed(statement) and is_dated):
                    rule = Rule(days, hours, unit, is_doubtful=is_unsure)
                    if len(meant := places_named(reader.name(title, unit.language) - site, places)) == 1:
                        rule = replace(rule, place=meant[0])
                    elif facility := [token for token in title if token.kind == "place"]:
                        rule = replace(rule, place=reader.name(facility, unit.language), place_text=facility[0].text)
                    yield _with_subject(rule, sentence, places, site, reader)
