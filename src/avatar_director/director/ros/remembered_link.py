"""The director's side of the store of people: their facts, their time, and erasing them."""

import math
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from avatar import srv
from avatar_core.errors import UserError
from avatar_core.files.paths import state_dir
from avatar_core.files.people import PeopleStore
from avatar_core.protocol.people import EnrolmentProblem
from avatar_core.ros.clients import service_client
from avatar_core.ros.node import AvatarNode
from avatar_director.director import effects, inputs

_ERASE_EVERY_S = 60.0
_NOTE_HEARD_EVERY_S = 60.0


class RememberedLink:
    """It uses the real clock, also in a simulation, as `avatar remember` does."""

    def __init__(self, node: AvatarNode[Any], take: Callable[[inputs.Input], None]) -> None:
        self._node = node
        self._take = take
        self._is_on = node.profile.remember_people
        self._store = PeopleStore(state_dir(node.get_namespace()))
        self._erased_at = -math.inf
        self._heard = ("", -math.inf)  # who was last noted in the store, and when
        self._read: tuple[tuple[str, object], tuple[str, ...] | None] | None = None  # what was wanted, and its facts
        if self._is_on:
            self._enrol = service_client(node, srv.Enrol, "listener/enrol")
            node.create_service(srv.ForgetPeople, "director/forget_people", self._on_request)

    def with_facts(self, utterance: inputs.Utterance) -> inputs.Utterance:
        """A person who was erased a moment ago is not named."""
        name, now = utterance.speaker, time.time()
        facts = self._node.attempt(self._facts_of, name) if name and self._is_on else None
        if facts is None:
            return replace(utterance, speaker="") if name else utterance
        if utterance.state == "final" and (name != self._heard[0] or now - self._heard[1] >= _NOTE_HEARD_EVERY_S):
            self._heard = name, now
            self._node.post(self._node.attempt, self._store.note_heard, name, now)  # after the reply has begun
        return replace(utterance, facts=facts)

    def check(self) -> None:
        """Also when the profile remembers nobody, since an earlier run may have."""
        now = time.time()
        if abs(now - self._erased_at) >= _ERASE_EVERY_S:
            self._erased_at = now
            keep_days = self._node.profile.keep_people_days if self._is_on else 0.0
            self._node.attempt(lambda: self._store.erase_expired(now, keep_days=keep_days))

    def carry_out(self, effect: effects.Enrol | effects.KeepFacts | effects.ForgetPerson) -> None:
        def answer(problem: str) -> None:
            self._node.post(self._take, inputs.PersonStored(effect.id, problem))

        failed = EnrolmentProblem.FAILED.value
        match effect:
            case effects.Enrol() if self._enrol.service_is_ready():
                call = self._enrol.call_async(srv.Enrol.Request(name=effect.name, utterances=effect.utterances))
                call.add_done_callback(lambda _: answer(call.result().message))
            case effects.KeepFacts():
                answer("" if self._node.attempt(self._store.set_facts, effect.name, effect.facts) else failed)
            case effects.ForgetPerson():
                answer(failed if self._node.attempt(self._store.erase, effect.name) is None else "")
            case _:
                answer(failed)

    def _on_request(self, request: Any, response: Any) -> Any:
        try:
            if request.everyone:
                self._store.erase_all()
            if request.everyone or (request.name and self._store.erase(request.name)):
                self._take(inputs.PeopleErased())
            response.names, response.success = self._store.names(), True
        except UserError as error:
            response.message = str(error)
        return response

    def _facts_of(self, name: str) -> tuple[str, ...] | None:
        """The store is opened only if another person speaks, or the file has changed."""
        wanted = name, self._store.revision()
        if not self._read or self._read[0] != wanted:
            self._read = wanted, self._store.facts(name)
        return self._read[1]
