"""The figures and the advice of `avatar mic`. test_sound_card.py runs it on a sound card."""

import json

import numpy as np
import pytest
import soundfile

from avatar_bringup.cli import main
from avatar_bringup.terminal.mic.advice import about_echo, about_voice
from avatar_bringup.terminal.mic.measuring import MicSound, measure_echo, measure_voice
from avatar_speech.audio_io.settings import AudioSettings
from avatar_speech.listener.tracker import Update
from avatar_speech.sound import MIC_RATE
from support.voices import spoken

HELLO = Update(1, "final", "Hello", "en", 1.0, 2.0, 1.0, 0.0, 0.0, "")


def recording(tone_db, noise_db=-70.0, *, start_s=1.0):
    """Three seconds of noise, with a tone from `start_s` to 2 s."""
    times = np.arange(3 * MIC_RATE) / MIC_RATE
    tone = np.sqrt(2) * np.sin(2 * np.pi * 220 * times) * ((times >= start_s) & (times < 2))
    noise = np.random.default_rng(0).standard_normal(len(times))
    samples = np.clip(tone * 10 ** (tone_db / 20) + noise * 10 ** (noise_db / 20), -1, 1).astype(np.float32)
    return MicSound(samples, samples)


def problems(sound, *, heard=(HELLO,), gain=1.0):
    advice = about_voice(measure_voice(sound, lambda _: heard, gain=gain), AudioSettings(gain=gain))
    return {result.check: f"{result.text}. {result.fix}" for result, _ in advice if result.state != "ok"}


def test_the_level_and_the_noise_are_measured_after_the_gain():
    voice = measure_voice(recording(-30, -60), lambda _: [HELLO], gain=2.0)
    assert (voice.speech_db, voice.noise_db) == pytest.approx((-24, -54), abs=0.3)


def test_the_gain_that_it_advises_mends_a_quiet_microphone():
    assert "gain to 10." in problems(recording(-45))["level"]
    assert problems(recording(-45), gain=10.0) == {}


@pytest.mark.parametrize(
    ("sound", "options", "expected"),
    [
        (recording(-25, -35), {}, {"noise": "More gain does not help"}),
        (recording(3), {}, {"clipping": "system's mixer"}),
        (recording(-10), {"gain": 5.0}, {"clipping": "Lower nodes.audio_io.gain"}),
        (recording(-55, -80), {"heard": ()}, {"level": "gain to 31.", "words": "none were heard"}),
        (recording(-np.inf, -np.inf), {"heard": ()}, {"level": "pure silence. Unmute"}),
    ],
)
def test_each_fault_gets_its_own_advice(sound, options, expected):
    found = problems(sound, **options)
    assert found.keys() == expected.keys() and all(expected[check] in found[check] for check in found)


@pytest.mark.parametrize(
    ("echo_db", "heard", "cancels", "state", "fix"),
    [
        (-25, [], True, "ok", ""),
        (-25, [HELLO], True, "fail", "Turn the loudspeaker down"),
        (-25, [HELLO], False, "fail", "echo_cancellation to true"),
        (3, [], True, "warn", "clipped echo"),
        (-90, [], True, "warn", "output_device"),
        (-90, [], False, "ok", ""),
    ],
)
def test_the_echo_is_judged_by_what_the_listener_hears(echo_db, heard, cancels, state, fix):
    echo = measure_echo(recording(echo_db, start_s=0.0), lambda _: heard, gain=1.0)
    result, _ = about_echo(echo, AudioSettings(echo_cancellation=cancels))
    assert result.state == state and fix in result.fix


def test_the_cancelled_echo_of_a_recording_passes(tmp_path, capsys):
    played = np.pad(spoken("The blue whale is the largest animal that has ever lived."), MIC_RATE // 2)
    soundfile.write(tmp_path / "played.wav", played, MIC_RATE)
    soundfile.write(tmp_path / "mic.wav", np.roll(played, 800) / 2, MIC_RATE)
    assert main(["mic", "--json", f"--audio={tmp_path}/mic.wav", f"--played={tmp_path}/played.wav"]) == 0
    echo = json.loads(capsys.readouterr().out)
    assert echo["state"] == "ok" and echo["left_db"] < echo["echo_db"] - 20


@pytest.mark.parametrize(
    ("arguments", "named"),
    [(["--seconds", "nan"], "from 1 to 120"), (["--played", "a.wav"], "--audio FILE"), (["--audio", "a.wav"], "a.wav")],
)
def test_a_mistake_is_named(arguments, named, capsys):
    assert main(["mic", *arguments]) == 2
    assert named in capsys.readouterr().err
