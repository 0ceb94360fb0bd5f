"""Compares decisions as journals hold them, and puts them into words."""

import math
from collections.abc import Collection
from typing import Any

from avatar_core.journal.values import Record


def same(recorded: Any, today: Any, *, ignoring: Collection[str] = ()) -> bool:
    """A field that only one of the two has is one that the code has gained or lost since, and does not count."""
    match recorded, today:
        case Record(), Record():
            shared = (recorded.fields.keys() & today.fields.keys()) - set(ignoring)
            return recorded.type == today.type and all(same(recorded.fields[key], today.fields[key]) for key in shared)
        case list(), list():
            return len(recorded) == len(today) and all(
                same(*pair, ignoring=ignoring) for pair in zip(recorded, today, strict=True)
            )
        case dict(), dict():
            return recorded.keys() == today.keys() and all(same(recorded[key], today[key]) for key in today)
        case float(), float():
            return math.isclose(recorded, today, rel_tol=0, abs_tol=1e-6) or str(recorded) == str(today)  # or NaN
    return bool(recorded == today)


def in_words(thing: Any) -> str:
    """Like repr, without the fields that are empty."""
    match thing:
        case Record():
            filled = (f"{name}={in_words(value)}" for name, value in thing.fields.items() if value)
            return f"{thing.type}({', '.join(filled)})"
        case list():
            return f"[{', '.join(map(in_words, thing))}]"
        case float():
            return repr(round(thing, 6))
    return repr(thing)
