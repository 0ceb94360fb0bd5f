"""A model file that is cut off is named, whichever model it belongs to."""

import pytest

from avatar_bringup.terminal.doctor import models as doctor
from avatar_core.errors import UserError
from avatar_core.models.checks import check_whole
from avatar_core.profile.file import Profile
from avatar_speech.listener import silero
from avatar_speech.listener.whisper import weights
from support.tiny_model import write_tiny_model


@pytest.mark.parametrize("length", [0, 1, 1000, -1])
def test_a_real_onnx_file_passes_whole_and_is_named_when_it_is_cut(tmp_path, length):
    check_whole(silero.MODEL.fetch())
    (tmp_path / "cut.onnx").write_bytes(silero.MODEL.fetch().read_bytes()[:length])
    with pytest.raises(UserError, match=r"cut\.onnx is cut off"):
        check_whole(tmp_path / "cut.onnx")


def test_the_doctor_names_a_recogniser_s_download_that_is_cut_off_and_does_not_call_it_absent(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("AVATAR_MODELS", str(tmp_path))
    folder = write_tiny_model(tmp_path / "openai/whisper-tiny")
    (folder / "generation_config.json").write_text("{}")
    file = folder / "model.safetensors"
    file.write_bytes(file.read_bytes()[:-1])
    with pytest.raises(UserError, match=f"Delete {file}, then run"):
        list(doctor.files(Profile(nodes={"listener": {"model": "tiny"}})))
    with pytest.raises(UserError, match=f"Delete {file}, then run"):
        weights.fetch("tiny")
