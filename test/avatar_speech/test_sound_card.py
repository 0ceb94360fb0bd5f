"""audio_io on sounddevice, with a PulseAudio server of the test's own whose null sinks are the sound card."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
import pytest

from avatar import action, msg
from avatar_core.ros import qos
from support.live import Live
from support.sound_card import SoundCard

pytestmark = pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs pulseaudio and libasound2-plugins")


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as home, Live(tmp_path_factory.mktemp("sound_card")) as live:
        card = SoundCard(live, Path(home))
        card.plug_in()
        live.start("audio_io", input_device="lab", channel=2, gain=0.8)
        live.start("listener", threads=1)
        live.start("speaker", threads=1)
        live.wait_ready("audio_io", "listener", "speaker")
        yield live, card, live.watch(msg.Utterance, "listener/utterance")


def is_heard(lab, text):
    live, card, utterances = lab
    utterances.clear()
    card.someone_says(text)
    final = live.wait(lambda: [utterance for utterance in utterances if utterance.state == "final"], "words")
    return final[0].text.lower().strip(".?!") == text


def test_the_microphone_hears_a_person(lab):
    assert is_heard(lab, "please turn left")


@pytest.mark.alone
def test_the_loudspeaker_plays_and_its_echo_is_taken_out_of_the_microphone(lab):
    live, _, _ = lab
    mic = live.watch(msg.Audio, "audio/mic")
    live.spawn("parec", ["parec", "--format=float32le", "--channels=1", "--rate=16000", "--latency-msec=50"])
    text = "The blue whale is the largest animal that has ever lived, and it eats tiny krill."
    assert live.send(action.Speak, "speak", text=text).result().outcome == "done"
    live.kill("parec")
    played = np.fromfile(live.folder / "parec.log", np.float32)[-2 * 16000 :]
    echo = np.concatenate([block.samples for block in mic[-50:]]) / 32768
    assert played.std() > 0.03 and echo.std() < played.std() / 4


def test_muted_publishes_no_sound(lab):
    live, card, _ = lab
    state, mic = live.publisher(msg.DirectorState, "director/state", qos.LATCHED, 2), live.watch(msg.Audio, "audio/mic")
    state.publish(msg.DirectorState(listening_mode="muted"))
    card.someone_says("my password is swordfish")
    state.publish(msg.DirectorState(listening_mode="open"))
    count = len(mic)
    live.wait(lambda: len(mic) > count + 3)
    assert max(max(block.samples) for block in mic) < 1000


def test_an_unplugged_card_is_reported_and_works_again_when_it_is_back(lab):
    live, card, _ = lab
    since = len(live.events)

    def notice(words):
        return live.wait(lambda: [e for e in live.find(since, type="notice") if words in e["text"]], words)

    card.unplug()
    notice("microphone is lost")
    assert live.send(action.Speak, "speak", text="Hello?").result().outcome == "done"
    card.plug_in()
    notice("loudspeaker works again")
    assert is_heard(lab, "please turn right")
    notice("microphone works again")


def test_a_device_that_is_not_there_ends_the_node_with_those_that_are(lab):
    live, _, _ = lab
    command = [
        sys.executable,
        "-m",
        "avatar_speech.audio_io",
        "--ros-args",
        "-r",
        "__ns:=/other",
        "-p",
        "input_device:=usb",
    ]
    assert live.spawn("other", command).wait(60) == 2
    assert '"usb" cannot be opened' in live.log("other") and "lab" in live.log("other")


def test_avatar_mic_hears_a_person_and_finds_an_echo_that_nothing_cancels(lab):
    live, card, _ = lab
    live.kill("listener")  # it would recognise all of this too
    (live.folder / "lab.yaml").write_text("nodes: {audio_io: {input_device: lab, echo_cancellation: false}}")
    command = [sys.executable, "-m", "avatar_bringup", "mic", "--config", "lab.yaml", "--seconds", "5", "--json"]
    mic = live.spawn("mic", command)
    live.wait(lambda: "Say a sentence" in live.log("mic"), "the request to speak")
    card.someone_says("please turn left")
    assert mic.wait(60) == 1, live.log("mic")
    lines = [json.loads(line) for line in live.log("mic").splitlines() if line.startswith("{")]
    found = {line["check"]: line for line in lines}
    assert found["level"]["state"] == "ok" and "turn left" in found["words"]["words"].lower()
    assert found["echo"]["state"] == "fail" and "echo_cancellation to true" in found["echo"]["fix"]
