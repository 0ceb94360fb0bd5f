"""The `perform` tool. Its calls become tags, so they pass the same checks as any other."""

import math
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ValidationError

from avatar_core.protocol.steps import KINDS, MAX_STEPS_PER_TURN, Step
from avatar_director.llm.chat import Tool
from avatar_director.llm.texts import TEXTS
from avatar_director.reply.tags import tag_for

NAME = "perform"

Offer = Mapping[str, tuple[str, ...]]  # as Prompt.kinds


class _StepArguments(BaseModel):
    kind: str
    variant: str | None = None
    duration_s: float | None = None
    angle_deg: float | None = None
    angle_rad: float | None = None
    distance_m: float | None = None
    query: str | None = None

    def tag(self) -> str:
        angle_rad = self.angle_rad if self.angle_deg is None else math.radians(self.angle_deg)
        kind, variant = self.kind.lower(), (self.variant or "").lower()
        query = self.query or "" if kind == "play_music" else ""
        return tag_for(Step(kind, variant, self.duration_s, angle_rad, self.distance_m, query))


class _Arguments(BaseModel):
    steps: list[_StepArguments]
    say: str | None = None


def tool(kinds: Offer) -> Tool:
    return Tool(NAME, TEXTS.tool, _schema(kinds))


def _schema(kinds: Offer) -> dict[str, Any]:
    named = {kind: ", ".join(filter(None, some or KINDS[kind].variants)) for kind, some in kinds.items()}
    variants = [f"{kind}: {names}" for kind, names in named.items() if names]
    step = {
        "kind": {"type": "string", "enum": list(kinds)},
        "variant": {"type": "string", "description": "; ".join(variants)},
        "duration_s": {"type": "number"},
        "angle_deg": {"type": "number", "description": "For turn and look"},
        "distance_m": {"type": "number", "description": "For walk"},
        "query": {"type": "string", "description": "For play_music"},
    }
    steps = {"type": "object", "properties": step, "required": ["kind"]}
    return {
        "type": "object",
        "properties": {
            "steps": {"type": "array", "items": steps, "maxItems": MAX_STEPS_PER_TURN},
            # A model that calls a tool seldom writes anything else, and a second request would double the wait.
            "say": {"type": "string", "description": "What you say meanwhile"},
        },
        "required": ["steps"],
    }


def read_call(arguments: Mapping[str, Any]) -> tuple[list[str], str]:
    """A call's tags, and the words that go with them. Raises ValueError."""
    try:
        call = _Arguments.model_validate(arguments)
    except ValidationError as error:
        raise ValueError(error.errors()[0]["msg"]) from error
    return [step.tag() for step in call.steps], call.say or ""
