"""What the clients of model servers share: how a server says that it has no such model, and what to tell the user."""

import re
from collections.abc import Sequence

UNKNOWN_MODEL = re.compile(
    r"model\b.{0,80}(not found|not exist|not a valid|not installed)|(unknown|invalid|unsupported) model", re.IGNORECASE
)
_NAMES_SHOWN = 20


def model_names(entries: Sequence[object]) -> list[str]:
    """The names in a server's answer to /v1/models, as an SDK gives it. They are safe to print."""
    names = (getattr(entry, "id", None) for entry in entries)
    return [name for name in names if isinstance(name, str) and name.isprintable() and 0 < len(name) <= 300]


def list_of(names: Sequence[str]) -> str:
    more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
    return ", ".join(names[:_NAMES_SHOWN]) + more
