"""The basics of talking, which need no model, and the reasons that the robot gives for a refusal."""

import pytest

from avatar_core.protocol.causes import StandingRefusal
from avatar_core.protocol.steps import Step
from avatar_director.director import effects, inputs
from support.rehearsal import Rehearsal


@pytest.fixture
def robot():
    return Rehearsal({"languages": ["en", "de"]})


def answer_to(robot, text):
    asked = len(robot.all(effects.Generate))
    robot.type(text)
    robot.play(-1)
    assert len(robot.all(effects.Generate)) == asked
    return robot.spoken[-1]


def manner(robot):
    last = robot.all(effects.SetVoiceSteps)[-1]
    return last.volume_steps, last.speed_steps


def test_it_repeats_its_last_answer_and_not_its_asides(robot):
    assert answer_to(robot, "Say that again") == "I haven't said anything yet."
    robot.chat("Where is the lift?", "On the left.")
    answer_to(robot, "Louder")
    assert answer_to(robot, "Say that again, more slowly") == "On the left."
    assert manner(robot) == (1, -1)
    assert answer_to(robot, "Pardon?") == "On the left."


def test_a_visitors_wish_counts_from_what_the_owner_has_last_set(robot):
    answer_to(robot, "Quieter")
    robot.give(inputs.VoiceSet())
    answer_to(robot, "Louder")
    assert manner(robot) == (1, 0)


def test_volume_stops_at_its_bound_and_is_the_owners_again_for_the_next_visitor(robot):
    answers = [answer_to(robot, "Quieter please") for _ in range(3)]
    assert manner(robot) == (-2, 0) and answers[-1] == "This is as quiet as I can go."
    robot.wait(120)
    assert manner(robot) == (0, 0)


def test_louder_in_the_middle_of_a_reply_goes_on_with_the_reply(robot):
    robot.type("Tell me about whales")
    robot.reply("Whales are big. They eat krill.")
    robot.play(0, words=2)
    before = len(robot.spoken)
    robot.say("Louder please")
    assert manner(robot) == (1, 0) and robot.spoken[before:] == ["Whales are big.", "They eat krill."]


def test_it_does_again_what_a_visitor_asked_for_and_nothing_of_an_operators(robot):
    robot.type("turn left ninety degrees")
    robot.end_step()
    robot.submit("do", steps=[Step("walk", "forward")], source="operator")
    robot.end_step()
    robot.type("Do that again")
    first, _, again = robot.all(effects.Perform)
    assert again.step == first.step


def test_it_lists_only_what_this_rig_can_do(robot):
    robot.give(inputs.Capabilities(("nod", "look", "wave", "wait", "stop")))
    assert answer_to(robot, "What can you do?") == "I can nod, look around, and wave."


def test_it_lists_nothing_that_is_denied_to_the_visitor_or_that_it_only_starts_by_itself():
    skills = {name: {"function": True} for name in ("alarm", "chime", "door", "lamp", "print_badge")}
    phrases = [{"hear": {"en": ["light"]}, "skill": "lamp"}]
    schedule = [{"at": "12:00", "skill": "chime"}, {"at": "18:00", "skill": "lamp"}]
    robot = Rehearsal({"skills": skills, "phrases": phrases, "schedule": schedule, "help": {"skill": "alarm"}})
    refusals = tuple(StandingRefusal("typed", step, "not_allowed", "") for step in ("walk", "skill:door"))
    robot.give(inputs.Capabilities(("nod", "walk"), refusals=refusals))
    answer_to(robot, "What can you do?")
    assert robot.spoken == ["I can nod.", "I also have these skills: lamp and print badge."]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What time is it?", "It is 9:00 AM."),
        ("What day is it?", "Today is Friday, January 15, 2027."),
        ("Wie spät ist es?", "Es ist 9:00 Uhr."),
        ("Welcher Tag ist heute?", "Heute ist Freitag, 15. Januar 2027."),
        ("Can you speak Japanese?", "Sorry, I only speak English and German."),
    ],
)
def test_it_answers_in_the_language_of_the_question(robot, question, answer):
    assert answer_to(robot, question) == answer


def test_it_changes_its_language_on_request_but_takes_no_other_word_for_one(robot):
    assert answer_to(robot, "Speak German, please") == "Gern, sprechen wir Deutsch."
    assert robot.all(effects.Speak)[-1].language == robot.director.status.language == "de"
    robot.type("talk business")
    assert robot.prompt[-1] == ("user", "talk business")


def test_after_give_me_a_moment_no_wake_word_is_needed_for_half_a_minute():
    robot = Rehearsal({"listening_mode": "wake_word"})
    robot.say("Vision, give me a moment")
    robot.play(0)
    robot.wait(25)
    robot.say("turn left")
    assert robot.spoken == ["Take your time."] and robot.steps == ["turn:left"]


def test_goodbye_ends_the_conversation_so_that_nobody_can_have_it_repeated(robot):
    robot.chat("What is my room?", "Room 12.")
    answer_to(robot, "Thanks, goodbye")
    robot.end_step()
    assert robot.steps == ["wave"] and robot.events("conversation", state="ended")
    assert answer_to(robot, "Say that again") == "I haven't said anything yet."


@pytest.mark.parametrize(
    ("request_", "cause", "answer"),
    [
        ("walk forward", "tipped", "I can't walk while I'm lying on my side."),
        ("Tanz", "emergency_stop", "Ich kann nicht tanzen, solange mein Notaus aktiv ist."),
        ("walk forward", "", "Sorry, I can't do that right now."),
    ],
)
def test_a_refusal_gives_its_reason(robot, request_, cause, answer):
    robot.type(request_)
    robot.give(inputs.GoalEnded(robot.all(effects.Perform)[-1].info.id, "rejected", "why", cause))
    assert robot.spoken == [answer]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Stop listening", "can still hear you"),
        ("Don't record me", "can still hear you"),
        ("Turn off the camera", "still on"),
        ("Are you recording me?", "what is recorded"),
        ("Werde ich aufgezeichnet?", "gespeichert wird"),
        ("Could you stop filming me, please?", "still on"),
        ("Hör auf zuzuhören", "höre deshalb weiter zu"),
        ("Kannst du bitte die Kamera ausschalten?", "noch an"),
    ],
)
def test_it_says_that_it_may_not_switch_off_its_senses_and_who_can(text, words):
    robot = Rehearsal(greet=False)
    robot.give(inputs.CameraChanged("on", "device"))
    robot.type(text)
    [said] = robot.spoken
    assert words in said and ("staff" in said or "Personal" in said) and not robot.all(effects.Generate)


@pytest.mark.parametrize(
    ("said", "asked", "answer"),
    [
        ("My name is Marta", "What's my name?", "your name is Marta."),
        ("Hello, I'm called Marta.", "Do you remember my name?", "your name is Marta."),
        ("I'm Pia and I am seven", "Who am I?", "your name is Pia."),
        ("Ich heiße Herr Brandt.", "Wie heiße ich?", "Herr Brandt heißen"),
        ("I'm hungry", "What's my name?", "don't know"),
        ("I am looking for Dr Sample", "What's my name?", "don't know"),
        ("Tell me about Marie Curie", "What's my name?", "don't know"),
        ("Paris", "What's my name?", "don't know"),
    ],
)
def test_it_knows_only_the_name_that_the_visitor_has_given(said, asked, answer):
    robot = Rehearsal(greet=False)
    robot.chat(said, "I see.")
    robot.chat("Why is the sky blue?", "Because.")
    robot.type(asked)
    assert answer in robot.spoken[-1]
