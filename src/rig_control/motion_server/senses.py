"""What the gate knows about the robot and about those who could stop it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from avatar_core.protocol.causes import Cause, Reason
from avatar_core.rig.model import Joint, Rig
from rig_control.motion_server.caution import Caution
from rig_control.motion_server.controller_clock import ClockSource, ControllerClock
from rig_control.motion_server.rolling import Rolling
from rig_control.motion_server.safeguards import Safeguards

STALE_S = 0.5
_PLAUSIBLE = 1e4  # no joint is further from zero; NaN, which drivers send for "no reading", fails this too
_EXCESS_SHARE, _MOST_EXCESS = 0.15, 0.35  # how far past a limit a joint can really be: of its range, and in rad or m


@dataclass(frozen=True)
class Odometry:
    t: float  # when it arrived
    x: float
    y: float
    yaw: float
    linear: float
    angular: float
    stamp: float = 0.0  # on the driver's clock


@dataclass
class Span:
    """The positions that a joint has covered."""

    low: float = math.inf
    high: float = -math.inf

    @property
    def width(self) -> float:
        return max(self.high - self.low, 0.0)

    def include(self, position: float) -> None:
        self.low = min(self.low, position)
        self.high = max(self.high, position)


class Senses:
    """Ages count from arrival on our own clock, so a driver's clock or stamps do not matter."""

    def __init__(self, rig: Rig, clock: ClockSource, safeguards: Safeguards, caution: Caution) -> None:
        self.caution = caution
        self.safeguards = safeguards
        self.controller_clock = ControllerClock(clock)
        self.out_of_range: dict[str, float] = {}  # readings that cannot be true, by joint name
        self._ranges = {joint.name: _mechanical_range(rig, joint) for joint in rig.joints.values()}
        self.positions: dict[str, float] = {}  # by joint name, as last measured
        self.tipped = False
        self.rolling = Rolling()
        self._measured_at = dict.fromkeys(rig.trajectory_joints, -math.inf)
        self._odometry: Odometry | None = None
        self._spans: dict[str, Span] = {}

    def measure_joints(self, positions: Iterable[tuple[str, float]], now: float, stamp: float = 0.0) -> None:
        clock_joint = next(iter(self._measured_at), "")  # other drivers, with other clocks, may share the topic
        for name, position in positions:
            if name == clock_joint:
                self.controller_clock.measure(stamp, now)
            if name not in self._measured_at or not abs(position) < _PLAUSIBLE:
                continue
            if name in self._ranges and not _within_reach(position, *self._ranges[name]):
                self.out_of_range.setdefault(name, position)  # the first, or noise would make each a new fault
                self._measured_at[name] = -math.inf
            else:
                self.out_of_range.pop(name, None)
                self.positions[name] = position
                self._measured_at[name] = now
                if name in self._spans:
                    self._spans[name].include(position)

    def watch_span(self, name: str) -> Span:
        """It grows with each reading, until the next call for this joint."""
        self._spans[name] = Span(self.positions[name], self.positions[name])
        return self._spans[name]

    def measure_base(self, odometry: Odometry) -> None:
        if math.isfinite(odometry.x + odometry.y + odometry.yaw + odometry.linear + odometry.angular):
            self._odometry = odometry
            self.rolling.measure(odometry.linear, odometry.angular, odometry.t)

    def odometry(self, now: float) -> Odometry | None:
        """The last one, if it is fresh."""
        return self._odometry if self._odometry and 0 <= now - self._odometry.t <= STALE_S else None

    def measured_since(self, name: str, t: float) -> bool:
        return self._measured_at[name] >= t

    def stale_joints(self, now: float) -> list[str]:
        return [name for name, t in self._measured_at.items() if not 0 <= now - t <= STALE_S]

    def joint_fault(self, now: float) -> Reason | None:
        for name, position in self.out_of_range.items():
            lower, upper = self._ranges[name]
            return Reason(
                Cause.NO_FEEDBACK,
                f"the joint {name} reports {position:.2f}, far outside its limits of {lower:g} to {upper:g}; "
                "check the zero and the unit of its encoder",
            )
        if not (stale := self.stale_joints(now)):
            return None
        which = "" if len(stale) == len(self._measured_at) else f" for {', '.join(stale)}"
        return Reason(Cause.NO_FEEDBACK, f"joint_states is stale: nothing{which} in the last {STALE_S:g} s")

    def faults(self, now: float, source: str = "") -> list[Reason]:
        """Why the base lane must not move at present, for anyone or for this source."""
        faults = [
            Reason(Cause.TIPPED, "the body is tipped") if self.tipped else None,
            self.joint_fault(now),
            self.safeguards.fault_for_all_lanes(),
        ]
        return [*filter(None, faults), *self.safeguards.base_faults(source, now)]


def _mechanical_range(rig: Rig, joint: Joint) -> tuple[float, float]:
    """The URDF's hard limits, since a joint may well be found outside the part of them that is used."""
    lower, upper = rig.urdf.joints[joint.name].lower, rig.urdf.joints[joint.name].upper
    return (lower, upper) if math.isfinite(upper - lower) else (joint.lower, joint.upper)


def _within_reach(position: float, lower: float, upper: float) -> bool:
    excess = min(_EXCESS_SHARE * (upper - lower), _MOST_EXCESS)
    return lower - excess <= position <= upper + excess
