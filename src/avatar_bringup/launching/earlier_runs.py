"""Keeps the events file or the bag of an earlier run beside the new one, under the same name with a date added."""

import fcntl
import itertools
import os
import re
import shutil
import time
from contextlib import ExitStack
from pathlib import Path

from avatar_core.errors import UserError

_DATE, _DATE_PATTERN = "%Y-%m-%d_%H-%M-%S", r"\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d(_\d+)?"
_IN_A_BAG = ("metadata.yaml", ".metadata.yaml", "*.mcap")


class RunOutputs:
    """The outputs of one run. They are locked until `close`, so that a second run cannot move them away."""

    def __init__(self, keep_mb: float | None) -> None:
        self.notices: list[str] = []
        self._keep_mb = keep_mb
        self._locks = ExitStack()

    def begin_file(self, path: Path) -> None:
        if not path.is_relative_to("/dev") and (path.is_file() or not path.exists()):  # not /dev/stdout or a pipe
            self._begin(path.resolve(), is_bag=False)

    def begin_bag(self, path: Path) -> None:
        self._begin(path.resolve(), is_bag=True)

    def close(self) -> None:
        self._locks.close()

    def _begin(self, path: Path, *, is_bag: bool) -> None:
        try:
            if is_bag and path.exists() and not _is_bag(path):
                raise UserError(f"{path} exists already, and is not a bag. A bag needs a folder of its own.")
            before, after = (path.name, "") if is_bag else (path.stem, path.suffix)
            if path.exists() and _size(path):
                self._lock(path)
                path.rename(_dated(path, before, after))
            if is_bag:
                path.mkdir(parents=True, exist_ok=True)
            else:
                path.touch()
            self._lock(path)
        except BlockingIOError as error:
            raise UserError(
                f"A robot is already running, and writes to {path}. End it, or choose another name."
            ) from error
        except OSError as error:
            raise UserError(f"{path} cannot be written: {error.strerror}.") from error
        if self._keep_mb is not None:
            pattern = re.compile(rf"{re.escape(before)}\.{_DATE_PATTERN}{re.escape(after)}")
            named = (each for each in path.parent.iterdir() if pattern.fullmatch(each.name) and not each.is_symlink())
            self._trim([each for each in named if (_is_bag(each) if is_bag else each.is_file())], self._keep_mb)

    def _lock(self, path: Path) -> None:
        descriptor = os.open(path, os.O_RDONLY)
        self._locks.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _trim(self, earlier: list[Path], keep_mb: float) -> None:
        """Deletes the oldest runs until the rest fit."""
        excess = sum(map(_size, earlier)) - keep_mb * 1e6
        for oldest in sorted(earlier):
            if excess <= 0:
                return
            excess -= _size(oldest)
            try:
                shutil.rmtree(oldest) if oldest.is_dir() else oldest.unlink()
                self.notices.append(f"{oldest.name} is deleted, because earlier runs may take {keep_mb:g} MB.")
            except OSError as error:
                self.notices.append(f"{oldest} cannot be deleted: {error.strerror}.")


def _dated(path: Path, before: str, after: str) -> Path:
    """A free name with the time of its last change."""
    date = time.strftime(_DATE, time.localtime(path.stat().st_mtime))
    names = (f"{before}.{date}{f'_{n}' if n > 1 else ''}{after}" for n in itertools.count(1))
    return next(free for free in map(path.with_name, names) if not free.exists())


def _is_bag(folder: Path) -> bool:
    """A folder that holds anything else is never moved or deleted."""
    return folder.is_dir() and all(file.is_file() and any(map(file.match, _IN_A_BAG)) for file in folder.iterdir())


def _size(path: Path) -> int:
    return sum(file.stat().st_size for file in (path.iterdir() if path.is_dir() else [path]))
