"""`avatar console`: prints the link that opens the running robot's console."""

import argparse
from pathlib import Path
from urllib.parse import urlencode

from rcl_interfaces.srv import GetParameters
from rclpy.parameter import parameter_value_to_python

from avatar_bringup.terminal import remote
from avatar_bringup.terminal.console import report
from avatar_core.errors import UserError
from avatar_core.ros.remote import NotRunning
from avatar_stage.operator_token import read_token
from avatar_stage.settings import StageSettings

add_arguments = remote.add_arguments

_NEEDED = ["host", "port", "certificate", "token", "operator_token", "operator_token_file"]


def run(args: argparse.Namespace) -> int:
    try:
        with remote.connect(args) as robot:
            values = robot.call(GetParameters, "stage/get_parameters", names=_NEEDED).values
    except NotRunning as error:
        raise UserError(f"{error} With --no-stage, it has no console.") from error
    stage = StageSettings(**dict(zip(_NEEDED, map(parameter_value_to_python, values), strict=True)))
    token = _made_token(Path(stage.operator_token_file)) if stage.operator_token_file else stage.operator_token
    link = f"{stage.url}/operator"
    if token := token or stage.token:
        link += "?" + urlencode({"token": token})
    report(args, {"url": link}, link)
    return 0


def _made_token(file: Path) -> str:
    try:
        token = read_token(file)
    except OSError as error:
        raise UserError(
            f"{file} cannot be read: {error.strerror}. Run this on the robot, as the user who started it. "
            "If that folder cannot be written, the console stays closed."
        ) from error
    if not token:
        raise UserError(f"{file} holds no token. Open /operator once, which makes a new one, and run this again.")
    return token
