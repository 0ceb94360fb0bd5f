"""Runs the converted default model on onnxruntime, and keeps the keys and values of what it has read."""

import json
import mmap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from avatar_core.models.onboard.slots import CONTEXT_TOKENS
from avatar_core.process.heap import release_mapped


def read_config(file: Path) -> Any:
    """The makers' description of the network in this file."""
    return json.loads(file.with_name("config.json").read_bytes())


class Transformer:
    def __init__(self, file: Path, threads: int, device: str) -> None:
        import onnxruntime

        self.config = read_config(file)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.force_spinning_stop", "1")  # other nodes need the cores
        providers = ["CUDAExecutionProvider"] * (device == "cuda") + ["CPUExecutionProvider"]
        self.session = onnxruntime.InferenceSession(file, options, providers)
        release_mapped(file.with_suffix(".weights"))  # it has repacked them for the processor
        self.head_size = self.config["hidden_size"] // self.config["num_attention_heads"]
        speeds = self.config["rope_theta"] ** -(np.arange(0, self.head_size, 2) / self.head_size)
        angles = np.outer(range(CONTEXT_TOKENS), speeds)
        self.cos, self.sin = np.cos(angles).astype(np.float32), np.sin(angles).astype(np.float32)


class ModelContext:
    """The `tokens` that the network has read in one slot. Only the room that they fill takes memory."""

    def __init__(self, network: Transformer) -> None:
        self.tokens: list[int] = []
        self._network = network
        config, session = network.config, network.session
        shape = (config["num_hidden_layers"], 2, 1, config["num_key_value_heads"], CONTEXT_TOKENS, network.head_size)
        memory = mmap.mmap(-1, 4 * int(np.prod(shape)), mmap.MAP_PRIVATE)  # NumPy's own would have huge pages
        self._cache = np.ndarray(shape, np.float32, memory)

        self._binding = session.io_binding()
        self._binding.bind_cpu_input("cos", network.cos)
        self._binding.bind_cpu_input("sin", network.sin)
        self._logits, *presents = (output.name for output in session.get_outputs())
        self._binding.bind_output(self._logits)
        pasts = (each.name for each in session.get_inputs() if each.name.startswith(("keys", "values")))
        for past, present, part in zip(pasts, presents, self._cache.reshape(-1, *shape[2:]), strict=True):
            place = "cpu", 0, np.float32, part.shape, part.ctypes.data  # the same for both, so nothing is copied
            self._binding.bind_input(past, *place)
            self._binding.bind_output(present, *place)

    def read(self, tokens: Sequence[int], *, logits: int = 0) -> np.ndarray:
        """Appends these tokens. For the last `logits` of them, it gives the scores of the token that would follow."""
        self._binding.bind_cpu_input("tokens", np.array([tokens]))
        self._binding.bind_cpu_input("total", np.array([len(self.tokens) + len(tokens)]))
        self._binding.bind_cpu_input("asked", np.arange(len(tokens) - logits, len(tokens)))
        self._binding.bind_output(self._logits)
        self._network.session.run_with_iobinding(self._binding)
        self.tokens += tokens
        scores: np.ndarray = self._binding.get_outputs()[0].numpy()[0].copy()
        return scores

    def cut_out(self, start: int, end: int) -> None:
        """Moves the later tokens up. Their keys are rotated back, as if they had stood there from the start."""
        count = len(self.tokens) - end
        cos, sin = self._network.cos[end - start], self._network.sin[end - start]
        for layer, is_rotary in zip(self._cache, self._network.config["no_rope_layers"], strict=True):
            layer[..., start : start + count, :] = layer[..., end : end + count, :]
            if is_rotary:
                first, second = np.split(layer[0, ..., start : start + count, :], 2, axis=-1)
                first[:], second[:] = first * cos + second * sin, second * cos - first * sin
        del self.tokens[start:end]

    def save(self, file: Path) -> None:
        """In half precision, which it also goes on with, so that it answers the same after a restart."""
        filled = self._cache[..., : len(self.tokens), :]
        with file.open("wb") as stream:
            np.savez(stream, *(layer.astype(np.float16) for layer in filled), tokens=self.tokens)
        self.restore(file)

    def restore(self, file: Path) -> None:
        self.tokens = []
        with np.load(file) as stored:
            tokens = stored["tokens"].tolist()
            for number, layer in enumerate(self._cache):
                layer[..., : len(tokens), :] = stored[f"arr_{number}"]
        self.tokens = tokens
