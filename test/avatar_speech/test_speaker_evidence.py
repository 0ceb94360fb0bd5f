"""Who is named, with embeddings that are made to have given scores."""

import numpy as np

from avatar_speech.listener.voices.evidence import Identity, SpeakerEvidence, VoiceSample
from avatar_speech.listener.voices.voiceprint import Voiceprint

AXES = np.eye(8, dtype=np.float32)
STEADY = np.zeros((1, 8), np.float32)
PEOPLE = {"Ada": Voiceprint(AXES[0], STEADY, 0.75), "Bob": Voiceprint(AXES[1], STEADY, 0.75)}


def hear(*utterances, people=PEOPLE):
    """Each is its seconds and its cosines with Ada and Bob. What is left of each is unlike the others."""
    evidence, found = SpeakerEvidence(different_below=0.6), []
    for number, (seconds, ada, bob) in enumerate(utterances):
        voice = VoiceSample(ada * AXES[0] + bob * AXES[1] + np.sqrt(1 - ada**2 - bob**2) * AXES[2 + number], seconds)
        found.append(evidence.judge(voice, people))
        evidence.add(voice, found[-1].name)
    return found


def test_a_sentence_names_a_person_only_above_their_threshold_and_clear_of_the_next():
    assert hear((3, 0.76, 0)) == [Identity("Ada")] and hear((3, 0.73, 0)) == [Identity()]
    twins = PEOPLE | {"Eva": Voiceprint(AXES[0], STEADY, 0.76)}
    assert hear((3, 0.9, 0), people=twins) == [Identity()]


def test_a_voice_that_is_like_two_people_needs_a_higher_score():
    alike = PEOPLE | {"Eva": Voiceprint(AXES[0], STEADY, 0.79)}
    assert hear((3, 0.76, 0), people=alike) == [Identity()] and hear((3, 0.8, 0), people=alike) == [Identity("Ada")]


def test_a_difference_counts_less_in_a_direction_in_which_the_voice_itself_varies():
    varying = {"Ada": Voiceprint(AXES[0], AXES[1:2] * 0.8, 0.75)}
    assert hear((3, 0.6, 0.7), people=varying) == [Identity("Ada")]
    assert hear((3, 0.6, 0), people=varying) == [Identity()]


def test_short_words_name_nobody_until_there_are_enough_of_them():
    assert [it.name for it in hear((0.6, 0.9, 0), (0.6, 0.72, 0), (0.6, 0.72, 0))] == ["", "", "Ada"]


def test_a_strangers_words_are_not_gathered_with_a_known_persons():
    assert [it.name for it in hear((0.9, 0.95, 0), (0.9, 0.6, 0), (0.9, 0.72, 0))] == ["", "", ""]


def test_a_named_person_keeps_their_name_for_short_words_that_are_like_them():
    assert hear((3, 0.85, 0), (0.5, 0.72, 0), (0.5, 0.62, 0)) == [Identity("Ada"), Identity("Ada"), Identity()]


def test_a_clearly_different_voice_is_new_for_as_long_as_it_speaks():
    found = hear((3, 0.85, 0), (3, 0.5, 0), (3, 0.5, 0), (0.5, 0.72, 0), (3, 0, 0.85))
    assert found[1:] == [Identity("", True), Identity("", True), Identity(), Identity("Bob", True)]
