"""A PDF as an outline: headings by their type, paragraphs across columns and pages, tables, and footnotes."""

import logging
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import pdfplumber
import pypdfium2

from avatar_knowledge.reading.blocks import LOWEST_LEVEL, Block, Outline, Table, TableLine
from avatar_knowledge.reading.content import MAX_CHARACTERS, Unreadable, check_limit, ends_sentence, is_question
from avatar_knowledge.reading.formats.pdf.layout import TextLine, in_reading_order
from avatar_knowledge.reading.formats.pdf.margins import running_phrases
from avatar_knowledge.reading.formats.pdf.page import TextRun, letters_on, lines_of, phrases_of
from avatar_knowledge.reading.formats.pdf.tables import PlacedTable, ruled_tables
from avatar_knowledge.reading.lines import BULLET, Line, blocks_in
from avatar_knowledge.wording import Wording

MAX_PAGES = 1000
_LARGER = 1.12  # than the body's type, for a heading
_LONGEST_HEADING = 200
_FOOT = 0.75  # of a page's height
_FULL_LINE = 60
_FOOTNOTE = re.compile(r"(?:\d{1,2}[.)]?|[*†‡]+|[¹²³⁴-⁹]) ?(?=[^\W\d])")
_SCAN = 0.5  # the share of a page that a picture covers
_FEWEST_LETTERS = 40  # on such a page, or they are only a stamp or its number

logging.getLogger("pdfminer").setLevel(logging.ERROR)


@dataclass
class _Page:
    number: int
    phrases: list[TextRun]
    tables: list[PlacedTable]
    height: float


def read(path: Path, wording: Wording) -> Outline:
    _check(path)
    outline = Outline()
    pages = list(_pages(path, outline))
    if not any(page.phrases or page.tables for page in pages):
        raise Unreadable("holds pictures of pages and no text. Put it through text recognition (OCR) first.")
    sizes: Counter[float] = Counter()
    for phrase in (phrase for page in pages for phrase in page.phrases):
        sizes[round(phrase.size, 1)] += len(phrase.text) * (0.1 if phrase.is_bold else 1)  # type: ignore[assignment]
    body_size = max(sizes, key=sizes.__getitem__, default=10)
    running = running_phrases([(page.phrases, page.height) for page in pages], body_size, wording)
    outline.omitted += ["page headers and footers"] * bool(running)
    builder = _OutlineBuilder(outline, body_size, sorted(sizes, reverse=True), wording)
    for page in pages:
        phrases = _without_footnotes(
            [each for each in page.phrases if (page.number, each) not in running], page, body_size, outline
        )
        for piece in in_reading_order(phrases, page.tables):
            builder.take(piece, page)
    builder.finish()
    return outline


def _check(path: Path) -> None:
    """PDFium is far quicker than the reader, so it finds what is refused."""
    try:
        with pypdfium2.PdfDocument(path) as document:
            if len(document) > MAX_PAGES:
                raise Unreadable(f"has {len(document):,} pages, and the limit is {MAX_PAGES:,}.")
            characters = 0
            for page in document:
                check_limit(characters := characters + page.get_textpage().count_chars(), MAX_CHARACTERS, "characters")
                page.close()
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise Unreadable("is protected by a password. Save a copy without one.") from error
        raise Unreadable(f"is damaged, or is no PDF: {error}") from error


def _pages(path: Path, outline: Outline) -> Iterator[_Page]:
    scanned = []
    with pdfplumber.open(path) as document:
        for page in document.pages:
            letters = letters_on(page, outline)
            pictures = sum(image["width"] * image["height"] for image in page.images) / (page.width * page.height)
            is_drawn = page.images or page.curves or page.chars
            if (len(letters) < _FEWEST_LETTERS and pictures > _SCAN) or (is_drawn and not letters):
                scanned.append(str(page.page_number))
            outline.omitted = list(dict.fromkeys(outline.omitted + ["pictures"] * bool(page.images)))
            tables, letters = ruled_tables(page, letters)
            phrases = phrases_of(letters)
            if any(b.left < a.right - 2 * a.size for line in lines_of(phrases) for a, b in pairwise(line)):
                outline.problems.append(
                    f"has text printed over other text on page {page.page_number}. Check how it is read."
                )
            yield _Page(page.page_number, phrases, tables, page.height)
            page.close()
    if scanned:
        pages = (
            f"page {scanned[0]}"
            if len(scanned) == 1
            else f"pages {', '.join(scanned[:20])}{' and more' * (len(scanned) > 20)}"
        )
        outline.problems.append(
            f"has a picture and no text on {pages}. If it is a scan, put it through text recognition (OCR)."
        )


def _without_footnotes(phrases: list[TextRun], page: _Page, body_size: float, outline: Outline) -> list[TextRun]:
    """Footnotes are the last lines of a page, in smaller type, from the first that begins with a mark."""
    lines = lines_of(phrases)
    start = len(lines)
    for at in reversed(range(1, len(lines))):
        first = lines[at][0]
        is_small = max(each.size for each in lines[at]) < 0.93 * body_size
        if not (is_small or first.is_note):
            break
        is_marked = _FOOTNOTE.match(" ".join(each.text for each in lines[at])) and len(lines[at]) <= 2
        if first.is_note or (is_marked and first.top > 0.6 * page.height):
            start = at
    notes: list[str] = []
    for line in lines[start:]:
        text = " ".join(each.text for each in line)
        mark = None if line[0].is_note else _FOOTNOTE.match(text)
        if notes and not (line[0].is_note or (mark and ends_sentence(notes[-1]))):
            notes[-1] += f" {text}"
        else:
            notes.append(text[mark.end() :] if mark else text)
    outline.footnotes += [Block(note, f"page {page.number}") for note in notes]
    return [each for line in lines[:start] for each in line]


