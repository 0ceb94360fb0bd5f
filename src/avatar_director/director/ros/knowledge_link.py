"""The director's side of the node knowledge, and what kind of model would talk."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from avatar import srv
from avatar_core.files.environment import read_environment
from avatar_core.profile.file import Profile
from avatar_core.protocol.knowledge import LookupRequest, LookupResult, Passage
from avatar_core.ros.liveness import Peer
from avatar_core.ros.node import AvatarNode
from avatar_director.director import effects, inputs
from avatar_director.llm.endpoints import resolve

_NOT_RUNNING = "The documents cannot be read, because the node knowledge is not running. Try again in a moment."
_FAILED = LookupResult("failed", reason="The node knowledge is not running.")


@dataclass(frozen=True)
class _SlowCall:
    client: Any
    call: Any
    instance: str  # of the node that was asked
    done: Callable[[Any], None]  # takes the response, or None if the node is lost


class KnowledgeLink:
    def __init__(self, node: AvatarNode[Any], take: Callable[[inputs.Input], None], peer: Peer | None) -> None:
        """`peer` is None in a run without documents."""
        self._node = node
        self._take = take
        self._peer = peer
        self._client: Any = node.create_client(srv.Lookup, "knowledge/lookup") if peer else None
        self._call: Any = None
        self._reader: Any = node.create_client(srv.ReadDocuments, "knowledge/read") if peer else None
        self._slow_calls: list[_SlowCall] = []
        self._profile: Profile | None = None

    @property
    def exists(self) -> bool:
        return self._peer is not None

    @property
    def ready(self) -> bool:
        return self._peer is None or (self._peer.up and self._client.service_is_ready())

    def follow(self, profile: Profile) -> None:
        """Tells the director of the running profile's model, if the profile is new."""
        if profile is not self._profile:
            self._profile = profile
            self._take(talk_model(profile))

    def look_up(self, lookup: effects.LookUp) -> None:
        """Only the last lookup counts. One that is never answered runs into the director's own timeout."""
        if self._call and not self._call.done():
            self._client.remove_pending_request(self._call)
        if not (self._peer and self.ready):
            self._node.post(self._take, inputs.LookedUp(lookup.id, _FAILED))
            return
        self._call = self._client.call_async(srv.Lookup.Request(**vars(lookup.request)))
        self._call.add_done_callback(lambda call: self._take(inputs.LookedUp(lookup.id, _result(call.result()))))

    def look_up_aside(self, request: LookupRequest, done: Callable[[LookupResult], None]) -> None:
        """For the owner. The director's decisions know nothing of it."""
        asked = srv.Lookup.Request(**vars(request))
        self._call_slowly(self._client, asked, lambda response: done(_result(response) if response else _FAILED))

    def read_documents(self, files: tuple[str, ...], done: Callable[[bool, str], None]) -> None:
        """Has these read in place of the present ones. `done` gets whether they were, and a message."""
        if not self._peer:
            done(True, "")
            return
        self._call_slowly(
            self._reader,
            srv.ReadDocuments.Request(files=files),
            lambda response: done(response.success, response.message) if response else done(False, _NOT_RUNNING),
        )

    def check(self) -> None:
        """Indexing can take minutes, so a slow call fails only when the node is lost."""
        for slow in list(self._slow_calls):
            if slow.call.done():
                self._slow_calls.remove(slow)
                slow.done(slow.call.result())
            elif not (self._peer and self._peer.up and self._peer.instance == slow.instance):
                self._slow_calls.remove(slow)
                slow.client.remove_pending_request(slow.call)
                slow.done(None)

    def _call_slowly(self, client: Any, request: Any, done: Callable[[Any], None]) -> None:
        if self._peer and self._peer.up and client.service_is_ready():
            call = client.call_async(request)
            self._slow_calls.append(_SlowCall(client, call, self._peer.instance, done))
            call.add_done_callback(lambda _: self.check())
        else:
            done(None)


def talk_model(profile: Profile) -> inputs.TalkModel:
    endpoint = resolve(profile, read_environment())["talk"]
    if endpoint.embedded:
        return inputs.TalkModel("embedded", endpoint.embedded.languages or profile.languages)
    return inputs.TalkModel("none" if endpoint.api == "none" else "server")


def _result(response: Any) -> LookupResult:
    answers, passages = (tuple(map(_passage, given)) for given in (response.answers, response.passages))
    return LookupResult(response.state, response.question, answers, passages, response.reason)


def _passage(given: Any) -> Passage:
    return Passage(given.title, given.text, given.language, given.source, given.is_score, round(given.relevance, 2))
