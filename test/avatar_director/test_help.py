"""Calls for help, in the director's decisions. No model takes part."""

import pytest
import yaml

from avatar_core.errors import UserError
from avatar_core.profile.file import Profile, load_profile
from avatar_core.profile.help import NEEDS
from avatar_director.director import effects, inputs
from avatar_director.director.ros.help_screening import PATIENCE_S, HelpScreening
from avatar_director.parser.direct import DirectParser
from avatar_director.parser.help import HelpFinder
from support.rehearsal import Rehearsal

LANGUAGES = ("en", "de", "fr", "es")
CALL_STAFF = {"function": True, "confirm": True, "arguments": {"kind": None, "text": {"max_characters": 20}}}
DESK = {"help": {"number": "112", "skill": "call_staff"}, "skills": {"call_staff": CALL_STAFF}}
MEDICAL = "Please fetch a member of staff now, and dial 112."
CALLED = "I have called the staff for you."
NOT_CALLED = "I could not reach anyone. Please look for the staff yourself."


def kinds(robot):
    return [event.kind for event in robot.events("help")]


def end_skill(robot, outcome="done"):
    robot.give(inputs.GoalEnded(robot.all(effects.RunSkill)[-1].info.id, outcome))


@pytest.fixture(scope="module")
def finder():
    profile = Profile(languages=LANGUAGES)
    return HelpFinder(profile, DirectParser(profile))


@pytest.mark.parametrize(
    ("need", "texts"),
    [
        (
            "cry",
            ["Help!", "help me please", "Vision, help!", "Hilfe!", "Au secours !", "À l'aide", "¡Socorro!", "Call 911"],
        ),
        ("medical", ["Call an ambulance", "I feel dizzy", "help my dad collapsed", "Ruf einen Krankenwagen!"]),
        ("medical", ["Mir ist schwindelig", "Appelez une ambulance", "Il ne respire plus", "No puedo respirar"]),
        ("fire", ["Fire!", "Help, there's a fire in the hall", "Es brennt!", "Au feu !", "¡Fuego!", "Hay un incendio"]),
        ("threat", ["Call the police", "He has a knife", "Ich werde bedroht", "On m'agresse", "Llama a la policía"]),
        ("lost_child", ["I can't find my son", "Mein Kind ist weg", "J'ai perdu ma fille", "No encuentro a mi hijo"]),
        (
            "human",
            ["I want to talk to a human", "Ich möchte mit einem Menschen sprechen", "Quiero hablar con una persona"],
        ),
        ("human", ["Je veux parler à un humain"]),
        (
            None,
            [
                "Can you help me with my ticket?",
                "Help me find a book",
                "Where is the fire exit?",
                "There's a fire exit",
            ],
        ),
        (
            None,
            ["Don't call the police", "What if there's a fire, call the police?", "I lost my son's card", "Play Help"],
        ),
        (None, ["Can you help me?", "No ambulance", "No, no fire", "Staff"]),
        (None, ["Emergency stop", "Das Licht brennt", "Où est la sortie de secours ?", "¿Tienes fuego?", "", "Please"]),
    ],
)
def test_the_plainest_wordings_need_no_model(finder, need, texts):
    assert {text: (call := finder.plain_call_in(text)) and call.need for text in texts} == dict.fromkeys(texts, need)


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_an_emergency_names_the_number_and_its_echo_is_no_call(language):
    for need in NEEDS:
        robot = Rehearsal({"languages": [language], "help": {"number": "0815"}})
        robot.give(inputs.HelpMeant("some words", need))
        robot.say("some words", language)
        assert ("0815" in robot.spoken[0]) == (need != "human") and "{" not in robot.spoken[0]
        words = robot.spoken[0].split()[:7]
        robot.play(0, words=7)
        robot.give(inputs.HelpMeant(misheard := " ".join([*words[:6], "banana"]), need))
        robot.say(misheard, language)
        assert len(kinds(robot)) == 1


@pytest.mark.parametrize(("need", "called"), [("human", []), ("medical", ["medical"])])
def test_an_answer_that_only_sounds_like_a_wish_for_staff_stays_an_answer(need, called):
    robot = Rehearsal()
    robot.submit("ask", "What could we do better?", source="external")
    robot.play(-1)
    robot.give(inputs.HelpMeant("The staff were hard to find", need))
    robot.type("The staff were hard to find")
    assert kinds(robot) == called


