"""Answers "How much is a ticket?" from a table of admission prices, where no single row is the answer."""

from collections.abc import Sequence

from avatar_core.protocol.knowledge import Passage
from avatar_core.protocol.visuals import MAX_ITEMS
from avatar_knowledge.reading.content import Row, without_tags
from avatar_knowledge.timetable.question import WHEN_KINDS
from avatar_knowledge.timetable.reader import Name, TextReader, shared_terms
from avatar_knowledge.timetable.row_answers import row_passage
from avatar_knowledge.timetable.sentences import Speaker, visual
from avatar_knowledge.timetable.tokens import Token, kinds_of
from avatar_knowledge.units import Unit

_AUDIENCE = frozenset({"audience"})
_TICKET = frozenset({"#ticket"})
_NOT_ABOUT_A_PRICE = WHEN_KINDS | {"when", "where", "other", "can", "event", "number", "holiday", "season"}
_MOST_ROWS = 12


class AdmissionPrices:
    def __init__(self, units: Sequence[Unit], reader: TextReader, site: Name) -> None:
        self._reader, self._site = reader, site
        tables: dict[tuple[object, ...], list[Unit]] = {}
        for unit in units:
            if isinstance(row := unit.record, Row):
                tables.setdefault((unit.source.removesuffix(row.where), row.table, row.headings), []).append(unit)
        self._tables = [rows for rows in tables.values() if len(rows) <= _MOST_ROWS and self._is_admission(rows)]

    def answer(self, question: Sequence[Token], language: str, say: Speaker) -> Passage | None:
        """None if the question has a word that the table does not explain, or if several tables could be meant."""
        reader, kinds = self._reader, kinds_of(question)
        tables = [rows for rows in self._tables if rows[0].language == language] or self._tables
        name = reader.name(question, language)
        if len(tables) != 1 or not name or not kinds & {"cost", "free"} or kinds & _NOT_ABOUT_A_PRICE:
            return None
        rows, audience = tables[0], reader.name(question, language, _AUDIENCE)
        if name - self._site - _TICKET - audience - shared_terms(name, self._heads(rows[0])):
            return None
        if audience:
            rows = [unit for unit in rows if audience & reader.name(self._label(unit), unit.language)]
        if not rows or len(rows) > MAX_ITEMS:
            return None
        say = say.in_language(rows[0].language)
        told = [row_passage(unit, question, language, reader, say, with_heading=False) for unit in rows]
        if len(told) == 1:
            return told[0]
        cells = ([cell.text for cell in unit.record.cells] for unit in rows if isinstance(unit.record, Row))
        names = rows[0].record.names if isinstance(rows[0].record, Row) else ()
        shown = visual("TABLE", rows[0].title or names[0], names, *cells)
        return say.passage((without_tags(passage.text) for passage in told), shown, rows)

    def _is_admission(self, rows: Sequence[Unit]) -> bool:
        has_price = any("price" in kinds_of(self._reader.tokens(unit.text, unit.language)) for unit in rows)
        return (
            has_price
            and "#ticket" in self._heads(rows[0])
            and any("audience" in kinds_of(self._label(each)) for each in rows)
        )

    def _heads(self, unit: Unit) -> Name:
        assert isinstance(unit.record, Row)
        text = ", ".join([*unit.headings[-1:], *unit.record.names])
        return self._reader.name(self._reader.tokens(text, unit.language), unit.language)

    def _label(self, unit: Unit) -> Sequence[Token]:
        assert isinstance(unit.record, Row)
        return self._reader.tokens(unit.record.cells[0].text, unit.language)
