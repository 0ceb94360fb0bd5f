"""Switches that outlive a restart. A mark is an empty file, so it has no format and is never half written."""

import os
from pathlib import Path

MUTED = "muted"
BASE_HELD = "base_held"


class Mark:
    def __init__(self, path: Path) -> None:
        self._path = path

    @property
    def is_set(self) -> bool:
        return os.access(self._path, os.F_OK)

    def set(self, on: bool) -> str:
        """Returns what went wrong; empty if nothing did."""
        try:
            if on:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._path.touch()
            else:
                self._path.unlink(missing_ok=True)
        except OSError as error:
            return f"{self._path} cannot be changed: {error.strerror}"
        return ""
