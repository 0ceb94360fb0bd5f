"""The gaze that the director asks for by itself, at the people whom the robot sees.

It has the rights of the source autonomy, holds no lane, and is no motion on request.
"""

import math

from avatar_core.protocol.steps import Step
from avatar_core.rig.model import UNPROMPTED_SOURCES
from rig_control.motion_server.body import Body, RunningStep
from rig_control.motion_server.interlocks import Interlocks

_PAUSE_S = 1.0  # directions that are further apart than this are not one stream
_NOTICEABLE_RAD = 0.02
_GLANCE_RAD, _GLANCE_S = 0.13, 1.3  # a smaller and shorter change of direction is left to the eyes
_WALKING_S = 0.4  # the head keeps up with every change that comes this soon after its last
_KEEP_LOOK_S = 5.0  # how long a look that someone asked for stays

Direction = tuple[float, float]


class OwnGaze:
    def __init__(self, body: Body, interlocks: Interlocks) -> None:
        self._body = body
        self._interlocks = interlocks
        self._eyes: Direction | None = None
        self._head: Direction | None = None
        self._head_aimed_at = -math.inf
        self._aligned_at = -math.inf  # when the eyes last looked where the head does
        self._asked_at = -math.inf
        self._followed_at = -math.inf
        self._stopped = False
        self._kept_until = -math.inf

    def active(self, now: float) -> bool:
        return 0 <= now - self._followed_at < _PAUSE_S

    def aim(self, direction: Direction, now: float, *, head_is_free: bool) -> None:
        self._stopped &= now - self._asked_at < _PAUSE_S
        self._stopped |= bool(self._interlocks.emergency)
        self._asked_at = now
        held_back = self._stopped or 0 < self._kept_until - now < 2 * _KEEP_LOOK_S or self._interlocks.no_animations
        if held_back or not head_is_free or self._interlocks.why_not(Step("look", "center"), "autonomy", now):
            self._eyes = self._head = None
            return
        if not self.active(now):  # something else may have moved the head since
            self._eyes = self._head = None
        self._followed_at = now
        head = self._aim_of_head(direction, now)
        if head != self._head or not self._eyes or math.dist(self._eyes, direction) >= _NOTICEABLE_RAD:
            self._eyes = direction
            self._head = head
            self._body.pursue(*direction, now, head=head)

    def step_started(self, motion: RunningStep, source: str) -> None:
        if "head" in motion.lanes:
            self._eyes = self._head = None
            if motion.step.kind == "look" and source not in UNPROMPTED_SOURCES:
                self._kept_until = motion.ends + _KEEP_LOOK_S

    def stop(self, now: float, *, head_is_free: bool) -> None:
        """The head stays where it is, and the stream is followed no further until it has paused."""
        self._stopped = True
        if self._head and head_is_free and self.active(now):
            self._body.pose.freeze({"head"}, now)
        self._eyes = self._head = None
        self._followed_at = -math.inf

    def _aim_of_head(self, direction: Direction, now: float) -> Direction:
        if self._head:
            away = math.dist(self._head, direction)
            if away < _NOTICEABLE_RAD:
                self._aligned_at = now
                return self._head
            if away < _GLANCE_RAD and now - self._aligned_at < _GLANCE_S and now - self._head_aimed_at > _WALKING_S:
                return self._head
        self._head_aimed_at = self._aligned_at = now
        return direction
