"""An on-board model with one role's options."""

import asyncio
import time
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing, suppress
from typing import Any

from pydantic import Field

from avatar_core.files.yaml_files import Document, validate
from avatar_core.models.onboard.engine import Engine, OnboardError
from avatar_core.models.onboard.slots import PromptSlot
from avatar_director.llm.chat import ModelFailure, Piece, Prompt
from avatar_director.llm.onboard.phrasing import Phrasing

_REUSED_TOKENS = 16  # the shortest run that is moved within the cache, and not read again
_VISUAL_BIAS = 1.5  # for the token that opens a visual. Without it, most lists get none
_HEAD_SHAKE_BIAS = -3.0  # without it, it shakes its head at harmless remarks
_FOREIGN_BIAS = -5.0  # a title that it is sure of can still be said


class OnboardOptions(Document):
    max_tokens: int | None = Field(None, ge=1, le=1000)
    temperature: float = Field(0.0, ge=0, le=2)


class OnboardChat:
    def __init__(self, engine: Engine, options: Mapping[str, Any]) -> None:
        self.model = engine.model.name
        self._engine = engine
        self._options = validate(OnboardOptions, options, "the on-board model's options")

    async def stream(self, prompt: Prompt) -> AsyncGenerator[Piece, None]:
        options = {
            "n_predict": self._options.max_tokens or prompt.max_tokens,
            "temperature": self._options.temperature,
            "grammar": prompt.grammar,
            "logit_bias": [] if self._engine.model.file else _logit_bias(prompt),
            "n_cache_reuse": _cache_reuse(prompt),
        }
        phrasing = Phrasing(prompt.reply_words) if prompt.reply_words else None
        try:
            slot = await self._slot_for(prompt)
            async with aclosing(self._engine.stream(slot, prompt.messages, **options)) as events:
                async for event in events:
                    yield phrasing.add(event["content"], time.monotonic()) if phrasing else event["content"]
        except OnboardError as error:
            raise ModelFailure("error", str(error)) from error

    async def read_ahead(self, prompt: Prompt) -> None:
        with suppress(OnboardError):  # the question itself will meet it, and report it
            slot = await self._slot_for(prompt)
            await self._engine.read_ahead(slot, prompt.messages, n_cache_reuse=_cache_reuse(prompt))

    async def _slot_for(self, prompt: Prompt) -> PromptSlot:
        slot = PromptSlot.CONVERSATION if prompt.is_conversation else PromptSlot.ASIDE
        # A cancelled question must not throw away the work on the fixed part.
        await asyncio.shield(self._engine.keep(slot, prompt.messages[: prompt.static]))
        return slot


def _cache_reuse(prompt: Prompt) -> int:
    """Only within one conversation: what is moved still bears the mark of the words that stood before it."""
    return _REUSED_TOKENS if prompt.is_trimmed else 0


def _logit_bias(prompt: Prompt) -> list[tuple[str, float]]:
    """For the default model, in whose vocabulary each of these texts is one token."""
    foreign = (form for word in prompt.foreign_words for form in (f" {word}", f" {word.title()}", word.title()))
    return [(" [[", _VISUAL_BIAS), ("HEAD", _HEAD_SHAKE_BIAS), *((form, _FOREIGN_BIAS) for form in foreign)]
