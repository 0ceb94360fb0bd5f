"""The profile's MCP skills, between the node's thread and the event loop of their servers."""

import asyncio
import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from mcp import MCPError, types
from mcp.shared.exceptions import ConnectionClosedError
from std_msgs.msg import String

from avatar_core.errors import UserError
from avatar_core.files.environment import read_environment
from avatar_core.files.paths import shipped_or_file
from avatar_core.profile.skill_arguments import BadArgument, check_arguments
from avatar_core.profile.skill_results import MAX_RESULT_CHARACTERS
from avatar_core.profile.skills import Skill
from avatar_core.profile.tool_arguments import TOOLS_TOPIC, pack_tool_arguments
from avatar_core.ros import qos
from avatar_core.ros.node import AvatarNode
from avatar_skills.mcp_tools.connection import ToolConnection
from avatar_skills.mcp_tools.schema import ToolSchema
from avatar_skills.mcp_tools.session import Connector
from avatar_skills.run import RunEnd
from avatar_skills.servers import Listener, SentRequest, SkillServer
from avatar_skills.webhook import wanted_of_answer

_START_S = 15.0  # the robot waits this long for its servers, and then starts without them
_MAX_READ_CHARACTERS = 100_000


class ToolServers:
    """It keeps the arguments in `node.profile` as the servers describe them, and tells the other nodes."""

    def __init__(self, node: AvatarNode[Any]) -> None:
        loop = asyncio.new_event_loop()
        self._node = node
        self._start_by = node.now() + _START_S
        self._problems: dict[str, str] = {}  # by skill, once its server has been tried
        self._arguments = node.create_publisher(String, TOOLS_TOPIC, qos.LATCHED)
        folder = shipped_or_file(node.settings.config, "profiles").parent
        environment = read_environment()
        connections: dict[str, ToolConnection] = {}
        self.by_skill: dict[str, _Tool] = {}
        for name, skill in node.profile.skills.items():
            if server := skill.mcp:
                if (key := server.identity) not in connections:
                    told = partial(self._on_tools, key), partial(self._on_problem, key)
                    connections[key] = ToolConnection(Connector(server, folder, environment), *told)
                self.by_skill[name] = _Tool(node, loop, skill, connections[key])
        tasks = [loop.create_task(connection.keep_open()) for connection in connections.values()]
        node.in_background(loop.run_until_complete, asyncio.gather(*tasks))

    @property
    def have_started(self) -> bool:
        return len(self._problems) == len(self.by_skill) or self._node.now() >= self._start_by

    def _tools_of(self, server: str) -> dict[str, "_Tool"]:
        return {name: it for name, it in self.by_skill.items() if it.connection.connector.server.identity == server}

    def _on_tools(self, server: str, listed: list[types.Tool]) -> None:
        tools = self._tools_of(server)
        for tool in tools.values():
            tool.read_schema(listed)
        self._node.post(self._adopt, {name: (tool.skill, tool.problem) for name, tool in tools.items()})

    def _on_problem(self, server: str, problem: str) -> None:
        self._node.post(self._adopt, {name: (tool.skill, problem) for name, tool in self._tools_of(server).items()})

    def _adopt(self, states: Mapping[str, tuple[Skill, str]]) -> None:
        node = self._node
        skills = node.profile.skills | {name: skill for name, (skill, _) in states.items()}
        if skills != node.profile.skills:
            node.profile = node.profile.model_copy(update={"skills": skills})
            self._arguments.publish(String(data=pack_tool_arguments(skills)))
        changed: dict[str, list[str]] = {}  # the skills, by their new problem
        for name, (_, problem) in states.items():
            if bool(problem) != bool(self._problems.get(name)):
                changed.setdefault(problem, []).append(name)
            self._problems[name] = problem
            node.diagnose(name, "error" if problem else "ok", problem)
        for problem, names in changed.items():
            subject = f"The skill{'s' * (len(names) > 1)} {', '.join(names)}"
            node.notice(f"{subject} will fail, because {problem}." if problem else f"{subject} can be used again.")


