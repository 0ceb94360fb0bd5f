"""The real gate, with a rig that does just as it is told and safeguards that are all up."""

import math
from collections.abc import Callable
from pathlib import Path

import numpy as np

from avatar_bringup.rehearsal.setting import Setting
from rig_control.motion_server.gate import Gate
from rig_control.motion_server.latch import Latch
from rig_control.motion_server.limiter import BASE_TIMEOUT_S, JointCommand, Twist
from rig_control.motion_server.outputs import Output
from rig_control.motion_server.pointing import Bearings
from rig_control.motion_server.safeguards import WatchReport
from rig_control.motion_server.senses import Odometry


class ObedientBody:
    def __init__(self, setting: Setting, folder: Path, now: float, send: Callable[[Output], None]) -> None:
        """`folder` takes the gate's latch file. `send` gets all of the gate's outputs but its commands."""
        rig, profile = setting.rig, setting.profile
        self._now = now
        self._send = send
        self._positions = dict.fromkeys(rig.trajectory_joints, 0.0) | {it.name: it.rest for it in rig.joints.values()}
        self._command = now, JointCommand((), {})
        self._twist = Twist(-math.inf, 0.0, 0.0)
        self._x = self._y = self._yaw = 0.0
        bearings = Bearings(profile.places, None)
        self.gate = Gate(
            rig, setting.gate, profile.gestures, Latch(folder), self._take, now, bearings, skills=profile.skills
        )
        self.gate.senses.safeguards.director_up = True
        self.gate.locks.base.has_listener = True
        self.tick(now)

    def tick(self, now: float) -> None:
        twist, senses = self._twist, self.gate.senses
        driven_s = min(now - self._now, max(twist.t + BASE_TIMEOUT_S - self._now, 0.0))
        self._x += twist.linear * driven_s * math.cos(self._yaw)
        self._y += twist.linear * driven_s * math.sin(self._yaw)
        self._yaw = math.remainder(self._yaw + twist.angular * driven_s, math.tau)
        self._now = now
        since, command = self._command
        for name, knots in command.knots.items():
            self._positions[name] = float(np.interp(now - since, command.times_s, [knot.position for knot in knots]))
        senses.measure_joints(self._positions.items(), now, now)
        senses.measure_base(Odometry(now, self._x, self._y, self._yaw, twist.linear, twist.angular))
        senses.safeguards.hear("listener", WatchReport(), now)
        senses.safeguards.hear("body_events", WatchReport(), now)
        self.gate.tick(now)

    def _take(self, output: Output) -> None:
        if isinstance(output, JointCommand):
            self._command = self._now, output
        elif isinstance(output, Twist):
            self._twist = output
        else:
            self._send(output)
