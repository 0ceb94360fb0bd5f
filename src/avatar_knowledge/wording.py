"""What this package knows of words, from knowledge.yaml in each language's folder."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

import Stemmer
from babel import Locale, localedata
from pydantic import BeforeValidator, Field

from avatar_core.files.yaml_files import Document
from avatar_core.language.answers import yes_or_no
from avatar_core.language.guess import guess_language
from avatar_core.language.pack import available_packs, find_pack
from avatar_core.profile.file import Profile

_WordSet = Annotated[frozenset[str], BeforeValidator(lambda given: given.split() if isinstance(given, str) else given)]
_WORD = re.compile(r"[^\W_]+")


class EventWords(Document):
    every: dict[str, str] = Field({})
    every_few: dict[str, str] = Field({})
    irregular: str = "…"
    ordinals: tuple[str, str, str, str, str, str] = ("1.", "2.", "3.", "4.", "5.", "-1.")
    day_of_month: str = "{number}."
    since: str = "{date} –"
    until: str = "– {date}"
    times: str = "{count} ×"
    also: str = "+ {dates}"
    but_not: str = "✗ {dates}"
    cancelled: str = "✗"


class QuestionWords(Document):
    """languages/en/knowledge.yaml explains each list."""

    version: Literal[1] = 1
    question_labels: _WordSet = frozenset()
    answer_labels: _WordSet = frozenset()
    language_labels: _WordSet = frozenset()
    sheet_names: _WordSet = frozenset()
    page_words: _WordSet = frozenset()
    value_words: _WordSet = frozenset()
    tick_and_cross: tuple[str, str] = ("✓", "✗")
    events: EventWords = EventWords()
    stop_words: _WordSet = frozenset()
    interjections: tuple[str, ...] = ()
    question_frames: tuple[str, ...] = ()
    whether: tuple[str, ...] = ()
    joiners: tuple[str, ...] = ()
    question_openers: _WordSet = frozenset()
    chat_examples: tuple[str, ...] = ()
    fact_examples: tuple[str, ...] = ()
    follow_up_openers: tuple[str, ...] = ()
    pronouns: _WordSet = frozenset()
    final_pronouns: _WordSet = frozenset()
    phrases_without_reference: tuple[str, ...] = ()
    referring_words: _WordSet = frozenset()
    contrasts: tuple[tuple[str, ...], ...] = ()
    yes_and_no: _WordSet = frozenset()
    agreement: _WordSet = frozenset()  # this and the next are read by avatar_core.language.answers
    disagreement: _WordSet = frozenset()
    the_first: _WordSet = frozenset()
    the_second: _WordSet = frozenset()
    choice_fillers: _WordSet = frozenset()


class Wording:
    """The lists of all languages, since a document need not be in one that the profile names."""

    def __init__(self, profile: Profile) -> None:
        self.languages = profile.languages
        self._roots = profile.language_packs
        packs = available_packs(self._roots)
        self._words = {code: pack.read("knowledge.yaml", QuestionWords) for code, pack in packs.items()}
        every = self._words.values()
        self.question_labels = frozenset().union(*(words.question_labels for words in every))
        self.answer_labels = frozenset().union(*(words.answer_labels for words in every))
        self.language_labels = frozenset().union(*(words.language_labels for words in every))
        self.sheet_names = frozenset().union(*(words.sheet_names for words in every))
        self.page_words = frozenset().union(*(words.page_words for words in every))
        self.value_words = frozenset().union(*(words.value_words for words in every))
        self.locale = self.spelling_language(self.languages[0])
        locales = [Locale.parse(code) for code in self._words if localedata.exists(code)]
        self.month_numbers = {name: at for locale in locales for name, at in _names(locale.months["format"])}
        self.weekday_names = {name for locale in locales for name, _ in _names(locale.days["format"])}
        self.time_zone: ZoneInfo | None = None  # None: the profile names none
        with suppress(KeyError, ValueError, OSError):  # the director reports a wrong one
            self.time_zone = ZoneInfo(str(profile.nodes["director"]["time_zone"]))

    @property
    def known_languages(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.languages, *self._words]))

    def of(self, language: str) -> QuestionWords:
        return self._words.get(language) or QuestionWords()

    def yes_or_no(self, text: str, language: str) -> bool | None:
        return yes_or_no(text, [find_pack(language, self._roots)])

    def spelling_language(self, language: str) -> str:
        """In which dates and numbers are written for a passage in `language`."""
        return language if language in self._words and localedata.exists(language) else "en"

    def language_of(self, text: str, otherwise: str, among: tuple[str, ...] = ()) -> str:
        return guess_language(text, among or self.known_languages, otherwise, self._roots)

    def content_words(self, text: str, language: str) -> list[str]:
        stop_words = self.of(language).stop_words
        return [word for word in words_in(text) if word not in stop_words]

    def terms(self, text: str, language: str) -> list[str]:
        """What texts are compared by: the stems of their content words."""
        return stems(self.content_words(text, language), language)

    def contrasts_in(self, text: str, language: str) -> set[tuple[int, int]]:
        """Each as the number of its group, and its place in that group."""

        def spaced(words: str) -> str:
            return f" {' '.join(stems(words_in(words), language))} "

        searched = spaced(text)
        return {
            (number, place)
            for number, group in enumerate(self.of(language).contrasts)
            for place, wordings in enumerate(group)
            if any(spaced(wording) in searched for wording in wordings.split("|"))
        }


def _names(widths: Mapping[str, Mapping[int, str]]) -> list[tuple[str, int]]:
    return [(name.lower().rstrip("."), at) for width in ("abbreviated", "wide") for at, name in widths[width].items()]


def words_in(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).lower())


def stems(words: list[str], language: str) -> list[str]:
    """Without accents, because people type "cafe" for "café"."""
    stemmer = _stemmer(language)
    stemmed = stemmer.stemWords(words) if stemmer else words
    return [word if word.isascii() else _without_accents(word) for word in stemmed]


def _without_accents(word: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))


@cache
def _stemmer(language: str) -> Stemmer.Stemmer | None:
    try:
        return Stemmer.Stemmer(language, 0)  # its cache is not safe between threads
    except KeyError:
        return None
