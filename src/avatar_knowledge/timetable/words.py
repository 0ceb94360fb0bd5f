"""The words for days, hours and events, from CLDR and from dates.yaml in each language's folder."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from babel import Locale, localedata
from pydantic import Field

from avatar_core.files.yaml_files import Document, read_yaml, validate
from avatar_core.language.pack import LanguagePack
from avatar_core.language.words import fold

Meaning = tuple[str, Any]  # a token's kind and value
PIECE = re.compile(r"[^\W\d_]+|\d+|\S")
_DAYS_OF_GROUP = {"daily": range(7), "workdays": range(5), "weekend": (5, 6)}


class DateWords(Document):
    """languages/en/dates.yaml explains each list."""

    version: Literal[1] = 1
    words: dict[str, str] = Field({})
    in_questions: dict[str, str] = Field({})
    in_documents: dict[str, str] = Field({})
    say: dict[str, str] = Field({})


@dataclass(frozen=True, eq=False)
class Lexicon:
    language: str
    phrases: dict[tuple[str, ...], Meaning]


def pieces_of(text: str) -> tuple[str, ...]:
    return tuple(PIECE.findall(fold(re.sub(r"['’´`-]", " ", text))))


@cache
def date_words(pack: LanguagePack) -> DateWords:
    """An owner's lists and lines are laid over the shipped ones."""
    paths = [path for folder in reversed(pack.folders) if (path := folder / "dates.yaml").is_file()]
    files = [validate(DateWords, read_yaml(path), str(path)) for path in paths]
    sections = ("words", "in_questions", "in_documents", "say")
    merged = {name: {key: text for file in files for key, text in getattr(file, name).items()} for name in sections}
    return DateWords.model_validate(merged)


@cache
def lexicon(pack: LanguagePack, others: tuple[LanguagePack, ...], *, for_questions: bool) -> Lexicon:
    """A document may mix languages, so it also gets the longer words of the others."""
    phrases: dict[tuple[str, ...], Meaning] = {}
    for other in () if for_questions else others:
        phrases |= {key: value for key, value in _phrases(other, False).items() if len("".join(key)) > 4}
    return Lexicon(pack.code, phrases | _phrases(pack, for_questions))


def _phrases(pack: LanguagePack, for_questions: bool) -> dict[tuple[str, ...], Meaning]:
    """Nobody says an abbreviation, and many are also words: "sun", "so", "mar"."""
    phrases: dict[tuple[str, ...], Meaning] = {}
    if localedata.exists(pack.code):
        locale = Locale.parse(pack.code)
        for kind, names in (("month", locale.months), ("weekday", locale.days)):
            for width in ("wide",) if for_questions else ("abbreviated", "wide"):
                phrases |= {pieces_of(name.rstrip(".")): (kind, at) for at, name in names["format"][width].items()}
    given = date_words(pack)
    for lists in (given.words, given.in_questions if for_questions else given.in_documents):
        for name, listed in lists.items():
            kind, _, value = name.partition(" ")
            meaning: Meaning = (kind, int(value) if value.lstrip("-").isdigit() else value)
            if kind in _DAYS_OF_GROUP:
                meaning = ("weekdays", tuple(_DAYS_OF_GROUP[kind]))
            phrases |= {pieces_of(phrase): meaning for phrase in listed.split(",") if phrase.strip()}
    return phrases
