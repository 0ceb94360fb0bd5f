"""Finds an on-board model's file, or downloads and converts it once."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from avatar_core.errors import UserError
from avatar_core.files.cache import make_folder_once
from avatar_core.files.paths import cache_dir
from avatar_core.models.checks import check_whole, damaged
from avatar_core.models.hub import HubModel
from avatar_core.models.onboard.choice import DEFAULT_NAME, OnboardModel

SOURCE = HubModel(
    OnboardModel().name,
    "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
    (
        "config.json",
        "tokenizer.json",
        "chat_template.jinja",
        "model-00001-of-00002.safetensors",
        "model-00002-of-00002.safetensors",
    ),
)
DOWNLOAD_GB = 6.2
CONVERTED_GB = 2.2
_FORMAT = 2


class Progress(NamedTuple):
    stage: Literal["downloading", "converting"]
    percent: int

    def __str__(self) -> str:
        return f"{self.stage.capitalize()} the language model: {self.percent} %"


def is_missing(model: OnboardModel) -> bool:
    """Whether `fetch` has work to do."""
    try:
        return find(model) is None
    except UserError:
        return False


def find(model: OnboardModel) -> Path | None:
    """Its file, if that is on this machine. Raises UserError if it is damaged, or if the owner's own is missing."""
    if model.file and not model.repo:
        if not Path(model.file).is_file():
            raise UserError(f"The model file {model.file} does not exist. Correct LLM_MODEL.")
        return Path(model.file)
    if model.repo and (folder := _on_the_hub(model).find()):
        return folder / model.file
    if not (file := _kept_file(model)).parent.is_dir():
        return None
    if not (file.is_file() and _size_mark(file).is_file()):
        raise damaged(file, remove=file.parent)
    return file


def fetch(model: OnboardModel, on_progress: Callable[[Progress], None] = lambda _: None) -> Path:
    """Its file, after whatever is missing has been done. Raises UserError."""
    if found := find(model):
        return found
    file = _kept_file(model)
    download = file.parent.with_name(f".{file.parent.name}.download")  # it keeps finished files over an interruption
    told: list[Progress] = []

    def tell(progress: Progress) -> None:
        if progress not in told:
            told.append(progress)
            on_progress(progress)

    def fill(folder: Path) -> None:
        if model.repo:
            _on_the_hub(model).fetch(download, lambda done, total: tell(_downloaded(done, total)))
            (download / model.file).rename(folder / file.name)
        else:
            _make_default(download, folder / file.name, tell)
        _size_mark(folder / file.name).touch()
        shutil.rmtree(download, ignore_errors=True)

    make_folder_once(file.parent, fill)
    return file


def _make_default(download: Path, target: Path, tell: Callable[[Progress], None]) -> None:
    from avatar_core.models.onboard.convert import convert

    if not (source := SOURCE.find()):
        so_far = sum(path.stat().st_size for path in download.rglob("*"))
        if (free_gb := (shutil.disk_usage(download.parent).free + so_far) / 1e9) < DOWNLOAD_GB + CONVERTED_GB:
            raise UserError(
                f"{DEFAULT_NAME} needs {DOWNLOAD_GB + CONVERTED_GB:.1f} GB while it is made, and {download.parent} has "
                f"{free_gb:.1f} GB free. Make room, or name a ready GGUF file in LLM_MODEL."
            )
        source = SOURCE.fetch(download, lambda done, _: tell(_downloaded(done, DOWNLOAD_GB * 1e9)))
    check_whole(*(source / name for name in SOURCE.files))
    convert(source, target, lambda share: tell(Progress("converting", int(100 * share))))


def _size_mark(file: Path) -> Path:
    """An empty file whose name is the size of all files in the folder. A copy that is cut off has none."""
    return file.with_name(f".size-{sum(each.stat().st_size for each in file.parent.iterdir())}")


def _downloaded(done: float, total: float) -> Progress:
    return Progress("downloading", min(100, int(100 * done / total)) if total else 0)


def _on_the_hub(model: OnboardModel) -> HubModel:
    return HubModel(model.repo, "main", (model.file,))


def _kept_file(model: OnboardModel) -> Path:
    if model.repo:
        return cache_dir() / "llm" / f"{model.repo}/{model.file}".replace("/", "--") / Path(model.file).name
    return cache_dir() / "llm" / f"{DEFAULT_NAME}-{SOURCE.revision[:8]}-onnx{_FORMAT}" / "model.onnx"
