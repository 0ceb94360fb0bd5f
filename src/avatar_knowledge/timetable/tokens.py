"""Cuts a cell or a question into tokens: days, dates, times of day, and the words between them."""

import re
from calendar import monthrange
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from avatar_core.language.words import compose, fold
from avatar_knowledge.timetable.days import Day
from avatar_knowledge.timetable.words import Lexicon

DAY_MINUTES = 24 * 60
_NOON = 12 * 60
_LONGEST_PHRASE = 6
_SHORTEST_HALF = 5
_LONGEST_TEXT = 600
_PIECES = re.compile(
    r"""(?P<price> [€$£]\s?\d[\d.,]* | \d[\d.,]*\s?(?:[€$£%]|euros?\b|eur\b|chf\b) )
    | (?P<always> 24/7\b )
    | (?P<iso> \d{4}-\d\d?-\d\d? ) T?
    | (?P<dotted> \d\d?\.(?:0?[1-9]|1[0-2])\.(?:\d{4}|\d\d(?![\d:.]))? | \d\d?\.\s\d\d?\.\s\d{4} )
    | (?P<slashed> \d\d?/\d\d?(?:/\d{4}|/\d\d)?(?![\d:h]|\.\d) | \d\d?-\d\d?-\d{4} )
    | (?P<clock> \d\d?(?::|\.|h|\sh\s)[0-5]\d(?!\d)(?::00)? )
    | (?P<ordinal> \d\d?(?:st|nd|rd|th|er|ère|re|ème|e|º|°|\.(?!\d))(?![^\W\d]) )
    | (?P<number> \d{1,9} )
    | (?P<half> [ap]\.\s?m\b\.? | (?<=\d)[ap]m?\b )
    | (?P<word> [^\W\d_]+ )
    | (?P<to> [-‐‑‒–—−~→] ) | (?P<and> [,/&+] ) | (?P<stop> [;:()!?\n|] | \.(?=\s|$) )""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True)
class Token:
    kind: str  # a list's name in dates.yaml, or date, time, span, number, ordinal, price, word or stop
    value: Any
    text: str
    is_exact: bool = True  # False: a time that may be before or after noon, or a date that has a second reading


def kinds_of(tokens: Sequence[Token]) -> set[str]:
    return {token.kind for token in tokens}


def kind_at(tokens: Sequence[Token], at: int) -> str:
    return tokens[at].kind if 0 <= at < len(tokens) else ""


def tokens_in(text: str, lexicon: Lexicon, *, prefers_dates: bool = False) -> list[Token]:
    """`prefers_dates` reads "01.05" as a date, and not as a time."""
    found = list(_PIECES.finditer(compose(text[:_LONGEST_TEXT])))
    tokens: list[Token] = []
    at = 0
    while at < len(found):
        phrase, length = _phrase_at(found, at, lexicon)
        new = (
            [phrase]
            if phrase
            else _compound(found[at][0], lexicon) or _plain(found[at], lexicon.language, prefers_dates)
        )
        is_abbreviation = found[at][0] == "." and kind_at(tokens, len(tokens) - 1) in ("weekday", "month")
        if not (is_abbreviation and len(tokens[-1].text) <= 5):
            tokens += new
        at += length
    return _with_spans(_with_times(_with_dates(_with_ranges(tokens))))


def _with_ranges(tokens: list[Token]) -> list[Token]:
    """The "and" after "between" is a "to"."""
    for at in [at for at, token in enumerate(tokens) if token.kind == "between"]:
        tokens[at] = replace(tokens[at], kind="from")
        if end := next((end for end in range(at, len(tokens)) if tokens[end].kind == "and"), 0):
            tokens[end] = replace(tokens[end], kind="to")
    return tokens


def _compound(word: str, lexicon: Lexicon) -> list[Token]:
    """As in "Donnerstagabend"."""
    for cut in range(_SHORTEST_HALF, min(len(word), 20) - _SHORTEST_HALF + 1):
        day, part = (lexicon.phrases.get((fold(half),), ("", "")) for half in (word[:cut], word[cut:]))
        if day[0] == "weekday" and part[0] == "part":
            return [Token(*day, word[:cut]), Token(*part, word[cut:])]
    return []


def _phrase_at(found: Sequence[re.Match[str]], at: int, lexicon: Lexicon) -> tuple[Token | None, int]:
    keys: list[str] = []
    best: tuple[Token | None, int] = (None, 1)
    for length, piece in enumerate(found[at : at + _LONGEST_PHRASE + 2], 1):
        if keys and piece[0] == "-":
            continue
        keys.append(fold(piece[0]))
        if meaning := lexicon.phrases.get(tuple(keys)):
            best = Token(*meaning, piece.string[found[at].start() : piece.end()]), length
    return best


def _plain(piece: re.Match[str], language: str, prefers_dates: bool) -> list[Token]:
    kind, text = str(piece.lastgroup), piece[0]
    numbers = [int(digits) for digits in re.findall(r"\d+", text)]
    if kind == "clock" and "." in text and 1 <= numbers[1] <= 12 and (prefers_dates or numbers[0] > 23):
        kind = "dotted"
    if kind == "iso":
        return [_date(numbers[0], numbers[1], numbers[2], text)]
    if kind in ("dotted", "slashed"):
        day, month = numbers[:2]
        year = next((year + 2000 * (year < 100) for year in numbers[2:]), None)
        if kind == "slashed" and language == "en" and day != month and max(day, month) <= 12:
            readings = (_date(year, month, day, text), Token("and", "", ""), _date(year, day, month, ""))
            return [replace(reading, is_exact=False) for reading in readings]
        return [_date(year, day, month, text) if month > 12 else _date(year, month, day, text)]
    if kind == "clock" and numbers[0] <= 24:
        return [Token("time", numbers[0] * 60 + numbers[1], text, is_exact=text[0] == "0" or numbers[0] > 12)]
    if kind == "half":
        return [Token("half", _NOON * (text[0] in "pP"), text)]
    if kind in ("number", "ordinal"):
        return [Token(kind, numbers[0], text)]
    return [Token("word" if kind == "clock" else kind, fold(text), text)]


def _date(year: int | None, month: int, day: int, text: str) -> Token:
    is_real = 1 <= month <= 12 and (year is None or 1 < year < 9999) and 1 <= day <= monthrange(year or 2000, month)[1]
    return Token("date", Day(year, month, day), text) if is_real else Token("misdate", text, text)


def _text(tokens: Sequence[Token]) -> str:
    return " ".join(token.text for token in tokens)


def _with_dates(tokens: list[Token]) -> list[Token]:
    """Joins "24 December", "the 1st of May 2027" and "Dec 24"."""
    result: list[Token] = []

    def is_day(token: Token) -> bool:
        return token.kind in ("number", "ordinal") and 1 <= token.value <= 31

    def is_day_at(at: int) -> bool:
        return at < len(tokens) and is_day(tokens[at]) and kind_at(tokens, at + 1) not in ("half", "oclock")

    def year_at(at: int) -> tuple[int | None, int]:
        place = at + (kind_at(tokens, at) in ("and", "of"))
        is_year = kind_at(tokens, place) == "number" and 1900 < tokens[place].value < 2200
        return (tokens[place].value, place + 1) if is_year else (None, at)

    at = 0
    while at < len(tokens):
        token, end = tokens[at], at + 1
        month_at = end + (kind_at(tokens, end) == "of")
        if is_day(token) and (month := _month_at(tokens, month_at)):
            year, end = year_at(month_at + 1)
            token = _date(year, month, token.value, _text(tokens[at:end]))
        elif token.kind == "month":
            ends_months = [each.kind for each in result[-2:]] == ["month", "to"]
            day_at = end + (kind_at(tokens, end) == "the")
            if is_day_at(day_at) and not (ends_months and kind_at(tokens, day_at + 1) == "to"):
                year, end = year_at(day_at + 1)
                days = [_date(year, token.value, tokens[day_at].value, _text(tokens[at:end]))]
                while kind_at(tokens, end) in ("to", "and") and is_day_at(end + 1) and not _month_at(tokens, end + 2):
                    if tokens[end].kind == "and" and kind_at(tokens, end + 2) == "to":
                        break  # "Dec 24, 10-14"
                    year, after = year_at(end + 2)
                    days += [tokens[end], _date(year, token.value, tokens[end + 1].value, tokens[end + 1].text)]
                    end = after
                result += days[:-1]
                token = days[-1]
            else:
                year, end = year_at(end)
                token = replace(token, value=Day(year, token.value, 0))
        elif token.kind in ("named", "easter"):
            year, end = year_at(end)
            ends = str(token.value).split()
            named = [
                Day(year, *map(int, each.split("-"))) if token.kind == "named" else Day(year, 0, int(each))
                for each in ends
            ]
            result += [Token("date", named[0], ""), Token("to", "", "")] * (len(named) > 1)
            token = Token("date", named[-1], _text(tokens[at:end]))
        if token.kind == "date" and token.value.month:  # "24-26 December"
            place = len(result) - 2
            while place >= 0 and result[place + 1].kind in ("to", "and") and is_day(result[place]):
                if kind_at(result, place - 1) == "to" and kind_at(result, place - 2) in ("number", "time"):
                    break  # "10-14, 24 December"
                result[place] = _date(token.value.year, token.value.month, result[place].value, result[place].text)
                place -= 2
        result.append(token)
        at = end
    return result


def _month_at(tokens: Sequence[Token], at: int) -> int:
    """After a number, "mar" is March, and not the Tuesday that it also abbreviates."""
    if kind_at(tokens, at) == "weekday" and fold(tokens[at].text) == "mar" and kind_at(tokens, at - 2) != "to":
        return 3
    return int(tokens[at].value) if kind_at(tokens, at) == "month" else 0


def _with_times(tokens: list[Token]) -> list[Token]:
    result: list[Token] = []
    for token in tokens:
        last = result[-1] if result else token
        is_hour = last.kind == "number" and last.value <= 24
        if token.kind in ("half", "oclock") and (is_hour or last.kind == "time"):
            minutes = last.value * 60 if is_hour else last.value
            if token.kind == "half" and minutes < _NOON + 60:
                minutes = minutes % _NOON + token.value
            is_exact = token.kind == "half" or minutes >= _NOON + 60 or (not is_hour and last.is_exact)
            result[-1] = Token("time", minutes, f"{last.text} {token.text}", is_exact)
        elif token.kind != "oclock":
            result.append(token)
    return result


def _with_spans(tokens: list[Token]) -> list[Token]:
    result: list[Token] = []
    for token in tokens:
        result.append(token)
        if token.kind == "always":
            result[-1] = Token("span", (0, DAY_MINUTES), token.text)
        elif len(result) > 2 and result[-2].kind == "to":
            first, last = as_time(result[-3]), as_time(token)
            if first and last:
                result[-3:] = [Token("span", span_between(first, last), _text(result[-3:]))]
    return result


def as_time(token: Token) -> Token | None:
    if token.kind in ("number", "ordinal") and token.value <= 24:
        return Token("time", token.value * 60, token.text, is_exact=token.value > 12 or token.text[0] == "0")
    return token if token.kind == "time" else None


def span_between(first: Token, last: Token) -> tuple[int, int]:
    """In minutes from midnight. "9-5" ends in the afternoon, "2-5 pm" begins in it, and "20-2" ends on the next day."""
    start, end = first.value % DAY_MINUTES, last.value
    if not first.is_exact and re.search(r"\d\s?p", last.text, re.IGNORECASE) and start + _NOON < end:
        start += _NOON
    elif not (first.is_exact or last.is_exact) and 0 < start < 6 * 60 and start < end < 10 * 60:
        start, end = start + _NOON, end + _NOON
    if end <= start and not last.is_exact and start < end + _NOON and start < 14 * 60:
        end += _NOON
    return start, end + DAY_MINUTES * (end <= start)
