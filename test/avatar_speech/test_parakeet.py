"""Choosing an engine, and making Parakeet: from a tiny model of its form, and from the real one."""

import json
import os
import shutil

import numpy as np
import pytest
from safetensors.numpy import save_file

from avatar_core.errors import UserError
from avatar_core.models.hub import HubModel
from avatar_core.profile.file import Profile
from avatar_speech.listener import engines
from avatar_speech.listener.chain import Chain
from avatar_speech.listener.mel import normalised_log_mel
from avatar_speech.listener.parakeet import weights
from avatar_speech.listener.parakeet.network import Network
from avatar_speech.listener.recogniser import Interrupted
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.sound import MIC_RATE
from support.voices import spoken

WIDTH, HEADS, BANDS, CHANNELS, INNER, TOKENS = 64, 2, 16, 4, 32, 6


def write_tiny_model(folder):
    """Returns its tensors."""
    square, layer = (WIDTH, WIDTH), "encoder.layers.0"
    shapes = {f"{layer}.self_attn.{name}_proj.weight": square for name in ("q", "k", "v", "o", "relative_k")}
    shapes |= {f"{layer}.self_attn.bias_{name}": (HEADS, WIDTH // HEADS) for name in "uv"}
    shapes |= {f"{layer}.feed_forward{block}.linear{part}.weight": square for block in "12" for part in "12"}
    for name in ("norm_feed_forward1", "norm_feed_forward2", "norm_self_att", "norm_conv", "norm_out", "conv.norm"):
        shapes |= {f"{layer}.{name}.{kind}": (WIDTH,) for kind in ("weight", "bias", "running_mean", "running_var")}
    for name, shape in {
        f"{layer}.conv.pointwise_conv1": (2 * WIDTH, WIDTH, 1),
        f"{layer}.conv.pointwise_conv2": (*square, 1),
        f"{layer}.conv.depthwise_conv": (WIDTH, 1, 9),
        **{f"encoder.subsampling.layers.{number}": (CHANNELS, 1, 3, 3) for number in "025"},
        **{f"encoder.subsampling.layers.{number}": (CHANNELS, CHANNELS, 1, 1) for number in "36"},
        "encoder.subsampling.linear": (WIDTH, CHANNELS * BANDS // 8),
        "encoder_projector": (INNER, WIDTH),
        "decoder.embedding": (TOKENS + 1, INNER),
        "decoder.decoder_projector": (INNER, INNER),
        "joint.head": (TOKENS + 3, INNER),
    }.items():
        shapes |= {f"{name}.weight": shape, f"{name}.bias": shape[:1]}
    for part in ("ih", "hh"):
        shapes |= {f"decoder.lstm.weight_{part}_l0": (4 * INNER, INNER), f"decoder.lstm.bias_{part}_l0": (4 * INNER,)}
    random = np.random.default_rng(0)
    tensors = {name: random.normal(0, 0.3, shape).astype(np.float32) for name, shape in shapes.items()}
    tensors[f"{layer}.conv.norm.running_var"] **= 2
    encoder = {"num_attention_heads": HEADS, "hidden_size": WIDTH, "num_mel_bins": BANDS, "num_hidden_layers": 1}
    config = {"encoder_config": encoder, "decoder_hidden_size": INNER, "num_decoder_layers": 1, "durations": [0, 1]}
    folder.mkdir(parents=True)
    save_file(tensors, folder / "model.safetensors")
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "tokenizer.json").write_text(json.dumps({"model": {"vocab": {c: n for n, c in enumerate("▁abcde")}}}))
    return tensors


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("AVATAR_MODELS", str(tmp_path / "models"))
    return tmp_path / "cache"


def test_the_converted_networks_compute_what_their_weights_say(empty_cache, tmp_path):
    tensors = write_tiny_model(tmp_path / "models" / weights.MODEL.repo)
    network = Network(weights.fetch(), threads=1)
    frames = network.encode(np.random.default_rng(0).normal(0, 0.1, 17 * MIC_RATE).astype(np.float32))
    assert frames.shape == (213, INNER) and np.isfinite(frames).all()  # longer than its table of distances

    def linear(value, name, suffix=""):
        return tensors[f"{name}.weight{suffix}"] @ value + tensors[f"{name}.bias{suffix}"]

    before = np.random.default_rng(1).normal(0, 0.5, (2, INNER)).astype(np.float32)
    gates = linear(tensors["decoder.embedding.weight"][3], "decoder.lstm", "_ih_l0")
    gates = (gates + linear(before[0], "decoder.lstm", "_hh_l0")).reshape(4, INNER)
    admit, keep, _, emit = 1 / (1 + np.exp(-gates))
    output = emit * np.tanh(keep * before[1] + admit * np.tanh(gates[2]))
    wanted = linear(np.maximum(frames[0] + linear(output, "decoder.decoder_projector"), 0), "joint.head")
    predictions, _ = network.predict([3], before.reshape(1, -1))
    assert network.logits(frames[0], predictions)[0] == pytest.approx(wanted, abs=0.05)
    assert weights.MODEL.find(), "the user's own copy stays"


def test_a_processor_whose_sums_saturate_gets_the_same_frames(empty_cache, tmp_path, monkeypatch):
    write_tiny_model(tmp_path / "models" / weights.MODEL.repo)
    sound = np.random.default_rng(0).normal(0, 0.1, MIC_RATE).astype(np.float32)
    here = Network(weights.fetch(), threads=1).encode(sound)
    monkeypatch.setattr(f"{Network.__module__}._sums_saturate", lambda probe: True)
    assert Network(weights.fetch(), threads=1).encode(sound) == pytest.approx(here, abs=1e-4)


def test_an_interrupted_encoding_is_given_up_and_the_next_one_is_not(empty_cache, tmp_path, monkeypatch):
    write_tiny_model(tmp_path / "models" / weights.MODEL.repo)
    network, second = Network(weights.fetch(), threads=1), np.ones(MIC_RATE, np.float32)
    with monkeypatch.context() as patch, pytest.raises(Interrupted):
        features = f"{Network.__module__}.normalised_log_mel"
        patch.setattr(features, lambda *given: network.interrupt() or normalised_log_mel(*given))
        network.encode(second)
    assert len(network.encode(second)) == 13


@pytest.mark.parametrize("name", ["encoder.weights", "joint.onnx", "tokens.json"])
def test_a_file_that_is_cut_off_is_explained(empty_cache, tmp_path, name):
    write_tiny_model(tmp_path / "models" / weights.MODEL.repo)
    file = weights.fetch() / name
    os.truncate(file, file.stat().st_size // 2)
    with pytest.raises(UserError, match=f"Delete {file.parent},"):
        Network(file.parent, threads=1)


def test_only_the_converted_model_stays_of_a_download(empty_cache, monkeypatch, capsys):
    monkeypatch.setattr(HubModel, "find", lambda self: None)
    monkeypatch.setattr(HubModel, "fetch", lambda self, into: write_tiny_model(into) and into)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: type("Usage", (), {"free": free}))
    free = 2e9
    with pytest.raises(UserError, match=r"3\.2 GB.*2\.0 GB free.*AVATAR_RECOGNISER=base"):
        weights.fetch()
    free = 4e9
    assert weights.fetch() == weights.find() and not list(empty_cache.rglob("*.safetensors"))
    assert "CC BY 4.0" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("settings", "languages", "variable", "model"),
    [
        ({}, ["en", "de"], "", "parakeet"),
        ({}, ["en", "ja"], "", "base"),
        ({}, ["en"], "tiny", "tiny"),
        ({"model": "small"}, ["en"], "", "small"),
        ({"model": "parakeet"}, ["en"], "base", "parakeet"),
        ({"device": "cuda"}, ["en"], "", "base"),
    ],
)
def test_parakeet_is_the_default_where_it_can_be(monkeypatch, settings, languages, variable, model):
    monkeypatch.setenv("AVATAR_RECOGNISER", variable)
    assert engines.chosen_model(ListenerSettings(**settings), Profile(languages=languages)) == model


def test_parakeet_is_refused_for_a_language_that_it_lacks():
    with pytest.raises(UserError, match='no language "ja"'):
        engines.chosen_model(ListenerSettings(model="parakeet"), Profile(languages=["ja"]))


@pytest.mark.live  # so that --quick needs no large download
def test_the_real_parakeet_hears_both_languages_and_the_vocabulary():
    chain = Chain(Profile(vocabulary=["Keppler"]), ListenerSettings(model="parakeet", partial_s=0, threads=1))
    for text, language in (("Where is the Keppler room?", "en"), ("Wie geht es dir heute?", "de"), ("Stop.", "en")):
        finals = [update for update in chain.run([spoken(text, language)]) if update.state == "final"]
        assert [(update.text.lower()[:-1], update.language) for update in finals] == [(text.lower()[:-1], language)]
    *_, paused = (update for update in chain.run([spoken("May I bring my dog?")]) if update.state == "paused")
    assert paused.text == "May I bring my dog?"
