"""Turns a text into the words that the voice gets, and keeps track of which written word each came from."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import NamedTuple

from avatar_core.errors import UserError
from avatar_core.language.pack import LanguagePack
from avatar_core.profile.file import Profile
from avatar_speech.speaker.aloud.amounts import AmountReader
from avatar_speech.speaker.aloud.finding import DASH, Finder, any_of, before, next_word
from avatar_speech.speaker.aloud.numbers import NumberSpeller, ends_with
from avatar_speech.speaker.aloud.rules import AloudRules
from avatar_speech.speaker.aloud.symbols import symbol_finders
from avatar_speech.speaker.aloud.times import TimeReader

FILE = "aloud.yaml"
_MINUS = "[-−–‑‒]"
_ADDRESS = r"(?<![\w.@/-])(?:https?://|www\.|[\w.+-]{1,64}@)[\w-]+(?:\.[\w-]+)+(?:/[\w./-]*\w)?/?|\b[a-z][\w-]{1,40}\.(?:com|org|net)\b"


class _Change(NamedTuple):
    start: int  # in the written text
    end: int
    said: str


@dataclass(frozen=True)
class ReadAloud:
    written: str
    spoken: str
    changes: tuple[_Change, ...] = ()

    def written_until(self, spoken_end: int) -> str:
        """The written text that has been said when `spoken[:spoken_end]` has. "$5" counts once both words are out."""
        longer = 0  # by how much the spoken text is longer so far
        for start, end, said in self.changes:
            if spoken_end <= start + longer:
                break
            if spoken_end < start + longer + len(said):
                return self.written[:start].rstrip()
            longer += len(said) - (end - start)
        return self.written[: spoken_end - longer]


def read_aloud(text: str, language: str, profile: Profile) -> ReadAloud:
    """Raises UserError for a mistake in the language's rules."""
    pack = profile.pack(language)
    names = {
        name: said if isinstance(said, str) else said[pack.code]
        for name, said in profile.pronunciations.items()
        if isinstance(said, str) or pack.code in said
    }
    try:
        rules, finders = _finders(pack)
        changes = sorted(_find(text, [*_pronunciations(tuple(names.items())), *finders], rules.contractions))
    except UserError as error:
        raise UserError(str(error) if FILE in str(error) else f"{pack.file(FILE)}: {error}") from error
    parts, done, spaced = [], 0, []
    for start, end, said in changes:
        parts.append(text[done:start])
        # As in "B12", and in "9–17" where three changes touch.
        last = next((part[-1] for part in reversed(parts) if part), " ")
        ends_a_word = start > 0 and text[start - 1 : start + 1].isalpha()  # as in "Hauptstr."
        said = (
            " " * (last.isalnum() and said[:1].isalnum() and not ends_a_word)
            + said
            + " " * (text[end : end + 1].isalpha() and said[-1:] != " ")
        )
        parts.append(said)
        spaced.append(_Change(start, end, said))
        done = end
    return ReadAloud(text, "".join(parts) + text[done:], tuple(spaced))


def _find(text: str, finders: list[Finder], contractions: Mapping[str, str]) -> Iterator[_Change]:
    """An earlier finder wins."""
    taken = bytearray(len(text))
    for pattern, say in finders:
        for match in _compiled(pattern).finditer(text):
            if match[0] and not any(taken[match.start() : match.end()]) and (said := say(match)) is not None:
                taken[match.start() : match.end()] = b"\1" * len(match[0])
                for written, joined in contractions.items():
                    said = re.sub(written, joined.replace("\\", r"\\"), said)
                yield _Change(match.start(), match.end(), said)


@lru_cache(maxsize=1024)
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern)


@lru_cache(maxsize=16)
def _pronunciations(names: tuple[tuple[str, str], ...]) -> list[Finder]:
    """A name in capitals, such as "US", is only that. Any other counts in any case."""
    if not names:
        return []
    said = {name.casefold(): its for name, its in names}
    longest_first = sorted((name for name, _ in names), key=len, reverse=True)
    choices = (re.escape(name) if name.isupper() else f"(?i:{re.escape(name)})" for name in longest_first)
    return [(rf"(?<!\w)(?:{'|'.join(choices)})(?!\w)", lambda match: said.get(match[0].casefold()))]


@cache
def _finders(pack: LanguagePack) -> tuple[AloudRules, list[Finder]]:
    """None for a language with no rules, whose voice then reads digits in its own way."""
    rules = pack.read(FILE, AloudRules)
    if not pack.file(FILE):
        return rules, []
    numbers = NumberSpeller(rules, pack.code)
    times, amounts = TimeReader(rules, numbers), AmountReader(rules, numbers)

    signs = any_of(sign for currency in rules.currencies for sign in currency.signs)

    def word(name: str, space: str = " ") -> "partial[str | None]":
        return partial(_said, space + numbers.word(name) + " " if numbers.word(name) else None)

    return rules, [
        (_ADDRESS, partial(_address, numbers)),
        *times.finders(),
        *amounts.finders(),
        times.years(),
        *((_whole(pattern), partial(_abbreviation, said)) for pattern, said in rules.abbreviations.items()),
        amounts.plain_numbers(),
        (r"(?<=\d) ?[-−] ?(?=\d+ ?=)", word("minus")),
        (
            rf"(?:(?<![\w.%°€$£)] )(?<![^\s(=/:])|(?<=[^\W\d] )(?<![ap]m )(?<![AP]M ))"
            rf"{_MINUS}(?=(?:(?:{signs}) ?)?\.?\d)",
            partial(_minus, numbers, rules),
        ),
        (
            rf"(?:(?<=[\d%°€])|(?<=\d\.)|(?<=[ap]m)|(?<=[AP]M)|(?<=\.m\.)|(?<=[\d ]h)|(?<=°[CF]))"
            rf"(?:{DASH}| –|– )(?=[$€£]?\d)",
            word("to"),
        ),
        (r"(?<=\d):(?=\d)", word("to_score")),
        (r"(?:(?<=[$€£])|(?<=\d))/(?=[^\W\d_]{2})", word("per")),
        *symbol_finders(numbers),
    ]


def _minus(numbers: NumberSpeller, rules: AloudRules, match: re.Match[str]) -> str | None:
    """After a time, as in "9 Uhr –17 Uhr", the dash means "to"."""
    name = "to" if ends_with(rf"\d\S* ?(?:{rules.clock.marker})", before(match)) else "minus"
    return f"{numbers.word(name)} " if numbers.word(name) else None


def _said(words: str | None, _: re.Match[str]) -> str | None:
    return words


def _whole(pattern: str) -> str:
    """A pattern that begins with a look-behind says for itself where it may begin, as "str." in "Hauptstr."."""
    return ("" if pattern.startswith("(?<") else r"(?<![^\W\d])") + rf"(?:{pattern})(?:(?<!\w)|(?![^\W\d]))"


def _abbreviation(said: str, match: re.Match[str]) -> str:
    """One that is given with a final dot may end a sentence."""
    is_last = match.end() == len(match.string) or (said.endswith(".") and next_word(match)[:1].isupper())
    return said.rstrip(".") + "." * (is_last and match[0].endswith("."))


def _address(numbers: NumberSpeller, match: re.Match[str]) -> str:
    signs = {".": numbers.word("dot"), "@": numbers.word("at"), "/": numbers.word("slash"), "www": "w w w"}
    parts = re.findall(r"[^\W\d_]+|\d+|[.@/]", re.sub(r"^https?://|/$", "", match[0]))
    return " ".join(numbers.digits(part) if part.isdecimal() else signs.get(part, part) for part in parts)
