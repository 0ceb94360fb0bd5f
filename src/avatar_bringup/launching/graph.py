"""The graph's one definition, which `avatar run` and the launch files both start."""

import os
import sys
import tempfile
import time
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from avatar_bringup.launching.earlier_runs import RunOutputs
from avatar_bringup.launching.exits import End, ExitPolicy, Restart
from avatar_bringup.launching.hardware import refuse_unstated_lanes
from avatar_bringup.launching.nodes import NODES, ON_THE_ROBOT, ON_THE_WORKSTATION
from avatar_bringup.launching.options import RunOptions
from avatar_bringup.launching.parameters import gather_parameters, uses_camera, write_parameter_file
from avatar_bringup.recording.recorder.choice import recorder_parameters
from avatar_core.errors import UserError
from avatar_core.files.environment import read_environment
from avatar_core.files.paths import shipped_or_file
from avatar_core.files.yaml_files import read_yaml
from avatar_core.journal import SWITCH as JOURNAL
from avatar_core.process.discovery import RANGE, discovery_range
from avatar_core.process.private_output import PRINT_WORDS
from avatar_core.profile.choices import listed_file
from avatar_core.profile.copies import COPIES, keep_copies
from avatar_core.profile.file import load_profile
from avatar_core.profile.warnings import profile_warnings
from avatar_core.rig.file import load_rig
from avatar_director.llm.endpoints import resolve

Mode = Literal["sim", "robot"]
_NAVIGATOR_TYPE = "avatar/action/GoToPose"


@dataclass(frozen=True)
class NodeSpec:
    name: str
    command: tuple[str, ...]  # without ROS arguments
    parameter_file: Path

    @property
    def enclave(self) -> str:
        """Its identity under DDS Security, as in config/security/policy.xml."""
        return "/avatar/gate" if self.name == "motion_server" else "/avatar/rest"


