"""The listener's whole chain with the real Silero and Whisper, and `avatar transcribe`."""

import json

import numpy as np
import pytest
import soundfile
import soxr

from avatar_bringup.cli import main
from avatar_core.profile.file import Profile
from avatar_core.protocol.utterances import Ending
from avatar_director.parser.direct import DirectParser
from avatar_speech.audio_io.echo import EchoCanceller, without_echo
from avatar_speech.listener.chain import Chain
from avatar_speech.listener.crowd import Crowd
from avatar_speech.listener.mel import normalised_log_mel
from avatar_speech.listener.recogniser import Transcript
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.sound import MIC_RATE, SoundFile, level_db, silence
from support.tracks import click_track, tone
from support.voices import spoken, write_spoken
from support.wordings import meaning_of, rows

WHALES = "The blue whale is the largest animal that has ever lived, and it eats almost nothing but krill."


@pytest.fixture(scope="module")
def chain():
    return Chain(Profile(), ListenerSettings(partial_s=0, threads=1))


def heard(chain, *pieces, language="en"):
    chain.language = language
    return [update for update in chain.run(pieces) if update.state == "final"]


def echo_of(played):
    """Through a small made-up room, 80 ms late."""
    response = np.random.default_rng(0).normal(size=2000) * np.exp(-np.arange(2000) / 300)
    return np.convolve(played, np.pad(response / np.linalg.norm(response), (1280, 0)))[: len(played)].astype(np.float32)


@pytest.mark.parametrize(
    ("text", "language", "engine"),
    [
        ("Vision, emergency stop", "en", "piper"),
        ("Please make a goofy face.", "en", "piper"),
        ("can you turn uh forty five degrees to your left", "en", "piper"),
        ("Could you do another funny face, please?", "en", "espeak"),
        ("Steh auf", "de", "espeak"),
    ],
)
def test_a_spoken_request_means_what_its_text_means(chain, text, language, engine):
    (utterance,) = heard(chain, spoken(text, language, engine), language=language)
    wanted = next(case.meaning for row in rows(language) for case in row if case.text == text)
    assert meaning_of(DirectParser(Profile()).parse(utterance.text)) == wanted, utterance.text


def test_a_sentence_changes_the_language_and_a_single_word_does_not(chain):
    assert (
        heard(chain, spoken("Kannst du bitte eine lustige Grimasse schneiden?", "de"), language="en")[0].language
        == "de"
    )
    assert heard(chain, spoken("Okay."), language="de")[0].language == "de"


@pytest.mark.parametrize(
    ("floor", "expected", "present"), [(0.03, True, True), (0.03, False, False), (1e-4, True, False)]
)
def test_a_din_in_which_the_detector_hears_no_speech_is_a_crowd_where_one_is_expected(floor, expected, present):
    crowd, random = Crowd(8.0), np.random.default_rng(0)
    for number in range(300):
        in_front = number % 100 < 20
        crowd.probability(random.normal(0, 0.1 if in_front else floor, 512), float(in_front), expected=expected)
    assert crowd.present == present


def test_an_even_voice_at_the_very_start_of_a_recording_is_not_taken_for_a_crowd():
    crowd, random = Crowd(8.0), np.random.default_rng(0)
    assert {crowd.probability(random.normal(0, 0.04, 512), 1.0, expected=False) for _ in range(280)} == {1.0}


def test_the_bands_that_a_telephone_leaves_empty_stay_flat():
    narrow = soxr.resample(spoken(WHALES, rate=8000), 8000, MIC_RATE)
    deviations = normalised_log_mel(narrow, 128).std(axis=0)
    assert deviations[20:90] == pytest.approx(1, abs=0.01) and deviations[110:].max() < 0.5


def test_a_long_sentence_in_steady_noise_is_not_taken_for_a_crowd():
    crowd, random = Crowd(8.0), np.random.default_rng(0)
    for speech in [0.0, 0.3] * 15 + [1.0] * 250:
        assert crowd.probability(random.normal(0, 0.04 if speech == 1 else 0.02, 512), speech, expected=False) == speech


