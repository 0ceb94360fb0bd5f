"""The robot's half of the delivery of body events: the handshake, then offer, claim, grant and receipts.

The grant is written to the ledger before it is sent, and names one process of the director. So an event that was only
offered can go to the next director, while one that may have been acted on never goes out again.
"""

import math
import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace

from avatar_core.protocol.body_link import OUTCOMES, Incident, LinkMessage, Seal
from avatar_core.protocol.events import Event
from body_events.ledger import Entry, Ledger
from body_events.settings import BodySettings

JOBS = {"tipped": ("face", "speech"), "shaken": ("face", "speech")}
MAX_PAYLOAD_BYTES = 16_000_000
MAX_OPEN_EVENTS = 16

_CHALLENGE_S = 0.9
_SILENCE_S = 3.0


class EventDelivery:
    def __init__(
        self,
        settings: BodySettings,
        ledger: Ledger,
        seal: Seal,
        *,
        send: Callable[[LinkMessage], None],
        emit: Callable[[Event], None],
    ) -> None:
        self._settings = settings
        self._ledger = ledger
        self._seal = seal
        self._send = send
        self._emit = emit
        self._director = ""
        self._proved_at = self._challenged_at = -math.inf
        self._nonces: dict[str, float] = {}  # each with the time when it was sent

    def connected(self, now: float) -> bool:
        return abs(now - self._proved_at) <= _SILENCE_S

    def admit(self, now: float, incident: Incident) -> str:
        """Why it is not admitted; empty if it is."""
        measured = (incident.tilt_rad, incident.acceleration_g, incident.rotation_rad_s)
        if incident.kind not in JOBS:
            return f'"{incident.kind[:40]}" has no reaction. The kinds that have: {", ".join(JOBS)}.'
        if not all(map(math.isfinite, measured)):
            return "A measurement is not a finite number."
        if len(incident.payload) + len(incident.payload_type) > MAX_PAYLOAD_BYTES:
            return f"The payload is larger than the limit of {MAX_PAYLOAD_BYTES:,} bytes."
        if not self.connected(now):
            return "No director is connected."
        if len(self._ledger.entries()) >= MAX_OPEN_EVENTS:
            return f"{MAX_OPEN_EVENTS} events are open already, which is the limit."
        incident = replace(incident, jobs=JOBS[incident.kind])
        self._ledger.admit(incident, now)
        self._write(LinkMessage("offer", incident=incident, valid_s=self._settings.react_within_s))
        return ""

    def tick(self, now: float) -> None:
        self._open_entries(now)
        if not self.connected(now) or abs(now - self._challenged_at) >= _CHALLENGE_S:
            nonce = secrets.token_hex(16)
            self._challenged_at = now
            self._nonces = {old: sent for old, sent in self._nonces.items() if abs(now - sent) <= _SILENCE_S}
            self._nonces[nonce] = now
            self._write(LinkMessage("challenge", nonce=nonce))

    def receive(self, now: float, message: LinkMessage) -> None:
        if not self._seal.holds(message):
            return
        if message.type == "hello":
            self._welcome(now, message)
            return
        entry = next((entry for entry in self._open_entries(now) if entry.id == message.incident.id), None)
        if entry and message.type == "claim" and message.director == self._director:
            if self._ledger.grant(entry.id, message.director):
                self._write(LinkMessage("grant", incident=Incident(entry.id, jobs=entry.open_jobs)))
        elif entry and message.type == "receipt" and message.director == entry.director and message.outcome in OUTCOMES:
            self._settle(entry, [message.job], message.outcome)

    def shut_down(self) -> None:
        for entry in self._ledger.entries():
            self._settle(entry, entry.open_jobs, "cancelled", "the robot is shutting down")

    def _welcome(self, now: float, hello: LinkMessage) -> None:
        """A hello also shows that all earlier messages are through, so it is the moment to repeat what is open."""
        if hello.nonce not in self._nonces or (self.connected(now) and hello.director != self._director):
            return
        self._director = hello.director
        self._proved_at = self._nonces.pop(hello.nonce)
        for entry in self._open_entries(now):
            if entry.director == self._director:
                self._write(LinkMessage("grant", incident=Incident(entry.id, jobs=entry.open_jobs)))
            elif entry.director:
                self._settle(entry, entry.open_jobs, "failed", "the director was restarted")
            elif incident := self._ledger.incident(entry):
                left_s = self._settings.react_within_s - abs(now - entry.admitted)
                self._write(LinkMessage("offer", incident=incident, valid_s=left_s))

    def _open_entries(self, now: float) -> list[Entry]:
        """Those that are left after the overdue ones have expired."""
        left = []
        for entry in self._ledger.entries():
            age_s = abs(now - entry.admitted)  # a board with no clock of its own may boot into the past
            if not entry.director and age_s > self._settings.react_within_s:
                self._settle(entry, entry.open_jobs, "expired", "too old to react to")
            elif entry.director and age_s > self._settings.finish_within_s:
                self._settle(entry, entry.open_jobs, "expired", "no receipt came")
            else:
                left.append(entry)
        return left

    def _settle(self, entry: Entry, jobs: Iterable[str], outcome: str, reason: str = "") -> None:
        for job in jobs:
            if self._ledger.settle(entry.id, job, outcome):
                self._emit(Event("receipt", turn=entry.id, id=entry.id, kind=job, state=outcome, reason=reason))

    def _write(self, message: LinkMessage) -> None:
        self._send(self._seal.sign(replace(message, director=self._director)))
