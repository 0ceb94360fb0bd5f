"""The graph of a replay: the simulation, with the bag for its senses, its clock and its language model."""

import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from pydantic import Field

from avatar_bringup.launching.exits import End, Restart
from avatar_bringup.launching.graph import Graph, Mode, NodeSpec
from avatar_bringup.launching.options import RunOptions
from avatar_bringup.recording.bags.names import REMAP_HELP, choose_inputs
from avatar_bringup.recording.bags.reading import Bag
from avatar_core.errors import UserError
from avatar_core.files.yaml_files import Document, validate
from avatar_core.profile.file import load_profile


class ReplayOptions(Document):
    bag: str = Field(description="a rosbag2 folder or file")
    remap: str = Field("", description=f"FROM:=TO, several with spaces between: {REMAP_HELP}")
    remote_models: bool = Field(False, description="ask the configured models and servers, not the recorded replies")


# Those of a run that cannot lead to a real rig or another machine.
_OF_A_RUN = (
    "rig", "config", "audio", "speaker", "events", "print_words", "port", "stage", "namespace", "record", "record_audio"
)  # fmt: skip
FIELDS = ReplayOptions.model_fields | {name: RunOptions.model_fields[name] for name in _OF_A_RUN}


class ReplayGraph(Graph):
    def __init__(self, given: Mapping[str, Any], origin: str, *, json: bool = False) -> None:
        self._replay = validate(ReplayOptions, {k: v for k, v in given.items() if k not in _OF_A_RUN}, origin)
        options = validate(RunOptions, {k: v for k, v in given.items() if k in _OF_A_RUN}, origin)
        if options.audio not in ("", "none", "browser", "device"):
            raise UserError("In a replay the bag is the microphone, and audio is the output: none, browser or device.")
        self._path = Path(self._replay.bag).expanduser().absolute()
        if options.record and self._path.resolve().is_relative_to(Path(options.record).expanduser().resolve()):
            raise UserError(f"{options.record} holds the bag that is played. Record into another folder.")
        self.bag = Bag(self._path)
        inputs = choose_inputs(self.bag, self._replay.remap.split())
        if not (inputs.imu or inputs.mic):
            raise UserError(
                f"{self.bag.summary}, and neither an IMU nor a microphone of ours, so nothing can be played."
            )

        profile = _profile(options.config, remote_models=self._replay.remote_models)
        self._own_folder = tempfile.TemporaryDirectory(prefix="avatar-replay-")
        config = Path(self._own_folder.name) / "profile.yaml"
        config.write_text(yaml.safe_dump(profile))
        fixed = {
            # Below the namespace that was asked for, where no real controller or gate listens.
            "namespace": f"{options.namespace.strip('/')}/replay",
            "discovery": "localhost",
            "config": str(config),
            "audio": options.audio or "none",
            "use_sim_time": True,
            "state_publisher": False,
        }
        super().__init__("sim", options.model_copy(update=fixed), json=json)
        self.remappings.append(("audio_io:audio/mic", "audio_io/unused_mic"))
        if inputs.imu:  # what the IMU felt goes with the motion that was commanded then
            self.remappings += [("rig_sim:imu/data", "sim/imu"), ("body_events:motion/context", "player/context")]
        played = {"bag": str(self._path)} | vars(inputs)
        self.nodes.append(self._spec("player", (sys.executable, "-m", "avatar_bringup.recording.player"), played))

    def on_exit(self, name: str, status: int) -> Restart | End:
        if name == "player":
            return End(f"The node player ended with status {status}." if status else "")
        return super().on_exit(name, status)

    def close(self) -> None:
        super().close()
        self._own_folder.cleanup()

    def _skill_nodes(self, mode: Mode, options: RunOptions) -> list[str]:
        """A replay calls nothing. A skill's server may have an absolute name, which no namespace would hide."""
        return []

    def _spec(self, name: str, command: tuple[str, ...], parameters: dict[str, Any]) -> NodeSpec:
        if name == "llm" and not self._replay.remote_models:
            command = (sys.executable, "-m", "avatar_bringup.recording.recorded_llm")
            parameters = {"bag": str(self._path), "use_sim_time": True}
        return super()._spec(name, command, parameters)


def _profile(config: str, *, remote_models: bool) -> dict[str, Any]:
    profile = load_profile(config).model_dump(mode="json", exclude_unset=True)
    profile |= {"keep_history": False, "keep_questions_days": 0, "remember_people": False}
    overrides: dict[str, dict[str, Any]] = {"director": {"greet": False}, "body_events": {"imu_topic": "imu/data"}}
    if not remote_models:
        profile |= {"painter": {}, "profiles": []}
        overrides |= {"listener": {"server_url": ""}, "speaker": {"server_url": ""}, "music": {"local_only": True}}
    nodes = profile.get("nodes", {})
    return profile | {"nodes": nodes | {name: nodes.get(name, {}) | fixed for name, fixed in overrides.items()}}
