"""The life of one run of a skill. It is handed the time, and does no I/O.

    ASKING ──lent──► RUNNING ──stop, timeout, dead server──► CANCELLING ──not confirmed in time──► LOCKING
       └───refused──────┴───────────the server's answer──────────┴───────────► OVER ◄──locked────────┘

The request is sent in one place only, on the way from ASKING to RUNNING. So it is never sent twice.
"""

import math
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from avatar_core.profile.skills import Skill
from avatar_core.protocol.causes import Cause
from avatar_core.protocol.goals import Outcome

GATE_SILENCE_S = 1.5
DISCOVERY_S = 3.0  # DDS needs a moment to find a server that has only just started


class RunState(Enum):
    ASKING = auto()
    RUNNING = auto()
    CANCELLING = auto()
    LOCKING = auto()
    OVER = auto()


@dataclass(frozen=True)
class RunEnd:
    """As the result of RunSkill.action."""

    outcome: Outcome
    cause: str = ""
    reason: str = ""
    text: str = ""


class RunLinks(Protocol):
    def tell_gate(self, state: str) -> None:
        """Sends the lease, in one of the holder's states of Lease.msg."""

    def server_can_answer(self) -> bool: ...

    def send_request(self) -> None: ...

    def cancel_request(self) -> None: ...

    def finish(self, end: RunEnd) -> None: ...


_TOLD_TO_THE_GATE = {
    RunState.ASKING: "wanted",
    RunState.RUNNING: "held",
    RunState.CANCELLING: "held",
    RunState.LOCKING: "out_of_control",
    RunState.OVER: "returned",
}


class SkillRun:
    def __init__(self, skill: Skill, links: RunLinks, now: float) -> None:
        self.state = RunState.ASKING
        self._skill = skill
        self._links = links
        self._gate_heard = now
        self._find_server_by = now + DISCOVERY_S
        self._deadline = math.inf  # of the present state
        self._ending = RunEnd("cancelled")  # why it is being cancelled

    def tick(self, now: float) -> None:
        """Call it at the start, and four times a second after that."""
        if now - self._gate_heard > GATE_SILENCE_S:
            self.abandon(RunEnd("failed", Cause.UNAVAILABLE, "motion_server does not answer"), now)
        if now >= self._deadline:
            self._time_is_up(now)
        if self.state is not RunState.OVER:
            self._links.tell_gate(_TOLD_TO_THE_GATE[self.state])

    def hear_gate(self, state: str, reason: str, now: float, cause: str = "") -> None:
        self._gate_heard = now
        if self.state is RunState.ASKING and state == "lent":
            if self._links.server_can_answer() or now >= self._find_server_by:  # or else the next tick asks again
                self._enter(RunState.RUNNING, deadline=now + self._skill.timeout_s)
                self._links.send_request()
        elif self.state is RunState.ASKING and state == "refused":
            self._end(RunEnd("rejected", cause, reason))
        elif state == "revoked":
            self.abandon(RunEnd("cancelled", "revoked", reason), now)
        elif state == "locked" and self.state is not RunState.OVER:
            if self.state is RunState.RUNNING:
                self._links.cancel_request()
            self._end(self._out_of_control)

    def hear_server(self, end: RunEnd) -> None:
        """The server's last word, which also confirms a cancel."""
        if self.state is RunState.RUNNING:
            self._end(end)
        elif self.state is RunState.CANCELLING:
            self._end(end if end.outcome == "done" else self._ending)

    def abandon(self, why: RunEnd, now: float) -> None:
        """Ends it early. If the request is out, the run lasts until the server has confirmed."""
        if self.state is RunState.ASKING:
            self._end(why)
        elif self.state is RunState.RUNNING:
            self._ending = why
            self._enter(RunState.CANCELLING, deadline=now + self._skill.cancel_timeout_s)
            self._links.cancel_request()

    @property
    def _out_of_control(self) -> RunEnd:
        why = f" ({self._ending.reason})" if self._ending.reason else ""
        return RunEnd("failed", "out_of_control", f"its server did not confirm the cancel{why}")

    def _time_is_up(self, now: float) -> None:
        if self.state is RunState.RUNNING:
            self.abandon(RunEnd("failed", "timeout", f"it took longer than {self._skill.timeout_s:g} s"), now)
        elif self.state is RunState.CANCELLING and self._skill.lanes:
            self._enter(RunState.LOCKING, deadline=now + GATE_SILENCE_S)
        elif self.state is RunState.CANCELLING and self._ending.outcome == "cancelled":
            self._end(RunEnd("failed", "unconfirmed", "its server did not confirm the cancel"))
        elif self.state is RunState.CANCELLING:
            self._end(self._ending)
        elif self.state is RunState.LOCKING:  # a gate that is down sends no lock, which twist_mux takes as locked
            self._deadline = math.inf
            self._links.finish(self._out_of_control)

    def _enter(self, state: RunState, *, deadline: float) -> None:
        self.state = state
        self._deadline = deadline

    def _end(self, end: RunEnd) -> None:
        self._enter(RunState.OVER, deadline=math.inf)
        self._links.tell_gate(_TOLD_TO_THE_GATE[RunState.OVER])
        self._links.finish(end)
