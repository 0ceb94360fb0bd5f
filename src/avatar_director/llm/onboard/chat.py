"""An on-board model with one role's options."""

import asyncio
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing
from typing import Any

from pydantic import Field

from avatar_core.files.yaml_files import Document, validate
from avatar_core.models.onboard.engine import Engine, OnboardError
from avatar_core.models.onboard.server import PromptSlot
from avatar_director.llm.chat import ModelFailure, Piece, Prompt

_REUSED_TOKENS = 16  # the shortest run that is moved within the cache, and not read again


class OnboardOptions(Document):
    max_tokens: int | None = Field(None, ge=1, le=1000)
    temperature: float = Field(0.0, ge=0, le=2)


class OnboardChat:
    def __init__(self, engine: Engine, options: Mapping[str, Any]) -> None:
        self.model = engine.model.name
        self._engine = engine
        self._options = validate(OnboardOptions, options, "the on-board model's options")

    async def stream(self, prompt: Prompt) -> AsyncGenerator[Piece, None]:
        slot = PromptSlot.CONVERSATION if prompt.is_conversation else PromptSlot.ASIDE
        options = {
            "n_predict": self._options.max_tokens or prompt.max_tokens,
            "temperature": self._options.temperature,
            "grammar": prompt.grammar,
            # Only within one conversation: what is moved still bears the mark of the words that stood before it.
            "n_cache_reuse": _REUSED_TOKENS if prompt.is_trimmed else 0,
        }
        try:
            # A cancelled question must not throw away the work on the fixed part.
            await asyncio.shield(self._engine.keep(slot, prompt.messages[: prompt.static]))
            async with aclosing(self._engine.stream(slot, prompt.messages, **options)) as events:
                async for event in events:
                    yield event["content"]
        except OnboardError as error:
            raise ModelFailure("error", str(error)) from error
