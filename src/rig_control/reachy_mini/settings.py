"""The parameters of the reachy_mini driver."""

from pydantic import Field

from avatar_core.process.settings import NodeSettings


class ReachyMiniSettings(NodeSettings):
    rig: str = Field("reachy_mini", description="The rig: a shipped one by name, or a rig file")
    url: str = Field("http://127.0.0.1:8000", pattern=r"^https?://[^/\s]+/?$", description="The robot's daemon")
    connect_timeout_s: float = Field(30.0, ge=0.5, le=600.0, description="How long to wait for it at the start")
