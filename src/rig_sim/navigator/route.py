"""The way to a pose across an empty floor, one step at a time."""

import math
from typing import NamedTuple

from avatar_core.protocol.steps import Step

_NEAR_M = 0.15
_ALIGNED_RAD = math.radians(8)
_LONGEST_WALK_M = 1.5


class FloorPose(NamedTuple):
    x: float
    y: float
    yaw_rad: float

    def distance_m(self, other: "FloorPose") -> float:
        return math.hypot(other.x - self.x, other.y - self.y)


def next_step(at: FloorPose, goal: FloorPose) -> Step | None:
    """None when it is there."""
    is_near = at.distance_m(goal) <= _NEAR_M
    heading_rad = goal.yaw_rad if is_near else math.atan2(goal.y - at.y, goal.x - at.x)
    off_rad = math.remainder(heading_rad - at.yaw_rad, math.tau)
    if abs(off_rad) > _ALIGNED_RAD:
        return Step("turn", "left" if off_rad > 0 else "right", angle_rad=abs(off_rad))
    return None if is_near else Step("walk", "forward", distance_m=min(at.distance_m(goal), _LONGEST_WALK_M))
