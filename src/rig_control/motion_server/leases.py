"""Lanes that are lent to skills. A skill that may be moving the robot and cannot be stopped gets the emergency stop."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from avatar_core.bounded import BoundedDict
from avatar_core.protocol.causes import Reason
from avatar_core.protocol.goals import GoalInfo

MAX_CANCEL_S = 10.0
_REVOKE_AFTER_S, _LOCK_AFTER_S = 1.0, 1.5  # of silence from the holder
_LEEWAY_S = 0.3  # for the messages on their way, and the holder's tick
_REMEMBERED = 1000


@dataclass(frozen=True)
class LeaseTerms:
    info: GoalInfo
    skill: str
    lanes: frozenset[str]
    cancel_timeout_s: float
    while_stopped: bool = False
    for_help: bool = False  # it is the profile's `help.skill`, which no stop ends
    leads: bool = False  # it drives to one of the profile's places


@dataclass(frozen=True)
class LeaseAnswer:
    """As in Lease.msg."""

    terms: LeaseTerms
    state: str  # lent, refused, revoked, locked
    reason: str = ""
    cause: str = ""


@dataclass
class _Loan:
    answer: LeaseAnswer
    heard_at: float
    return_by: float = math.inf


class Leases:
    def __init__(self, send: Callable[[LeaseAnswer], None]) -> None:
        self._send = send
        self._loans: dict[str, _Loan] = {}
        self._closed: BoundedDict[str, LeaseAnswer] = BoundedDict(_REMEMBERED)

    @property
    def terms(self) -> list[LeaseTerms]:
        return [loan.answer.terms for loan in self._loans.values()]

    @property
    def lanes(self) -> frozenset[str]:
        """Those that are lent. A revoked lane stays lent until it is returned."""
        return frozenset().union(*(terms.lanes for terms in self.terms))

    @property
    def revoked_lanes(self) -> frozenset[str]:
        revoked = (loan.answer for loan in self._loans.values() if loan.answer.state != "lent")
        return frozenset().union(*(answer.terms.lanes for answer in revoked))

    def knows(self, terms: LeaseTerms) -> bool:
        return terms.info.id in self._loans or terms.info.id in self._closed

    def lend(self, terms: LeaseTerms, now: float) -> None:
        self._loans[terms.info.id] = _Loan(LeaseAnswer(terms, "lent"), now)

    def refuse(self, terms: LeaseTerms, why: Reason) -> None:
        self._closed[terms.info.id] = LeaseAnswer(terms, "refused", why.text, why.cause)

    def hear(self, terms: LeaseTerms, state: str, now: float) -> None:
        """Takes one message of a holder, and answers it."""
        id = terms.info.id
        if state == "returned":
            self._loans.pop(id, None)
            self._closed[id] = LeaseAnswer(terms, "refused", "it has been returned")
            return
        if not self.knows(terms):
            self.lend(terms, now)
            self.revoke(lambda its: its is terms, "motion_server has restarted", now)
        if loan := self._loans.get(id):
            loan.heard_at = now
            if state == "out_of_control":
                loan.return_by = now
        self._send(loan.answer if loan else self._closed[id])

    def revoke(self, which: Callable[[LeaseTerms], object], reason: str, now: float) -> None:
        for loan in self._loans.values():
            terms = loan.answer.terms
            if loan.answer.state == "lent" and which(terms):
                loan.answer = LeaseAnswer(terms, "revoked", reason)
                loan.return_by = now + min(terms.cancel_timeout_s, MAX_CANCEL_S) + _LEEWAY_S
                self._send(loan.answer)

    def write_off(self, now: float) -> Iterator[LeaseTerms]:
        """Ends the loans that are overdue. It yields each that may be moving the robot, and then tells its holder."""
        for id, loan in list(self._loans.items()):
            terms, silence_s = loan.answer.terms, now - loan.heard_at
            if now >= loan.return_by or not 0 <= silence_s <= _LOCK_AFTER_S:
                del self._loans[id]
                self._closed[id] = LeaseAnswer(terms, "locked" if terms.lanes else "revoked", loan.answer.reason)
                if terms.lanes:
                    yield terms
                self._send(self._closed[id])
            elif silence_s > _REVOKE_AFTER_S:
                self.revoke(terms.__eq__, "the node skills has stopped answering", now)
