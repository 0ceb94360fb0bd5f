"""Dates, times of day and years."""

import re

from avatar_speech.speaker.aloud.finding import DASH, END, START, Finder, any_of, before, next_word
from avatar_speech.speaker.aloud.numbers import NumberSpeller, ends_with
from avatar_speech.speaker.aloud.rules import AloudRules

_DAY = r"(?:3[01]|[12]\d|0?[1-9])"
_YEAR = r"(?:1\d|20)\d\d"
_HOUR = r"(?:2[0-4]|[01]?\d)"
_HALF = r"(?:\s?(?P<half>[AaPp])(?:\.\s?[Mm]\.|[Mm]\b))"


class TimeReader:
    def __init__(self, rules: AloudRules, numbers: NumberSpeller) -> None:
        self._rules = rules
        self._numbers = numbers
        months, days = numbers.locale.months["format"], numbers.locale.days["format"]
        self._month_names = dict(months["wide"])
        self._months = {name.rstrip("."): at for width in ("abbreviated", "wide") for at, name in months[width].items()}
        self._weekdays = {
            name.rstrip(".").lower(): days["wide"][at]
            for width in ("abbreviated", "wide")
            for at, name in days[width].items()
        }

    def finders(self) -> list[Finder]:
        rules, marker = self._rules, self._rules.clock.marker
        short = [name for name in self._months if name not in self._month_names.values()]
        month = rf"(?P<month>(?:{any_of(self._month_names.values())})\b|(?:{any_of(short)})\b\.?)"
        ending = (
            rf"(?:{any_of(rules.ordinal_endings)}|\.)" if rules.ordinal_dot else f"(?:{any_of(rules.ordinal_endings)})"
        )
        weekday = rf"(?i:{any_of(self._weekdays)})\b"
        to = re.escape(self._numbers.word("to"))
        until = rf"(?:{DASH}| {to} ){_HOUR}(?:\.\d\d)?\s?(?:{marker}|[AaPp]\.?[Mm]\b)"  # as in "10.00–12.30 Uhr"
        finders: list[Finder] = [
            (rf"{START}(?P<year>\d{{4}})-(?P<b>\d\d)-(?P<a>\d\d){END}", self._numeric_date),
            (rf"{START}(?P<a>\d\d?)(?P<mark>[./-])(?P<b>\d\d?)(?P=mark)(?P<year>{_YEAR}){END}", self._numeric_date),
            (rf"{START}(?P<a>\d\d)(?P<mark>[./])(?P<b>\d\d)(?P=mark)(?P<year>\d\d){END}", self._numeric_date),
            (rf"{START}(?:(?P<first>{_DAY}){ending}?{DASH})?(?P<day>{_DAY}){ending}?\s{month}", self._day_and_month),
            (rf"\b{month}\s(?:(?P<first>{_DAY}){ending}?{DASH})?(?P<day>{_DAY}){ending}?{END}", self._month_and_day),
            (rf"\b(?P<first>{weekday})\.?{DASH}(?P<last>{weekday})(?:\.(?=[ ,:]))?", self._weekdays_range),
            (rf"{START}(?P<hour>{_HOUR})(?:[:.](?P<minute>[0-5]\d))?{_HALF}", self._time),
            (rf"{START}(?P<hour>{_HOUR})[:.](?P<minute>[0-5]\d)\s?(?:{marker})(?!\w)", self._time),
            (rf"{START}(?P<hour>{_HOUR})\.(?P<minute>[0-5]\d)(?={until})", self._time),
            (rf"{START}(?P<hour>{_HOUR})\s?(?:{marker})(?:\s?(?P<minute>[0-5]\d))?{END}", self._time),
            (rf"{START}(?P<hour>{_HOUR}):(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?{END}", self._time),
            (rf"{START}['’]?(?P<year>(?:1[1-9]|20)?\d0)(?:{rules.dates.decade_ending})\b", self._decade),
        ]
        first = rf"(?:(?P<first>{_DAY})\.(?:{DASH}| {to} ))?"  # as in "24.–26.12."
        ends = rf"\.(?P<year>{_YEAR}){END}|\.(?!\d)|(?<=\.\d\d){END}(?!\s?(?:{marker}|[€$£%]))"
        dotted = rf"{START}{first}(?P<a>\d\d?)\.(?P<b>\d\d?)(?:{ends})"
        finders.insert(0, (dotted, self._numeric_date))
        return finders

    def years(self) -> Finder:
        """To be tried after amounts, since "2000 km" is none."""
        return rf"{START}{_YEAR}{END}", self._year

    def _numeric_date(self, match: re.Match[str]) -> str | None:
        dates, fields = self._rules.dates, match.groupdict()
        day, month = int(match["a"]), int(match["b"])
        if fields.get("mark") in ("/", "-") and (month > 12 or (dates.month_first and day <= 12)):
            day, month = month, day
        if not (1 <= month <= 12 and 1 <= day <= 31 and (fields.get("year") or self._is_day_and_month(match))):
            return None
        days = [self._day(int(number), match) for number in (fields.get("first"), day) if number]
        said = {"day": f" {self._numbers.word('to')} ".join(days), "month": self._month_names[month]}
        if not fields.get("year"):
            return self._numbers.fill(dates.without_year, **said) + "." * (match.end() == len(match.string))
        return self._numbers.fill(dates.whole, year=self._spelt_year(int(fields["year"])), **said)

    def _is_day_and_month(self, match: re.Match[str]) -> bool:
        """The last dot of "24.12." could also end a sentence after a price, a time or a chapter's number."""
        dates, earlier, rest = self._rules.dates, before(match), match.string[match.end() :]
        if not match[0].endswith("."):
            return ends_with(dates.before_days, earlier)
        if match["first"] or ends_with(rf"{dates.before_days}|\d\d?\.\d\d?\.(?: ?[-–,]| [a-z]\w*)", earlier):
            return True
        if ends_with(f"{self._rules.labels}|{dates.before_times}", earlier):
            return False
        goes_on = re.match(r"[,:;)]|\s?[-–]|\s[a-z]", rest) is not None
        cues = "|".join([*self._rules.ordinal_after, rf"(?:{any_of(self._weekdays)})\.?,?"])
        return goes_on or (self._rules.ordinal_dot and (len(match["b"]) == 2 or ends_with(cues, earlier)))

    def _day(self, day: int, match: re.Match[str]) -> str:
        return self._numbers.pick(self._rules.dates.day, day, before(match))

    def _days(self, match: re.Match[str]) -> str:
        days = [self._day(int(match[name]), match) for name in ("first", "day") if match[name]]
        return f" {self._numbers.word('to')} ".join(days)

    def _month(self, match: re.Match[str]) -> str:
        return self._month_names[self._months[match["month"].rstrip(".")]]

    def _day_and_month(self, match: re.Match[str]) -> str:
        template = self._rules.dates.day_before_month
        article = template.partition("{")[0].strip()
        if article and ends_with(re.escape(article), before(match)):
            template = template.removeprefix(article)
        return self._numbers.fill(template, day=self._days(match), month=self._month(match))

    def _month_and_day(self, match: re.Match[str]) -> str | None:
        return f"{self._month(match)} {self._days(match)}" if self._rules.dates.month_first else None

    def _weekdays_range(self, match: re.Match[str]) -> str:
        return f" {self._numbers.word('to')} ".join(self._weekdays[match[name].lower()] for name in ("first", "last"))

    def _time(self, match: re.Match[str]) -> str | None:
        clock, numbers, fields = self._rules.clock, self._numbers, match.groupdict()
        hour, minute = int(fields["hour"]), int(fields["minute"] or 0)
        if fields.get("half") and not clock.halves:
            return None
        if clock.halves and (fields.get("half") or hour == 0 or hour > 12):
            is_late = fields["half"] in "Pp" if fields.get("half") else 12 < hour < 24
            spelt = numbers.pick(clock.hour, hour % 12 or 12)
            said = numbers.pick(clock.minutes_with_half, minute, hour=spelt, half=clock.halves[is_late])
        else:
            said = numbers.pick(clock.minutes, minute, hour=numbers.pick(clock.hour, hour))
        if int(fields.get("second") or 0):
            said += f" {numbers.word('and')} {numbers.spell(int(fields['second']))}"
        # The last dot of "5 p.m." may also end the sentence.
        return said + "." * (match[0].endswith(".") and not next_word(match)[:1].islower() and _ends_here(match))

    def _decade(self, match: re.Match[str]) -> str:
        return self._numbers.fill(self._rules.dates.decade, year=self._spelt_year(int(match["year"])))

    def _year(self, match: re.Match[str]) -> str | None:
        cues = f"{self._rules.dates.before_years}|{any_of(self._months)}"
        if re.fullmatch(self._rules.nouns, next_word(match)) and not ends_with(cues, before(match)):
            return None
        return self._spelt_year(int(match[0]))

    def _spelt_year(self, year: int) -> str:
        return self._numbers.spell(year, self._rules.numbers.year)


def _ends_here(match: re.Match[str]) -> bool:
    return match.end() == len(match.string) or bool(next_word(match))
