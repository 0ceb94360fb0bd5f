"""Checks the arguments of a skill. The director does it to explain a refusal, and the node skills does it again."""

import json
import math
import re
import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal
from urllib.parse import unquote

from avatar_core.errors import UserError
from avatar_core.files.yaml_files import validate
from avatar_core.language.words import fold
from avatar_core.profile.places import Choice, NamedPlace, in_all_languages
from avatar_core.profile.skills import Argument, Skill
from avatar_core.protocol.steps import SKILL, Step

Value = str | float
Problem = Literal["unknown", "missing", "choice", "range", "text"]

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)


class BadArgument(UserError):
    def __init__(self, argument: str, problem: Problem, message: str) -> None:
        super().__init__(message)
        self.argument = argument
        self.problem = problem


@dataclass(frozen=True)
class CheckedArguments:
    values: Mapping[str, Value]
    notes: tuple[str, ...] = ()  # what was clamped

    @property
    def as_texts(self) -> dict[str, str]:
        return {name: as_text(value) for name, value in self.values.items()}


def check_arguments(skill: Skill, given: Mapping[str, str], places: Mapping[str, NamedPlace]) -> CheckedArguments:
    """Raises BadArgument."""
    arguments = dict(skill.arguments)
    if skill.may_gain_arguments:  # the node skills checks them again once it has the schema
        arguments |= {name: Argument() for name in given if name not in arguments}
    if unknown := given.keys() - arguments.keys():
        name, known = min(unknown)[:40], ", ".join(arguments) or "none"
        raise BadArgument(name, "unknown", f'"{name}" is not an argument. The arguments: {known}')
    values: dict[str, Value] = {}
    notes = []
    for name, argument in arguments.items():
        text = given.get(name, argument.default)
        if text is None and argument.optional:
            continue
        if text is None:
            raise BadArgument(name, "missing", f"the argument {name} is missing")
        values[name] = _value(name, text, argument, places)
        if argument.range and values[name] != float(text):
            notes.append(f"{name} {float(text):g} is clamped to {values[name]:g}")
    return CheckedArguments(values, tuple(notes))


def valid_arguments(
    skill: Skill, given: Mapping[str, str], places: Mapping[str, NamedPlace]
) -> tuple[dict[str, str], list[str]]:
    """Those of the given that fit, in their checked form, and the names of the others."""
    valid, refused = {}, []
    for name, text in given.items():
        try:
            valid[name] = as_text(_value(name, text, skill.arguments[name], places))
        except (BadArgument, KeyError):
            refused.append(name)
    return valid, refused


def names_of(value: str, choice: Choice) -> tuple[str, ...]:
    return (value, *in_all_languages(choice.names))


def as_text(value: Value) -> str:
    return value if isinstance(value, str) else repr(value).removesuffix(".0")


def skill_step(name: str, arguments: Iterable[tuple[str, str]]) -> Step:
    return Step(SKILL, name, arguments=tuple(arguments))


def written_arguments(arguments: Iterable[tuple[str, str]]) -> str:
    """For a tag: as name=value, in a form that no value can break out of."""
    return " ".join(f"{_escaped(key)}={_escaped(value)}" for key, value in arguments)


def arguments_of(step: Step) -> dict[str, str]:
    """With those that are written in its `query`, where a value may stand in quotes. Raises BadArgument."""
    try:
        pairs = [word.partition("=") for word in shlex.split(step.query)]
    except ValueError:
        raise BadArgument("", "unknown", "a quotation mark in the arguments is not closed") from None
    if loose := [key for key, equals, _ in pairs if not equals]:
        raise BadArgument("", "unknown", f'"{loose[0][:40]}" has no name. Write each argument as name=value')
    return {unquote(key): unquote(value) for key, _, value in pairs} | dict(step.arguments)


def wanted_answer(answer_kind: str) -> Argument | None:
    """As in Submit.srv. Raises UserError."""
    try:
        return validate(Argument, json.loads(answer_kind), "The kind of answer") if answer_kind else None
    except (ValueError, RecursionError):
        raise UserError("The kind of answer is not JSON.") from None


def _escaped(text: str) -> str:
    return re.sub(
        r"[^\w.+-]", lambda found: "".join(f"%{byte:02X}" for byte in found[0].encode(errors="replace")), text
    )


def _value(name: str, text: str, argument: Argument, places: Mapping[str, NamedPlace]) -> Value:
    if options := argument.options(places):
        return _choice(name, text, options)
    return _number(name, text, argument.range, clamp=argument.clamp) if argument.range else _text(name, text, argument)


def _choice(name: str, text: str, options: Mapping[str, Choice]) -> str:
    if text in options:
        return text
    fitting = [value for value, choice in options.items() if fold(text.strip()) in map(fold, names_of(value, choice))]
    if len(fitting) != 1:
        raise BadArgument(name, "choice", f'{name} cannot be "{text[:60]}". The choices: {", ".join(options)}')
    return fitting[0]


def _number(name: str, text: str, limits: tuple[float, float], *, clamp: bool) -> float:
    low, high = limits
    value = float(text) if _NUMBER.fullmatch(text.strip()) else math.nan
    if not math.isfinite(value) or not (clamp or low <= value <= high):
        raise BadArgument(
            name, "range", f'{name} cannot be "{text[:40]}". It must be a number from {low:g} to {high:g}'
        )
    return min(max(value, low), high)


def _text(name: str, text: str, argument: Argument) -> str:
    if len(text) > argument.max_characters:
        raise BadArgument(name, "text", f"{name} has {len(text):,} characters. The limit is {argument.max_characters}")
    if not " ".join(text.split()).isprintable():
        raise BadArgument(name, "text", f"{name} holds characters that are not text")
    return text
