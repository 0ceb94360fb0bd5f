"""Tells body_events what is being commanded, so that the robot's own motion does not startle it."""

import math
from collections.abc import Sequence
from functools import lru_cache

from avatar_core.protocol.steps import FACE_KINDS
from avatar_core.rig.model import Rig
from rig_control.motion_server.body import Body
from rig_control.motion_server.goal import Goal
from rig_control.motion_server.outputs import CommandedMotion

_SETTLING_S = 0.3  # the body still rocks when its last command is over
_ROUNDED_RAD = 0.1  # the vertical is told again when a joint has moved this far


class ContextTracker:
    def __init__(self, rig: Rig, body: Body) -> None:
        self._rig = rig
        self._body = body
        chain = {joint.name for joint in rig.urdf.chain(rig.imu.link)}
        self._carriers = [joint for joint in rig.joints.values() if joint.name in chain]
        self._lanes = {"base", *(joint.lane for joint in self._carriers)}
        self.gait = ""
        self._moved_at = -math.inf
        self._up = lru_cache(maxsize=256)(self._up_at)

    def at(self, now: float, goals: Sequence[Goal], handed_over: set[str]) -> CommandedMotion:
        running = [(goal.info.id, goal.motion) for goal in goals if goal.motion]
        gaits = [motion.step.kind for _, motion in running if motion.lanes & self._lanes]
        if gaits or (self.gait and (self._body.driving or self._body.moving(self._lanes))):
            self.gait = (gaits or [self.gait])[0]
            self._moved_at = now
        elif not 0 <= now - self._moved_at < _SETTLING_S:
            self.gait = ""
        up, commanded = None, self._body.commanded(now)
        if all(joint.name in commanded and joint.lane not in handed_over for joint in self._carriers):
            up = self._up(tuple(round((commanded[j.name] - j.rest) / _ROUNDED_RAD) for j in self._carriers))
        faces = [(str(motion.step), goal) for goal, motion in running if motion.step.kind in FACE_KINDS]
        return CommandedMotion(self.gait, up, *(faces[0] if faces else ("", "")))

    def _up_at(self, notches: tuple[int, ...]) -> tuple[float, ...]:
        positions = {j.name: j.rest + notch * _ROUNDED_RAD for j, notch in zip(self._carriers, notches, strict=True)}
        return tuple(round(float(value), 2) for value in self._rig.intended_up(positions))