def test_with_no_skill_it_says_that_it_calls_nobody():
    robot = Rehearsal({"knowledge": {"files": ["faq.csv"]}})
    robot.type("Call an ambulance")
    robot.play(0)
    robot.wait(10)
    assert robot.spoken == [
        "Please fetch a member of staff now, and call the emergency services. I can't call anyone myself."
    ]
    assert [(it.kind, it.text) for it in robot.events("help")] == [("medical", "Call an ambulance")]
    assert not robot.all(effects.LookUp | effects.Generate)


def test_the_owner_can_replace_a_line_and_leave_kinds_out():
    robot = Rehearsal(DESK | {"lines": {"en": {"help_fire": ["Out! Dial {number}."]}}})
    robot.say("Fire!")
    assert robot.spoken == ["Out! Dial 112."]
    robot = Rehearsal({"help": {"kinds": ["fire"]}})
    robot.give(inputs.HelpMeant("I feel dizzy", "medical"))
    robot.say("I feel dizzy")
    assert kinds(robot) == []


def test_it_answers_in_the_language_of_the_call():
    robot = Rehearsal(DESK)
    robot.type("Hilfe")
    assert robot.all(effects.Speak)[0].language == "de" and "wählen Sie die 112" in robot.spoken[0]


@pytest.mark.parametrize(("outcome", "line"), [("done", CALLED), ("failed", NOT_CALLED), ("rejected", NOT_CALLED)])
def test_it_says_that_help_was_called_only_after_the_skill_has_succeeded(outcome, line):
    robot = Rehearsal(DESK)
    robot.say("I feel dizzy, my\x00 head is spinning")
    assert robot.all(effects.RunSkill)[0].arguments == (("kind", "medical"), ("text", "I feel dizzy, my hea"))
    robot.play(0)
    robot.wait(30)
    assert robot.spoken == [MEDICAL]
    end_skill(robot, outcome)
    assert robot.spoken == [MEDICAL, line]


@pytest.mark.parametrize(
    "stop",
    [inputs.StopSeen("all"), inputs.StopSeen("all", emergency=True), inputs.Motion(emergency_stopped=True)],
)
def test_no_stop_cancels_the_skill_or_hides_how_it_ended(stop):
    robot = Rehearsal(DESK)
    robot.say("Call an ambulance")
    robot.play(0)
    robot.give(stop)
    robot.say("Stop!")
    end_skill(robot)
    assert robot.all(effects.RunSkill)[0].info.id not in robot.cancelled and robot.spoken[-1] == CALLED


def test_a_line_that_the_emergency_stop_cuts_off_is_said_again():
    robot = Rehearsal(DESK)
    robot.say("Call an ambulance")
    robot.play(0, words=2)
    robot.give(inputs.Motion(emergency_stopped=True))
    robot.wait(1)
    assert robot.spoken == [MEDICAL, MEDICAL] and len(robot.all(effects.RunSkill)) == 1


def test_a_call_that_began_before_a_stop_still_counts():
    robot = Rehearsal(DESK)
    robot.begin()
    robot.wait(0.2)
    robot.give(inputs.Motion(emergency_stopped=True))
    robot.go_on("final", "Call an ambulance")
    assert robot.spoken == [MEDICAL] and robot.all(effects.RunSkill)


@pytest.mark.parametrize(
    "keys",
    [{"listening_mode": mode} for mode in ("open", "wake_word", "facing", "push_to_talk")]
    + [{"voice_interrupts": False}, {"wizard": True}, {"quiet_hours": "08:00-10:00"}],
)
def test_a_plain_call_is_heard_in_every_mode_also_while_the_robot_speaks(keys):
    robot = Rehearsal(DESK | keys)
    robot.submit("speak", "The museum has three floors and a garden.", source="operator")
    robot.play(0, words=3)
    robot.say("Call an ambulance!")
    assert robot.all(effects.Speak)[0].info.id in robot.cancelled and robot.spoken[-1] == MEDICAL


def test_what_is_overheard_or_echoed_is_no_call():
    robot = Rehearsal({"listening_mode": "wake_word"})
    robot.give(inputs.HelpMeant("and then he keeled over", "medical"))
    robot.say("and then he keeled over")
    robot.begin()
    robot.go_on("paused", "Help")
    robot.go_on("final", "Help me with this bag, Tom")
    robot.submit("speak", "If you see smoke, call the fire brigade.", source="operator")
    robot.play(0, words=8)
    robot.say("Call the fire brigade.")
    assert kinds(robot) == [] and not robot.events("heard")


