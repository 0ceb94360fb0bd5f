"""The profile's skills as tools for a model, and its calls of them as tags for the director."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from avatar_core.profile.file import Profile
from avatar_core.profile.places import NamedPlace, in_all_languages
from avatar_core.profile.skill_arguments import skill_step
from avatar_core.profile.skills import Argument
from avatar_core.protocol.steps import SKILL, Step
from avatar_director.llm.chat import Tool, ToolCall
from avatar_director.reply.tags import tag_for

_MAX_VALUE_CHARACTERS = 201  # one more than any argument takes, so that a longer one is still refused and not cut
_MAX_ARGUMENTS = 20


def skill_tools(profile: Profile, offered: Iterable[str]) -> tuple[Tool, ...]:
    """`offered` are the kinds of a Generate goal, among which each skill stands as skill:NAME."""
    tools = []
    for name, skill in profile.skills.items():
        if f"{SKILL}:{name}" in offered:
            parameters = {
                "type": "object",
                "properties": {key: _schema(argument, profile.places) for key, argument in skill.arguments.items()},
                "required": [key for key, argument in skill.arguments.items() if argument.is_required],
            }
            tools.append(Tool(name, skill.description or name.replace("_", " "), parameters))
    return tuple(tools)


def tags_for_calls(calls: Iterable[ToolCall]) -> str:
    return "".join(f" {tag_for(step_for_call(call))}" for call in calls)


def step_for_call(call: ToolCall) -> Step:
    """Nothing is checked here. A value that is not text becomes JSON, so a list is neither a choice nor a number."""
    arguments = [(key[:40], _as_text(value)) for key, value in (call.arguments or {}).items()]
    return skill_step(call.name, arguments[:_MAX_ARGUMENTS])


def _as_text(value: Any) -> str:
    return (value if isinstance(value, str) else json.dumps(value))[:_MAX_VALUE_CHARACTERS]


def _schema(argument: Argument, places: Mapping[str, NamedPlace]) -> dict[str, Any]:
    notes = [argument.description]
    if options := argument.options(places):
        schema: dict[str, Any] = {"type": "string", "enum": list(options)}
        notes += [
            f"{value}: {texts[0]}" for value, it in options.items() if (texts := in_all_languages(it.description))
        ]
    elif argument.range:
        schema = {"type": "number", "minimum": argument.min, "maximum": argument.max}
    else:
        schema = {"type": "string", "maxLength": argument.max_characters}
    description = "\n".join(filter(None, notes))
    return schema | ({"description": description} if description else {})
