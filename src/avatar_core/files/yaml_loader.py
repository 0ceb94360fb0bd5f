"""Loads YAML so that each value can also be had as it was typed.

YAML reads 10:30 as 630, 010 as 8 and no as false. That is right only where a key takes a number or a switch.
"""

from itertools import chain
from typing import Any

import yaml

_TAG = "tag:yaml.org,2002:"
_DEPTH_CHANGE = {
    yaml.SequenceStartEvent: 1,
    yaml.SequenceEndEvent: -1,
    yaml.MappingStartEvent: 1,
    yaml.MappingEndEvent: -1,
}
MAX_DEPTH = 64
MAX_REPEATED_CHARACTERS = 2_000_000  # what all the aliases of a file stand for
_CHARACTERS_PER_VALUE = 10  # even an empty value takes time to check
_LONGEST_INTEGER = 100


class LimitError(Exception):
    """The file is valid YAML, but too much for us. The message begins with the line."""

    def __init__(self, mark: Any, problem: str) -> None:
        super().__init__(f"line {mark.line + 1}, {problem}")


class YamlMapping(dict[Any, Any]):
    """Its keys are always text. `|` with any dictionary keeps what was typed."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.sources: dict[Any, tuple[Any, yaml.Node]] = {}  # by key: the value that was loaded, and its place

    def __or__(self, other: Any) -> Any:
        return _merged(self, other)

    def __ror__(self, other: Any) -> Any:
        return _merged(other, self)


def _merged(*mappings: dict[Any, Any]) -> YamlMapping:
    merged = YamlMapping()
    for mapping in mappings:
        merged.update(mapping)
        merged.sources.update(getattr(mapping, "sources", {}))
    return merged


def as_typed(mapping: dict[Any, Any], key: Any) -> Any:
    """`mapping[key]`, with text in place of each number and switch in it, if it comes from a file."""
    value = mapping[key]
    if _is_all_text(value):
        return value
    if isinstance(mapping, YamlMapping) and key in mapping.sources:
        loaded, node = mapping.sources[key]
        return _TextLoader("").construct_document(node) if value is loaded else value
    return {inner: as_typed(value, inner) for inner in value} if isinstance(value, YamlMapping) else value


def _is_all_text(value: Any) -> bool:
    if isinstance(value, dict | list):
        return all(map(_is_all_text, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str)


def load(data: bytes, *, without: str = "") -> Any:
    """`without` is a key at the top whose value is not needed. It is then empty."""
    try:
        return _QuickLoader(data, without).get_single_data()
    except yaml.YAMLError:  # PyYAML's own parser explains a mistake better, and an alias may need what was skipped
        return yaml.load(data, _Loader)


class BoundedLoader(yaml.SafeLoader):
    """Aliases let a few bytes stand for a huge or a deep value. This measures a file as if they were written out."""

    def __init__(self, stream: Any) -> None:
        super().__init__(stream)
        self._measures: dict[yaml.Node, tuple[int, int]] = {}  # of each finished value: its characters and its depth
        self._depth = 0
        self._repeated = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        event = self.peek_event()
        self._depth += 1
        _check_depth(self._depth, event)
        node: Any = super().compose_node(parent, index)
        self._depth -= 1
        if not isinstance(event, yaml.AliasEvent):
            self._measures[node] = self._measure(node)
            return node
        if node not in self._measures:
            raise LimitError(event.start_mark, f"has the alias *{event.anchor} inside the value that it names itself")
        characters, depth = self._measures[node]
        _check_depth(self._depth + depth, event)
        self._repeated += characters
        if self._repeated > MAX_REPEATED_CHARACTERS:
            problem = f"has aliases that stand for more than the limit of {MAX_REPEATED_CHARACTERS:,} characters"
            raise LimitError(event.start_mark, problem)
        return node

    def _measure(self, node: yaml.Node) -> tuple[int, int]:
        if isinstance(node, yaml.ScalarNode):
            return _CHARACTERS_PER_VALUE + len(node.value), 1
        parts = chain.from_iterable(node.value) if isinstance(node, yaml.MappingNode) else node.value
        inner = [self._measures.get(part, (0, 0)) for part in parts]  # what was skipped has no measure
        return _CHARACTERS_PER_VALUE + sum(size for size, _ in inner), 1 + max((depth for _, depth in inner), default=0)


def _check_depth(depth: int, event: Any) -> None:
    if depth > MAX_DEPTH:
        raise LimitError(event.start_mark, f"is nested too deeply. The limit is {MAX_DEPTH} levels")


class _Loader(BoundedLoader):
    def construct_object(self, node: Any, deep: bool = False) -> Any:
        try:
            return super().construct_object(node, deep)
        except (ValueError, LookupError, OverflowError) as error:  # such as `!!float tall`
            problem = f'"{str(node.value)[:40]}" is no {node.tag.removeprefix(_TAG)}'
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark) from error

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        """PyYAML lets the last of two equal keys win, which would silently lose a setting."""
        node, seen = super().compose_mapping_node(anchor), set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f'"{key.value}" is given twice', problem_mark=key.start_mark)
                seen.add(key.value)
                if key.tag != f"{_TAG}merge":
                    key.tag = f"{_TAG}str"
        return node

    def mapping(self, node: Any) -> YamlMapping:
        mapping = YamlMapping(self.construct_mapping(node, deep=True))
        mapping.sources = {key.value: (self.construct_object(value), value) for key, value in node.value}
        return mapping

    def integer(self, node: Any) -> int | str:
        try:
            return self.construct_yaml_int(node) if len(node.value) <= _LONGEST_INTEGER else str(node.value)
        except ValueError:  # such as 0x_
            return str(node.value)


class _QuickLoader(_Loader):
    """It takes its events from libyaml, which is ten times as fast."""

    def __init__(self, data: bytes, without: str) -> None:
        super().__init__("")
        parser = yaml.CSafeLoader(data)
        vars(self).update(check_event=parser.check_event, peek_event=parser.peek_event, get_event=parser.get_event)
        self._without = without
        self._top: yaml.Node | None = None

    def compose_node(self, parent: Any, index: Any) -> Any:
        self._top = self._top or parent
        is_unwanted = parent is self._top and self._without and getattr(index, "value", None) == self._without
        if not (is_unwanted and self.check_event(yaml.SequenceStartEvent)):
            return super().compose_node(parent, index)
        depth = 0
        while depth := depth + _DEPTH_CHANGE.get(type(event := self.get_event()), 0):
            _check_depth(depth, event)
        return yaml.SequenceNode(f"{_TAG}seq", [])


class _TextLoader(yaml.SafeLoader):
    def sequence(self, node: Any) -> list[Any]:
        """In a list of words, null is a word. It is German for zero."""
        items = self.construct_sequence(node, deep=True)
        return [
            each.value if item is None and each.value.isalpha() else item
            for each, item in zip(node.value, items, strict=True)
        ]


def _text(_: Any, node: Any) -> str:
    return str(node.value)


_Loader.add_constructor(f"{_TAG}map", _Loader.mapping)
_Loader.add_constructor(f"{_TAG}int", _Loader.integer)
_TextLoader.add_constructor(f"{_TAG}seq", _TextLoader.sequence)
for _kind in ("timestamp", "value"):  # no key takes a date, or YAML's "="
    _Loader.add_constructor(_TAG + _kind, _text)
for _kind in ("timestamp", "value", "bool", "int", "float"):
    _TextLoader.add_constructor(_TAG + _kind, _text)
