"""Tells whether a model's files are whole. A full disk or a broken copy leaves one that is cut off."""

import json
import os
import struct
from pathlib import Path
from typing import BinaryIO

from avatar_core.errors import UserError


def check_whole(*files: Path, remove: Path | None = None) -> None:
    """Raises UserError for a file that is missing or cut off. Of weights, only the headers are read."""
    for file in files:
        if not (file.is_file() and _is_whole(file)):
            raise damaged(file, remove)


def damaged(file: Path, remove: Path | None = None) -> UserError:
    """`remove` is what has to go, if that is more than the file. The hub's cache holds links to the real files."""
    return UserError(
        f"The model file {file} is cut off or damaged. Delete {remove or file.resolve()}, then run `avatar models` "
        "while online."
    )


def _is_whole(file: Path) -> bool:
    import safetensors

    size = file.stat().st_size
    try:
        if file.suffix == ".json":
            json.loads(file.read_bytes())
        elif file.suffix == ".safetensors":
            with safetensors.safe_open(file, "numpy"):  # it compares the header with the file's size
                pass
        elif skip := {".onnx": _skip_onnx, ".bin": _skip_ctranslate2}.get(file.suffix):
            with file.open("rb") as stream:
                skip(stream)
                return 0 < stream.tell() <= size
    except (ValueError, OSError, struct.error, safetensors.SafetensorError):
        return False
    return size > 0


def _skip_onnx(stream: BinaryIO) -> None:
    """Seeks over the outer fields of the protobuf message. Each is a number, or a length and that many bytes."""

    def number() -> int:
        value = 0
        for shift in range(0, 70, 7):
            (byte,) = struct.unpack("B", stream.read(1))
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                break
        return value

    size = os.fstat(stream.fileno()).st_size
    while stream.tell() < size:
        key, value = number(), number()
        if key < 8:
            raise ValueError("no field has the number 0")
        if key & 7 == 2:
            stream.seek(value, os.SEEK_CUR)


def _skip_ctranslate2(stream: BinaryIO) -> None:
    """Seeks over a model.bin: its version and name, its tensors, and their aliases."""

    def number(layout: str) -> int:
        return int(struct.unpack(layout, stream.read(struct.calcsize(layout)))[0])

    def skip(count: int) -> None:
        stream.seek(count, os.SEEK_CUR)

    if number("I") not in range(4, 7):
        return  # another layout, which CTranslate2 itself will judge
    skip(number("H") + 4)
    for _ in range(number("I")):
        skip(number("H"))
        skip(4 * number("B") + 1)  # the shape and the type
        skip(number("I"))
    for _ in range(2 * number("I")):
        skip(number("H"))
