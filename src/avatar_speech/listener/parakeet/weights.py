"""Parakeet's published weights: downloaded, converted once, and then deleted."""

import shutil
import string
import sys
from functools import cache
from pathlib import Path

from avatar_core.errors import UserError
from avatar_core.files.yaml_files import read_yaml
from avatar_core.models.checks import check_whole
from avatar_core.models.hub import HubModel
from avatar_speech.cache import cached, make_once

NAME = "parakeet"
MODEL = HubModel(
    "nvidia/parakeet-tdt-0.6b-v3",
    "541d1f99c6b0c3cd0b11a95167540bb8edefd82b",
    ("config.json", "tokenizer.json", "model.safetensors"),
)
CREDIT = "by NVIDIA, CC BY 4.0, converted to 8 bits"
_FOLDER = f"parakeet-{MODEL.revision[:12]}-2"  # the last number counts changes to the conversion
_DOWNLOAD_GB, _CONVERTED_GB = 2.5, 0.7


@cache
def alphabets() -> dict[str, str]:
    """By each language that Parakeet knows, its letters in lower case."""
    scripts = read_yaml(Path(__file__).with_name("alphabets.yaml"))
    return {code: f"{string.ascii_lowercase}é{more}" for code, more in scripts["latin"].items()} | scripts["other"]


def find() -> Path | None:
    """The converted model, if it is on this machine. Raises UserError if a file is cut off."""
    if (folder := cached(_FOLDER)).is_dir():
        check_whole(*folder.glob("*.onnx"), *folder.glob("*.json"), remove=folder)
        return folder
    if source := MODEL.find():
        check_whole(*(source / name for name in MODEL.files))
    return None


def fetch() -> Path:
    return find() or make_once(_FOLDER, _make)


def _make(target: Path) -> None:
    from avatar_speech.listener.parakeet.convert import convert

    download = cached(f".{_FOLDER}.download")  # it outlasts an interruption, so that finished files are kept
    source = MODEL.find() or _download(download)
    check_whole(*(source / name for name in MODEL.files))
    convert(source, target)
    shutil.rmtree(download, ignore_errors=True)


def _download(folder: Path) -> Path:
    so_far = sum(path.stat().st_size for path in folder.rglob("*"))
    if (free_gb := (shutil.disk_usage(folder.parent).free + so_far) / 1e9) < _DOWNLOAD_GB + _CONVERTED_GB:
        raise UserError(
            f"Parakeet needs {_DOWNLOAD_GB + _CONVERTED_GB:.1f} GB while it is made, and {folder.parent} has "
            f"{free_gb:.1f} GB free. Make room, or choose the small set-up with AVATAR_RECOGNISER=base."
        )
    print(
        f"Downloading {MODEL.repo} ({_DOWNLOAD_GB} GB, {CREDIT}). {_CONVERTED_GB} GB stay on disk. "
        "For the small set-up instead, set AVATAR_RECOGNISER=base.",
        file=sys.stderr,
    )
    return MODEL.fetch(into=folder)
