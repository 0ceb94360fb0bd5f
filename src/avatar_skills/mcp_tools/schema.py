"""A tool's JSON schema as a skill's arguments, and their values as the tool's input.

The schema is the server's text, and a model gets the arguments. So only names, numbers and short choices are taken.
"""

import json
import math
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import jsonschema
from referencing import Registry

from avatar_core.errors import UserError
from avatar_core.language.pack import LanguagePack
from avatar_core.language.skills import skill_words
from avatar_core.language.templates import SLOT
from avatar_core.profile.skill_arguments import BadArgument, Value, as_text, valid_arguments
from avatar_core.profile.skills import MAX_ARGUMENTS, MAX_TEXT_CHARACTERS, Argument, Skill
from avatar_core.profile.tool_arguments import described

Schema = Mapping[str, Any]

_NO_LIMIT = 1e15  # every argument has a range, and whole numbers are exact up to here
_MOST_CHOICES = 100
_CHOICE = re.compile(r"(?=.{1,40}$)[\w./+-]+( [\w./+-]+){0,3}")
_SWITCH = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}
_DEEPEST = 8


class ToolSchema:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        properties, required = schema.get("properties"), schema.get("required")
        self._properties = {
            key: self._plain(it) for key, it in (properties if isinstance(properties, dict) else {}).items()
        }
        self._required = [key for key in self._properties if isinstance(required, list) and key in required]

    def describe(self, skill: Skill, packs: Iterable[LanguagePack]) -> Skill:
        """The skill with the tool's arguments. If the profile names any, it gains only those that the tool requires.

        Raises UserError.
        """
        arguments = dict(skill.arguments)
        for name, key in self._fed_properties(skill).items():
            offered = self._argument(key, tuple(packs))
            if own := arguments.get(name):
                keys = {} if own.choices or own.range or own.person else _without(offered, "default", "optional")
                offered = keys | own.model_dump(exclude_unset=True)
            if name in arguments or len(arguments) < MAX_ARGUMENTS:
                arguments[name] = Argument(**offered)
        skill = described(skill, arguments)
        used = {*self._fed_properties(skill), *SLOT.findall(json.dumps(skill.request))}
        if self._properties and not skill.then and (unused := arguments.keys() - used):
            known = ", ".join(map(_argument_name, list(self._properties)[:MAX_ARGUMENTS]))
            raise UserError(f"its tool has no argument {min(unused)}. The tool's arguments: {known}")
        try:
            skill.check_slots()
        except ValueError as error:
            raise UserError(f"it {str(error).removesuffix('.')}") from None
        return skill

    def tool_input(self, skill: Skill, values: Mapping[str, Value]) -> dict[str, Any]:
        """Raises BadArgument for what the schema forbids, so a profile can only narrow it."""
        template = {key: f"{{{name}}}" for name, key in self._fed_properties(skill).items()} | skill.request
        filled = {key: _typed(it, self._properties.get(key, {})) for key, it in _filled(template, values).items()}
        mistake = None
        with suppress(Exception):  # a schema that cannot be used is the server's matter. No $ref is ever fetched
            checker = jsonschema.validators.validator_for(self._schema)(self._schema, registry=Registry())
            mistake = jsonschema.exceptions.best_match(checker.iter_errors(filled))
        if mistake:
            where = _argument_name(str(mistake.path[0])) if mistake.path else "the request"
            raise BadArgument(where, "unknown", f'{where} breaks the rule "{mistake.validator}" of the tool\'s schema')
        return filled

    def _fed_properties(self, skill: Skill) -> dict[str, str]:
        """By argument: the property that it fills by itself."""
        fed = {slot[1]: key for key, it in skill.request.items() if (slot := SLOT.fullmatch(str(it)))}
        in_request = set(SLOT.findall(json.dumps(skill.request)))
        is_narrowed = skill.arguments or skill.request
        for key in dict.fromkeys([*self._required, *self._properties]):
            name = _argument_name(key)
            is_named = name in skill.arguments and name not in in_request
            if key not in skill.request and (is_named or key in self._required or not is_narrowed):
                fed.setdefault(name, key)
        return fed

    def _argument(self, key: str, packs: Iterable[LanguagePack]) -> dict[str, Any]:
        """The keys of an Argument."""
        schema = self._properties.get(key, {})
        keys = _limits(schema["items"] if schema.get("type") == "array" else schema, packs)
        if key in self._required or key not in self._properties:
            return keys
        default = _as_choice(schema.get("default"))
        fitting, _ = valid_arguments(Skill(function=True, arguments={"it": Argument(**keys)}), {"it": default}, {})
        has_default = isinstance(schema.get("default"), str | int | float) and _CHOICE.fullmatch(default)
        return keys | ({"default": default} if has_default and fitting else {"optional": True})

    def _plain(self, schema: Any, depth: int = _DEEPEST) -> dict[str, Any]:
        """With its reference followed, and with the first of its alternatives that is not null."""
        if not (isinstance(schema, dict) and depth):
            return {}
        if isinstance(reference := schema.get("$ref"), str):
            target: Any = self._schema
            for part in reference.split("/")[1:]:
                target = target.get(part) if isinstance(target, dict) else None
            schema = self._plain(target, depth - 1) | _without(schema, "$ref")
        alternatives = next(
            (its for key in ("anyOf", "oneOf", "allOf") if isinstance(its := schema.get(key), list)), []
        )
        if others := [it for it in alternatives[:_MOST_CHOICES] if isinstance(it, dict) and it.get("type") != "null"]:
            constants = {"enum": [it["const"] for it in others]} if all("const" in it for it in others) else {}
            schema = self._plain(others[0], depth - 1) | constants | schema
        if isinstance(types := schema.get("type"), list):
            schema = schema | {"type": next((it for it in types if it != "null"), None)}
        items = {"items": self._plain(schema.get("items"), depth - 1)} if schema.get("type") == "array" else {}
        return _without(schema, "anyOf", "oneOf", "allOf") | items


