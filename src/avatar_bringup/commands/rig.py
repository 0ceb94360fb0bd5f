"""`avatar rig init` guesses a rig file from a URDF, and `avatar rig check` explains one or a profile."""

import argparse
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

import yaml

from avatar_bringup.launching.options import RunOptions
from avatar_bringup.launching.parameters import gather_parameters
from avatar_bringup.terminal.console import report
from avatar_core.errors import UserError
from avatar_core.files.paths import share_dir
from avatar_core.files.yaml_files import read_yaml, validate
from avatar_core.profile.file import Profile, load_profile
from avatar_core.profile.warnings import profile_warnings
from avatar_core.protocol.steps import KINDS
from avatar_core.protocol.steps import check as check_step
from avatar_core.rig.draft import draft_rig_file
from avatar_core.rig.file import URDF_SUFFIXES, build_rig, load_rig
from avatar_core.rig.model import Rig
from avatar_core.rig.schema import RigFile
from avatar_core.rig.urdf import read_urdf
from rig_control.motion_server.pointing import Bearings
from rig_control.motion_server.rules import Rules
from rig_control.motion_server.settings import GateSettings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="init|check")
    init = actions.add_parser("init", help="print a rig file guessed from a URDF or xacro")
    init.add_argument("urdf", type=Path, metavar="URDF")
    init.add_argument("xacro_args", nargs="*", metavar="NAME:=VALUE", help="arguments of a xacro")
    check = actions.add_parser("check", help="explain each mistake in a rig file or profile, and list the steps")
    check.add_argument("files", nargs="*", metavar="FILE", help="a rig file, a profile or both; or a shipped name")
    check.add_argument("--rig", metavar="NAME|FILE", help="the rig to check a profile against (vision)")
    check.add_argument("--config", metavar="NAME|FILE", help="a profile to check against the rig")
    for action in (init, check):
        action.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help="print JSON Lines")


def run(args: argparse.Namespace) -> int:
    if args.action == "init":
        _init(args)
    else:
        _check(args)
    return 0


def _init(args: argparse.Namespace) -> None:
    if malformed := [word for word in args.xacro_args if ":=" not in word]:
        raise UserError(f'"{malformed[0]}" is no xacro argument. Give one URDF, then any arguments as NAME:=VALUE.')
    xacro_args = dict(word.split(":=", 1) for word in args.xacro_args)
    urdf = read_urdf(args.urdf, xacro_args)
    text = draft_rig_file(urdf, xacro_args)
    content = yaml.safe_load(text)
    rig = build_rig(validate(RigFile, content, "the guess"), urdf.path)
    report(args, content, text.rstrip())
    print(f"{rig.name} can do: {', '.join(rig.kinds(simulated=True))}", file=sys.stderr)
    for doubt in rig.doubts:
        print(f"Warning: {doubt.text}", file=sys.stderr)


