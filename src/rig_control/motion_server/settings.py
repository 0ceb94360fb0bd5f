"""The parameters of motion_server."""

from collections.abc import Collection
from typing import Annotated

from pydantic import AfterValidator, Field

from avatar_core.process.settings import NodeSettings
from avatar_core.profile.skills import RosName
from avatar_core.protocol.goals import SOURCE_PRIORITY
from avatar_core.protocol.steps import KINDS, SKILL, STOP_KINDS, Step, check
from avatar_core.rig.roles import LANES
from rig_control.motion_server.controller_clock import ClockSource


def _deniable(entry: str) -> str:
    kind, _, variant = entry.lower().partition(":")
    checked = check(Step(kind, variant))
    if checked.step.kind in STOP_KINDS:
        raise ValueError(f'is "{entry}", but a stop cannot be denied.')
    if checked.rejected and (variant or checked.step.kind not in (*KINDS, SKILL)):
        raise ValueError(f'is "{entry}", but {checked.notes[0]}.')
    return str(checked.step)


def _one_of(known: Collection[str]) -> AfterValidator:
    def validate(name: str) -> str:
        if name.lower() not in known:
            raise ValueError(f'is "{name}", which is none of {", ".join(known)}.')
        return name.lower()

    return AfterValidator(validate)


class GateSettings(NodeSettings):
    simulated: bool = Field(False, description="The rig is simulated: its base is on, and every source has every lane")
    deny: tuple[Annotated[str, AfterValidator(_deniable)], ...] = Field(
        (), description="Steps that nobody may start, as kind or kind:variant"
    )
    deny_base_to: tuple[Annotated[str, _one_of(SOURCE_PRIORITY)], ...] = Field(
        (), description="Sources that may not use the base lane, whatever the rig file says"
    )
    allow_leading: bool = Field(False, description="Those sources may still start a skill that leads to a named place")
    handed_over: tuple[Annotated[str, _one_of(LANES)], ...] = Field(
        (), description="Lanes that another controller has at the start"
    )
    base_actions: tuple[RosName, ...] = Field((), description="Actions that drive the base. A stop cancels their goals")
    heartbeat_timeout_s: float = Field(
        1.0, ge=0.5, le=5.0, description="A node that could stop the robot counts as down after this long"
    )
    controller_clock: ClockSource = Field(
        "joint_states", description="The clock that stamps trajectories: that of joint_states, our own, or none"
    )
    slow_for_voice_db: float = Field(
        -45.0, ge=-100.0, le=0.0, description="A voice that begins this loud, in dBFS, slows the base; 0 for none"
    )
    only_rig_sim: bool = Field(False, description="Internal: the run ends if a real driver could get our commands")
    start_folder: str = Field("", description="Internal: a folder that lasts as long as this start")
    idle_motion: bool = Field(True, description="The head stirs now and then between steps")
