# ruff: noqa: E501 (a case is easier to read on one line)
"""Reading aloud, and the voice's volume and pace. Each language's examples are run in test_language_packs.py."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from avatar_bringup.cli import main
from avatar_core.language.pack import available_packs
from avatar_core.profile.file import Profile
from avatar_core.protocol.goals import GoalInfo
from avatar_speech.speaker.aloud.reader import read_aloud
from avatar_speech.speaker.manner import Manner, at_volume, manner_for
from avatar_speech.speaker.mouth import mouth_of
from avatar_speech.speaker.settings import SpeakerSettings
from avatar_speech.speaker.speech_queue import SpeechGoal
from avatar_speech.speaker.voice import Voiced
from support.voices import voiced


def test_captions_keep_the_written_form_and_follow_the_spoken_words():
    text = "Pay $1.50 by 8:00, please."
    goal = SpeechGoal(GoalInfo("", ""), text, "en", reading=read_aloud(text, "en", Profile()))
    captions = {}
    for at in [at for at, letter in enumerate(f"{goal.spoken} ") if letter == " "]:
        goal.played_chars = at
        captions.setdefault(goal.played_text, goal.spoken[:at].split()[-1])
    assert captions == {
        "Pay": "Pay",
        "Pay $1.50": "cents",
        "Pay $1.50 by": "by",
        "Pay $1.50 by 8:00,": "o'clock,",
        text: "please.",
    }


def test_score_says_names_as_the_profile_does(tmp_path, monkeypatch, capsys):
    (tmp_path / "p.yaml").write_text("pronunciations: {Nguyen: Win, US: {en: you ess}, R2-D2: {de: Erzwo}}")
    (tmp_path / "reply").write_text("Dr. NGUYEN shows us 2 US maps.")
    with (tmp_path / "reply").open() as reply:
        monkeypatch.setattr("sys.stdin", reply)
        assert main(["score", "--json", "--config", str(tmp_path / "p.yaml")]) == 0
    beat = json.loads(capsys.readouterr().out)
    assert (beat["say"], beat["spoken"]) == ("Dr. NGUYEN shows us 2 US maps.", "Doctor Win shows us two you ess maps.")


PIECES = st.sampled_from(
    [*"0123456789", *"0123.,:-–/ $€%+°", " ", "Uhr", "km", "pm", "XIV", "Henry ", "May ", "th", "½", "²", "٣"]
)


@given(st.lists(PIECES, max_size=25).map("".join), st.sampled_from(sorted(available_packs())))
def test_any_text_loses_its_digits_and_maps_back_to_itself(text, language):
    reading = read_aloud(text, language, Profile())
    captions = [reading.written_until(at) for at in range(len(reading.spoken) + 1)]
    assert not any(letter.isdecimal() for letter in reading.spoken)
    assert captions[-1] == text and all(text.startswith(caption) for caption in captions)


def test_a_language_with_no_rules_is_left_to_its_voice():
    assert read_aloud("Ore 8:00", "it", Profile()).spoken == "Ore 8:00"


def test_the_german_ch_is_one_sound_with_a_mouth_shape():
    from piper.phonemize_espeak import EspeakPhonemizer

    (phonemes,) = EspeakPhonemizer().phonemize("de", "ich")
    sound = Voiced(np.ones(1000, np.float32), 1000, tuple((at / 5, each) for at, each in enumerate(phonemes)))
    assert mouth_of(sound).phonemes == ["ɪ", "ç", ""]


@pytest.mark.parametrize(
    ("settings", "steps", "manner"),
    [
        ({"volume": 0.5, "speed": 1.2}, 0, Manner(0.5, 1.2)),
        ({"volume": 0.25, "max_volume": 1.0, "max_speed": 1.21}, 1, Manner(0.5, 1.1)),
        ({"min_volume": 0.5, "min_speed": 0.8}, -100, Manner(0.5, 0.8)),
        ({"volume": 0.0, "speed": 2.0, "min_volume": 0.25, "max_volume": 1.0}, 1, Manner(0.5, 2.0)),
        ({"volume": 0.0, "speed": 0.5}, -1, Manner(0.0, 0.5)),
    ],
)
def test_a_visitor_stays_within_the_owners_bounds(settings, steps, manner):
    found = manner_for(SpeakerSettings(**settings), volume_steps=steps, speed_steps=steps)
    assert vars(found) == pytest.approx(vars(manner))


def test_the_loudest_voice_is_louder_and_does_not_clip():
    usual = voiced("Is this better?").samples
    loud = at_volume(usual, 2.0)
    assert loud.std() > 1.8 * usual.std() and np.abs(loud).max() <= 1


@pytest.mark.parametrize(
    ("language", "written", "spoken"),
    [
        ("en", "Tonight it is –3 degrees.", "Tonight it is minus three degrees."),
        ("en", "The balance is -$4.50.", "The balance is minus four dollars and fifty cents."),
        ("en", "$-4 or −€3, not 5 €-10 €", "minus four dollars or minus three euros, not five euros to ten euros"),
        ("en", "Open 9 –17", "Open nine to seventeen"),
        ("en", "Lift: ✓, ramp: ✗", "Lift: yes, ramp: no"),
        ("en", "Ages <6 and >80", "Ages less than six and more than eighty"),
        ("en", "➤Hotel ★★★", " Hotel three stars"),
        ("en", "Tea is €4,50 and not 1.500,50 €.", "Tea is four euros and fifty cents and not one thousand five hundred euros and fifty cents."),
        ("en", "It weighs 2.11. Rooms 1,2,3", "It weighs two point one one. Rooms one,two,three"),
        ("de", "Zu vom 24.12. bis 26.12. jedes Jahr.", "Zu vom vierundzwanzigsten Dezember bis sechsundzwanzigsten Dezember jedes Jahr."),
        ("de", "Vom 1.–3.5. zu", "Vom ersten bis dritten Mai zu"),
        ("de", "Am 24.12 zu", "Am vierundzwanzigsten Dezember zu"),
        ("de", "Siehe Kapitel 3.2.", "Siehe Kapitel drei Komma zwei."),
        ("es", "Cuesta $1,500.50 en total.", "Cuesta mil quinientos dólares con cincuenta en total."),
        ("es", "Cuesta $1,500.", "Cuesta mil quinientos dólares."),
        ("fr", "Ascenseur : ✔️, –3 °C", "Ascenseur : oui, moins trois degrés Celsius"),
    ],
)  # fmt: skip
def test_signs_symbols_and_other_countries_spellings_are_said(language, written, spoken):
    assert read_aloud(written, language, Profile()).spoken == spoken
