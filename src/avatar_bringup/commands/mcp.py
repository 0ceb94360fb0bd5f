"""`avatar mcp`: an MCP server on standard input and output, through which an agent uses the running robot."""

import argparse
import os

import anyio

from avatar_bringup.agents.server import serve
from avatar_bringup.terminal import remote
from avatar_client import RobotError
from avatar_client._agent import AgentRobot
from avatar_core.errors import UserError
from avatar_core.process.discovery import RANGE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    remote.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    try:
        with remote.chosen_network(args):
            robot = AgentRobot(args.namespace, os.environ[RANGE], anyio.from_thread.check_cancelled)
    except RobotError as error:
        raise UserError(str(error)) from None
    with robot:
        anyio.run(serve, robot)
    return 0
