"""Builds Parakeet's three networks as ONNX graphs from the published weights, with NumPy alone.

The encoder is a FastConformer (Rekesh et al. 2023). The predictor and the joint network form a token-and-duration
transducer (Xu et al. 2023).
"""

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub.utils import tqdm
from onnx import TensorProto
from safetensors import safe_open

from avatar_core.models.onnx_writer import OnnxWriter
from avatar_speech.listener.parakeet.network import MAX_DISTANCE, PROBE_WIDTH

Tensors = Callable[[str], Any]


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())

    def tensor(name: str) -> Any:
        # Opened for each tensor, or all that was read would stay mapped in memory.
        with safe_open(source / "model.safetensors", "numpy") as file:
            return file.get_tensor(name)

    _encoder(OnnxWriter(target / "encoder.onnx"), tensor, config["encoder_config"])
    _predictor(OnnxWriter(target / "predictor.onnx"), tensor, config)
    _joint(OnnxWriter(target / "joint.onnx"), tensor, config["decoder_hidden_size"])
    _probe(OnnxWriter(target / "probe.onnx"))
    vocabulary = json.loads((source / "tokenizer.json").read_bytes())["model"]["vocab"]
    (target / "tokens.json").write_text(json.dumps(sorted(vocabulary, key=vocabulary.get)))
    shutil.copyfile(source / "config.json", target / "config.json")


def _encoder(graph: OnnxWriter, tensor: Tensors, config: dict[str, Any]) -> None:
    """From features (time, bands) to frames (time / 8, the joint network's width)."""
    heads, width = config["num_attention_heads"], config["hidden_size"]
    value = _subsample(graph, tensor, graph.input("features", ["time", config["num_mel_bins"]]))
    graph.input("distances", ["distances"], integers=True)
    graph.input("pairs", [heads, "frames", "frames"], integers=True)
    angles = np.outer(np.arange(-MAX_DISTANCE, MAX_DISTANCE + 1), 10000.0 ** (-np.arange(0, width, 2) / width))
    waves = np.stack([np.sin(angles), np.cos(angles)], axis=-1).reshape(-1, width).astype(np.float32)
    for number in tqdm(range(config["num_hidden_layers"]), desc="Converting Parakeet", unit="layer", disable=False):
        value = _ConformerLayer(graph, tensor, f"encoder.layers.{number}", heads).build(value, waves)
    graph.save(graph.linear(value, tensor("encoder_projector.weight"), tensor("encoder_projector.bias")))


def _subsample(graph: OnnxWriter, tensor: Tensors, features: str) -> str:
    def weights(name: str) -> tuple[Any, Any]:
        return tensor(f"encoder.subsampling.{name}.weight"), tensor(f"encoder.subsampling.{name}.bias")

    halving = {"strides": [2, 2], "pads": [1, 1, 1, 1]}
    value = graph.op("Relu", graph.op("Conv", graph.op("Unsqueeze", features, [0, 1]), *weights("layers.0"), **halving))
    for number in (2, 5):
        depthwise = weights(f"layers.{number}")
        value = graph.op("Conv", value, *depthwise, group=len(depthwise[1]), **halving)
        value = graph.op("Relu", graph.op("Conv", value, *weights(f"layers.{number + 1}")))
    weight, bias = weights("linear")
    value = graph.op("Reshape", graph.op("Transpose", value, perm=[0, 2, 1, 3]), [-1, weight.shape[1]])
    return graph.op("Gemm", value, weight, bias, transB=1)


