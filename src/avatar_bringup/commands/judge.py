"""`avatar judge`: JSON lines of what was heard and what the robot was saying, through the judge's rules."""

import argparse
import json

from avatar_bringup.terminal.console import input_lines, report
from avatar_core.errors import UserError
from avatar_core.profile.file import load_profile
from avatar_director.judge.rules import Judge
from avatar_director.parser.direct import DirectParser

_EXAMPLE = '{"heard": "Mhm.", "speaking": "Whales are mammals"}'


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", default="default", metavar="FILE", help="the profile: languages and wake words")


def run(args: argparse.Namespace) -> int:
    profile = load_profile(args.config)
    judge, parser = Judge(profile), DirectParser(profile)
    for number, line in enumerate(input_lines(), 1):
        if line.strip():
            heard, speaking = _read(line, number)
            verdict = judge.judge(parser.read(heard), speaking)
            record = {"heard": heard, "speaking": speaking} | vars(verdict)
            report(args, record, f"{' '.join(heard.split())} -> {verdict.verdict}: {verdict.reason}")
    return 0


def _read(line: str, number: int) -> tuple[str, str]:
    try:
        case = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise UserError(f"Line {number} is not JSON. Each line should look like {_EXAMPLE}.") from error
    if not isinstance(case, dict) or not isinstance(case.get("heard"), str):
        raise UserError(f'Line {number} has no text under "heard". Each line should look like {_EXAMPLE}.')
    if not isinstance(case.get("speaking"), str | None):
        raise UserError(f'Line {number}: "speaking" should be text, and empty in silence.')
    # JSON can escape half of a surrogate pair, which cannot be printed.
    heard, speaking = (text.encode(errors="replace").decode() for text in (case["heard"], case.get("speaking") or ""))
    return heard, speaking
