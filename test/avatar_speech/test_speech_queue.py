"""The speaker's rule for queueing and interrupting, with the test in the part of the voice and of audio_io."""

import itertools

import numpy as np
import pytest

from avatar_core.protocol.goals import SOURCE_PRIORITY, GoalInfo
from avatar_speech.speaker import script
from avatar_speech.speaker.speech_queue import MAX_GOALS, MAX_TEXT_CHARS, STALL_S, SpeechGoal, SpeechQueue
from avatar_speech.speaker.voice import Voiced


class Speaker:
    """Every word takes one second."""

    def __init__(self):
        self.speech, self.now = SpeechQueue(self, clip_prefix="clip"), 0.0
        self.queue, self.results, self._ids = [], {}, itertools.count()
        self.lasts = []

    def say(self, text, source="external", *, id="", turn="", expires=None):
        info = GoalInfo(id or f"goal{next(self._ids)}", turn, source, SOURCE_PRIORITY.get(source, 1), expires)
        self.speech.add(SpeechGoal(info, text, "en"), self.now)
        self._synthesise()

    def hear(self, words=None):
        """That many words of the next clip, or all of it."""
        clip, duration_s = self.queue[0]
        self.speech.playback(clip, "started", 0.0, self.now)
        self.now += words or duration_s
        if not words and (clip, duration_s) in self.queue:
            self.queue.pop(0)
        self.speech.playback(clip, "playing" if words else "finished", words or duration_s, self.now)
        self._synthesise()

    def hear_all(self):
        while self.queue:
            self.hear()
        return [(text, outcome) for text, (outcome, _, _) in self.results.items()]

    def _synthesise(self):
        while piece := self.speech.to_synthesise():
            count = len(piece.text.split())
            phonemes = tuple(sound for at in range(count) for sound in ((at, "a"), (at + 0.9, " ")))
            self.speech.synthesised(piece, Voiced(np.ones(100 * count, np.float32), 100, phonemes), self.now)

    def play(self, clip, samples, rate, *, last):
        self.queue.append((clip, len(samples) / rate))
        self.lasts.append(last)

    def cut(self, clip):
        self.queue = [entry for entry in self.queue if entry[0] != clip]

    def finish(self, line, outcome, reason):
        self.results[line.text] = (outcome, reason, line.played_text)

    def tell(self, *_):
        pass

    move_mouth = tell


def test_goals_of_one_priority_queue_in_order_and_a_lower_one_waits_behind_them():
    speaker = Speaker()
    speaker.say("first")
    speaker.say("last", "autonomy")
    speaker.say("second")
    assert speaker.hear_all() == [("first", "done"), ("second", "done"), ("last", "done")]


def test_a_higher_priority_ends_what_is_playing_and_leaves_the_queue_waiting():
    speaker = Speaker()
    speaker.say("one two three four")
    speaker.say("later")
    speaker.hear(words=2)
    speaker.say("urgent", "operator")
    assert speaker.hear_all() == [("one two three four", "cancelled"), ("urgent", "done"), ("later", "done")]
    assert speaker.results["one two three four"][2] == "one two"


def test_a_stop_spares_the_goals_of_its_own_turn():
    speaker = Speaker()
    speaker.say("old", turn="1")
    speaker.say("new", turn="2")
    speaker.speech.end_all("cancelled", "stop", 0.0, spare_turn="2")
    assert speaker.hear_all() == [("old", "cancelled"), ("new", "done")]


def test_a_goal_expires_while_it_waits_but_not_once_it_has_begun():
    speaker = Speaker()
    speaker.say("a long and slow one", expires=2.0)
    speaker.say("stale", expires=2.0)
    assert speaker.hear_all() == [("a long and slow one", "done"), ("stale", "expired")]


def test_speech_that_is_never_played_fails():
    speaker = Speaker()
    speaker.say("hello")
    speaker.speech.tick(STALL_S + 1)
    assert speaker.results["hello"][0] == "failed" and not speaker.queue


