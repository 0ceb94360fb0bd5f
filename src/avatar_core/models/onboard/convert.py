"""Converts a Llama-style model from its maker's safetensors to an ONNX graph in 4 bits, one tensor at a time."""

import json
import re
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from avatar_core.models.onnx_writer import OnnxWriter

_BLOCK = 64  # weights that share a scale. With 32, the model would need 0.5 GB more memory
_CLIPPED_STEPS = 0.3  # of the range of a block. It makes the steps a little finer
_SENSITIVE = re.compile(r"layers\.(0|1|2|35)\.mlp\.down_proj")  # in 4 bits, these cause a third of the model's error
_ROWS_AT_A_TIME = 32  # they stay in the processor's cache
_CONTRIB = "com.microsoft"


class StoredWeights:
    """The bfloat16 tensors of a folder's safetensors files. Each is read when it is asked for, to save memory."""

    def __init__(self, folder: Path) -> None:
        self.shapes: dict[str, tuple[int, ...]] = {}
        self._places: dict[str, tuple[Path, int]] = {}  # its file and first byte
        for file in sorted(folder.glob("*.safetensors")):
            with file.open("rb") as stream:
                header = json.loads(stream.read(int.from_bytes(stream.read(8), "little")))
                start = stream.tell()
            header.pop("__metadata__", None)
            for name, tensor in header.items():
                self.shapes[name] = tuple(tensor["shape"])
                self._places[name] = (file, start + tensor["data_offsets"][0])

    def bfloat16(self, name: str) -> np.ndarray:
        file, offset = self._places[name]
        return np.asarray(np.memmap(file, np.uint16, "r", offset, self.shapes[name]))


def widen(bfloat16: np.ndarray) -> np.ndarray:
    """NumPy has no bfloat16, which is the upper half of a float32."""
    return (bfloat16.astype(np.uint32) << 16).view(np.float32)


def convert(source: Path, target: Path, on_progress: Callable[[float], None] = lambda _: None) -> None:
    """Writes the graph `target`, and beside it all else that runs it. `on_progress` is given the share that is done.

    `network.py` describes the graph's inputs and outputs.
    """
    for name in ("config.json", "tokenizer.json"):
        shutil.copyfile(source / name, target.with_name(name))
    template = (source / "chat_template.jinja").read_text(encoding="utf-8")
    # With today's date at its start, the fixed prompt would have to be read again every day.
    template = re.sub(r"strftime_now\([^)]*\)", '"given below"', template)
    template = re.sub(r"{% (end)?generation %}", "{% if false %}{% endif %}", template)  # marks for training
    target.with_name("chat_template.jinja").write_text(template, encoding="utf-8")
    _TransformerGraph(json.loads((source / "config.json").read_bytes()), StoredWeights(source), target).write(
        on_progress
    )


