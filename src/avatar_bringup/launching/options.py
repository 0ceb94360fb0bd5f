"""What can be chosen for a run. Each is a launch argument and a flag of `avatar run`."""

from typing import Literal

from pydantic import Field

from avatar_core.files.yaml_files import Document


class RunOptions(Document):
    rig: str = Field("vision", description="a shipped rig by name, or a rig file")
    config: str = Field("default", description="a shipped profile by name, or a profile file")
    params_file: str = Field("", description="a ROS parameter file, which overrides the profile's nodes")
    audio: str = Field("", description="browser, device, none, or a file that is played as the microphone")
    camera: str = Field("", description="none (the default), browser, device, topic, or a video file")
    speaker: str = Field("", description="a WAV file that gets everything that is played")
    events: str = Field("", description="a file that gets the events as JSON Lines")
    print_words: bool = Field(False, description="print what people say also if the output is not a terminal")
    record: str = Field("", description="a folder that gets the run as a rosbag2 bag")
    keep_mb: float | None = Field(None, ge=0, description="the most that earlier runs' bags may take, and their events")
    record_audio: bool = Field(True, description="keep the microphone's and the robot's audio in bags")
    buffer: bool = Field(False, description="keep the last two minutes in memory, for the service recorder/save")
    port: int | None = Field(None, ge=1, le=65535, description="the stage's port; 8787 unless the profile has one")
    stage: bool = Field(True, description="serve the page")
    hold_greeting: bool = Field(True, description="keep the greeting until the avatar can be seen and heard")
    greeting_timeout: float = Field(20.0, ge=0, le=3600, description="the longest that it is kept, in seconds")
    namespace: str = Field("", pattern=r"^(/?[A-Za-z_]\w*(/[A-Za-z_]\w*)*)?/?$", description="the ROS namespace")
    use_sim_time: bool = Field(False, description="follow /clock")
    role: Literal["all", "robot", "workstation"] = Field("all", description="all, or one half: robot or workstation")
    respawn: bool = Field(True, description="start a node again when it dies; otherwise that ends the run")
    state_publisher: bool = Field(True, description="start robot_state_publisher, where it is installed")
    discovery: Literal["", "localhost", "subnet"] = Field("", description="subnet lets other machines see the graph")
    cmd_vel_topic: str = Field("cmd_vel", description="where base commands go")
    joint_trajectory_topic: str = Field("joint_trajectory", description="where joint commands go")
