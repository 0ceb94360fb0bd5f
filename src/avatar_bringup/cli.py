"""The `avatar` command."""

import argparse
import importlib
import os
import sys
from contextlib import suppress

from avatar_core.errors import UserError

# Only the module of the command that is asked for is imported, so the offline ones need no ROS and start quickly.
COMMANDS = {
    "run": "start the graph",
    "service": "print a systemd unit that starts the graph with these arguments at boot",
    "say": "type a turn to the running robot",
    "speak": "make the running robot say exact words",
    "do": "make the running robot do steps, such as nod or emotion:anger",
    "present": "make the running robot perform a written score",
    "stop": "latch the emergency stop",
    "clear": "release the emergency stop",
    "console": "print the link that opens the operator's console",
    "mcp": "let an agent use the running robot, as an MCP server on standard input and output",
    "tools": "list the tools of an MCP server, and print the profile's lines for one",
    "reload": "make the running robot apply its edited profile and documents",
    "place": "save the spot where the robot stands as a place in its profile",
    "test": "play written conversations through the robot's decisions, with no robot running",
    "parse": "put each line of standard input through the direct parser",
    "languages": "check language packs, and list what each lacks",
    "lookup": "put each line of standard input through the owner's documents",
    "score": "cut a model's reply on standard input into beats",
    "audition": "score the configured model on a fixed set of questions",
    "judge": "put JSON lines of heard and speaking through the interruption judge",
    "transcribe": "put audio files through the listener",
    "watch": "find the people in a video",
    "imu": "find tips and shakes in a recording",
    "rig": "guess a rig file from a URDF, or check one",
    "doctor": "say what is missing, and how to fix it",
    "mic": "measure the microphone and the echo, and say what to change",
    "replay": "play a bag into the simulated robot, or check it against today's decisions",
    "report": "draw a bag as one HTML page",
    "models": "download and list the models",
    "status": "list the reactions that are not finished",
    "questions": "list what visitors have asked, grouped by meaning",
    "plan": "tell the launch files what to start (internal)",
    "remember": "enrol a person's voice from recordings",
    "forget": "erase everything stored about what was said and about people, or one person",
}
_TELL_WARNINGS_THEMSELVES = ("run", "rig", "reload")


class _PrintVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # it is slow to load, and no other command needs it

        print(f"avatar {version('avatar')}")
        parser.exit()


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    parser = argparse.ArgumentParser(prog="avatar", description="A voice, a face and reflexes for a ROS 2 robot.")
    parser.add_argument("--json", action="store_true", help="print JSON Lines")
    parser.add_argument("--version", action=_PrintVersion, nargs=0, help="print the version")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    asked = next((word for word in argv if not word.startswith("-")), None)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary[0].upper() + summary[1:] + ".")
        if name == asked:
            module = importlib.import_module(f"avatar_bringup.commands.{name}")
            command.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help="print JSON Lines")
            module.add_arguments(command)
    args = parser.parse_args(argv)
    try:
        if args.command not in _TELL_WARNINGS_THEMSELVES and getattr(args, "config", None):
            _warn_about_profile(args.config)
        return int(module.run(args))
    except UserError as error:
        print(f"avatar {args.command}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `avatar parse | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141


def _warn_about_profile(config: str) -> None:
    from avatar_core.profile.warnings import profile_warnings

    with suppress(UserError):  # the command reports it, in its own way
        for warning in profile_warnings(config):
            print(f"Warning: {warning}", file=sys.stderr)
