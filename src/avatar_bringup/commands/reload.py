"""`avatar reload`: makes the running robot read its profile and its documents again."""

import argparse
from pathlib import Path

from avatar_bringup.terminal import remote
from avatar_bringup.terminal.console import report
from avatar_core.errors import UserError
from avatar_core.files.paths import shipped_or_file
from avatar_core.ros.remote import Remote


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", metavar="FILE", help="reload only if the robot was started with this profile")
    remote.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    expected = shipped_or_file(args.config, "profiles") if args.config else None
    with remote.connect(args) as robot:
        robot.wait_until_ready()
        if expected:
            _refuse_another_profile(robot, expected)
        message = robot.trigger_and_wait("director/reload")
    report(args, {"reloaded": True, "text": message}, message)
    return 0


def _refuse_another_profile(robot: Remote, expected: Path) -> None:
    running = Path(remote.running_profile(robot))
    # The director may run on another machine, whose folders differ.
    is_the_same = running.samefile(expected) if running.exists() else running.stem == expected.stem
    if not is_the_same:
        raise UserError(f"The robot was started with {running}, and not with {expected}. Edit that file, or restart.")
