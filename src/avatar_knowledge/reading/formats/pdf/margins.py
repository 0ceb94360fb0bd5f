"""Finds the running headers, footers and numbers of pages."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from avatar_knowledge.reading.formats.pdf.page import TextRun, lines_of
from avatar_knowledge.wording import Wording

_MARGIN = 0.1  # of the page's height


def running_phrases(
    pages: Sequence[tuple[list[TextRun], float]], body_size: float, wording: Wording
) -> set[tuple[int, TextRun]]:
    """Each with the number of its page. `pages` has the phrases and the height of each.

    Only the page's own number may differ from page to page. "Room 1" and "Room 2" are content.
    """
    words = "|".join(map(re.escape, wording.page_words))
    of_total = r"(?: ?(?:/|[^\W\d]{2,3} ) ?\d+)?"  # "/ 12" or "of 12"
    leads = [rf"\b(?:{words})\.? ?", rf"^\W*(?=\d+{of_total}[\s–|-]*$)", r"[|·–] (?=\d+$)"]
    numbering = re.compile(rf"(?:{'|'.join(leads)})(\d{{1,4}}){of_total}", re.IGNORECASE)
    keys: dict[tuple[int, TextRun], tuple[str, int | None, int]] = {}
    for number, (phrases, height) in enumerate(pages, 1):
        for phrase, is_in_margin in _outermost(lines_of(phrases), height):
            found = numbering.search(phrase.text)
            is_named = bool(found and any(map(str.isalpha, found[0][:1])))
            is_bare = bool(found) and not any(map(str.isalpha, phrase.text)) and phrase.top > 0.85 * height
            if phrase.size <= 1.1 * body_size and (is_in_margin or is_named or is_bare):
                place = 0 if found else round(phrase.top / 10)
                keys[number, phrase] = (
                    numbering.sub("", phrase.text),
                    int(found[1]) - number if found else None,
                    place,
                )
    counts = Counter(key for _, key in {(number, key) for (number, _), key in keys.items()})
    repeated = {
        place
        for place, (rest, offset, top) in keys.items()
        if counts[rest, offset, top] >= max(2, len(pages) / 2.5) or (offset == 0 and not re.search(r"\w", rest))
    }
    return {
        (number, phrase)
        for number, phrase in repeated
        if all((number, other) in repeated for other in _further_out(phrase, *pages[number - 1]))
    }


def _further_out(phrase: TextRun, phrases: list[TextRun], height: float) -> list[TextRun]:
    """A line that has content between it and the edge of the page is content too."""
    if phrase.middle < height / 2:
        return [other for other in phrases if other.middle < phrase.top]
    return [other for other in phrases if other.middle > phrase.bottom]


def _outermost(lines: list[list[TextRun]], height: float) -> Iterator[tuple[TextRun, bool]]:
    """The phrases of the first and last lines, and whether they stand apart in a margin."""
    for side in (lines, lines[::-1]):
        for count in (2, 1):
            outer, inner = side[:count], side[count : count + 1]
            if not inner:
                continue
            last = outer[-1][0]
            distance = min(last.middle, height - last.middle) / height
            gap = abs(inner[0][0].middle - last.middle) / last.size if last.size else 0
            is_in_table = len(outer[-1]) > 1 and len(inner[0]) > 1 and gap < 3
            is_apart = not is_in_table and (distance < _MARGIN / 2 or (distance < _MARGIN and gap > 2.2))
            if is_apart or count == 1:
                yield from ((phrase, is_apart) for line in outer for phrase in line)
                break
