"""What the `error_code` of an aborted goal means, by the constants of the result's own package."""

import sys
from typing import Any

_CAUSES = {
    "NO_VALID_PATH": "blocked",
    "START_OCCUPIED": "blocked",
    "GOAL_OCCUPIED": "blocked",
    "NO_VALID_CONTROL": "blocked",
    "PATIENCE_EXCEEDED": "blocked",
    "FAILED_TO_MAKE_PROGRESS": "blocked",
    "COLLISION_AHEAD": "blocked",
    "TF_ERROR": "lost",
    "START_OUTSIDE_MAP": "lost",
    "GOAL_OUTSIDE_MAP": "off_map",
}


def error_name(result: Any) -> str:
    """Such as NO_VALID_PATH. Only the number if no constant has it, and empty if there is no error code.

    Nav2's navigator passes on the code of the planner or the controller, so the package's other actions count too.
    """
    code = getattr(result, "error_code", 0)
    if not (isinstance(code, int) and code):
        return ""
    actions = vars(sys.modules[type(result).__module__.rpartition(".")[0]]).values()
    others = [action.Result for action in actions if hasattr(action, "Result")]
    names = _constants(type(result), code) or {name for other in others for name in _constants(other, code)}
    return names.pop() if len(names) == 1 else str(code)


def driving_cause(name: str) -> str:
    """The cause of a drive that has ended with this error."""
    return _CAUSES.get(name, "aborted")


def _constants(kind: type, value: int) -> set[str]:
    names = (name for name in vars(kind) if name.isupper() and not name.endswith("__DEFAULT"))
    return {name for name in names if getattr(kind, name) == value}
