"""`avatar remember` and `avatar transcribe`, with the real encoder."""

import json
import os
import pickle

import numpy as np
import pytest
import soundfile

from avatar_bringup.cli import main
from avatar_core.errors import UserError
from avatar_core.files.paths import state_dir
from avatar_core.files.people import PeopleStore
from avatar_speech.listener.voices.checkpoint import read_tensors
from support.voices import write_spoken

SENTENCES = [
    "This morning I walked along the river to the market.",
    "Afterwards I cooked a large pot of vegetable soup.",
    "In the evening I read a very long book about whales.",
]


@pytest.fixture(scope="module")
def clips(tmp_path_factory):
    folder = tmp_path_factory.mktemp("voices")
    return {
        engine: [write_spoken(folder / f"{engine}{at}.wav", text, engine=engine) for at, text in enumerate(SENTENCES)]
        for engine in ("piper", "espeak")
    }


@pytest.fixture
def avatar(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "home.yaml").write_text("languages: [en]\nremember_people: true\n")

    def run(*arguments):
        status, printed = main(list(map(str, arguments))), capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_an_enrolled_voice_is_named_in_each_file_and_only_with_the_key(avatar, clips):
    assert "Ada is remembered" in avatar("remember", "Ada", *clips["piper"][:2])
    files = clips["piper"][2], clips["espeak"][2]
    lines = avatar("transcribe", "--json", "--config", "home.yaml", *files).splitlines()
    assert [json.loads(line)["speaker"] for line in lines] == ["Ada", ""]
    assert "speaker" not in json.loads(avatar("transcribe", "--json", "--language", "en", files[0]))
    assert "Another voice is stored under this name" in avatar("remember", "ada", *clips["espeak"][:2])
    assert "already stored under another name" in avatar("remember", "Eva", *clips["piper"][:2])


def test_recordings_that_will_not_do_are_refused_with_the_cause(avatar, clips, tmp_path):
    speech = np.concatenate([soundfile.read(file)[0] for file in clips["piper"]])
    soundfile.write(
        tmp_path / "noisy.wav", speech + np.random.default_rng(0).normal(0, speech.std(), len(speech)), 16000
    )
    assert "too noisy" in avatar("remember", "Ada", "noisy.wav")
    assert "too short" in avatar("remember", "Ada", write_spoken(tmp_path / "word.wav", "Hello."))
    assert "two people" in avatar("remember", "Ada", *clips["piper"][:2], clips["espeak"][2])
    assert "is no name" in avatar("remember", " ", *clips["piper"])
    assert "remember_people" in avatar("remember", "Ada", *clips["piper"], "--config", "default")
    assert not PeopleStore(state_dir("")).path.exists()


def test_a_checkpoint_cannot_run_code(tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    (tmp_path / "model.pt").write_bytes(pickle.dumps(MakesAFolder()))
    with pytest.raises(UserError, match="damaged"):
        read_tensors(tmp_path / "model.pt", "model_state")
    assert not (tmp_path / "ran").exists()


def test_one_person_can_be_forgotten(avatar, clips, monkeypatch):
    monkeypatch.setattr("avatar_bringup.commands.forget._end_conversation", lambda *_: False)  # no robot runs
    avatar("remember", "Ada", *clips["piper"][:2])
    avatar("remember", "Eva", *clips["espeak"][:2])
    assert "Erased ada" in avatar("forget", "--person", "ada")
    assert "Remembered: Eva." in avatar("forget", "--person", "Ada")