def _limits(schema: Schema, packs: Iterable[LanguagePack]) -> dict[str, Any]:
    kind, listed = schema.get("type"), schema.get("enum", [schema["const"]] if "const" in schema else None)
    choices = [_as_choice(it) for it in listed if it is not None] if isinstance(listed, list) else []
    if 0 < len(choices) <= _MOST_CHOICES and all(map(_CHOICE.fullmatch, choices)):
        return {"choices": choices}
    if kind == "boolean":
        names = {it: {pack.code: skill_words(pack).switch.get(it, ()) for pack in packs} for it in ("true", "false")}
        return {"choices": {value: {"names": its} for value, its in names.items()}}
    if kind in ("integer", "number"):
        step = kind == "integer"
        low = _number(schema, "minimum", _number(schema, "exclusiveMinimum", -_NO_LIMIT - step) + step)
        high = _number(schema, "maximum", _number(schema, "exclusiveMaximum", _NO_LIMIT + step) - step)
        return {"min": low, "max": max(low, high)}
    longest = _number(schema, "maxLength", MAX_TEXT_CHARACTERS)
    return {"max_characters": int(longest)} if 1 <= longest < MAX_TEXT_CHARACTERS else {}


def _number(schema: Schema, key: str, otherwise: float) -> float:
    value: Any = schema.get(key)
    return value if type(value) in (int, float) and abs(value) <= _NO_LIMIT else otherwise


def _as_choice(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _argument_name(key: str) -> str:
    return re.sub(r"^(?![A-Za-z])", "x", re.sub(r"[^A-Za-z0-9_]", "_", key))[:40]


def _without(keys: Mapping[str, Any], *left_out: str) -> dict[str, Any]:
    return {key: it for key, it in keys.items() if key not in left_out}


def _filled(template: Any, values: Mapping[str, Value]) -> Any:
    """What needs an argument that was not given is left out."""

    def is_given(item: Any) -> bool:
        return not isinstance(item, str) or values.keys() >= set(SLOT.findall(item))

    if isinstance(template, dict):
        return {key: _filled(item, values) for key, item in template.items() if is_given(item)}
    if isinstance(template, list):
        return [_filled(item, values) for item in template if is_given(item)]
    if not isinstance(template, str):
        return template
    if (slot := SLOT.fullmatch(template)) and isinstance(number := values[slot[1]], float):
        return json.loads(as_text(number))
    return SLOT.sub(lambda slot: as_text(values[slot[1]]), template)


def _typed(value: Any, schema: Schema) -> Any:
    """An argument is text or a number. What cannot be given the schema's type stays as it is."""
    kind, listed = schema.get("type"), schema.get("enum")
    if kind in ("array", "object") and isinstance(value, str) and value.startswith(("[", "{")):
        with suppress(ValueError):
            return json.loads(value)
    if kind == "array":
        return [_typed(item, schema["items"]) for item in (value if isinstance(value, list) else [value])]
    if isinstance(listed, list):
        return next((it for it in listed if _as_choice(it) == _as_choice(value)), value)
    if kind == "boolean":
        return _SWITCH.get(_as_choice(value).lower(), value)
    if kind in ("integer", "number"):
        with suppress(ValueError, TypeError):
            if math.isfinite(number := float(value)):
                return round(number) if kind == "integer" else number
    return _as_choice(value) if kind == "string" else value
