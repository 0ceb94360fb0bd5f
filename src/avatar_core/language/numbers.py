"""Numbers, in digits or in words."""

import re
from collections.abc import Container, Sequence
from functools import lru_cache

from text_to_num import alpha2digit

from avatar_core.language.words import Word

_MOST_WORDS = 7  # "one hundred and twenty two point five"
_DIGITS = re.compile(r"\d{1,9}|\d{0,9}[.,]\d{1,9}")
ORDINAL = re.compile(r"(\d+)[^\d\s]{1,4}")
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


def number_at(
    text: str, words: Sequence[Word], start: int, language: str, links: Container[str], *, ordinals: bool = False
) -> tuple[float, int] | None:
    """The longest number that begins at word `start`, and where it ends. `links` are words such as "point"."""
    spelt: list[str] = []
    found = None
    for word in words[start : start + _MOST_WORDS]:
        spelt.append(text[word.start : word.end].split()[0].lower())
        if len(spelt) > 1 and word.key in links:
            continue
        if (value := _value(" ".join(spelt), language, ordinals)) is None:
            break
        found = value, start + len(spelt)
    return found


@lru_cache(maxsize=4096)
def in_digits(text: str, language: str) -> str:
    try:
        return str(alpha2digit(text, language, 0))
    except ValueError:  # text2num lacks the language, so only digits are understood
        return text


@lru_cache(maxsize=4096)
def _value(spelt: str, language: str, ordinals: bool) -> float | None:
    if _THOUSANDS_OR_DECIMALS.fullmatch(spelt):  # 1.500 is either, depending on who wrote it
        return None
    for spelling in (spelt, spelt.replace("ue", "ü").replace("oe", "ö")):
        if _DIGITS.fullmatch(digits := in_digits(spelling, language)):
            return float(digits.replace(",", "."))
        if ordinals and (ordinal := ORDINAL.fullmatch(digits)):
            return float(ordinal[1])
    return None
