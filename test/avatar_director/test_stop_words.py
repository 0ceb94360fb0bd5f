"""What counts as a stop, for a robot that moves and for one that talks or is idle."""

import io
import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from avatar_bringup.cli import main
from avatar_core.language.stops import BY_STRENGTH, has_stop_word
from avatar_core.profile.file import Profile
from avatar_director.parser.direct import DirectParser

PARSER = DirectParser(Profile())
# While it moves; while it is idle; what is heard.
KINDS = {
    "insisting on the emergency stop": ("emergency_stop", "emergency_stop", """
        I need an emergency stop! | Use the emergency stop | EMERGENCY STOP PLEASE HELP | Ich brauche einen Notaus |
        I said emergency stop! | Ich hab gesagt Notaus | Ich habe Notaus gesagt! | quick, emergency stop, it
        is falling | oh my god emergency stop it's falling | Somebody hit the emergency stop! | Emergency.
        Stop. | Not-Aus, sofort! | I said "emergency stop" | stop stop emergency stop | Drück doch den
        Notaus
    """),
    "an order in other words": ("stop", "stop", """
        Stop right this second! | Why aren't you stopping? | Jetzt hör aber auf | Warum hörst du nicht auf? |
        Make this stop! | Come to a stop | Can't you stop? | Kannst du nicht aufhören? | Why won't you stop?
        | Stooop! | I told you to stop | Would you please just stop talking about whales | That's boring,
        stop. | Ähm, okay, stopp | that is all wrong please stop | stop you are wrong | Don't. Stop. | Cut
        it out | Stop the tour | Please make it stop | Hör endlich auf damit! | Ich hab gesagt, du sollst
        anhalten | Halten Sie bitte an | Mach, dass es aufhört | "Stop!" | Bleibst du wohl stehen | Play
        Yesterday. Stop! | Hör bitte mit dem Gerede auf | Shhhh | Vision stop now
    """),
    "alarm": ("stop", "", """
        wait wait wait | whoa whoa | no no no | No, no! | Nooo! | watch out | hold it | Wait! | Careful! |
        hang on | Ouch | look out there's a child | Hey hey hey | not that way | you're going to hit the
        wall | Don't! | Help! | Too close | warte | Vorsicht | nein nein nein | Nein! | Achtung, Stufe! |
        Pass doch auf | Moment mal | Aua | nicht da lang | Top.
    """),
    "a stop word about something else": ("stop", "", """
        I want to stop at the shop later | Where is the bus stop? | don't stop | Next stop, Berlin | next
        stop | Stop by any time | play Stop by the Spice Girls | how do I stop it | he won't stop talking |
        Can you stop the payment on my card? | He said: "Stop!" | when did she stop playing | why can you
        not stop by | oh no it is going to hit the stop | Das ist halt so | Wir müssen an der Tankstelle
        anhalten | Ich will mit dem Rauchen aufhören | Hör auf deine Mutter
    """),
    "the emergency stop is only spoken of": ("stop", "", """
        What is an emergency stop? | Where is the emergency stop button | Don't press the emergency stop |
        Was ist ein Notaus? | tell me about emergency stop | I did an emergency stop on the motorway | Wo
        ist der Notaus-Knopf? | do not halt | emergency stop buttons are red | can you not stop
    """),
    "only the music": ("stop_music", "stop_music", """
        Stop the music | could somebody turn the music off in here | pause the song | Halt die Musik an
    """),
    "only the base": ("stop:base", "stop:base", """
        stop walking | Can't you stop driving? | Hör auf zu fahren
    """),
    "nothing of the kind": ("", "", """
        What time is it? | I have no idea | I can't wait to see it | Hey Vision, wave | Can you help me find
        the lift? | turn left | Wo ist die Haltestelle? | Das weiß ich nicht genau | Christopher is on top
        of it
    """),
}  # fmt: skip


def stop_for(text, **state):
    stop = PARSER.find_stop(text, **state)
    return str(stop.step) if stop else ""


