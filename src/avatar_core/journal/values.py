"""Turns the inputs and decisions of a node into named values and back, by their fields and annotations.

Nothing here lists a type, so inputs can come and gain fields while old journals stay readable.
"""

import dataclasses
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from functools import cache
from numbers import Integral, Real
from types import UnionType
from typing import Any, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

VERSION = 1
SECRET_NAME = re.compile(r"(^|[_-])(key|token|secret|password)$", re.IGNORECASE)
_NO_ADDRESS = "https://withheld.invalid"

C = TypeVar("C", bound=type)
_ALIASES: dict[type, str] = {}


def journal_alias(name: str) -> Callable[[C], C]:
    """Marks a class that was released under another name. Journals, old and new, store it under that name."""

    def mark(cls: C) -> C:
        _ALIASES[cls] = name
        return cls

    return mark


class Value(NamedTuple):
    """As in JournalValue.msg."""

    depth: int
    name: str
    kind: str
    text: str = ""
    number: float = 0.0
    integer: int = 0


class Record(NamedTuple):
    """An object as a journal holds it. Its class may have changed since, or be gone."""

    type: str
    fields: dict[str, Any]


def flatten(thing: Any, name: str = "", depth: int = 0) -> Iterator[Value]:
    inside: Iterable[tuple[str, Any]] = ()
    if thing is None:
        yield Value(depth, name, "none")
    elif isinstance(thing, str):
        yield Value(depth, name, "text", thing.encode(errors="replace").replace(b"\0", b"?").decode())
    elif isinstance(thing, Integral) and abs(int(thing)) < 2**63:
        yield Value(depth, name, "flag" if isinstance(thing, bool) else "integer", integer=int(thing))
    elif isinstance(thing, Real):
        yield Value(depth, name, "number", number=float(thing))
    elif (fields := _fields_of(thing)) is not None:
        yield Value(depth, name, "object", _stored_name(type(thing)))
        inside = fields.items()
    elif isinstance(thing, Mapping):
        yield Value(depth, name, "map")
        inside = thing.items()
    else:
        yield Value(depth, name, "list")
        inside = (("", item) for item in (sorted(thing) if isinstance(thing, Set) else thing))
    for key, item in inside:
        yield from flatten(item, str(key), depth + 1)


def gather(values: Iterable[Any]) -> list[Any]:
    """The outermost values, as Records, dicts, lists and plain values. Raises ValueError if they do not nest."""
    holders: list[Any] = [[]]
    for value in values:
        inside: Any = {"object": {}, "map": {}, "list": []}.get(value.kind)
        plain = {"text": value.text, "number": value.number, "integer": value.integer, "flag": bool(value.integer)}
        thing = Record(value.text, inside) if value.kind == "object" else plain.get(value.kind, inside)
        if value.depth >= len(holders) or (holder := holders[value.depth]) is None:
            raise ValueError(f'the value "{value.name}" lies inside nothing')
        if isinstance(holder, list):
            holder.append(thing)
        else:
            holder[value.name] = thing
        holders[value.depth + 1 :] = [inside]
    return list(holders[0])


def restore(gathered: Any, annotation: Any) -> Any:
    """Today's object. Missing fields take their defaults, and unknown ones are ignored.

    Raises LookupError for a class that the annotation does not name, and TypeError or ValueError for a misfit.
    """
    choices = get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,)
    if isinstance(gathered, Record):
        cls = {_stored_name(choice): choice for choice in choices}[gathered.type]
        if issubclass(cls, BaseModel):
            return cls.model_validate(gathered.fields, extra="ignore")
        hints = _hints(cls)
        return cls(**{name: restore(item, hints[name]) for name, item in gathered.fields.items() if name in hints})
    if not isinstance(gathered, list | dict):
        return gathered
    container = next(filter(get_origin, choices), tuple[Any, ...])
    origin, inner = get_origin(container), get_args(container)
    if isinstance(gathered, dict):
        return {key: restore(item, inner[-1]) for key, item in gathered.items()}
    positional = origin is tuple and inner[-1] is not Ellipsis
    items = [restore(item, inner[index if positional else 0]) for index, item in enumerate(gathered)]
    return origin(items) if origin in (list, set, frozenset) else tuple(items)


def _stored_name(cls: Any) -> str:
    return _ALIASES.get(cls) or getattr(cls, "__name__", "")


def _fields_of(thing: Any) -> Mapping[str, Any] | None:
    if dataclasses.is_dataclass(thing):
        return {field.name: getattr(thing, field.name) for field in dataclasses.fields(thing)}
    if isinstance(thing, BaseModel):
        # Only what the user has set, so that a replay shows the effect of a changed default.
        return dict(_withhold(thing.model_dump(mode="json", by_alias=True, exclude_unset=True)))
    return thing._asdict() if hasattr(thing, "_asdict") else None


def _withhold(setting: Any, path: tuple[str, ...] = ("",)) -> Any:
    """Bags get passed around. An address or a request's options may hold a key too."""
    name, is_skill = path[-1], path[1:-1] == ("skills",)
    if isinstance(setting, dict):
        if is_skill and setting.get("webhook"):  # ntfy's secret stands in the request
            setting = setting | {"webhook": _NO_ADDRESS, "headers": {}, "request": {}}
        if is_skill and (tool := setting.get("mcp")):
            kept = {key: tool[key] for key in ("tool", "described") if key in tool}
            setting = setting | {"mcp": kept | {"url": _NO_ADDRESS}, "request": {}}
        return {key: _withhold(item, (*path, key)) for key, item in setting.items() if key != "options"}
    if isinstance(setting, list):
        return [_withhold(item) for item in setting]
    if setting and isinstance(setting, str):
        return _NO_ADDRESS if name.endswith("url") else "withheld" if SECRET_NAME.search(name) else setting
    return setting


_hints = cache(get_type_hints)
