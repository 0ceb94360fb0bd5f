"""`avatar present`: the running robot performs a score that was written by hand."""

import argparse

from avatar_bringup.terminal import remote
from avatar_core.profile.scores import read_score


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a score, or the name of a shipped one, such as tour")
    parser.add_argument("--language", default="", help="of the score; guessed if left out")
    remote.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    remote.print_turn(args, "present", text=read_score(args.file), language=args.language)
    return 0
