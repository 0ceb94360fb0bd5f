"""Gets an on-board model ready in the background, and starts it again if its process has ended."""

import asyncio
import math
import threading
import time
from collections.abc import Callable

from avatar_core.errors import UserError
from avatar_core.models.onboard.engine import Engine, Messages, OnboardError
from avatar_core.models.onboard.files import Progress
from avatar_core.models.onboard.slots import PromptSlot
from avatar_core.protocol.events import Event
from avatar_director.llm.chat import ModelFailure

_RETRY_S = 60.0
_PERCENT_STEP = 5


class Loader:
    def __init__(self, engine: Engine, emit: Callable[[Event], None]) -> None:
        self.engine = engine
        self._emit = emit
        self._fixed: Messages = ()
        self._thread: threading.Thread | None = None
        self._told: Progress | None = None
        self._error = ""
        self._failed_at = -math.inf

    def start(self, fixed: Messages) -> None:
        """`fixed` is what conversations begin with, if this model holds them. Only the first call counts."""
        if not self._thread:
            self._fixed = fixed
            self._load_in_background()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def why_not_now(self) -> ModelFailure | None:
        if not (self._thread and self._thread.is_alive()):
            if self.engine.is_open:
                return None
            if time.monotonic() - self._failed_at >= _RETRY_S:
                self._load_in_background()
        if error := self._error:
            return ModelFailure("no_model", f"No language model is connected. {error}")
        return ModelFailure("preparing", "The language model is not ready yet.")

    def _load_in_background(self) -> None:
        self._thread = threading.Thread(target=self._load, daemon=True)
        self._thread.start()

    def _load(self) -> None:
        try:
            self.engine.open(self._on_progress)
            if self._fixed:
                asyncio.run(self.engine.keep(PromptSlot.CONVERSATION, self._fixed))
        except (UserError, OnboardError) as error:
            self.engine.close()
            self._error = str(error)
            self._failed_at = time.monotonic()
            self._tell("failed", f"No language model is connected. {error}")
        else:
            self._error = ""
            if self._told:
                self._tell("finished", "The language model is ready.")

    def _on_progress(self, progress: Progress) -> None:
        self._error = ""
        rounded = progress._replace(percent=progress.percent - progress.percent % _PERCENT_STEP)
        if rounded != self._told:
            self._told = rounded
            self._tell("running", f"{rounded}. Until it is ready, the robot follows direct requests only.")

    def _tell(self, state: str, text: str) -> None:
        self._emit(Event("notice", kind="model", state=state, text=text))
