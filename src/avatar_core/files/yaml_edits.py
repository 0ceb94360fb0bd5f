"""Sets one value in YAML text. Every other character stays, and so do the comments."""

from collections.abc import Sequence
from typing import Any

import yaml


def with_value(text: str, keys: Sequence[str], value: Any) -> str:
    """The mappings that `keys` name are added where they are missing. Load the result to see that it is as meant."""
    root = yaml.compose(text, yaml.SafeLoader)
    if not isinstance(root, yaml.MappingNode):
        return _with_lines(text, len(text), _block(keys, value, 0))
    return _set(text, root, keys, value)


def _set(text: str, mapping: yaml.MappingNode, keys: Sequence[str], value: Any) -> str:
    key, node = next((entry for entry in mapping.value if str(entry[0].value).lower() == keys[0]), (None, None))
    if node is None and mapping.flow_style:
        at = text.index("{", mapping.start_mark.index) + 1
        return text[:at] + _flow(_nested(keys, value))[1:-1] + ", " * bool(mapping.value) + text[at:]
    if key is None or node is None:
        return _with_lines(text, _end(mapping), _block(keys, value, mapping.value[0][0].start_mark.column))
    if keys[1:] and isinstance(node, yaml.MappingNode):
        return _set(text, node, keys[1:], value)
    start, end = node.start_mark.index, node.end_mark.index
    if keys[1:] and start == end and not mapping.flow_style:
        return _with_lines(text, end, _block(keys[1:], value, key.start_mark.column + 2))
    return text[:start] + " " * (start == end) + _flow(_nested(keys[1:], value)) + text[end:]


def _end(node: yaml.Node) -> int:
    """A block's own end mark lies after the comments that belong to the next key."""
    if isinstance(node, yaml.ScalarNode) or getattr(node, "flow_style", False):
        return int(node.end_mark.index)
    last = node.value[-1]
    return max(map(_end, last)) if isinstance(node, yaml.MappingNode) else _end(last)


def _with_lines(text: str, after: int, lines: list[str]) -> str:
    """They follow the line that has the character before `after`."""
    newline = "\r\n" if "\r\n" in text else "\n"
    at = text.find("\n", max(after - 1, 0)) + 1 or len(text)
    before = text[:at] if text[:at].endswith("\n") or not text else text[:at] + newline
    return before + "".join(line + newline for line in lines) + text[at:]


def _block(keys: Sequence[str], value: Any, indent: int) -> list[str]:
    heads = [f"{' ' * (indent + 2 * depth)}{_flow(key)}:" for depth, key in enumerate(keys)]
    return [*heads[:-1], f"{heads[-1]} {_flow(value)}"]


def _nested(keys: Sequence[str], value: Any) -> Any:
    return {keys[0]: _nested(keys[1:], value)} if keys else value


def _flow(value: Any) -> str:
    line = yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10_000)
    return line.strip()[1:-1]