class Graph:
    """The nodes of one run. Every setting is checked here, before any process starts."""

    def __init__(self, mode: Mode, options: RunOptions, *, json: bool = False) -> None:
        self.namespace = "/" + options.namespace.strip("/")
        self.environment = {RANGE: discovery_range(options.discovery), PRINT_WORDS: "on" if options.print_words else ""}
        # Each thread's own heap would keep what inference has freed, and no node multiplies large matrices in numpy.
        self.environment |= {"MALLOC_ARENA_MAX": "2", "OPENBLAS_NUM_THREADS": "1"}
        self.remappings = [("cmd_vel", options.cmd_vel_topic), ("joint_trajectory", options.joint_trajectory_topic)]
        if options.namespace.strip("/"):  # tf's topics are absolute, and two robots have frames of the same name
            self.remappings += [("/tf", "tf"), ("/tf_static", "tf_static")]
        rig = load_rig(options.rig)
        if mode == "robot":
            rig.refuse_if_unsafe()
            refuse_unstated_lanes(options.config)
        self._rig_node = "rig_sim" if mode == "sim" else rig.driver
        robot = [*ON_THE_ROBOT, *filter(None, [self._rig_node, "stage" if options.stage else ""])]
        parameters = gather_parameters(mode, options)
        if uses_camera(parameters):  # on the robot, so that no picture crosses the network
            robot.append("vision")
        workstation = [*ON_THE_WORKSTATION]
        profile = load_profile(options.config, phrases=False)
        profile_files = _profile_files(options.config, profile.profiles)
        if profile.knowledge.files:
            workstation.append("knowledge")
            if options.role != "robot" and (model := resolve(profile, read_environment())["talk"].embedded):
                parameters["knowledge"].setdefault("reader", model.name)
        robot += self._skill_nodes(mode, options) if options.role != "workstation" else []
        names, monitor = {
            "all": ([*workstation, *robot], "monitor"),
            "robot": (robot, "monitor"),
            "workstation": (workstation, "workstation_monitor"),
        }[options.role]
        recorder = recorder_parameters(options, parameters)
        if recorder and (options.role != "robot" or options.record or options.buffer):  # a profile serves both halves
            names, parameters["recorder"] = [*names, "recorder"], recorder
        if recorder:
            self.environment[JOURNAL] = "on"
        state_publisher = _state_publisher() if options.state_publisher and options.role != "workstation" else None

        self._outputs = RunOutputs(options.keep_mb)
        if options.record:
            self._outputs.begin_bag(Path(parameters["recorder"]["folder"]))
        if events_file := parameters["monitor"].get("events_file"):
            self._outputs.begin_file(Path(events_file))
        warnings = [f"{rig.path.name}: {doubt.text}" for doubt in rig.doubts]
        warnings += [*profile_warnings(options.config), *self._outputs.notices]
        if "stage" in names and parameters["stage"].get("operator_token_file"):
            warnings.append("The console is closed to visitors. `avatar console` prints the link that opens it.")

        self._folder = tempfile.TemporaryDirectory(prefix="avatar-run-")
        keep_copies(profile_files, Path(self._folder.name))
        self.environment[COPIES] = self._folder.name
        self._policy = ExitPolicy(respawn=options.respawn)
        start = {"start_id": uuid.uuid4().hex[:12], "start_folder": self._folder.name}
        awaited = dict.fromkeys([*names, *ON_THE_ROBOT, monitor])
        parameters["director"] |= start | {"wait_for": [name for name in awaited if name != "director"]}
        for name in ("motion_server", "audio_io"):
            parameters[name]["start_folder"] = start["start_folder"]
        if options.role == "workstation":
            parameters["director"]["start_id"] = ""  # the robot's half has a start of its own
        parameters[monitor] = parameters["monitor"] | start | {
            "role": options.role,
            "own_nodes": [name for name in names if name != "director"],
            "json_lines": json,
            "warnings": warnings,
            "face_is_a_page": options.stage and bool(rig.screen),
            "describe_robot": mode == "sim" and not state_publisher,
        }  # fmt: skip
        shared = {
            "rig": str(rig.path),
            "config": str(profile_files[0]),
            "use_sim_time": options.use_sim_time,
        }
        self.nodes = [
            self._spec(name, (sys.executable, "-m", NODES[name]), parameters[name] | shared)
            for name in (*names, monitor)
        ]
        if state_publisher:
            described = {"robot_description": rig.urdf.text, "use_sim_time": options.use_sim_time}
            # Our own nodes watch their supervisor. This one must be told when the supervisor is killed.
            command = ("setpriv", "--pdeathsig", "TERM", str(state_publisher))
            self.nodes.append(self._spec("robot_state_publisher", command, described))

    def on_exit(self, name: str, status: int) -> Restart | End:
        """What to do about a node whose process has ended."""
        folder = Path(self._folder.name)
        if name == self._rig_node:
            (folder / "rig-exited").touch()
        return self._policy.decide(name, status, was_ready=(folder / "ready").exists(), now=time.monotonic())

    def close(self) -> None:
        self._folder.cleanup()
        self._outputs.close()

    def _skill_nodes(self, mode: Mode, options: RunOptions) -> list[str]:
        """They run on the robot, where the types of the skills are installed. Those are checked here."""
        profile = load_profile(options.config, phrases=False)
        if not profile.skills:
            return []
        from avatar_skills.messages import type_mistakes

        if mistakes := list(type_mistakes(profile)):
            raise UserError("\n".join(f"{options.config}: {mistake}" for mistake in mistakes))
        navigates = any(
            skill.type == _NAVIGATOR_TYPE and skill.action == "navigate_to_pose" for skill in profile.skills.values()
        )
        return ["skills", "navigator"] if navigates and mode == "sim" else ["skills"]

    def _spec(self, name: str, command: tuple[str, ...], parameters: dict[str, Any]) -> NodeSpec:
        file = Path(self._folder.name) / f"{name}.yaml"
        write_parameter_file(file, parameters)
        return NodeSpec(name, command, file)


def _profile_files(config: str, listed: tuple[str, ...]) -> list[Path]:
    """The run's profile, then those that it lists."""
    path = shipped_or_file(config, "profiles")
    others = [listed_file(entry, path) for entry in listed]
    for file in others:
        read_yaml(file)  # now, so that a mistake is named in the owner's file and not in its copy
    return [path, *others]


def _state_publisher() -> Path | None:
    prefixes = filter(None, os.environ.get("AMENT_PREFIX_PATH", "").split(os.pathsep))
    programs = (Path(prefix, "lib/robot_state_publisher/robot_state_publisher") for prefix in prefixes)
    return next(filter(Path.is_file, programs), None)
