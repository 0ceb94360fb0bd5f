"""Finds a model's files: in a folder that the user names, in the cache, or else by downloading them once."""

import io
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from avatar_core.errors import UserError


def provided(name: str, *files: str) -> Path | None:
    """The folder of this name under $AVATAR_MODELS, if the user has put these files into it."""
    root = os.environ.get("AVATAR_MODELS", "")
    folder = Path(root).expanduser() / name
    return folder if root and all((folder / file).is_file() for file in files) else None


@dataclass(frozen=True)
class HubModel:
    """Files of one Hugging Face repository, at a pinned commit."""

    repo: str
    revision: str
    files: tuple[str, ...]

    def find(self) -> Path | None:
        """The folder that holds all its files, if they are on this machine. It makes no request."""
        from huggingface_hub import try_to_load_from_cache

        if folder := provided(self.repo, *self.files):
            return folder
        cached = [try_to_load_from_cache(self.repo, name, revision=self.revision) for name in self.files]
        if all(isinstance(path, str) for path in cached):
            return Path(str(cached[0])).parents[len(Path(self.files[0]).parts) - 1]
        return None

    def fetch(self, into: Path | None = None, on_progress: Callable[[int, int], None] | None = None) -> Path:
        """The folder that holds all its files, after downloading what is missing with a progress bar.

        `into` takes the place of Hugging Face's cache, for files that the caller will delete. One process at a
        time may use it. `on_progress` takes the place of the bar. It is given the bytes so far, and the bytes up to the
        end of the present file.
        """
        from huggingface_hub import hf_hub_download

        if folder := self.find():
            return folder
        for stray in (
            into.rglob("*.incomplete") if into else ()
        ):  # a killed process has left it, and it is never resumed
            stray.unlink()
        paths: list[Path] = []
        try:
            for name in self.files:
                bar = _silent_bar(sum(path.stat().st_size for path in paths), on_progress) if on_progress else None
                path = hf_hub_download(self.repo, name, revision=self.revision, local_dir=into, tqdm_class=bar)
                paths.append(Path(path))
        except Exception as error:  # the client passes on the errors of its HTTP library, which it does not promise
            cause = (str(error).strip().splitlines() or [type(error).__name__])[0]
            raise UserError(
                f"The model {self.repo} cannot be downloaded: {cause} Go online and run `avatar models`, or put "
                f"{', '.join(self.files)} into $AVATAR_MODELS/{self.repo}."
            ) from error
        return paths[0].parents[len(Path(self.files[0]).parts) - 1]


def _silent_bar(before: int, on_progress: Callable[[int, int], None]) -> Any:
    from tqdm import tqdm

    class SilentBar(tqdm):
        def __init__(self, *, total: int | None = None, initial: int = 0, **_: Any) -> None:
            super().__init__(total=total, initial=initial, file=io.StringIO(), disable=False)

        def display(self, *_: Any, **__: Any) -> None:
            on_progress(before + int(self.n), before + int(self.total or 0))

    return SilentBar


@dataclass(frozen=True)
class ModelStatus:
    """One row of `avatar models`."""

    job: str
    name: str
    path: Path | None  # None: it is not on this machine
    note: str = ""
