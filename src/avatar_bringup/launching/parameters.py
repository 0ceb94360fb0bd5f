"""Works out each node's ROS parameters for a run, and checks them."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from avatar_bringup.launching.nodes import NODES, settings_class
from avatar_bringup.launching.options import RunOptions
from avatar_core.errors import UserError
from avatar_core.files.paths import share_dir, state_dir
from avatar_core.files.yaml_files import read_yaml, validate
from avatar_core.profile.file import load_profile
from avatar_stage import operator_token

AUDIO_MODES = ("browser", "device", "none")
CAMERA_MODES = ("none", "browser", "device", "topic")

Parameters = dict[str, dict[str, Any]]


def gather_parameters(mode: str, options: RunOptions) -> Parameters:
    """By node. Each of these overrides the one before: config/params, the profile, `params_file`, the options."""
    parameters: Parameters = defaultdict(dict, _read_parameter_file(share_dir() / "config/params" / f"{mode}.yaml"))
    if not options.stage and parameters["audio_io"]["audio"] == "browser":
        parameters["audio_io"]["audio"] = "device"
    _override(parameters, load_profile(options.config).nodes, f"{options.config}: nodes")
    if options.params_file:
        _override(parameters, _read_parameter_file(Path(options.params_file).expanduser()), options.params_file)

    if options.audio:
        parameters["audio_io"]["audio"] = options.audio if options.audio in AUDIO_MODES else _input(options.audio)
    if options.speaker:
        parameters["audio_io"]["speaker_file"] = _output(options.speaker)
    if options.events:
        parameters["monitor"]["events_file"] = _output(options.events)
    if options.port:
        parameters["stage"]["port"] = options.port
    if parameters["stage"].get("visitors") and not parameters["stage"].get("operator_token"):
        file = state_dir(options.namespace).absolute() / operator_token.FILE_NAME
        parameters["stage"]["operator_token_file"] = str(file)  # not the token, since any node can read a parameter
    if parameters["audio_io"]["audio"] not in AUDIO_MODES:
        parameters["director"]["greet"] = False
    parameters["director"]["hold_greeting"] = options.hold_greeting and options.stage
    parameters["director"]["greeting_timeout_s"] = options.greeting_timeout
    if parameters["audio_io"]["audio"] == "browser" and not options.stage:
        raise UserError("Audio in the browser needs the stage. Choose device, none or a file, or leave the stage on.")
    _choose_camera(parameters, options)
    if mode == "sim" and parameters["vision"]["camera"] == "browser":
        parameters["stage"]["eyes_show_head"] = True
    return parameters


def uses_camera(parameters: Parameters) -> bool:
    return bool(parameters["vision"].get("camera", "none") != "none")


def _choose_camera(parameters: Parameters, options: RunOptions) -> None:
    camera = options.camera or parameters["vision"].get("camera", "none")
    if camera == "browser" and not options.stage:
        raise UserError("The browser's webcam needs the stage. Choose another camera, or leave the stage on.")
    if camera not in CAMERA_MODES:
        camera = _input(camera, "camera", CAMERA_MODES)
    parameters["vision"] |= {"camera": camera, "wait_for_director": True}
    if camera != "none":
        parameters["stage"]["camera"] = camera if camera in CAMERA_MODES else "file"
        parameters["director"].setdefault("greet", False)  # it greets those whom it sees, and not an empty hall


def write_parameter_file(file: Path, parameters: Mapping[str, Any]) -> None:
    # ROS cannot tell the type of an empty list, and all our lists are empty by default.
    values = {key: value for key, value in parameters.items() if value != []}
    text = yaml.dump({"/**": {"ros__parameters": values}}, Dumper=_QuotingDumper, allow_unicode=True)
    file.write_text(text, encoding="utf-8")


class _QuotingDumper(yaml.SafeDumper):
    """ROS reads more bare words as numbers and booleans than PyYAML does."""


_QuotingDumper.add_representer(str, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, '"'))


def _read_parameter_file(file: Path) -> Parameters:
    parameters: Parameters = defaultdict(dict)
    for pattern, section in read_yaml(file).items():
        if not isinstance(section, dict) or not isinstance(section.get("ros__parameters"), dict) or len(section) > 1:
            raise UserError(f'{file}: "{pattern}" should hold just the key ros__parameters, with parameters under it.')
        node = pattern.rpartition("/")[2]
        parameters[node] = parameters[node] | section["ros__parameters"]  # |= would forget how they were typed
    return parameters


def _override(parameters: Parameters, by_node: Mapping[str, dict[str, Any]], origin: str) -> None:
    for name, given in by_node.items():
        if name not in NODES:
            raise UserError(f'{origin} has "{name}", which is no node. The nodes: {", ".join(NODES)}.')
        if of_the_run := sorted(given.keys() & {"rig", "config", "use_sim_time"}):
            raise UserError(f"{origin}.{name}: {of_the_run[0]} is the same for all nodes. Give it as an argument.")
        checked = validate(settings_class(name), parameters[name] | given, f"{origin}.{name}")
        parameters[name] = checked.model_dump(mode="json", exclude_unset=True)


def _input(name: str, what: str = "audio", modes: tuple[str, ...] = AUDIO_MODES) -> str:
    path = Path(name).expanduser().absolute()
    if not path.is_file():
        raise UserError(f'The {what} "{name}" is neither a file nor one of {", ".join(modes)}.')
    return str(path)


def _output(name: str) -> str:
    path = Path(name).expanduser().absolute()
    if not path.parent.is_dir():
        raise UserError(f"{name} cannot be written: there is no folder {path.parent}.")
    return str(path)
