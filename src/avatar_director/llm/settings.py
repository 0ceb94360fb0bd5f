"""The llm node's parameters. Which model it asks comes from the LLM_* variables and the profile."""

from typing import Literal

from pydantic import Field

from avatar_core.process.settings import NodeSettings


class LlmSettings(NodeSettings):
    stall_s: float = Field(10.0, ge=0.1, le=600, description="The longest silence of a server in mid-reply")
    max_reply_characters: int = Field(8000, ge=100, le=100_000, description="A longer reply is cut off")
    device: Literal["cpu", "cuda"] = Field("cpu", description="Where the on-board model runs")
    threads: int = Field(0, ge=0, le=64, description="For the on-board model; 0: one for each core, and at most 8")
