"""The direct parser, on the languages' examples and through `avatar parse`."""

import io
import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from avatar_bringup.cli import main
from avatar_core.profile.file import Profile
from avatar_core.protocol.steps import KINDS
from avatar_director.parser.direct import MAX_CHARACTERS, DirectParser
from support.wordings import meaning_of, rows

PARSER = DirectParser(Profile())
ROWS = [pytest.param(row, id=row[0].text[:40]) for language in ("en", "de") for row in rows(language)]
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


@pytest.mark.parametrize("row", ROWS)
def test_each_wording_means_its_steps(row):
    assert [case.text for case in row if meaning_of(PARSER.parse(case.text)) != case.meaning] == []


@pytest.mark.parametrize("language", ["en", "de"])
def test_case_and_the_spelling_of_umlauts_make_no_difference(language):
    cases = [case for row in rows(language) for case in row if "play_music" not in str(case.meaning)]
    for change in (str.upper, lambda text: text.lower().translate(UMLAUTS).rstrip(".!?")):
        assert [case.text for case in cases if meaning_of(PARSER.parse(change(case.text))) != case.meaning] == []


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_tables_cover_every_step_and_every_variant(language):
    covered = {(step["kind"], step.get("variant", "")) for row in rows(language) for step in row[0].meaning[0]}
    assert {(name, variant) for name, kind in KINDS.items() for variant in kind.variants} <= covered


@pytest.mark.parametrize(
    ("text", "addressed"),
    [("Vision, dance", True), ("hey vision dance", True), ("Wischen, tanz", True), ("Television dance", False)],
)
def test_the_wake_word_is_found_as_a_recogniser_spells_it(text, addressed):
    assert PARSER.parse(text).addressed == addressed


@pytest.mark.parametrize(
    ("name", "heard", "others"),
    [
        ("Kepler", "Pepler Keppler Keplar Kepla Keplers", "Keller Kevin Doppler Tesla Hitler Copper"),
        ("Marvin", "Marven Marvyn", "Martin Melvin Mervin Marian Kevin"),
        ("Roberta", "Robertha Robberta", "Robert Roberto Alberta"),
        ("Cathy", "Kathy Kathie", "Patty Katie Kitty"),
        ("Vision", "Vizion Visions", "Mission Fashion Version Vivian Fusion"),
    ],
)
def test_a_name_is_matched_by_sound_but_no_other_name_wakes_it(name, heard, others):
    parser = DirectParser(Profile(name=name))
    assert [word for word in f"{heard} {others}".split() if parser.parse(f"{word}, wave").addressed] == heard.split()


def test_a_required_wake_word_is_needed_for_all_but_stops():
    parser = DirectParser(Profile(listening_mode="wake_word", wake_words=("Robo Cop",)))
    texts = ["dance", "Vision, dance", "Robocop, dance", "stop and wave", "Notaus"]
    assert [list(map(str, parser.parse(text).steps)) for text in texts] == [
        [], [], ["dance"], ["stop"], ["emergency_stop"]
    ]  # fmt: skip


def test_slips_are_repaired_only_in_a_short_sentence():
    assert PARSER.parse("turn to the " * 2 + "turn left 5 degrees").steps
    assert not PARSER.parse("turn to the " * 9 + "turn left 5 degrees").steps


def test_long_input_skips_the_parser():
    assert PARSER.parse("nod".ljust(MAX_CHARACTERS)).steps
    assert "1,200 characters" in PARSER.parse("nod".ljust(MAX_CHARACTERS + 1)).reason


WORDS = sorted({word for language in ("en", "de") for row in rows(language) for word in row[0].text.split()})


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=8))
def test_any_text_gives_known_steps_or_a_reason(words):
    parsed = PARSER.parse(" ".join(words))
    assert bool(parsed.steps) != bool(parsed.reason)
    assert all(step.variant in KINDS[step.kind].variants for step in parsed.steps)


def test_parse_gives_one_line_for_each_with_amounts_as_asked(monkeypatch, capsys):
    text = "\ufeffmove forward twenty feet\r\n\nNod silently"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert main(["parse", "--json"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(line["text"], line["steps"], line["silent"]) for line in lines] == [
        ("move forward twenty feet", [{"kind": "walk", "variant": "forward", "distance_m": 6.096}], False),
        ("", [], False),
        ("Nod silently", [{"kind": "nod"}], True),
    ]
