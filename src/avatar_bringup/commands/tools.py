"""`avatar tools`: lists the tools of an MCP server, and prints the profile's lines for one."""

import argparse
import asyncio
import re
from pathlib import Path
from typing import Any

import yaml
from mcp import types

from avatar_bringup.terminal.console import report
from avatar_core.errors import UserError
from avatar_core.files.environment import read_environment
from avatar_core.files.yaml_files import validate
from avatar_core.profile.file import Profile
from avatar_core.profile.mcp_tool import McpServer
from avatar_core.profile.skills import Skill
from avatar_skills.mcp_tools.schema import ToolSchema
from avatar_skills.mcp_tools.session import Connector


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tool", help="print the profile's lines for this tool")
    parser.add_argument("--env", action="append", default=[], metavar="NAME", help="a variable that the command gets")
    parser.add_argument("--header", action="append", default=[], help="such as 'Authorization: Bearer ${TOKEN}'")
    parser.add_argument("server", nargs="+", metavar="SERVER", help="an address, or -- and then a command")


def run(args: argparse.Namespace) -> int:
    is_address = len(args.server) == 1 and re.match(r"https?://|\$\{", args.server[0])
    headers = {name.strip(): value.strip() for name, _, value in (it.partition(":") for it in args.header)}
    keys = {"url": args.server[0]} if is_address else {"command": args.server}
    keys |= {key: it for key, it in (("env", args.env), ("headers", headers)) if it}
    connector = Connector(validate(McpServer, keys, "The server"), Path.cwd(), read_environment())
    try:
        tools = asyncio.run(_list(connector))
    except Exception as error:
        raise UserError(f"No tool can be listed, because {connector.explain(error)}.") from None
    if not args.tool:
        for tool in tools:
            name, description = connector.quote(tool.name), connector.quote(tool.description or "")
            record = {"name": name, "description": description, "input_schema": tool.input_schema}
            report(args, record, f"{name}: {description}")
        return 0
    if not (chosen := next((tool for tool in tools if tool.name == args.tool), None)):
        raise UserError(f"The server has no tool {args.tool}. Leave out --tool to list those that it has.")
    lines = _profile_lines(chosen, keys, connector.quote(chosen.description or ""))
    text = yaml.safe_dump(lines, sort_keys=False, allow_unicode=True, default_flow_style=None, width=200)
    report(args, lines, text.rstrip())
    return 0


async def _list(connector: Connector) -> list[types.Tool]:
    async with connector.open() as (_, tools):
        return tools


def _profile_lines(tool: types.Tool, server: dict[str, Any], description: str) -> dict[str, Any]:
    keys: dict[str, Any] = {"description": description, "mcp": server | {"tool": tool.name}}
    skill = ToolSchema(tool.input_schema).describe(validate(Skill, keys, "The skill"), Profile().packs)
    arguments = {name: it.model_dump(mode="json", exclude_unset=True) for name, it in skill.arguments.items()}
    for argument in arguments.values():
        if "choices" in argument and not any(argument["choices"].values()):
            argument["choices"] = list(argument["choices"])
    name = re.sub(r"[^a-z0-9]+", "_", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", tool.name).lower()).lstrip("_0123456789")
    return {"skills": {name[:40] or "tool": keys | ({"arguments": arguments} if arguments else {})}}
