"""Converts a BERT-style model from safetensors to an int8 ONNX graph.

Up to four fifths of such a model is its table of word vectors. That goes into a file of its own, from which only the
rows of a text are read.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open

from avatar_core.models.onnx_writer import OnnxWriter

_RUNTIME = "com.microsoft"
_LARGEST_WEIGHT = 63  # seven bits: with eight, AVX2's sums of two products overflow
_ROWS_AT_ONCE = 10_000


def convert(source: Path, target: Path, tokenizer: str) -> None:
    """Fills the folder `target`. A model with a classifier puts out its logit, any other the mean of its tokens."""
    config = json.loads((source / "config.json").read_bytes())
    with safe_open(source / "model.safetensors", "np") as weights:
        graph = _Graph(OnnxWriter(target / "model.onnx", one_file=True), weights, config)
        graph.write()
        table = weights.get_slice(f"{graph.prefix}embeddings.word_embeddings.weight")
        with (target / "words.float16").open("wb") as file:
            for start in range(0, config["vocab_size"], _ROWS_AT_ONCE):
                end = min(start + _ROWS_AT_ONCE, config["vocab_size"])
                file.write(table[start:end].astype(np.float16).tobytes())
    shutil.copyfile(source / tokenizer, target / f"tokenizer{Path(tokenizer).suffix}")


class _Graph:
    def __init__(self, writer: OnnxWriter, weights: Any, config: dict[str, Any]) -> None:
        self._writer, self._add = writer, writer.op
        self._weights, self._config = weights, config
        self._is_classifier = config["model_type"] == "xlm-roberta"
        self.prefix = "roberta." if self._is_classifier else ""

    def write(self) -> None:
        hidden = self._embeddings(self._writer.input("words", [1, "tokens", self._config["hidden_size"]]))
        for number in range(self._config["num_hidden_layers"]):
            last = number == self._config["num_hidden_layers"] - 1
            hidden = self._layer(
                hidden, f"{self.prefix}encoder.layer.{number}", first_only=last and self._is_classifier
            )
        if self._is_classifier:
            result = self._linear(self._add("Tanh", self._linear(hidden, "classifier.dense")), "classifier.out_proj")
        else:
            result = self._add("ReduceMean", hidden, axes=[1])
        self._writer.save(result)

    def _embeddings(self, words: str) -> str:
        at = f"{self.prefix}embeddings"
        first = 2 if self._is_classifier else 0  # RoBERTa counts positions from after its padding token
        positions = self._weights.get_tensor(f"{at}.position_embeddings.weight")[first:]
        positions = positions + self._weights.get_tensor(f"{at}.token_type_embeddings.weight")[0]
        used = self._first_tokens(positions[None], self._add("Shape", words, start=1, end=2))
        return self._normalised_sum(words, used, f"{at}.LayerNorm")

    def _layer(self, hidden: str, at: str, *, first_only: bool) -> str:
        """With `first_only`, it computes only the first token, which is all that a classifier reads."""
        wanted = self._first_tokens(hidden, [1]) if first_only else hidden
        attended = self._add(
            "MultiHeadAttention",
            self._linear(wanted, f"{at}.attention.self.query"),
            self._linear(hidden, f"{at}.attention.self.key"),
            self._linear(hidden, f"{at}.attention.self.value"),
            domain=_RUNTIME,
            num_heads=self._config["num_attention_heads"],
        )
        attended = self._linear(attended, f"{at}.attention.output.dense")
        hidden = self._normalised_sum(attended, wanted, f"{at}.attention.output.LayerNorm")
        inner = self._add("Gelu", self._linear(hidden, f"{at}.intermediate.dense"), domain=_RUNTIME)
        return self._normalised_sum(self._linear(inner, f"{at}.output.dense"), hidden, f"{at}.output.LayerNorm")

    def _linear(self, value: str, at: str) -> str:
        weight = self._weights.get_tensor(f"{at}.weight").T
        scales = np.maximum(np.abs(weight).max(axis=0), 1e-8) / _LARGEST_WEIGHT
        return self._add(
            "DynamicQuantizeMatMul",
            value,
            np.round(weight / scales).astype(np.int8),
            scales.astype(np.float32),
            "",
            self._stored(f"{at}.bias"),
            domain=_RUNTIME,
        )

    def _normalised_sum(self, one: str, other: str, at: str) -> str:
        scale, shift = self._stored(f"{at}.weight"), self._stored(f"{at}.bias")
        epsilon = self._config["layer_norm_eps"]
        return self._add("SkipLayerNormalization", one, other, scale, shift, domain=_RUNTIME, epsilon=epsilon)

    def _first_tokens(self, value: Any, count: Any) -> str:
        return self._add("Slice", value, [0], count, [1])

    def _stored(self, name: str) -> np.ndarray:
        return self._weights.get_tensor(name)
