"""The default model for Pipecat: on our engine, in a process of its own, with its prompt in the cache."""

import asyncio
import json
import re
import socket
import threading
import time
from contextlib import aclosing

import psutil
from aiohttp import web

from avatar_core.models.onboard.choice import OnboardModel
from avatar_core.models.onboard.engine import Engine
from avatar_core.models.onboard.slots import PromptSlot
from avatar_core.profile.file import Profile
from avatar_director.llm.onboard.prompt import fixed_part
from avatar_director.llm.texts import TEXTS

_OURS_ALONE = re.compile(r" ?\[\[.*?\]\]|^\(.*\)\n", re.MULTILINE)  # tags and notes


class RealModel:
    """It gets our rules and our examples of short answers, without the tags that Pipecat could not perform."""

    def __init__(self, folder):
        self._engine = Engine(OnboardModel(), "pipecat")
        self._engine.open()
        (_, system), *examples = fixed_part(Profile())
        rules = system.partition(TEXTS.onboard.body[:20])[0].strip()
        messages = [("system", rules), *((role, _OURS_ALONE.sub("", text).strip()) for role, text in examples)]
        asyncio.run(self._engine.keep(PromptSlot.CONVERSATION, messages))
        self.setup = folder / "pipecat.json"
        self.setup.write_text(json.dumps([{"role": role, "content": text} for role, text in messages]))

        app, door = web.Application(), socket.create_server(("127.0.0.1", 0))
        app.router.add_post("/v1/chat/completions", self._chat)
        self.url = f"http://127.0.0.1:{door.getsockname()[1]}/v1"
        how = {"sock": door, "handle_signals": False, "handler_cancellation": True, "print": None}
        threading.Thread(target=web.run_app, args=[app], kwargs=how, daemon=True).start()

    async def _chat(self, request):
        """OpenAI's protocol, which is what Pipecat speaks."""
        messages = [(message["role"], message["content"]) for message in (await request.json())["messages"]]
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        events = self._engine.stream(PromptSlot.CONVERSATION, messages, n_predict=TEXTS.onboard.max_tokens)
        async with aclosing(events):
            async for event in events:
                chunk = {"choices": [{"index": 0, "delta": {"content": event["content"]}}]}
                await response.write(f"data: {json.dumps(chunk)}\n\n".encode())
        await response.write(b"data: [DONE]\n\n")
        return response

    def close(self):
        self._engine.close()


def wait_for_idle_cores():
    """A model may still be writing, or reading the documents."""
    deadline = time.monotonic() + 150
    while psutil.cpu_percent(0.3) > 45 and time.monotonic() < deadline:
        pass
