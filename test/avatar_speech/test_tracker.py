"""When an utterance starts, pauses and ends, with the test in the part of the detector and the recogniser."""

import numpy as np
import pytest

from avatar_core.protocol.utterances import Ending
from avatar_speech.listener.recogniser import Transcript
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.listener.silero import FRAME
from avatar_speech.listener.tracker import MAX_UTTERANCE_S, Tracker
from avatar_speech.listener.utterance import FRAME_S


class Stream:
    """Each frame of speech carries its number, and is recognised as that number."""

    def __init__(self, recognising=True, ending=""):
        self.ending = ending
        self.tracker, self.frames, self.updates, self.times = Tracker(ListenerSettings()), 0, [], []
        self.recognising, self.said = recognising, []

    def feed(self, seconds, *, speech):
        for _ in range(round(seconds / FRAME_S)):
            self.frames += 1
            self.said += [str(self.frames)] * speech
            frame = np.full(FRAME, self.frames * speech, np.float32)
            new = self.tracker.feed(frame, float(speech), (self.frames - 1) * FRAME_S)
            while self.recognising and (job := self.tracker.next_job()):
                text = " ".join(str(int(number)) for number in job.samples[::FRAME] if number)
                new += self.tracker.done(job, Transcript(text, "en"), "", 0.0, self.ending)
            self.updates += new
            self.times += [self.frames * FRAME_S] * len(new)
        return self

    @property
    def states(self):
        return [update.state for update in self.updates if update.state != "partial"]


def test_words_come_while_the_person_speaks_again_in_the_pause_and_for_good_after_700_ms():
    stream = Stream().feed(1, speech=False).feed(1.5, speech=True).feed(1, speech=False)
    end_s = stream.updates[-1].end_s
    first = {update.state: at - end_s for update, at in reversed(list(zip(stream.updates, stream.times, strict=True)))}
    assert stream.states == ["started", "paused", "final"]
    assert first["partial"] < 0 and first["paused"] < 0.25 and 0.7 <= first["final"] < 0.75


def test_a_pause_in_mid_sentence_does_not_split_the_utterance():
    stream = Stream().feed(1, speech=True).feed(0.6, speech=False).feed(1, speech=True).feed(1, speech=False)
    assert stream.states == ["started", "paused", "resumed", "paused", "final"]
    assert stream.updates[-1].text.split() == stream.said


