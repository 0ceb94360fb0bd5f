"""`avatar audition`: scores the configured talk model on a fixed set of questions."""

import argparse
import asyncio
import re
import sys
from pathlib import Path

from avatar_bringup.terminal.console import report
from avatar_core.errors import UserError
from avatar_core.files.environment import read_environment
from avatar_core.files.yaml_files import validate
from avatar_core.profile.file import load_profile
from avatar_director.llm.audition import MarkedReply, audition, example_skills, summary
from avatar_director.llm.service import ModelService
from avatar_director.llm.settings import LlmSettings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", default="default", help="the profile whose talk model is asked")
    parser.add_argument("--first", type=int, metavar="N", help="ask only the first N questions, to see the speed")


def run(args: argparse.Namespace) -> int:
    if args.first is not None and args.first < 1:
        raise UserError(f"--first is {args.first}, but must be at least 1.")
    profile = load_profile(args.config)
    settings = validate(LlmSettings, profile.nodes.get("llm", {}), "nodes.llm")
    service = ModelService(profile, read_environment(), settings, emit=lambda it: print(it.text, file=sys.stderr))
    service.load(own_tools=example_skills())
    service.wait()
    replies = asyncio.run(_ask_all(args, service))

    scores = {"model": service.model_name("talk")} | summary(replies)
    if (engine := service.engine("talk")) and engine.server and engine.is_open:
        peak_kb = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{engine.server.process_id}/status").read_text())[0]
        scores["peak_memory_mb"] = round(int(peak_kb) / 1024)
    service.close()
    shown = {name: "{} of {}".format(*score) if isinstance(score, list) else score for name, score in scores.items()}
    report(args, scores, "".join(f"\n{name:<28}{score}" for name, score in shown.items()))
    return 0


async def _ask_all(args: argparse.Namespace, service: ModelService) -> list[MarkedReply]:
    replies = []
    async for reply in audition(service, args.first):
        replies.append(reply)
        lines = [reply.question, repr(reply.reply), *(f"calls: {call!r}" for call in reply.calls)]
        lines += [f"error: {error!r}" for error in (*reply.syntax_errors, reply.failure) if error]
        report(args, vars(reply), "\n    ".join(lines))
    return replies
