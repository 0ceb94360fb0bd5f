"""Raised characters, which may be a power, an ending or the mark of a footnote."""

import re

_SUPERSCRIPTS = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")
_TAKES_A_POWER = re.compile(r"(?:(?<![^\W\d])(?:[kcdm]?m|ft|[A-Za-z])|[x×·] ?10)$")
_FOOTNOTE_MARK = re.compile(r"[\[(]?(?:\d{1,3}|[a-d]|[ivx]{1,4}|[*†‡§]+)[\])]?(?:[,–-] ?\d{1,3}\)?)*")


def raised(text: str, before: str) -> str:
    """What it adds to the line. A footnote's mark adds nothing, or "EUR 25" would become "EUR 251"."""
    mark, before = text.strip(), before[-12:]
    if re.fullmatch(r"[-−]?\d{1,2}", mark) and _TAKES_A_POWER.search(before) and mark != "1":
        return text.translate(_SUPERSCRIPTS)
    if re.fullmatch(r"[3-9][059]|00", mark) and re.search(r"(?<![\d.,])\d{1,3}[.,]?$", before):
        return "." * before[-1].isdigit() + text  # cents or minutes
    is_ending = mark.isalpha() and len(mark) > 1 and not re.fullmatch("[ivx]+", mark)
    return " " * text[-1:].isspace() if _FOOTNOTE_MARK.fullmatch(mark) and not is_ending else text
