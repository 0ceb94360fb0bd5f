"""What odom shows: whether the base rolls, and whether something other than the gate or a skill drives it."""

import math

_ROLLING_M_S, _ROLLING_RAD_S = 0.03, 0.1
_LASTING_S = 0.3  # a jolt is not driving
_GAP_S = 0.3  # a base that jerks is still driven
COASTING_S = 1.0  # how long the base may move after our last command, or pause while another drives it


class Rolling:
    def __init__(self) -> None:
        self.has_odometry = False
        self.ours = False  # the gate or a skill drives it, or did a moment ago
        self.at_present = False
        self.lasting = False  # something else has rolled it for longer than a jolt, and still does
        self.last_at = -math.inf
        self.anothers_at = -math.inf
        self.driven_by_another = False
        self._ours_at = -math.inf
        self._since = math.inf

    @property
    def jolted_at(self) -> float:
        """When it last rolled, however briefly, if that was not our doing."""
        return self.last_at if self.last_at > self._ours_at + COASTING_S else -math.inf

    def measure(self, linear: float, angular: float, now: float) -> None:
        """Every reading, since an idle gate ticks too seldom to see a jerk."""
        self.at_present = abs(linear) > _ROLLING_M_S or abs(angular) > _ROLLING_RAD_S
        if self.at_present:
            self._since = self._since if 0 <= now - self.last_at <= _GAP_S else now
            self.last_at = now

    def update(self, now: float, *, has_odometry: bool, ours: bool) -> None:
        self._ours_at = now if ours else min(self._ours_at, now)
        self.ours = now - self._ours_at < COASTING_S
        self.has_odometry = has_odometry
        self.at_present &= has_odometry
        self.last_at = min(self.last_at, now)
        rolled_s = self.last_at - max(self._since, self._ours_at + COASTING_S)
        if rolled_s >= _LASTING_S:
            self.anothers_at = self.last_at
        self.lasting = rolled_s >= _LASTING_S and now - self.last_at <= _GAP_S
        self.driven_by_another = 0 <= now - self.anothers_at < COASTING_S
