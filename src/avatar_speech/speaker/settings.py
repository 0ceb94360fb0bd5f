from pydantic import Field

from avatar_core.process.settings import LIVE, NodeSettings


class SpeakerSettings(NodeSettings):
    volume: float = Field(1.0, ge=0.0, le=2.0, description="Multiplies the loudness of speech", json_schema_extra=LIVE)
    speed: float = Field(1.0, ge=0.5, le=2.0, description="Multiplies the pace of speech", json_schema_extra=LIVE)
    min_volume: float = Field(0.3, ge=0.05, le=2.0, description="The quietest that a visitor can ask for")
    max_volume: float = Field(2.0, ge=0.05, le=2.0, description="The loudest that a visitor can ask for")
    min_speed: float = Field(0.65, ge=0.5, le=2.0, description="The slowest that a visitor can ask for")
    max_speed: float = Field(1.5, ge=0.5, le=2.0, description="The fastest that a visitor can ask for")
    threads: int = Field(2, ge=1, le=64, description="For Piper")
    server_url: str = Field("", description="The base address of an OpenAI-compatible server that replaces Piper")
    server_model: str = Field("", description="Its model; empty: tts-1. At OpenAI it must be named")
    server_voice: str = Field("alloy", description="Its voice, for languages to which the profile gives none")
    server_key_env: str = Field("", description="The variable that holds its key; empty if it needs none")
    server_timeout_s: float = Field(10.0, ge=0.1, le=120.0, description="For one sentence")