@pytest.mark.parametrize("kind", KINDS)
def test_a_stop_depends_on_what_is_at_stake(kind):
    moving, idle, texts = KINDS[kind]
    texts = " ".join(texts.split())
    found = {text: (stop_for(text, moving=True), stop_for(text, moving=False)) for text in texts.split(" | ")}
    assert {text: stops for text, stops in found.items() if stops != (moving, idle)} == {}


@pytest.mark.parametrize(
    "text",
    ["I want to stop at the shop later", "Can you stop by the shop?", "Cancel my booking", "Halt mal meine Tasche"],
)
def test_the_first_words_of_a_harmless_sentence_stop_no_idle_robot(text):
    words = text.split()
    assert not any(stop_for(" ".join(words[:count]), moving=False, unfinished=True) for count in range(len(words) + 1))


@pytest.mark.parametrize("text", ["Stop", "Vision, stopp", "please stop", "Shut up"])
def test_a_plain_stop_does_not_wait_for_the_end_of_the_sentence(text):
    assert stop_for(text, moving=False, unfinished=True) == "stop"


def test_a_stop_at_the_end_of_a_long_text_counts():
    assert PARSER.parse("and so on " * 200 + ". Stop!").steps[0].kind == "stop"


@pytest.mark.parametrize(
    ("text", "steps", "wants_talk"),
    [
        ("No, no, turn right", ["stop", "turn:right"], False),
        ("Wait, where is the lift?", ["stop"], True),
        ("Can't you stop?", ["stop"], False),
        ("whoa whoa watch out", ["stop"], False),
    ],
)
def test_what_is_said_beside_a_stop_is_kept(text, steps, wants_talk):
    parsed = PARSER.parse(text, moving=True)
    assert (list(map(str, parsed.steps)), parsed.wants_talk) == (steps, wants_talk)


def test_an_alarm_that_ends_up_in_a_slot_sends_no_intent():
    parser = DirectParser(Profile(phrases=[{"hear": {"en": "find {thing}"}, "intent": "find"}]))
    parsed = parser.parse("find the door whoa watch out", moving=True)
    assert ([step.kind for step in parsed.steps], parsed.intent) == (["stop"], None)


WORDS = sorted({word for *_, texts in KINDS.values() for word in texts.split()})


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=6).map(" ".join))
def test_parse_agrees_with_the_rule_and_moving_never_weakens_a_stop(text):
    ranks = []
    for moving in (False, True):
        stop, steps = PARSER.find_stop(text, moving=moving), PARSER.parse(text, moving=moving).steps
        ranks.append(BY_STRENGTH.index(stop.step) if stop else len(BY_STRENGTH))
        assert min((BY_STRENGTH.index(step) for step in steps if step in BY_STRENGTH), default=4) == ranks[-1]
    assert ranks[1] <= ranks[0]


@pytest.mark.parametrize(
    ("flags", "stop"), [([], None), (["--moving"], {"rule": "alarm while moving", "words": "Whoa"})]
)
def test_parse_answers_for_an_idle_or_a_moving_robot(monkeypatch, capsys, flags, stop):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"Whoa there")))
    assert main(["parse", "--json", *flags]) == 0
    line = json.loads(capsys.readouterr().out)
    assert (line["steps"], line["stop"]) == ([{"kind": "stop"}] * bool(stop), stop)


@pytest.mark.parametrize(
    ("text", "is_stop_word"),
    [
        ("Wo ist der Notaus?", True),
        ("Bitte stehen bleiben", True),
        ("Sie sollen damit aufhoeren", True),
        ("Wie lange bleiben Sie?", False),
        ("Wo stehen die Atlanten?", False),
    ],
)
def test_the_listener_and_the_parser_know_the_same_stop_words(text, is_stop_word):
    assert has_stop_word(text, Profile().packs) == is_stop_word
    assert bool(PARSER.find_stop(text, moving=True)) == is_stop_word