class _OutlineBuilder:
    def __init__(self, outline: Outline, body_size: float, sizes: list[float], wording: Wording) -> None:
        self._outline = outline
        self._body_size = body_size
        self._large_sizes = [size for size in sizes if size > _LARGER * body_size]
        self._wording = wording
        self._pieces: list[list[Line] | Block | Table] = []
        self._last: TextLine | None = None
        self._foot_of: int | None = None  # the page whose foot the last piece has reached
        self._pitch = 0.0  # between the lines of the open paragraph

    def take(self, piece: TextLine | PlacedTable, page: _Page) -> None:
        """A table that reaches the foot of a page may go on at the head of the next."""
        where, box = f"page {page.number}", piece.box if isinstance(piece, PlacedTable) else piece.phrase
        rows = piece.rows if isinstance(piece, PlacedTable) else [piece.cells]
        lines = [TableLine(where, row) for row in rows]
        last = self._pieces[-1] if self._pieces else None
        above = last.lines[-1].cells if isinstance(last, Table) else self._last.cells if self._last else []
        goes_on = (
            self._foot_of == page.number - 1
            and 1 < len(rows[0]) == len(above)
            and not all(cell.is_bold for cell in rows[0])
        )
        self._foot_of = page.number if box.bottom > _FOOT * page.height else None
        if goes_on and isinstance(last, Table):
            last.lines += lines
        elif isinstance(piece, TextLine):
            self._take_line(piece, where)
        elif goes_on and last:  # only its header stood on the page before
            (last if isinstance(last, list) else self._pieces).pop()
            self._pieces.append(Table([TableLine(where, above), *lines]))
        else:
            self._pieces.append(Table(lines))
        self._last = piece if isinstance(piece, TextLine) and not isinstance(self._pieces[-1], Table) else None

    def finish(self) -> None:
        """Headings are guessed from their words only where no type sets any apart."""
        guess = (
            not any(isinstance(piece, Block) and piece.level == LOWEST_LEVEL for piece in self._pieces)
            and sum(isinstance(piece, Block) for piece in self._pieces) < 2
        )
        for piece in self._pieces:
            if isinstance(piece, list):
                self._outline.blocks += blocks_in(piece, self._wording, guess_headings=guess)
            elif isinstance(piece, Block) and not _is_heading(piece):
                self._outline.blocks.append(replace(piece, level=0))
            else:
                self._outline.blocks.append(piece)

    def _level(self, phrase: TextRun) -> int:
        size = round(phrase.size, 1)
        if size in self._large_sizes:
            return min(self._large_sizes.index(size) + 1, LOWEST_LEVEL - 1)
        return LOWEST_LEVEL if phrase.is_bold else 0

    def _take_line(self, line: TextLine, where: str) -> None:
        phrase, last, above = line.phrase, self._pieces[-1] if self._pieces else None, self._last
        level, is_wrapped, is_apart = self._level(phrase), False, True
        if above and abs(above.phrase.size - phrase.size) < 0.6:
            pitch = phrase.middle - above.phrase.middle
            first_word = (phrase.right - phrase.left) * (len(phrase.text.split()[0]) + 1) / len(phrase.text)
            is_wrapped = above.room < 1.3 * first_word + phrase.size and len(above.phrase.text.split()) > 2
            if pitch <= 0:  # in the next column, or on the next page
                is_apart = ends_sentence(above.phrase.text) or (
                    not phrase.text[0].islower() and not (is_wrapped and above.phrase.text[-1].islower())
                )
            else:
                widest = 1.25 * self._pitch if self._pitch else 1.65 * phrase.size
                is_open = not ends_sentence(above.phrase.text) and above.phrase.text[-1] != ":"
                is_full = is_wrapped and len(above.phrase.text) > _FULL_LINE and pitch < 2.4 * phrase.size
                is_apart = pitch > widest and not (is_open and (phrase.text[0].islower() or is_full))
                is_apart = is_apart and not (BULLET.match(phrase.text) and pitch < 2.5 * phrase.size)
            self._pitch = 0 if is_apart else max(pitch, 0)
        goes_on = not is_apart and (is_wrapped or phrase.text[0].islower())
        if isinstance(last, Block) and goes_on and last.level == level and not is_question(last.text):
            self._pieces[-1] = replace(last, text=f"{last.text} {phrase.text}")
        elif level and not (isinstance(last, list) and goes_on and not ends_sentence(last[-1].text)):
            self._pieces.append(Block(phrase.text, where, level))
        elif isinstance(last, list):
            last[-1] = replace(last[-1], is_full=is_wrapped)
            last += [*[Line("")] * is_apart, Line(phrase.text, where)]
        else:
            self._pieces.append([Line(phrase.text, where)])


def _is_heading(block: Block) -> bool:
    """Large or bold type also stresses a sentence, or a fact such as a price."""
    if is_question(block.text):
        return True
    is_fact = block.level == LOWEST_LEVEL and re.search(r": \S|[€$£]|\d:\d", block.text)
    return len(block.text) <= _LONGEST_HEADING and not ends_sentence(block.text) and not is_fact
