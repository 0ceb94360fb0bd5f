"""What sort of thing a cell holds. A header is told from a row by this: "Price" stands above prices, and is none."""

import re
from datetime import date, time

from avatar_core.language.ticks import CROSS, TICK
from avatar_knowledge.reading.content import Cell, is_question
from avatar_knowledge.reading.dates import is_date
from avatar_knowledge.wording import Wording

WORDS = "words"
ANY_VALUE = "any value"  # "closed" may stand among times, and "free" among prices
_CURRENCY = r"(?:[€$£¥]|\b(?:eur|euros?|usd|gbp|chf|dollars?|pounds?)\b)"
_PATTERNS = {
    "year": re.compile(r"(?:19|20)\d\d(?:[-–/]\d{2,4})?\W?$"),
    "time": re.compile(r"\D{0,8}\d\d?(?:[:h]\d\d|(?:\.\d\d)?(?: ?[-–] ?\d\d?(?:\.\d\d)?)? ?(?:[ap]\.?m|uhr)\b)"),
    "price": re.compile(rf"\D{{0,8}}(?:{_CURRENCY} ?\d|\d[\d.,– -]*{_CURRENCY})"),
    "range": re.compile(r"\d[\d.]* ?[-–] ?\d[\d.]*$"),
    "number": re.compile(r"[-–−+(<>]? ?\d[\d\W]*(?:[^\W\d]{1,7}\W?)?$"),
    "address": re.compile(r"\S+@\S+$|https?:|www\."),
    "tick": re.compile(f"(?:{TICK}|{CROSS})$"),
}


def kind_of(cell: Cell, wording: Wording) -> str:
    text = cell.text[:60].lower()
    first_word = re.match(r"[^\W\d_]*", text)[0]  # type: ignore[index]
    if isinstance(cell.value, time):
        return "time"
    if isinstance(cell.value, date) or is_date(text) or first_word in wording.weekday_names:
        return "day"
    if text in wording.value_words:
        return ANY_VALUE
    if is_question(cell.text) and " " in text:
        return "question"
    return next((kind for kind, pattern in _PATTERNS.items() if pattern.match(text)), WORDS)