def quantise(rows: np.ndarray, bits: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The levels of each block, the level that stands for zero in it, and its scale.

    A block's largest weight matters most. It gets the level 0, and stays exact.
    """
    blocks, top = rows.reshape(len(rows), -1, _BLOCK), np.float32(2**bits - 1)
    low, high = blocks.min(axis=2, keepdims=True, initial=0), blocks.max(axis=2, keepdims=True, initial=1e-12)
    largest = np.where(high > -low, high, low)
    zero = np.rint((top + _CLIPPED_STEPS) * np.abs(largest) / (high - low)).clip(1, top)
    scale = -largest / zero
    levels = np.rint(blocks / scale + zero).clip(0, top)
    return levels.astype(np.uint8), zero[..., 0].astype(np.uint8), scale[..., 0]


def _packed(levels: np.ndarray, bits: int) -> np.ndarray:
    if bits == 8:
        return levels
    levels = np.pad(levels, [(0, 0)] * (levels.ndim - 1) + [(0, levels.shape[-1] % 2)])
    return levels[..., ::2] | levels[..., 1::2] << 4


class _TransformerGraph:
    def __init__(self, config: dict[str, Any], weights: StoredWeights, target: Path) -> None:
        self._config = config
        self._weights = weights
        self._onnx = OnnxWriter(target)
        self._caches: list[str] = []

    def write(self, on_progress: Callable[[float], None]) -> None:
        onnx, count = self._onnx, self._config["num_hidden_layers"]
        tokens, asked = onnx.input("tokens", [1, "new"], integers=True), onnx.input("asked", ["asked"], integers=True)
        total = onnx.input("total", [1], integers=True)
        lengths = [onnx.op("Cast", length, to=6) for length in (onnx.op("Sub", total, 1), onnx.op("Squeeze", total))]
        rotation = [onnx.input(name, ["room", "half"]) for name in ("cos", "sin")]

        embeddings = self._quantised(["embed_tokens"], bits=8)  # they also choose the next token, which 4 bits blur
        levels, zero, scale = (onnx.op("Cast", onnx.op("Gather", it, tokens), to=1) for it in embeddings)
        x = onnx.op("Mul", onnx.op("Sub", levels, onnx.op("Unsqueeze", zero, [3])), onnx.op("Unsqueeze", scale, [3]))
        x = onnx.op("Reshape", x, [1, -1, self._config["hidden_size"]])
        for number in range(count):
            x = onnx.op("Add", x, self._attention(x, number, lengths, rotation))
            x = onnx.op("Add", x, self._feed_forward(x, f"layers.{number}"))
            on_progress((number + 1) / count)
        x = self._normed(onnx.op("Gather", x, asked, axis=1), "norm")
        onnx.save(self._multiplied(x, *embeddings, bits=8), *self._caches)

    def _attention(self, x: str, number: int, lengths: list[str], rotation: list[str]) -> str:
        onnx, config, at = self._onnx, self._config, f"layers.{number}"
        is_rotary = config["no_rope_layers"][number]  # despite its name, 1 means that the layer has the rotation
        past = [onnx.input(f"{name}{number}", [1, "heads", "room", "head"]) for name in ("keys", "values")]
        x = self._linear(self._normed(x, f"{at}.input_layernorm"), *(f"{at}.self_attn.{name}_proj" for name in "qkv"))
        x, *present = onnx.outputs_of(
            "GroupQueryAttention", 3, x, "", "", *past, *lengths, *rotation * is_rotary, domain=_CONTRIB,
            num_heads=config["num_attention_heads"], kv_num_heads=config["num_key_value_heads"], do_rotary=is_rotary,
        )  # fmt: skip
        self._caches += present
        return self._linear(x, f"{at}.self_attn.o_proj")

    def _feed_forward(self, x: str, at: str) -> str:
        x = self._normed(x, f"{at}.post_attention_layernorm")
        silu = self._onnx.op("QuickGelu", self._linear(x, f"{at}.mlp.gate_proj"), alpha=1.0, domain=_CONTRIB)
        return self._linear(self._onnx.op("Mul", silu, self._linear(x, f"{at}.mlp.up_proj")), f"{at}.mlp.down_proj")

    def _normed(self, x: str, name: str) -> str:
        weight = widen(self._weights.bfloat16(f"model.{name}.weight"))
        return self._onnx.op("SimplifiedLayerNormalization", x, weight, epsilon=self._config["rms_norm_eps"])

    def _linear(self, x: str, *names: str) -> str:
        """Its outputs are those of all these matrices in a row."""
        bits = 8 if _SENSITIVE.fullmatch(names[0]) else 4
        return self._multiplied(x, *self._quantised(names, bits=bits), bits=bits)

    def _quantised(self, names: Sequence[str], *, bits: int) -> list[np.ndarray]:
        parts = [
            quantise(widen(rows[start : start + _ROWS_AT_A_TIME]), bits)
            for rows in (self._weights.bfloat16(f"model.{name}.weight") for name in names)
            for start in range(0, len(rows), _ROWS_AT_A_TIME)
        ]
        return list(map(np.concatenate, zip(*parts, strict=True)))

    def _multiplied(self, x: str, levels: np.ndarray, zero: np.ndarray, scale: np.ndarray, *, bits: int) -> str:
        """At accuracy level 4, the input is rounded to 8 bits, so that VNNI or ARM's dot product does the work."""
        return self._onnx.op(
            "MatMulNBits", x, _packed(levels, bits), scale, _packed(zero, bits), domain=_CONTRIB,
            N=len(levels), K=levels[0].size, bits=bits, block_size=_BLOCK, accuracy_level=4,
        )  # fmt: skip
