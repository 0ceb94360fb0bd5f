"""The default model for Pipecat: on our engine, in a process of its own, with its prompt in the cache."""

import asyncio
import json
import re
import time

import psutil

from avatar_core.models.onboard.choice import OnboardModel
from avatar_core.models.onboard.engine import Engine
from avatar_core.models.onboard.slots import PromptSlot
from avatar_core.profile.file import Profile
from avatar_director.llm.onboard.prompt import fixed_part
from avatar_director.llm.texts import TEXTS

_OURS_ALONE = re.compile(r" ?\[\[.*?\]\]|^\(.*\)\n")  # tags and notes


class RealModel:
    """It gets our rules and our examples of short answers, without the tags that Pipecat could not perform."""

    def __init__(self, folder):
        self._engine = Engine(OnboardModel(), "pipecat")
        self._engine.open()
        (_, system), *examples = fixed_part(Profile())
        rules = system.partition(TEXTS.onboard.body[:20])[0].strip()
        messages = [("system", rules), *((role, _OURS_ALONE.sub("", text).strip()) for role, text in examples)]
        asyncio.run(self._engine.keep(PromptSlot.ASIDE, messages))
        options = {
            "id_slot": PromptSlot.ASIDE,
            "temperature": 0,
            "max_tokens": TEXTS.onboard.max_tokens,
            "chat_template_kwargs": {"enable_thinking": False},
        }
        prompt = [{"role": role, "content": text} for role, text in messages]
        self.url, self.setup = f"{self._engine.server.url}/v1", folder / "pipecat.json"
        self.setup.write_text(json.dumps({"key": self._engine.server.key, "messages": prompt, "options": options}))

    def close(self):
        self._engine.close()


def wait_for_idle_cores():
    """The other product's model may still be writing."""
    deadline = time.monotonic() + 30
    while psutil.cpu_percent(0.3) > 45 and time.monotonic() < deadline:
        pass
