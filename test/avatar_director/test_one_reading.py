"""The director parses each update once, and a skill gets the numbers that the words meant."""

import pytest

from avatar_core.profile.skill_arguments import skill_step
from avatar_director.director import effects
from avatar_director.parser.direct import DirectParser
from support.rehearsal import Rehearsal

NUMBERS = {
    "languages": ["en", "de", "fr"],
    "skills": {"set": {"description": "Sets it", "function": True, "arguments": {"to": {"min": -30, "max": 2000}}}},
    "phrases": [
        {
            "hear": {
                "en": ["set the freezer to {to} degrees", "water the plants with {to} litres"],
                "de": ["gieß mit {to} Litern"],
                "fr": ["mets la lumière à {to} pour cent", "règle le son à {to} %"],
            },
            "skill": "set",
        }
    ],
}


def runs(robot):
    return [dict(run.arguments)["to"] for run in robot.all(effects.RunSkill)]


@pytest.mark.parametrize("source", ["voice", "typed", "external"])
@pytest.mark.parametrize(
    ("words", "value"),
    [
        ("Set the freezer to minus 18 degrees", "-18"),
        ("Set the freezer to –18°", "-18"),
        ("Set the freezer to - 18 degrees", "-18"),
        ("Water the plants with one and a half litres", "1.5"),
        ("Water the plants with 1 1/2 litres, please", "1.5"),
        ("Water the plants with half a litre", "0.5"),
        ("Water the plants with three litres", "3"),
        ("Water the plants with two litres and a half", "2.5"),
        ("Set the freezer to 18 degrees below zero, please", "-18"),
        ("Gieß mit 1.500 Litern", "1500"),
        ("Gieß mit 1,125 Litern", "1.125"),
        ("Mets la lumière à 30 %", "30"),
        ("Mets la lumière à trente pourcent", "30"),
        ("Règle le son à trente pour cent", "30"),
    ],
)
def test_a_number_is_read_in_the_language_of_its_phrase(words, value, source):
    robot = Rehearsal(NUMBERS)
    if source == "voice":
        robot.say(words, "en")
    else:
        robot.submit("say", words, source=source)
    assert runs(robot) == [value]


def test_the_number_of_a_step_is_not_read_as_speech():
    robot = Rehearsal(NUMBERS | {"languages": ["de", "en", "fr"]})
    robot.submit("do", steps=[skill_step("set", [("to", "1.125")])])
    assert runs(robot) == ["1.125"]


@pytest.mark.parametrize("amount", ["three or four litres", "1 litres 500", "1/0 litres"])
def test_what_is_not_one_number_starts_nothing(amount):
    robot = Rehearsal(NUMBERS)
    robot.type(f"Water the plants with {amount}")
    assert runs(robot) == []


def test_each_update_is_parsed_once_also_over_the_robots_own_voice(monkeypatch):
    robot = Rehearsal({"listening_mode": "wake_word"})
    robot.submit("speak", "Whales are the largest animals of all.")
    robot.play(0, words=2)
    parsed, parse = [], DirectParser._parse_request
    monkeypatch.setattr(DirectParser, "_parse_request", lambda self, text: parsed.append(text) or parse(self, text))
    robot.begin()
    robot.go_on("partial", "Vision, how big")
    robot.go_on("paused", "Vision, how big are they?")
    robot.go_on("final", "Vision, how big are they?")
    assert robot.all(effects.Generate)
    assert [text for text in parsed if text] == ["Vision, how big", "Vision, how big are they?"]
