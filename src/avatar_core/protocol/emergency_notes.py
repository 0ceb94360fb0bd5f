"""Presses of the emergency stop, noted on disk by other nodes in case the gate has not heard them.

A press is known by the time at which DDS says that it was published, which is the same for every subscriber. A note is
an empty file with that number in its name. The gate confirms a note by removing it, after it has stored the stop.
"""

from contextlib import suppress
from pathlib import Path

_FOLDER = "presses-v1"


class PressNote:
    """One node's note. It holds only the newest press, since a release after that one is after all the others too."""

    def __init__(self, state: Path, keeper: str) -> None:
        self._folder = state / _FOLDER
        self._keeper = keeper
        self._path: Path | None = None

    def write(self, press: int) -> None:
        """Raises OSError."""
        path = self._folder / f"{press}.{self._keeper}"
        try:
            (self._path or path).rename(path)
        except FileNotFoundError:  # there is none yet, or the gate has confirmed it
            self._folder.mkdir(parents=True, exist_ok=True)
            path.touch()
        self._path = path

    def remove(self) -> None:
        if self._path:
            with suppress(OSError):  # the gate has taken it
                self._path.unlink()


def noted_presses(state: Path) -> dict[Path, int]:
    """Each note, and its press."""
    try:
        notes = list((state / _FOLDER).iterdir())
    except OSError:
        return {}
    return {note: int(note.stem) for note in notes if note.stem.isdecimal()}
