"""What the head does while no step has it: follow look_at or a visitor, go along with the face, and stir now and then.

None of it holds a lane, so any step takes over at once. It passes the limiter like everything else.
"""

import math
import random

from avatar_core.profile.gestures import Gesture
from avatar_core.protocol.steps import Step
from avatar_core.rig.model import UNPROMPTED_SOURCES
from rig_control.motion_server.body import Body, RunningStep
from rig_control.motion_server.gestures import built_in
from rig_control.motion_server.interlocks import Interlocks
from rig_control.motion_server.memory import RunMarks
from rig_control.motion_server.own_gaze import OwnGaze
from rig_control.motion_server.rules import Rules

_HEAD = frozenset({"head"})
_IDLE_EVERY_S = (12.0, 25.0)
_PAUSE_S = 1.0  # points that are further apart than this are not one stream
_NOTICEABLE_RAD = 0.02
_DISCOVERY_S = 5.0
_HAD_STREAM = "look_at"


class Ambient:
    def __init__(
        self, body: Body, rules: Rules, interlocks: Interlocks, marks: RunMarks, now: float, *, idle_motion: bool
    ) -> None:
        self._body = body
        self._rules = rules
        self._interlocks = interlocks
        self._marks = marks
        self._idle_motion = idle_motion
        self.may_idle = True  # not while an operator plays the robot
        self.quiet_hours = False
        self._random = random.Random(0)
        self._idle_at = math.inf  # nothing stirs before the first step, or after a stop before the next
        self._face: RunningStep | None = None  # that the head goes along with
        self._aimed: tuple[float, float] | None = None
        self._pursuit_ends = -math.inf
        self._own_gaze = OwnGaze(body, interlocks)
        # After a restart a stream counts as stopped, since a stop may have come while the gate was down. It has not
        # paused just because DDS has yet to find it.
        self._stream_stopped = _HAD_STREAM in marks
        self._stream_until = now + _DISCOVERY_S if self._stream_stopped else -math.inf

    def step_started(self, motion: RunningStep, source: str, busy: frozenset[str], now: float) -> None:
        self._idle_at = now + self._random.uniform(*_IDLE_EVERY_S)
        self._own_gaze.step_started(motion, source)
        if source not in UNPROMPTED_SOURCES:
            self._stream_stopped = False
        if "head" in motion.lanes:
            self._face = self._aimed = None
        elif "face" in motion.lanes and (gesture := self._rules.gesture(motion.step)):
            self._let_go_of_face(now)
            if self._play(gesture, motion.ends - now, source, busy, now):
                self._face = motion

    def look_at(self, yaw: float, pitch: float, busy: frozenset[str], now: float) -> str:
        """Returns why the point is not followed, if the sender should know."""
        self._marks.add(_HAD_STREAM)
        if now >= self._stream_until:
            self._stream_stopped = False
        self._stream_until = now + _PAUSE_S
        if why := self._interlocks.why_not(Step("look", "center"), "external", now):
            if self._interlocks.emergency:
                self._stream_stopped = True
            return why.text
        if self._stream_stopped:
            return f"nothing resumes after a stop: pause it for {_PAUSE_S:g} s, or send any step"
        if "head" not in busy and not (self._aimed and math.dist(self._aimed, (yaw, pitch)) < _NOTICEABLE_RAD):
            self._let_go_of_face(now)
            self._aimed = yaw, pitch
            self._body.pursue(yaw, pitch, now)
            self._pursuit_ends = self._body.pose.ends
        return ""

    def gaze_at(self, yaw: float, pitch: float, busy: frozenset[str], now: float) -> None:
        """The robot's own gaze gives way to steps and to look_at."""
        self._own_gaze.aim((yaw, pitch), now, head_is_free="head" not in busy and now >= self._stream_until)
        if self._own_gaze.active(now):
            self._face = self._aimed = None

    def following(self, now: float) -> bool:
        """Whether the head is on its way to a look_at point."""
        return self._aimed is not None and now < self._pursuit_ends

    def stop(self, busy: frozenset[str], now: float) -> None:
        """As `rest`, and a look_at stream is followed no further."""
        if now < self._stream_until:
            self._stream_stopped = True
        self._own_gaze.stop(now, head_is_free="head" not in busy)
        if self.following(now) and "head" not in busy:
            self._body.pose.freeze(_HEAD, now)
        self.rest(busy, now)

    def rest(self, busy: frozenset[str], now: float) -> None:
        self._idle_at = math.inf
        self._face = self._aimed = None
        if "head" not in busy:
            self._body.pose.relax(_HEAD, now)

    def tick(self, busy: frozenset[str], now: float) -> None:
        if self._face and self._face.cancelled:
            self._let_go_of_face(now)
        if now >= self._idle_at:
            self._idle_at = now + self._random.uniform(*_IDLE_EVERY_S)
            may_stir = self._idle_motion and self.may_idle and not self.quiet_hours
            if may_stir and not busy and self._body.pose.posture == "standing":
                gesture = self._random.choice([g for name, g in built_in().items() if name.startswith("idle:")])
                self._play(gesture, gesture.duration_s, "autonomy", busy, now)

    def _play(self, gesture: Gesture, seconds: float, source: str, busy: frozenset[str], now: float) -> bool:
        locks = self._interlocks
        if "head" in busy | locks.taken_from("autonomy") or "head" not in self._rules.allowed(source):
            return False
        if (
            locks.emergency
            or locks.no_animations
            or self._body.why_lost(now)
            or self._own_gaze.active(now)
            or 0 < self._stream_until - now <= _PAUSE_S
        ):
            return False
        self._body.play(gesture, _HEAD, now, seconds)
        return True

    def _let_go_of_face(self, now: float) -> None:
        if self._face and now < self._face.ends:
            self._body.pose.relax(_HEAD, now)
        self._face = None
