"""Composes the face from an expression, the conversation's phase, gaze, idle life and speech. It does no I/O."""

import math
from dataclasses import dataclass

from avatar_core.protocol.steps import Step
from rig_control.face.channels import SIDES, Pose, ease, mix, settle
from rig_control.face.idle import Gaze, Idle
from rig_control.face.lips import Lips
from rig_control.face.poses import Clip, clips

FADE_S = 0.25
_FULL_GAZE_RAD = math.radians(35)
# What is left of an expression's mouth under speech. Its smile and sneer stay whole.
_UNDER_SPEECH = {
    "mouth_open": 0.1,
    "mouth_width": 0.5,
    "mouth_pucker": 0,
    "mouth_wobble": 0.4,
    "teeth": 0.3,
    "tongue": 0,
}


@dataclass(frozen=True)
class Frame:
    pose: Pose
    expression: str = ""
    badges: tuple[str, ...] = ()


@dataclass
class _Playing:
    name: str
    clip: Clip
    start: float
    duration_s: float
    end: float

    def weight(self, now: float) -> float:
        return ease((min(now, self.end) - self.start) / FADE_S) * (1 - ease((now - self.end) / FADE_S))

    def pose(self, now: float) -> Pose:
        return self.clip.at(min(now, self.end) - self.start, self.duration_s)


class _Lane:
    """Plays one clip at a time, and cross-fades to the next."""

    def __init__(self) -> None:
        self.playing: list[_Playing] = []

    def start(self, name: str, duration_s: float, now: float) -> None:
        self.clear(now)
        self.playing.append(_Playing(name, clips()[name], now, duration_s, now + duration_s))

    def clear(self, now: float) -> None:
        for playing in self.playing:
            playing.end = min(playing.end, now)

    def current(self, now: float) -> str:
        return next((playing.name for playing in self.playing if now < playing.end), "")

    def layers(self, now: float) -> list[tuple[Pose, float]]:
        self.playing = [playing for playing in self.playing if playing.start - 1 < now < playing.end + FADE_S]
        return [(playing.pose(now), playing.weight(now)) for playing in self.playing]


class Animator:
    def __init__(self, seed: int) -> None:
        self.lips = Lips()
        self.held = False  # by the emergency stop: only the lips move
        self.calm = False  # animations are off: no blinks, glances or pondering
        self.badges: tuple[str, ...] = ()
        self._expression = _Lane()
        self._phase = _Lane()
        self._gaze = Gaze()
        self._idle = Idle(seed)

    def start(self, step: Step, now: float) -> None:
        """Takes a checked emotion, grimace with its variant, eye_roll, wink or spin."""
        self._expression.start(str(step), step.duration_s or FADE_S, now)

    def clear(self, now: float) -> None:
        self._expression.clear(now)

    def look(self, yaw_rad: float, pitch_rad: float, now: float) -> None:
        self._gaze.aim(complex(yaw_rad, pitch_rad) / _FULL_GAZE_RAD, now)

    def set_phase(self, phase: str, now: float) -> None:
        name = f"phase:{phase}"
        if name not in clips():
            self._phase.clear(now)
        elif name != self._phase.current(now):
            self._phase.start(name, math.inf, now)

    def still(self, now: float, seconds: float) -> bool:
        """Whether the frame for `now` stays as it is for that long, unless the animator is told something."""
        idle = self.held or self.calm or self._idle.still(now, now + seconds)
        playing = self._expression.playing or self._phase.playing
        return idle and not playing and self._gaze.still(now) and self.lips.still(now)

    def frame(self, now: float) -> Frame:
        if self.held:
            self._expression.clear(now)
        expression = self._expression.layers(now)
        free = 0.0 if self.held else max(1 - sum(weight for _, weight in expression), 0.0)
        phase = [(pose, weight * free) for pose, weight in self._phase.layers(now)]
        if self.calm:
            phase = [(playing.clip.pose, playing.weight(now) * free) for playing in self._phase.playing]
        blink, glance = (0.0, 0j) if self.held or self.calm else self._idle.at(now)
        gaze = self._gaze.at(now) * (0.3 + 0.7 * free) + glance * (free - sum(weight for _, weight in phase))
        pose = mix([*expression, *phase, (_looking(gaze), 1.0)])

        if all(playing.clip.blinks for playing in self._expression.playing):
            for lid in (f"{side}.lid_upper" for side in SIDES):
                pose[lid] = blink + (1 - blink) * pose.get(lid, 0.0)
        speech, share = self.lips.at(now)
        for channel, kept in _UNDER_SPEECH.items():
            pose[channel] = pose.get(channel, 0.0) * (1 - share * (1 - kept))
        badges = ("stopped", *self.badges) if self.held else self.badges
        return Frame(settle(mix([(pose, 1.0), (speech, 1.0)])), self._expression.current(now), badges)


def listening_badges(mode: str, *, attending: bool) -> tuple[str, ...]:
    """Open listening is the plain face. In the modes that wait for a cue, a second badge says that it has come."""
    if mode in ("", "open"):
        return ()
    return (mode, "attending") if attending and mode != "muted" else (mode,)


def _looking(gaze: complex) -> Pose:
    """The eyes lead, and the other features follow a little."""
    eyes = {f"{side}.{axis}": value for side in SIDES for axis, value in (("gaze_x", gaze.real), ("gaze_y", gaze.imag))}
    return eyes | {"yaw": 0.3 * gaze.real, "pitch": 0.3 * gaze.imag}
