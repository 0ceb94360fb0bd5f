"""Carries out the steps that the gate lets through. All that it sends to the rig comes from the limiter."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace

from avatar_core.errors import UserError
from avatar_core.profile.gestures import Gesture
from avatar_core.protocol.causes import Cause, Reason
from avatar_core.protocol.steps import BASE_KINDS, Step
from avatar_core.rig.model import Joint, Rig
from avatar_core.rig.schema import Base
from rig_control.motion_server.drive import Drive, Wiggle, drive_for
from rig_control.motion_server.following import Following
from rig_control.motion_server.gestures import MusicBeat, built_in
from rig_control.motion_server.limiter import HORIZON_S, BaseLimiter, JointLimiter, Target
from rig_control.motion_server.outputs import FaceStep, Send
from rig_control.motion_server.pointing import pointing_gesture
from rig_control.motion_server.pose import Pose
from rig_control.motion_server.rules import Rules
from rig_control.motion_server.senses import STALE_S, Senses

_POSTURES = {"lie_down": "lying", "stand_up": "standing"}
_ZEROS_S = {"stop": 0.1, "halt": 0.5}  # for how long the zero speed is repeated, in case one is lost
_RECENT_S = 0.12
_STRAYED = 0.1  # a joint at rest this far from its command was moved by someone else
_DRIFTED = 0.02  # the same for a joint that is not ours to move


@dataclass(eq=False)
class RunningStep:
    """A step while it runs."""

    step: Step
    lanes: frozenset[str]
    ends: float  # at the earliest
    notes: tuple[str, ...] = ()
    drive: Drive | None = None
    arrives: bool = False  # it goes somewhere to stay, and is over only once the joints are there
    cancelled: bool = False
    following: Following | None = None


class Body:
    def __init__(self, rig: Rig, rules: Rules, senses: Senses, send: Send) -> None:
        self.pose = Pose(rig)
        self._rig = rig
        self._rules = rules
        self._senses = senses
        self._send = send
        held = [Joint("", name, 1, 0.0, *rig.urdf.limits(name), 1.0) for name in rig.hold]
        self._by_name = {joint.name: joint for joint in rig.joints.values()}
        self._joints = JointLimiter([*rig.joints.values(), *held])
        self._base = BaseLimiter(rules.base) if rules.base else None
        self._driver: RunningStep | None = None
        self._zeros_until = -math.inf
        self._moved_at = dict.fromkeys(rig.trajectory_joints, -math.inf)
        # Joints whose last command says nothing about where they are: at the start, after an emergency stop, and
        # while another controller has them. They are taken from joint_states when they are next needed.
        self._lost = set(rig.trajectory_joints)
        self._placed = False

    @property
    def driving(self) -> bool:
        return bool(self._base and self._base.moving)

    def moving(self, lanes: Collection[str]) -> bool:
        return any(self._joints.moving(joint.name) for joint in self.pose.joints(lanes))

    def still(self, now: float) -> bool:
        ends = max([self.pose.ends, self._zeros_until, *self._moved_at.values()])
        return now > ends + HORIZON_S and not self.driving

    def commanded(self, now: float) -> dict[str, float]:
        """Positions by joint name; none until joint_states has told them."""
        return {name: self._joints.position(name, now) for name in self._moved_at} if self._placed else {}

    def why_lost(self, now: float) -> Reason | None:
        """Why no joint can be commanded, since a trajectory names them all."""
        unknown = self._senses.out_of_range or self._lost.intersection(self._senses.stale_joints(now))
        return self._senses.joint_fault(now) if unknown else None

    def start(self, step: Step, lanes: frozenset[str], now: float, beat: MusicBeat | None) -> RunningStep:
        motion = RunningStep(step, lanes, now + (step.duration_s or 0.0))
        if "face" in lanes:
            self._send(FaceStep(step))
        if joints := self.pose.joints(lanes):
            self._take_joints(now)
            motion.following = Following(joints, self._senses)
        if step.kind in _POSTURES:
            motion.arrives = True
            motion.ends = self.pose.take_posture(_POSTURES[step.kind], lanes, now)
        elif step.kind == "look":
            motion.arrives = True
            motion.ends, angle = self.pose.look(step, now)
            if angle is not None and step.angle_rad and angle < step.angle_rad - 1e-6:
                motion.step = replace(step, angle_rad=angle)
                motion.notes = (f"angle_rad {step.angle_rad:g} is clamped to {angle:g}, as far as this rig looks",)
        elif step.kind == "point":
            self.pose.resume(lanes, now)
            self._point(motion, now)
        else:
            self.pose.resume(lanes, now)
            if gesture := self._rules.gesture(step):
                self.pose.play(gesture, lanes, now, step.duration_s or 0.0, beat if step.kind == "dance" else None)
        if self._rules.base and "base" in lanes and step.kind in BASE_KINDS:
            self._start_driving(motion, self._rules.base, now, beat)
        return motion

    def why_cannot_point(self, step: Step, now: float) -> Reason | None:
        try:
            self._rules.bearings.bearing_rad(step.variant, self._senses.odometry(now))
        except UserError as error:
            return Reason(Cause.UNAVAILABLE, f"it does not know where {step.variant} is, because {error}")
        return None

    def _point(self, motion: RunningStep, now: float) -> None:
        bearing_rad = self._rules.bearings.bearing_rad(motion.step.variant, self._senses.odometry(now))
        gesture, note = pointing_gesture(self._rig, motion.lanes, bearing_rad, self.pose.gaze_yaw_rad)
        self.pose.play(gesture, motion.lanes, now, motion.step.duration_s or 0.0, None)
        motion.notes = (note,) if note else ()

    def play(self, gesture: Gesture, lanes: Collection[str], now: float, seconds: float) -> None:
        """A gesture that is no step."""
        self._take_joints(now)
        self.pose.play(gesture, lanes, now, seconds, None)

    def pursue(self, yaw: float, pitch: float, now: float, *, head: tuple[float, float] | None = None) -> None:
        self._take_joints(now)
        self.pose.pursue(yaw, pitch, now, head=head)

    def over(self, motion: RunningStep, now: float) -> bool:
        if now < motion.ends or motion.drive or ("base" in motion.lanes and self.driving):
            return False
        return not (motion.arrives and self.moving(motion.lanes)) and not (motion.following and motion.following.behind)

    def why_stuck(self, motion: RunningStep, now: float) -> Reason | None:
        """Call it at every tick of a step."""
        following, joints = motion.following, self._joints
        if not following or not following.has_failed(now, lambda name: joints.position(name, now), joints.moving):
            return None
        text = f"{', '.join(following.behind)} did not follow the commands: a motor is off or stuck"
        return self._senses.joint_fault(now) or Reason(Cause.STUCK, text)

    def cancel(self, motion: RunningStep, now: float) -> None:
        """Within the limits: the base brakes, a look or a change of posture stays where it is, a gesture unwinds."""
        motion.drive = None
        motion.cancelled = True
        if "face" in motion.lanes:
            self._send(FaceStep(None))
        (self.pose.freeze if motion.arrives else self.pose.relax)(motion.lanes, now)

    def halt_base(self, now: float) -> None:
        self._driver = None
        if self._base:
            self._send(self._base.halt(now))
            self._zeros_until = now + _ZEROS_S["halt"]

    def hold_joints(self, now: float) -> None:
        """Where they were measured. A reading from earlier in a move would pull the joint back, and is not used."""
        stale, positions = self._senses.stale_joints(now), self.commanded(now)
        for name, measured in self._senses.positions.items():
            if name not in stale and (self._at_rest(name) or self._senses.measured_since(name, now - _RECENT_S)):
                positions[name] = measured
        if positions and len(positions) == len(self._moved_at):
            self._send(self._joints.hold(positions))
            self._place(positions)
        self._forget_joints()

    def let_go(self, lanes: Collection[str]) -> None:
        """Their joints brake, and are taken from joint_states when they are next needed."""
        self._lost |= {joint.name for joint in self.pose.joints(lanes)}

    def forget_time(self) -> None:
        """After the clock was set back. The rig plays its last trajectory to the end, and rests."""
        self._joints.finish()
        self._forget_joints()

    def command_base(self, now: float) -> None:
        """Sends a speed during a step or a stop, and else nothing. Raises DriveFault."""
        if not self._base:
            return
        wish = None
        if self._driver and self._driver.drive:
            wish = self._driver.drive.wish(now, self._base.last, self._senses.odometry(now))
            if wish is None:
                self._driver.drive = None
            elif self._rules.base and self._driver.step.kind != "dance":  # a dance must end facing the way it began
                wish = self._senses.caution.capped(wish, self._rules.base, now)
        if wish or self._base.moving:
            self._zeros_until = now + _ZEROS_S["stop"]
        if now <= self._zeros_until <= now + _ZEROS_S["halt"]:
            self._send(self._base.follow(*(wish or (0.0, 0.0)), now))

    def command_joints(self, now: float, handed_over: Collection[str]) -> None:
        """Sends a trajectory while a joint moves, and else nothing."""
        if not self._placed:
            if not self._senses.stale_joints(now):
                self._place(self._senses.positions)
            return
        targets: dict[str, Target | None] = dict.fromkeys(self._moved_at)
        for joint, track in self.pose.tracks.items():
            if joint.name in self._lost or joint.lane in handed_over:
                continue
            away = abs(track.goal - self._joints.position(joint.name, now)) > 1e-6
            if away or self._joints.moving(joint.name) or track.ends > now - HORIZON_S:
                targets[joint.name] = track
        # A trajectory has to name the joints that are not ours to move, so it names them where they are.
        for name in (*self._rig.hold, *(joint.name for joint in self.pose.joints(handed_over))):
            measured = self._senses.positions[name]
            if self._at_rest(name) and abs(measured - self._joints.position(name, now)) > _DRIFTED:
                self._joints.place(name, measured)
        if trajectory := self._joints.follow(targets, now):
            from_rest = now > max(self._moved_at.values())
            self._moved_at |= {name: now + HORIZON_S for name in targets if self._joints.moving(name)}
            self._send(replace(trajectory, stamp=self._senses.controller_clock.stamp(now, from_rest=from_rest)))

    def _at_rest(self, name: str) -> bool:
        """Whether a joint was measured after our last command to it had run out."""
        return not self._joints.moving(name) and self._senses.measured_since(name, self._moved_at[name])

    def _forget_joints(self) -> None:
        self._lost = set(self._moved_at)
        self._moved_at = dict.fromkeys(self._moved_at, -math.inf)

    def _take_joints(self, now: float) -> None:
        """Makes sure that the next command starts from where the joints really are."""
        stale, found = self._senses.stale_joints(now), {}
        for name, measured in self._senses.positions.items():
            if name in stale or not self._at_rest(name):
                continue
            rested = now - self._moved_at[name] > STALE_S
            if name in self._lost or (rested and abs(measured - self._joints.position(name, now)) > _STRAYED):
                found[name] = measured
        self._place(found)
        self._lost.intersection_update(stale)

    def _place(self, measured: dict[str, float]) -> None:
        positions = {name: self._joints.place(name, at) for name, at in measured.items()}
        self.pose.stay({self._by_name[name]: at for name, at in positions.items() if name in self._by_name})
        self._placed = self._placed or len(positions) == len(self._moved_at)

    def _start_driving(self, motion: RunningStep, base: Base, now: float, beat: MusicBeat | None) -> None:
        step, odometry = motion.step, self._senses.odometry(now)
        if step.kind == "dance":
            loop_s = beat.loop_s if beat else built_in()["dance"].loop_s
            motion.drive = Wiggle(base, now, step.duration_s or 0.0, loop_s or 1.0)
        else:
            motion.drive = drive_for(step, base, now, odometry)
            if step.duration_s is None and not odometry:
                motion.notes = ("there is no odom, so the amount is estimated from the commanded speed",)
        self._driver = motion
