"""An engine that a user has installed, and what the listener makes of its words."""

import sys

import numpy as np
import pytest
from std_msgs.msg import String

from avatar import msg
from avatar_core.errors import UserError
from avatar_core.profile.file import Profile
from avatar_core.ros import qos
from avatar_speech.listener.chain import Chain
from avatar_speech.listener.noise import UNINTELLIGIBLE
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.sound import MIC_RATE, to_pcm
from support.voices import spoken

SENTENCE = "The blue whale is the largest animal that has ever lived."
ENGINE = """
from avatar_speech.listener.recogniser import Recogniser, Transcript

class Counting(Recogniser):
    parts = []
    answer = Transcript("", "en")

    def __init__(self, settings, profile):
        pass

    def recognise(self, samples, hints):
        raise AssertionError("it streams")

    def stream(self):
        return self

    def hear(self, samples, hints):
        self.parts.append(samples)
        known = "Triceratops" in self.expectations.vocabulary.spellings.values()
        return Transcript("Triceratops", "en") if known else self.answer
"""


@pytest.fixture
def installed(tmp_path, monkeypatch):
    (tmp_path / "lab_engine.py").write_text(ENGINE)
    (tmp_path / "lab_engine-1.dist-info").mkdir()
    (tmp_path / "lab_engine-1.dist-info/METADATA").write_text("Name: lab-engine\nVersion: 1\n")
    entries = "[avatar.recognisers]\ncounting = lab_engine:Counting\nbroken = lab_engine:Missing\n"
    (tmp_path / "lab_engine-1.dist-info/entry_points.txt").write_text(entries)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    import lab_engine

    yield lab_engine
    del sys.modules["lab_engine"]


def last_update(samples):
    return list(Chain(Profile(), ListenerSettings(model="counting")).run([samples]))[-1]


def test_a_streaming_engine_gets_each_sample_once_while_the_person_speaks(installed):
    installed.Counting.answer = installed.Transcript("Hello there", "en")
    samples = spoken(SENTENCE)
    assert last_update(samples).text == "Hello there"
    parts = installed.Counting.parts
    assert len(parts) > 2 and np.array_equal(np.concatenate(parts)[: len(samples) - 4000], samples[:-4000])


@pytest.mark.parametrize(
    ("answer", "gain", "reason"),
    [
        ({"text": ""}, 1.0, UNINTELLIGIBLE),
        ({"text": ""}, 0.04, "it has no words"),
        ({"text": "Turn left", "ambiguous": True}, 0.04, UNINTELLIGIBLE),
    ],
)
def test_only_near_speech_or_an_ambiguous_request_is_worth_asking_back(installed, answer, gain, reason):
    installed.Counting.answer = installed.Transcript(language="en", **answer)
    update = last_update(spoken(SENTENCE) * np.float32(gain))
    assert (update.state, update.reason) == ("dropped", reason)


def test_an_engine_that_cannot_be_loaded_is_named(installed):
    with pytest.raises(UserError, match=r'"broken" \(lab_engine:Missing\) cannot be loaded'):
        Chain(Profile(), ListenerSettings(model="broken"))


def test_the_node_tells_why_it_drops_speech_and_learns_the_words_of_the_documents(installed, live, tmp_path):
    (tmp_path / "faq.csv").write_text("question,answer\nWho is that?,A Triceratops.\n")
    (tmp_path / "desk.yaml").write_text("knowledge: {files: [faq.csv]}")
    utterances = live.watch(msg.Utterance, "listener/utterance")
    live.start("listener", config=str(tmp_path / "desk.yaml"), model="counting")
    live.wait_ready("listener")
    microphone = live.publisher(msg.Audio, "audio/mic")
    sound = msg.Audio(sample_rate=MIC_RATE, samples=to_pcm(np.pad(spoken("The blue whale is large."), (0, MIC_RATE))))

    def say():
        """The last update of the utterance."""
        before = len(utterances)
        microphone.publish(sound)
        return live.wait(lambda: next((u for u in utterances[before:] if u.state in ("final", "dropped")), None))

    live.wait(lambda: live.node.count_publishers("listener/utterance"))
    dropped = say()
    assert live.wait_event(type="dropped", id=dropped.id, reason=UNINTELLIGIBLE)
    live.publisher(String, "knowledge/vocabulary", qos.LATCHED).publish(String(data="Kepler\nTriceratops"))
    live.wait(lambda: say().text == "Triceratops", "the new word")
