"""Finds the skills that a model has called and their results, so that each API can write them in its own way.

In the director's history a call is a tag in the model's message, and its result a line in the message after it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from avatar_core.errors import UserError
from avatar_core.profile.skill_arguments import arguments_of
from avatar_core.protocol.steps import SKILL, Step
from avatar_director.llm.chat import PromptMessage
from avatar_director.reply.tags import tag_for_result

_CALL = re.compile(r"\[\[CMD:SKILL (\w+) ?([^][]*)\]\]")


@dataclass(frozen=True)
class AnsweredCall:
    id: str
    name: str
    arguments: dict[str, str]
    result: str


@dataclass(frozen=True)
class ToolRound:
    said: str  # by the model, beside its calls
    calls: tuple[AnsweredCall, ...]
    heard: str  # from the person, after the results


def with_tool_rounds(messages: Sequence[PromptMessage], *, has_tools: bool) -> Iterator[PromptMessage | ToolRound]:
    """A server that is given no tools gets the messages as they are."""
    at = 0
    while at < len(messages):
        has_next = has_tools and messages[at].role == "assistant" and at + 1 < len(messages)
        found = _round(at, messages[at].content, messages[at + 1].content) if has_next else None
        yield found or messages[at]
        at += 2 if found else 1


def _round(number: int, said: str, heard: str) -> ToolRound | None:
    lines = heard.split("\n")
    calls: list[AnsweredCall] = []
    for tag in list(_CALL.finditer(said)):
        result = next((line for line in lines if line.startswith(tag_for_result(tag[1]))), None)
        if result is not None:
            lines.remove(result)
            said = said.replace(tag[0], "", 1)
            id = f"c{number:04}{len(calls):04}"  # Mistral's servers want exactly nine letters and digits
            calls.append(AnsweredCall(id, tag[1], _arguments(tag), result.partition(" ")[2]))
    return ToolRound(said.strip(), tuple(calls), "\n".join(lines).strip()) if calls else None


def _arguments(tag: re.Match[str]) -> dict[str, str]:
    try:
        return arguments_of(Step(SKILL, tag[1], query=tag[2]))
    except UserError:  # the result says what was wrong
        return {}
