"""What a rig file may hold. Amounts are SI; those of a joint are as its URDF counts them."""

from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field, ValidationInfo, field_validator, model_validator

from avatar_core.files.yaml_files import Document
from avatar_core.rig.roles import Lane

Positive = Annotated[float, Field(gt=0)]
Axis = Literal["x", "y", "z", "-x", "-y", "-z"]


def unit_vector(axis: str) -> np.ndarray:
    return np.eye(3)["xyz".index(axis[-1])] * (-1 if axis.startswith("-") else 1)


class JointEntry(Document):
    """A bare joint name is short for {name: ...}."""

    name: str
    sign: Literal[1, -1] = 1
    rest: float | None = None
    lower: float | None = None
    upper: float | None = None
    velocity: Positive | None = None
    acceleration: Positive | None = None

    @model_validator(mode="before")
    @classmethod
    def _bare_name(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value


class Wheels(Document):
    """The joints of a differential drive, for the simulator. Without them it adds wheels of its own."""

    left: str
    right: str
    radius_m: Positive


class Base(Document):
    enabled: bool = Field(False, description="Whether a real robot may drive. A simulated one always may")
    speed_m_s: Positive = 0.15
    turn_rad_s: Positive = 0.6
    acceleration_m_s2: Positive = 0.4
    turn_acceleration_rad_s2: Positive = 1.5
    message: Literal["TwistStamped", "Twist"] = "TwistStamped"
    wheels: Wheels | None = None


class ScreenEntry(Document):
    """The face is centred on the link's origin and faces its +x, with +z up. No link: a display off the robot."""

    link: str = ""
    width_m: Positive = 0.16
    height_m: Positive = 0.1


class CameraEntry(Document):
    """It looks along the link's +x with +z up or, if the link has "optical" in its name, along +z with +y down."""

    link: str = Field("", description="The link that carries it; empty: it is fixed at the eyes, and looks ahead")


class Imu(Document):
    link: str = Field("", description="The link that carries it; empty: the root")
    up: Axis = Field("z", description="The sensor's axis that points up at rest")
    ahead: Axis | None = Field(None, description="The one that points ahead; unset: x, or z if x is vertical")

    @model_validator(mode="after")
    def _square(self) -> "Imu":
        if self.ahead and self.ahead[-1] == self.up[-1]:
            raise ValueError(f"has {self.up} up and {self.ahead} ahead, which are the same axis.")
        return self

    @property
    def to_body(self) -> np.ndarray:
        """The 3x3 matrix that takes a reading to the body's axes: x ahead, y left, z up."""
        up, ahead = unit_vector(self.up), unit_vector(self.ahead or ("z" if self.up[-1] == "x" else "x"))
        return np.array([ahead, np.cross(up, ahead), up])


class RigFile(Document):
    version: Literal[1] = 1
    name: str = Field("", description="Empty: the URDF's")
    urdf: str = Field(description="A URDF or xacro: a path, which counts from this file's folder, or package://")
    xacro_args: dict[str, str | bool | int | float] = Field({}, description="The values of its $(arg ...)")
    driver: Literal["", "reachy_mini"] = Field("", description="The node that a real robot needs, if any")
    joints: dict[str, JointEntry] = Field({}, description="By role")
    hold: tuple[str, ...] = Field((), description="Joints with no role that the controller wants named")
    postures: dict[Literal["lying"], dict[str, float]] = Field({}, description="Each in values by role")
    base: Base | None = None
    screen: ScreenEntry | None = None
    imu: Imu = Imu()
    camera: CameraEntry = CameraEntry()
    sources: dict[str, tuple[Lane, ...]] = Field({}, description="The lanes that a source may use")

    @field_validator(
        "xacro_args", "joints", "hold", "postures", "base", "screen", "imu", "camera", "sources", mode="before"
    )
    @classmethod
    def _empty_section(cls, value: Any, info: ValidationInfo) -> Any:
        """A key with nothing under it, as is left when its lines are commented out, has its defaults."""
        return value if value is not None else () if info.field_name == "hold" else {}