class _Tool(SkillServer):
    present = True  # a call waits for its server, and says itself why that is missing

    def __init__(
        self, node: AvatarNode[Any], loop: asyncio.AbstractEventLoop, skill: Skill, connection: ToolConnection
    ) -> None:
        assert skill.mcp
        self.skill = skill
        self.problem = ""
        self.connection = connection
        self._node = node
        self._loop = loop
        self._name = skill.mcp.tool
        self._declared = skill
        self._schema = ToolSchema({})

    def read_schema(self, listed: list[types.Tool]) -> None:
        try:
            if not (tool := next((it for it in listed if it.name == self._name), None)):
                raise UserError(f"its server has no tool {self._name}. `avatar tools` lists those that it has")
            self._schema = ToolSchema(tool.input_schema)
            self.skill = self._schema.describe(self._declared, self._node.profile.packs)
            self.problem = ""
        except UserError as error:
            self.problem = str(error)

    def send(self, run: str, request: Mapping[str, str], listener: Listener) -> SentRequest:
        """`request` has the arguments as text, since the schema may have changed by the time that they are sent."""
        return _ToolCall(self._loop, partial(self._call, request, listener), partial(self._node.post, listener.ended))

    async def _call(self, given: Mapping[str, str], listener: Listener, call: "_ToolCall") -> RunEnd:
        connector = self.connection.connector
        try:
            async with self.connection.client() as client:
                if self.problem:
                    return RunEnd("failed", "missing", self.problem)
                values = check_arguments(self.skill, given, self._node.profile.places).values
                tool_input = self._schema.tool_input(self.skill, values)
                call.may_move = bool(self.skill.lanes)
                self._node.post(listener.begun)
                # The client's own call_tool would send it again for some answers.
                return tool_result(self.skill, await client.session.call_tool(self._name, tool_input), connector)
        except BadArgument as error:
            return RunEnd("rejected", "arguments", str(error))
        except UserError as error:
            return RunEnd("failed", "unreachable" if connector.server.url else "missing", str(error))
        except Exception as error:  # whatever a server does, the node goes on
            has_answered = isinstance(error, MCPError) and not isinstance(error, ConnectionClosedError)
            return RunEnd("failed", "refused" if has_answered else "died", connector.explain(error))


class _ToolCall(SentRequest):
    """MCP has no answer to a cancel. So for a tool that moves the robot, no cancel counts as confirmed."""

    def __init__(
        self, loop: asyncio.AbstractEventLoop, call: Callable[["_ToolCall"], Any], ended: Callable[[RunEnd], None]
    ) -> None:
        self.may_move = False
        self._loop = loop
        self._ended = ended
        loop.call_soon_threadsafe(self._start, call)

    def cancel(self) -> None:
        self._loop.call_soon_threadsafe(lambda: self._task.cancel())

    def _start(self, call: Callable[["_ToolCall"], Any]) -> None:
        self._task: asyncio.Task[RunEnd] = self._loop.create_task(call(self))
        self._task.add_done_callback(self._on_end)

    def _on_end(self, task: asyncio.Task[RunEnd]) -> None:
        if not task.cancelled():
            self._ended(task.result())
        elif not self.may_move:
            self._ended(RunEnd("cancelled"))


def tool_result(skill: Skill, result: types.CallToolResult, connector: Connector) -> RunEnd:
    """Only its text is kept. Of a long result, the fields that a `done` line names are."""
    words = "\n".join(block.text for block in result.content if isinstance(block, types.TextContent))
    if result.is_error:
        return RunEnd("failed", "refused", f"its tool has failed: {connector.quote(words) or 'it gave no reason'}")
    structured = result.structured_content
    is_only_words = words and isinstance(structured, dict) and structured.get("result") == words
    text = words if structured is None or is_only_words else json.dumps(structured, ensure_ascii=False)
    text = connector.without_secrets(text)[:_MAX_READ_CHARACTERS].encode(errors="replace").decode().replace("\0", "")
    wanted = wanted_of_answer(skill, text) if len(text) > MAX_RESULT_CHARACTERS else ""
    return RunEnd("done", text=wanted or text[:MAX_RESULT_CHARACTERS])
