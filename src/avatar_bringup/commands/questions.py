"""`avatar questions`: what visitors have asked, grouped by meaning. It needs no running robot."""

import argparse
import re
import sys
import time
from dataclasses import asdict
from pathlib import Path

from avatar_bringup.terminal.console import report
from avatar_core.errors import UserError
from avatar_core.files.paths import state_dir
from avatar_core.profile.file import load_profile
from avatar_director.questions.export import as_csv, in_words
from avatar_director.questions.grouping import QuestionGroup, grouped
from avatar_director.questions.store import DAY_S, QuestionStore

_SECONDS = {"m": 60.0, "h": 3600.0, "d": DAY_S, "w": 7 * DAY_S}
_SHOWN_WORDINGS = 3
_SHOWN_ANSWERS = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--since", default="7d", metavar="TIME", help="such as 90m, 12h, 7d (the default) or 4w")
    parser.add_argument("--unanswered", action="store_true", help="only the questions that got no answer")
    parser.add_argument("--csv", metavar="FILE", help="write the list for a spreadsheet; - for standard output")
    parser.add_argument("--config", metavar="FILE", help="the profile, to check that it keeps questions")
    parser.add_argument("--namespace", default="", help="of the robot, if it runs in one")


def run(args: argparse.Namespace) -> int:
    since_s = _seconds_in(args.since)
    store = QuestionStore(state_dir(args.namespace))
    keeps_none = not load_profile(args.config).keep_questions_days if args.config else not store.path.exists()
    if keeps_none:
        print("Questions are kept only if the profile asks for it, as with keep_questions_days: 30.", file=sys.stderr)
    groups = grouped(store.read(time.time(), since_s=since_s, only_unanswered=args.unanswered))
    if args.csv == "-":
        sys.stdout.buffer.write(as_csv(groups).encode())
        return 0
    if args.csv:
        _write_csv(Path(args.csv).expanduser(), groups)
    if not args.json:
        print(_heading(groups, args))
    for group in groups:
        report(args, asdict(group), _lines(group))
    return 0


def _seconds_in(text: str) -> float:
    match = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]+)?) ?([mhdw])", text.strip().lower())
    if not match:
        raise UserError(f'--since is "{text}". Give a number and one of m, h, d or w, such as 12h or 7d.')
    return float(match[1]) * _SECONDS[match[2]]


def _write_csv(file: Path, groups: list[QuestionGroup]) -> None:
    try:
        file.write_bytes(as_csv(groups).encode())
    except OSError as error:
        raise UserError(f"{file} cannot be written: {error.strerror}.") from error


def _heading(groups: list[QuestionGroup], args: argparse.Namespace) -> str:
    if not groups:
        return f"No {'unanswered ' if args.unanswered else ''}questions in the last {args.since}."
    count = sum(group.count for group in groups)
    unanswered = sum(group.unanswered for group in groups)
    return f"In the last {args.since}: {count} asked, {unanswered} unanswered.\n\nasked  unanswered  question"


def _lines(group: QuestionGroup) -> str:
    others = [_printable(wording) for wording in group.other_wordings[:_SHOWN_WORDINGS]]
    if more := len(group.other_wordings) - len(others):
        others.append(f"(and {more} more)")
    others += [f"-> {_printable(in_words(answer))}" for answer in group.answers[:_SHOWN_ANSWERS] if answer.text]
    first = f"{group.count:>5}  {group.unanswered:>10}  {_printable(group.text)}"
    return "\n".join([first, *(f"{'':<21}{other}" for other in others)])


def _printable(text: str) -> str:
    """Words from visitors must not steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
