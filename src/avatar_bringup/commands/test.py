"""`avatar test`: plays written conversations, and says which turn went otherwise than expected."""

import argparse
from collections.abc import Iterator
from dataclasses import asdict
from functools import cache
from pathlib import Path

from avatar_bringup.rehearsal.playing import PlayedTurn, play, script_mistakes, told_skills
from avatar_bringup.rehearsal.script import load_script
from avatar_bringup.rehearsal.setting import Setting
from avatar_bringup.terminal.console import report
from avatar_core.errors import UserError
from avatar_core.files.paths import shipped_or_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a test file, or the name of a shipped one")
    parser.add_argument("--config", metavar="NAME|FILE", help="a profile, in place of the one that the file names")
    parser.add_argument("--rig", metavar="NAME|FILE", help="the real robot's rig, in place of the file's")
    parser.add_argument("--show", action="store_true", help="print each conversation, and not only those that fail")


def run(args: argparse.Namespace) -> int:
    setting_for = cache(Setting)
    tests = []
    for path in (shipped_or_file(name, "tests") for name in args.files):
        script = load_script(path)
        setting = setting_for(args.config or script.config, args.rig or script.rig)
        if mistakes := list(script_mistakes(script, setting.profile)):
            raise UserError("\n".join(f"{path}: {mistake}" for mistake in mistakes))
        tests += [(path, conversation, setting) for conversation in script.conversations]
    failed = 0
    for path, conversation, setting in tests:
        turns = list(play(conversation, setting))
        failed += bool(turns[-1].differences)
        _report(args, path, conversation.name, turns)
    if not args.json:
        print(f"\n{len(tests) - failed} of {len(tests)} conversations passed.")
    return 1 if failed else 0


def _report(args: argparse.Namespace, path: Path, name: str, turns: list[PlayedTurn]) -> None:
    last = turns[-1]
    record = {"file": str(path), "name": name, "passed": not last.differences}
    lines = [f"FAILED  {name} ({path.name}, turn {last.number})" if last.differences else f"passed  {name}"]
    if last.differences or args.show:
        lines += [line for turn in turns for line in _story(turn)]
    if last.differences:
        record |= {"turn": last.number, "differences": list(map(asdict, last.differences))}
    for difference in last.differences:
        lines += [
            f"      {difference.key}",
            f"        expected: {difference.expected}",
            f"        got:      {difference.got}",
        ]
    report(args, record, "\n".join("".join(it if it.isprintable() else " " for it in line) for line in lines))


def _story(turn: PlayedTurn) -> Iterator[str]:
    written, seen = turn.written, turn.seen
    if words := written.visitor or written.typed:
        yield f"  {turn.number:>2}  Visitor: {words}"
    elif written.emergency_stop is None:
        yield f"  {turn.number:>2}  ({written.wait:g} s pass)"
    else:
        yield f"  {turn.number:>2}  (The emergency stop is {'pressed' if written.emergency_stop else 'released'})"
    told = {
        "Robot": " ".join(seen.said),
        "Steps": ", ".join(map(str, seen.steps)),
        "Skills": told_skills(seen.skills) if seen.skills else "",
        "Buttons": ", ".join(seen.buttons),
        "Help": ", ".join(seen.help),
        "Note": " ".join(dict.fromkeys(seen.notices)),
    }
    yield from (f"      {label + ':':<9}{text}" for label, text in told.items() if text)
