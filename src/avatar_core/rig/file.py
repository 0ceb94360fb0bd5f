"""Loads a rig file, and explains each way in which it does not fit its URDF."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from avatar_core.errors import UserError
from avatar_core.files.paths import shipped_or_file
from avatar_core.files.yaml_files import read_yaml, validate
from avatar_core.protocol.goals import SOURCE_PRIORITY
from avatar_core.rig.model import Doubt, Joint, Rig
from avatar_core.rig.packages import find_file
from avatar_core.rig.plausibility import base_doubts, joint_doubts
from avatar_core.rig.roles import ROLES
from avatar_core.rig.schema import JointEntry, RigFile
from avatar_core.rig.urdf import Urdf, read_urdf

URDF_SUFFIXES = (".urdf", ".xacro")
# For what neither file gives, by whether the joint slides (metres) or turns (radians).
DEFAULT_VELOCITY = {False: 1.0, True: 0.05}
DEFAULT_ACCELERATION = {False: 8.0, True: 0.2}
DEFAULT_REACH = {False: math.pi / 2, True: 0.05}  # either side of rest


def load_rig(name_or_file: str | Path) -> Rig:
    """A shipped rig by name, or a rig file. Raises a UserError with one line for each mistake."""
    path = shipped_or_file(str(name_or_file), "rigs")
    if path.suffix.lower() in URDF_SUFFIXES:
        raise UserError(f"{path} is a URDF, not a rig file. Make one with: avatar rig init {path} > rig.yaml")
    return build_rig(validate(RigFile, read_yaml(path), str(path)), path)


def build_rig(file: RigFile, path: Path) -> Rig:
    urdf_path = find_file(file.urdf, path)
    if urdf_path is None:
        raise UserError(f'{path}: urdf names "{file.urdf}", which is not found. A path counts from {path.parent}.')
    arguments = {key: str(arg).lower() if isinstance(arg, bool) else str(arg) for key, arg in file.xacro_args.items()}
    urdf = read_urdf(urdf_path, arguments)

    mistakes, joints = list(_naming_mistakes(file, urdf)), {}
    for role, entry in file.joints.items():
        if role in ROLES and entry.name in urdf.driven:
            joints[role] = _joint(role, entry, urdf)
            mistakes += [f"joints.{role}{mistake}" for mistake in _limit_mistakes(joints[role], entry, urdf)]
    mistakes += _posture_mistakes(file, joints)
    if mistakes:
        raise UserError("\n".join(f"{path}: {mistake}" for mistake in mistakes))
    doubts: list[Doubt] = []
    for role, entry in file.joints.items():
        joints[role], narrowed = _within_soft_limits(joints[role], entry, file, urdf)
        doubts += [*narrowed, *joint_doubts(joints[role], entry, urdf)]
    if file.base:
        doubts += base_doubts(file.base)
    return Rig(
        name=file.name or urdf.name,
        path=path,
        urdf=urdf,
        joints=joints,
        hold=file.hold,
        postures=dict(file.postures.items()),
        base=file.base,
        screen=file.screen,
        imu=file.imu,
        sources=file.sources,
        driver=file.driver,
        doubts=tuple(doubts),
        camera_link=file.camera.link,
    )


def is_differential_drive(urdf: Urdf, left: str, right: str) -> bool:
    """Whether two joints are wheels on one axle along y, with the left one on the left."""
    frames, joints = urdf.frames({}), [urdf.joints[left], urdf.joints[right]]
    x, y, z = frames[joints[0].child][:3, 3] - frames[joints[1].child][:3, 3]
    rolling = all(j.type != "prismatic" and abs(frames[j.child][1, :3] @ j.axis) > 0.99 for j in joints)
    return rolling and bool(math.hypot(x, z) < 0.05 * y)


def _joint(role: str, entry: JointEntry, urdf: Urdf) -> Joint:
    def first_finite(*values: float | None) -> float:
        return next(value for value in values if value is not None and math.isfinite(value))

    slides = ROLES[role].slides
    lower, upper, velocity = urdf.limits(entry.name)
    lower = lower if entry.lower is None else entry.lower
    upper = upper if entry.upper is None else entry.upper
    rest = first_finite(entry.rest, min(max(0.0, lower), upper))
    return Joint(
        role,
        entry.name,
        entry.sign,
        rest,
        first_finite(lower, rest - DEFAULT_REACH[slides]),
        first_finite(upper, rest + DEFAULT_REACH[slides]),
        first_finite(entry.velocity, velocity, DEFAULT_VELOCITY[slides]),
        first_finite(entry.acceleration, DEFAULT_ACCELERATION[slides]),
    )


def _within_soft_limits(joint: Joint, entry: JointEntry, file: RigFile, urdf: Urdf) -> tuple[Joint, list[Doubt]]:
    """A value between a soft and a hard limit is no mistake: the soft limit takes its place."""
    low, high, _ = urdf.limits(joint.name, soft=True)
    soft = f"the URDF's soft limits of {low:g} to {high:g}"
    lower, upper = max(joint.lower, low), min(joint.upper, high)
    if lower >= upper:
        text = f"joints.{joint.role} may move from {joint.lower:g} to {joint.upper:g}, which is outside {soft}."
        return joint, [Doubt(text, unsafe=True)]
    positions = {f"joints.{joint.role}.{key}": getattr(entry, key) for key in ("lower", "upper", "rest")}
    doubts = [
        Doubt(f"{key} is {position:g}, outside {soft}. The soft limit is used.", unsafe=False)
        for key, position in positions.items()
        if position is not None and not low <= position <= high
    ]
    joint = replace(joint, lower=lower, upper=upper, rest=min(max(joint.rest, lower), upper))
    for name, pose in file.postures.items():
        value = pose.get(joint.role, 0.0)
        if not math.isclose(joint.value(joint.position(value)), value, abs_tol=1e-6):
            text = f"postures.{name}.{joint.role} is {value:g}, which leads outside {soft}. The soft limit is used."
            doubts.append(Doubt(text, unsafe=False))
    return joint, doubts


def _limit_mistakes(joint: Joint, entry: JointEntry, urdf: Urdf) -> Iterator[str]:
    lower, upper, velocity = urdf.limits(joint.name)
    kind = urdf.joints[joint.name].type
    if (kind == "prismatic") != ROLES[joint.role].slides:
        yield f' needs a joint that {"turns" if kind == "prismatic" else "slides"}, but "{joint.name}" is {kind}.'
    only_narrow = "A rig file can only narrow the URDF's limits."
    for key, given in (("lower", entry.lower), ("upper", entry.upper)):
        if given is not None and not lower <= given <= upper:
            units = " Angles are in radians." if abs(given) > math.tau else ""
            yield f".{key} is {given}, outside the URDF's {lower} to {upper}. {only_narrow}{units}"
    if joint.velocity > velocity:
        yield f".velocity is {joint.velocity}, above the URDF's {velocity}. {only_narrow}"
    if joint.lower >= joint.upper:
        swapped = " Are lower and upper swapped?" if joint.lower > joint.upper else ""
        yield f' cannot move: the limits of "{joint.name}" are {joint.lower:g} to {joint.upper:g}.{swapped}'
    elif not joint.lower <= joint.rest <= joint.upper:
        yield f".rest is {joint.rest}, outside its limits of {joint.lower} to {joint.upper}."


def _naming_mistakes(file: RigFile, urdf: Urdf) -> Iterator[str]:
    for role in file.joints:
        if role not in ROLES:
            yield f"joints.{role} is not a role. {_hint(role, ROLES, 'The roles')}"
    for source in file.sources:
        if source not in SOURCE_PRIORITY:
            yield f"sources.{source} is not a source. {_hint(source, SOURCE_PRIORITY, 'The sources')}"

    named = [(f"joints.{role}", entry.name) for role, entry in file.joints.items()]
    named += [("hold", name) for name in file.hold]
    if file.base and (wheels := file.base.wheels):
        named += [("base.wheels.left", wheels.left), ("base.wheels.right", wheels.right)]
        if {wheels.left, wheels.right} <= set(urdf.joints) and not is_differential_drive(
            urdf, wheels.left, wheels.right
        ):
            yield "base.wheels are not a left and a right wheel on one axle along y. Swap them, or leave wheels out."
    users: dict[str, str] = {}
    for key, name in named:
        joint, movable = urdf.joints.get(name), f"Its movable joints: {', '.join(urdf.driven) or 'none'}."
        if joint is None:
            yield f'{key} names "{name}", which {urdf.path.name} does not have. {movable}'
        elif joint.mimic:
            yield f'{key} names "{name}", which only mimics "{joint.mimic.joint}". Name that joint instead.'
        elif not joint.movable:
            yield f'{key} names "{name}", which is {joint.type} in {urdf.path.name}. {movable}'
        elif name in users:
            yield f'{key} names "{name}", as {users[name]} does. A joint has one use.'
        users.setdefault(name, key)

    screen_link = file.screen.link if file.screen else ""
    for key, link in (("screen.link", screen_link), ("imu.link", file.imu.link), ("camera.link", file.camera.link)):
        if link and link not in urdf.links:
            yield f'{key} names "{link}", which {urdf.path.name} does not have. {_hint(link, urdf.links, "Its links")}'


def _posture_mistakes(file: RigFile, joints: dict[str, Joint]) -> Iterator[str]:
    for name, pose in file.postures.items():
        if not pose:
            yield f"postures.{name} is empty. Give it values by role, or leave it out."
        for role, value in pose.items():
            if role not in file.joints:
                yield f"postures.{name}.{role} is not among joints. {_hint(role, file.joints, 'Those')}"
            elif joint := joints.get(role):
                low, high = sorted((joint.value(joint.lower), joint.value(joint.upper)))
                if not low - 1e-9 <= value <= high + 1e-9:
                    yield f"postures.{name}.{role} is {value}, but from rest it reaches only {low:g} to {high:g}."


def _hint(word: str, known: Iterable[str], label: str) -> str:
    close = get_close_matches(word.lower(), list(known), n=1, cutoff=0.8)
    return f'Did you mean "{close[0]}"?' if close else f"{label}: {', '.join(known)}."