def test_noise_gives_no_words(chain):
    hiss = np.random.default_rng(0).normal(0, 0.1, 3 * MIC_RATE).astype(np.float32)
    assert not heard(chain, silence(MIC_RATE), hiss, tone(150, 1), click_track(300, 2))


def test_the_robots_own_voice_gives_no_words_even_before_the_canceller_has_learnt_the_room(chain):
    played = spoken(WHALES)
    assert not heard(chain, *without_echo([echo_of(played)], [played]))


@pytest.mark.parametrize(("echo", "at_s"), [(0.0, 1.0), (1.5, 7.0)], ids=["at once, with headphones", "under its echo"])
def test_a_person_is_heard_while_the_robot_speaks(chain, echo, at_s):
    played = np.tile(spoken(WHALES), 2)[: round(at_s + 2) * MIC_RATE]
    mic, person = echo * echo_of(played), spoken("Please stop now.")
    mic[round(at_s * MIC_RATE) :][: len(person)] += person
    assert "stop" in heard(chain, *without_echo([mic], [played]))[0].text.lower()


def test_the_canceller_finds_the_echo_again_after_the_microphone_has_lost_samples():
    played = np.random.default_rng(0).normal(0, 0.1, 10 * MIC_RATE).astype(np.float32)
    mic, canceller, person = echo_of(played), EchoCanceller(MIC_RATE), tone(440 * 3, 0.1) / 4
    mic[-len(person) :] += person
    for number, (out, captured) in enumerate(zip(played.reshape(-1, 320), mic.reshape(-1, 320), strict=True)):
        canceller.played(out)
        cleaned = None if 50 <= number < 70 else canceller.clean(captured)
    assert level_db(cleaned - person[-320:]) < level_db(person) - 6


@pytest.mark.parametrize(
    ("name", "rate", "channels", "subtype"),
    [
        ("a.wav", 8000, 1, "PCM_U8"),
        ("a.WAV", 96000, 6, "FLOAT"),
        ("a.flac", 44100, 2, "PCM_24"),
        ("a.ogg", 22050, 2, None),
    ],
)
def test_a_file_of_any_common_form_is_the_same_sound(tmp_path, name, rate, channels, subtype):
    sound = soxr.resample(tone(440, 1), 48_000, rate)
    soundfile.write(tmp_path / name, np.tile(sound[:, None], channels), rate, subtype)
    samples = SoundFile(tmp_path / name).read()
    assert len(samples) == MIC_RATE and np.abs(np.fft.rfft(samples)).argmax() == 440
    assert level_db(samples) == pytest.approx(level_db(sound), abs=0.5)


def test_transcribe_gives_each_utterance_with_its_first_syllable_and_its_times(tmp_path, capsys):
    (tmp_path / "quick.yaml").write_text("nodes: {listener: {threads: 1}}")
    file = write_spoken(tmp_path / "two.wav", "Stand up.", before_s=0, after_s=1.5)
    first = soundfile.read(file)[0]
    soundfile.write(file, np.concatenate([first, spoken("Look to the left.")]), MIC_RATE)
    assert main(["transcribe", "--json", "--config", str(tmp_path / "quick.yaml"), str(file)]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line["text"].lower().strip(".!") for line in lines] == ["stand up", "look to the left"]
    assert [line["start_s"] for line in lines] == pytest.approx([0, len(first) / MIC_RATE], abs=0.2)


@pytest.mark.parametrize(("content", "cause"), [(None, "is not a file"), (b"words", "cannot be read as audio")])
def test_transcribe_names_a_file_that_it_cannot_read(tmp_path, capsys, content, cause):
    if content:
        (tmp_path / "in.wav").write_bytes(content)
    assert main(["transcribe", str(tmp_path / "in.wav")]) == 2
    assert f"in.wav {cause}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "ending"), [("Wie lange bleiben Sie,", Ending.UNFINISHED), ("Wo ist der Notaus,", "")]
)
def test_only_a_stop_word_keeps_the_end_of_a_turn_from_being_judged(chain, monkeypatch, text, ending):
    monkeypatch.setattr(chain, "_recognise", lambda job, hints: Transcript(text, "de"))
    updates = chain.run([spoken("How long are you staying here today?")])
    assert [update.ending for update in updates if update.state == "paused"][-1] == ending
