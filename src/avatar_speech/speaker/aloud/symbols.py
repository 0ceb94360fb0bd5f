"""Symbols that a voice would pass over, or of which it would say the code."""

import re
import unicodedata

import regex

from avatar_core.language.ticks import CROSS, TICK
from avatar_speech.speaker.aloud.finding import Finder
from avatar_speech.speaker.aloud.numbers import NumberSpeller

_BEFORE_NUMBER = r"(?= ?[-−–]?[$€£]?\d)"
_WORDS = {
    TICK: "tick",
    CROSS: "cross",
    f"(?:≤|<=){_BEFORE_NUMBER}": "at_most",
    f"(?:≥|(?<![-=])>=){_BEFORE_NUMBER}": "at_least",
    f"<{_BEFORE_NUMBER}": "less_than",
    f"(?<![-=])>{_BEFORE_NUMBER}": "more_than",
}
_HAS_A_NAME = regex.compile(r"[°№]|(?![■-◿])\p{Emoji}")  # for the voice


def symbol_finders(numbers: NumberSpeller) -> list[Finder]:
    def stars(match: re.Match[str]) -> str | None:
        count = len(re.findall("[★⭐]", match[0]))
        if match.string[: match.start()].rstrip()[-1:].isdecimal():
            return numbers.word("stars") or None
        return f"{numbers.amount(str(count))} {numbers.word('stars')}" if count > 1 else None

    def said(pattern: str, name: str) -> Finder:
        return pattern, lambda _: numbers.word(name) or None

    return [*map(said, _WORDS, _WORDS.values()), ("(?:[★⭐]\ufe0f?)+☆*", stars), (r"[^\w\s\x00-\x7f]", _ornament)]


def _ornament(match: re.Match[str]) -> str | None:
    return " " if unicodedata.category(match[0]) == "So" and not _HAS_A_NAME.match(match[0]) else None
