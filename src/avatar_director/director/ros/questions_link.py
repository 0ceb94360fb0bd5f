"""Stores the visitors' questions, erases those whose time is over, and lists them for the console."""

import math
import subprocess
import sys
import threading
import time
from typing import Any

from avatar import srv
from avatar_core.errors import UserError
from avatar_core.files.paths import state_dir
from avatar_core.ros.node import AvatarNode
from avatar_core.ros.slow_services import Respond, serve_slowly
from avatar_director.director import effects
from avatar_director.questions.store import AskedQuestion, QuestionStore

_ERASE_EVERY_S = 3600.0
_LISTING_TIMEOUT_S = 110.0


class QuestionsLink:
    """It uses the real clock, also in a simulation, since `avatar questions` compares its times with that."""

    def __init__(self, node: AvatarNode[Any]) -> None:
        self._node = node
        self._keep_days = node.profile.keep_questions_days
        self._store = QuestionStore(state_dir(node.get_namespace()))
        self._erased_at = -math.inf
        self._listing = threading.Lock()  # one process at a time
        if self._keep_days:
            serve_slowly(node, srv.ListQuestions, "director/questions", self._on_request)

    def keep(self, effect: effects.KeepQuestion) -> None:
        """On the node's own thread: `avatar forget` ends the conversation first, and no write may follow that."""
        question = AskedQuestion(time.time(), effect.text, effect.language, effect.answered)
        try:
            self._store.add(question, keep_days=self._keep_days)
        except UserError as error:
            self._node.notice(str(error))

    def check(self) -> None:
        """Also when the profile keeps none, since an earlier run may have."""
        now = time.time()
        if abs(now - self._erased_at) >= _ERASE_EVERY_S:
            self._erased_at = now
            try:
                self._store.erase_expired(now, keep_days=self._keep_days)
            except UserError as error:
                self._node.notice(str(error))

    def _on_request(self, request: Any, respond: Respond) -> None:
        self._node.in_background(self._list, request.since_s, request.unanswered, respond)

    def _list(self, since_s: float, unanswered: bool, respond: Respond) -> None:
        arguments = [self._store.path.parent, time.time(), since_s, "unanswered" if unanswered else "all"]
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