class _ConformerLayer:
    def __init__(self, graph: OnnxWriter, tensor: Tensors, prefix: str, heads: int) -> None:
        self._graph, self._op, self._heads = graph, graph.op, heads
        self._tensor = lambda name: tensor(f"{prefix}.{name}")

    def build(self, value: str, waves: Any) -> str:
        value = self._op("Add", value, self._feed_forward(value, "feed_forward1"))
        value = self._op("Add", value, self._attention(self._norm(value, "self_att"), waves))
        value = self._op("Add", value, self._convolution(self._norm(value, "conv")))
        value = self._op("Add", value, self._feed_forward(value, "feed_forward2"))
        return self._norm(value, "out")

    def _norm(self, value: str, name: str) -> str:
        return self._op("LayerNormalization", value, *(self._tensor(f"norm_{name}.{p}") for p in ("weight", "bias")))

    def _linear(self, value: str, name: str, gain: float = 1.0) -> str:
        weight = self._tensor(f"{name}.weight")
        return self._graph.linear(value, weight.reshape(len(weight), -1) * np.float32(gain))

    def _swish(self, value: str) -> str:
        return self._op("Mul", value, self._op("Sigmoid", value))

    def _feed_forward(self, value: str, name: str) -> str:
        hidden = self._swish(self._linear(self._norm(value, name), f"{name}.linear1"))
        return self._linear(hidden, f"{name}.linear2", gain=0.5)

    def _attention(self, value: str, waves: Any) -> str:
        op, width = self._op, waves.shape[1]

        def by_head(rows: str, order: list[int]) -> str:
            return op("Transpose", op("Reshape", rows, [0, self._heads, -1]), perm=order)

        weight = np.concatenate([self._tensor(f"self_attn.{part}_proj.weight") for part in "qkv"])
        queries, keys, values = self._graph.split(self._graph.linear(value, weight), 3)
        queries = by_head(queries, [1, 0, 2])
        # The keys of the distances do not depend on the sound, so they are worked out here.
        table = (waves @ self._tensor("self_attn.relative_k_proj.weight").T).astype(np.float16)
        distances = op("Cast", op("Gather", table, "distances"), to=TensorProto.FLOAT)
        by_content, by_distance = (
            op("MatMul", op("Add", queries, self._tensor(f"self_attn.{bias}")[:, None]), by_head(rows, [1, 2, 0]))
            for bias, rows in (("bias_u", keys), ("bias_v", distances))
        )
        scores = op("Add", by_content, op("GatherElements", by_distance, "pairs", axis=2))
        shares = op("Softmax", op("Mul", scores, np.float32((width // self._heads) ** -0.5)))
        mixed = op("Transpose", op("MatMul", shares, by_head(values, [1, 0, 2])), perm=[1, 0, 2])
        return self._linear(op("Reshape", mixed, [0, -1]), "self_attn.o_proj")

    def _convolution(self, value: str) -> str:
        op = self._op
        signal, gate = self._graph.split(self._linear(value, "conv.pointwise_conv1"), 2)
        channels = op("Unsqueeze", op("Transpose", op("Mul", signal, op("Sigmoid", gate))), [0])
        # The batch normalisation is folded into the convolution before it.
        gain = self._tensor("conv.norm.weight") / np.sqrt(self._tensor("conv.norm.running_var") + np.float32(1e-5))
        bias = self._tensor("conv.norm.bias") - gain * self._tensor("conv.norm.running_mean")
        kernel = self._tensor("conv.depthwise_conv.weight") * gain[:, None, None]
        channels = op("Conv", channels, kernel, bias, group=len(bias), pads=[kernel.shape[2] // 2] * 2)
        return self._linear(self._swish(op("Transpose", op("Squeeze", channels, [0]))), "conv.pointwise_conv2")


def _predictor(graph: OnnxWriter, tensor: Tensors, config: dict[str, Any]) -> None:
    """One step of the LSTM for a batch of tokens. A row of `state` holds each layer's output and cell."""
    op, layers = graph.op, config["num_decoder_layers"]
    state = graph.split(graph.input("state", ["batch", 2 * layers * config["decoder_hidden_size"]]), 2 * layers)
    embeddings = tensor("decoder.embedding.weight").astype(np.float16)
    value = op("Cast", op("Gather", embeddings, graph.input("tokens", ["batch"], integers=True)), to=TensorProto.FLOAT)
    after = []
    for number in range(layers):
        from_below, from_before = (
            graph.linear(rows, *(tensor(f"decoder.lstm.{kind}_{part}_l{number}") for kind in ("weight", "bias")))
            for part, rows in (("ih", value), ("hh", state[2 * number]))
        )
        admit, keep, new, emit = graph.split(op("Add", from_below, from_before), 4)
        kept = op("Mul", op("Sigmoid", keep), state[2 * number + 1])
        cell = op("Add", kept, op("Mul", op("Sigmoid", admit), op("Tanh", new)))
        value = op("Mul", op("Sigmoid", emit), op("Tanh", cell))
        after += [value, cell]
    weight, bias = (tensor(f"decoder.decoder_projector.{kind}") for kind in ("weight", "bias"))
    graph.save(graph.linear(value, weight, bias), op("Concat", *after, axis=1))


def _joint(graph: OnnxWriter, tensor: Tensors, width: int) -> None:
    """From the sum of a frame and a prediction to the logits of the tokens, the blank and the durations."""
    hidden = graph.op("Relu", graph.input("sum", ["batch", width]))
    graph.save(graph.linear(hidden, tensor("joint.head.weight"), tensor("joint.head.bias")))


def _probe(graph: OnnxWriter) -> None:
    """The sum of a row. With the largest weights, it shows whether a processor's 8-bit sums saturate."""
    graph.save(graph.linear(graph.input("row", [1, PROBE_WIDTH]), np.ones((1, PROBE_WIDTH), np.float32)))
