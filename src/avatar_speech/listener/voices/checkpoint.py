"""Reads a checkpoint in the format that torch wrote before 1.6. It needs no torch, and runs no code from the file."""

import pickle
import struct
from collections import OrderedDict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from avatar_core.models.checks import damaged

_HEADERS = 3  # pickles with the magic number, the protocol and the writer's machine
_FLOAT32 = "float32"


@dataclass(frozen=True)
class _Tensor:
    storage: str
    offset: int
    shape: tuple[int, ...]


class _Unpickler(pickle.Unpickler):
    """A pickle can call only what this hands it."""

    def find_class(self, module: str, name: str) -> Any:
        match module, name:
            case "collections", "OrderedDict":
                return OrderedDict
            case "torch", "FloatStorage":
                return _FLOAT32
            case "torch._utils", "_rebuild_tensor_v2":
                return lambda storage, offset, shape, *_: _Tensor(storage, offset, shape)
        raise pickle.UnpicklingError(f"{module}.{name} is not allowed")

    def persistent_load(self, pid: Any) -> Any:
        return pid[2]  # the storage's key


def read_tensors(file: Path, key: str) -> dict[str, NDArray[np.float32]]:
    """The contiguous tensors in the checkpoint's dictionary `key`."""
    try:
        with file.open("rb") as stream:
            *_, content, keys = (_Unpickler(stream).load() for _ in range(_HEADERS + 2))
            storages = {name: np.fromfile(stream, "<f4", struct.unpack("<q", stream.read(8))[0]) for name in keys}
        return {
            name: storages[it.storage][it.offset :][: np.prod(it.shape)].reshape(it.shape)
            for name, it in content[key].items()
        }
    except (
        pickle.UnpicklingError,
        struct.error,
        EOFError,
        LookupError,
        ValueError,
        TypeError,
        AttributeError,
    ) as error:
        raise damaged(file) from error
