"""The speeds that a walk, turn or dance wishes for. The limiter makes commands of them."""

import math
from typing import Protocol

from avatar_core.protocol.causes import Cause, Reason
from avatar_core.protocol.steps import Step
from avatar_core.rig.schema import Base
from rig_control.motion_server.limiter import BASE_TIMEOUT_S, Twist
from rig_control.motion_server.senses import Odometry

_LAG_S = 0.15  # allowed for odometry to arrive and for the wheels to respond
_BRAKING_SHARE = 0.6  # of the acceleration limit; the rest is kept for corrections
_CREEP_SHARE = 0.06  # of top speed, because real wheels stall at less
_PATIENCE_S = 2.0  # for the wheels to turn at all
_NEAR_M, _NEAR_RAD = 0.002, math.radians(0.3)
_NOISE_M, _NOISE_RAD = 0.05, 0.1  # by this much a pose may be corrected without counting as a jump
_WHY_STUCK = "it is blocked or overridden, or odom is wrong"


class DriveFault(Exception):
    """The base has to halt."""

    def __init__(self, cause: Cause, text: str) -> None:
        self.reason = Reason(cause, text)


class Drive(Protocol):
    def wish(self, now: float, last: Twist, odometry: Odometry | None) -> tuple[float, float] | None:
        """Linear and angular speed, given the last command; None once it is over."""


def drive_for(step: Step, base: Base, now: float, odometry: Odometry | None) -> Drive:
    sign = 1 if step.variant in ("forward", "left") else -1
    if step.duration_s is None:
        return Measured(step, sign, base, now, odometry)
    speeds = (sign * base.speed_m_s, 0.0) if step.kind == "walk" else (0.0, sign * base.turn_rad_s)
    return Timed(speeds, now, step.duration_s)


class Timed:
    def __init__(self, speeds: tuple[float, float], now: float, seconds: float) -> None:
        self._speeds = speeds
        self._ends = now + seconds
        self._rolls_by = now + min(seconds, _PATIENCE_S) if seconds > 4 * _LAG_S else math.inf

    def wish(self, now: float, last: Twist, odometry: Odometry | None) -> tuple[float, float] | None:
        linear, angular = self._speeds
        if (
            not odometry
            or odometry.linear * linear + odometry.angular * angular > _CREEP_SHARE * (linear + angular) ** 2
        ):
            self._rolls_by = math.inf
        if now >= self._rolls_by:
            raise DriveFault(Cause.STUCK, f"the base has not moved: {_WHY_STUCK}")
        return self._speeds if now < self._ends else None


class Wiggle:
    """Turns a little to and fro on the spot, in whole loops, so that it ends facing the way it began."""

    def __init__(self, base: Base, now: float, seconds: float, loop_s: float) -> None:
        self._began = now
        self._ends = now + seconds // loop_s * loop_s
        self._pace = math.tau / loop_s
        self._speed = min(base.turn_rad_s / 2, base.turn_acceleration_rad_s2 * 0.8 / self._pace)

    def wish(self, now: float, last: Twist, odometry: Odometry | None) -> tuple[float, float] | None:
        return (0.0, self._speed * math.sin(self._pace * (now - self._began))) if now < self._ends else None


class Measured:
    """Covers a distance or an angle: by odometry if there is any at the start, and else by adding up its commands."""

    def __init__(self, step: Step, sign: int, base: Base, now: float, odometry: Odometry | None) -> None:
        self._turns = step.kind == "turn"
        self._sign = sign
        self._goal = step.angle_rad or step.distance_m or 0.0
        self._speed, acceleration, self._near = (
            (base.turn_rad_s, base.turn_acceleration_rad_s2, _NEAR_RAD)
            if self._turns
            else (base.speed_m_s, base.acceleration_m_s2, _NEAR_M)
        )
        self._braking = acceleration * _BRAKING_SHARE
        self._odometry = odometry
        self._began = now
        self._measured = self._commanded = 0.0
        self._patience_s = 2 * (self._goal / self._speed + self._speed / self._braking) + 3

    def wish(self, now: float, last: Twist, odometry: Odometry | None) -> tuple[float, float] | None:
        commanded = abs(last.angular if self._turns else last.linear)
        self._commanded += commanded * min(now - last.t, BASE_TIMEOUT_S)
        left = self._goal - (self._measure(now, odometry) if self._odometry else self._commanded)
        if left <= self._near:
            return None
        # If the odometry is wrong, the robot is really moving, so it gets little more than was asked for.
        if self._commanded > self._goal * 1.5 + self._speed * 0.3 or now - self._began > self._patience_s:
            done = f"{self._goal - left:.2f} of {self._goal:.2f} {'rad' if self._turns else 'm'}"
            raise DriveFault(Cause.STUCK, f"the base covered only {done}: {_WHY_STUCK}")
        margin = self._braking * _LAG_S
        speed = math.sqrt(margin * margin + 2 * self._braking * left) - margin
        speed = self._sign * max(speed, self._speed * _CREEP_SHARE)
        return (0.0, speed) if self._turns else (speed, 0.0)

    def _measure(self, now: float, odometry: Odometry | None) -> float:
        before = self._odometry
        if not (odometry and before):
            raise DriveFault(Cause.NO_FEEDBACK, "odom has stopped")
        if self._turns:
            moved, speed = math.remainder(odometry.yaw - before.yaw, math.tau), odometry.angular
        else:
            moved = (odometry.x - before.x) * math.cos(before.yaw) + (odometry.y - before.y) * math.sin(before.yaw)
            speed = odometry.linear
        self._check_for_jump(before, odometry)
        self._odometry = odometry
        self._measured += self._sign * moved
        return self._measured + self._sign * speed * (now - odometry.t + _LAG_S / 3)

    def _check_for_jump(self, before: Odometry, after: Odometry) -> None:
        # Messages may arrive in a burst, and then only their stamps tell how far apart they are.
        elapsed_s = max(after.t - before.t, min(after.stamp - before.stamp, 1.0)) + _LAG_S
        if self._turns:
            moved = abs(math.remainder(after.yaw - before.yaw, math.tau))
            possible = self._speed * elapsed_s + _NOISE_RAD
        else:
            moved = math.hypot(after.x - before.x, after.y - before.y)
            possible = self._speed * elapsed_s + _NOISE_M
        if moved > possible:
            raise DriveFault(
                Cause.UNAVAILABLE,
                f"odom jumped by {moved:.2f} {'rad' if self._turns else 'm'}, which is more than the base can have "
                "moved: it was reset, or the robot was carried",
            )
