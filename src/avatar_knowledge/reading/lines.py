"""Finds paragraphs, lists and headings in lines that have no markup: a text file, or the text of a PDF."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from avatar_core.language.ticks import CROSS, TICK
from avatar_knowledge.reading.blocks import LOWEST_LEVEL, Block
from avatar_knowledge.reading.content import ends_sentence, is_question
from avatar_knowledge.reading.outline import without_label
from avatar_knowledge.wording import Wording

BULLET = re.compile(r"(?:[-*–·o](?= )|[•▪●◦■‣➢►\uf0a7\uf0b7\uf0d8])(?! ?\d+ ?°)\s*")
NUMBERED_NAME = re.compile(r"[^\W\d]+ \d{1,3}")  # as in "Room 12"
_LONGEST_HEADING = 60


@dataclass(frozen=True)
class Line:
    text: str  # empty: it parts two paragraphs
    where: str = ""
    is_full: bool = False  # the next word did not fit into it


def blocks_in(lines: Sequence[Line], wording: Wording, *, guess_headings: bool = True) -> Iterator[Block]:
    labels = wording.question_labels | wording.answer_labels
    pieces: list[str] = []
    start = ""

    def is_heading(text: str) -> bool:
        return guess_headings and _could_be_heading(text)

    for at, (line, next_line) in enumerate(pairwise([*lines, Line("")])):
        if not line.text:
            continue
        following = next_line.text
        start = start if pieces else line.where
        bullet = BULLET.match(line.text)
        pieces.append(line.text[bullet.end() :] if bullet else line.text)
        text = "".join(pieces[-20:])  # enough to judge it
        leads_prose = ends_sentence(following or "".join(each.text for each in lines[at + 2 : at + 3]))
        heads = not bullet and (
            is_heading(text) or bool(guess_headings and leads_prose and NUMBERED_NAME.fullmatch(text))
        )
        asks = is_question(line.text) and not re.search(r"\w{2}[.!] ", text) and not following[:1].islower()
        joint = "\n"
        if not following or asks or without_label(following, labels) != following:
            ends = True
        elif BULLET.match(following) or (
            re.search(f"{TICK}|{CROSS}", line.text + following[0]) and not following[0].islower()
        ):
            ends = heads
        elif following[0].islower() or line.is_full:
            begins_anew = is_question(following) or (is_heading(following) and following[0].isupper())
            ends = ends_sentence(line.text) and begins_anew and (is_question(following) or not next_line.is_full)
            joint = " "
        else:
            ends = ends_sentence(line.text) or heads
        if ends:
            yield Block("".join(pieces), start, LOWEST_LEVEL if heads else 0)
            pieces = []
        elif joint == " " and re.search(r"[^\W\d]{2}-$", text[-3:]):
            pieces[-1] = pieces[-1][:-1] if following[0].islower() else pieces[-1]
        else:
            pieces.append(joint)


def _could_be_heading(text: str) -> bool:
    """Short, and neither a sentence nor a fact such as "Adults: 12 euros"."""
    unnumbered = re.sub(r"^[\d.]+ ", "", text)
    return len(text) <= _LONGEST_HEADING and not ends_sentence(text) and not re.search(r"[\n:]|\d", unnumbered)
