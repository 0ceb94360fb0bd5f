from pydantic import Field

from avatar_core.process.settings import NodeSettings


class AudioSettings(NodeSettings):
    audio: str = Field("device", min_length=1, description="browser, device, none, or the path of an audio file")
    speaker_file: str = Field("", description="Saves everything that is played, and the silence between, as WAV")
    wait_for_ready: bool = Field(True, description="A file begins when the director is ready; false: at once")
    input_device: str = Field("", description="Part of the microphone's name; empty for the default, or none")
    output_device: str = Field("", description="Part of the loudspeaker's name; empty for the default, or none")
    channel: int = Field(0, ge=0, le=64, description="The input channel, counted from 1; 0 takes the input as mono")
    gain: float = Field(1.0, ge=0.0, le=100.0, description="Multiplies the microphone's samples")
    echo_cancellation: bool = Field(True, description="Turn it off for hardware that has its own")
    start_folder: str = Field("", description="Internal: a folder that lasts as long as this start")
    duck_timeout_s: float = Field(15.0, ge=0.1, le=120.0, description="A duck that is not renewed ends after this")
