"""The gate on a hand-driven clock, with a rig that does just as it is told and an auditor on the wire."""

import math
from itertools import count, pairwise
from pathlib import Path

from avatar_core.profile.gestures import Gesture
from avatar_core.protocol.goals import SOURCE_PRIORITY, GoalInfo
from avatar_core.protocol.step_text import parse_step
from rig_control.motion_server import outputs
from rig_control.motion_server.gate import Gate
from rig_control.motion_server.latch import Latch
from rig_control.motion_server.limiter import HORIZON_S, TICK_S, JointCommand, Twist
from rig_control.motion_server.outside_goals import OutsideGoals
from rig_control.motion_server.safeguards import WatchReport
from rig_control.motion_server.senses import Odometry
from rig_control.motion_server.settings import GateSettings

SLACK = 1e-6


class Controller:
    """One joint of a trajectory controller, which joins points by cubic splines. It shares no code with the gate."""

    def __init__(self, joint, position):
        self.joint, self.points = joint, [(-math.inf, position, 0.0)]

    def state(self, now):
        if now >= self.points[-1][0] or now < self.points[0][0]:
            return self.points[-1][1], 0.0
        a, b = next((a, b) for a, b in pairwise(self.points) if now < b[0])
        square, cube = _spline(a, b)
        t = now - a[0]
        return a[1] + a[2] * t + square * t * t + cube * t**3, a[2] + 2 * square * t + 3 * cube * t * t

    def accept(self, now, points, *, emergency=False):
        """Checks the whole curve, from where the last trajectory has got to."""
        joint, start = self.joint, (now, *self.state(now))
        if points[0][0] == now:
            assert math.dist(points[0], start) < joint.acceleration * 1e-5, (
                f"{joint.name} jumps from {start} to {points[0]}"
            )
            points = points[1:]
        self.points = [start, *points]
        assert points[-1][2] == 0, f"{joint.name} does not end at rest"
        for a, b in pairwise(self.points):
            if a[1:] == b[1:] == (a[1], 0) and joint.lower <= a[1] <= joint.upper:
                continue
            square, cube = _spline(a, b)
            hardest = max(abs(2 * square), abs(2 * square + 6 * cube * (b[0] - a[0])))
            lower, upper = min(joint.lower, start[1]), max(joint.upper, start[1])  # it may have been found outside
            assert lower - SLACK <= b[1] <= upper + SLACK, f"{joint.name} is sent to {b[1]}"
            assert abs(b[2]) <= joint.velocity + SLACK, f"{joint.name} is sent at {b[2]}/s"
            assert emergency or hardest <= joint.acceleration * 1.001, f"{joint.name} accelerates at {hardest}"


def _spline(a, b):
    span = b[0] - a[0]
    slope = (b[1] - a[1]) / span
    return (3 * slope - 2 * a[2] - b[2]) / span, (a[2] + b[2] - 2 * slope) / span**2


class NoLatch(Latch):
    def __init__(self):
        super().__init__(Path("/nowhere"))

    def restore(self):
        return ""

    def store(self, reason):
        return ""


