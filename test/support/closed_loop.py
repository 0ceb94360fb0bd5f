"""The gate, the simulator and the detector wired together in one process, so that they run faster than real time."""

import itertools

from avatar_core.protocol.goals import GoalInfo
from avatar_core.protocol.steps import EMOTIONS, Step
from avatar_core.rig.trajectory import Point, Trajectory
from body_events.context import Context
from body_events.detector import BodyEventDetector
from body_events.sample import Sample
from body_events.settings import BodySettings
from rig_control.motion_server import limiter, outputs
from rig_control.motion_server.gate import Gate
from rig_control.motion_server.latch import Latch
from rig_control.motion_server.leases import LeaseAnswer
from rig_control.motion_server.pointing import Bearings
from rig_control.motion_server.senses import Odometry
from rig_control.motion_server.settings import GateSettings
from rig_sim.simulation import Simulation


class ClosedLoop:
    """`found` holds the detector's findings, and `poses` the measured joint positions of every tick."""

    def __init__(self, rig, folder, *, orientation=True, places=None, **settings):
        self.sim, self.found, self.poses = Simulation(rig, now=1000.0), [], []
        self.leases, self.tipped = [], False
        self.detector = BodyEventDetector(BodySettings(), rig.imu, warn=lambda *_: None)
        self._orientation, self._results, self._numbers = orientation, {}, itertools.count()
        self.gate = Gate(
            rig,
            GateSettings(simulated=True, **settings),
            {},
            Latch(folder),
            self._carry_out,
            self.sim.now,
            Bearings(places or {}, None),
        )
        self.run(0.2)

    def run(self, seconds):
        sim, senses = self.sim, self.gate.senses
        for _ in range(round(seconds / limiter.TICK_S)):
            self.poses.append(sim.positions())
            senses.measure_joints(self.poses[-1].items(), sim.now, sim.now)
            body = sim.odometry()
            senses.measure_base(Odometry(sim.now, *body.position[:2], body.yaw, body.linear[0], body.angular[2]))
            senses.tipped = self.tipped or self.detector.tipped
            self.gate.tick(sim.now)
            for _ in range(2):
                sim.advance(sim.now + limiter.TICK_S / 2)
                self._feel(sim.imu())

    def do(self, step, beat=None, source="external"):
        """Runs a step to its end, and returns its result."""
        goal = f"goal{next(self._numbers)}"
        self.gate.submit(goal, GoalInfo(goal, source=source), [step], beat, self.sim.now)
        while goal not in self._results:
            self.run(limiter.TICK_S)
        return self._results[goal]

    def romp(self, seconds, chance):
        """Walks, dances and lies down at random. Returns the results."""
        ends, results = self.sim.now + seconds, []
        while self.sim.now < ends:
            steps = [
                Step("walk", chance.choice(["forward", "backward"]), duration_s=chance.uniform(0.2, 6)),
                Step("turn", chance.choice(["left", "right"]), angle_rad=chance.uniform(0.2, 3.1)),
                Step("dance", duration_s=chance.uniform(0.4, 8)),
                Step("emotion", chance.choice(list(EMOTIONS))),
                *map(Step, ("lie_down", "stand_up", "nod", "head_shake", "wave")),
            ]
            for step in chance.sample(steps, len(steps)):
                results.append(self.do(step))
                self.run(chance.choice([0, 0, 0.5]))
        return results

    def _feel(self, imu):
        orientation = imu.orientation.tolist() if self._orientation else None
        sample = Sample(self.sim.now, imu.acceleration.tolist(), imu.angular_velocity.tolist(), orientation)
        self.found += filter(None, [self.detector.feed(sample, self.sim.now)])

    def _carry_out(self, output):
        match output:
            case limiter.JointCommand():
                rows = zip(output.times_s, *output.knots.values(), strict=True)
                points = [Point(t, *zip(*knots, strict=True)) for t, *knots in rows]
                self.sim.follow(Trajectory(list(output.knots), points, output.stamp))
            case limiter.Twist():
                self.sim.drive(output.linear, output.angular, output.t)
            case outputs.CommandedMotion():
                self.detector.timeline.add(Context(self.sim.now, "", output.gait, output.up, output.face_goal))
            case LeaseAnswer():
                self.leases.append(output)
            case outputs.Result():
                self._results[output.handle] = output
