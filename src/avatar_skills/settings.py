"""The parameters of skills."""

from pydantic import Field

from avatar_core.process.settings import NodeSettings


class SkillsSettings(NodeSettings):
    silence_s: float = Field(
        5.0, ge=1, le=600, description="An action server that has stopped answering for this long counts as dead"
    )
