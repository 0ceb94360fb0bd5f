"""Downloaded tracks, one folder for each request. Their names show what was asked for."""

import hashlib
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from avatar_core.files.paths import cache_dir

_FORMAT = 1
_DRAFT = ".draft-"
_ABANDONED_AFTER_S = 7200  # longer than any download may take


def folder() -> Path:
    """Everything that music stores is below this. It may not exist."""
    return cache_dir() / "music"


class TrackCache:
    """Several robots may share it, so a track appears whole or not at all, and may be gone at any time."""

    def __init__(self, *, cap_bytes: float) -> None:
        self._root, self._cap_bytes = folder() / f"v{_FORMAT}", cap_bytes

    def find(self, request: str) -> Path | None:
        file = next(self._entry(request).glob("*"), None)
        if file:
            file.touch()
        return file

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """An empty folder to download into. It is removed with whatever was not kept."""
        self._root.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=_DRAFT, dir=self._root, ignore_cleanup_errors=True) as draft:
            yield Path(draft)

    def keep(self, request: str, file: Path) -> Path:
        entry = self._entry(request)
        entry.mkdir(exist_ok=True)
        file.touch()
        return file.replace(entry / file.name)

    def drop(self, request: str) -> None:
        shutil.rmtree(self._entry(request), ignore_errors=True)

    def trim(self) -> None:
        """Removes the tracks that were played longest ago, until the rest fit."""
        tracks = []
        for file in self._root.glob("*/*"):
            with suppress(FileNotFoundError):
                status = file.stat()
                if not file.parent.name.startswith(_DRAFT):
                    tracks.append((status.st_mtime, status.st_size, file.parent))
                elif time.time() - status.st_ctime > _ABANDONED_AFTER_S:
                    shutil.rmtree(file.parent, ignore_errors=True)
        room = self._cap_bytes
        for _, size, entry in sorted(tracks, reverse=True):
            if size <= room:
                room -= size
            else:
                shutil.rmtree(entry, ignore_errors=True)

    def _entry(self, request: str) -> Path:
        return self._root / hashlib.sha256(request.casefold().encode()).hexdigest()[:32]
