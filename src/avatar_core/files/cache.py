"""Folders in the cache that are made once from a model, and kept."""

import fcntl
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path

from avatar_core.errors import UserError

_STDERR = 2  # for pip's progress bar, since standard output may be JSON Lines


def make_folder_once(folder: Path, fill: Callable[[Path], None]) -> Path:
    """The folder appears whole or not at all, also when two processes make it at once."""
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with folder.with_name(f".{folder.name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not folder.is_dir():
                _make(folder, fill)
    except OSError as error:
        if not folder.is_dir():
            raise UserError(f"{folder} cannot be written: {error.strerror}. XDG_CACHE_HOME moves it.") from error
    return folder


def _make(folder: Path, fill: Callable[[Path], None]) -> None:
    draft = folder.with_name(f".{folder.name}.draft")
    shutil.rmtree(draft, ignore_errors=True)  # what a killed process has left
    draft.mkdir()
    try:
        fill(draft)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def file_from_wheel(release: str, sha256: str, name: str, *, advice: str, pip_options: Sequence[str] = ()) -> bytes:
    """Downloads a wheel from pip's index, and reads one file from it. Nothing in the wheel is installed or run."""
    with tempfile.TemporaryDirectory(prefix="avatar-wheel-") as folder:
        pinned = Path(folder, "requirements.txt")
        pinned.write_text(f"{release} --hash=sha256:{sha256}\n")
        options = ["--no-deps", "--only-binary=:all:", "--no-input", "--retries=1", "--disable-pip-version-check"]
        command = [sys.executable, "-m", "pip", "download", *options, *pip_options, "-r", str(pinned), "-d", folder]
        pip = subprocess.run(command, stdout=_STDERR, stderr=subprocess.PIPE, text=True, check=False)
        if pip.returncode:
            cause = (pip.stderr.strip().splitlines() or ["pip failed"])[-1]
            raise UserError(f"{release} cannot be downloaded: {cause}. {advice}")
        with zipfile.ZipFile(next(Path(folder).glob("*.whl"))) as archive:
            return archive.read(name)
