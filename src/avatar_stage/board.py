"""What the director presents, with the sources that a page may load. It runs on the server's thread."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict
from typing import Any

from avatar_core.profile.media import SUFFIXES
from avatar_core.protocol.events import Event
from avatar_core.protocol.visuals import MAX_TEXT, MAX_UPCOMING, BrokenVisual, Visual, bounded
from avatar_stage.library import MediaLibrary, Unavailable
from avatar_stage.pictures import Pictures


class Board:
    def __init__(
        self,
        library: MediaLibrary,
        pictures: Pictures,
        *,
        show: Callable[[dict[str, Any]], None],
        emit: Callable[[Event], None],
        clip_ended: Callable[[str], None],
    ) -> None:
        self.library, self.pictures = library, pictures
        self._show, self._emit, self._clip_ended = show, emit, clip_ended
        self._visuals = [Visual()]  # the one that is shown, and those to come
        self._research = {"question": "", "progress": ""}
        self._failed_on: dict[str, set[str]] = {}  # by visual, the pages that could not load it
        self._missing: set[str] = set()
        self._screens: Collection[str] = ()
        self._ended = ""
        pictures.on_change = self._update

    def present(self, shown: Visual, upcoming: Sequence[Visual], question: str = "", progress: str = "") -> None:
        self._visuals = [self._checked(visual) for visual in (shown, *upcoming[:MAX_UPCOMING])]
        self._research = {"question": question[:MAX_TEXT], "progress": progress[:MAX_TEXT]}
        self._failed_on = {visual.id: self._failed_on.get(visual.id, set()) for visual in self._visuals}
        self._missing &= self._failed_on.keys()
        self.pictures.keep_only({visual.prompt for visual in self._visuals})
        self._update()

    def watched_by(self, screens: Collection[str]) -> None:
        self._screens = screens
        self._end_if_unplayable()

    def media_reported(self, screen: str, id: str, state: str) -> None:
        """A page has played a clip to its end, or has failed to load something."""
        if not (visual := next((each for each in self._visuals if each.id == id), None)):
            return
        if state == "failed":
            self._failed_on[id].add(screen)
            self._report_missing(visual, "a page could not load it")
            self._end_if_unplayable()
        else:
            self._end(visual)

    def _update(self) -> None:
        shown, *upcoming = map(self._fields, self._visuals)
        self._show({"shown": shown, "upcoming": upcoming} | self._research)
        if not shown["source"]:
            self._end(self._visuals[0])
        self._end_if_unplayable()

    def _fields(self, visual: Visual) -> dict[str, Any]:
        source, painting = "", False
        try:
            if visual.kind in SUFFIXES:
                source = self.library.source(visual.kind, visual.address)
            elif visual.kind == "picture":
                source = self._picture(visual)
                painting = not source
        except Unavailable as reason:
            self._report_missing(visual, str(reason))
        fields = {name: value for name, value in asdict(visual).items() if name not in ("address", "prompt")}
        return fields | {"source": source, "painting": painting}

    def _picture(self, visual: Visual) -> str:
        try:
            return self.pictures.source(visual.prompt)
        except Unavailable as reason:
            if not visual.address:
                raise
            self._report_missing(visual, f"{reason}, so its stand-in is shown")
            return self.library.source("image", visual.address)

    def _checked(self, visual: Visual) -> Visual:
        """Any node may publish a Screen."""
        try:
            return bounded(visual)[0]
        except BrokenVisual as problem:
            self._emit(Event("visual", id=visual.id[:100], state="dropped", reason=f"It is dropped, because {problem}"))
            return Visual()

    def _report_missing(self, visual: Visual, reason: str) -> None:
        if visual.id not in self._missing:
            self._missing.add(visual.id)
            self._emit(Event("visual", id=visual.id, state="missing", kind=visual.kind, reason=reason))

    def _end_if_unplayable(self) -> None:
        shown = self._visuals[0]
        if self._screens and self._failed_on.get(shown.id, set()).issuperset(self._screens):
            self._end(shown)

    def _end(self, visual: Visual) -> None:
        if visual.kind == "clip" and visual.id != self._ended:
            self._ended = visual.id
            self._clip_ended(visual.id)
