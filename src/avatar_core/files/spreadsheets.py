"""Keeps a visitor's words text when a CSV file is opened in a spreadsheet."""

import re

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel does not read the file as UTF-8
_BEGINS_AS_WORDS = re.compile(r"[^\W\d_]|[¿¡]")
_TRUTH_OR_DATE = re.compile(r"(true|false|wahr|falsch|vrai|faux|verdadero|falso|\w+[ .-]+\d[\d ,]*)", re.IGNORECASE)
# Where the list separator is a semicolon, Excel starts a new cell at each one, also inside quotes.
_BEFORE_A_FORMULA = r'(?=[\s"]*[=+\-@＝＋－＠])'


def text_cell(words: str) -> str:
    """An apostrophe goes before whatever a spreadsheet could take for a formula, a number or a date."""
    words = "".join(character if character.isprintable() else " " for character in words)
    words = re.sub(f";{_BEFORE_A_FORMULA}", ";'", words)
    is_plain = not words or (_BEGINS_AS_WORDS.match(words) and not _TRUTH_OR_DATE.fullmatch(words))
    return words if is_plain else f"'{words}"


def words_of_cell(cell: str) -> str:
    """Takes back the apostrophes of `text_cell`."""
    return re.sub(f";'{_BEFORE_A_FORMULA}", ";", cell.removeprefix("'"))
