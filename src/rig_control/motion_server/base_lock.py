"""The lock that shuts out everyone else who drives the base: during the emergency stop, and during a hold.

A hold is what an ordinary stop does about a driver that the gate does not command. It also takes over from an emergency
stop whose release would let such a driver go on.
"""

import math
from collections.abc import Callable

from avatar_core.files.marks import Mark
from avatar_core.protocol.causes import BaseMotion, Cause, Reason
from rig_control.motion_server.outputs import Lock, Notice, Send
from rig_control.motion_server.outside_goals import OutsideGoals
from rig_control.motion_server.rolling import COASTING_S, Rolling

_WATCH_S = 1.0  # for how long after a stop or a release a base that rolls is held
_DISCOVERY_S = 3.0
_PAUSE_S = 5.0  # a driver that has paused for less, or was locked out by a stalled gate, may still push
_QUIET_S = 0.5  # the base stands if it has not rolled for so long after the gate's last zero
_ZEROS_S = 0.5
_BRAKING_S = 2.0  # a base that rolls after this cannot be stopped
_PEOPLE_AND_PROGRAMS = ("voice", "typed", "operator", "external")


class BaseLock:
    def __init__(
        self, rolling: Rolling, goals: OutsideGoals, mark: Mark | None, halt: Callable[[float], None], send: Send
    ) -> None:
        """`halt` sends the zero speed. The `mark` keeps a hold across a restart."""
        self.held = False
        self.motion: BaseMotion | None = None  # while it is locked
        self.has_listener = True
        self._rolling = rolling
        self._goals = goals
        self._mark = mark
        self._marked = bool(mark and mark.is_set)
        self._halt = halt
        self._send = send
        self._latched = False
        self._lent = False
        self._sent: Lock | None = None
        self._locked_at = -math.inf
        self._watch_until = -math.inf

    def start(self, now: float, *, restarted: bool) -> None:
        """Nothing resumes, since a stop may have come while the gate was down."""
        if self._marked:
            self._hold("something else had it when motion_server ended", now)
        elif restarted:
            self._watch_until = now + _DISCOVERY_S
        self._apply()

    def is_watching(self, now: float) -> bool:
        return now < self._watch_until

    def stop(self, now: float, *, late: bool) -> None:
        """An ordinary stop. What the gate or a skill drives gets the time to brake first.

        A `late` one has found the gate stalled, and the base may stand only because the lock had gone quiet.
        """
        self._goals.stop_base()
        if not self._lent and (self._goals.on_base or self._another_may_push(now)):
            self._hold("something else was driving it at a stop", now)
        elif now - self._rolling.jolted_at < _PAUSE_S:
            self._watch_until = now + _PAUSE_S
        elif late or self._rolling.ours or now - self._rolling.last_at < COASTING_S:
            self._watch_until = now + _WATCH_S

    def latch(self, now: float) -> None:
        self._latched = True
        self._locked_at = now
        self._apply()
        self._goals.stop_base()
        rolling = self._rolling
        was_driven = self._another_may_push(now) or (rolling.at_present and not rolling.ours)
        if was_driven and not self._goals.on_base:  # no cancel reaches a joystick
            self._hold("something else was driving it at the emergency stop", now)

    def unlatch(self, now: float) -> None:
        self._latched = False
        if driver := self._unstopped:
            self._hold(driver, now)
        self._watch_until = now + _WATCH_S  # a driver may have begun to push against the lock
        self._apply()

    def why_held_for(self, source: str) -> Reason | None:
        """Why a move that this source asks for cannot end the hold."""
        if not self.held:
            return None
        if driver := self._unstopped:
            return Reason(Cause.HANDED_OVER, driver)
        if source not in _PEOPLE_AND_PROGRAMS:
            return Reason(Cause.BASE_HELD, "the base is held since a stop")
        return None

    @property
    def has_unstopped_skill(self) -> bool:
        """While it is locked."""
        return self._lent or bool(set(self._goals.orphans).intersection(self._goals.on_base))

    @property
    def _unstopped(self) -> str:
        """What is known to drive on if the lock opens."""
        if self._lent:
            return "a skill has not confirmed that it has stopped"
        return next((f"{goal.action} has not cancelled its goal" for goal in self._goals.on_base), "")

    def free(self) -> None:
        """Someone wants the base to move."""
        self.held = False
        self._watch_until = -math.inf
        self._apply()

    def tick(self, now: float) -> None:
        if self.is_watching(now) and not self._latched:
            if self._rolling.ours:
                self._watch_until = now + _WATCH_S
            elif self._rolling.at_present or self._goals.on_base:
                self._hold("something else drives it after a stop", now)
        if self.motion:
            self._goals.stop_base()
            self._judge(now)

    def store(self, *, lent: bool) -> None:
        """A gate that dies while something else has the base must not come back with the lock open."""
        self._lent = lent
        if self._mark and self._marked != bool(
            self.held or lent or self._rolling.driven_by_another or self._goals.on_base
        ):
            self._marked = not self._marked
            if problem := self._mark.set(self._marked):
                self._send(Notice(f"A hold of the base would not outlive a restart: {problem}."))

    def _another_may_push(self, now: float) -> bool:
        return now - self._rolling.anothers_at < _PAUSE_S

    def _hold(self, why: str, now: float) -> None:
        self._watch_until = -math.inf
        if not self.held:
            advice = 'Say "go on", ask for a move, or release it on the page or with `avatar clear`.'
            self._send(Notice(f"The base is held, because {why}. {advice}", urgent=True, cause=Cause.BASE_HELD))
        self.held = True
        self._locked_at = now
        self.motion = BaseMotion.STOPPING
        self._apply()
        self._halt(now)

    def _apply(self) -> None:
        lock = Lock(self.held or self._latched, self._latched)
        self.motion = (self.motion or BaseMotion.STOPPING) if lock.on else None
        if lock != self._sent:
            self._sent = lock
            self._send(lock)

    def _judge(self, now: float) -> None:
        self._locked_at = min(self._locked_at, now)
        quiet_s = now - max(self._locked_at + _ZEROS_S, self._rolling.last_at)
        if quiet_s >= _QUIET_S:
            self.motion = BaseMotion.STANDING if self._rolling.has_odometry else BaseMotion.UNKNOWN
        elif self._rolling.lasting and now - self._locked_at >= _BRAKING_S and self.motion is not BaseMotion.ROLLING:
            self.motion = BaseMotion.ROLLING
            why = "" if self.has_listener else " Nothing listens to emergency_stop/locked."
            self._send(Notice(f"The base still rolls, and cannot be stopped.{why} Use the hardware stop.", urgent=True))