def test_a_long_text_is_synthesised_only_a_little_ahead():
    speaker = Speaker()
    speaker.say("This is one more sentence. " * 100)
    assert sum(seconds for _, seconds in speaker.queue) == 15


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("🎉 …", {}, "no words"),
        ("a" * (MAX_TEXT_CHARS + 1), {}, "limit is 4,000"),
        ("again", {"id": "goal0"}, "seen before"),
        ("hello", {"source": "boss"}, "operator"),
        ("one too many", {}, "waiting already"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_goal_is_rejected_with_its_cause(text, options, cause):
    speaker = Speaker()
    for _ in range(MAX_GOALS):
        speaker.say("waiting")
    speaker.say(text, **options)
    assert speaker.results[text][0] == "rejected" and cause in speaker.results[text][1]


def test_sound_starts_with_the_first_clause_and_goes_on_by_sentences():
    text = "Well, Dr. Weber kommt am 3. Juni, glaube ich. Toll!"
    assert script.pieces(text) == ["Well,", " Dr. Weber kommt am 3. Juni, glaube ich.", " Toll!"]


@pytest.mark.parametrize("text", ["word " * 299 + "end", "x" * 1000], ids=["words", "one word"])
def test_text_without_punctuation_is_cut_into_bounded_pieces(text):
    pieces = script.pieces(text)
    assert "".join(pieces) == text and max(map(len, pieces)) <= script.MAX_PIECE_CHARS


@pytest.mark.parametrize("in_time", [True, False])
@pytest.mark.parametrize(
    ("turn", "text", "used"), [("a", "Well, no.", True), ("b", "Well, no.", False), ("a", "No.", False)]
)
def test_a_prepared_clause_is_played_only_for_the_same_words_in_its_own_turn(turn, text, used, in_time):
    speaker, sound = Speaker(), Voiced(np.ones(700, np.float32), 100, ())
    speaker.speech.prepare(SpeechGoal(GoalInfo("", "a", "voice", 50, None), "Well, no.", "en"))
    piece = speaker.speech.to_synthesise()
    if in_time:
        speaker.speech.synthesised(piece, sound, 0.0)
        assert not speaker.speech.to_synthesise()
    assert piece.text == "Well," and not speaker.queue
    speaker.speech.add(SpeechGoal(GoalInfo("goal", turn, "voice", 50, None), text, "en"), 0.0)
    if not in_time:
        speaker.speech.synthesised(piece, sound, 0.0)
    assert [seconds for _, seconds in speaker.queue] == ([7.0] if used else [])


@pytest.mark.parametrize("parts_before_the_goal", [None, 0, 1])
def test_each_sample_of_a_sound_that_grows_is_played_once(parts_before_the_goal):
    speaker = Speaker()
    parts = [Voiced(np.ones(count, np.float32), 100, (), 700 - count) for count in (100, 300, 700)]
    goal = SpeechGoal(GoalInfo("goal", "a", "voice", 50, None), "No.", "en")
    if parts_before_the_goal is None:
        speaker.speech.add(goal, 0.0)
    else:
        speaker.speech.prepare(SpeechGoal(GoalInfo("", "a", "voice", 50, None), "No.", "en"))
    piece = speaker.speech.to_synthesise()
    for number, part in enumerate(parts):
        if number == parts_before_the_goal:
            speaker.speech.add(goal, 0.0)
        speaker.speech.synthesised(piece, part, 0.0)
    assert speaker.queue == [("clip-1", 1.0), ("clip-1", 2.0), ("clip-1", 4.0)]
    assert speaker.lasts == [False, False, True] and not speaker.speech.to_synthesise()


def test_the_rest_of_a_sound_is_not_played_after_a_stop():
    speaker = Speaker()
    speaker.speech.add(SpeechGoal(GoalInfo("goal", "a", "voice", 50, None), "No.", "en"), 0.0)
    piece = speaker.speech.to_synthesise()
    speaker.speech.synthesised(piece, Voiced(np.ones(100, np.float32), 100, (), 600), 0.0)
    speaker.speech.end_all("cancelled", "stop", 0.0)
    speaker.speech.synthesised(piece, Voiced(np.ones(700, np.float32), 100), 0.0)
    assert not speaker.queue


def test_a_clause_that_cannot_be_prepared_is_not_tried_again():
    speaker = Speaker()
    speaker.speech.prepare(SpeechGoal(GoalInfo("", "a", "voice", 50, None), "Well, no.", "en"))
    speaker.speech.end(speaker.speech.to_synthesise().goal, "failed", "no voice", 0.0)
    assert not speaker.speech.to_synthesise() and not speaker.results
