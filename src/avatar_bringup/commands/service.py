"""`avatar service`: prints a systemd unit that starts `avatar run` with the same arguments."""

import argparse
import re
import sys
from pathlib import Path

from avatar_bringup.commands import run as run_command
from avatar_bringup.launching.hardware import refuse_unstated_lanes
from avatar_bringup.launching.options import RunOptions
from avatar_bringup.launching.parameters import gather_parameters
from avatar_bringup.terminal.console import report
from avatar_bringup.terminal.doctor.groups import device_groups
from avatar_bringup.terminal.service_variables import private_variables, public_variables
from avatar_core.errors import UserError
from avatar_core.files.paths import state_dir
from avatar_core.files.private import write_private
from avatar_core.rig.file import load_rig

add_arguments = run_command.add_arguments

_UNIT = """\
# Save this as ~/.config/systemd/user/avatar.service, then run:
#   systemctl --user enable --now avatar && loginctl enable-linger
[Unit]
Description=avatar: the robot's voice, face and reflexes
After=sound.target
# Never give up: a device may only appear some time after the boot.
StartLimitIntervalSec=0

[Service]
WorkingDirectory={folder}
{environment}
ExecStart={command}
Restart=on-failure
RestartSec=10
# avatar ends its nodes itself, and the gate first, so that the robot stops.
KillMode=mixed
TimeoutStopSec=30

[Install]
WantedBy=default.target"""


def run(args: argparse.Namespace) -> int:
    options = run_command.options_from(args)
    rig = load_rig(options.rig)
    if args.real:
        rig.refuse_if_unsafe()
        refuse_unstated_lanes(options.config)
    parameters = gather_parameters("robot" if args.real else "sim", options)

    folder = _path_in_a_unit(Path.cwd())
    flags = [*["--real"] * args.real, *_flags(options)]
    command = [sys.executable, "-m", "avatar_bringup", "run", *(flag.replace("$", "$$") for flag in flags)]
    environment = [f"Environment={_quoted(f'{name}={value}')}" for name, value in public_variables().items()]
    if private := private_variables(options.config, parameters):  # anyone on the machine can read a unit
        file = state_dir(options.namespace).absolute() / "service.env"
        environment.append("EnvironmentFile=" + re.sub(r"[\\*?[]", r"\\\g<0>", _path_in_a_unit(file)))  # a pattern
        _keep(private, file)
    unit = _UNIT.format(folder=folder, environment="\n".join(environment), command=" ".join(map(_quoted, command)))
    report(args, {"unit": unit}, unit)

    for lack in device_groups(parameters) if options.role != "workstation" else ():
        print(f"Warning: {lack.text}. {lack.fix}", file=sys.stderr)
    if (options.record or options.events) and options.keep_mb is None:
        print("Warning: every run is kept, until the disk is full. --keep-mb sets a limit.", file=sys.stderr)
    return 0


def _keep(variables: dict[str, str], file: Path) -> None:
    """In the format that systemd.exec(5) gives for EnvironmentFile."""
    quoted = {name: "'" + value.replace("'", "'\"'\"'") + "'" for name, value in variables.items()}
    try:
        write_private(file, "".join(f"{name}={value}\n" for name, value in quoted.items()))
    except OSError as error:
        raise UserError(
            f"{file} cannot be written ({error.strerror}), and the service needs it for its keys."
        ) from error
    print(f"The service gets {', '.join(variables)} from {file}, which only you can read.", file=sys.stderr)


def _path_in_a_unit(path: Path) -> str:
    text = str(path)
    if not text.isprintable() or text != text.rstrip("\\ "):
        raise UserError(f"systemd cannot name {text!r}. Use another folder.")
    return text.replace("%", "%%")


def _flags(options: RunOptions) -> list[str]:
    flags = []
    for name, value in options.model_dump(exclude_unset=True).items():
        flag = name.replace("_", "-")
        flags.append(f"--{flag}" if value is True else f"--no-{flag}" if value is False else f"--{flag}={value}")
    return flags


def _quoted(word: str) -> str:
    """As systemd.syntax(7) has it."""
    if re.fullmatch(r"[\w/=.,:@+-]+", word):
        return word
    escaped = re.sub(r'[\\"\x00-\x1f]', lambda match: f"\\x{ord(match[0]):02x}", word)
    return '"' + escaped.replace("%", "%%") + '"'
