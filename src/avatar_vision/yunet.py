"""YuNet, the face detector of Wu, Peng and Yu (BSD-3-Clause), as an ONNX file in the cache.

Its makers publish the weights as named arrays inside a compiled library, which exists only for x86-64 and Python 3.11
or older. So the library is read as data and never loaded, and the network runs on onnxruntime on any machine.
"""

import io
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from avatar_core.files.cache import file_from_wheel, make_folder_once
from avatar_core.files.paths import cache_dir
from avatar_core.models.hub import ModelStatus, provided
from avatar_core.profile.file import Profile

RELEASE = "yuface==2023.5.1"
_SHA256 = "fd03270a672da75b89809a2c999d5728ef19c6e701408a4d0bc9c00480c864a0"
_THAT_WHEEL = ("--platform=manylinux2014_x86_64", "--python-version=3.11", "--implementation=cp", "--abi=cp311")
_LIBRARY = "yuface/libfacedetection.so"
_FILE = "yunet.onnx"

STRIDES = (8, 16, 32)
_HEADS = ("cls", "obj", "bbox", "kps")  # 1, 1, 4 and 10 channels, in this order in each output


def find() -> Path | None:
    folder = provided("yunet", _FILE) or _folder()
    return folder / _FILE if (folder / _FILE).is_file() else None


def fetch() -> Path:
    return find() or make_folder_once(_folder(), _convert) / _FILE


def prepare(_: Profile, *, download: bool) -> list[ModelStatus]:
    """It is small, so it is fetched for every profile: `--camera` may be added when the robot is offline."""
    return [ModelStatus("faces", f"YuNet ({RELEASE})", fetch() if download else find(), "only used with --camera")]


def _folder() -> Path:
    return cache_dir() / "vision-v1" / RELEASE.replace("==", "-")


def _convert(folder: Path) -> None:
    advice = f"Go online and run `avatar models`, or copy {_FILE} from another machine into $AVATAR_MODELS/yunet."
    library = file_from_wheel(RELEASE, _SHA256, _LIBRARY, advice=advice, pip_options=_THAT_WHEEL)
    _write_network(_arrays(library), folder / _FILE)


def _arrays(library: bytes) -> dict[str, np.ndarray]:
    from elftools.elf.elffile import ELFFile

    elf: Any = ELFFile(io.BytesIO(library))
    arrays = {}
    for symbol in elf.get_section_by_name(".symtab").iter_symbols():
        if symbol.name.endswith(("_weight", "_bias")):
            offset = next(elf.address_offsets(symbol["st_value"]))
            arrays[symbol.name] = np.frombuffer(library, "<f4", symbol["st_size"] // 4, offset)
    return arrays


def _write_network(arrays: dict[str, np.ndarray], file: Path) -> None:
    """It takes RGB from 0 to 255 as 1 x 3 x height x width, both multiples of 32, and gives one map per stride."""
    from avatar_core.models.onnx_writer import OnnxWriter

    graph = OnnxWriter(file, one_file=True)
    layers = _Layers(graph.op, arrays)
    x = layers.unit(layers.stem(graph.input("image", [1, 3, "height", "width"])), "backbone__model0_dp")
    features = []
    for block in range(1, 6):
        if block != 2:
            x = graph.op("MaxPool", x, kernel_shape=[2, 2], strides=[2, 2])
        x = layers.unit(layers.unit(x, f"backbone__model{block}_dp1"), f"backbone__model{block}_dp2")
        features.append(x)

    maps: list[str] = []
    coarser = ""
    for level in reversed(range(len(STRIDES))):
        x = features[2 + level]
        if coarser:
            x = graph.op("Add", x, layers.doubled(coarser))
        coarser = layers.unit(x, f"neck__lateral_convs__{level}")
        maps.insert(0, layers.unit(coarser, *(f"bbox_head__multi_level_{h}__{level}" for h in _HEADS), relu=False))

    graph.save(*maps)


class _Layers:
    """Each method returns the name of its output."""

    def __init__(self, op: Callable[..., str], arrays: dict[str, np.ndarray]) -> None:
        self._op = op
        self._arrays = arrays

    def stem(self, x: str) -> str:
        """Stored as 3 x 3 BGR pixels per filter, padded from 27 values to 32."""
        stored = self._arrays["backbone__model0_pw_weight"].reshape(16, 32)[:, :27].reshape(16, 3, 3, 3)
        weights = stored.transpose(0, 3, 1, 2)[:, ::-1]
        bias = self._arrays["backbone__model0_pw_bias"]
        return self._op("Relu", self._op("Conv", x, weights, bias, strides=[2, 2], pads=[1] * 4))

    def unit(self, x: str, *names: str, relu: bool = True) -> str:
        """A pointwise and then a depthwise convolution. Several of them on one input become one wider unit."""

        def joined(suffix: str) -> np.ndarray:
            return np.concatenate([self._arrays[f"{name}_{suffix}"] for name in names])

        channels = len(joined("pw_bias"))
        x = self._op("Conv", x, joined("pw_weight").reshape(channels, -1, 1, 1), joined("pw_bias"))
        kernels = np.concatenate([self._arrays[f"{name}_dw_weight"].reshape(9, -1).T for name in names])
        x = self._op("Conv", x, kernels.reshape(channels, 1, 3, 3), joined("dw_bias"), group=channels, pads=[1] * 4)
        return self._op("Relu", x) if relu else x

    def doubled(self, x: str) -> str:
        scales = np.array([1, 1, 2, 2], np.float32)
        return self._op("Resize", x, "", scales, coordinate_transformation_mode="asymmetric", nearest_mode="floor")
