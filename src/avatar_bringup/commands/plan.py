"""`avatar plan`: the graph for the launch files, which run on another Python. launch/planner.py is the other end."""

import argparse
import json
import os
import sys
from collections.abc import Mapping
from contextlib import closing
from typing import Any

from pydantic.fields import FieldInfo

from avatar_bringup.launching.exits import Restart
from avatar_bringup.launching.graph import Graph
from avatar_bringup.launching.options import RunOptions
from avatar_core.errors import UserError
from avatar_core.files.yaml_files import validate
from avatar_core.process.supervisor import SUPERVISOR_PID


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("mode", choices=("sim", "robot", "replay"))


def run(args: argparse.Namespace) -> int:
    _answer(arguments=[_declare(name, field, args.mode) for name, field in _fields(args.mode).items()])
    questions = map(json.loads, sys.stdin)
    if (start := next(questions, None)) is None:
        return 0
    try:
        with closing(_graph(args.mode, {name: text for name, text in start["given"].items() if text})) as graph:
            _answer(**_plan(graph, start["supervisor"]))
            for ended in questions:
                decision = graph.on_exit(ended["name"], ended["status"])
                if isinstance(decision, Restart):
                    _answer(restart=decision.message)
                elif decision.failure:
                    raise UserError(f"{decision.failure} Its reason is above.")
                else:
                    _answer(restart="")
    except UserError as error:
        _answer(error=str(error))
    return 0


def _answer(**answer: Any) -> None:
    print(json.dumps(answer), flush=True)


def _fields(mode: str) -> Mapping[str, FieldInfo]:
    if mode != "replay":
        return RunOptions.model_fields
    from avatar_bringup.recording.player.graph import FIELDS  # the libraries for bags are slow to load

    return FIELDS


def _declare(name: str, field: FieldInfo, mode: str) -> dict[str, str | None]:
    # A real robot must be named: the built-in rig's limits are not its limits.
    if field.is_required() or (name, mode) == ("rig", "robot"):
        default = None
    elif isinstance(field.default, bool):
        default = str(field.default).lower()
    else:
        default = "" if field.default is None else str(field.default)
    return {"name": name, "default_value": default, "description": field.description}


def _graph(mode: str, given: dict[str, str]) -> Graph:
    if mode == "replay":
        from avatar_bringup.recording.player.graph import ReplayGraph

        return ReplayGraph(given, "launch arguments")
    if mode == "robot" and "rig" not in given:
        raise UserError("A real robot needs its own rig file: add rig:=FILE.")
    return Graph("robot" if mode == "robot" else "sim", validate(RunOptions, given, "launch arguments"))


def _plan(graph: Graph, supervisor: int) -> dict[str, Any]:
    # The nodes need the libraries that this Python found, of which the launching one may not know.
    inherited = {SUPERVISOR_PID: str(supervisor), "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH", "")}
    return {
        "namespace": graph.namespace,
        "remappings": graph.remappings,
        "environment": graph.environment | inherited,
        "nodes": [
            {"name": n.name, "command": n.command, "enclave": n.enclave, "parameter_file": str(n.parameter_file)}
            for n in graph.nodes
        ],
    }
