"""Has a model read a person's words for a call for help, on another thread, just before the director gets them."""

import os
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any

from avatar_core.errors import UserError
from avatar_core.help import models
from avatar_core.ros.node import AvatarNode
from avatar_director.director import inputs
from avatar_director.director.decisions import Director
from avatar_director.director.ros.help_screening import HelpScreening

if TYPE_CHECKING:
    from avatar_core.help.meaning import HelpMeaning


class HelpLink:
    def __init__(self, node: AvatarNode[Any], director: Director, decide: Callable[[inputs.Input], None]) -> None:
        self._node = node
        self._screening = HelpScreening(director, decide, self._read)
        self._meaning: HelpMeaning | None = None
        self._worker = ThreadPoolExecutor(1)
        self._preparing: subprocess.Popen[str] | None = None
        self.ready = True  # a download is not waited for, since the plain wordings work without it
        if node.profile.help.needs_model:
            self.ready = not models.has_encoders()
            node.in_background(self._load)

    def take(self, incoming: inputs.Input) -> None:
        if self._meaning:
            self._screening.take(self._node.now(), incoming)
        else:
            self._screening.decide(incoming)

    def close(self) -> None:
        if self._preparing:
            self._preparing.kill()

    def _load(self) -> None:
        from avatar_core.help.meaning import HelpMeaning

        roots = self._node.profile.language_packs
        try:
            if not models.is_prepared(roots):
                self._prepare(roots)
            self._meaning = HelpMeaning(self._node.profile)
        except UserError as error:
            self._node.notice(f"Only the plainest calls for help are understood. {error}")
            self._node.post(self._node.diagnose, "help", "warn", "only the plainest calls for help are understood")
        self.ready = True

    def _prepare(self, roots: tuple[str, ...]) -> None:
        """In another process, since converting the model would pause the director and leave it larger."""
        command = [sys.executable, "-m", "avatar_core.help", *roots]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        self._preparing = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
        problem, _ = self._preparing.communicate()
        if self._preparing.returncode:
            raise UserError(problem.strip() or "Their model could not be prepared.")

    def _read(self, text: str) -> None:
        if self._meaning:
            reading = self._worker.submit(self._meaning.need_in, text)
            reading.add_done_callback(lambda _: self._node.post(lambda: self._screening.found(text, reading.result())))
