"""What the joints are meant to do: a posture, a gaze on top of it, and gestures on top of both."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping

from avatar_core.profile.gestures import Gesture
from avatar_core.protocol.steps import Step
from avatar_core.rig.model import Joint, Rig
from avatar_core.rig.roles import ROLES
from rig_control.motion_server.gestures import MusicBeat, fit
from rig_control.motion_server.track import Curve, JointTrack, time_to_ease

_RETURN_S, _POSTURE_S = 0.5, 2.0
_EYES_S, _HEAD_S = 0.12, 0.4
_PURSUIT_S = 0.25  # the time constant with which the head follows a point
_SCREEN_EYES_RAD = 0.5  # how far drawn eyes can look aside
_LYING_FROM = 0.3  # a torso this far towards the lying posture counts as lying
# Each direction of a look: its axis, and its sign in that axis's roles.
_DIRECTIONS = {"left": ("yaw", 1), "right": ("yaw", -1), "down": ("pitch", 1), "up": ("pitch", -1)}


def can_look(rig: Rig, variant: str) -> bool:
    axes = [_DIRECTIONS[variant][0]] if variant in _DIRECTIONS else ["yaw", "pitch"]
    return bool(rig.screen) or any(f"{part}_{axis}" in rig.joints for part in ("neck", "eye") for axis in axes)


def _drawn(angle: float) -> float:
    return min(max(angle, -_SCREEN_EYES_RAD), _SCREEN_EYES_RAD)


class Pose:
    """Keeps a track for each joint. It knows the limits only to plan gracefully; the limiter enforces them."""

    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self.posture = "standing"
        self.tracks = {joint: JointTrack((-math.inf, joint.rest)) for joint in rig.joints.values()}
        self._gaze = {"yaw": 0.0, "pitch": 0.0}
        self._screen_eyes = {axis: JointTrack((-math.inf, 0.0)) for axis in self._gaze}
        self._pursuit_from = -math.inf

    @property
    def ends(self) -> float:
        """When the last track does."""
        return max(track.ends for track in (*self.tracks.values(), *self._screen_eyes.values()))

    @property
    def gaze_yaw_rad(self) -> float:
        """How far left the neck is turned between gestures."""
        return self._within("neck_yaw", self._gaze["yaw"])

    def screen_eyes(self, now: float) -> tuple[float, float]:
        """Yaw and pitch, left and up positive."""
        return self._screen_eyes["yaw"](now), -self._screen_eyes["pitch"](now)

    def joints(self, lanes: Collection[str]) -> list[Joint]:
        return [joint for joint in self.tracks if joint.lane in lanes]

    def stay(self, positions: Mapping[Joint, float]) -> None:
        """Leaves joints where they are until a step uses their lane, and takes posture and gaze from there."""
        self.tracks |= {joint: JointTrack((-math.inf, position)) for joint, position in positions.items()}
        lying = self._rig.postures.get("lying", {})
        if torso := {joint: value for joint in positions if joint.lane == "base" and (value := lying.get(joint.role))}:
            along = sum(joint.value(positions[joint]) * value for joint, value in torso.items())
            self.posture = "lying" if along >= _LYING_FROM * sum(v * v for v in torso.values()) else "standing"
        for joint, position in positions.items():
            if joint.role == "neck_yaw":
                self._gaze["yaw"] = joint.value(position) - self._posture_value(joint.role)
            elif joint.role == "neck_pitch":
                self._gaze["pitch"] = 0.0  # a head that is found tipped was nodding, or drooped without power

    def freeze(self, lanes: Collection[str], now: float) -> None:
        self.stay({joint: self.tracks[joint](now) for joint in self.joints(lanes)})

    def relax(self, lanes: Collection[str], now: float) -> None:
        """Cuts gestures short: each joint goes to where its track was to end."""
        self._glide({j: self.tracks[j].goal for j in self.joints(lanes) if self.tracks[j].ends > now}, now, _RETURN_S)

    def resume(self, lanes: Collection[str], now: float) -> None:
        """Brings the joints of lanes to the posture and gaze."""
        self._glide(self._stance(self.joints(lanes)), now, _RETURN_S)

    def play(
        self, gesture: Gesture, lanes: Collection[str], now: float, seconds: float, beat: MusicBeat | None
    ) -> None:
        """Plays a gesture around the positions at which the joints were to come to rest."""
        starts = {joint: (now, self.tracks[joint](now)) for joint in self.joints(lanes)}
        self.tracks |= fit(gesture, starts, {joint: self.tracks[joint].goal for joint in starts}, seconds, beat)

    def take_posture(self, posture: str, lanes: Collection[str], now: float) -> float:
        """Returns when it will have got there."""
        self.posture = posture
        if "head" in lanes:
            self._gaze = dict.fromkeys(self._gaze, 0.0)
            self._screen_eyes = {axis: JointTrack((-math.inf, 0.0)) for axis in self._gaze}
        return self._glide(self._stance(self.joints(lanes)), now, _POSTURE_S)

    def look(self, step: Step, now: float) -> tuple[float, float | None]:
        """The eyes jump ahead and come back as the head follows. Returns when it ends, and the angle within reach."""
        angle = None
        if step.variant == "center":
            self._gaze = dict.fromkeys(self._gaze, 0.0)
        else:
            axis, sign = _DIRECTIONS[step.variant]
            origin = 0.0 if step.absolute else self._gaze[axis]
            wanted = origin + sign * (step.angle_rad or 0.0)
            neck = self._within(f"neck_{axis}", wanted)
            self._gaze[axis] = neck + self._eyes_within(axis, wanted - neck)
            angle = max(sign * (self._gaze[axis] - origin), 0.0)

        before = {joint: self.tracks[joint](now) for joint in self.joints({"head"})}
        stance = self._stance(before)
        ends = self._glide(stance, now, _HEAD_S, delay_s=_EYES_S)
        for axis, gaze in self._gaze.items():
            neck_joint = self._rig.joints.get(f"neck_{axis}")
            facing = neck_joint.value(before[neck_joint]) - self._posture_value(neck_joint.role) if neck_joint else 0.0
            ahead, left_over = gaze - facing, gaze - self._within(f"neck_{axis}", gaze)
            for eye in self._eyes(axis):
                jumped = eye.position(ahead)
                there = now + max(_EYES_S, time_to_ease(eye, jumped - before[eye]))
                back = max(ends, there + time_to_ease(eye, stance[eye] - jumped), there + _EYES_S)
                self.tracks[eye] = JointTrack((now, before[eye]), (there, jumped), (back, stance[eye]))
            start = (now, self._screen_eyes[axis](now))
            self._screen_eyes[axis] = JointTrack(start, (now + _EYES_S, _drawn(ahead)), (ends, _drawn(left_over)))
        return max([ends, *(self.tracks[joint].ends for joint in before)]), angle

    def pursue(self, yaw: float, pitch: float, now: float, *, head: tuple[float, float] | None = None) -> None:
        """The eyes go to a direction at once, and the head follows, or goes to `head`. It may be called at any rate."""
        if all(self.tracks[joint].ends < now for joint in self.joints({"head"})):
            self._pursuit_from = now + _EYES_S
        for axis, wanted, for_head in zip(("yaw", "pitch"), (yaw, pitch), head or (yaw, pitch), strict=True):
            posture = self._posture_value(f"neck_{axis}")
            wanted -= posture
            neck = self._within(f"neck_{axis}", for_head - posture)
            self._gaze[axis] = neck + self._eyes_within(axis, wanted - neck)
            self._pursue(axis, neck, now)

    def _pursue(self, axis: str, neck: float, now: float) -> None:
        gaze, posture, joint = (
            self._gaze[axis],
            self._posture_value(f"neck_{axis}"),
            self._rig.joints.get(f"neck_{axis}"),
        )
        start = joint.value(self.tracks[joint](now)) - posture if joint else 0.0
        begins = min(max(now, self._pursuit_from), now + _EYES_S)
        ends = begins + 8 * _PURSUIT_S

        def facing(t: float) -> float:
            return neck + (start - neck) * math.exp(-max(t - begins, 0.0) / _PURSUIT_S)

        def curve(position: Callable[[float], float]) -> Curve:
            return Curve(lambda t: position(facing(t)), ends, position(neck))

        def eye_curve(eye: Joint) -> Curve:
            return curve(lambda head: eye.position(gaze - head))

        if joint:
            self.tracks[joint] = curve(lambda head: joint.position(posture + head))
        self.tracks |= {eye: eye_curve(eye) for eye in self._eyes(axis)}
        self._screen_eyes[axis] = curve(lambda head: _drawn(gaze - head))

    def _eyes(self, axis: str) -> list[Joint]:
        return [joint for joint in self.tracks if f"eye_{axis}" in (joint.role, ROLES[joint.role].follows)]

    def _posture_value(self, role: str) -> float:
        return self._rig.postures.get(self.posture, {}).get(role, 0.0)

    def _within(self, role: str, value: float) -> float:
        """As much of `value` as a role can add to the posture."""
        joint, posture = self._rig.joints.get(role), self._posture_value(role)
        return joint.value(joint.position(posture + value)) - posture if joint else 0.0

    def _eyes_within(self, axis: str, value: float) -> float:
        if self._rig.screen and f"eye_{axis}" not in self._rig.joints:
            return _drawn(value)
        return self._within(f"eye_{axis}", value)

    def _stance(self, joints: Iterable[Joint]) -> dict[Joint, float]:
        values = dict(self._rig.postures.get(self.posture, {}))
        for axis, gaze in self._gaze.items():
            neck = self._within(f"neck_{axis}", gaze)
            values[f"neck_{axis}"] = self._posture_value(f"neck_{axis}") + neck
            values[f"eye_{axis}"] = self._posture_value(f"eye_{axis}") + gaze - neck
        positions = self._rig.positions(values)
        return {joint: positions[joint.name] for joint in joints}

    def _glide(self, goals: Mapping[Joint, float], now: float, least_s: float, delay_s: float = 0.0) -> float:
        """Moves joints so that they arrive together, and returns when."""
        starts = {joint: self.tracks[joint](now) for joint in goals}
        ends = now + delay_s + max([least_s, *(time_to_ease(joint, goals[joint] - starts[joint]) for joint in goals)])
        for joint, goal in goals.items():
            still = abs(goal - starts[joint]) < 1e-9
            self.tracks[joint] = (
                JointTrack((now, goal)) if still else JointTrack((now + delay_s, starts[joint]), (ends, goal))
            )
        return ends
