"""Keeps the emergency stop across restarts. Whatever goes wrong here, the next start is a stopped one."""

import os
from pathlib import Path
from typing import Literal

from avatar_core.files.yaml_files import Document


class _Stored(Document):
    version: Literal[1]
    stopped: bool
    reason: str


class Latch:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "emergency_stop.json"
        self.problem = ""  # why the last `store` failed

    def restore(self) -> str:
        """Why the node must start stopped; empty if it need not."""
        try:
            stored = _Stored.model_validate_json(self.path.read_bytes())
        except FileNotFoundError:
            return self.store("")
        except OSError as error:
            return f"{self.path} cannot be read: {error.strerror}"
        except ValueError:
            return f"{self.path} is damaged, or from a newer version"
        if stored.stopped:
            return stored.reason or "it was stopped before this start"
        return self.store("")  # a stop that could not be stored later would be lost with the process

    def store(self, reason: str) -> str:
        """Stores a stop with its reason or, with none, the release. Returns what went wrong; empty if nothing did."""
        self.problem = write_in_place(self.path, _Stored(version=1, stopped=bool(reason), reason=reason))
        return self.problem


def write_in_place(path: Path, document: Document) -> str:
    """Returns what went wrong; empty if nothing did.

    If the disk is full or the power fails, an atomic rename would leave the old "all is free" behind. A torn file
    cannot be read, and so counts as the safe state.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", encoding="utf-8") as file:
            file.write(document.model_dump_json())
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        return f"{path} cannot be written: {error.strerror}"
    return ""
