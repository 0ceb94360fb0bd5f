"""Ticks and crosses as yes and no."""

import re

from avatar_core.language.ticks import CROSS, TICK

_SYMBOL = f"(?:{TICK}|{CROSS})"
# A symbol that begins an item is said after it: "☐ Parking" must not be heard as "no parking" or as "parking".
_BEFORE_ITEM = re.compile(rf"(?:^|(?<=[:.!?,;] )|(?<=\n))({_SYMBOL}) ?(\w(?:(?!{_SYMBOL}|[.!?](?: |$)|\n).)*)")


def with_words_for_ticks(text: str, yes: str, no: str) -> str:
    def word(symbol: str) -> str:
        return yes if re.match(TICK, symbol) else no

    if not re.search(_SYMBOL, text):
        return text
    lines = [
        re.sub(rf"(?<=\w) (?={_SYMBOL} ?\w)", ", ", line) if re.search(rf"(?:^|: ){_SYMBOL} ?\w", line) else line
        for line in text.split("\n")
    ]
    text = _BEFORE_ITEM.sub(
        lambda item: re.sub(r"(?=[\s,;:]*$)", f": {word(item[1])}", item[2], count=1), "\n".join(lines)
    )
    return re.sub(
        rf"(?<=\w) ?({_SYMBOL})|{_SYMBOL}", lambda found: ": " * bool(found[1]) + word(found[0].strip()), text
    )
