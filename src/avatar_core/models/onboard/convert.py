"""Converts a Llama-style model from its maker's safetensors to a 4-bit GGUF file, one tensor at a time."""

import json
import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gguf
import numpy as np

_ROWS_AT_A_TIME = 32  # they stay in the processor's cache
_PRE_TOKENISERS = {"smollm3": "smaug-bpe", "llama": "smollm"}  # by architecture, for the SmolLM family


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


def convert(
    source: Path,
    target: Path,
    on_progress: Callable[[float], None] = lambda _: None,
    matrices: gguf.GGMLQuantizationType = gguf.GGMLQuantizationType.Q4_0,
) -> None:
    """Writes the file `target`. `on_progress` is given the share that is done."""
    config = json.loads((source / "config.json").read_bytes())
    weights = StoredWeights(source)
    writer = gguf.GGUFWriter(target, config["model_type"])
    _add_dimensions(writer, config)
    _add_tokeniser(writer, source, config)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    types = {name: _type_of(name, shape, matrices) for name, shape in weights.shapes.items()}
    for name, shape in weights.shapes.items():
        size = math.prod(gguf.quant_shape_to_byte_shape(shape, types[name]))
        stored_as = names.get_name(name, try_suffixes=[".weight"])
        assert stored_as, name
        writer.add_tensor_info(stored_as, shape, np.dtype(np.float32), size, types[name])
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()

    head_size = config["hidden_size"] // config["num_attention_heads"]
    done, total = 0, sum(map(math.prod, weights.shapes.values()))
    for name, kind in types.items():
        rows = np.atleast_2d(weights.bfloat16(name))
        if "q_proj" in name or "k_proj" in name:  # llama.cpp rotates neighbouring rows, not the halves of a head
            rows = rows.reshape(-1, 2, head_size // 2, rows.shape[1]).swapaxes(1, 2).reshape(rows.shape)
        blocks = (rows[start : start + _ROWS_AT_A_TIME] for start in range(0, len(rows), _ROWS_AT_A_TIME))
        writer.write_tensor_data(np.concatenate([gguf.quantize(widen(block), kind) for block in blocks]))
        done += rows.size
        on_progress(done / total)
    writer.close()


def _type_of(name: str, shape: tuple[int, ...], matrices: gguf.GGMLQuantizationType) -> gguf.GGMLQuantizationType:
    """The embeddings also choose the next token, which 4 bits would blur."""
    if len(shape) == 1:
        return gguf.GGMLQuantizationType.F32
    return gguf.GGMLQuantizationType.Q8_0 if "embed_tokens" in name else matrices


def _add_dimensions(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def _add_tokeniser(writer: gguf.GGUFWriter, source: Path, config: dict[str, Any]) -> None:
    tokeniser = json.loads((source / "tokenizer.json").read_bytes())
    added = tokeniser["added_tokens"]
    ids = tokeniser["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    types = {it["content"]: gguf.TokenType.CONTROL if it["special"] else gguf.TokenType.USER_DEFINED for it in added}
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_PRE_TOKENISERS[config["model_type"]])
    writer.add_token_list(tokens)
    writer.add_token_types([types.get(token, gguf.TokenType.NORMAL) for token in tokens])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokeniser["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    if (file := source / "chat_template.jinja").is_file():  # without one, llama.cpp uses ChatML
        # With today's date at its start, the fixed prompt would have to be read again every day.
        writer.add_chat_template(re.sub(r"strftime_now\([^)]*\)", '"given below"', file.read_text(encoding="utf-8")))
