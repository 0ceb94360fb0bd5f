"""The built-in gestures, and how any gesture is fitted to the joints of one rig."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from avatar_core.files.yaml_files import Document, read_yaml, validate
from avatar_core.profile.gestures import Gesture
from avatar_core.rig.model import Joint
from rig_control.motion_server.track import JointTrack, Keyframe, reach_in, time_to_ease

_MAX_SLOWDOWN = 2.0  # a loop that a rig cannot follow even this much slower is made smaller
_EASE_S = (0.15, 0.45)  # the least time to enter or leave a gesture, and the most by which its end is brought forward
_FASTEST_BEAT_S = 1 / 3


class GestureFile(Document):
    version: Literal[1]
    gestures: dict[str, Gesture]


@cache
def built_in() -> Mapping[str, Gesture]:
    """By kind of step, or by kind:variant."""
    files = sorted(Path(__file__).parent.glob("*.yaml"))
    return {name: g for f in files for name, g in validate(GestureFile, read_yaml(f), str(f)).gestures.items()}


def mirrored(gesture: Gesture) -> Gesture:
    """What the right side does, done by the left."""

    def left(values: dict[str, float]) -> dict[str, float]:
        return {role.replace("right_", "left_"): value for role, value in values.items()}

    return gesture.model_copy(update={"pose": left(gesture.pose), "keyframes": tuple(map(left, gesture.keyframes))})


@dataclass(frozen=True)
class MusicBeat:
    at: float  # the time of any one beat
    every_s: float

    @property
    def valid(self) -> bool:
        return math.isfinite(self.at) and 0.05 <= self.every_s <= 4.0

    @property
    def loop_s(self) -> float:
        """A loop takes two beats. Of a tempo too fast to dance, every second (or fourth) beat counts."""
        return 2 * self.every_s * 2 ** max(0, math.ceil(math.log2(_FASTEST_BEAT_S / self.every_s) - 1e-9))


@dataclass(frozen=True)
class _Part:
    """One joint's part in a gesture."""

    joint: Joint
    pose: float
    keys: list[tuple[float, float]]  # a share of the way through the keyframes, and a value

    def swings(self) -> Iterator[tuple[float, float]]:
        """The share of a loop that each move between keyframes has, and its size."""
        for (start, a), (end, b) in zip(self.keys, self.keys[1:] + self.keys[:1], strict=True):
            if a != b:
                yield (end - start) % 1, abs(b - a)


def fit(
    gesture: Gesture,
    starts: Mapping[Joint, Keyframe],
    home: Mapping[Joint, float],
    seconds: float,
    beat: MusicBeat | None,
) -> dict[Joint, JointTrack]:
    """Tracks that lead from `starts` through the gesture to `home`, for those of the joints that it moves."""
    parts = [part for joint in starts if (part := _part(gesture, joint, home[joint]))]
    loop_s = gesture.loop_s
    if loop_s and beat:
        loop_s = beat.loop_s
    elif loop_s:
        needs = [time_to_ease(part.joint, size) / share for part in parts for share, size in part.swings()]
        loop_s = min(max([loop_s, *needs]), max(loop_s, min(loop_s * _MAX_SLOWDOWN, seconds / 2)))
    return {part.joint: _track(part, starts[part.joint], home[part.joint], seconds, loop_s, beat) for part in parts}


def _part(gesture: Gesture, joint: Joint, home: float) -> _Part | None:
    """Clamps to the joint's range first, so that one wild keyframe does not shrink all the others."""
    if not (role := gesture.role_for(joint)):
        return None

    def within(value: float) -> float:
        return joint.value(joint.position(joint.value(home) + value)) - joint.value(home)

    frames, pose = gesture.keyframes, within(gesture.pose.get(role, 0.0))
    values = {i: gesture.pose.get(role, 0.0) + frame[role] for i, frame in enumerate(frames) if role in frame}
    return _Part(joint, pose, [(i / len(frames), within(value) - pose) for i, value in values.items()])


def _track(
    part: _Part, start: Keyframe, home: float, seconds: float, loop_s: float | None, beat: MusicBeat | None
) -> JointTrack:
    joint, (began, origin) = part.joint, start
    ends = began + seconds
    reach = reach_in(joint, seconds * 0.4)
    pose = min(max(part.pose, -reach), reach)
    span_s = loop_s or seconds * 0.7
    scale = min([1.0, *(reach_in(joint, share * span_s) / size for share, size in part.swings())])

    def place(value: float) -> float:
        return joint.position(joint.value(home) + pose + scale * value)

    def ease_s(a: float, b: float) -> float:
        return max(time_to_ease(joint, b - a), _EASE_S[0])

    if not part.keys:
        ease = max(ease_s(home, place(0.0)), min(_EASE_S[1], seconds * 0.4))
        frames = [(began + ease, place(0.0)), (max(ends - ease, began + ease + 0.01), place(0.0))]
    elif loop_s:
        anchor = began - (began - beat.at) % loop_s if beat else began + loop_s / 2
        loops = range(-1, math.ceil(seconds / loop_s) + 1)
        frames = [(anchor + (n + share) * loop_s, place(value)) for n in loops for share, value in part.keys]
        # Only those that there is time to get to and, but for a slow joint, to come back from.
        frames = [(t, at) for t, at in frames if began + ease_s(origin, at) <= t <= ends - _EASE_S[0]]
        while len(frames) > 1 and frames[-1][0] + min(ease_s(frames[-1][1], home), _EASE_S[1]) > ends:
            frames.pop()
    else:
        frames = [(began + seconds * 0.2 + share * span_s, place(value)) for share, value in part.keys]
    last_t, last = frames[-1] if frames else start
    return JointTrack(start, *frames, (max(ends, last_t + ease_s(last, home)), home))
