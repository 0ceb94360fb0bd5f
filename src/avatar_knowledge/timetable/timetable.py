"""Decides whether a question is about hours or events, and has the answer computed. It needs no model."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cache

from avatar_core.language.numbers import in_digits
from avatar_core.language.words import keys_of
from avatar_core.protocol.knowledge import LookupResult, Passage
from avatar_knowledge.follow_ups import without_opener
from avatar_knowledge.reading.content import MAX_SPOKEN_CHARACTERS, CalendarEvent, Row
from avatar_knowledge.timetable.clauses import (
    HOURS_KINDS,
    asks_for_hours,
    clause_around,
    is_only_padded,
    is_particle,
    is_request,
)
from avatar_knowledge.timetable.event_answers import EventAnswer
from avatar_knowledge.timetable.finding import find, places_named
from avatar_knowledge.timetable.hours_answers import HoursAnswer, hours_passage
from avatar_knowledge.timetable.opening import OpeningHours
from avatar_knowledge.timetable.prices import AdmissionPrices
from avatar_knowledge.timetable.public_holidays import country_of
from avatar_knowledge.timetable.question import WHEN_KINDS, When, when_in
from avatar_knowledge.timetable.reader import NAMING_KINDS, Name, TextReader, shared_terms
from avatar_knowledge.timetable.row_answers import row_passage
from avatar_knowledge.timetable.rules import HORIZON, Listing, Rule, days_from, local
from avatar_knowledge.timetable.sentences import Speaker, as_sentence
from avatar_knowledge.timetable.tokens import Token, kinds_of
from avatar_knowledge.timetable.understood import UnderstoodRow, understood
from avatar_knowledge.units import Unit
from avatar_knowledge.wording import Wording, words_in

_TITLE_KINDS = NAMING_KINDS | {"event"}
_ANY_EVENT = ("", "class")  # few titles say that they are a class
_MOST_PLACES = 3
_MOST_NEW_TERMS = 3
_Key = tuple[str, tuple[str, ...]]


class Timetable:
    """`now` is the robot's local time, or has a zone."""

    def __init__(self, units: Sequence[Unit], wording: Wording) -> None:
        self._wording = wording
        self._zone = wording.time_zone
        self._reader = reader = TextReader(wording)
        self._found = found = find(units, reader)
        self._hours = OpeningHours(found, self._zone)
        if found.rules or found.calendar_rules:
            country_of(self._zone)  # loads the holidays now, and not while a visitor waits
        self._prices = AdmissionPrices(units, reader, found.site)
        self._entries = {tuple(keys_of(question)) for unit in units for question in unit.questions}
        self._by_title: dict[str, list[Listing]] = {}
        for listing in found.listings:
            self._by_title.setdefault(" ".join(keys_of(listing.title)), []).append(listing)
        self._title_terms = cache(self._terms)
        self._listings: dict[_Key, list[Listing]] = {}
        for listing in (*found.listings, *found.holidays, *(each for each, _ in found.calendar_rules)):
            self._listings.setdefault(_key(listing.unit), []).append(listing)
        self._headings_of: dict[tuple[str, str], set[tuple[str, ...]]] = defaultdict(set)  # the rows that begin alike
        for unit in units:
            if isinstance(unit.record, Row):
                self._headings_of[unit.language, unit.record.cells[0].text].add(unit.headings)
        self._rules: dict[_Key, list[Rule]] = {}
        for rule in found.rules:
            self._rules.setdefault(_key(rule.unit), []).append(rule)

    def answer(self, text: str, language: str, now: datetime, previous: str = "") -> LookupResult | None:
        """None: the question is about something else, or the documents have no hours or events that answer it."""
        if not self._reader.knows(language):
            return None
        now = local(now, self._zone)
        tokens = self._completed(text, previous, language)
        when = when_in(tokens, language, now)
        if not when.is_clear:
            return None
        passage = (
            self._about_a_title(tokens, language, now)
            or self._about_hours(tokens, when, language, now)
            or self._about_events(tokens, when, language, now)
            or self._about_prices(text, tokens, language, now)
        )
        question = " ".join(token.text for token in tokens) if tokens != self._tokens(text, language) else text
        return LookupResult("answered", question, (passage,)) if passage else None

    def is_past(self, unit: Unit, now: datetime) -> bool:
        """Also if it is cancelled."""
        now = local(now, self._zone)
        if listings := self._listings.get(_key(unit)):
            far = now + HORIZON * (1 if any(each.repeats for each in listings) else 10)
            return not any(not each.is_cancelled and any(each.between(now, far, self._zone)) for each in listings)
        rules = self._rules.get(_key(unit), []) if unit.record else []
        return bool(rules) and all(rule.days.is_over(now.date()) for rule in rules)

    def passage(self, unit: Unit, text: str, language: str, now: datetime) -> Passage | None:
        """What to say and show for a row or an event that a search has found. None for any other unit."""
        if unit.record is None:
            return None
        now = local(now, self._zone)
        language = language if self._reader.knows(language) else unit.language
        tokens = self._tokens(text, language)
        when = when_in(tokens, self._wording.spelling_language(language), now)
        if own := self._listings.get(_key(unit)) if _is_dated(unit, tokens) else None:
            series = [each for each in self._found.listings if each.title == own[0].title] or own
            return self._events(unit.language, now).about(
                series, when, wants_next="next" in kinds_of(tokens), with_description=True
            )
        rules = [rule for rule in self._rules.get(_key(unit), ()) if not (rule.occasion or rule.days.on_holidays)]
        if rules and not kinds_of(tokens) & {"cost", "season", "phone", "admission", "where"}:
            if not (when.days or any(rule.days.is_weekly for rule in rules)):
                year = days_from(now.date(), now.date() + timedelta(days=365))
                when = When(
                    tuple(day for day in year if any(rule.days.covers(day, is_holiday=False) for rule in rules))
                )
            places = list(dict.fromkeys(rule.place for rule in rules))
            places = places_named(self._reader.name(tokens, language), places) or places
            if passage := self._tell_hours(places, when, language, now, kinds=set()):
                return passage
        if (
            isinstance(unit.record, CalendarEvent)
            or not self._reader.knows(unit.language)
            or len(unit.record.text) > MAX_SPOKEN_CHARACTERS
        ):
            return None
        speaker = Speaker(self._reader, unit.language, now.date())
        has_twin = len(self._headings_of[unit.language, unit.record.cells[0].text]) > 1
        return row_passage(unit, tokens, language, self._reader, speaker, with_heading=has_twin)

    def understood(self, now: datetime) -> list[UnderstoodRow]:
        return list(understood(self._found, local(now, self._zone), self._zone))

    def _tokens(self, text: str, language: str) -> list[Token]:
        return list(self._reader.tokens(in_digits(text[:MAX_SPOKEN_CHARACTERS], language), language, is_question=True))

    def _terms(self, text: str, language: str) -> Name:
        return self._reader.name(self._tokens(text, language), language, _TITLE_KINDS)

    def _completed(self, text: str, previous: str, language: str) -> list[Token]:
        """ "And on Saturday?" and "And the café?" take the rest from the question before them."""
        rest = without_opener(text, language, self._wording)
        tokens = self._tokens(rest, language)
        kinds, name = kinds_of(tokens), self._reader.name(tokens, language)
        whole = self._tokens(text, language)
        asks = HOURS_KINDS | {"event", "on", "when", "cost", "other", "where", "any", "particle", "you", "can"}
        is_place = rest != text and len(name) <= _MOST_NEW_TERMS and places_named(name, self._found.places)
        before = self._tokens(previous, language)
        if not name and self._wording.of(language).pronouns & set(words_in(text)) and kinds & HOURS_KINDS:
            meant = [token for token in before if token.kind in NAMING_KINDS]  # "When is it open?"
            is_somewhere = kinds_of(before) & {"where", "place"} or places_named(
                self._reader.name(meant, language), self._found.places
            )
            return [*meant, *whole] if is_somewhere else whole
        if rest != text and "audience" in kinds and "cost" in kinds_of(before) and not kinds & asks:
            return [*(token for token in before if token.kind not in ("audience", "stop")), *tokens]
        is_asked = rest != text or text.rstrip().endswith("?")  # "Bis morgen!" is no question
        if kinds & asks or not is_asked or not (is_place or (kinds & WHEN_KINDS and not name)):
            return whole
        if not before:
            return [Token("hours", "", ""), *tokens] if rest != text else whole
        replaced = {*(WHEN_KINDS | {"next", "time", "ordinal"} if kinds & WHEN_KINDS else ()), "stop"}
        replaced |= NAMING_KINDS if name else set()
        return [*(token for token in before if token.kind not in replaced), *tokens]

    def _about_prices(self, text: str, tokens: Sequence[Token], language: str, now: datetime) -> Passage | None:
        if tuple(keys_of(text)) in self._entries:
            return None
        return self._prices.answer(tokens, language, Speaker(self._reader, language, now.date()))

    def _about_a_title(self, tokens: Sequence[Token], language: str, now: datetime) -> Passage | None:
        """A title in its very words is taken for no other question: "When is the open day?"."""
        asked = f" {' '.join(keys_of(' '.join(token.text for token in tokens)))} "
        title = max((title for title in self._by_title if " " in title and f" {title} " in asked), key=len, default="")
        if not title:
            return None
        rest = self._tokens(asked.replace(f" {title} ", " "), language)
        kinds, when = kinds_of(rest), when_in(rest, language, now)
        if _asks_about_more(rest) or "word" in kinds or not (when.days or kinds & {"when", "next"}):
            return None
        return self._events(language, now).about(self._by_title[title], when, wants_next="next" in kinds)

    def _about_hours(self, tokens: Sequence[Token], when: When, language: str, now: datetime) -> Passage | None:
        cues = [at for at, token in enumerate(tokens) if token.kind in HOURS_KINDS or is_particle(tokens, at)]
        if not cues:
            return None
        clause = clause_around(tokens, cues[-1])
        kinds = kinds_of(clause) | (kinds_of(tokens) & WHEN_KINDS)
        kinds |= {"closed" if tokens[at].value == "closed" else "open" for at in cues if tokens[at].kind == "particle"}

        if kinds & {"cost", "other", "where", "season", "event"} or ("past" in kinds and not when.days):
            return None
        if not asks_for_hours(tokens, kinds, when):
            return None
        found = self._found
        name = self._reader.name(clause, language) - found.site
        known = [
            *found.places,
            *(rule.place for rule in found.rules),
            *(rule.place for _, rule in found.calendar_rules),
        ]
        places = places_named(name, found.places) or places_named(name, list(dict.fromkeys(known)))
        if len(places) != 1 and (name or frozenset() not in found.places):  # "the library" is not the children's
            places = places_named(self._reader.name(clause, language), known) or places
        called = (place | self._terms(found.text_of(place, language), language) for place in places)
        unexplained = name.difference(*(shared_terms(name, terms) for terms in called))
        is_facility = any(token.kind in ("place", "venue") and f"#{token.value}" in unexplained for token in clause)
        if unexplained and (is_facility or not is_only_padded(clause, when)):
            # For a facility that has no hours in a table, the search would give its usual ones.
            is_closed = is_facility and len(unexplained) == 1 and self._is_site_closed(when)
            return self._tell_hours([frozenset()], when, language, now, kinds=set()) if is_closed else None
        if not places:
            is_one = frozenset() in found.places or not found.places or self._is_site_closed(when)
            places = [frozenset()] if is_one else found.places
        if "holiday" in kinds and not when.days:
            return self._on_holidays(places, language, now)
        if (
            not (when.days or when.part)
            and not kinds & {"hours", "weekdays"}
            and ("when" not in kinds or "open" not in kinds)
        ):
            when = When((now.date(),), is_now=True) if "when" not in kinds or "closes" in kinds else when
        if when == When() and any(token.value == "duration" for token in clause):  # "How long are you open?"
            when = When((now.date(),), is_now=True)
        return self._tell_hours(places, when, language, now, kinds=kinds)

    def _tell_hours(
        self, places: Sequence[Name], when: When, language: str, now: datetime, *, kinds: set[str]
    ) -> Passage | None:
        speaker = Speaker(self._reader, language, now.date())
        answers = [
            HoursAnswer(self._hours, place, self._found.text_of(place, language), speaker, now)
            for place in places[:_MOST_PLACES]
        ]
        for answer in answers:
            answer.tell(when, wants_next=bool(kinds & {"next", "again"}))
        if len(places) > _MOST_PLACES:
            answers[-1].sentences.append(speaker.sentence("more_places"))
        is_yes_or_no = bool(kinds & {"open", "visit"}) and not kinds & {"when", "hours", "closed", "closes", "no", "to"}
        return hours_passage(answers, speaker, is_yes_or_no=is_yes_or_no and len(places) <= _MOST_PLACES)

    def _is_site_closed(self, when: When) -> bool:
        openings = [self._hours.on(day, frozenset()) for day in when.days]
        return bool(openings) and all(opening.is_sure and not opening.spans for opening in openings)

    def _on_holidays(self, places: Sequence[Name], language: str, now: datetime) -> Passage | None:
        speaker = Speaker(self._reader, language, now.date())
        rules = [rule for rule in self._found.rules if rule.days.on_holidays and rule.place in (*places, frozenset())]
        rules = [rule for rule in rules if rule.unit.language == language] or rules
        sentences = [
            as_sentence(rule.unit.words)
            if rule.is_doubtful
            or rule.days.weekdays
            or rule.days.but_not
            or not (rule.hours.spans or rule.hours.is_closed)
            else speaker.sentence(
                "open" if rule.hours.spans else "closed",
                place=rule.place_text,
                when=speaker.words("on_holidays"),
                hours=speaker.spans(rule.hours.spans),
                reason="",
            )
            for rule in rules[:_MOST_PLACES]
        ]
        return speaker.passage(sentences, "", [rule.unit for rule in rules]) if rules else None

    def _events(self, language: str, now: datetime) -> EventAnswer:
        cancelled = [each for each in self._found.listings if each.is_cancelled]
        return EventAnswer(self._hours, cancelled, self._zone, Speaker(self._reader, language, now.date()), now)

    def _about_events(self, tokens: Sequence[Token], when: When, language: str, now: datetime) -> Passage | None:
        kinds = kinds_of(tokens)
        if not self._found.listings or _asks_about_more(tokens):
            return None
        cue = next((at for at, token in enumerate(tokens) if token.kind in ("event", "on", "any")), None)
        cue = next((at for at, token in enumerate(tokens) if token.kind in ("when", "next")), 0) if cue is None else cue
        clause = clause_around(tokens, cue)
        name = self._reader.name(clause, language) - self._found.site
        is_timed = bool(when.days) or bool(kinds & {"when", "next"})
        answer = self._events(language, now)
        if is_timed and (named := self._named(clause, name, language)):
            return answer.about(named, when, wants_next="next" in kinds)
        is_general = "on" in kinds or ("any" in kinds and when.days and not is_request(tokens))
        is_general = is_general or any(token.kind == "event" and token.value in _ANY_EVENT for token in tokens)
        if (
            not is_general
            or kinds & HOURS_KINDS - {"visit"}
            or any(token.kind == "event" and token.value not in _ANY_EVENT for token in clause)
        ):
            return None
        if not (is_timed or "on" in kinds or any(token.kind == "event" and not token.value for token in tokens)):
            return None  # "Do you offer lessons?" is for the FAQ
        audience = self._reader.name(clause, language, frozenset({"audience"}))
        if name - audience:
            at_place = [
                each
                for each in self._found.listings
                if shared_terms(name, self._terms(each.location, each.unit.language)) == name
            ]
            return answer.programme(at_place, when, wants_next="next" in kinds) if at_place else None
        suited = [each for each in self._found.listings if audience and audience <= self._all_terms(each)]
        listings = suited if suited and (not when.days or answer.has_any(suited, when)) else self._found.listings
        return answer.programme(listings, when, wants_next="next" in kinds)

    def _all_terms(self, listing: Listing) -> Name:
        return self._terms(f"{listing.title}. {listing.unit.text}", listing.unit.language)

    def _named(self, tokens: Sequence[Token], name: Name, language: str) -> list[Listing]:
        """Those whose title has the words of the question. A word such as "class" may be missing from it."""
        sorts = frozenset(f"#{token.value}" for token in tokens if token.kind == "event" and token.value)
        specific = {term for term in name if not term.startswith("#")}
        if not (specific or sorts):
            return []
        scored = []
        for listing in self._found.listings:
            spellings = (self._title_terms(listing.title, each) for each in (language, listing.unit.language))
            title = max(spellings, key=lambda terms: len(shared_terms(name | sorts, terms)))  # its language is a guess
            shared = shared_terms(name | sorts, title)
            if shared:  # "penguin feeding" is the row "Penguins" below "Feeding times"
                shared |= shared_terms(
                    name, self._terms(f"{listing.unit.title}. {listing.location}", listing.unit.language)
                )
            is_whole = bool(title) and shared_terms(title, name | sorts) == title
            if (shared and shared >= (name if specific else sorts)) or (is_whole and len(name - shared) < len(shared)):
                scored.append(((len(shared), is_whole), listing))
        best = max((score for score, _ in scored), default=None)
        named = [listing for score, listing in scored if score == best]
        return sorted(named, key=lambda listing: listing.unit.language != language)


def _key(unit: Unit) -> _Key:
    """The sentences of an event share it. The rows of a web page may all have one source."""
    return unit.source, unit.paragraph


def _asks_about_more(tokens: Sequence[Token]) -> bool:
    """Than an event's date."""
    return any(
        token.kind in ("cost", "free", "other", "where", "past") or token.value == "duration" for token in tokens
    )


def _is_dated(unit: Unit, question: Sequence[Token]) -> bool:
    """Whether its next date is the answer. A row of a programme may also have a price, or a teacher."""
    return isinstance(unit.record, CalendarEvent) or not kinds_of(question) & {"cost", "other", "where", "phone"}
