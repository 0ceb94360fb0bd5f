"""The rules of the interruption judge, and `avatar judge`."""

import io
import json
import sys

import pytest

from avatar_bringup.cli import main
from avatar_core.profile.file import Profile
from avatar_director.judge.rules import Judge
from avatar_director.parser.direct import DirectParser

JUDGE, PARSER = Judge(Profile()), DirectParser(Profile())
WHALE = "Der Blauwal ist das größte Tier"
TOUR = "Now we dance, and twenty of you turn left"


def judged(heard, speaking):
    return JUDGE.judge(PARSER.read(heard), speaking)


@pytest.mark.parametrize(
    ("speaking", "verdict", "heard"),
    [
        (WHALE, "echo", ["das größte Tier", "Blau Wal ist", "DAS GROESSTE TIER."]),
        (
            WHALE,
            "interrupt",
            ["das größte Tier?", "Tier größte das", "der Blauwal ist das größte", "das kleinste Tier"],
        ),
        (TOUR, "echo", ["Dance.", "20 of you", "turn left"]),
        (WHALE, "backchannel", ["Mhm, ja.", "Oh, I see.", "Oh, yeah, right", "Ach so, genau", "Mmmmh", "Oh, really?"]),
        (WHALE, "interrupt", ["Ähm, okay, stopp", "Nein, ich meinte …", "Warte, wer hat gewonnen?", "Why?", "Hold on"]),
        (WHALE, "interrupt", ["Yeah, but that is wrong", "Right?", "Vision", "okay, dance", "bananas"]),
        (WHALE, "noise", ["", "...", "[coughs]", "(Musik)", "Ähm"]),
        ("", "interrupt", ["Ja", "okay", "das größte Tier"]),
    ],
)
def test_the_verdict(speaking, verdict, heard):
    assert {text: judged(text, speaking).verdict for text in heard} == dict.fromkeys(heard, verdict)


def test_only_what_no_rule_knows_is_left_to_a_model():
    assert judged("Hold on", WHALE).sure and judged("stop", WHALE).sure
    assert not judged("Pass me the salt, Anna", WHALE).sure


@pytest.mark.parametrize(
    ("last", "cause"), [("Mhm", "not JSON"), ("{}", '"heard"'), ('{"heard":"","speaking":1}', "text")]
)
def test_the_command_answers_line_by_line_and_names_a_bad_one(monkeypatch, capsys, last, cause):
    lines = [json.dumps({"heard": "Ja", "speaking": WHALE}), "", '{"heard": "Ja"}', last]
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode())))
    assert main(["judge", "--json"]) == 2
    out, err = capsys.readouterr()
    assert [json.loads(line)["verdict"] for line in out.splitlines()] == ["backchannel", "interrupt"]
    assert "Line 4" in err and cause in err
