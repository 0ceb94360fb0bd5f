"""The monitor's parameters."""

from typing import Literal

from pydantic import Field

from avatar_core.process.settings import NodeSettings


class MonitorSettings(NodeSettings):
    events_file: str = Field("", description="Gets every event as a line of JSON")
    json_lines: bool = Field(False, description="Print JSON Lines in place of lines for people")
    face_is_a_page: bool = Field(False, description="The avatar is not live until a page has drawn the face")
    link_lost_clip: str = Field("", description="An audio file that the robot's role plays when the link drops")
    describe_robot: bool = Field(False, description="Internal: publish robot_description, since no one else does")
    role: Literal["all", "robot", "workstation"] = Field("all", description="Internal: set by the argument role")
    own_nodes: tuple[str, ...] = Field(
        (), description="Internal: this half of a split graph has started when they have"
    )
    warnings: tuple[str, ...] = Field((), description="Internal: what to tell the user at the start")
    start_id: str = Field("", description="Internal: the id of this start")
    start_folder: str = Field("", description="Internal: a folder that lasts as long as this start")
