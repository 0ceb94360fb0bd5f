"""The director's half of the delivery of body events. It stores nothing: the robot's ledger says who has what."""

from collections.abc import Callable
from dataclasses import replace

from avatar_core.bounded import BoundedDict
from avatar_core.protocol.body_link import SECRET_VARIABLE, Incident, LinkMessage, Seal

_REMEMBERED = 1000


class BodyInbox:
    def __init__(
        self,
        instance: str,
        seal: Seal,
        *,
        send: Callable[[LinkMessage], None],
        react: Callable[[Incident], None],
        notice: Callable[[str], None],
    ) -> None:
        self._instance, self._seal = instance, seal
        self._send, self._react, self._notice = send, react, notice
        self._open = False
        self._warned = False
        self._nonce = ""  # of a challenge that is not answered yet
        self._claimed: dict[str, tuple[Incident, float]] = {}  # each with the last moment to react to it
        self._outcomes: BoundedDict[str, dict[str, str]] = BoundedDict(_REMEMBERED)  # by granted event, then by job

    def tick(self, now: float, *, ready: bool) -> None:
        """The handshake waits until the director is ready, so nothing is admitted that it could not react to."""
        self._open = ready
        self._greet()
        self._claimed = {id: (incident, last) for id, (incident, last) in self._claimed.items() if now <= last}

    def receive(self, now: float, message: LinkMessage) -> None:
        if not self._seal.holds(message):
            self._warn()
        elif message.type == "challenge":
            self._nonce = message.nonce
            self._greet()
        elif message.director != self._instance:
            return
        elif message.type == "offer" and message.incident.id not in self._outcomes:
            self._claimed[message.incident.id] = (message.incident, now + message.valid_s)
            self._write(LinkMessage("claim", incident=Incident(message.incident.id)))
        elif message.type == "grant":
            self._take(now, message.incident)

    def report(self, event: str, job: str, outcome: str) -> None:
        """The first outcome of a job stands."""
        if event in self._outcomes:
            outcome = self._outcomes[event].setdefault(job, outcome)
            self._write(LinkMessage("receipt", incident=Incident(event), job=job, outcome=outcome))

    def _take(self, now: float, granted: Incident) -> None:
        if granted.id in self._outcomes:  # a grant is repeated for as long as a receipt is missing
            for job, outcome in list(self._outcomes[granted.id].items()):
                if job in granted.jobs:
                    self.report(granted.id, job, outcome)
            return
        self._outcomes[granted.id] = {}
        incident, last = self._claimed.pop(granted.id, (None, now))
        if incident and now <= last:
            self._react(incident)
        else:
            for job in granted.jobs:
                self.report(granted.id, job, "expired")

    def _greet(self) -> None:
        if self._open and self._nonce:
            nonce = self._nonce
            self._nonce = ""
            self._write(LinkMessage("hello", nonce=nonce))

    def _write(self, message: LinkMessage) -> None:
        self._send(self._seal.sign(replace(message, director=self._instance)))

    def _warn(self) -> None:
        if not self._warned:
            self._warned = True
            self._notice(
                "body_events and the director do not share a secret, so tips and shakes get no reaction. "
                f"Set {SECRET_VARIABLE} to the same value on both machines."
            )
