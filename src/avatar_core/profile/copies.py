"""A run keeps copies of its profile files, so that a node that is restarted never reads an edit that nobody checked."""

import hashlib
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

COPIES = "AVATAR_PROFILE_COPIES"  # the variable that tells a run's nodes the folder


def keep_copies(files: Iterable[Path], folder: Path) -> None:
    for file in files:
        shutil.copyfile(file, _copy_of(file, folder))


def as_at_the_start(file: Path) -> Path:
    """The run's copy of the file. Outside a run, the file itself."""
    folder = os.environ.get(COPIES)
    if folder and (copy := _copy_of(file, Path(folder))).is_file():
        return copy
    return file


def _copy_of(file: Path, folder: Path) -> Path:
    return folder / f"profile-{hashlib.sha256(bytes(file.resolve())).hexdigest()[:16]}.yaml"
