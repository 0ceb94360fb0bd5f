"""What a node knows of the process that started it: `avatar run` or `ros2 launch`."""

import os
from pathlib import Path
from typing import Literal

SUPERVISOR_PID = "AVATAR_SUPERVISOR"


def supervisor_state() -> Literal["running", "suspended", "gone"]:
    """Ctrl-Z suspends it. For a node that was started by hand, this is always "running"."""
    pid = os.environ.get(SUPERVISOR_PID)
    if not pid:
        return "running"
    try:
        status = Path("/proc", pid, "stat").read_bytes()
    except (FileNotFoundError, ProcessLookupError):
        return "gone"
    letter = status.rpartition(b")")[2].split()[0]  # after the program's name, which may hold anything
    if letter in (b"Z", b"X"):
        return "gone"
    return "suspended" if letter in (b"T", b"t") else "running"
