"""What the reader is shown of the documents, and when it can be asked."""

import threading
from collections.abc import Callable, Iterator, Sequence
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
_LONG_JOB_S = 3.0  # what it has read before comes from the disk sooner
_STUDYING = "The on-board model is reading the documents ({language}). That takes about a minute."


class Consultation:
    """One thread may `study` while another asks."""

    def __init__(self, reader: Reader, languages: Sequence[str], *, waits: bool) -> None:
        """Unless it `waits`, the reader cannot be asked while it is studying, too slow or down."""
        self.reader = reader
        self.on_long_job: Callable[[str], None] = lambda _: None  # gets words for the owner, on another thread
        self._languages = languages
        self._waits = waits
        self._listings: dict[tuple[Index, str], Listing] = {}
        self._busy = threading.Lock()

    def study(self, index: Index, languages: Sequence[str] = ()) -> bool:
        """Whether anything was new. Raises OnboardError, or UserError if the model cannot be started."""
        if not self.reader.is_open:
            self.reader.open()
        new = [language for language in languages or self._languages if (index, language) not in self._listings]
        for language in new:
            listing = next((it for it in _listings(index, language) if self.reader.has_room_for([*it.values()])), {})
            notice = threading.Timer(_LONG_JOB_S, self.on_long_job, [_STUDYING.format(language=language)])
            notice.start()
            try:
                with self._busy:
                    self.reader.study([*listing.values()])
            finally:
                notice.cancel()
            current = {key: it for key, it in self._listings.items() if key[0] is index}
            self._listings = current | {(index, language): listing}
        return bool(new)

    def ask(self, index: Index, question: str, language: str, candidates: Sequence[int]) -> dict[int, float] | None:
        """For each unit that the reader has seen, the probability that it is the answer.

        Empty: it has no opinion. None: it cannot be asked now.
        """
        question = index.without_name(question, language)
        language = language if language in self._languages else self._languages[0]
        if self._waits:
            self.study(index, [language])
            return self._weigh(index, self._listings[index, language], question, candidates, None)
        listing = self._listings.get((index, language))
        if listing is not None and not self._busy.locked():
            with self._busy, suppress(OnboardError, TimeoutError):
                return self._weigh(index, listing, question, candidates, _PATIENCE_S)
        return None

    def _weigh(
        self, index: Index, listing: Listing, question: str, candidates: Sequence[int], timeout_s: float | None
    ) -> dict[int, float]:
        """Prose that is too long to study is left to the reranker, which was trained for just that."""
        if candidates[0] not in listing and index.units[candidates[0]].kind == "sentence":
            return {}
        shown = candidates[: 1 if listing else _FURTHER_CANDIDATES]
        further = _listing(index, [n for n in shown if n not in listing], _in_brief)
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
            yield _listing(index, listed, show)


def _listing(index: Index, numbers: Sequence[int], show: Callable[[Unit], str]) -> Listing:
    return {n: index.without_name(show(index.units[n]), index.units[n].language) for n in numbers}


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
