"""Whisper's published weights, converted once for CTranslate2 with NumPy alone."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from avatar_core.errors import UserError
from avatar_core.models.checks import check_whole
from avatar_core.models.hub import HubModel
from avatar_speech.cache import cached, fingerprint, make_once

_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
SIZES = {
    "tiny": HubModel("openai/whisper-tiny", "169d4a4341b33bc18d8881c4b69c2e104e1cc0af", _FILES),
    "base": HubModel("openai/whisper-base", "e37978b90ca9030d5170a5c07aadb050351a65bb", _FILES),
    "small": HubModel("openai/whisper-small", "973afd24965f72e36ca33b3055d56a652f456b4d", _FILES),
}


def find(model: str) -> Path | None:
    """The converted model, if it is on this machine. `model` is a size or a folder. Raises UserError for damage."""
    own = Path(model).expanduser()
    if model not in SIZES and _is_converted(own):
        check_whole(own / "model.bin", own / "tokenizer.json")
        return own
    if (folder := cached(_cache_name(model))).is_dir():
        check_whole(folder / "model.bin", *folder.glob("*.json"), remove=folder)
        return folder
    if source := SIZES[model].find() if model in SIZES else own:
        check_whole(*(source / name for name in _FILES))
    return None


def fetch(model: str) -> Path:
    if folder := find(model):
        return folder
    source = SIZES[model].fetch() if model in SIZES else Path(model).expanduser()
    return make_once(_cache_name(model), lambda target: _convert(source, target))


def _is_converted(folder: Path) -> bool:
    return all((folder / name).is_file() for name in ("model.bin", "tokenizer.json"))


def _cache_name(model: str) -> str:
    if model in SIZES:
        return f"whisper-{model}-{SIZES[model].revision[:12]}"
    folder = Path(model).expanduser()
    if not all((folder / name).is_file() for name in _FILES):
        raise UserError(
            f'The listener\'s model "{model}" is not one of parakeet, {", ".join(SIZES)}, nor an installed engine, '
            "nor a folder with "
            f"{', '.join(_FILES)}, nor one with CTranslate2's model.bin and tokenizer.json."
        )
    return f"whisper-{fingerprint(folder / 'model.safetensors')}"


class _Tensors:
    """The tensors under one prefix of their names, and how each kind of layer takes them."""

    def __init__(self, tensors: dict[str, Any], prefix: str) -> None:
        self._tensors, self._prefix = tensors, prefix

    def __getitem__(self, name: str) -> Any:
        return self._tensors[f"{self._prefix}.{name}"].astype(np.float32)

    def under(self, name: str) -> "_Tensors":
        return _Tensors(self._tensors, f"{self._prefix}.{name}")

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]

    def linear(self, spec: Any, *names: str) -> None:
        """Several layers are fused into one. Whisper's key projections have no bias."""
        weights = [self[f"{name}.weight"] for name in names]
        biases = [
            np.zeros(len(weight), np.float32) if name.endswith("k_proj") else self[f"{name}.bias"]
            for name, weight in zip(names, weights, strict=True)
        ]
        spec.weight, spec.bias = np.concatenate(weights), np.concatenate(biases)

    def attention(self, spec: Any, name: str, fused: tuple[str, ...]) -> None:
        self.norm(spec.layer_norm, f"{name}_layer_norm")
        for linear, group in zip(spec.linear, fused, strict=True):
            self.linear(linear, *(f"{name}.{part}_proj" for part in group.split()))

    def stack(self, spec: Any) -> None:
        spec.position_encodings.encodings = self["embed_positions.weight"]
        self.norm(spec.layer_norm, "layer_norm")
        for number, layer in enumerate(spec.layer):
            tensors = self.under(f"layers.{number}")
            tensors.attention(layer.self_attention, "self_attn", ("q k v", "out"))
            if hasattr(layer, "attention"):
                tensors.attention(layer.attention, "encoder_attn", ("q", "k v", "out"))
            tensors.norm(layer.ffn.layer_norm, "final_layer_norm")
            tensors.linear(layer.ffn.linear_0, "fc1")
            tensors.linear(layer.ffn.linear_1, "fc2")


def _convert(source: Path, target: Path) -> None:
    from ctranslate2.specs import WhisperSpec
    from safetensors.numpy import load_file

    config, generation, tokenizer = (json.loads((source / name).read_bytes()) for name in _FILES[:3])
    spec = WhisperSpec(
        *(config[f"{part}_{key}"] for part in ("encoder", "decoder") for key in ("layers", "attention_heads"))
    )
    tensors = load_file(source / "model.safetensors")
    encoder, decoder = _Tensors(tensors, "model.encoder"), _Tensors(tensors, "model.decoder")
    encoder.linear(spec.encoder.conv1, "conv1")
    encoder.linear(spec.encoder.conv2, "conv2")
    encoder.stack(spec.encoder)
    decoder.stack(spec.decoder)
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = decoder["embed_tokens.weight"]
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    timestamps = [f"<|{step * 0.02:.2f}|>" for step in range(config["vocab_size"] - len(ids))]
    spec.register_vocabulary(sorted(ids, key=ids.__getitem__) + timestamps)
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
