"""Keeps each file's vectors on disk, so that only new sentences are encoded."""

import hashlib
import os
import time
import zipfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from avatar_core.files.paths import cache_dir
from avatar_core.models.meaning import models
from avatar_core.models.meaning.inference import DIMENSIONS

FORMAT = 1
_UNUSED_FOR_S = 90 * 24 * 3600


def cache_file(document: Path) -> Path:
    name = _digest(f"{models.folder_of(models.ENCODER).name} {document.resolve()}")
    return cache_dir() / "knowledge" / f"{name:016x}.npz"


def vectors_for(document: Path, texts: Sequence[str], encode: Callable[[str], np.ndarray]) -> np.ndarray:
    """A row for each text. A cache that is damaged, of another version or not writable only costs time."""
    file = cache_file(document)
    digests = [_digest(text) for text in texts]
    known = _load(file)
    unchanged = known.keys() == set(digests)
    vectors = np.empty((len(texts), DIMENSIONS), np.float16)
    for row, (digest, text) in enumerate(zip(digests, texts, strict=True)):
        if digest not in known:
            known[digest] = encode(text)
        vectors[row] = known[digest]
    with suppress(OSError):
        if unchanged:
            file.touch()
        else:
            _save(file, digests, vectors)
    return vectors


def _digest(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest())


def _load(file: Path) -> dict[int, np.ndarray]:
    try:
        with file.open("rb") as opened, np.load(opened) as stored:
            if stored["format"] != FORMAT:
                return {}
            return dict(zip(stored["digests"].tolist(), stored["vectors"], strict=True))
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        return {}


def _save(file: Path, digests: list[int], vectors: np.ndarray) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f"{file.stem}.{os.getpid()}.draft.npz")
    try:
        np.savez(draft, format=FORMAT, digests=np.array(digests, np.uint64), vectors=vectors)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
    for other in file.parent.glob("*.npz"):
        if other.stat().st_mtime < time.time() - _UNUSED_FOR_S:
            other.unlink()
