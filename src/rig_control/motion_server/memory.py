"""What else the gate must still know after a restart, besides the latch."""

import contextlib
from pathlib import Path
from typing import Literal

from avatar_core.bounded import BoundedDict
from avatar_core.files.yaml_files import Document
from avatar_core.rig.roles import LANES, Lane
from rig_control.motion_server.latch import write_in_place

_REMEMBERED_PRESSES = 500


class _StoredLanes(Document):
    version: Literal[1]
    lanes: tuple[Lane, ...]


class _StoredPresses(Document):
    version: Literal[1]
    presses: tuple[int, ...]


class HandOvers:
    """The lanes that were handed over by the service, and not taken back."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "hand_over.json"
        self.lanes: set[str] = set()
        self.damaged = False
        try:
            self.lanes.update(_StoredLanes.model_validate_json(self.path.read_bytes()).lanes)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError):  # another controller may have any of them
            self.lanes.update(lane for lane in LANES if lane != "face")
            self.damaged = True

    def store(self, lane: str, *, away: bool) -> str:
        """Returns what went wrong; empty if nothing did."""
        if away:
            self.lanes.add(lane)
        else:
            self.lanes.discard(lane)
        return write_in_place(self.path, _StoredLanes.model_validate({"version": 1, "lanes": sorted(self.lanes)}))


class KnownPresses:
    """Each press latches the stop once, though it may come again after its release. Forgetting one is safe."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "known_presses.json"
        self._presses: BoundedDict[int, None] = BoundedDict(_REMEMBERED_PRESSES)
        with contextlib.suppress(OSError, ValueError):
            self._presses.update(dict.fromkeys(_StoredPresses.model_validate_json(self._path.read_bytes()).presses))

    def __contains__(self, press: int) -> bool:
        return press in self._presses

    def add(self, press: int) -> None:
        if press:  # 0: DDS gave it no time, so it cannot be told from the next
            self._presses[press] = None

    def store(self) -> None:
        write_in_place(self._path, _StoredPresses(version=1, presses=tuple(self._presses)))


class RunMarks:
    """Facts that hold until the run ends, as empty files in its folder. With no folder they end with the process."""

    def __init__(self, folder: str = "") -> None:
        self._folder = Path(folder, "gate") if folder else None
        self._marks = {path.name for path in self._folder.glob("*")} if self._folder else set()

    def __contains__(self, mark: str) -> bool:
        return mark in self._marks

    def add(self, mark: str) -> None:
        if mark in self._marks:
            return
        self._marks.add(mark)
        if self._folder:
            with contextlib.suppress(OSError):  # it still holds for this process
                self._folder.mkdir(exist_ok=True)
                (self._folder / mark).touch()
