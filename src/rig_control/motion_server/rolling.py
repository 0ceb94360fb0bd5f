"""What odom shows: whether the base rolls, and whether something other than the gate or a skill drives it."""

import math

from rig_control.motion_server.senses import Odometry

_ROLLING_M_S, _ROLLING_RAD_S = 0.03, 0.1
_LASTING_S = 0.3  # a jolt is not driving
COASTING_S = 1.0  # how long the base may move after our last command, or pause while another drives it


class Rolling:
    def __init__(self) -> None:
        self.has_odometry = False
        self.ours = False  # the gate or a skill drives it, or did a moment ago
        self.at_present = False
        self.lasting = False  # it has rolled for longer than a jolt
        self.last_at = -math.inf
        self.driven_by_another = False
        self._ours_at = self._anothers_at = -math.inf
        self._since = math.inf

    def update(self, odometry: Odometry | None, now: float, *, ours: bool) -> None:
        self._ours_at = now if ours else self._ours_at
        self.ours = 0 <= now - self._ours_at < COASTING_S
        self.has_odometry = odometry is not None
        self.at_present = odometry is not None and (
            abs(odometry.linear) > _ROLLING_M_S or abs(odometry.angular) > _ROLLING_RAD_S
        )
        self.last_at = now if self.at_present else min(self.last_at, now)
        self._since = min(self._since, now) if self.at_present and not self.ours else math.inf
        self.lasting = now - self._since >= _LASTING_S
        self._anothers_at = now if self.lasting else self._anothers_at
        self.driven_by_another = 0 <= now - self._anothers_at < COASTING_S
