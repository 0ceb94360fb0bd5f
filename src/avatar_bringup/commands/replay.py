"""`avatar replay`: a bag through today's decision code, or into the live graph."""

import argparse
import sys
from pathlib import Path

from avatar_bringup.launching.supervisor import supervise
from avatar_bringup.recording.bags.names import REMAP_HELP, choose_inputs
from avatar_bringup.recording.bags.reading import Bag
from avatar_bringup.recording.check.checking import JOURNAL, Check, Difference
from avatar_bringup.recording.check.deciders import DECIDERS, Changes
from avatar_bringup.recording.player.graph import FIELDS, ReplayGraph
from avatar_bringup.terminal.console import report
from avatar_core.errors import UserError
from avatar_core.profile.file import load_profile
from avatar_core.rig.file import load_rig

_SHOWN = 10  # later ones mostly follow from the first
_FOR_A_CHECK = ("bag", "remap", "config", "rig")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bag", metavar="BAG", help=FIELDS["bag"].description)
    parser.add_argument("--check", action="store_true", help="compare today's decisions with the recorded ones")
    parser.add_argument("--remap", action="append", default=[], metavar="FROM:=TO", help=REMAP_HELP)
    for name, field in FIELDS.items():
        if name not in ("bag", "remap"):
            action = argparse.BooleanOptionalAction if field.annotation is bool else "store"
            parser.add_argument("--" + name.replace("_", "-"), action=action, help=field.description)


def run(args: argparse.Namespace) -> int:
    given = {name: value for name in FIELDS if (value := getattr(args, name)) is not None}
    if args.check:
        if useless := [name for name in given if name not in _FOR_A_CHECK]:
            raise UserError(f"--{useless[0].replace('_', '-')} is for a live replay. --check starts no node.")
        return _check(args)
    graph = ReplayGraph(given | {"remap": " ".join(args.remap)}, "arguments", json=args.json)
    for note in graph.bag.notes:
        _warn(note)
    supervise(graph)
    return 0


def _check(args: argparse.Namespace) -> int:
    bag = Bag(Path(args.bag))
    changes = Changes(load_profile(args.config) if args.config else None, load_rig(args.rig).imu if args.rig else None)
    check, survey = Check(bag, changes), bag.survey
    journalled = any(topic.type == JOURNAL for topic in bag.topics.values()) and not args.remap
    if journalled:
        differences = check.journals()
    elif imu := choose_inputs(bag, args.remap).imu:
        _warn(f"No recorded decisions are compared: {imu} is only checked to raise no tip and no shake.")
        differences = check.imu(imu)
    else:
        raise UserError(f"{bag.summary}, and neither decisions nor an IMU, so there is nothing to check.")

    count = 0
    for count, difference in enumerate(differences, 1):
        if args.json or count <= _SHOWN:
            _show(args, difference, (difference.t_ns - survey.first_ns) * 1e-9)
    for note in bag.notes:
        _warn(note)
    for kind, times in check.skipped.items():
        _warn(f"{times:,} inputs of the kind {kind} are left out, which this release does not have.")
    if journalled and not check.holes:
        for node in DECIDERS.keys() - check.inputs.keys():
            _warn(f"The bag holds no inputs of {node}.")
    if check.inputs:
        verdict = f"{count:,} difference{'s' * (count > 1)}" if count else "No difference"
        inputs = " and ".join(f"{number:,} inputs of {node}" for node, number in sorted(check.inputs.items()))
        totals = {"differences": count, "messages": survey.counts.total(), "inputs": dict(check.inputs)}
        text = f"{verdict} in {inputs}, with {check.decisions:,} recorded decisions ({totals['messages']:,} messages)."
        report(args, {"type": "summary", **totals, "decisions": check.decisions, "whole": not check.holes}, text)
    if check.holes:
        raise UserError("\n".join(check.holes))
    return 1 if count else 0


def _show(args: argparse.Namespace, difference: Difference, elapsed_s: float) -> None:
    lines = [f"{elapsed_s:.2f} s, {difference.node}, after {_short(difference.input)}"]
    for label, decisions in (("recorded", difference.recorded), ("today", difference.today)):
        lines += [f"  {label:9} {decision}" for decision in decisions or ["nothing"]]
    told = {name: getattr(difference, name) for name in ("node", "input", "recorded", "today")}
    record = {"type": "difference", "t": difference.t_ns * 1e-9, "elapsed_s": round(elapsed_s, 3)} | told
    report(args, record, "\n".join(lines))


def _short(text: str) -> str:
    return text if len(text) <= 200 else text[:199] + "…"


def _warn(text: str) -> None:
    print(f"avatar replay: warning: {text}", file=sys.stderr)
