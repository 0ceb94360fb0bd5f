import argparse

from avatar_bringup.terminal import remote
from avatar_bringup.terminal.console import report

add_arguments = remote.add_arguments


def run(args: argparse.Namespace) -> int:
    with remote.connect(args) as robot:
        message = robot.emergency_stop()
    report(args, {"emergency_stopped": True, "text": message}, message)
    return 0
