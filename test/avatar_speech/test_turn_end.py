"""Whether a pause is the end of a turn: the rules, and the real Smart Turn."""

import pytest

from avatar_core.language.pack import find_pack
from avatar_core.protocol.utterances import Ending
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.listener.smart_turn import SmartTurn
from avatar_speech.listener.turn_end import closing_silence_s, predict_ending
from support.voices import spoken


@pytest.mark.parametrize(
    ("text", "language", "ending"),
    [
        ("I would like a ticket and.", "en", Ending.UNFINISHED),
        ("Um", "en", Ending.UNFINISHED),
        ("What is this for?", "en", Ending.COMPLETE),
        ("Ich suche die Kasse, äh", "de", Ending.UNFINISHED),
        ("Hör bitte auf.", "de", ""),
        ("Je cherche euh", "fr", Ending.UNFINISHED),
        ("Quiero una entrada y", "es", Ending.UNFINISHED),
        ("Cerco la cassa e", "it", ""),
        ("", "en", ""),
    ],
)
def test_the_last_word_can_show_that_more_will_come(text, language, ending):
    assert predict_ending(text, find_pack(language), 2, None) == ending


@pytest.mark.parametrize(
    ("text", "length_s", "probability", "ending"),
    [
        ("My sister is visiting.", 2, 0.9, Ending.COMPLETE),
        ("My sister is visiting.", 2, 0.3, ""),
        ("My sister is visiting.", 2, 0.05, Ending.DOUBTFUL),
        ("My sister is visiting", 2, 0.05, Ending.UNFINISHED),
        ("My sister is visiting", 2, 0.9, ""),
        ("My sister is visiting,", 2, 0.9, Ending.UNFINISHED),
        ("But why?", 2, 0.05, Ending.COMPLETE),
        ("But why?", 9, 0.3, ""),
        ("But why?", 9, 0.05, Ending.DOUBTFUL),
    ],
)
def test_punctuation_and_intonation_must_agree(text, length_s, probability, ending):
    assert predict_ending(text, find_pack("en"), length_s, lambda: probability) == ending


def test_a_whole_sentence_that_only_the_voice_doubts_waits_half_as_much_longer():
    waits_s = [closing_silence_s(it, ListenerSettings()) for it in (Ending.UNSURE, Ending.DOUBTFUL, Ending.UNFINISHED)]
    assert waits_s == pytest.approx([0.7, 1.15, 1.6])


def test_the_model_tells_a_whole_sentence_from_one_that_breaks_off():
    model, sentence = SmartTurn(threads=1), spoken("My sister is coming to visit us on Sunday.")
    broken_off = [model.probability(sentence[: round(share * len(sentence))]) for share in (0.3, 0.45, 0.6)]
    assert min(broken_off) < 0.5 < model.probability(sentence)
