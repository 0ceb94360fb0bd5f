import argparse

from avatar_bringup.terminal import remote


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", nargs="+", metavar="TEXT")
    parser.add_argument("--language", default="", help="of the text; guessed if left out")
    remote.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    remote.print_turn(args, args.command, text=" ".join(args.text), language=args.language)
    return 0
