"""Stores the visitors' questions and the week's counts, and serves the console's list and its trial questions."""

import json
import math
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

from std_msgs.msg import Empty, String

from avatar import srv
from avatar_core.files.paths import state_dir
from avatar_core.protocol.events import Event
from avatar_core.protocol.knowledge import LookupRequest, LookupResult
from avatar_core.ros import qos
from avatar_core.ros.node import AvatarNode
from avatar_core.ros.slow_services import Respond, serve_slowly
from avatar_director.director import effects
from avatar_director.director.decisions import Director
from avatar_director.director.dialogue.conversation import VISITOR_SOURCES
from avatar_director.director.ros.knowledge_link import KnowledgeLink
from avatar_director.director.settings import DirectorSettings
from avatar_director.questions.answers import AnswerState, QuestionOutcome, from_documents
from avatar_director.questions.rechecks import Rechecks
from avatar_director.questions.store import AskedQuestion, QuestionStore

_ERASE_EVERY_S = 3600.0
_LISTING_TIMEOUT_S = 110.0


class QuestionsLink:
    """It uses the real clock, also in a simulation, since `avatar questions` compares its times with that."""

    def __init__(self, node: AvatarNode[DirectorSettings], director: Director, knowledge: KnowledgeLink) -> None:
        self._node = node
        self._director = director
        self._knowledge = knowledge
        self._keep_days = node.profile.keep_questions_days
        zone = node.settings.time_zone
        self._store = QuestionStore(state_dir(node.get_namespace()), ZoneInfo(zone) if zone else None)
        self._erased_at = -math.inf
        self._listing = threading.Lock()  # one process at a time
        self._rechecks = Rechecks(lambda: node.attempt(lambda: self._store.read(time.time(), since_s=math.inf)) or [])
        self._is_rechecking = False
        self._has_visitor = False
        self._help_turn = ""
        serve_slowly(node, srv.TryQuestion, "director/try_question", self._on_trial)
        if self._keep_days:
            serve_slowly(node, srv.ListQuestions, "director/questions", self._on_request)
            self._changes = node.create_publisher(Empty, "director/questions_changed", qos.RELIABLE)
            node.create_subscription(String, "knowledge/vocabulary", self._on_indexed, qos.LATCHED)
            node.create_subscription(String, "knowledge/taught", self._on_taught, qos.RELIABLE)

    def keep(self, kept: effects.KeepQuestion) -> None:
        """On the node's own thread: `avatar forget` ends the conversation first, and no write may follow that."""
        question = AskedQuestion(
            time.time(), kept.text, kept.language, kept.answered, kept.answer, kept.source, kept.mark
        )
        write = self._store.revise_last if kept.revises else partial(self._store.add, keep_days=self._keep_days)
        self._write(lambda: write(question))

    def count(self, event: Event) -> None:
        if not self._keep_days:
            return
        if event.type == "conversation":
            self._has_visitor = False
        elif event.type == "heard" and event.source in VISITOR_SOURCES and not self._has_visitor:
            self._has_visitor = True
            self._write(lambda: self._store.count(time.time(), "conversations"))
        elif event.type == "help" and event.turn != self._help_turn:
            self._help_turn = event.turn
            self._write(lambda: self._store.count(time.time(), "help"))

    def check(self) -> None:
        """It erases also when the profile keeps none, since an earlier run may have."""
        now = time.time()
        if abs(now - self._erased_at) >= _ERASE_EVERY_S:
            self._erased_at = now
            self._node.attempt(lambda: self._store.erase_expired(now, keep_days=self._keep_days))
        may_search = self._keep_days and self._knowledge.exists and self._knowledge.ready and not self._is_rechecking
        if may_search and self._director.status.phase == "idle" and (question := self._rechecks.take()):
            self._is_rechecking = True
            request = LookupRequest(question.text, question.language)
            self._knowledge.look_up_aside(request, partial(self._on_rechecked, question))

    def _write(self, write: Callable[[], None]) -> None:
        self._node.attempt(write)
        self._changes.publish(Empty())

    def _on_indexed(self, _: String) -> None:
        self._rechecks.documents_changed()
        self._changes.publish(Empty())

    def _on_taught(self, question: String) -> None:
        self._rechecks.taught(question.data)

    def _on_rechecked(self, question: AskedQuestion, result: LookupResult) -> None:
        self._is_rechecking = False
        if result.state == "failed":
            self._rechecks.documents_changed()
        elif self._node.attempt(self._store.note_answer_now, question, from_documents(result)):
            self._changes.publish(Empty())

    def _on_trial(self, request: Any, respond: Respond) -> None:
        def give(answer: QuestionOutcome) -> None:
            respond(True, json.dumps(asdict(answer)))

        def on_result(result: LookupResult) -> None:
            if result.state == "failed":
                respond(False, result.reason)
            else:
                give(from_documents(result))

        if answer := self._director.answer_before_documents(request.text):
            give(answer)
        elif self._knowledge.exists:
            self._knowledge.look_up_aside(LookupRequest(request.text), on_result)
        else:
            give(QuestionOutcome(AnswerState.CHAT))

    def _on_request(self, request: Any, respond: Respond) -> None:
        self._node.in_background(self._list, request.since_s, request.unanswered, respond)

    def _list(self, since_s: float, unanswered: bool, respond: Respond) -> None:
        which = "unanswered" if unanswered else "all"
        arguments = [self._store.path.parent, time.time(), since_s, which, self._node.settings.time_zone]
        command = [sys.executable, "-m", "avatar_director.questions", *map(str, arguments)]
        try:
            with self._listing:
                listed = subprocess.run(command, capture_output=True, text=True, timeout=_LISTING_TIMEOUT_S)
        except subprocess.TimeoutExpired:
            respond(False, "There are too many questions for the console. Use `avatar questions`.")
        except OSError as error:
            respond(False, f"The questions cannot be listed: {error.strerror}.")
        else:
            problem = listed.stderr.strip().rpartition("\n")[2] or "The questions cannot be listed."
            respond(listed.returncode == 0, problem if listed.returncode else listed.stdout)
        self._node.post(self._rechecks.list_wanted)
