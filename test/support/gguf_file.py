"""Writes SmolLM2 as a GGUF file in 8 bits, as an owner might bring it."""

import json

import gguf

from avatar_core.models.onboard.convert import StoredWeights, widen


def write_gguf(source, target):
    config = json.loads((source / "config.json").read_bytes())
    weights = StoredWeights(source)
    writer = gguf.GGUFWriter(target, "llama")
    _add_dimensions(writer, config)
    _add_tokeniser(writer, source, config)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head_size = config["hidden_size"] // config["num_attention_heads"]
    for name in weights.shapes:
        rows = widen(weights.bfloat16(name))
        if "q_proj" in name or "k_proj" in name:  # llama.cpp rotates neighbouring rows, not the halves of a head
            rows = rows.reshape(-1, 2, head_size // 2, rows.shape[1]).swapaxes(1, 2).reshape(rows.shape)
        kind = gguf.GGMLQuantizationType.Q8_0 if rows.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), gguf.quantize(rows, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_dimensions(writer, config):
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def _add_tokeniser(writer, source, config):
    tokeniser = json.loads((source / "tokenizer.json").read_bytes())
    added = tokeniser["added_tokens"]
    ids = tokeniser["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    types = {it["content"]: gguf.TokenType.CONTROL if it["special"] else gguf.TokenType.USER_DEFINED for it in added}
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([types.get(token, gguf.TokenType.NORMAL) for token in tokens])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokeniser["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
