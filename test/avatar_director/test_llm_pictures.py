"""A camera's picture goes with the last message, in each API's own form."""

import asyncio
from dataclasses import replace

import pytest

from avatar_director.llm.chat import ModelQuestion, PromptMessage
from support.model_service import Asker
from support.scripted_llm import ScriptedLLM


@pytest.mark.parametrize(
    ("provider", "block"),
    [
        ("openai", {"type": "image_url", "image_url": {"url": "data:image/jpeg;base64,SlBFRw=="}}),
        ("anthropic", {"type": "image", "source": {"type": "base64", "media_type": "image/jpeg", "data": "SlBFRw=="}}),
    ],
)
def test_the_picture_follows_the_words(provider, block):
    with ScriptedLLM("A cup.", provider=provider) as server, Asker(server.env) as asker:
        answer = asker.service.begin(ModelQuestion("talk", (PromptMessage("user", "What is it?"),)))
        answer.prompt = replace(answer.prompt, jpeg=b"JPEG")
        asyncio.run(asker.service.complete("talk", answer, lambda _: None, lambda _: None))
    assert answer.text == "A cup."
    assert server.requests[-1]["messages"][-1]["content"] == [{"type": "text", "text": "What is it?"}, block]
