"""A random model with SmolLM3's architecture, and what it computes, written out in NumPy."""

import json

import numpy as np

from avatar_core.models.onboard.convert import StoredWeights, widen

WIDTH, HEADS, KEY_HEADS, HEAD, INNER, TOKENS = 64, 4, 2, 16, 64, 257


def write_tiny_model(folder):
    shapes = {"embed_tokens": (TOKENS, WIDTH), "norm": (WIDTH,)}
    for at in (f"layers.{number}" for number in range(4)):
        shapes |= {f"{at}.{name}_layernorm": (WIDTH,) for name in ("input", "post_attention")}
        shapes |= {f"{at}.self_attn.{name}_proj": (WIDTH, WIDTH) for name in "qo"}
        shapes |= {f"{at}.self_attn.{name}_proj": (KEY_HEADS * HEAD, WIDTH) for name in "kv"}
        shapes |= {f"{at}.mlp.{name}_proj": (INNER, WIDTH) for name in ("gate", "up")}
        shapes |= {f"{at}.mlp.down_proj": (WIDTH, INNER)}
    random, header, data = np.random.default_rng(0), {}, b""
    for name, shape in shapes.items():
        values = random.normal(1, 0.2, shape) if len(shape) == 1 else random.integers(-8, 8, shape) / 32
        values = (values / (8 if "mlp" in name else 1)).astype(np.float32)  # rounding must not hide a fault
        bfloat16 = (values.view(np.uint32) >> 16).astype(np.uint16).tobytes()
        offsets = [len(data), len(data) + len(bfloat16)]
        header[f"model.{name}.weight"] = {"dtype": "BF16", "shape": shape, "data_offsets": offsets}
        data += bfloat16
    config = {"num_hidden_layers": 4, "num_attention_heads": HEADS, "num_key_value_heads": KEY_HEADS}
    config |= {"rope_theta": 100.0, "rms_norm_eps": 1e-6, "no_rope_layers": [1, 1, 1, 0], "bos_token_id": 0}
    config |= {"model_type": "smollm3", "hidden_size": WIDTH, "intermediate_size": INNER, "max_position_embeddings": 64}
    letters = [chr(code) for code in (*range(33, 127), *range(161, 173), *range(174, 324))]  # one for each byte
    steps = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": False}
    end = {"id": TOKENS - 1, "content": "<|im_end|>", "special": True}
    end |= dict.fromkeys(("single_word", "lstrip", "rstrip", "normalized"), False)
    model = {"type": "BPE", "vocab": {letter: id for id, letter in enumerate(letters)}, "merges": []}
    tokenizer = {"model": model, "pre_tokenizer": steps, "decoder": steps, "added_tokens": [end]}

    folder.mkdir(parents=True)
    start = json.dumps(header).encode()
    (folder / "model.safetensors").write_bytes(len(start).to_bytes(8, "little") + start + data)
    (folder / "config.json").write_text(json.dumps(config | {"eos_token_id": TOKENS - 1}))
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    return folder


def reference_logits(folder, config, ids):
    stored = StoredWeights(folder)

    def weight(name):
        return widen(stored.bfloat16(f"model.{name}.weight"))

    def normed(x, name):
        return x / np.sqrt((x**2).mean(-1, keepdims=True) + config["rms_norm_eps"]) * weight(name)

    def rotated(heads):
        angles = np.outer(range(len(ids)), config["rope_theta"] ** -(np.arange(0, HEAD, 2) / HEAD))
        first, second = np.split(heads, 2, axis=-1)
        cos, sin = np.cos(angles), np.sin(angles)
        return np.concatenate([first * cos - second * sin, second * cos + first * sin], axis=-1)

    x = weight("embed_tokens")[ids]
    for number, is_rotary in enumerate(config["no_rope_layers"]):
        at = f"layers.{number}"
        h = normed(x, f"{at}.input_layernorm")
        q, k, v = ((h @ weight(f"{at}.self_attn.{n}_proj").T).reshape(len(ids), -1, HEAD).swapaxes(0, 1) for n in "qkv")
        if is_rotary:
            q, k = rotated(q), rotated(k)
        k, v = (np.repeat(part, HEADS // KEY_HEADS, axis=0) for part in (k, v))
        scores = np.tril(np.exp(q @ k.swapaxes(1, 2) / HEAD**0.5))
        attended = (scores / scores.sum(-1, keepdims=True) @ v).swapaxes(0, 1).reshape(len(ids), WIDTH)
        x = x + attended @ weight(f"{at}.self_attn.o_proj").T
        h = normed(x, f"{at}.post_attention_layernorm")
        gate, up = (h @ weight(f"{at}.mlp.{name}_proj").T for name in ("gate", "up"))
        x = x + (gate / (1 + np.exp(-gate)) * up) @ weight(f"{at}.mlp.down_proj").T
    return normed(x, "norm") @ weight("embed_tokens").T
