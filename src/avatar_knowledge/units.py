"""Cuts a file's content into the units that are searched: FAQ entries, rows, events, and sentences of prose."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import PurePath

import sentencex
from babel.numbers import get_decimal_symbol

from avatar_knowledge.event_words import event_text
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
    without_tags,
)
from avatar_knowledge.ticks import with_words_for_ticks
from avatar_knowledge.wording import Wording, words_in

_PERHAPS_AN_ORDINAL = re.compile(r"\b(?:\d{1,2}|[IVX]{1,4})\.$")  # "im 19. Jahrhundert"
_SAMPLES_FOR_LANGUAGE = 50


@dataclass(frozen=True, slots=True)
class Unit:
    title: str  # an entry's first wording, or the nearest headings above any other unit
    text: str
    language: str
    source: str
    questions: tuple[str, ...] = ()  # empty: it is searched as prose
    paragraph: tuple[str, ...] = ()  # for prose: the sentences of which this is one
    position: int = 0  # among those
    headings: tuple[str, ...] = ()  # all that stand above it, the outermost first
    keywords: tuple[str, ...] = ()  # of an entry: the other cells of its row
    record: Row | CalendarEvent | None = None  # what `text` says, with its structure

    @property
    def kind(self) -> str:
        return "entry" if self.questions else type(self.record).__name__.lower() if self.record else "sentence"

    @property
    def words(self) -> str:
        return without_tags(self.text) if self.questions else self.text

    @property
    def keys(self) -> tuple[str, ...]:
        """The texts whose meaning a question is compared with."""
        if self.questions:
            return (*self.questions, self.words or self.title)
        return (f"{self.title}: {self.text}" if self.title and self.record else self.text,)

    def with_heading(self, question: str) -> str:
        """As in "Aquarium: When is it open?"."""
        prefix = f"{self.headings[-1]}: " if self.headings else ""
        return question if question.startswith(prefix) else prefix + question


def units_of(content: Content, name: str, wording: Wording) -> list[Unit]:
    """A part's language is the one that the file states, or else the one that its words show, or else the file's.

    Raises Unreadable if there are too many.
    """
    stated = _language_in_name(name, wording)
    texts = _texts_for_language(content.parts)
    samples = texts[:: max(1, len(texts) // _SAMPLES_FOR_LANGUAGE)]
    votes = Counter(filter(None, (wording.language_of(text, "") for text in samples)))
    usual = stated or max(votes, key=votes.__getitem__, default=wording.languages[0])
    likely = tuple(dict.fromkeys([usual, *wording.languages, *(code for code, count in votes.items() if count > 1)]))
    languages: dict[str, str] = {}
    asked = Counter(part.questions[0] for part in content.parts if isinstance(part, FaqEntry))
    units: list[Unit] = []
    for part, text in zip(content.parts, texts, strict=True):
        if text not in languages:
            languages[text] = stated or wording.language_of(text, usual, among=likely)
        language = (part.language if isinstance(part, FaqEntry) else "") or languages[text]
        unit = Unit(", ".join(part.headings[-2:]), "", language, f"{name}, {part.where}", headings=part.headings)
        if isinstance(part, FaqEntry):
            units.append(_entry(unit, part, wording, is_twin=asked[part.questions[0]] > 1))
        else:
            units += _prose(unit, part, wording)
        check_limit(len(units), MAX_PASSAGES, "passages")
    return units


def _texts_for_language(parts: list[Part]) -> list[str]:
    """A row has too few words to tell, so the rows of a table share a text."""
    tables: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for row in (part for part in parts if isinstance(part, Row)):
        tables.setdefault((row.table, row.names), [*row.headings[-1:], *row.names]).extend(
            cell.text for cell in row.cells
        )
    shared = {table: " ".join(texts)[:1000] for table, texts in tables.items()}

    def text_of(part: Part) -> str:
        if isinstance(part, Row):
            return shared[part.table, part.names]
        if isinstance(part, CalendarEvent):
            return f"{part.title} {part.description[:500]}"
        return without_tags(f"{part.questions[0]} {part.answer}") if isinstance(part, FaqEntry) else part.text

    return list(map(text_of, parts))


def _entry(unit: Unit, entry: FaqEntry, wording: Wording, *, is_twin: bool) -> Unit:
    """A question that means little without its heading gets a wording with it."""
    words, first = wording.of(unit.language), entry.questions[0]
    leans = is_twin or not words.pronouns.isdisjoint(words_in(first)) or not wording.content_words(first, unit.language)
    questions = tuple(dict.fromkeys([*entry.questions, unit.with_heading(first)])) if leans else entry.questions
    answer = with_words_for_ticks(entry.answer, *words.tick_and_cross)
    return replace(unit, title=first, text=answer, questions=questions, keywords=entry.keywords)


def _prose(unit: Unit, part: Paragraph | Row | CalendarEvent, wording: Wording) -> list[Unit]:
    """A row or an event is one passage, unless it is too long to say."""
    language = unit.language

    def spoken(text: str) -> str:
        return with_words_for_ticks(text, *wording.of(language).tick_and_cross)

    if isinstance(part, Row):
        has_decimal_comma = get_decimal_symbol(wording.spelling_language(language)) == ","
        texts = [
            _with_decimal_comma(cell.text) if cell.is_neutral_number and has_decimal_comma else cell.text
            for cell in part.cells
        ]
        cells = (
            replace(cell, text=spoken(text), is_neutral_number=False)
            for cell, text in zip(part.cells, texts, strict=True)
        )
        part = replace(part, cells=tuple(cells))
        text = part.text
        sentences = (text,) if len(text) <= MAX_ANSWER_CHARACTERS else tuple(sentences_in(text, language))
    elif isinstance(part, CalendarEvent):
        text, description = spoken(event_text(part, language, wording)), spoken(part.description)
        whole = f"{text} {as_speech(description)}".strip()
        sentences = (whole,) if len(whole) <= MAX_SPOKEN_CHARACTERS else (text, *sentences_in(description, language))
    else:
        sentences = tuple(sentences_in(spoken(part.text), language))
    first, *others = (replace(unit, text=text, paragraph=sentences, position=at) for at, text in enumerate(sentences))
    if isinstance(part, CalendarEvent):
        others = [replace(other, title=part.title, headings=(*part.headings, part.title)) for other in others]
    return [first if isinstance(part, Paragraph) else replace(first, record=part), *others]


def _with_decimal_comma(number: str) -> str:
    return re.sub(r"(?<=\d)[.,](?=\d)", lambda mark: "," if mark[0] == "." else ".", number)


def sentences_in(text: str, language: str) -> Iterator[str]:
    """A short list, such as opening hours, stays whole. What is too long to say is cut between words."""
    if "\n" in text and len(as_speech(text)) <= MAX_SPOKEN_CHARACTERS:
        yield as_speech(text)
        return
    for line in text.splitlines():
        sentences: list[str] = []
        for piece in filter(None, map(str.strip, sentencex.segment(language, line))):
            is_number = bool(sentences) and sentences[-1].rstrip(".").isdigit()  # of an item
            if is_number or (sentences and language != "en" and _PERHAPS_AN_ORDINAL.search(sentences[-1])):
                sentences[-1] += f" {piece}"
            else:
                sentences.append(piece)
        for sentence in sentences:
            yield from _within_the_limit(sentence)


def _within_the_limit(sentence: str) -> Iterator[str]:
    start = 0
    while len(sentence) - start > MAX_SPOKEN_CHARACTERS:
        end = start + MAX_SPOKEN_CHARACTERS
        pauses = (sentence.rfind(mark, start + MAX_SPOKEN_CHARACTERS // 3, end) for mark in ("; ", ", ", " "))
        cut = next((pause + 1 for pause in pauses if pause > 0), end)
        yield sentence[start:cut].strip()
        start = cut
    yield sentence[start:].strip()


def _language_in_name(name: str, wording: Wording) -> str:
    """As in faq.de.csv, faq_de.csv or de/faq.csv."""
    path = PurePath(name.lower())
    marks = [*re.split(r"[._ -]", path.stem)[1:][-1:], *path.parts[-2:-1]]
    return next((mark for mark in marks if mark in wording.known_languages), "")
