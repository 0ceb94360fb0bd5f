"""Finds the FAQ entries, paragraphs and rows in an outline, each with the headings above it."""

import re
from dataclasses import replace

from avatar_knowledge.reading.blocks import LOWEST_LEVEL, Block, Outline, Table
from avatar_knowledge.reading.content import (
    MAX_ANSWER_CHARACTERS,
    MAX_PASSAGES,
    MAX_SPOKEN_CHARACTERS,
    CalendarEvent,
    Content,
    FaqEntry,
    Paragraph,
    Part,
    Row,
    as_speech,
    check_limit,
    ends_sentence,
    is_question,
    without_tags,
    wordings_in,
)
from avatar_knowledge.reading.faq_table import entries_in
from avatar_knowledge.reading.headers import Section, sections_in
from avatar_knowledge.reading.rows import rows_in
from avatar_knowledge.wording import Wording

_LABEL = re.compile(r"([^\W\d_]+) ?\d{0,3} ?:\s*")
_NUMBERING = re.compile(r"\d{1,3}(?:\.\d{1,3})*[.)]\s+")
_LONGEST_QUESTION = 300
_LONGEST_TITLE = 120


def read_outline(outline: Outline, wording: Wording) -> Content:
    reader = _OutlineReader(Content([], list(outline.problems), list(dict.fromkeys(outline.omitted))), wording)
    for block in outline.blocks:
        if isinstance(block, CalendarEvent):
            reader.add([block])
            continue
        if isinstance(block, Table) and not (block.caption or block.is_sheet):
            block = replace(block, caption=reader.title_above())
        for piece in sections_in(block, wording) if isinstance(block, Table) else [block]:
            if isinstance(piece, Section):
                reader.take_section(piece)
            else:
                reader.take_block(piece)
    reader.take_block(Block("", "", level=1))
    reader.add([Paragraph((), text, note.where) for note in outline.footnotes if (text := without_tags(note.text))])
    return reader.content


def without_label(text: str, labels: frozenset[str]) -> str:
    """Without the "Q:" or "Answer:" at its start."""
    label = _LABEL.match(text)
    return text[label.end() :] if label and label[1].lower() in labels and text[label.end() :] else text


class _OutlineReader:
    def __init__(self, content: Content, wording: Wording) -> None:
        self.content = content
        self._wording = wording
        self._headings: list[Block] = []
        self._heading_is_bare = False  # nothing stands below the last heading yet
        self._questions: list[Block] = []
        self._answer: list[Block] = []
        self._rows: list[Row] = []  # of the tables below the open question

    def add(self, parts: list[Part]) -> None:
        self.content.parts += parts
        self._heading_is_bare &= not parts
        check_limit(len(self.content.parts), MAX_PASSAGES, "passages")

    def title_above(self) -> str:
        """A short line that stands right above a table. It stays a passage too, because it may state a fact."""
        last = self.content.parts[-1] if self.content.parts else None
        if self._questions or not isinstance(last, Paragraph) or last.headings != self._path():
            return ""
        if len(last.text) > _LONGEST_TITLE or "\n" in last.text or ends_sentence(last.text):
            return ""
        return last.text.rstrip(":")

    def take_block(self, block: Block) -> None:
        """A heading that asks something begins an entry, and so does a question that stands alone."""
        unlabelled = without_label(block.text, self._wording.question_labels)
        open_level = self._questions[0].level if self._questions else 0
        if block.level:
            asks = "?" in block.text or block.is_question
        else:  # below a heading that asks, a question in the text is part of the answer
            alone = len(block.text) <= _LONGEST_QUESTION and not re.search(r"[.!] |\n|\[\[", _unnumbered(unlabelled))
            asks = is_question(block.text) and alone and not open_level
        if asks or unlabelled != block.text:
            self._take_question(Block(_unnumbered(unlabelled), block.where, block.level))
        elif block.level and not 0 < open_level < block.level:
            self._close_entry()
            self._close_sections(block.level)
            self._open_section(block)
        elif self._questions and (open_level or not self._rows):
            self._answer.append(Block(without_label(block.text, self._wording.answer_labels), block.where))
        elif text := without_tags(block.text):
            self._close_entry()
            self.add([Paragraph(self._path(), text, block.where)])

    def take_section(self, section: Section) -> None:
        self._heading_is_bare = False
        if section.faq:
            self._close_entry()
            self.add([*entries_in(section, self._path(), self.content.problems)])
        elif self._questions:
            self._rows += rows_in(section, self._path(self._questions[0]), self._wording, self.content.problems)
        else:
            self.add([*rows_in(section, self._path(), self._wording, self.content.problems)])

    def _take_question(self, question: Block) -> None:
        if self._answer or self._rows:
            self._close_entry()
        elif self._questions and 0 < self._questions[-1].level < question.level < LOWEST_LEVEL:
            self._open_section(self._questions.pop())  # such as "How can we help?" above all the questions
        if 0 < question.level < LOWEST_LEVEL:
            self._close_sections(question.level)
        self._questions.append(question)

    def _path(self, *more: Block) -> tuple[str, ...]:
        return tuple(dict.fromkeys(without_tags(heading.text) for heading in (*self._headings, *more)))

    def _open_section(self, heading: Block) -> None:
        if heading.text:
            self._headings.append(heading)
            self._heading_is_bare = True

    def _close_sections(self, level: int) -> None:
        """A heading with nothing below it is a statement, such as a notice in large letters."""
        while self._headings and self._headings[-1].level >= level:
            last = self._headings.pop()
            if self._heading_is_bare and (text := without_tags(last.text)):
                self.add([Paragraph(self._path(), text, last.where)])

    def _close_entry(self) -> None:
        """Questions with nothing between them share an answer. One that is too long to say is searched as prose."""
        if not self._questions:
            return
        first = self._questions[0]
        wordings = tuple(wording for question in self._questions for wording in wordings_in(question.text))
        text = as_speech("\n".join(block.text for block in self._answer))
        needs_table = bool(self._rows) and (not text or text.endswith(":"))
        if needs_table:
            text = as_speech("\n".join([text, *(row.text for row in self._rows)]))
        if len(text) > (MAX_SPOKEN_CHARACTERS if needs_table else MAX_ANSWER_CHARACTERS):
            prose = (block for block in self._answer if without_tags(block.text))
            self.add([Paragraph(self._path(first), without_tags(block.text), block.where) for block in prose])
        elif text and wordings:
            self.add([FaqEntry(wordings, text, first.where, headings=self._path())])
        else:
            self.content.problems.append(f"{first.where} has no answer, and is left out.")
            self._heading_is_bare = False
        self.add([*self._rows])
        self._questions, self._answer, self._rows = [], [], []


def _unnumbered(text: str) -> str:
    number = _NUMBERING.match(text)
    return text[number.end() :] if number else text
