"""Whether a run has a recorder, and with which parameters."""

from pathlib import Path
from typing import Any

from avatar_bringup.launching.options import RunOptions


def recorder_parameters(options: RunOptions, parameters: dict[str, dict[str, Any]]) -> dict[str, Any] | None:
    """None if it neither records nor buffers. `parameters` are those of all nodes so far."""
    own = parameters["recorder"] | {
        "folder": str(Path(options.record).expanduser().absolute()) if options.record else ""
    }
    own |= {"audio": False} if not options.record_audio else {}
    own |= {"buffer": True} if options.buffer else {}
    if "imu_topic" in parameters["body_events"]:
        own["imu_topic"] = parameters["body_events"]["imu_topic"]
    return own if options.record or own.get("buffer") else None
