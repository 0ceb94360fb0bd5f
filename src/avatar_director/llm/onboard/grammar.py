"""The shape of an on-board model's reply, in llama.cpp's GBNF. It cannot write a tag that is not on offer."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from avatar_core.profile.skill_arguments import written_arguments
from avatar_core.protocol.steps import Step
from avatar_director.llm.chat import Tool
from avatar_director.reply.tags import tag_for

# Words end as a sentence does, or the model would copy the end of a reply that was interrupted.
_RULES = r"""
words ::= [^\[\]<>*#(\n \xA0.,!?…] [^\[\]<*#(\n]* [.!?…。] ["”»“]?
text ::= [^\[\]|\n]{1,80}
label ::= [^\[\]|:\n]{1,40}
number ::= "-"? [0-9]{1,9} ("." [0-9]{1,4})?
"""
_VISUALS = {
    "fact": '"[[SHOW:FACT " text "| " text "]]"',
    "bullets": '"[[SHOW:BULLETS " text ("| " text){2,8} "]]"',
    "bars": '"[[SHOW:BARS " label ("| " label ": " [0-9] text){2,8} "]]"',
}
VISUAL_KINDS = tuple(_VISUALS)


def reply_grammar(
    steps: Mapping[str, Sequence[str]], visuals: Iterable[str], tools: Sequence[Tool], *, may_research: bool
) -> str:
    """A step and words, with a visual after the first of them, so that speech need not wait for it. Or one call."""
    tags = [tag_for(Step(kind, variant)) for kind, variants in steps.items() for variant in variants]
    shows = [_VISUALS[kind] for kind in visuals if kind in _VISUALS]
    reply = f'({_one_of(map(_literal, tags))} " ")? words' if tags else "words"
    if shows:
        reply += f' (" " {_one_of(shows)} (" " words)?)?'
    research = [r'(words " ")? "[[RESEARCH: " [^\[\]\n]{1,200} "]]"'] if may_research else []
    return f"root ::= {_one_of([reply, *research, *map(_call, tools)])}{_RULES}"


def choice_grammar(choices: Iterable[str]) -> str:
    return f"root ::= {_one_of(map(_literal, choices))}"


def _call(tool: Tool) -> str:
    parts = [_literal(f"[[CMD:SKILL {tool.name}")]
    for name, schema in tool.parameters.get("properties", {}).items():
        is_required = name in tool.parameters.get("required", ())
        parts.append(f'(" " {_argument(name, schema)}){"" if is_required else "?"}')
    return " ".join([*parts, '"]]"'])


def _argument(name: str, schema: Mapping[str, Any]) -> str:
    if "enum" in schema:
        return _one_of(_literal(written_arguments([(name, choice)])) for choice in schema["enum"])
    value = "number" if schema["type"] in ("number", "integer") else r'"\"" [^\[\]"\\\n]{1,200} "\""'
    return f"{_literal(f'{name}=')} {value}"


def _one_of(choices: Iterable[str]) -> str:
    return f"({' | '.join(choices)})"


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