@pytest.mark.parametrize(("talk_s", "pause_s"), [(40, 0), (7, 0.3), (3, 0.1)])
def test_speech_longer_than_the_window_loses_and_repeats_nothing(talk_s, pause_s):
    stream = Stream()
    for _ in range(40 // talk_s):
        stream.feed(talk_s, speech=True).feed(pause_s, speech=False)
    assert stream.feed(1, speech=False).updates[-1].text.split() == stream.said


def test_endless_speech_is_cut_at_the_limit_and_loses_nothing():
    stream = Stream().feed(MAX_UTTERANCE_S + 5, speech=True).feed(1, speech=False)
    first, second = (update for update in stream.updates if update.state == "final")
    assert "60 s" in first.reason and f"{first.text} {second.text}".split() == stream.said


def test_a_click_starts_nothing():
    assert not Stream().feed(FRAME_S, speech=True).feed(1, speech=False).updates


def test_a_recogniser_that_falls_behind_loses_the_oldest_utterance_and_says_so():
    stream = Stream(recognising=False)
    for _ in range(9):
        stream.feed(0.3, speech=True).feed(2, speech=False)
    assert [(u.number, u.reason) for u in stream.updates if u.state == "dropped"] == [
        (1, "the recogniser is too far behind")
    ]


def test_an_abandoned_utterance_gives_no_words_even_if_they_were_being_recognised():
    stream = Stream(recognising=False).feed(1.5, speech=True)
    job = stream.tracker.next_job()
    assert [(u.state, u.text) for u in stream.tracker.abandon("muted")] == [("dropped", "")]
    assert not stream.tracker.done(job, Transcript("a secret", "en"), "", 0.0)


def faint_sound(probabilities, words, in_crowd=False):
    """The updates, and the length in frames of each sound that was recognised."""
    tracker, updates, lengths = Tracker(ListenerSettings()), [], []
    for number, probability in enumerate([0.0] * 50 + probabilities + [0.0] * 40):
        updates += tracker.feed(np.zeros(FRAME, np.float32), probability, number * FRAME_S, in_crowd=in_crowd)
        while job := tracker.next_job():
            lengths.append(len(job.probabilities))
            updates += tracker.done(job, words, "", 0.0)
    return [update.state for update in updates], lengths


def test_a_sound_below_the_onset_is_published_only_if_it_has_words():
    assert faint_sound([0.4], Transcript("Stop.", "en")) == (["started", "final"], [26])
    assert faint_sound([0.4], None) == ([], [26])
    assert faint_sound([0.4], Transcript("Stop.", "en"), in_crowd=True) == ([], [])


def test_the_soft_start_of_a_far_sentence_is_recognised_with_it():
    _, lengths = faint_sound([0.2] * 30 + [1.0] * 10, Transcript("Hello.", "en"))
    assert len(lengths) == 1 and lengths[0] > 40


def test_a_stale_job_gives_way_to_a_pause_but_not_for_the_first_words_nor_twice():
    first = Stream(recognising=False).feed(1.2, speech=True)
    assert first.tracker.next_job().interim and not first.feed(0.2, speech=False).tracker.job_is_in_the_way

    stream = Stream().feed(1.2, speech=True)
    stream.recognising = False
    assert stream.feed(1.2, speech=True).tracker.next_job().interim and not stream.tracker.job_is_in_the_way
    assert stream.feed(0.2, speech=False).tracker.job_is_in_the_way
    stream.tracker.interrupted()
    assert not stream.tracker.next_job().interim
    assert not stream.feed(0.3, speech=True).feed(0.2, speech=False).tracker.job_is_in_the_way


def test_speech_that_sounds_unfinished_gets_more_time_and_then_ends():
    stream = Stream(ending=Ending.UNFINISHED).feed(1, speech=True).feed(1.4, speech=False)
    stream.feed(1, speech=True).feed(1.7, speech=False)
    assert stream.states == ["started", "paused", "resumed", "paused", "final"]
    assert {update.ending for update in stream.updates if update.state == "paused"} == {Ending.UNFINISHED}
    assert stream.updates[-1].text.split() == stream.said


@pytest.mark.parametrize(("ending", "state"), [("", "final"), (Ending.UNFINISHED, "paused")])
def test_a_slow_recogniser_still_decides_whether_the_turn_is_over(ending, state):
    tracker = Stream(recognising=False).feed(0.9, speech=True).feed(1, speech=False).tracker
    (update,) = tracker.done(tracker.next_job(), Transcript("Well", "en"), "", 0.0, ending)
    assert update.state == state


def test_a_word_after_a_hesitation_is_recognised_by_itself():
    stream = Stream(ending=Ending.UNFINISHED).feed(2, speech=True).feed(1.2, speech=False)
    stream.recognising = False
    job = stream.feed(0.4, speech=True).feed(0.2, speech=False).tracker.next_job()
    assert job.speech_frames * FRAME_S == pytest.approx(0.4, abs=FRAME_S) and len(job.samples) < 16000


@pytest.mark.parametrize("after_frames", [25, 32, 39, 46])
def test_a_faint_sound_during_a_hesitation_is_still_checked(after_frames):
    tracker, heard = Tracker(ListenerSettings()), []
    for number, probability in enumerate([1.0] * 20 + [0.0] * after_frames + [0.45] * 8 + [0.0] * 60):
        tracker.feed(np.zeros(FRAME, np.float32), probability, number * FRAME_S)
        while job := tracker.next_job():
            heard.append(job.probabilities)
            tracker.done(job, Transcript("and", "en"), "", 0.0, Ending.UNFINISHED)
    assert heard[-1].count(0.45) == 8
