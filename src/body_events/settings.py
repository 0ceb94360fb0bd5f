"""The parameters of body_events."""

from typing import Literal

from pydantic import Field, model_validator

from avatar_core.journal.values import journal_alias
from avatar_core.process.settings import NodeSettings


@journal_alias("Settings")
class BodySettings(NodeSettings):
    imu_topic: str = Field("imu/data", pattern=r"^/?[A-Za-z_]\w*(/[A-Za-z_]\w*)*$", description="A sensor_msgs/Imu")
    acceleration_unit: Literal["m/s2", "g", "mg"] = Field("m/s2", description="Of the driver's accelerations")
    rotation_unit: Literal["rad/s", "deg/s", "mdeg/s"] = Field("rad/s", description="Of its angular velocities")

    tip_deg: float = Field(60.0, ge=5, le=175, description="Tipped: this far from the vertical that the pose intends")
    tip_s: float = Field(0.3, ge=0, le=10, description="For this long")
    upright_deg: float = Field(45.0, ge=1, le=175, description="Upright again below this")

    shake_g: float = Field(0.75, ge=0.05, le=16, description="A jolt: acceleration this far from 1 g")
    shake_deg_s: float = Field(180.0, ge=5, le=4000, description="Or rotation this fast")
    shake_jolts: int = Field(3, ge=1, le=8, description="Shaken: this many jolts within a second, 1/8 s or more apart")
    calm_g: float = Field(0.35, ge=0.01, le=16, description="Calm: acceleration within this of 1 g")
    calm_deg_s: float = Field(90.0, ge=1, le=4000, description="And rotation slower than this")
    calm_s: float = Field(0.5, ge=0, le=10, description="A shake is over after this much calm")
    cooldown_s: float = Field(10.0, ge=0, le=3600, description="The least time between two shakes")

    react_within_s: float = Field(10.0, ge=0.1, le=600, description="An event that is not delivered by then expires")
    finish_within_s: float = Field(60.0, ge=1, le=3600, description="A job with no receipt by then expires")

    @model_validator(mode="after")
    def _rearms_below_its_threshold(self) -> "BodySettings":
        for low, high in (("upright_deg", "tip_deg"), ("calm_g", "shake_g"), ("calm_deg_s", "shake_deg_s")):
            if getattr(self, low) > getattr(self, high):
                raise ValueError(f"{low} is {getattr(self, low):g}, above {high}, which is {getattr(self, high):g}.")
        return self
