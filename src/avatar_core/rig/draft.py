"""Writes the rig file that `avatar rig init` prints."""

import math
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from avatar_core.files.paths import share_dir
from avatar_core.rig.file import DEFAULT_ACCELERATION
from avatar_core.rig.guess import Guess, guess_rig
from avatar_core.rig.roles import ROLES
from avatar_core.rig.urdf import Urdf

_REACHY_MINI_JOINTS = {"stewart_1", "stewart_6", "left_antenna", "right_antenna"}


def draft_rig_file(urdf: Urdf, xacro_args: Mapping[str, str]) -> str:
    """The file names its URDF by an absolute path, so it works from any folder."""
    if urdf.joints.keys() >= _REACHY_MINI_JOINTS:
        return _reachy_mini(urdf)
    return "\n".join(_lines(urdf, xacro_args, guess_rig(urdf))) + "\n"


def _reachy_mini(urdf: Urdf) -> str:
    rigs, stand_in = share_dir() / "config/rigs", "reachy_mini.urdf.xacro"
    shipped = (rigs / "reachy_mini.yaml").read_text(encoding="utf-8")
    why = f"{urdf.path.name} is a Reachy Mini, which has no neck joints to guess. This is the rig that ships for it."
    return _comment(why) + "\n" + shipped.replace(f"urdf: {stand_in}", _entry("urdf", str(rigs / stand_in)))


def _lines(urdf: Urdf, xacro_args: Mapping[str, str], guess: Guess) -> Iterator[str]:
    yield "# Guessed by `avatar rig init`. Watch it with `avatar run --rig FILE` before it moves a real robot."
    yield "version: 1"
    yield _entry("name", urdf.name)
    yield _entry("urdf", str(urdf.path))
    if xacro_args:
        yield _entry("xacro_args", dict(xacro_args))

    yield "\n# A joint may also set lower, upper and velocity, to narrow the URDF's limits, and acceleration"
    yield f"# ({DEFAULT_ACCELERATION[False]:g} rad/s² if it does not)."
    yield "joints:" if guess.joints else "joints: {}  # none was recognised; give each as  neck_yaw: my_joint"
    for role, guessed in guess.joints.items():
        doubt = "" if guessed.sure else ". CHECK the sign: the joint's axis does not tell it"
        entry = _entry(role, {"name": guessed.name, "sign": guessed.sign, "rest": guessed.rest})
        yield f"  {entry}  # positive {ROLES[role].positive}{doubt}"
    used = {guessed.name for guessed in guess.joints.values()}
    if guess.base and guess.base.wheels:
        used |= {guess.base.wheels.left, guess.base.wheels.right}
    if spare := [name for name in urdf.driven if name not in used]:
        yield _comment(f"No role: {', '.join(spare)}. If the same controller has some of them, list those here.")
        yield "hold: []"

    if guess.base:
        yield "\nbase:  # it drives in simulation, but a real robot does only once this is enabled"
        yield from (f"  {_entry(key, value)}" for key, value in guess.base.model_dump(exclude_none=True).items())
    if guess.imu:
        yield "\n" + _entry("imu", guess.imu.model_dump()) + "  # the sensor's axes that point up and ahead at rest"
    yield "\n# screen: {}  # if it has a display for the face"


def _entry(key: str, value: Any) -> str:
    """One line of YAML."""
    line = yaml.safe_dump({key: value}, default_flow_style=True, sort_keys=False, allow_unicode=True, width=math.inf)
    return line.strip()[1:-1]


def _comment(text: str) -> str:
    return textwrap.fill(text, 118, initial_indent="# ", subsequent_indent="# ")
