"""Reads poses.yaml into clips, which give a pose for each moment."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from avatar_core.files.yaml_files import read_yaml
from rig_control.face.channels import Pose, ease, expand, mix, read_pose


@dataclass(frozen=True)
class Sway:
    channels: list[str]
    amplitude: float
    hertz: float
    phase_turns: float = 0.0

    def at(self, elapsed_s: float) -> Pose:
        value = self.amplitude * math.sin(math.tau * (self.hertz * elapsed_s + self.phase_turns))
        return dict.fromkeys(self.channels, value)


@dataclass(frozen=True)
class Clip:
    pose: Pose
    keys: list[tuple[float, Pose]]  # added to the pose, by fraction of the duration from 0 to 1
    sways: list[Sway]
    blinks: bool
    still: float  # the fraction of the duration at which one picture shows it best

    def at(self, elapsed_s: float, duration_s: float) -> Pose:
        layers = [(self.pose, 1.0), *((sway.at(elapsed_s), 1.0) for sway in self.sways)]
        fraction = min(max(elapsed_s / duration_s, 0.0), 1.0)
        for (begin, before), (end, after) in pairwise(self.keys):
            if fraction <= end:
                share = ease((fraction - begin) / (end - begin))
                layers += [(before, 1 - share), (after, share)]
                break
        pose = mix(layers)
        # Whole turns are dropped, so that a spin that is cut short does not unwind.
        return pose | {"roll_rad": math.remainder(pose.get("roll_rad", 0.0), math.tau)}


@cache
def clips() -> Mapping[str, Clip]:
    """By name: "emotion:anger", "grimace:fish", "wink", "phase:thinking"."""
    return {name: _read_clip(**entry) for name, entry in read_yaml(Path(__file__).with_name("poses.yaml")).items()}


def _read_clip(
    keys: Mapping[str, Any] | None = None,
    sway: Mapping[str, list[float]] | None = None,
    blinks: bool = True,
    still: float = 0.0,
    **groups: Mapping[str, Any],
) -> Clip:
    accents = {f"accent.{name}": amount for name, amount in groups.pop("accents", {}).items()}
    return Clip(
        pose=mix((read_pose(group), 1.0) for group in (*groups.values(), accents)),
        keys=[(float(fraction), read_pose(pose)) for fraction, pose in (keys or {}).items()],
        sways=[Sway(expand(name), *wave) for name, wave in (sway or {}).items()],
        blinks=blinks,
        still=still,
    )
