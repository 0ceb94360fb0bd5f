import argparse

from avatar_bringup.launching.graph import Graph
from avatar_bringup.launching.options import RunOptions
from avatar_bringup.launching.supervisor import supervise
from avatar_core.errors import UserError
from avatar_core.files.yaml_files import validate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for name, field in RunOptions.model_fields.items():
        flag = "--" + name.replace("_", "-")
        if field.annotation is bool:
            parser.add_argument(flag, action=argparse.BooleanOptionalAction, help=field.description)
        else:
            parser.add_argument(flag, help=field.description)
    parser.add_argument("--real", action="store_true", help="drive the real rig: no simulator, as robot.launch.py")


def options_from(args: argparse.Namespace) -> RunOptions:
    if args.real and not args.rig:
        raise UserError("A real robot needs its own rig file: add --rig FILE.")
    given = {name: value for name in RunOptions.model_fields if (value := getattr(args, name)) is not None}
    return validate(RunOptions, given, "arguments")


def run(args: argparse.Namespace) -> int:
    supervise(Graph("robot" if args.real else "sim", options_from(args), json=args.json))
    return 0
