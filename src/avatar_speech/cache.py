"""Files that are made once from a model, and kept."""

from collections.abc import Callable
from pathlib import Path

from avatar_core.files.cache import make_folder_once
from avatar_core.files.paths import cache_dir

_FORMAT = 1


def cached(name: str) -> Path:
    return cache_dir() / f"speech-v{_FORMAT}" / name


def make_once(name: str, fill: Callable[[Path], None]) -> Path:
    return make_folder_once(cached(name), fill)


def fingerprint(file: Path) -> str:
    """Changes when the file is replaced, without reading it."""
    status = file.stat()
    return f"{status.st_size:x}-{status.st_mtime_ns:x}"
