"""The player's parameters, which `avatar replay` sets."""

from pydantic import Field

from avatar_core.process.settings import NodeSettings


class PlayerSettings(NodeSettings):
    bag: str = Field("", description="The bag's folder or file")
    imu: str = Field("", description="Its topic that is played as imu/data")
    mic: str = Field("", description="Its topic that is played as audio/mic")
    context: str = Field("", description="Its topic that tells which motion was commanded")
