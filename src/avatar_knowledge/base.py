"""A profile's documents with the models that search them. The node and `avatar lookup` both use it."""

from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path

from avatar_core.models.meaning.inference import EnglishEncoder, Reranker, SentenceEncoder
from avatar_core.models.onboard.choice import OnboardModel
from avatar_core.models.onboard.engine import Engine
from avatar_core.models.onboard.slots import Hardware
from avatar_core.profile.file import Profile
from avatar_core.protocol.knowledge import LookupRequest, LookupResult
from avatar_knowledge.consultation import Consultation
from avatar_knowledge.library import DocumentLibrary
from avatar_knowledge.lookup import DocumentSearch
from avatar_knowledge.ranking import Ranker
from avatar_knowledge.reader import Reader
from avatar_knowledge.taught import wording_key
from avatar_knowledge.timetable.timetable import Timetable
from avatar_knowledge.wording import Wording


class KnowledgeBase:
    """Call `library.refresh()` first. Without a `reader`, the search decides alone."""

    def __init__(
        self,
        profile: Profile,
        *,
        threads: int = 2,
        reader: Reader | None = None,
        waits: bool = True,
        taught_file: Path | None = None,
    ) -> None:
        """`waits` is as in Consultation."""
        wording = Wording(profile)
        encoder = SentenceEncoder(threads=threads)
        self.library = DocumentLibrary(list(map(Path, profile.knowledge.files)), wording, encoder.encode, taught_file)
        self.consultation = Consultation(reader, profile.languages, waits=waits) if reader else None
        self.timetable_of = lru_cache(maxsize=1)(lambda index: Timetable(index.units, wording))
        self._no_timetable = Timetable((), wording)
        ranker = Ranker(wording, encoder, EnglishEncoder(threads=threads), Reranker(threads=threads))
        self._search = DocumentSearch(wording, encoder, ranker, self.consultation)

    def look_up(self, request: LookupRequest, now: datetime | None = None) -> LookupResult:
        """`now` is the robot's local time, or has a zone."""
        if (index := self.library.index) is None:
            return LookupResult("failed", reason="No document could be read.")
        # The owner may have taught these words to correct a computed answer, which would otherwise come first.
        words = wording_key(request.text)
        is_taught = any(wording_key(row.question) == words for row in self.library.taught)
        timetable = self._no_timetable if is_taught else self.timetable_of(index)
        return self._search.look_up(index, timetable, request, now or datetime.now(UTC))


def reader_for(model: OnboardModel, profile: Profile, namespace: str = "") -> Reader:
    """It shares its server with the node llm, and may be the one that starts it."""
    settings = profile.nodes.get("llm", {})
    hardware = Hardware(**{key: settings[key] for key in ("device", "threads") if key in settings})
    return Reader(Engine(model, namespace, hardware))


def names_in_documents(profile: Profile) -> list[str]:
    """What the running robot's recogniser would be given."""
    base = KnowledgeBase(profile)
    base.library.refresh()
    return base.library.rare_names()
