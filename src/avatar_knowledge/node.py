"""The node knowledge: the service that looks questions up, and a thread that follows edits."""

import json
import os
import queue
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from std_msgs.msg import String

from avatar import msg, srv
from avatar_core.errors import UserError
from avatar_core.language.guess import guess_language
from avatar_core.models.onboard.choice import named_model
from avatar_core.models.onboard.engine import OnboardError
from avatar_core.protocol.knowledge import LookupRequest
from avatar_core.ros import qos
from avatar_core.ros.node import AvatarNode
from avatar_core.ros.profiles import ProfileFollower
from avatar_core.ros.slow_services import Respond, serve_slowly
from avatar_knowledge.base import KnowledgeBase, reader_for
from avatar_knowledge.consultation import Consultation
from avatar_knowledge.settings import KnowledgeSettings
from avatar_knowledge.taught import Taught, taught_file
from avatar_knowledge.teaching import overview, teach

_READER_RETRY_S = 60.0


class KnowledgeNode(AvatarNode[KnowledgeSettings]):
    def __init__(self) -> None:
        super().__init__("knowledge", KnowledgeSettings)
        os.nice(5)  # motion and audio come first
        model = named_model(self.settings.reader)
        reader = reader_for(model, self.profile, self.get_namespace()) if model else None
        taught = taught_file(self.get_namespace())
        self._base = KnowledgeBase(
            self.profile, threads=self.settings.threads, reader=reader, waits=False, taught_file=taught
        )
        self._tolerated: list[str] = []  # the robot has started with these problems, so they refuse no reload
        self._is_indexed = False
        self._is_studying = False  # and the owner has been told so
        self._lookups = ThreadPoolExecutor(1)  # the reader may take seconds, and the heartbeat must go on
        self._reported: list[str] = []
        self._names = String()
        self._vocabulary = self.create_publisher(String, "knowledge/vocabulary", qos.LATCHED)
        self.create_service(srv.Lookup, "knowledge/lookup", self._on_lookup, callback_group=ReentrantCallbackGroup())
        self._requests: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()  # for the library's thread
        self._profiles = ProfileFollower(self, self._on_profile)
        serve_slowly(self, srv.ReadDocuments, "knowledge/read", self._on_read)
        serve_slowly(self, srv.Teach, "knowledge/teach", lambda *call: self._requests.put(partial(self._teach, *call)))
        self._taught = self.create_publisher(String, "knowledge/taught", qos.RELIABLE)
        self.in_background(self._follow_edits)
        if self._base.consultation:
            self.in_background(self._keep_reader_informed, self._base.consultation)

    def on_heartbeat(self) -> None:
        self.ready = self._is_indexed

    def _keep_reader_informed(self, consultation: Consultation) -> None:
        consultation.on_long_job = partial(self.post, self._on_studying)
        while True:
            pause_s = self.settings.check_every_s
            if self._is_indexed and (index := self._base.library.index):
                try:
                    if consultation.study(index):
                        self.post(self._on_studied)
                    self.post(self.diagnose, "reader", "ok")
                except (UserError, OnboardError) as error:
                    self.post(self.diagnose, "reader", "warn", f"The search decides alone. {error}")
                    pause_s = _READER_RETRY_S
            time.sleep(pause_s)

    def _on_studying(self, news: str) -> None:
        self._is_studying = True
        self.notice(f"{news} Until then, the robot understands fewer questions and asks back more often.")
        self.diagnose("reader", "warn", news)

    def _on_studied(self) -> None:
        if self._is_studying:
            self._is_studying = False
            self.notice("The on-board model has read the documents.")
        self._vocabulary.publish(self._names)  # so that the director rechecks its unanswered questions

    def _on_profile(self) -> None:
        self._requests.put(partial(self._read, list(map(Path, self.profile.knowledge.files)), None))

    def _on_read(self, request: Any, respond: Respond) -> None:
        self._requests.put(partial(self._read, list(map(Path, request.files)), respond))

    def _follow_edits(self) -> None:
        library = self._base.library
        self._refresh()
        self._tolerated = library.unreadable(library.roots)
        while True:
            try:
                self._requests.get(timeout=self.settings.check_every_s)()
            except queue.Empty:
                if library.was_edited():
                    self._refresh()

    def _read(self, roots: list[Path], respond: Respond | None) -> None:
        """Without `respond`, they were accepted before this node was restarted."""
        library = self._base.library
        if respond and (broken := [it for it in library.unreadable(roots) if it not in self._tolerated]):
            respond(False, "\n".join(broken))
            return
        library.roots = roots
        if not library.is_current():
            self._refresh()
        if respond:
            warnings = [f"Warning: {problem}" for problem in library.problems]
            respond(True, "\n".join([f"The documents have {library.summary}.", *warnings]))

    def _teach(self, request: Any, respond: Respond) -> None:
        library, profile = self._base.library, self.profile
        usual = request.language if request.language in profile.languages else profile.languages[0]
        language = guess_language(request.answer, profile.languages, usual, profile.language_packs)
        new = Taught(request.question, request.answer, request.same_as, language if request.answer else "")
        try:
            if request.replaces or new != Taught(""):
                teach(library, request.replaces, new)
                self._refresh()
                for question in filter(None, {request.replaces, request.question}):
                    self._taught.publish(String(data=question))
            respond(True, json.dumps(overview(library)))
        except UserError as error:
            respond(False, str(error))

    def _refresh(self) -> None:
        library = self._base.library
        library.refresh(on_long_job=lambda text: self.post(self.notice, text))
        self._base.look_up(LookupRequest("Hello"))  # so that no visitor waits for what is prepared at first use
        self.post(self._on_indexed, library.problems, library.omitted, library.summary, library.rare_names())

    def _on_indexed(self, problems: list[str], omitted: list[str], summary: str, names: list[str]) -> None:
        for problem in (*problems, *omitted):
            if problem not in self._reported:
                self.notice(problem)
        if self._is_indexed:
            self.notice(f"The documents have changed: {summary}.")
        self._reported = [*problems, *omitted]
        self.diagnose("documents", "warn" if problems else "ok", problems[0] if problems else summary)
        self._names = String(data="\n".join(names))
        self._vocabulary.publish(self._names)
        self._is_indexed = True

    async def _on_lookup(self, request: Any, response: Any) -> Any:
        asked = LookupRequest(request.text, request.language, request.previous, tuple(request.offered))
        finished = Future()

        def finish() -> None:
            finished.set_result(None)
            self.executor.wake()

        work = self._lookups.submit(self._base.look_up, asked)
        work.add_done_callback(lambda _: self.post(finish))
        await finished
        result = work.result()
        response.state = result.state
        response.reason = result.reason
        response.question = result.question
        response.answers = [msg.Passage(**vars(passage)) for passage in result.answers]
        response.passages = [msg.Passage(**vars(passage)) for passage in result.passages]
        return response
