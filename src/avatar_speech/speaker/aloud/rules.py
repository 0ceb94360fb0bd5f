"""The schema of a pack's aloud.yaml. languages/en/aloud.yaml explains each key."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from avatar_core.files.yaml_files import Document
from avatar_core.language.pack import Pattern


def _table(table: dict[str, str]) -> dict[str, str]:
    if wrong := [key for key in table if not re.fullmatch(r"\d+(-\d+)?|other", key)]:
        raise ValueError(f'has the key "{wrong[0]}". A key is a number, a range such as 1-9, or other.')
    if "other" not in table:
        raise ValueError("needs the key other, for all remaining numbers.")
    return table


Table = Annotated[dict[str, str], AfterValidator(_table)]
NEVER = "(?!)"
Word = Literal[
    "point", "minus", "plus", "to", "to_score", "dot", "at", "slash", "per", "and",
    "tick", "cross", "less_than", "more_than", "at_most", "at_least", "stars",
]  # fmt: skip


class NumberForms(Document):
    """Names of CLDR's rules for spelling numbers out, less their "spellout-"."""

    alone: str = "numbering"
    year: str = "numbering-year"
    ordinal: str = "numbering"
    before_noun: str = ""
    before_feminine: str = ""


class Currency(Document):
    signs: tuple[str, ...]
    one: str
    other: str
    cent: str = ""
    cents: str = ""


class ClockRules(Document):
    marker: Pattern = NEVER
    hour: Table = Field({"other": "{n}"})
    minutes: Table = Field({"other": "{hour} {n}", "0": "{hour}"})
    halves: tuple[str, str] | None = None
    minutes_with_half: Table = Field({"other": "{hour} {n} {half}", "0": "{hour} {half}"})


class DateRules(Document):
    month_first: bool = False
    day: Table = Field({"other": "{n}"})
    whole: str = "{day} {month} {year}"
    without_year: str = "{day} {month}"
    day_before_month: str = "{day} {month}"
    decade_ending: Pattern = NEVER
    decade: str = "{year}"
    before_years: Pattern = NEVER
    before_days: Pattern = NEVER
    before_times: Pattern = NEVER


class RomanRules(Document):
    numbered: Pattern = NEVER
    kings: Pattern = NEVER
    queens: Pattern = NEVER
    king: Table = Field({"other": "{n}"})
    queen: Table = Field({"other": "{n}"})
    after: dict[Pattern, tuple[str, str]] = Field({})


class AloudRules(Document):
    version: Literal[1] = 1
    locale: str = ""
    numbers: NumberForms = NumberForms()
    nouns: Pattern = NEVER
    feminine: Pattern = NEVER
    labels: Pattern = NEVER
    decimals_as_number: bool = False
    ordinal_endings: dict[str, str] = Field({})
    ordinal_dot: bool = False
    ordinal_after: dict[Pattern, str] = Field({})
    after_ordinals: Pattern = NEVER
    words: dict[Word, str] = Field({})
    fractions: dict[str, str] = Field({})
    currencies: tuple[Currency, ...] = ()
    money: str = "{whole} {cents}"
    scales: dict[str, str] = Field({})
    scaled_money: str = "{amount} {scale} {name}"
    units: dict[str, str] = Field({})
    clock: ClockRules = ClockRules()
    dates: DateRules = DateRules()
    romans: RomanRules = RomanRules()
    before_phone_numbers: Pattern = NEVER
    phone_in_pairs: bool = False
    abbreviations: dict[Pattern, str] = Field({})
    contractions: dict[Pattern, str] = Field({})