def _check(args: argparse.Namespace) -> None:
    from rig_sim.scene import build_scene  # MuJoCo takes a while to load, and `init` has no use for it

    named = {"rig": args.rig, "config": args.config}
    for file in args.files:
        if named[kind := "config" if _is_profile(file) else "rig"]:
            raise UserError(f"{named[kind]} and {file} are of the same kind. Give one rig file and one profile.")
        named[kind] = file
    if not any(named.values()):
        raise UserError("Name a rig file, a profile or both.")
    rig = load_rig(named["rig"] or "vision")
    build_scene(rig)
    real, simulated = rig.kinds(simulated=False), rig.kinds(simulated=True)
    cannot = {kind: rig.why_not(kind, simulated=False) for kind in KINDS if kind not in real}
    missing = [mesh for mesh in rig.urdf.meshes if not rig.urdf.mesh_path(mesh)]
    record: dict[str, Any] = {
        "rig": rig.name,
        "steps": simulated,
        "real_steps": real,
        "cannot": cannot,
        "joints": [asdict(joint) for joint in rig.joints.values()],
        "trajectory_joints": rig.trajectory_joints,
        "missing_meshes": missing,
        "warnings": [doubt.text for doubt in rig.doubts],
        "unsafe": [doubt.text for doubt in rig.doubts if doubt.unsafe],
    }
    lines = [f"{rig.path} is a valid rig file for {rig.name}.", *_joint_table(rig), f"\nSteps: {', '.join(real)}"]
    for reason in dict.fromkeys(cannot.values()):
        kinds = [kind for kind in cannot if cannot[kind] == reason]
        lines.append(f"{'Only in simulation' if kinds[0] in simulated else 'Cannot do'}: {', '.join(kinds)} ({reason})")
    if rig.doubts:
        lines.append("")
    for doubt in rig.doubts:
        lines.append(f"Warning: {doubt.text}" + (" A real robot does not start with this." if doubt.unsafe else ""))
    if missing:
        lines.append(f"\nMeshes not found: {len(missing)}, such as {missing[0]}. Only the stage's picture needs them.")
    if named["config"]:
        record["profile"], told = _check_profile(named["config"], rig)
        lines += told
    report(args, record, "\n".join(lines))


def _is_profile(name: str) -> bool:
    """By the kind of file that knows more of its keys. A rig file cannot do without its URDF."""
    path = Path(name).expanduser()
    if not path.is_file():
        return (share_dir() / "config/profiles" / f"{name}.yaml").is_file()
    keys = {"urdf"} if path.suffix.lower() in URDF_SUFFIXES else set(read_yaml(path))
    as_profile, as_rig = (len(keys & model.model_fields.keys()) for model in (Profile, RigFile))
    return as_profile > as_rig or (as_profile == as_rig and "urdf" not in keys)


def _check_profile(name: str, rig: Rig) -> tuple[dict[str, Any], list[str]]:
    """A value out of reach is no mistake, since a gesture is written for any rig and the gate clamps it."""
    profile, warnings = load_profile(name), profile_warnings(name)
    settings = validate(GateSettings, gather_parameters("sim", RunOptions(config=name))["motion_server"], name)
    for key, gesture in profile.gestures.items():
        warnings += [f"gestures.{key}.{line}." for line in gesture.out_of_reach(rig)]
        if lacking := gesture.roles - {gesture.role_for(joint) for joint in rig.joints.values()}:
            effect = "that is left out" if gesture.joints(rig) else "it cannot be done"
            warnings.append(f"gestures.{key}: {rig.name} has no {' or '.join(sorted(lacking))}, so {effect}.")
    rules = Rules(rig, settings, profile.gestures, Bearings(profile.places, None))
    for index, phrase in enumerate(profile.phrases):
        for checked in map(check_step, phrase.steps):
            notes = (*checked.notes, rules.why_not(checked.step, "voice", ()))
            warnings += [f"phrases.{index}.do: {note}." for note in notes if note]
    gestures, denied = rules.capabilities(frozenset()).gestures, settings.deny
    lines = [
        f"\n{name} is a valid profile. Phrases: {len(profile.phrases)}. Gestures: {', '.join(gestures) or 'none'}. "
        f"Denied: {', '.join(denied) or 'nothing'}.",
        *(f"Warning: {warning}" for warning in warnings),
    ]
    return {"gestures": gestures, "phrases": len(profile.phrases), "denied": denied, "warnings": warnings}, lines


def _joint_table(rig: Rig) -> list[str]:
    if not rig.joints:
        return []
    amounts = ("sign", "rest", "lower", "upper", "velocity", "acceleration")
    rows: list[tuple[str, ...]] = [("role", "joint", *amounts)]
    rows += [(role, j.name, *(f"{getattr(j, name):.3g}" for name in amounts)) for role, j in rig.joints.items()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    layout = "  ".join(f"{{:{'<' if index < 2 else '>'}{width}}}" for index, width in enumerate(widths))
    return ["", *(layout.format(*row) for row in rows)]
