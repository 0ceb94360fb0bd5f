"""Where a slow model's sentence is cut, so that the voice can begin."""

import re

import pytest

from avatar_director.llm.onboard.phrasing import Phrasing
from avatar_director.reply.language import words_for
from avatar_director.reply.stream import ReplyStream

LONG = "Bees make honey from the nectar of flowers that they collect in summer and store in the combs of their hive."


def beats(text, token_s, language="en"):
    phrasing, stream = Phrasing(words_for(language)), ReplyStream(language, early_clause=True)
    tokens = re.findall(r" ?\w+| ?\S", text)
    written = "".join(phrasing.add(token, number * token_s) for number, token in enumerate(tokens))
    assert written.split() == text.split()
    return stream.feed(written) + stream.finish()


@pytest.mark.parametrize(
    ("language", "text", "first"),
    [
        ("en", "Bees make honey from nectar.", "Bees make honey"),
        ("en", "It is in the south of France.", "It is in the south"),
        ("en", "It has 12 of them.", "It has 12 of them."),
        ("en", "Sorry, I cannot do that.", "Sorry,"),
        ("en", "Ask Dr. Lee.", "Ask Dr. Lee."),
        ("en", "Only 3.5 km.", "Only 3.5 km."),
        ("de", "Etwa 3,5 km.", "Etwa 3,5 km."),
        ("de", "Bienen machen Honig aus Nektar.", "Bienen machen Honig"),
    ],
)
def test_the_first_phrase_ends_before_a_small_word(language, text, first):
    assert beats(text, 0.05, language)[0].say == first


def test_a_sentence_is_spoken_without_waiting_for_the_next_token():
    phrasing = Phrasing(words_for("en"))
    assert [phrasing.add(token, at / 10) for at, token in enumerate(["It", " works", "."])] == ["It", " works", ".\n"]


def test_a_fast_model_s_sentence_stays_whole():
    assert [beat.say for beat in beats(LONG, 0.004)] == [LONG]


def test_the_slower_the_model_the_more_phrases():
    assert 2 <= len(beats(LONG, 0.05)) < len(beats(LONG, 0.3))


def test_a_tag_is_never_cut():
    text = "[[CMD:NOD]] Yes. [[SHOW:FACT 6 km | The whole length of the old wall]] It is long."
    assert [beat.show for beat in beats(text, 0.5)] == [beat.show for beat in beats(text, 0)]
