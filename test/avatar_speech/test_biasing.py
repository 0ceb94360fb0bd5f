"""Parakeet's decoder and the biasing, on a network whose scores each test writes."""

import numpy as np
import pytest

from avatar_core.language.words import words_of
from avatar_core.profile.file import Profile
from avatar_speech.listener.bias.candidates import Candidates
from avatar_speech.listener.bias.expectations import Expectations
from avatar_speech.listener.bias.nearest import nearest, with_words
from avatar_speech.listener.parakeet.engine import Parakeet
from avatar_speech.listener.recogniser import Hints

PROFILE = Profile.model_validate(
    {
        "vocabulary": ["Kepler", "McAllister Hall"],
        "phrases": [
            {
                "hear": {"en": "bring me a [{size}] {drink} [with milk]"},
                "slots": {"size": ["twelve ounce", "small"], "drink": ["green tea", "cocoa"]},
                "intent": "order",
            },
            {"hear": {"en": "call {person} for me"}, "intent": "call"},
            {"hear": {"en": "open the gate"}, "intent": "open"},
            {"hear": {"en": "close the gate"}, "intent": "close"},
        ],
    }
)


class ScriptedNetwork:
    """One frame for each word of the script. "tree/tea-3" is a "tree" that may be "tea", at e^-3 of its probability.

    "_" is the blank, and "+" joins a token to the one before it.
    """

    durations, state_size = (0, 1), 1

    def __init__(self, script):
        frames = [[(*choice.split("-"), 0)[:2] for choice in frame.split("/")] for frame in script.split()]
        words = sorted({word for frame in frames for word, _ in frame} - {"_"})
        self.tokens = [word[1:] if word[0] == "+" else f"▁{word}" for word in words]
        self._frames = np.full((len(frames), len(words) + 3), -30, np.float32)
        self._frames[:, -1] = 0
        for row, frame in zip(self._frames, frames, strict=True):
            for word, cost in frame:
                row[[*words, "_"].index(word)] = -float(cost)

    def encode(self, samples):
        return self._frames

    def predict(self, tokens, states):
        return states, states

    def logits(self, frame, predictions):
        return frame + predictions


@pytest.fixture(scope="module")
def expectations():
    return Expectations(PROFILE, ["Triceratops"])


def heard(script, expectations, profile=PROFILE, **hints):
    engine = Parakeet(ScriptedNetwork(script), profile)
    engine.expectations = expectations
    return engine.recognise(np.zeros(1, np.float32), Hints("en", **hints))


@pytest.mark.parametrize(
    ("script", "text"),
    [
        ("Bring me a green tree/tea-4 +.", "Bring me a green tea."),
        ("Bring me a 12 ounce coco/co-3 _/+coa-1", "Bring me a 12 ounce cocoa"),
        ("Where is Keppler and the keppler", "Where is Kepler and the keppler"),
        ("Tall/Call-2 Anna Berg for me", "Call Anna Berg for me"),
        ("Who was Pepler/kepler-3 +?", "Who was Kepler?"),
        ("Where is Mcallister hole/hall-2", "Where is McAllister Hall"),
        ("How big is a Tricerotops/Triceratops-2", "How big is a Triceratops"),
        ("Mission/Vision-2 +, who won +?", "Vision, who won?"),
        ("_/Vision-1", "Vision"),
        ("Talk/Walk-1 forward", "Walk forward"),
        ("Start/Stop-1.5 walking", "Stop walking"),
        ("So/Saw-0.5/Stop-4", "Stop"),
    ],
)
def test_an_expected_reading_wins_if_the_sound_is_only_a_little_against_it(script, text, expectations):
    assert heard(script, expectations).text == text


