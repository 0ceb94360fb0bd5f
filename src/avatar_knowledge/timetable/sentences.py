"""Days, times and lists in a language's words, and the score in which an answer is spoken and shown."""

from collections.abc import Iterable, Sequence
from datetime import date

from babel.dates import format_date, format_skeleton, get_day_names

from avatar_core.language.cldr import listed
from avatar_core.protocol.knowledge import Passage
from avatar_knowledge.reading.content import as_speech
from avatar_knowledge.timetable.reader import TextReader
from avatar_knowledge.timetable.statements import Span
from avatar_knowledge.timetable.tokens import DAY_MINUTES
from avatar_knowledge.units import Unit

_RELEVANCE = 0.99
_MOST_SOURCES = 3


class Speaker:
    def __init__(self, reader: TextReader, language: str, today: date) -> None:
        self.language = reader.wording.spelling_language(language) if reader.knows(language) else "en"
        self._lines = reader.lines(self.language)
        self.others = reader.wording.languages
        self._reader, self._today = reader, today

    def in_language(self, language: str) -> "Speaker":
        return Speaker(self._reader, language, self._today)

    def words(self, key: str, **values: object) -> str:
        return self._lines[key].format(**values)

    def sentence(self, key: str, *, place: str = "", **values: object) -> str:
        return as_sentence(self.words(f"{key}_place" if place else key, place=place, **values))

    def joined(self, items: Iterable[str]) -> str:
        return listed(list(dict.fromkeys(items)), self.language)

    def full_date(self, day: date) -> str:
        if day.year != self._today.year and abs((day - self._today).days) > 300:
            return str(format_date(day, "full", locale=self.language))
        return f"{self.weekday(day.weekday())}{self.words('after_weekday')}{self.day_and_month(day)}"

    def day_and_month(self, day: date) -> str:
        return str(format_skeleton("MMMMd", day, locale=self.language))

    def day(self, day: date) -> str:
        """With its date, so that a visitor who meant another Friday notices."""
        key = {0: "today", 1: "tomorrow"}.get((day - self._today).days, "on_date")
        return self.words(key, date=self.full_date(day))

    def weekday(self, number: int) -> str:
        return str(get_day_names(locale=self.language)[number])

    def weekdays(self, numbers: Iterable[int]) -> str:
        runs: list[list[int]] = []
        for number in sorted(numbers):
            if runs and runs[-1][-1] == number - 1:
                runs[-1].append(number)
            else:
                runs.append([number])
        if len(runs[0]) == 7:
            return self.words("daily")
        parts: list[str] = []
        for run in runs:
            if len(run) > 2:
                parts.append(self.words("weekday_range", first=self.weekday(run[0]), last=self.weekday(run[-1])))
            else:
                parts += [self.words("each_weekday", day=self._plural(each)) for each in run]
        return self.joined(parts)

    def _plural(self, number: int) -> str:
        return self.words("plural_weekdays").split()[number]

    def time(self, minutes: int) -> str:
        if minutes == DAY_MINUTES:
            return self.words("midnight")
        hour, minute = divmod(minutes % DAY_MINUTES, 60)
        return self.words("time" if minute else "full_hour", hour=hour, minute=f"{minute:02}")

    def spans(self, spans: Sequence[Span]) -> str:
        return self.joined(
            self.words("all_day")
            if (start, end) == (0, DAY_MINUTES)
            else self.words("span", start=self.time(start), end=self.time(end))
            for start, end in spans
        )

    def passage(self, sentences: Iterable[str], visual: str, units: Iterable[Unit]) -> Passage:
        units = list(units)
        own = [unit for unit in units if unit.language == self.language]
        sources = list(dict.fromkeys(unit.source for unit in own or units))[:_MOST_SOURCES]
        text = as_plain(" ".join(dict.fromkeys(filter(None, sentences))))
        return Passage("", f"{visual} {text}".strip(), self.language, "; ".join(sources), True, _RELEVANCE)


def in_digits(spans: Sequence[Span]) -> str:
    return ", ".join(
        "–".join(f"{each // 60 - 24 * (each > DAY_MINUTES)}:{each % 60:02}" for each in span) for span in spans
    )


def as_sentence(text: str) -> str:
    text = as_speech(text).rstrip(",;: ")
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?", "…")) else ".")


def as_plain(text: str) -> str:
    """In a score, square brackets would begin a tag."""
    return " ".join(text.replace("[", "(").replace("]", ")").split())


def visual(kind: str, *fields: str | Sequence[str]) -> str:
    """A field that is a sequence is a table's row."""

    def shown(field: str | Sequence[str]) -> str:
        if isinstance(field, str):
            return as_plain(field).replace("|", "/")
        return "; ".join(shown(cell).replace(";", ",") for cell in field)

    return f"[[SHOW:{kind} {' | '.join(map(shown, fields))}]]"
