"""Serves the tools on standard input and output. Each call waits for the robot on a thread of its own."""

import json
import os
import signal
from contextlib import suppress
from importlib.metadata import version
from typing import Any

import anyio
import jsonschema
from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server

from avatar_bringup.agents.descriptions import OWN_TOOLS, skill_tool_names, step_lines, tools
from avatar_bringup.agents.reports import ToolReport, report_of
from avatar_client import RobotError
from avatar_client._agent import AgentRobot

_INSTRUCTIONS = (
    "These tools use a robot, and people may stand near it. Its safety gate checks each step. "
    "If a step is refused, tell your user the reason, and do not try to get around it."
)


async def serve(robot: AgentRobot) -> None:
    """Until the agent closes our standard input."""

    async def list_tools(*_: Any) -> types.ListToolsResult:
        with suppress(RobotError):
            return types.ListToolsResult(tools=tools(await anyio.to_thread.run_sync(robot.abilities)))
        return types.ListToolsResult(tools=tools(None))

    async def call_tool(_: Any, call: types.CallToolRequestParams) -> types.CallToolResult:
        # A limiter of its own, so that a stop never waits for a thread.
        arguments = robot, call.name, call.arguments or {}
        report = await anyio.to_thread.run_sync(_call, *arguments, limiter=anyio.CapacityLimiter(1))
        text = types.TextContent(text=json.dumps(report.fields, ensure_ascii=False))
        return types.CallToolResult(content=[text], structured_content=report.fields, is_error=report.is_error)

    server: Server[Any] = Server(
        "avatar",
        version=version("avatar"),
        instructions=_INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(_end_at_a_signal, robot)
        async with stdio_server() as (requests, answers):
            await server.run(requests, answers, server.create_initialization_options())
        tasks.cancel_scope.cancel()


async def _end_at_a_signal(robot: AgentRobot) -> None:
    with anyio.open_signal_receiver(signal.SIGINT, signal.SIGTERM, signal.SIGHUP) as signals:
        number = await anext(signals)
        robot.cancel_all()
        os._exit(128 + number)  # the thread that reads standard input cannot be ended


def _call(robot: AgentRobot, name: str, arguments: dict[str, Any]) -> ToolReport:
    try:
        return _call_own(robot, name, arguments) if name in OWN_TOOLS else _call_skill(robot, name, arguments)
    except (RobotError, UnicodeError) as error:
        return ToolReport({"outcome": "not done", "reason": str(error)}, is_error=True)


def _call_own(robot: AgentRobot, name: str, arguments: dict[str, Any]) -> ToolReport:
    if name == "stop":  # whatever else is wrong with a stop, it stops
        is_emergency = arguments.get("emergency") not in (None, False, "false")
        (robot.emergency_stop if is_emergency else robot.stop)()
        return ToolReport({"outcome": "done", "emergency_stopped": is_emergency or robot.emergency_stopped})
    schema = next(tool.input_schema for tool in tools(None) if tool.name == name)
    if mistake := jsonschema.exceptions.best_match(jsonschema.Draft202012Validator(schema).iter_errors(arguments)):
        raise RobotError(f"{'.'.join(map(str, mistake.path)) or name}: {mistake.message[-200:]}")
    match name:
        case "status":
            abilities = robot.abilities()
            can = {"steps": step_lines(abilities), "skills": list(skill_tool_names(abilities))}
            return ToolReport({"name": abilities.name, **robot.status(), **can})
        case "ask":
            answer = robot.ask(**arguments)
            return ToolReport({"answer": answer} | ({"reason": "Nobody has answered."} if answer is None else {}))
        case "do":
            task = robot.do(*arguments["steps"])
        case "say":
            task = robot.say(**arguments)
        case _:
            task = robot.present(**arguments)
    return report_of(robot.events_of(task))


def _call_skill(robot: AgentRobot, name: str, arguments: dict[str, Any]) -> ToolReport:
    """The robot checks the name and the arguments, and says what is wrong with them."""
    texts = {key: it if isinstance(it, str) else json.dumps(it) for key, it in arguments.items() if it is not None}
    return report_of(robot.events_of(robot.run_skill(name.removeprefix("skill-"), texts)))