@pytest.mark.parametrize(
    ("script", "text"),
    [
        ("Bring me a green tree/tea-9", "Bring me a green tree"),
        ("Bring me a cocoa with milk and/_-1", "Bring me a cocoa with milk and"),
        ("Who was Pepler/Kepler-6", "Who was Pepler"),
        ("Who was there anyway/Kepler-1", "Who was there anyway"),
        ("Thanks/Dance-0.5", "Thanks"),
        ("Vision don't/_-1 walk forward", "Vision don't walk forward"),
        ("Stop/Start-0.1 walking", "Stop walking"),
        ("Start/Stop-6 walking", "Start walking"),
        ("Shop/Stop-4", "Shop"),
        ("Turn left by/_-5 fifty/ninety-1 degrees", "Turn left by fifty degrees"),
        ("_/Walk-0.5 _/forward-0.5", ""),
    ],
)
def test_free_speech_comes_through_unchanged(script, text, expectations):
    assert heard(script, expectations).text == text


@pytest.mark.parametrize(
    ("script", "alone", "in_a_crowd"),
    [
        ("_/Vision-2 _/turn-1 _/left-1", "Vision", "Vision turn left"),
        ("Vision _/turn-3 _/left-3", "Vision", "Vision turn left"),
        ("Vision _/turn-5 _/left-5", "Vision", "Vision"),
        ("_/Turn-0.5 _/left-0.5", "", ""),
    ],
)
def test_a_request_with_the_wake_word_is_found_under_a_crowd(script, alone, in_a_crowd, expectations):
    assert (heard(script, expectations).text, heard(script, expectations, crowd=True).text) == (alone, in_a_crowd)


def test_a_stop_needs_more_support_in_a_crowd(expectations):
    assert heard("So/Saw-0.5/Stop-4", expectations, crowd=True).text == "So"


@pytest.mark.parametrize(
    ("script", "ambiguous"),
    [
        ("Turn left/right-0.3", True),
        ("Turn left/right-3", False),
        ("Walk forward/backward-0.3", True),
        ("Open/Close-0.3 the gate", True),
        ("Is that right/left-0.1", False),
    ],
)
def test_opposite_requests_that_fit_alike_are_ambiguous(script, ambiguous, expectations):
    assert heard(script, expectations).ambiguous == ambiguous


@pytest.mark.parametrize(("languages", "text"), [(["en"], "Anna"), (["en", "pl"], "Ańa"), (["en", "ru"], "Анна")])
def test_only_the_letters_of_the_profiles_languages_are_used(languages, text):
    assert heard("Анна/Ańa-1/_-2/Anna-3", None, Profile(languages=languages)).text == text


def test_an_engine_that_cannot_follow_patterns_is_offered_the_texts_most_like_its_own(expectations):
    text = "Vision, I'd like you to talk forward."
    candidates = Candidates(expectations, words_of(text))
    assert with_words(text, nearest(candidates, 1)[0]) == "Vision, I'd like you to walk forward."


@pytest.mark.parametrize(
    ("script", "text"),
    [
        ("Notaus/Stopp-0.5", "Notaus"),
        ("Vision Notaus/tanz-0.5", "Vision Notaus"),
        ("Vision halt/tanz-0.5", "Vision halt"),
        ("Vision no/go-0.5 forward", "Vision no forward"),
        ("Vision kein/ein-0.5 Schritt nach vorne", "Vision kein Schritt nach vorne"),
    ],
)
def test_no_expected_reading_replaces_what_the_parser_takes_for_a_stop_or_a_negation(script, text, expectations):
    assert heard(script, expectations).text == text


@pytest.mark.parametrize(
    ("hear", "script", "text"),
    [
        ({"fr": "ouvre l'entrée"}, "Ouvre l +' +entre/+entrée-1", "Ouvre l'entrée"),
        ({"en": "open the 2nd gate"}, "Open the 2 +nd date/gate-1", "Open the 2nd gate"),
        ({"en": "pour {amount} litres"}, "Pour 1 +. +5 letters/litres-1 +.", "Pour 1.5 litres."),
        ({"en": "say <hello>; wave"}, "Say hello save/wave-1", "Say hello wave"),
    ],
)
def test_the_decoder_ends_words_where_the_tokeniser_does(hear, script, text):
    profile = Profile(languages=list(hear), phrases=[{"hear": hear, "intent": "it"}])
    assert heard(script, Expectations(profile), profile).text == text


def test_a_french_request_with_an_elision_is_expected():
    profile = Profile(languages=["fr"])
    assert heard("Arrêt d +' +agence/+urgence-1", Expectations(profile), profile).text == "Arrêt d'urgence"
