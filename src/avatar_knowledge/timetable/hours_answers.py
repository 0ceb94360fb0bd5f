"""Says when a place is open. It says yes only if nothing in the documents speaks against it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import groupby

from avatar_core.protocol.knowledge import Passage
from avatar_core.protocol.visuals import MAX_ROWS
from avatar_knowledge.timetable.opening import Opening, OpeningHours
from avatar_knowledge.timetable.question import When
from avatar_knowledge.timetable.reader import Name
from avatar_knowledge.timetable.rules import Rule, days_from
from avatar_knowledge.timetable.sentences import Speaker, as_sentence, in_digits, visual
from avatar_knowledge.timetable.statements import PARTS_OF_DAY, Span
from avatar_knowledge.timetable.tokens import DAY_MINUTES
from avatar_knowledge.units import Unit

_MOST_DAYS = 3  # that are told one by one
_MOST_QUOTES = 3
_LOOK_AHEAD = timedelta(days=190)
_LONGEST_NOTE = 80


class HoursAnswer:
    """For one place and one question."""

    def __init__(self, hours: OpeningHours, place: Name, place_text: str, speaker: Speaker, now: datetime) -> None:
        self._hours, self._place, self._place_text, self._say = hours, place, place_text, speaker
        self._today, self._minute = now.date(), now.hour * 60 + now.minute
        self.sentences: list[str] = []
        self.shown: list[tuple[str, str]] = []
        self.units: list[Unit] = []
        self.is_open: bool | None = None  # at the time that was asked about. None: neither yes nor no is right
        self.is_known = False

    def tell(self, when: When, *, wants_next: bool) -> None:
        if when.is_now or (wants_next and not when.days):
            self._now()
        elif when.is_habit or not when.days or len(when.days) > _MOST_DAYS:
            self._week(when)
        else:
            verdicts = {self._day(day, when) for day in when.days}
            self.is_open = verdicts.pop() if len(verdicts) == 1 else None
            if self.is_open is False and not self._on(when.days[-1]).spans and when.days[-1] >= self._today:
                self._next_opening(when.days[-1], 2 * DAY_MINUTES)

    def _on(self, day: date) -> Opening:
        return self._hours.on(day, self._place)

    def _add(self, key: str, **values: object) -> None:
        self.sentences.append(self._say.sentence(key, place=self._place_text, **values))

    def _note(self, label: str, opening: Opening) -> None:
        self.is_known = self.is_known or opening.is_known or bool(opening.doubts)
        self.units += [rule.unit for rule in (*opening.doubts, *opening.rules)]
        text = (in_digits(opening.spans) or self._say.words("closed_cell")) if opening.is_sure else "?"
        self.shown.append((f"{self._place_text} {label}".strip(), text))

    def _current(self) -> Span | None:
        """The hours that are running now, which may have begun yesterday."""
        before = self._on(self._today - timedelta(days=1))
        late = [(start - DAY_MINUTES, end - DAY_MINUTES) for start, end in before.spans if before.is_sure]
        spans = (*late, *self._on(self._today).spans)
        return next((span for span in spans if span[0] <= self._minute < span[1]), None)

    def _now(self) -> None:
        opening, current = self._on(self._today), self._current()
        if not opening.is_sure or not (current or opening.spans) or current == (0, DAY_MINUTES):
            self.is_open = self._day(self._today, When())
            if self.is_open is False:
                self._next_opening(self._today, self._minute)
            return
        self._note(self._say.full_date(self._today), opening)
        self.is_open = current is not None
        if current:
            self._add("open_now", time=self._say.time(current[1]))
            if later := [span for span in opening.spans if span[0] > self._minute]:
                self.sentences.append(self._say.sentence("later", hours=self._say.spans(later)))
        else:
            self._add("closed_now")
            self._next_opening(self._today, self._minute)

    def _day(self, day: date, when: When) -> bool | None:
        say, opening = self._say, self._on(day)
        self._note(say.full_date(day), opening)
        if not opening.is_sure:
            self._doubt(say.day(day), opening)
            return None
        if not opening.spans:
            self._add("closed", when=say.day(day), reason=self._reason(opening))
            return False
        if day == self._today and opening.spans[-1][1] <= self._minute:
            self._add("over", time=say.time(opening.spans[-1][1]))
            self._next_opening(day, self._minute)
            return False
        first, last = when.part or (0, 2 * DAY_MINUTES)
        is_afternoon = when.part == PARTS_OF_DAY["afternoon"] and not (day == self._today and first < self._minute)
        least = 90 if is_afternoon else 1  # until 13:00 is no afternoon
        first = max(first, self._minute * (day == self._today))
        verdicts = {any(start <= each < end for start, end in opening.spans) for each in when.times}
        verdicts = verdicts or {any(min(end, last) - max(start, first) >= least for start, end in opening.spans)}
        key = "open" if True in verdicts else "open_only"
        self._add(key, when=say.day(day), hours=say.spans(opening.spans), reason=self._reason(opening))
        return verdicts.pop() if len(verdicts) == 1 else None

    def _reason(self, opening: Opening) -> str:
        """Of the owner's notes in several languages, the one in the visitor's."""
        rules = sorted(opening.rules, key=lambda rule: rule.unit.language != self._say.language)
        notes = [rule.note.rstrip(".") for rule in rules if 0 < len(rule.note) <= _LONGEST_NOTE]
        return f" ({notes[0]})" if notes else ""

    def _doubt(self, when: str, opening: Opening) -> None:
        say = self._say
        self.sentences.append(say.sentence("maybe_holiday" if opening.may_be_holiday else "unsure", when=when))
        self._quote(opening.doubts)
        if opening.spans:
            self._add("usually", hours=say.spans(opening.spans))
        self.sentences.append(say.sentence("ask_staff"))

    def _quote(self, rules: Sequence[Rule]) -> None:
        own = [rule for rule in rules if rule.unit.language == self._say.language] or rules
        texts = list(dict.fromkeys(as_sentence(_quoted(rule)) for rule in own))[:_MOST_QUOTES]
        self.sentences += [self._say.sentence("quote", text=" ".join(texts))] * bool(texts)

    def _next_opening(self, day: date, minute: int) -> None:
        for each in days_from(day, day + _LOOK_AHEAD):
            opening = self._on(each)
            if not opening.is_sure:
                return
            if starts := [start for start, _ in opening.spans if each > day or start > minute]:
                self._add("opens_next", when=self._say.day(each), time=self._say.time(starts[0]))
                return

    def _week(self, when: When) -> None:
        """The usual hours, and then the days on which they do not hold."""
        say = self._say
        days = when.days or tuple(days_from(self._today, self._today + timedelta(days=6)))
        usual = {day.weekday(): self._hours.usual(day, self._place) for day in reversed(days)}
        groups: dict[tuple[Span, ...], list[int]] = {}
        for weekday, opening in sorted(usual.items()):
            if opening.is_sure:
                groups.setdefault(opening.spans, []).append(weekday)
        for spans, weekdays in sorted(groups.items(), key=lambda group: not group[0]):
            opening = usual[weekdays[0]]
            self._note(say.weekdays(weekdays), opening)
            self._add("open" if spans else "closed", when=say.weekdays(weekdays), hours=say.spans(spans), reason="")
        doubts = [rule for opening in usual.values() for rule in opening.doubts]
        doubts += [rule for rule in self._hours.monthly(self._place) if not rule.days.weekdays.isdisjoint(usual)]
        if doubts:
            self.is_known = True
            self.units += [rule.unit for rule in doubts]
            self._quote(doubts)
        if not (self.is_known or when.days):
            return  # no table has the usual hours, but an FAQ may
        actual = {day: self._on(day) for day in days}
        changed = [
            day
            for day, opening in actual.items()
            if (opening.spans, opening.is_sure) != (usual[day.weekday()].spans, usual[day.weekday()].is_sure)
        ]

        def is_shut(day: date) -> bool:
            return actual[day].is_sure and not actual[day].spans

        runs = [list(run) for _, run in groupby(days, key=lambda day: is_shut(day) or day)]
        runs = [run for run in runs if not set(run).isdisjoint(changed)]
        if runs and len(runs[0]) == len(days) > 1:
            self.sentences, self.shown = [], []
        for run in runs[:_MOST_DAYS]:
            if len(run) == 1:
                self._day(run[0], replace(when, times=(), part=None))
                continue
            period = say.words("date_range", first=say.day_and_month(run[0]), last=say.day_and_month(run[-1]))
            opening = actual[next(day for day in run if day in changed)]
            self._note(period, opening)
            self._add("closed", when=period, reason=self._reason(opening))
        self.sentences += [say.sentence("more_changes")] * (len(runs) > _MOST_DAYS)
        if when.is_habit and len(groups) == 1 and not (changed or doubts or when.part or when.times):
            self.is_open = bool(next(iter(groups)))


def _quoted(rule: Rule) -> str:
    unit = rule.unit
    needs_heading = rule.condition and rule.condition not in unit.words
    return f"{rule.condition}, {unit.words}" if needs_heading else unit.words


def hours_passage(answers: Sequence[HoursAnswer], speaker: Speaker, *, is_yes_or_no: bool) -> Passage | None:
    if not (answers := [answer for answer in answers if answer.is_known]):
        return None
    verdicts = {answer.is_open for answer in answers}
    verdict = verdicts.pop() if len(verdicts) == 1 and is_yes_or_no else None
    opener = "" if verdict is None else speaker.sentence("yes" if verdict else "no")
    rows = [row for answer in answers for row in answer.shown][: MAX_ROWS - 1]
    header = speaker.words("day_column"), speaker.words("hours_column")
    shown = visual("TABLE", speaker.words("hours_title"), header, *rows) if rows else ""
    sentences = [opener, *(sentence for answer in answers for sentence in answer.sentences)]
    return speaker.passage(sentences, shown, [unit for answer in answers for unit in answer.units])
