"""The recorder's parameters."""

from pydantic import Field

from avatar_core.process.settings import NodeSettings


class RecorderSettings(NodeSettings):
    folder: str = Field("", description="Internal: the bag to write, set by the argument record")
    imu_topic: str = Field("imu/data", description="Internal: that of body_events")
    audio: bool = Field(True, description="Keep what the microphone hears and what is played")
    buffer: bool = Field(False, description="Keep the recent past in memory, for the service recorder/save")
    buffer_s: float = Field(120.0, ge=1, le=600, description="How far back the buffer reaches")
    save_folder: str = Field("", description="Where saved buffers go; empty: bags in the state folder")
