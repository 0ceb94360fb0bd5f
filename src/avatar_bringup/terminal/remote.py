"""What the commands that talk to the running graph have in common."""

import argparse
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from rcl_interfaces.srv import GetParameters

from avatar_bringup.monitor.narration import narrate
from avatar_bringup.terminal.console import report
from avatar_core.process.discovery import RANGE, discovery_range
from avatar_core.protocol.events import Event
from avatar_core.ros.remote import Remote, wait
from avatar_core.ros.transport import choose_transport

_STRAGGLERS_S = 0.3  # other nodes' last events may arrive just after the director's


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--namespace", default="", help="of the robot, if it runs in one")
    parser.add_argument("--discovery", choices=("localhost", "subnet"), default="", help="subnet: on another machine")


@contextmanager
def connect(args: argparse.Namespace) -> Iterator[Remote]:
    with chosen_network(args), open_remote(args.namespace) as robot:
        yield robot


@contextmanager
def chosen_network(args: argparse.Namespace) -> Iterator[None]:
    """Sets the variables from which ROS learns it, and puts them back afterwards."""
    before = dict(os.environ)
    try:
        os.environ[RANGE] = discovery_range(args.discovery)
        choose_transport(for_command=True)
        yield
    finally:
        for name in os.environ.keys() - before.keys():
            del os.environ[name]
        os.environ |= before


def open_remote(namespace: str) -> closing[Remote]:
    return closing(Remote(namespace, os.environ[RANGE]))


def running_profile(robot: Remote) -> str:
    """Its file, on the director's machine."""
    (value,) = robot.call(GetParameters, "director/get_parameters", names=["config"]).values
    return str(value.string_value)


def print_turn(args: argparse.Namespace, kind: str, **request: Any) -> list[Event]:
    """Runs one request on the robot, and prints its events as they come."""
    with connect(args) as robot:
        turn = robot.submit(kind, **request)
        shown: list[Event] = []
        while not turn.is_over() or len(shown) < len(turn.events):
            for event in turn.events[len(shown) :]:
                shown.append(event)
                if args.json or narrate(event):
                    report(args, event.as_json(), narrate(event))
            wait(lambda: len(shown) < len(turn.events), _STRAGGLERS_S)
    return shown
