import argparse

from avatar_bringup.terminal import remote
from avatar_core.protocol.step_text import parse_step


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "steps", nargs="+", metavar="STEP", help="such as nod, emotion:anger, turn:left:90deg, dance:4s"
    )
    remote.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    events = remote.print_turn(args, "do", steps=[parse_step(text) for text in args.steps])
    return int(
        any(event.type in ("step", "skill") and event.state in ("rejected", "cancelled", "failed") for event in events)
    )
