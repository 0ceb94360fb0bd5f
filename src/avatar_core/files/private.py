"""Files and folders that only their owner may read."""

import os
import tempfile
from pathlib import Path


def close_to_others(path: Path) -> None:
    if (mode := path.stat().st_mode) & 0o077:
        path.chmod(mode & ~0o077)


def write_private(file: Path, text: str) -> None:
    """Replaces the file in one step. No other user can read it at any moment."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        new = Path(folder, file.name)
        new.touch(mode=0o600)
        new.write_bytes(os.fsencode(text))
        new.replace(file)
