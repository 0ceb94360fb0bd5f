"""One session with an MCP server, through the SDK."""

import asyncio
import logging
import math
import os
import shutil
import sys
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import anyio
import httpx2
from mcp import Client, MCPError, StdioServerParameters, stdio_client, types
from mcp.client.stdio import DEFAULT_INHERITED_ENV_VARS
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import ConnectionClosedError

from avatar_core.errors import UserError
from avatar_core.profile.mcp_tool import McpServer
from avatar_core.profile.webhooks import expanded, host_of

START_S = 30.0
_MOST_PAGES = 20
_MAX_EVENT_BYTES = 16_000_000
_MAX_QUOTED = 200
_SHORTEST_SECRET = 4

for _name in ("mcp", "httpx2"):  # they would print a server's words and addresses
    logging.getLogger(_name).setLevel(logging.CRITICAL)


class Connector:
    """Opens sessions with one server, and says why one has failed."""

    def __init__(self, server: McpServer, folder: Path, environment: Mapping[str, str]) -> None:
        """A command runs in `folder`."""
        self.server = server
        self._folder = folder.absolute()
        self._environment = environment
        self._secrets = sorted((it for it in server.secrets(environment) if len(it) >= _SHORTEST_SECRET), key=len)
        self._last_words = ""  # the end of the program's standard error, or the last status that was no success

    @asynccontextmanager
    async def open(self) -> AsyncIterator[tuple[Client, list[types.Tool]]]:
        self._last_words = ""
        with anyio.fail_after(START_S) as start:
            async with AsyncExitStack() as stack:
                transport = await self._over_http(stack) if self.server.url else self._over_pipes(stack)
                client = await stack.enter_async_context(Client(transport, cache=None, validate_tool_results=False))
                tools = await list_tools(client)
                start.deadline = math.inf
                yield client, tools

    def explain(self, error: BaseException) -> str:
        """Follows "because". It quotes no address and no secret."""
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        last_line = self.quote(self._last_words.strip().rpartition("\n")[2])
        if isinstance(error, UserError):
            return str(error)
        if isinstance(error, TimeoutError):
            return "its server does not answer"
        if self.server.url and last_line:
            return f"its server answered {last_line}"
        if self.server.url and isinstance(error, ConnectionClosedError | httpx2.HTTPError):
            return "its server cannot be reached"
        if isinstance(error, ConnectionClosedError):
            return "its server has ended" + (f": {last_line}" if last_line else "")
        if isinstance(error, MCPError):
            return f"its server answered with an error: {self.quote(error.error.message)}"
        return f"its server cannot be used ({type(error).__name__})"

    def without_secrets(self, text: str) -> str:
        for secret in reversed(self._secrets):
            text = text.replace(secret, "withheld")
        return text

    def quote(self, text: str) -> str:
        """The server's words as one short line."""
        words = self.without_secrets(text)[: 10 * _MAX_QUOTED].split()
        return "".join(filter(str.isprintable, " ".join(words)))[:_MAX_QUOTED]

    async def _over_http(self, stack: AsyncExitStack) -> Any:
        """A redirect is a failure, because following it would send the call again."""
        if not host_of(address := expanded(self.server.url, self._environment)):
            raise UserError("its address does not begin with http:// or https://")

        async def note_status(response: httpx2.Response) -> None:
            if response.request.method == "POST":
                self._last_words = "" if response.is_success else f"{response.status_code} ({response.reason_phrase})"

        http = httpx2.AsyncClient(
            headers={name: expanded(value, self._environment) for name, value in self.server.headers.items()},
            timeout=httpx2.Timeout(5.0, read=None),
            max_redirects=0,
            trust_env=False,
            event_hooks={"response": [note_status]},
        )
        return streamable_http_client(
            address,
            http_client=await stack.enter_async_context(http),
            terminate_on_close=False,  # a server that hangs would never answer that
            max_sse_event_size=_MAX_EVENT_BYTES,
            keep_open_on_network_error=True,
        )

    def _over_pipes(self, stack: AsyncExitStack) -> Any:
        variables = {name: expanded(value, self._environment) for name, value in self.server.env.items()}
        # The SDK adds a few variables of ours, which env takes out again. setpriv ends the server if we are killed.
        unset = [f"--unset={name}" for name in DEFAULT_INHERITED_ENV_VARS if name not in variables]
        words = [*unset, shutil.which("setpriv") or "setpriv", "--pdeathsig=KILL", self._program()]
        program = StdioServerParameters(
            command=shutil.which("env") or "env",
            args=[*words, *self.server.command[1:]],
            env=variables,
            cwd=self._folder,
        )
        reader, writer = os.pipe()
        loop = asyncio.get_running_loop()
        stack.callback(os.close, reader)
        errors = stack.enter_context(os.fdopen(writer, "w"))
        loop.add_reader(reader, self._note_errors, reader)
        stack.callback(loop.remove_reader, reader)
        return stdio_client(program, errors)

    def _program(self) -> str:
        """`python` is the robot's own."""
        name = self.server.command[0]
        path = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
        if not (found := shutil.which(self._folder / Path(name).expanduser() if "/" in name else name, path=path)):
            raise UserError(f"the program {name} is not found")
        return os.fspath(found)

    def _note_errors(self, pipe: int) -> None:
        self._last_words = (self._last_words + os.read(pipe, 65_536).decode(errors="replace"))[-4000:]


async def list_tools(client: Client) -> list[types.Tool]:
    tools, cursor = [], None
    for _ in range(_MOST_PAGES):
        page = await client.list_tools(cursor=cursor)
        tools += page.tools
        if not (cursor := page.next_cursor):
            break
    return tools
