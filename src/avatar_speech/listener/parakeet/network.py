"""Runs the converted networks."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from avatar_core.models.checks import damaged
from avatar_speech.listener.mel import normalised_log_mel
from avatar_speech.listener.recogniser import Interrupted
from avatar_speech.sound import Samples

MAX_DISTANCE = 200  # in frames of 80 ms. Attention takes frames that are further apart as being this far apart
PROBE_WIDTH = 64
_SUBSAMPLING = 8


class Network:
    def __init__(self, folder: Path, threads: int) -> None:
        config = _read_json(folder / "config.json")
        self.tokens: list[str] = _read_json(folder / "tokens.json")  # the blank follows them
        self.durations: list[int] = config["durations"]
        self.state_size: int = 2 * config["num_decoder_layers"] * config["decoder_hidden_size"]
        self._heads, self._bands = (config["encoder_config"][key] for key in ("num_attention_heads", "num_mel_bins"))
        self._encoding_run = _run_options()
        unsigned = _sums_saturate(folder / "probe.onnx")
        self._encoder = _session(folder / "encoder.onnx", threads, unsigned=unsigned)
        self._predictor = _session(folder / "predictor.onnx", 1, unsigned=unsigned)
        self._joint = _session(folder / "joint.onnx", 1, unsigned=unsigned)

    def encode(self, samples: Samples) -> Samples:
        """One row for each 80 ms. Raises Interrupted."""
        self._encoding_run = run = _run_options()
        features = normalised_log_mel(samples, self._bands)
        count = -(-len(features) // _SUBSAMPLING)
        distances = np.arange(1 - count, count).clip(-MAX_DISTANCE, MAX_DISTANCE) + MAX_DISTANCE
        pairs = np.tile(np.subtract.outer(np.arange(count), np.arange(count)) + count - 1, (self._heads, 1, 1))
        inputs = {"features": features, "distances": distances, "pairs": pairs}
        try:
            frames: Samples = self._encoder.run(None, inputs, run)[0]
        except Exception as error:  # its errors have no common base
            if run.terminate:
                raise Interrupted from error
            raise
        return frames

    def interrupt(self) -> None:
        """Ends a call of `encode` that runs on another thread."""
        self._encoding_run.terminate = True

    def predict(self, tokens: list[int], states: Samples) -> tuple[Samples, Samples]:
        """For each token and the state before it: the prediction, and the state after it."""
        predictions, after = self._predictor.run(None, {"tokens": np.array(tokens, np.int64), "state": states})
        return predictions, after

    def logits(self, frame: Samples, predictions: Samples) -> Samples:
        """A row for each prediction: the tokens, the blank, and then the durations."""
        logits: Samples = self._joint.run(None, {"sum": frame + predictions})[0]
        return logits


def _read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise damaged(path, remove=path.parent) from error


def _run_options() -> Any:
    import onnxruntime

    options = onnxruntime.RunOptions()
    options.log_severity_level = 4
    return options


def _sums_saturate(probe: Path) -> bool:
    """With signed weights, they do on x86 without VNNI. Unsigned weights never do, but take twice as long."""
    total = _session(probe, 1, unsigned=False).run(None, {"row": np.ones((1, PROBE_WIDTH), np.float32)})[0]
    return not np.allclose(total, PROBE_WIDTH, rtol=0.01)


def _session(path: Path, threads: int, *, unsigned: bool) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_cpu_mem_arena = False  # it would keep what the longest utterance needed
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # other nodes need the cores
    options.add_session_config_entry("session.x64quantprecision", str(int(unsigned)))
    options.log_severity_level = 4  # its errors are raised too
    try:
        return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # its errors have no common base
        raise damaged(path, remove=path.parent) from error