class Bench:
    def __init__(
        self, rig, *, gestures=None, latch=None, watchers=None, rig_clock=lambda now: now, mark=None, **settings
    ):
        self.rig, self.now, self.sent, self.results = rig, 1000.0, [], {}
        self.joints = {joint.name: Controller(joint, joint.rest) for joint in rig.joints.values()}
        self.x = self.y = self.yaw = 0.0
        self.twist, self.grip = Twist(-math.inf, 0.0, 0.0), 1.0
        self.joint_states = self.odom = True
        self.outside = OutsideGoals("/", ["/navigate"])
        self.other_speed, self.heeds_lock, self._locked = 0.0, True, True  # of a second driver
        # What each of them says at every tick.
        self.watchers = dict.fromkeys(("listener", "body_events"), WatchReport()) if watchers is None else watchers
        self.misread, self.rig_clock = {}, rig_clock
        self._ids, self._unexcused, self.gate = count(), False, None
        gestures = {name: Gesture(**keys) for name, keys in (gestures or {}).items()}
        settings = GateSettings(**{"simulated": True, "idle_motion": False} | settings)
        self.gate = Gate(rig, settings, gestures, latch or NoLatch(), self._audit, self.now, None, self.outside, mark)
        self.gate.senses.safeguards.director_up = True
        self.tick()

    def do(self, *steps, beat=None, **info):
        """Submits a goal, and returns its handle."""
        handle, source = next(self._ids), info.get("source", "external")
        info = GoalInfo(**{"id": str(handle), "priority": SOURCE_PRIORITY.get(source, 0)} | info)
        steps = [parse_step(step) if isinstance(step, str) else step for step in steps]
        self.gate.submit(handle, info, steps, beat, self.now)
        return handle

    def finish(self, *steps, **info):
        """Runs a goal to its end, and returns its result."""
        return self.result(self.do(*steps, **info))

    def result(self, handle):
        deadline = self.now + 120
        while handle not in self.results:
            assert self.now < deadline, "the goal never ends"
            self.tick()
        return self.results[handle]

    def run(self, seconds):
        for _ in range(round(seconds / TICK_S)):
            self.tick()

    def trace(self, role, seconds):
        return [self.tick() or self.value(role) for _ in range(round(seconds / TICK_S))]

    def tick(self, seconds=TICK_S):
        driven = self.grip * min(seconds, max(self.twist.t + 0.15 - self.now, 0))
        self.x += self.twist.linear * driven * math.cos(self.yaw)
        self.y += self.twist.linear * driven * math.sin(self.yaw)
        self.yaw += self.twist.angular * driven
        self.now += seconds
        senses = self.gate.senses
        if self.joint_states:
            positions = {name: joint.state(self.now)[0] for name, joint in self.joints.items()} | self.misread
            senses.measure_joints(positions.items(), self.now, self.rig_clock(self.now))
        for watcher, report in self.watchers.items():
            senses.safeguards.hear(watcher, report, self.now)
        if self.odom:
            other = 0.0 if self._locked and self.heeds_lock else self.other_speed
            speeds = self.twist.linear * self.grip or other, self.twist.angular * self.grip
            senses.measure_base(Odometry(self.now, self.x, self.y, math.remainder(self.yaw, math.tau), *speeds))
        self.gate.tick(self.now)
        assert not self._unexcused, "the base was halted with no emergency or fault"

    def hearing(self, works):
        self.watchers["listener"] = WatchReport(problem="" if works else "it is deaf")
        self.gate.senses.safeguards.director_up = works

    def value(self, role):
        joint = self.rig.joints[role]
        return joint.value(self.joints[joint.name].state(self.now)[0])

    def move_by_hand(self, role, position):
        self.joints[self.rig.joints[role].name].points = [(-math.inf, position, 0.0)]

    def all(self, kind, since=0):
        return [output for output in self.sent[since:] if isinstance(output, kind)]

    def commands(self, since=0):
        return self.all(JointCommand | Twist, since)

    def last(self, kind):
        return self.all(kind)[-1]

    def _audit(self, output):
        self.sent.append(output)
        emergency = not self.gate or bool(self.gate.locks.emergency)
        match output:
            case JointCommand(times_s=times):
                assert times[0] >= 0 and times[-1] <= HORIZON_S and all(a < b for a, b in pairwise(times))
                assert sorted(output.knots) == sorted(self.rig.trajectory_joints)
                assert not emergency or len(times) == 1
                for name, controller in self.joints.items():
                    points = [(self.now + t, *knot) for t, knot in zip(times, output.knots[name], strict=True)]
                    controller.accept(self.now, points, emergency=emergency)
            case Twist():
                self._audit_base(output, emergency)
            case outputs.Lock():
                self._locked = output.on
            case outputs.Notice(text=text) if text.startswith("Motion is halted"):
                self._unexcused = False
            case outputs.Result():
                assert output.handle not in self.results, "a second result"
                self.results[output.handle] = output

    def _audit_base(self, twist, emergency):
        base, last, self.twist = self.rig.base, self.twist, twist
        assert abs(twist.linear) <= base.speed_m_s and abs(twist.angular) <= base.turn_rad_s
        elapsed = twist.t - last.t
        if elapsed > 0.15:  # the controller has timed out
            last, elapsed = Twist(0, 0.0, 0.0), TICK_S
        gentle = abs(twist.linear - last.linear) <= base.acceleration_m_s2 * elapsed + SLACK
        gentle &= abs(twist.angular - last.angular) <= base.turn_acceleration_rad_s2 * elapsed + SLACK
        assert (twist.linear, twist.angular) == (0, 0) or (gentle and not emergency), f"{last} to {twist}"
        self._unexcused |= not (gentle or emergency)
