"""A rig once it has been checked against its URDF."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from avatar_core.errors import UserError
from avatar_core.protocol.goals import SOURCE_PRIORITY
from avatar_core.protocol.steps import KINDS
from avatar_core.rig.roles import LANES, ROLES, Lane
from avatar_core.rig.schema import Base, Imu, ScreenEntry
from avatar_core.rig.urdf import Urdf

UNPROMPTED_SOURCES = frozenset({"autonomy", "reflex", "research"})
_UNPROMPTED_LANES: tuple[Lane, ...] = ("face", "head")

# A rig can do a step if it has any one of these. Steps that are not listed need nothing.
_HEAD = ("neck_yaw", "neck_pitch", "neck_roll", "left_antenna", "right_antenna")
NEEDS: Mapping[str, tuple[str, ...]] = {
    "emotion": ("screen", *_HEAD),
    "grimace": ("screen",),
    "eye_roll": ("screen", "eye_yaw", "eye_pitch"),
    "nod": ("neck_pitch",),
    "head_shake": ("neck_yaw",),
    "wink": ("screen", "left_antenna", "right_antenna"),
    "wave": ("right_shoulder_pitch", "right_shoulder_roll", "left_shoulder_pitch", "left_shoulder_roll"),
    "point": ("neck_yaw", "right_shoulder_pitch", "right_shoulder_roll", "left_shoulder_pitch", "left_shoulder_roll"),
    "look": ("screen", "eye_yaw", "eye_pitch", "neck_yaw", "neck_pitch"),
    "turn": ("base",),
    "walk": ("base",),
    "dance": ("base", *(role for role in ROLES if "eye" not in role)),
    "spin": ("screen",),
    "lie_down": ("postures.lying",),
    "stand_up": ("postures.lying",),
}


@dataclass(frozen=True)
class Joint:
    """A joint that plays a role. Amounts are as the URDF counts them, and all are finite."""

    role: str
    name: str
    sign: int
    rest: float
    lower: float
    upper: float
    velocity: float
    acceleration: float

    @property
    def lane(self) -> Lane:
        return ROLES[self.role].lane

    def position(self, value: float) -> float:
        """The joint position for a role's value, within the limits."""
        return min(max(self.rest + self.sign * value, self.lower), self.upper)

    def value(self, position: float) -> float:
        return self.sign * (position - self.rest)


@dataclass(frozen=True)
class Doubt:
    """A value that is allowed, but probably a mistake."""

    text: str
    unsafe: bool  # a real robot does not start with it


@dataclass(frozen=True, eq=False)
class Rig:
    name: str
    path: Path
    urdf: Urdf
    joints: Mapping[str, Joint]  # by role
    hold: tuple[str, ...]  # joints with no role, which a trajectory names at their measured position
    postures: Mapping[str, Mapping[str, float]]  # values by role; "standing" is all zeros and is not listed
    base: Base | None  # as the file has it; `driving` says whether it may be used
    screen: ScreenEntry | None
    imu: Imu
    sources: Mapping[str, tuple[Lane, ...]]  # as the file has them; `lanes` adds the defaults
    driver: str
    doubts: tuple[Doubt, ...] = ()
    camera_link: str = ""

    def refuse_if_unsafe(self) -> None:
        """For real hardware. A simulation takes any valid rig."""
        if lines := [f"{self.path}: {doubt.text}" for doubt in self.doubts if doubt.unsafe]:
            raise UserError("\n".join([*lines, "That is unsafe on a real robot, so it is not started."]))

    @property
    def trajectory_joints(self) -> tuple[str, ...]:
        """The joints that every trajectory names."""
        return (*(joint.name for joint in self.joints.values()), *self.hold)

    def positions(self, pose: Mapping[str, float]) -> dict[str, float]:
        """Positions by joint name for values by role. A role that the pose leaves out is at rest."""
        return {
            joint.name: joint.position(pose.get(role, pose.get(ROLES[role].follows, 0.0)))
            for role, joint in self.joints.items()
        }

    def driving(self, *, simulated: bool) -> Base | None:
        """The base, if it may be driven."""
        return self.base if self.base and (simulated or self.base.enabled) else None

    def lanes(self, source: str, *, simulated: bool) -> tuple[Lane, ...]:
        """The lanes that a source may use. An unknown source may use none."""
        if source not in SOURCE_PRIORITY:
            return ()
        cautious = source in UNPROMPTED_SOURCES and not simulated
        return self.sources.get(source, _UNPROMPTED_LANES if cautious else LANES)

    def kinds(self, *, simulated: bool) -> tuple[str, ...]:
        """The kinds of step that it can do."""
        return tuple(kind for kind in KINDS if not self.why_not(kind, simulated=simulated))

    def why_not(self, kind: str, *, simulated: bool) -> str:
        """Why it cannot do a kind of step; empty if it can."""
        parts = {*self.joints, *(f"postures.{name}" for name in self.postures)}
        parts |= {"screen"} if self.screen else set()
        parts |= {"base"} if self.driving(simulated=simulated) else set()
        needs = NEEDS.get(kind)
        if needs is None or parts.intersection(needs):
            return ""
        if "base" in needs and self.base:
            return "the base is off until the rig file sets base.enabled"
        return f"the rig has no {' or '.join(needs) if len(needs) < 6 else 'part that could show it'}"

    def intended_up(self, positions: Mapping[str, float]) -> np.ndarray:
        """The vertical with the joints at `positions`, in the axes of the body that carries the IMU (z up at rest)."""
        link, rest = self.imu.link or self.urdf.root, self.positions({})
        at_rest, posed = (self.urdf.frames(each)[link][:3, :3] for each in (rest, {**rest, **positions}))
        return np.asarray(at_rest @ posed[2])
