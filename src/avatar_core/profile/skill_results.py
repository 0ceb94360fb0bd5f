"""What a skill has returned, as the fields that its `done` line may name."""

import json
import re
from collections.abc import Iterator
from typing import Any

RESULT = "result"
MAX_RESULT_CHARACTERS = 1000
_MAIN_FIELDS = ("result", "message", "text")
_DEEPEST = 6


def is_result_field(name: str) -> bool:
    return name == RESULT or name.startswith(f"{RESULT}_")


def result_fields(text: str) -> dict[str, str | float]:
    """Words or a number are `result`. Of JSON, {"room": {"floor": 2}} is `result_room_floor`."""
    try:
        fields = dict(_flat(json.loads(text), RESULT, _DEEPEST))
    except (ValueError, RecursionError):
        is_words = text.strip() and not text.lstrip().startswith(("{", "[", "<"))
        return {RESULT: " ".join(text.split())} if is_words else {}
    main = next((fields[key] for name in _MAIN_FIELDS if (key := f"{RESULT}_{name}") in fields), None)
    return fields if main is None else {RESULT: main} | fields


def _flat(value: Any, name: str, depth: int) -> Iterator[tuple[str, str | float]]:
    if isinstance(value, dict | list) and depth:
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _flat(item, name + "_" + re.sub(r"\W", "_", str(key)), depth - 1)
    elif isinstance(value, str) and value.strip():
        yield name, " ".join(value.split())
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield name, value
