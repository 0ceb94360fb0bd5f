"""The shipped language packs, an owner's own, and `avatar languages`."""

import json
import re

import pytest

from avatar_bringup.cli import main
from avatar_bringup.terminal.language_check.checking import check_pack
from avatar_bringup.terminal.language_check.examples import failures
from avatar_core.errors import UserError
from avatar_core.language.guess import guess_language
from avatar_core.language.pack import available_packs, find_pack
from avatar_core.profile.file import Profile, load_profile
from avatar_director.director import effects
from avatar_director.parser.direct import DirectParser
from avatar_speech.speaker.voices import chosen_voices
from avatar_stage.words import words_script
from support.own_pack import write_italian
from support.rehearsal import Rehearsal

SHIPPED = ("en", "de", "fr", "es")


@pytest.mark.parametrize("language", available_packs())
def test_a_shipped_pack_is_complete_and_its_examples_hold(language):
    report = check_pack(language, ())
    assert (report.lacks, report.mistakes) == ([], [])


@pytest.mark.parametrize("language", SHIPPED)
def test_the_examples_also_hold_beside_the_other_languages(language):
    assert list(failures(find_pack(language), Profile(languages=SHIPPED))) == []


def test_the_german_lines_say_sie():
    said = " ".join(line for lines in Profile().pack("de").lines.values() for line in lines)
    assert not re.findall(r"\b(?:du|dich|dir|dein\w*|sag|frag|hol|versuch)\b", said, re.IGNORECASE)


def test_german_spelling_applies_to_german_alone():
    phrases = [{"hear": {"fr": "la rue", "de": "die Küche"}, "intent": "go"}]
    parser = DirectParser(Profile(languages=("fr", "de"), phrases=phrases))
    assert [bool(parser.parse(text).intent) for text in ("la rue", "la ru", "die Kueche")] == [True, False, True]


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", "Where is the lift? | What is a blue whale? | Opening hours please | Is there a café here?"),
        ("de", "Wo ist der Aufzug? | Was kostet ein Ticket? | Gibt es hier ein Café?"),
        ("fr", "Où est l'ascenseur ? | Quelle est la capitale de la France ? | Combien coûte un billet | Bonjour"),
        ("es", "¿Dónde está el ascensor? | Cuál es la capital de España | cuanto cuesta la entrada | Hola"),
    ],
)
def test_typed_text_gets_its_language_whichever_came_before(language, texts):
    guesses = {(text, guess_language(text, SHIPPED, before)) for text in texts.split(" | ") for before in SHIPPED}
    assert guesses == {(text, language) for text in texts.split(" | ")}


def test_an_english_question_after_a_french_one_is_answered_in_english():
    robot = Rehearsal({"languages": SHIPPED})
    asked = []
    for text in ("Pourquoi le ciel est-il bleu ?", "Paris?", "Why is grass green?"):
        robot.type(text)
        asked.append(robot.request.language)
    assert asked == ["fr", "fr", "en"]


def test_an_owner_adds_a_language_from_a_folder_beside_the_profile(tmp_path):
    write_italian(tmp_path / "mine")
    (tmp_path / "robot.yaml").write_text("{languages: [it, fr], language_packs: [mine/]}")
    profile = load_profile(str(tmp_path / "robot.yaml"))
    robot = Rehearsal(profile.model_dump(exclude_unset=True))
    robot.type("Vai avanti per due secondi")
    robot.say("Attento!", "it")
    robot.type("Più piano")
    assert robot.steps == ["walk:forward"] and robot.all(effects.Stop)
    assert robot.spoken == ["Così?"] and "Arresto di emergenza" in words_script(profile)
    assert chosen_voices(profile) == {"it": "espeak", "fr": "fr_FR-siwis-medium"}


def test_an_owners_file_is_laid_over_a_shipped_language(tmp_path):
    (tmp_path / "DE").mkdir()
    (tmp_path / "DE/lines.yaml").write_text("attention: Bitte sehr?")
    pack = find_pack("de", (str(tmp_path),))
    assert pack.lines["attention"] == ("Bitte sehr?",) and pack.lines["greeting"] and pack.wordings.requests


def test_a_missing_folder_of_packs_is_named(tmp_path):
    (tmp_path / "robot.yaml").write_text("language_packs: [gone]")
    with pytest.raises(UserError, match=r"gone cannot be read"):
        load_profile(str(tmp_path / "robot.yaml"))


def checked(capsys, *arguments):
    status = main(["languages", "--json", *map(str, arguments)])
    return status, json.loads(capsys.readouterr().out)


def test_the_command_lists_what_a_pack_lacks(tmp_path, capsys):
    status, report = checked(capsys, write_italian(tmp_path))
    lacks = "\n".join(report["lacks"])
    assert (status, report["mistakes"]) == (0, [])
    assert all(words in lacks for words in ("replies.yaml", "requests for emotion", "emergency_stop", "dates.yaml"))


def test_the_command_names_an_ability_that_cannot_be_asked_for_and_what_dates_lack(tmp_path, capsys):
    (write_italian(tmp_path) / "lines.yaml").write_text("{ability_walk: vai avanti, action_nod: abbassare la fronte}")
    (tmp_path / "it/dates.yaml").write_text("words: {daily: ogni giorno}")
    lacks = "\n".join(checked(capsys, tmp_path)[1]["lacks"])
    assert '"abbassare la fronte" (action_nod)' in lacks and "ability_walk)" not in lacks
    assert all(words in lacks for words in ("greeting", "under say, yes", "weekend"))


@pytest.mark.parametrize(
    ("file", "text", "mistake"),
    [
        ("stops.yaml", "stop: (ferma | basta", "brackets"),
        ("stops.yaml", "stopp: ferma", 'Did you mean "stop"'),
        ("wordings.yaml", "requests: [{step: fly, say: [vola]}]", "fly"),
        ("wordings.yaml", "requests: [{step: turn, say: [gira]}]", "needs a variant"),
        ("wordings.yaml", "requests: [{step: nod, say: ['<si>']}]", "not a rule"),
        ("wordings.yaml", "{rules: {a: 'x <a>'}, requests: [{step: nod, say: ['<a>']}]}", "itself"),
        ("wordings.yaml", "requests: [{step: nod, say: ['si {number} {unit=ore}']}]", "ore"),
        ("wordings.yaml", "requests: [{step: nod, say: ['si {colour=red}']}]", "colour"),
        ("language.yaml", "telltale_spellings: '[a'", "regular expression"),
        ("lines.yaml", "time: Sono le {ora}", "{ora}"),
        ("dates.yaml", "say: {on_date: 'il {data}'}", "{data}"),
        ("dates.yaml", "words: {dayly: ogni giorno}", "dayly is not a known kind"),
        ("dates.yaml", "wordz: {}", 'Did you mean "words"'),
        ("aloud.yaml", "numbers: {alone: contare}", "no form of a number"),
        ("aloud.yaml", "nouns: '[a'", "regular expression"),
        ("examples.yaml", "stops: {always: Ciao}", "stops.always"),
    ],
)
def test_the_command_names_a_mistake(tmp_path, capsys, file, text, mistake):
    (write_italian(tmp_path) / file).write_text(text)
    status, report = checked(capsys, tmp_path)
    assert status == 1 and mistake in "\n".join(report["mistakes"])
