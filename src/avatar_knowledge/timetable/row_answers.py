"""Says a table's row as a sentence: only the cells that were asked for, if the question tells which."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from avatar_core.protocol.knowledge import Passage
from avatar_core.protocol.visuals import MAX_CELL, MAX_ITEMS
from avatar_knowledge.reading.content import Row, as_speech, ends_sentence
from avatar_knowledge.timetable.reader import NAMING_KINDS, Name, TextReader, shared_terms
from avatar_knowledge.timetable.sentences import Speaker, as_sentence, visual
from avatar_knowledge.timetable.tokens import Token, kinds_of
from avatar_knowledge.units import Unit

_TERM_KINDS = NAMING_KINDS | {"season", "part", "holiday", "weekday", "weekdays", "number"}
_ASKING_KINDS = {"where", "phone", "email", "admission"}


@dataclass(frozen=True)
class _Fact:
    name: str
    text: str
    name_terms: Name
    text_terms: Name
    name_kinds: frozenset[str]
    is_price: bool


def row_passage(
    unit: Unit, question: Sequence[Token], language: str, reader: TextReader, say: Speaker, *, with_heading: bool
) -> Passage:
    """`question` is in `language`, and `say` speaks the row's."""
    row = unit.record
    assert isinstance(row, Row)
    facts = [
        _fact(name, as_speech(cell.text), unit.language, reader)
        for name, cell in zip(row.names, row.cells, strict=True)
    ]
    filled = [fact for fact in facts if fact.text]
    label = next((fact for fact in filled if not fact.is_price and any(map(str.isalpha, fact.text))), filled[0])
    others = [fact for fact in facts if fact is not label and (fact.text or fact.name)]
    asked = reader.name(question, language, _TERM_KINDS)
    told = _asked_for(others, asked - shared_terms(asked, label.text_terms), kinds_of(question))
    subject = label.text.rstrip(":") if any(map(str.isalpha, label.text)) else f"{label.name} {label.text}".strip()
    if not told:
        return say.passage([as_sentence(row.text)], visual("CARD", unit.title or subject, row.text), [unit])
    sentences = [say.sentence("no_cell", label=subject, name=fact.name) for fact in told if not fact.text]
    told = [fact for fact in told if fact.text]
    remarks = [fact for fact in told if ends_sentence(fact.text) and " " in fact.text and not fact.is_price]
    clauses = [_clause(fact, say) for fact in told if fact not in remarks]
    if clauses:
        is_named = all(fact.name or fact.is_price for fact in told if fact not in remarks)
        sentences.append(say.sentence("row" if is_named else "bare_row", label=subject, facts=say.joined(clauses)))
    sentences += [fact.text if sentences or at else f"{subject}: {fact.text}" for at, fact in enumerate(remarks)]
    heading = "".join(row.headings[-1:])
    if heading and (with_heading or kinds_of(reader.tokens(heading, unit.language)) & {"season", "month", "date"}):
        sentences[0] = f"{heading}: {sentences[0]}"  # the row holds only there, or only then
    if len(told) == 1 and len(told[0].text) <= MAX_CELL:
        shown = visual("FACT", told[0].text, ", ".join(filter(None, [subject, told[0].name])))
    else:
        points = [f"{fact.name}: {fact.text}" if fact.name else fact.text for fact in told[:MAX_ITEMS]]
        shown = visual("BULLETS", subject, *points) if points else ""
    return say.passage(sentences, shown, [unit])


def _fact(name: str, text: str, language: str, reader: TextReader) -> _Fact:
    head, tokens = reader.tokens(name, language), reader.tokens(text, language)
    is_price = bool(kinds_of(tokens) & {"price", "free"}) and len(tokens) <= 4
    is_price = is_price or ("cost" in kinds_of(head) and text[:1].isdigit())
    terms = (reader.name(each, language, _TERM_KINDS) for each in (head, tokens))
    return _Fact(name, text, next(terms), next(terms), frozenset(kinds_of(head)), is_price)


def _asked_for(facts: Sequence[_Fact], asked: Name, kinds: set[str]) -> list[_Fact]:
    """A cell that qualifies the answer, such as an age or a note, is never left out."""

    def fit(fact: _Fact) -> tuple[int, bool]:
        named = len(shared_terms(asked, fact.name_terms)) + len(fact.name_kinds & kinds & _ASKING_KINDS)
        return named, shared_terms(fact.name_terms, asked) == fact.name_terms

    filled = [fact for fact in facts if fact.text]
    has_prices = any(fact.is_price for fact in filled)
    rivals = [fact for fact in facts if fact.is_price or not fact.text] if has_prices else facts
    best = max(map(fit, rivals), default=(0, False))
    chosen = [fact for fact in rivals if fit(fact) == best]
    if not best[0]:
        return filled
    return [
        fact
        for fact in facts
        if fact in chosen
        or (fact.text and (fact not in rivals or "note" in fact.name_kinds or shared_terms(asked, fact.text_terms)))
    ]


def _clause(fact: _Fact, say: Speaker) -> str:
    name = fact.name.lower() if say.words("lower_case_names") and fact.name[1:].islower() else fact.name
    if fact.is_price:
        key = "named_price" if fact.name_terms else "price"
        has_unit = not fact.text.replace(",", "").replace(".", "").isdigit()
        unit = next((sign for sign in ("€", "£", "$", "EUR", "CHF", "GBP", "USD") if sign in fact.name), "")
        value = fact.text if has_unit else f"{fact.text} {unit}".strip()
        if not any(map(str.isdigit, value)):
            key, value = ("named_free" if fact.name_terms else "free"), value.lower()
        return say.words(key, name=name, value=value)
    key = "plural_fact" if re.search(r"[^siu]s$", name) else "fact"
    return say.words(key, name=name, value=fact.text) if name else fact.text
