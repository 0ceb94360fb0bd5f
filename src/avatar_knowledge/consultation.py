"""What the reader is shown of the documents, and when it can be asked."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress

from avatar_core.models.onboard.engine import OnboardError
from avatar_knowledge.index import Index
from avatar_knowledge.reader import MOST_STUDIED, Reader
from avatar_knowledge.units import Unit

Listing = dict[int, str]  # what the reader is shown of each unit, by the unit's number

_SHOWN_CHARACTERS = 120  # of a question, and of an answer
_LEAST_OWN_SHARE = 0.25  # of the passages
_FURTHER_CANDIDATES = 3  # each costs about half a second
_PATIENCE_S = 4.5  # the director waits for 10, and a question may have two parts


class Consultation:
    """One thread may `study` while another asks."""

    def __init__(self, reader: Reader, languages: Sequence[str], *, waits: bool) -> None:
        """Unless it `waits`, a question gets no opinion while the reader is studying, too slow or down."""
        self.reader = reader
        self._languages = languages
        self._waits = waits
        self._listings: dict[tuple[Index, str], Listing] = {}
        self._busy = threading.Lock()

    def study(self, index: Index, languages: Sequence[str] = ()) -> None:
        """Returns at once if nothing is new. Raises OnboardError, or UserError if the model cannot be started."""
        if not self.reader.is_open:
            self.reader.open()
        for language in languages or self._languages:
            if (index, language) not in self._listings:
                listing = next(
                    (it for it in _listings(index, language) if self.reader.has_room_for([*it.values()])), {}
                )
                with self._busy:
                    self.reader.study([*listing.values()])
                current = {key: it for key, it in self._listings.items() if key[0] is index}
                self._listings = current | {(index, language): listing}

    def ask(self, index: Index, question: str, language: str, candidates: Sequence[int]) -> dict[int, float]:
        """For each unit that the reader has seen, the probability that it is the answer. Empty: it has no opinion."""
        language = language if language in self._languages else self._languages[0]
        if self._waits:
            self.study(index, [language])
            return self._weigh(index, self._listings[index, language], question, candidates, None)
        listing = self._listings.get((index, language))
        if listing is not None and not self._busy.locked():
            with self._busy, suppress(OnboardError, TimeoutError):
                return self._weigh(index, listing, question, candidates, _PATIENCE_S)
        return {}

    def _weigh(
        self, index: Index, listing: Listing, question: str, candidates: Sequence[int], timeout_s: float | None
    ) -> dict[int, float]:
        """Prose that is too long to study is left to the reranker, which was trained for just that."""
        if candidates[0] not in listing and index.units[candidates[0]].kind == "sentence":
            return {}
        shown = candidates[: 1 if listing else _FURTHER_CANDIDATES]
        further = {n: _in_brief(index.units[n]) for n in shown if n not in listing}
        odds = self.reader.weigh([*listing.values()], [*further.values()], question, timeout_s)
        return dict(zip([*listing, *further], odds, strict=True)) if odds else {}


def _listings(index: Index, language: str) -> Iterator[Listing]:
    """The fullest first. A passage beside its translation would share the reader's vote with it, so it is left out."""
    units = index.units
    own = [n for n, unit in enumerate(units) if unit.language == language]
    every = list(range(len(units)))
    if len(every) <= 4 * MOST_STUDIED:
        every = [n for n in every if units[n].language == language or index.translation_of(n, language) is None]
    main = own if len(own) >= _LEAST_OWN_SHARE * len(units) else every
    without_prose = [n for n in main if units[n].kind != "sentence"]
    for listed, show in ((every, _in_full), (main, _in_full), (without_prose, _in_full), (without_prose, _in_brief)):
        if len(listed) <= MOST_STUDIED:
            yield {n: show(units[n]) for n in listed}


def _in_full(unit: Unit) -> str:
    if unit.questions:
        return f"{_in_brief(unit)} {unit.words[:_SHOWN_CHARACTERS]}"
    return unit.with_heading(unit.text[: 2 * _SHOWN_CHARACTERS]) if unit.position == 0 else _in_brief(unit)


def _in_brief(unit: Unit) -> str:
    """An entry has its heading only if it needs that. The same words before each would make them all look alike."""
    if unit.kind == "sentence":
        return unit.text[: 2 * _SHOWN_CHARACTERS]
    text = (unit.title if unit.questions else unit.text)[:_SHOWN_CHARACTERS]
    return text if unit.questions and unit.with_heading(unit.title) not in unit.questions else unit.with_heading(text)