@pytest.mark.parametrize("text", ["Help!", "Call an ambulance"])
def test_a_call_stops_a_moving_robot(text):
    robot = Rehearsal(DESK | {"listening_mode": "wake_word"})
    robot.give(inputs.Motion(moving=True))
    robot.say(text)
    order = [type(effect) for effect in robot.log if isinstance(effect, effects.Stop | effects.RunSkill)]
    assert order == [effects.Stop, effects.RunSkill] and "112" in robot.spoken[0]


def test_a_call_is_no_answer_to_a_programs_question_and_the_next_question_waits():
    robot = Rehearsal(DESK)
    robot.submit("ask", "What is your name?", source="external")
    asking = robot.all(effects.Speak)[0].info.turn
    robot.play(0)
    robot.wait(1)
    robot.say("I feel dizzy")
    assert not robot.events("heard", turn=asking) and robot.events("turn", turn=asking, reason="no answer")
    robot.submit("ask", "What is your name?", source="external")
    assert robot.spoken[1] == MEDICAL and robot.all(effects.Speak)[1].info.id not in robot.cancelled


def test_no_model_is_asked_in_the_pause_of_a_call():
    robot = Rehearsal(DESK)
    robot.begin()
    robot.go_on("paused", "I feel very dizzy", ending="complete")
    robot.go_on("final", "I feel very dizzy")
    assert kinds(robot) == ["medical"] and not robot.all(effects.Generate)


def test_the_model_does_not_overrule_a_command():
    robot = Rehearsal()
    robot.give(inputs.HelpMeant("Play Burning Down the House", "fire"))
    robot.say("Play Burning Down the House")
    assert kinds(robot) == [] and robot.all(effects.PlayMusic)


class Screened(Rehearsal):
    """With the test in the part of the model that reads the words."""

    def __init__(self):
        self.screening, self.read = None, []
        super().__init__(DESK)
        self.screening = HelpScreening(self.director, super().give, self.read.append)

    def give(self, news):
        if not self.screening:
            return super().give(news)
        self.screening.take(self.now, news)
        return []


def test_words_wait_for_the_verdict_and_are_read_once():
    robot = Screened()
    robot.begin()
    robot.go_on("paused", "She has gone all limp", ending="complete")
    robot.screening.found("She has gone all limp", "medical")
    robot.go_on("final", "She has gone all limp")
    assert kinds(robot) == ["medical"] and not robot.all(effects.Generate) and len(robot.read) == 1


def test_a_slow_verdict_holds_nothing_up_and_still_counts():
    robot = Screened()
    robot.type("She has gone all limp")
    assert not robot.events("heard")
    robot.wait(PATIENCE_S * 1.1)
    assert robot.events("heard") and kinds(robot) == []
    robot.screening.found("She has gone all limp", "medical")
    assert robot.request.info.id in robot.cancelled and robot.spoken == [MEDICAL]


def test_a_stop_never_waits_and_never_overtakes():
    robot = Screened()
    robot.say("Stop, that is wrong")
    assert robot.all(effects.Stop)
    robot.type("Tell me about whales")
    robot.give(inputs.StopSeen("all"))
    assert robot.request.info.id in robot.cancelled


@pytest.mark.parametrize(
    ("skills", "mistake"),
    [
        ({}, 'help.skill is "call", which is not under skills'),
        ({"call": {"function": True, "lanes": ["base"]}}, "has lanes"),
        ({"call": {"function": True, "arguments": {"room": None}}}, "arguments.room needs a default"),
        ({"call": {"function": True, "arguments": {"kind": {"choices": ["fire"]}}}}, "must take the kind"),
    ],
)
def test_a_skill_that_could_be_refused_is_a_mistake_in_the_profile(tmp_path, skills, mistake):
    (file := tmp_path / "desk.yaml").write_text(yaml.safe_dump({"help": {"skill": "call"}, "skills": skills}))
    with pytest.raises(UserError, match=mistake):
        load_profile(str(file))


def test_a_number_stays_as_it_was_typed(tmp_path):
    (file := tmp_path / "desk.yaml").write_text("help: {number: 000}")
    assert load_profile(str(file)).help.number == "000"
