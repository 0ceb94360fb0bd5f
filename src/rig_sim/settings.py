"""The parameters of rig_sim."""

from pydantic import Field

from avatar_core.process.settings import NodeSettings


class SimSettings(NodeSettings):
    cmd_vel_timeout_s: float = Field(0.15, ge=0.05, le=0.15, description="The base brakes when cmd_vel is this old")
    imu_noise: float = Field(1.0, ge=0.0, le=20.0, description="Scales the IMU's noise; 0 for none")
