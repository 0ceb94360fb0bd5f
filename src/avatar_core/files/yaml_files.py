"""Reads the YAML files that users write, and explains what is wrong with them."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from types import NoneType
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from avatar_core.errors import UserError
from avatar_core.files import yaml_loader

MAX_FILE_BYTES = 1_000_000
AS_TYPED = object()  # annotates a key of mixed shape whose values must all stay as they were typed


class Document(BaseModel):
    """A part of a user's file: checked once, then frozen, with no room for a misspelt key."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _as_people_save_it(cls, given: Any) -> Any:
        """Text is taken as it was typed. A section whose lines are all commented out is left out.

        A version may stand in quotes.
        """
        if not isinstance(given, dict):
            return given
        given = given | {key: yaml_loader.as_typed(given, key) for key in _text_fields(cls) & given.keys()}
        kept = {key: value for key, value in given.items() if value is not None or key not in _sections(cls)}
        return kept | {"version": int(kept["version"])} if str(kept.get("version")).isdecimal() else kept


D = TypeVar("D", bound=Document)


@cache
def _sections(model: type[BaseModel]) -> frozenset[str]:
    fields = model.model_fields.items()
    return frozenset(name for name, field in fields if isinstance(field.default, dict | tuple | Document))


@cache
def _text_fields(model: type[BaseModel]) -> frozenset[str]:
    fields = model.model_fields.items()
    return frozenset(
        field.alias or name for name, field in fields if _is_text(field.annotation) or AS_TYPED in field.metadata
    )


def _is_text(annotation: Any) -> bool:
    """Whether it is text, or lists and mappings that hold only text."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return all(isinstance(choice, str) for choice in inner)
    if origin is Annotated:
        return _is_text(inner[0])
    if origin in (dict, Mapping):
        return _is_text(inner[1])
    if inner:
        return all(_is_text(each) for each in inner if each not in (..., NoneType))
    return annotation is str


def read_yaml(path: Path, *, without: str = "") -> dict[Any, Any]:
    """The keys and values of a YAML file; none if it is empty. The list under the key `without` is skipped."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UserError(f"{path} is larger than the limit of {MAX_FILE_BYTES:,} bytes.")
        data = yaml_loader.load(content := path.read_bytes(), without=without)
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else "?"
        raise UserError(f"{path}, line {line}, is not valid YAML: {error.problem}.{_unseen_space(content)}") from error
    except yaml_loader.LimitError as error:
        raise UserError(f"{path}, {error}.") from error
    except yaml.YAMLError as error:
        raise UserError(f"{path} is not UTF-8 text; save it as that. ({str(error).splitlines()[0]})") from error
    if not isinstance(data, dict | None):
        raise UserError(f'{path} should hold lines of "key: value", but holds a {type(data).__name__}.')
    return data or {}


def _unseen_space(content: bytes) -> str:
    """Text that was copied from a web page often has one where YAML needs a plain space."""
    for number, line in enumerate(content.decode(errors="replace").splitlines(), 1):
        if re.match(r"[ -]*([\w-]+:)?\xa0", line):
            return f" Line {number} has a no-break space. Replace it with a plain one."
    return ""


def validate(model: type[D], data: Mapping[Any, Any], origin: str) -> D:
    """`data` as a `model`, or a UserError with one line for each mistake, each starting with `origin`."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise UserError("\n".join(f"{origin}: {_explain(model, mistake)}" for mistake in error.errors())) from error


def _explain(model: type[BaseModel], mistake: ErrorDetails) -> str:
    key = ".".join(str(part) for part in mistake["loc"])
    if mistake["type"] == "extra_forbidden":
        known = _keys_at(model, mistake["loc"][:-1])
        close = get_close_matches(str(mistake["loc"][-1]).lower(), known, n=1)
        hint = f'Did you mean "{close[0]}"?' if close else f"Known keys: {', '.join(known)}."
        return f"{key} is not a known key. {hint}"
    if mistake["type"] == "missing":
        return f"{key} is missing."
    if mistake["type"] == "value_error":
        return f"{key} {mistake['ctx']['error']}".strip()
    if mistake["input"] is None:
        return f"{key} has no value. Give it one, or leave the key out."
    return f"{key} is {str(mistake['input'])[:80]!r}. {mistake['msg']}."


def _keys_at(model: type[BaseModel], location: tuple[int | str, ...]) -> list[str]:
    for part in location:
        if part in model.model_fields:
            model = _model_in(model.model_fields[str(part)].annotation) or model
    return list(model.model_fields)


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
