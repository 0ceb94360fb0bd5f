"""`avatar report`: a bag as one HTML page."""

import argparse
import math
import sys
from pathlib import Path

from avatar_bringup.recording.bags.names import REMAP_HELP, choose_inputs
from avatar_bringup.recording.bags.reading import Bag
from avatar_bringup.recording.report.page import render
from avatar_bringup.recording.report.story import read_story
from avatar_bringup.terminal.console import report
from avatar_core.errors import UserError
from avatar_core.rig.file import load_rig


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bag", type=Path, metavar="BAG", help="a rosbag2 folder or file")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: the bag's name with .html, here")
    parser.add_argument("--start", type=float, default=0.0, metavar="S", help="seconds from the bag's first message")
    parser.add_argument("--end", type=float, default=math.inf, metavar="S", help="likewise")
    parser.add_argument("--remap", action="append", default=[], metavar="FROM:=TO", help=REMAP_HELP)
    parser.add_argument("--rig", metavar="NAME|FILE", help="take the IMU's mounting from this rig")


def run(args: argparse.Namespace) -> int:
    if not 0 <= args.start < args.end:
        raise UserError(f"--start is {args.start:g}, but must be 0 or more, and less than --end.")
    bag = Bag(args.bag)
    output = args.output or Path(f"{bag.name}.html")
    if output.exists() and output.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"{output} exists and is no HTML file. Choose another name for the page.")
    if not output.parent.is_dir():
        raise UserError(f"{output} cannot be written: there is no folder {output.parent}.")
    mounting = load_rig(args.rig).imu if args.rig else None
    inputs = choose_inputs(bag, args.remap, in_doubt=_warn)
    story = read_story(bag, inputs, start=args.start, end=args.end, mounting=mounting)
    for problem in story.problems:
        _warn(problem)
    try:
        output.write_text(render(bag, story), encoding="utf-8", errors="replace")
    except OSError as error:
        raise UserError(f"{output} cannot be written: {error.strerror}.") from error
    count = bag.survey.counts.total()
    record = {"file": str(output.absolute()), "messages": count, "topics": dict(bag.survey.counts)}
    report(args, record, f"Wrote {output}: {count:,} messages, {story.end - story.start:.1f} s.")
    return 0


def _warn(text: str) -> None:
    print(f"avatar report: warning: {text}", file=sys.stderr)
