"""Serves the default model. Its requests are those of llama.cpp's server, so that `Engine` can ask either."""

import asyncio
import json
import secrets
import socket
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import llguidance
from aiohttp import web
from aiohttp.typedefs import Handler
from jinja2.sandbox import ImmutableSandboxedEnvironment

from avatar_core.models.onboard.completion import Completion
from avatar_core.models.onboard.network import ModelContext, Transformer, read_config
from avatar_core.models.onboard.slots import Hardware, PromptSlot, prompts_folder
from avatar_core.process.heap import trim_heap


class OnnxServer:
    """It listens on a free port of the loopback interface, until the process ends."""

    def __init__(self, file: Path, key: str, hardware: Hardware) -> None:
        self._key = key
        self._worker = ThreadPoolExecutor(1)  # the slots take turns, one pass at a time
        network = self._worker.submit(Transformer, file, hardware.thread_count, hardware.device)  # loads meanwhile
        self._tokeniser = llguidance.LLTokenizer(
            file.with_name("tokenizer.json").read_text(encoding="utf-8"), eos_token=read_config(file)["eos_token_id"]
        )
        templates = ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True)
        self._template = templates.from_string(file.with_name("chat_template.jinja").read_text(encoding="utf-8"))
        self._slots = {slot: (ModelContext(network.result()), asyncio.Lock()) for slot in PromptSlot}
        trim_heap()

        app = web.Application(middlewares=[self._guard])
        app.router.add_post("/apply-template", self._apply_template)
        app.router.add_post("/tokenize", self._tokenize)
        app.router.add_post("/slots/{slot}", self._change_slot)
        app.router.add_post("/completion", self._complete)
        door = socket.create_server(("127.0.0.1", 0))
        self.listening_address = f"http://127.0.0.1:{door.getsockname()[1]}"
        how = {"sock": door, "handle_signals": False, "handler_cancellation": True, "print": None, "access_log": None}
        threading.Thread(target=web.run_app, args=[app], kwargs=how, daemon=True).start()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        given = request.headers.get("Authorization", "").encode(errors="replace")
        if not secrets.compare_digest(given, f"Bearer {self._key}".encode()):
            return web.json_response(_error("The key is wrong."), status=401)
        try:
            return await handler(request)
        except Exception as error:  # a damaged file or a full disk: one request fails, and the client is told why
            return web.json_response(_error(error), status=400)

    async def _apply_template(self, request: web.Request) -> web.Response:
        body = await request.json()
        variables = {"messages": body["messages"], "add_generation_prompt": True, **body["chat_template_kwargs"]}
        return web.json_response({"prompt": self._template.render(variables)})

    async def _tokenize(self, request: web.Request) -> web.Response:
        return web.json_response({"tokens": self._tokeniser.tokenize_str((await request.json())["content"])})

    async def _change_slot(self, request: web.Request) -> web.Response:
        file = prompts_folder() / Path((await request.json()).get("filename", "")).name
        async with self._holding(int(request.match_info["slot"])) as context:
            actions = {"save": context.save, "restore": context.restore, "erase": lambda _: context.tokens.clear()}
            await self._work(actions[request.query["action"]], file)
        return web.json_response({})

    async def _complete(self, request: web.Request) -> web.StreamResponse:
        body = await request.json()
        completion = Completion(**{key: body[key] for key in Completion.__dataclass_fields__ if key in body})
        response = web.StreamResponse()
        await response.prepare(request)
        async with self._holding(body["id_slot"]) as context:
            events = completion.events(context, self._tokeniser)
            try:
                while event := await self._work(next, events, None):
                    await response.write(_line(event))
            except Exception as error:  # the status has been sent already
                await response.write(_line(_error(error)))
        return response

    @asynccontextmanager
    async def _holding(self, slot: int) -> AsyncIterator[ModelContext]:
        context, lock = self._slots[PromptSlot(slot)]
        async with lock:
            yield context

    async def _work(self, function: Callable[..., Any], *arguments: Any) -> Any:
        return await asyncio.wrap_future(self._worker.submit(function, *arguments))


def _error(cause: object) -> dict[str, Any]:
    return {"error": {"message": str(cause)}}


def _line(event: dict[str, Any]) -> bytes:
    return f"data: {json.dumps(event)}\n\n".encode()
