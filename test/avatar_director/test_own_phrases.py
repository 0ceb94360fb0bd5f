"""A user's phrases, fixed replies and intents, from the profile's YAML to the director's effects."""

import pytest
import yaml

from avatar_core.errors import UserError
from avatar_core.profile.file import Profile, load_profile
from avatar_core.profile.phrases import PhraseIntent
from avatar_director.director import effects
from avatar_director.parser.direct import DirectParser
from support.rehearsal import Rehearsal

PROFILE = yaml.safe_load("""
phrases:
  - hear: {en: ["(bring | take) me to [the] {room}"], de: ["bring mich (zum | zur | ins) {room}"]}
    slots: {room: {kitchen: [Küche], lab 2: [second lab, Labor]}}
    reply: {en: "Off to the {room}.", de: "Ziel: {room}."}
    intent: go_to
  - hear: {en: "find {thing}"}
    intent: find
  - hear: {en: "What's the wifi password?"}
    reply: {en: It is on the wall.}
  - hear: {en: dance}
    do: [nod, "emotion:pride"]
  - hear: {en: stop the tour}
    intent: end_tour
""")
PARSER = DirectParser(Profile(**PROFILE))


@pytest.mark.parametrize(
    ("text", "slots", "reply"),
    [
        ("Bring me to the kitchen.", {"room": "kitchen"}, "Off to the kitchen."),
        ("vision could you uh take me to lab two please", {"room": "lab 2"}, "Off to the lab 2."),
        ("Bring mich bitte zur Kueche", {"room": "kitchen"}, "Ziel: Küche."),
        ("Find my red Umbrella, please!", {"thing": "my red Umbrella"}, ""),
    ],
)
def test_a_phrase_fills_its_slots_as_people_say_it(text, slots, reply):
    parsed = PARSER.parse(text)
    assert (dict(parsed.intent.slots), parsed.reply) == (slots, reply)


@pytest.mark.parametrize(
    "text",
    [
        "bring me to the moon",
        "bring me to lab 3",
        "don't bring me to the kitchen",
        'he said "bring me to the kitchen"',
        "find my keys if I clap",
        "find",
    ],
)
def test_what_is_not_clearly_the_phrase_is_left_to_the_model(text):
    assert PARSER.parse(text).reason and not PARSER.parse(text).intent


@pytest.mark.parametrize(
    "text",
    [
        "Excuse me, bring me to the kitchen, please.",
        "Sorry to bother you, could you take me to the kitchen? Thank you very much!",
        "Entschuldigen Sie, bring mich bitte zur Küche, vielen Dank",
    ],
)
def test_a_phrase_survives_courtesy(text):
    assert PARSER.parse(text).intent == PhraseIntent("go_to", (("room", "kitchen"),))


VALUES = [
    "Kepler", "dark roast", "twelve ounce", "sixteen ounce", "iced tea", "oat milk", "second floor", "hall C",
    "east wing", "Doctor Marvin", "Maria", "Bolton", "Bolten", "Trent", "Trend", "cappuccino",
]  # fmt: skip
LISTED = DirectParser(Profile(phrases=[{"hear": {"en": "I want {it}"}, "slots": {"it": VALUES}, "intent": "want"}]))


@pytest.mark.parametrize(
    ("heard", "value"),
    [
        ("Pepler", "Kepler"), ("dark rose", "dark roast"), ("12 oz", "twelve ounce"), ("16-oz", "sixteen ounce"),
        ("ice tea", "iced tea"), ("oatmilk", "oat milk"), ("2nd floor", "second floor"),
        ("capuchino", "cappuccino"), ("Trend", "Trend"), ("Trent", "Trent"), ("Bolten", "Bolten"),
        ("Dr. Marven", "Doctor Marvin"),
        ("Boltan", None), ("fifteen ounce", None), ("sixty ounce", None), ("third floor", None), ("hall K", None),
        ("west wing", None), ("Doctor Martin", None), ("Mario", None), ("Keller", None), ("goat milk", None),
    ],
)  # fmt: skip
def test_a_listed_value_is_matched_by_sound_but_never_taken_for_another(heard, value):
    intent = LISTED.parse(f"I want {heard}").intent
    assert (intent and dict(intent.slots)["it"]) == value


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Can I have a medium medium roast mocker", ["medium", "medium roast", "mocha"]),
        ("Can I have a light rose latte latte", ["light roast", "latte"]),
        ("I have a large latte", ["large", "latte"]),
        ("I have a latte", None),
        ("I hate a large latte", None),
    ],
)
def test_an_order_survives_what_a_recogniser_does_to_it(text, values):
    slots = {"size": ["medium", "large"], "roast": ["medium roast", "light roast"], "drink": ["mocha", "latte"]}
    phrase = {"hear": {"en": "can I have a [{size}] [{roast}] {drink}"}, "slots": slots, "intent": "order"}
    intent = DirectParser(Profile(phrases=[phrase])).parse(text).intent
    assert (intent and [value for _, value in intent.slots]) == values


def test_a_phrase_replaces_a_built_in_wording_and_combines_with_others():
    assert list(map(str, PARSER.parse("dance and then wave").steps)) == ["nod", "emotion:pride", "wave"]


def test_no_phrase_takes_a_stop_away():
    tour, slot = PARSER.parse("stop the tour"), PARSER.parse("find the door, emergency stop")
    assert ([step.kind for step in tour.steps], tour.intent) == (["stop"], PhraseIntent("end_tour"))
    assert ([step.kind for step in slot.steps], slot.intent) == (["emergency_stop"], None)


def test_a_fixed_reply_is_spoken_and_asks_no_model():
    robot = Rehearsal(PROFILE)
    robot.say("what is the wifi password")
    assert robot.spoken == ["It is on the wall."] and not robot.all(effects.Generate)


def test_an_intent_goes_out_once_and_only_when_the_person_has_finished():
    robot = Rehearsal(PROFILE)
    robot.begin()
    robot.go_on("paused", "Bring me to the kitchen")
    assert not robot.all(effects.Announce)
    robot.go_on("final", "Bring me to the kitchen")
    assert [each.intent for each in robot.all(effects.Announce)] == [PhraseIntent("go_to", (("room", "kitchen"),))]
    assert not robot.all(effects.Generate)


@pytest.mark.parametrize(
    ("phrase", "cause"),
    [
        ("{hear: {en: hello}}", "does nothing"),
        ("{hear: {en: bow}, do: bow}", "gesture:NAME"),
        ("{hear: {en: bow}, do: 'gesture:bow'}", "not under gestures"),
        ("{hear: {fr: salut}, do: wave}", "not under languages"),
        ("{hear: {en: '(hi | hello'}, do: wave}", "brackets"),
        ("{hear: {en: '{anything}'}, intent: all}", "whatever is said"),
        ("{hear: {en: 'go [to {room}]'}, reply: {en: '{room}'}}", "does not always fill"),
        ("{hear: {en: hi, de: hallo}, reply: {en: Hi.}}", "no reply in that language"),
        ("{hear: {en: 'Hi!'}, do: wave}, {hear: {en: hi}, do: nod}", "already has"),
    ],
)
def test_a_mistake_in_a_phrase_is_named_with_its_place(tmp_path, phrase, cause):
    (tmp_path / "mine.yaml").write_text(f"phrases: [{phrase}]")
    with pytest.raises(UserError, match=rf"mine\.yaml: phrases\.\d.*{cause}"):
        load_profile(str(tmp_path / "mine.yaml"))
