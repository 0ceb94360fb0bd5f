"""The one owner of stopping. Every stop passes here, wherever it comes from, and drops all work that is older."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from avatar_core.protocol.causes import BaseMotion
from avatar_core.protocol.events import Event
from avatar_core.protocol.steps import Step
from avatar_director.director import effects, inputs
from avatar_director.director.step_kinds import EMERGENCY_STOP, STOP, is_emergency_stop, stops_music


class EndReason(StrEnum):
    """Why a turn has ended. The values stand in its events."""

    DONE = "done"
    STOPPED = "stopped"
    EMERGENCY_STOP = "emergency stop"
    SHUTDOWN = "shutdown"
    INTERRUPTED = "interrupted"
    CANCELLED = "cancelled"  # by the program that had asked for it, or because that is gone
    CONTINUED = "continued"  # the person had not finished, so the turn leaves no trace in the history
    DISCARDED = "discarded"  # it was still held
    ANSWERED = "answered"
    NO_ANSWER = "no answer"
    ASKED_ANEW = "asked anew"
    WIZARD_MODE = "wizard mode"
    SKILL_NOT_DONE = "a skill was not done"  # so the rest of the score would not be true


class StopScope(StrEnum):
    """As in Stop.msg."""

    ALL = "all"
    BASE = "base"
    SPEECH = "speech"
    MUSIC = "music"

    @classmethod
    def _missing_(cls, value: object) -> "StopScope":
        return cls.ALL  # as the gate does


@dataclass(frozen=True)
class StopOrder:
    scope: StopScope
    reason: EndReason
    spared_turn: str = ""  # the turn that has asked for the stop, so that "stop and wave" waves
    words: str = ""  # with which a person has asked for it
    emergency: bool = False


@dataclass(frozen=True)
class StopCause:
    """What the stop's event tells."""

    rule: str = "a stop step"
    words: str = ""


_A_STEP = StopCause()
_PATIENCE_S = 1.0  # before the user is told that the gate has not confirmed an emergency stop
_BASE_PATIENCE_S = 5.0


class Stopping:
    def __init__(self, out: effects.Outbox) -> None:
        self._out = out
        self._holders_of_work: list[Callable[[StopOrder], None]] = []
        self._motion = inputs.Motion()
        self._awaiting_base: list[tuple[Step, str, str, float]] = []  # stops with their turn, source and time
        self._unconfirmed: dict[str, str] = {}  # the emergency stops that the gate has yet to confirm: source by turn
        self._warn_at = math.inf

    def subscribe(self, drop_work: Callable[[StopOrder], None]) -> None:
        """For every part that holds work which has yet to become speech or motion."""
        self._holders_of_work.append(drop_work)

    def awaits_confirmation(self, turn: str) -> bool:
        return turn in self._unconfirmed or any(turn == its for _, its, _, _ in self._awaiting_base)

    def stop(
        self, step: Step, turn: str, source: str, cause: StopCause = _A_STEP, reason: EndReason = EndReason.STOPPED
    ) -> None:
        """Carries out a stop step. It goes straight out, past every queue."""
        scope = StopScope.MUSIC if stops_music(step) else StopScope(step.variant)
        if is_emergency_stop(step):
            self._out.add(effects.LatchEmergencyStop())
        else:
            self._out.add(effects.Stop(scope.value, turn, source))
        self._out.add(Event("stop", turn=turn, kind=step.kind, source=source, text=cause.words, reason=cause.rule))
        self._report(step, "started", turn, source)
        if is_emergency_stop(step) and not self._motion.emergency_stopped:
            self._unconfirmed[turn] = source
            self._warn_at = min(self._warn_at, self._out.now + _PATIENCE_S)
        elif self._motion.driven_by_another and scope in (StopScope.ALL, StopScope.BASE):
            self._awaiting_base.append((step, turn, source, self._out.now))
        else:
            self._report(step, "finished", turn, source)
        self._drop_work(StopOrder(scope, reason, turn, cause.words, is_emergency_stop(step)))

    def observe(self, incoming: inputs.Input) -> None:
        match incoming:
            case inputs.StopSeen():
                self._out.add(
                    Event("stop", kind=STOP.kind, source=incoming.source, text=incoming.reason, reason="the topic")
                )
                self._drop_work(
                    StopOrder(StopScope(incoming.scope), EndReason.STOPPED, incoming.turn, emergency=incoming.emergency)
                )
            case inputs.Motion():
                if incoming.emergency_stopped and not self._motion.emergency_stopped:
                    self._drop_work(StopOrder(StopScope.ALL, EndReason.EMERGENCY_STOP, emergency=True))
                    self._confirm()
                self._motion = incoming
            case inputs.Tick() if self._unconfirmed:
                self._repeat_emergency_stop()
            case inputs.Shutdown():
                self._drop_work(StopOrder(StopScope.ALL, EndReason.SHUTDOWN))
        self._follow_base()

    def _follow_base(self) -> None:
        """A stop of a base that something else drives is finished only when odom shows it."""
        for stop in list(self._awaiting_base):
            step, turn, source, since = stop
            if self._motion.base_motion == BaseMotion.STANDING:
                self._report(step, "finished", turn, source)
            elif self._motion.base_motion == BaseMotion.ROLLING or not 0 <= self._out.now - since < _BASE_PATIENCE_S:
                self._report(step, "cancelled", turn, source, "odom does not show that the base has stopped")
            elif not (self._motion.driven_by_another or self._motion.base_motion):
                self._report(step, "finished", turn, source)
            else:
                continue
            self._awaiting_base.remove(stop)

    def _repeat_emergency_stop(self) -> None:
        """A gate that is down or restarting has missed it."""
        self._out.add(effects.LatchEmergencyStop())
        if self._out.now >= self._warn_at:
            self._warn_at = math.inf
            self._out.notice("motion_server has not confirmed the emergency stop. It is repeated until it does.")

    def _confirm(self) -> None:
        for turn, source in self._unconfirmed.items():
            self._report(EMERGENCY_STOP, "finished", turn, source)
        self._unconfirmed = {}
        self._warn_at = math.inf

    def _report(self, step: Step, state: str, turn: str, source: str, reason: str = "") -> None:
        self._out.add(Event("step", turn=turn, state=state, source=source, step=step, reason=reason))

    def _drop_work(self, order: StopOrder) -> None:
        for drop_work in self._holders_of_work:
            drop_work(order)
