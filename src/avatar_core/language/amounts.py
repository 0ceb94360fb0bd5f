"""A number as people say and write it for a skill: "minus 18", "one and a half", "1/2", the German "1.500"."""

import re
import unicodedata
from functools import cache

from avatar_core.language.cldr import decimal
from avatar_core.language.grammar import Captures, Grammar
from avatar_core.language.numbers import number_at
from avatar_core.language.pack import LanguagePack
from avatar_core.language.skills import skill_words
from avatar_core.language.words import compose, split

_FRACTION_SIGN = re.compile("[¼-¾⅐-⅞]")
_GROUPED = r"(?<![\d.,/])[1-9]\d{0,2}([\s'’%s])\d{3}(\1\d{3})*(?![\d/])"
_DIGITS = re.compile(r"\d+|\d*[.,]\d+")
_DECIMALS = 9
_NO_WORD = "_"  # stands for words that a language lacks, and matches nothing


def read_amount(text: str, pack: LanguagePack) -> float | None:
    """None unless all of the text is one number."""
    amounts, is_whole = _scan(text, pack)
    return _value(amounts[0]) if is_whole and len(amounts) == 1 else None


def amounts_in(text: str, pack: LanguagePack) -> list[float | None]:
    """Those of a sentence, in which a lone "a" is no number. None stands for one such as 1/0."""
    return [_value(captures) for captures in _scan(text, pack)[0] if dict(captures).keys() & {"number", "over"}]


def _scan(text: str, pack: LanguagePack) -> tuple[list[Captures], bool]:
    """The longest numbers from left to right, and whether they leave no word over."""
    text = _plain(text, pack)
    words = split(text, pack.about.elisions, keep_repeats=True)
    links = pack.word_set(pack.wordings.number_links)

    def number(at: int) -> tuple[float, int] | None:
        if _DIGITS.fullmatch(words[at].key):
            return float(words[at].key.replace(",", ".")), at + 1
        return number_at(text, words, at, pack.code, links, ordinals=True)

    found = _grammar(pack).scan(words, number_at=number)
    return [match.captures for match in found], sum(match.end - match.start for match in found) == len(words)


def _plain(text: str, pack: LanguagePack) -> str:
    """With no marks between thousands, and with ½ and compound words taken apart."""
    text = _FRACTION_SIGN.sub(lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), compose(text).lower())
    text = re.sub(r"(?<!\w)[-−–] ?(?=[\d.])", "−", text).replace("⁄", "/")  # a template cannot hold a hyphen
    thousands = "." if "," in decimal(0.5, pack.code) else ","
    text = re.sub(_GROUPED % thousands, lambda digits: digits[0].replace(digits[1], ""), text)
    for compound, apart in skill_words(pack).numbers.compounds.items():
        text = text.replace(compound, f" {apart}")
    return text


def _value(captures: Captures) -> float | None:
    terms: list[float] = []
    for (name, value), (before, _) in zip(captures, (("", ""), *captures), strict=False):
        if name == "over" or before == "slash":
            if not float(value):
                return None
            terms[-1] /= float(value)
        elif name in ("number", "one"):
            terms.append(float(value))
    return round(-sum(terms) if "minus" in dict(captures) else sum(terms), _DECIMALS) + 0.0


@cache
def _grammar(pack: LanguagePack) -> Grammar[None]:
    source = skill_words(pack).numbers

    def rule(words: str) -> str:
        return f"({words or _NO_WORD})"

    count = f"({{number}} | {rule(source.one)} {{one=1}})"
    parts = rule(" | ".join(f"({words}) {{over={n}}}" for n, words in source.fractions.items()))
    written = "{number} / {slash=yes} {number}"
    fraction = f"{count} {parts} | {written} | {{one=1}} {rule(source.fractions.get(2, ''))} {{over=2}}"
    mixed = f"{count} ({rule(source.plus)} ({fraction} | {{one=1}} {parts}) | {written})"
    size = f"{count} | {mixed} | [{source.plus}] ({fraction})"
    sign, below_zero = f"(− | {rule(source.minus)}) {{minus=yes}} | +", f"{rule(source.below_zero)} {{minus=yes}}"
    after = " | ".join([source.after, *pack.wordings.ordinal_endings.split()])
    # Nothing before it comes first, so that "a third" is a fraction.
    return pack.add_to(Grammar(), [(None, f"( | {source.before}) [{sign}] ({size}) [{after}] [{below_zero}]")])
