"""The director's parameters."""

from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import Field, field_validator

from avatar_core.journal.values import journal_alias
from avatar_core.process.settings import NodeSettings


@journal_alias("Settings")
class DirectorSettings(NodeSettings):
    wait_for: tuple[str, ...] = Field((), description="The nodes that must be up before the graph is ready")
    join_s: float = Field(
        1.5, ge=0, le=10, description="Speech that starts this soon after a question ended goes on with that question"
    )
    judge_timeout_s: float = Field(1.5, ge=0.1, le=10, description="How long the judge model may take")
    max_lag_s: float = Field(
        4.0, ge=1, le=60, description="Speech that is recognised later than this after its end starts no motion"
    )
    early_model: bool = Field(True, description="Ask the model in the pause, before the turn is known to be over")
    early_end: bool = Field(True, description="Begin a face, a gesture or the answer to a complete turn in the pause")
    greet: bool = Field(True, description="Say hello after the start")
    hold_greeting: bool = Field(False, description="Internal: set by the launch argument hold_greeting")
    greeting_timeout_s: float = Field(20.0, ge=0, le=3600, description="Internal: set by greeting_timeout")
    reactions: Literal["dark", "mild"] = Field("dark", description="The humour of its line after a tip or a shake")
    rest_after_s: float = Field(180.0, ge=0, le=86400, description="Idle time before it lies down; 0: never")
    mode: Literal["manual", "semi_auto"] = Field("manual", description="semi_auto: the model may act unprompted")
    muse_after_s: float = Field(300.0, ge=1, le=86400, description="Idle time before the model is asked, in semi_auto")
    start_id: str = Field("", description="Internal: the id of this start")
    start_folder: str = Field("", description="Internal: a folder that lasts as long as this start")
    time_zone: str = Field("", description="Such as Europe/Berlin; empty: this machine's")
    seed: int = Field(0, ge=0, le=2**31, description="For the choice among built-in lines; 0: a new one each start")

    @field_validator("time_zone")
    @classmethod
    def _zone_exists(cls, name: str) -> str:
        try:
            return name and ZoneInfo(name).key
        except (KeyError, ValueError, OSError):
            raise ValueError(f'is "{name}", which is no time zone. Write it like Europe/Berlin.') from None
