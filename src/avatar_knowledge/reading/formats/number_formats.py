"""A value as Excel shows it with a number format (ECMA-376, part 1, 18.8.31)."""

import operator
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from babel.dates import format_skeleton

from avatar_knowledge.reading.content import Cell, tidy
from avatar_knowledge.reading.rows import spelt_date

_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|General|E[+-]0+|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[([<>=]{1,2})(-?[\d.]+)\]")
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_DIGITS = ("0", "#", "?")
_ANY_SIZE = Context(prec=400, rounding=ROUND_HALF_UP)


def shown(value: object, code: str, language: str, *, is_bold: bool) -> Cell:
    if not any(sections := _sections(code or "General")):  # the format ";;;" hides a value
        return Cell()
    if isinstance(value, bool):
        return Cell("✓" if value else "✗", is_bold=is_bold)
    if isinstance(value, int | float):
        return Cell(tidy(_number(value, sections)), float(value), is_bold, is_neutral_number=True)
    if isinstance(value, timedelta):
        minutes = round(value.total_seconds() / 60)
        return Cell(f"{minutes // 60}:{minutes % 60:02}", is_bold=is_bold)
    if isinstance(value, date | time):
        return _moment(value, sections[0], language, is_bold)
    return Cell(str(value), is_bold=is_bold)


@lru_cache(maxsize=256)
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:255]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if token[0] == "[":
        return token[2:-1].partition("-")[0] if token[1:2] == "$" else ""
    return {'"': token[1:-1], "\\": token[1:], "_": " ", "*": " "}.get(token[0], token)


def _moment(value: date | time, tokens: list[str], language: str, is_bold: bool) -> Cell:
    """A whole date has one spelling, because a voice cannot know whether 03/04 is in March."""
    letters = "".join(token for token in tokens if len(token) == 1).lower()
    has_day, has_year, has_time = "d" in letters, "y" in letters, "h" in letters or "s" in letters
    if isinstance(value, datetime):
        value = (value + timedelta(milliseconds=500)).replace(microsecond=0)
        value = value.time() if has_time and not (has_day or has_year) else value if has_time else value.date()
    if isinstance(value, time):
        seconds = f":{value:%S}" if value.second and "s" in letters else ""
        if "h" not in letters and "s" in letters:
            text = f"{value.hour * 60 + value.minute}:{value:%S}"
        elif "am/pm" in letters:
            text = f"{value.hour % 12 or 12}:{value:%M}{seconds} {'AM' if value.hour < 12 else 'PM'}"
        else:
            text = f"{value.hour:0{2 if 'hh' in letters else 1}}:{value:%M}{seconds}"
        unit = "".join(_literal(token) for token in tokens if token[0] == '"' and token[1:-1].strip().isalpha())
        return Cell(tidy(f"{text} {unit}"), value, is_bold)
    has_month, has_day = "m" in letters, re.search("(?<!d)dd?(?!d)", letters) is not None
    if (has_day and has_year) or has_time or not re.search("[dmy]", letters):
        return Cell(spelt_date(value), value, is_bold)
    skeleton = "y" * has_year + "MMMM" * has_month + "d" * has_day or "E"
    text = format_skeleton(skeleton, datetime(value.year, value.month, value.day), locale=language)
    return Cell(text, value if has_day else None, is_bold)


def _number(value: float, sections: list[list[str]]) -> str:
    tokens, sign = _section_for(value, sections)
    places = [at for at, token in enumerate(tokens) if token in _DIGITS]
    amount = abs(Decimal(f"{value:.15g}")) * 100 ** tokens.count("%")
    if not places or any(token[:2].upper() in ("E+", "E-") for token in tokens):
        general = (
            f"{Decimal(f'{amount:.10g}' if amount % 1 else amount).normalize():f}" if amount < 1e20 else str(amount)
        )
        tokens = ["General"] if places else tokens
        return sign + "".join(general if token.lower() in ("general", "@") else _literal(token) for token in tokens)
    first, last = places[0], places[-1] + 1
    first -= tokens[first - 1 : first] == ["."]
    while tokens[last : last + 1] == [","]:
        amount, last = amount / 1000, last + 1
    if "/" in tokens[first:last] or (tokens[last : last + 1] == ["/"] and "?" in tokens):
        whole, part = divmod(Fraction(amount).limit_denominator(99), 1)
        return sign + " ".join(str(each) for each in (whole, part) if each or (not amount and each is whole))
    before, after = ("".join(map(_literal, each)) for each in (tokens[:first], tokens[last:]))
    return f"{sign}{before.lstrip()}{_digits(amount, tokens[first:last])}{after}"


def _section_for(value: float, sections: list[list[str]]) -> tuple[list[str], str]:
    """With the sign, unless the section shows that in its own way. A dash for zero would not be heard."""
    sign = "-" if value < 0 else ""
    conditions = [_CONDITION.search("".join(tokens)) for tokens in sections[:3]]
    if any(conditions):
        for tokens, condition in zip(sections, conditions, strict=False):
            if not condition or _COMPARE[condition[1]](value, float(condition[2])):
                return tokens, sign
    if value < 0 and len(sections) > 1 and "@" not in sections[1]:
        has_sign = any("-" in _literal(token) for token in sections[1]) or not sections[1]
        return [token for token in sections[1] if _literal(token) not in ("(", ")")], "" if has_sign else sign
    if value == 0 and len(sections) > 2 and not any(_literal(token) == "-" for token in sections[2]):
        return sections[2], ""
    return sections[0], sign


def _digits(amount: Decimal, tokens: list[str]) -> str:
    point = tokens.index(".") if "." in tokens else len(tokens)
    left, right = tokens[:point], [token for token in tokens[point:] if token in _DIGITS]
    whole, _, decimals = f"{amount.quantize(Decimal(10) ** -len(right), context=_ANY_SIZE):f}".partition(".")
    decimals = decimals.rstrip("0").ljust(right.count("0"), "0")
    whole = whole.zfill(left.count("0"))
    if "," in left:
        whole = f"{int(whole):,}"
    else:  # as in a phone number, other characters may stand between the digits
        digits, pieces = list(whole), []
        for token in reversed(left):
            pieces.append(("" if not digits else digits.pop()) if token in _DIGITS else _literal(token))
        whole = "".join([*digits, *reversed(pieces)])
    return f"{whole}.{decimals}" if decimals else whole
