"""`avatar parse`: each line of standard input through the direct parser."""

import argparse

from avatar_bringup.terminal.console import input_lines, report
from avatar_core.profile.file import load_profile
from avatar_core.protocol.steps import Step
from avatar_director.parser.direct import DirectParser, Parsed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", default="default", metavar="FILE", help="the profile, with your own phrases")
    parser.add_argument("--moving", action="store_true", help="answer for a robot that moves, not for an idle one")


def run(args: argparse.Namespace) -> int:
    parser = DirectParser(load_profile(args.config))
    for line in input_lines():
        text = line.removesuffix("\n")
        parsed = parser.parse(text, moving=args.moving)
        record = {"text": text} | vars(parsed) | {"steps": [step.as_json() for step in parsed.steps]}
        record["intent"] = parsed.intent and {"name": parsed.intent.name, "slots": dict(parsed.intent.slots)}
        record["stop"] = parsed.stop and {"rule": parsed.stop.rule, "words": parsed.stop.words}
        record["remark"] = parsed.remark and list(parsed.remark.kinds)
        report(args, record, f"{text} -> {_describe(parsed)}")
    return 0


def _describe(parsed: Parsed) -> str:
    if parsed.remark and not parsed.remark.word:
        return ", ".join(parsed.remark.kinds)
    if parsed.reason:
        return f"left to the model: {parsed.reason}"
    parts = list(map(_describe_step, parsed.steps))
    if parsed.reply:
        parts.append(f'reply "{" ".join(parsed.reply.split())}"')
    if parsed.intent:
        parts.append(" ".join(["intent", parsed.intent.name, *(f'{k}="{v}"' for k, v in parsed.intent.slots)]))
    return ", ".join(parts) + " (silent)" * parsed.silent + " (and talk)" * parsed.wants_talk


def _describe_step(step: Step) -> str:
    amounts = {"rad": step.angle_rad, "m": step.distance_m, "s": step.duration_s}
    return " ".join([str(step), *(f"{value:.4g} {unit}" for unit, value in amounts.items() if value is not None)])
