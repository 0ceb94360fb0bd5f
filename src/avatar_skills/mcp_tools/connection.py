"""Keeps a session with one MCP server, and opens a new one when it is lost. All of it runs on one event loop."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import anyio
from mcp import Client, types

from avatar_core.errors import UserError
from avatar_skills.mcp_tools.session import Connector, list_tools

_CHECK_S = 15.0
_ANSWER_S = 5.0
_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 1.0, 30.0


class ToolConnection:
    def __init__(
        self, connector: Connector, on_tools: Callable[[list[types.Tool]], None], on_problem: Callable[[str], None]
    ) -> None:
        self.connector = connector
        self._on_tools = on_tools
        self._on_problem = on_problem
        self._waiting: list[asyncio.Future[Client]] = []
        self._wanted = asyncio.Event()
        self._calls = 0

    async def keep_open(self) -> None:
        pause_s = _FIRST_PAUSE_S
        while True:
            was_open = False
            try:
                async with self.connector.open() as (client, tools):
                    was_open = True
                    while True:
                        self._on_tools(tools)
                        for waiting in self._take_waiting():
                            waiting.set_result(client)
                        await self._pause(_CHECK_S)
                        if not self._calls:  # a server that is busy with a call may answer nothing else
                            with anyio.fail_after(_ANSWER_S):
                                tools = await list_tools(client)
                        pause_s = _FIRST_PAUSE_S
            except Exception as error:  # whatever a server does, the node goes on
                self._on_problem(problem := self.connector.explain(error))
            if not was_open:
                for waiting in self._take_waiting():
                    waiting.set_exception(UserError(problem))
            if not self._waiting:
                await self._pause(pause_s)
                pause_s = min(2 * pause_s, _LONGEST_PAUSE_S)

    @asynccontextmanager
    async def client(self) -> AsyncIterator[Client]:
        """For one call. The server is checked first, because a call that is lost is not sent again.

        Raises UserError.
        """
        self._waiting.append(waiting := asyncio.get_running_loop().create_future())
        self._wanted.set()
        client = await waiting
        self._calls += 1
        try:
            yield client
        except BaseException:
            self._wanted.set()  # it may be dead, or hang
            raise
        finally:
            self._calls -= 1

    def _take_waiting(self) -> list[asyncio.Future[Client]]:
        waiting, self._waiting = self._waiting, []
        self._wanted.clear()
        return [it for it in waiting if not it.done()]

    async def _pause(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._wanted.wait(), seconds)
        self._wanted.clear()
