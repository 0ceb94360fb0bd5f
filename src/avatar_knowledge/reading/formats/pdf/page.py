"""The text that a page shows, as phrases with their places. Places are in points, from the top left."""

import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Any

from pdfminer.pdftypes import resolve1
from pdfminer.utils import decode_text

from avatar_knowledge.reading.blocks import Outline
from avatar_knowledge.reading.content import tidy
from avatar_knowledge.reading.lines import BULLET
from avatar_knowledge.reading.marks import raised

_LIGATURES = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\xad": "-", "\uf0fc": "✓", "\uf0fb": "✗"}
)
STRUCK = "\u2003"  # a blank that leaves no gap in its phrase
_WORD_GAP = 0.15  # in font sizes
_PHRASE_GAP = 0.85
_BARE_GAP = 0.45
_RAISED_SIZE = 0.85
_NOT_SHOWN = 0b100010  # the flags Hidden and NoView of an annotation
_PASSWORD = 1 << 13  # flags of a field
_PUSH_BUTTON = 1 << 16


@dataclass(frozen=True, slots=True)
class TextRun:
    """Text in one line with no wide gap: at first a letter, later a line of a paragraph or a cell."""

    text: str
    left: float
    right: float
    top: float
    bottom: float
    is_bold: bool = False
    is_note: bool = False  # it begins with the raised mark of a footnote

    @property
    def size(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


def letters_on(page: Any, outline: Outline) -> list[TextRun]:
    """With the values of a form's fields. What is struck out is blank, and what cannot be seen is left out."""
    annotations = [each for each in page.annots if not resolve1(each["data"].get("F", 0)) & _NOT_SHOWN]
    kinds = [getattr(each["data"].get("Subtype"), "name", "") for each in annotations]
    outline.omitted += ["comments"] * any(kind in ("Text", "FreeText") for kind in kinds)
    marked = [each for each, kind in zip(annotations, kinds, strict=True) if kind in ("StrikeOut", "Redact")]
    strokes = _by_height(
        [*(each for each in (*page.lines, *page.rects) if each["height"] <= 1.5), *_areas(marked, page)]
    )
    fills = [each for each in (*page.rects, *page.curves) if each["fill"] and min(each["width"], each["height"]) > 4]
    grounds = _by_height([*fills, *page.images])
    letters: dict[tuple[str, int, int], TextRun] = {}
    left, top, right, bottom = page.bbox
    for char in page.chars:
        text = char["text"].translate(_LIGATURES)
        x, y = (char["x0"] + char["x1"]) / 2, (char["top"] + char["bottom"]) / 2
        if not char["upright"] or text.startswith("(cid:"):
            outline.omitted.append("letters that are turned, or whose font does not say what they are")
        elif not (left <= x <= right and top <= y <= bottom) or (text.strip() and _is_unseen(char, grounds[int(y)])):
            outline.omitted += ["hidden text"] * bool(text.strip())
        else:
            if any(_strikes(stroke, char) for stroke in strokes[int(y)]):
                outline.omitted += ["struck-out text"] * bool(text.strip())
                text = STRUCK
            is_bold = any(weight in char["fontname"].lower() for weight in ("bold", "black", "heavy"))
            letter = TextRun(text, char["x0"], char["x1"], char["top"], char["bottom"], is_bold)
            letters[text, round(x), round(y)] = letter  # some programs print a letter twice to make it bold
    size = statistics.median([letter.size for letter in letters.values()] or [10])
    widgets = (each for each, kind in zip(annotations, kinds, strict=True) if kind == "Widget")
    fields = [field for each in widgets if (field := _field(each, size))]
    return [*(letter for letter in letters.values() if not _is_blank_of(letter, fields)), *fields]


def _is_blank_of(letter: TextRun, fields: list[TextRun]) -> bool:
    """The printed line or box on which a field lies."""
    return letter.text in "_☐□❑◯○" and any(
        field.left - letter.size < letter.left < field.right + letter.size / 2
        and abs(field.middle - letter.middle) < letter.size
        for field in fields
    )


def _areas(annotations: list[Any], page: Any) -> Iterator[dict[str, Any]]:
    """The lines of text that each has marked."""
    for each in annotations:
        numbers = [float(resolve1(number)) for number in resolve1(each["data"].get("QuadPoints", []))]
        quads = [(numbers[at : at + 8 : 2], numbers[at + 1 : at + 8 : 2]) for at in range(0, len(numbers) - 7, 8)]
        boxes = [(min(xs), max(xs), page.height - max(ys), page.height - min(ys)) for xs, ys in quads]
        for x0, x1, top, bottom in boxes or [(each["x0"], each["x1"], each["top"], each["bottom"])]:
            yield {"x0": x0, "x1": x1, "top": top, "bottom": bottom, "is_area": True}


def _by_height(shapes: Iterable[Any]) -> dict[int, list[Any]]:
    near = defaultdict(list)
    for shape in shapes:
        for height in range(max(int(shape["top"]) - 6, 0), min(int(shape["bottom"]) + 7, 5000)):
            near[height].append(shape)
    return near


def _strikes(stroke: Any, char: Any) -> bool:
    """An underline and a table's rule lie below the letters' baseline, or above the letters."""
    if not stroke["x0"] <= (char["x0"] + char["x1"]) / 2 <= stroke["x1"]:
        return False
    if "is_area" in stroke:
        return bool(stroke["top"] <= (char["top"] + char["bottom"]) / 2 <= stroke["bottom"])
    baseline = (
        char["bottom"] - (char["matrix"][5] - char["y0"])
        if char["y0"] <= char["matrix"][5] <= char["y1"]
        else char["bottom"] - 0.2 * char["height"]
    )
    return bool(0.15 < (baseline - (stroke["top"] + stroke["bottom"]) / 2) / (char["height"] or 1) < 0.5)


def _is_unseen(char: Any, grounds: list[Any]) -> bool:
    """White on the bare page, or black on a black bar."""
    shade = _shade(char)
    if shade is None or 0.05 < shade < 0.99:
        return False
    x, y = (char["x0"] + char["x1"]) / 2, (char["top"] + char["bottom"]) / 2
    below = [each for each in grounds if each["x0"] <= x <= each["x1"] and each["top"] <= y <= each["bottom"]]
    if shade > 0.5:
        return all(_shade(each) == 1 for each in below)
    bars = [each for each in below if each["object_type"] == "rect" and each["height"] < 2 * char["height"]]
    return bool(bars) and _shade(bars[-1]) == 0


def _shade(shape: Any) -> float | None:
    """From 0 for black to 1 for white. None: it has no plain colour."""
    colour = shape.get("non_stroking_color")
    parts = colour if isinstance(colour, tuple | list) else [colour]
    if not parts or not all(isinstance(part, int | float) for part in parts):
        return None
    if len(parts) == 1 and shape.get("ncs") not in (None, "DeviceGray"):
        return None  # a printer's ink, of which 1 is the darkest
    return float((1 - sum(parts[:3]) / 3) * (1 - parts[3]) if len(parts) == 4 else sum(parts) / len(parts))


def _field(widget: Any, size: float) -> TextRun | None:
    given = dict(widget["data"])
    for _ in range(8):  # a field inherits from its parents
        given = (resolve1(given.pop("Parent", None)) or {}) | given
    value, flags = resolve1(given.get("V")), resolve1(given.get("Ff", 0))
    if flags & (_PASSWORD | _PUSH_BUTTON):
        return None
    if getattr(given.get("FT"), "name", "") == "Btn":
        text = "☐" if getattr(given.get("AS", value), "name", "Off") == "Off" else "☑"
    else:
        options = [pair for pair in map(resolve1, resolve1(given.get("Opt", []))) if isinstance(pair, list)]
        values = [
            dict(map(tuple, options)).get(each, each)
            for each in (value if isinstance(value, list) else [value])
            if isinstance(each, bytes)
        ]
        text = " ".join(", ".join(map(decode_text, values)).split())
    top = min((widget["top"] + widget["bottom"] - size) / 2, widget["top"] + size / 2)
    return TextRun(f" {text} ", widget["x0"], widget["x1"], top, top + size) if text else None


def lines_of(phrases: Iterable[TextRun]) -> list[list[TextRun]]:
    """From the top down, each from the left."""
    lines: list[list[TextRun]] = []
    anchor = None
    for phrase in sorted(phrases, key=lambda phrase: phrase.middle):
        if anchor is None or phrase.middle - anchor.middle > 0.5 * min(
            max(anchor.size, phrase.size), 1.6 * min(anchor.size, phrase.size)
        ):
            lines.append([])
            anchor = phrase
        elif phrase.size > anchor.size / _RAISED_SIZE:
            anchor = phrase
        lines[-1].append(phrase)
    return [sorted(line, key=lambda phrase: phrase.left) for line in lines]


def phrases_of(letters: Sequence[TextRun]) -> list[TextRun]:
    phrases = []
    prints_spaces = 100 * sum(letter.text == " " for letter in letters) > len(letters)
    order = {letter: number for number, letter in enumerate(letters)}
    for line in lines_of(letters):
        groups: list[list[TextRun]] = []
        reach = 0.0  # of the text so far, with what was struck out
        for letter in _without_leaders(_in_runs(sorted(line, key=order.__getitem__))):
            if groups and _goes_on(groups[-1], letter, (letter.left - reach) / (letter.size or 1), prints_spaces):
                groups[-1].append(letter)
            elif letter.text.strip():
                groups.append([letter])
            if letter.text.strip() or (groups and groups[-1][-1] is letter and letter.text == STRUCK):
                reach = letter.right
        phrases += [phrase for phrase in map(_joined, _with_stretched_spaces(groups)) if phrase.text]
    return phrases


def _in_runs(line: list[TextRun]) -> list[TextRun]:
    """From the left. Letters that were printed in one go stay together, also where other text lies over them."""
    runs = [[line[0]]]
    for before, letter in pairwise(line):
        if not before.left <= letter.left <= before.right + _BARE_GAP * letter.size:
            runs.append([])
        runs[-1].append(letter)
    return [letter for run in sorted(runs, key=lambda run: run[0].left) for letter in run]


def _goes_on(letters: list[TextRun], letter: TextRun, gap: float, prints_spaces: bool) -> bool:
    """`gap` is in font sizes. Where a page prints its spaces, even a narrow gap with no space in it parts two cells."""
    widest = _PHRASE_GAP
    if prints_spaces and gap > _WORD_GAP and letter.text.strip() and letters[-1].text.strip():
        is_number = len(letters) > 3 and not any(each.text.isalpha() for each in letters)  # set to its cell's right
        widest = _WORD_GAP if is_number else _BARE_GAP
    return -1 <= gap <= widest or _is_label(letters, letter)


def _with_stretched_spaces(groups: list[list[TextRun]]) -> Iterator[list[TextRun]]:
    """A justified line in a narrow column has wide spaces between single words, all of the same width."""
    words = ["".join(letter.text for letter in group) for group in groups]
    gaps = [
        after[0].left - before[-1].right if re.fullmatch(r"\S+ ", word) and re.fullmatch(r"\S+ ?", following) else None
        for (before, after), (word, following) in zip(pairwise(groups), pairwise(words), strict=True)
    ]
    start = 0
    while start < len(groups):
        end = start + 1
        while end < len(groups) and None not in (gaps[start], gaps[end - 1]) and abs(gaps[end - 1] - gaps[start]) < 0.4:  # type: ignore[operator]
            end += 1
        is_prose = (
            end - start > 2
            and any(word[0].islower() for word in words[start:end])
            and len(set(words[start:end])) == end - start
        )
        end = end if is_prose else start + 1
        yield [letter for group in groups[start:end] for letter in group]
        start = end


def _without_leaders(line: list[TextRun]) -> Iterator[TextRun]:
    """The dots that lead the eye from a dish to its price are a gap."""
    for is_dots, group in groupby(line, lambda letter: letter.text in ". _…·"):
        letters = list(group)
        if not (is_dots and sum(letter.text != " " for letter in letters) > 4):
            yield from letters


def _is_label(letters: list[TextRun], following: TextRun) -> bool:
    """A bullet, a number or a tick box belongs to the text after it, and a label to its field."""
    if (
        len(following.text) > 3
        and following.text[0] == " "
        and "".join(each.text for each in letters[-3:]).rstrip().endswith(":")
    ):
        return True
    if len(letters) > 8 or following.left - letters[0].left > 4.5 * following.size:
        return False
    text = "".join(letter.text for letter in letters).strip()
    return bool(
        (text not in "-–" and BULLET.fullmatch(f"{text} "))
        or re.fullmatch(r"\d{1,3}[.)]|(?:[1-9]\.){2,3}|[a-z]\)|[QA]:|[☐☑☒]", text)
    )


def _joined(letters: Sequence[TextRun]) -> TextRun:
    inked = [letter for letter in letters if letter.text.strip()]
    size = (
        Counter(
            round(letter.size, 1) for letter in inked if letter.size >= 0.5 * max(inked[0].size, inked[-1].size)
        ).most_common(1)[0][0]
        if len(inked) > 8
        else max(letter.size for letter in inked)
    )
    usual = min(inked, key=lambda letter: abs(letter.size - size))
    text = mark = ""
    is_note = False
    for before, letter in pairwise([letters[0], *letters, replace(usual, text="")]):
        space = " " * (letter.left - before.right > _WORD_GAP * size)
        if letter.text.strip() and letter.size < _RAISED_SIZE * size and letter.bottom < usual.bottom - 0.2 * size:
            text += space * (not mark)
            mark += letter.text
            continue
        is_note = is_note or bool(mark and not text and not raised(mark, ""))
        text += (raised(mark, text) if mark else "") + space + letter.text
        mark = ""
    is_bold = all(letter.is_bold for letter in inked if letter.text.isalnum()) and usual.is_bold
    return TextRun(
        " ".join(tidy(text).split()),
        inked[0].left,
        max(letter.right for letter in inked),
        usual.top,
        usual.bottom,
        is_bold,
        is_note,
    )
