"""Resemble AI's speaker encoder, on onnxruntime."""

from pathlib import Path

import numpy as np

from avatar_speech.cache import fingerprint, make_once
from avatar_speech.listener.mel import mel_power
from avatar_speech.listener.voices.encoder import Embedding, unit
from avatar_speech.listener.wheel_model import WheelModel
from avatar_speech.sound import Samples, level_db

MODEL = WheelModel(
    "resemblyzer",
    "resemblyzer==0.1.4",
    "8f12eb2f1a9982d32e8db7856de754709b59c93a77bcf0ff536584b619a9dd1f",
    "resemblyzer/pretrained.pt",
)
_BANDS, _LAYERS, _SIZE = 40, 3, 256
_LEVELS_DB = (-26.0, -20.0)  # its input has no logarithm, so the level matters. The mean of two is steadier than one


class Resemblyzer:
    name = MODEL.release
    different_below = 0.6
    variance = 0.012

    def __init__(self) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(converted(), options, providers=["CPUExecutionProvider"])

    def embed(self, speech: Samples) -> Embedding:
        """The mean of its outputs after each frame. It errs less than the last output, which its makers use."""
        gains = 10 ** ((np.array(_LEVELS_DB, np.float32) - level_db(speech)) / 10)
        (outputs,) = self._session.run(None, {"mel": mel_power(speech, _BANDS)[:, None] * gains[:, None]})
        return unit(unit(np.maximum(outputs[len(outputs) // 4 :], 0)).mean(axis=(0, 1)))

    def threshold(self, lookalike: float) -> float:
        return 0.513 + 0.4 * lookalike


def converted() -> Path:
    checkpoint = MODEL.fetch()
    folder = make_once(f"resemblyzer-onnx-{fingerprint(checkpoint)}", lambda folder: _convert(checkpoint, folder))
    return folder / "encoder.onnx"


def _convert(checkpoint: Path, folder: Path) -> None:
    from avatar_core.models.onnx_writer import OnnxWriter
    from avatar_speech.listener.voices.checkpoint import read_tensors

    weights = read_tensors(checkpoint, "model_state")
    graph = OnnxWriter(folder / "encoder.onnx", one_file=True)
    value = graph.input("mel", ["frames", "levels", _BANDS])
    for layer in range(_LAYERS):
        # torch orders the gates input, forget, cell, output, and ONNX input, output, forget, cell.
        names = (f"lstm.{name}_l{layer}" for name in ("weight_ih", "weight_hh", "bias_ih", "bias_hh"))
        w, r, *biases = (np.concatenate([np.split(weights[name], 4)[gate] for gate in (0, 3, 1, 2)]) for name in names)
        states = graph.op("LSTM", value, w[None], r[None], np.concatenate(biases)[None], hidden_size=_SIZE)
        value = graph.op("Squeeze", states, [1])
    graph.save(graph.op("Add", graph.op("MatMul", value, weights["linear.weight"].T), weights["linear.bias"]))
