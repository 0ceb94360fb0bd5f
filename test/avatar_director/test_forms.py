"""A skill, or a program, asks for what is missing."""

import json

import pytest

from avatar_core.profile.skill_arguments import skill_step
from avatar_director.director import effects, inputs
from support.rehearsal import Rehearsal

HOST = {"choices": ["Sample", "Muster"], "ask": {"en": "Who are you here to see?"}}
VISITOR = {"person": True, "ask": {"en": "What is your name?"}}
CHECK_IN = {"csv": "visitors.csv", "arguments": {"host": HOST, "visitor": VISITOR}}
PHRASES = [{"hear": {"en": ["check me in", "I am here to see {host}"]}, "skill": "check_in"}]
ADA = ("check_in", {"host": "Sample", "visitor": "Ada"})


class Desk(Rehearsal):
    def __init__(self, others=None, **keys):
        skills = {"check_in": CHECK_IN | keys} | (others or {})
        super().__init__({"skills": skills, "phrases": PHRASES}, greet=False)
        self._played = 0

    def settle(self):
        """Plays all that the robot says in the next two seconds, and returns it."""
        first = self._played
        for _ in range(8):
            while self._played < len(self.spoken):
                self._played += 1
                self.play(self._played - 1)
            self.wait(0.25)
        return " ".join(self.spoken[first : self._played])

    def talk(self, *texts):
        return [self.type(text) and self.settle() for text in texts][-1]

    def finish(self, outcome="done", text=""):
        self.give(inputs.GoalEnded(self.all(effects.RunSkill)[-1].info.id, outcome, text=text))
        return self.settle()

    def ask(self, **wanted):
        self.give(inputs.Submitted(f"ask{len(self.log)}", "ask", "external", "Well?", answer_kind=json.dumps(wanted)))
        self.program = self.all(effects.Speak)[-1].info.turn
        self.settle()

    @property
    def answers(self):
        return [event.reason for event in self.events("heard", turn=self.program)]

    @property
    def ran(self):
        return [(run.name, dict(run.arguments)) for run in self.all(effects.RunSkill)]

    @property
    def buttons(self):
        return self.all(effects.Show)[-1].shown.items


def test_it_asks_in_order_with_buttons_and_runs_the_skill_once():
    desk = Desk()
    assert desk.talk("Check me in") == "Who are you here to see?" and desk.buttons == ("Sample", "Muster")
    assert desk.talk("Sample") == "What is your name?" and desk.buttons == ()
    desk.talk("My name is Ada")
    assert desk.finish() == "That's done."
    desk.talk("Ada")
    assert desk.ran == [ADA]


@pytest.mark.parametrize(
    "words",
    [
        ["I am here to see Sample, my name is Ada"],
        ["Check me in", "I'm Ada", "I am here to see Sample"],
        ["Check me in", "Muster", "No, sorry, Sample", "Ada"],
        ["Check me in", "Muster", "Not Muster", "Sample", "Ada"],
        ["I am here to see Jones", "Sample", "Hold on", "Ada"],
        ["Check me in", "Jones", "Jones", "Sample", "12", "13", "Ada"],
        ["Check me in", "Sample", "What time is it?", "Say that again", "Wave", "Ada"],
    ],
)
def test_ways_to_the_same_row(words):
    desk = Desk()
    desk.talk(*words)
    assert desk.ran == [ADA]


def test_the_answer_need_not_wait_for_the_question_to_come_back_but_a_yes_must():
    desk = Desk(confirm=True)
    for text in ("I am here to see Sample", "What time is it?", "Ada", "What time is it?", "Yes"):
        desk.type(text)
    assert "Shall I do this: check in, Sample, Ada?" in desk.spoken and desk.ran == []


def test_after_a_question_in_between_it_asks_again_but_not_for_ever():
    desk = Desk()
    desk.talk("I am here to see Sample")
    answers = [desk.talk("What time is it?") for _ in range(4)]
    assert [answer.endswith("What is your name?") for answer in answers] == [True, True, True, False]


@pytest.mark.parametrize(("screen", "offer"), [(True, "tap your answer"), (False, "can also ask a member of staff")])
def test_the_second_miss_brings_an_offer_and_the_third_the_end(screen, offer):
    desk = Desk()
    desk.give(inputs.Audience(screen))
    assert offer not in desk.talk("Check me in", "Jones")
    assert offer in desk.talk("Jones")
    assert desk.talk("Jones").endswith("Please ask a member of staff.") and desk.buttons == ()


@pytest.mark.parametrize(
    "ending",
    [
        lambda desk: desk.talk("Never mind"),
        lambda desk: desk.talk("No"),
        lambda desk: desk.talk("Stop"),
        lambda desk: desk.talk("Call an ambulance"),
        lambda desk: (desk.type("What time is it?"), desk.talk("Stop")),
        lambda desk: desk.wait(41),
        lambda desk: desk.submit("end_conversation", source="operator"),
    ],
)
def test_the_next_visitors_name_completes_no_form_that_has_ended(ending):
    desk = Desk()
    desk.talk("I am here to see Sample")
    ending(desk)
    assert "your name" not in desk.settle()
    desk.talk("Ada")
    assert desk.ran == []


def test_a_name_that_goes_on_after_a_pause_is_one_answer():
    desk = Desk(arguments={"visitor": VISITOR, "host": HOST})
    desk.talk("Check me in")
    desk.say("My name is Ada")
    desk.say("Lovelace Byron")
    desk.settle()
    desk.talk("Sample")
    assert desk.ran == [("check_in", {"visitor": "Ada Lovelace Byron", "host": "Sample"})]


def test_a_confirmation_can_be_corrected_and_a_no_starts_again():
    desk = Desk(confirm=True)
    assert desk.talk("I am here to see Muster", "Eva") == "Shall I do this: check in, Muster, Eva?"
    assert desk.talk("That's wrong").endswith("Who are you here to see?")
    assert desk.talk("Sample", "Eda", "No, Ada") == "Shall I do this: check in, Sample, Ada?" and desk.ran == []
    desk.talk("Yes, that's correct")
    assert desk.ran == [ADA]


def test_a_choice_may_have_the_name_of_a_step():
    desk = Desk(arguments={"host": {"choices": ["Dance", "Chess"], "ask": "Which club?"}})
    desk.talk("Check me in", "Dance")
    assert desk.ran == [("check_in", {"host": "Dance"})] and desk.steps == []


def test_a_program_is_refused_and_not_asked_back():
    desk = Desk()
    desk.submit("do", steps=[skill_step("check_in", [])], source="external")
    assert desk.settle() == "" and desk.events("skill", state="rejected")


@pytest.mark.parametrize(("outcome", "count"), [("done", 2), ("failed", 1)])
def test_the_next_skill_runs_only_after_success(outcome, count):
    desk = Desk({"tell": {"webhook": "http://127.0.0.1/", "arguments": {"visitor": None}}}, then="tell")
    desk.talk("I am here to see Sample", "Ada")
    assert "done" not in desk.finish(outcome)
    assert desk.ran == [ADA, ("tell", {"visitor": "Ada"})][:count]


@pytest.mark.parametrize(
    ("done", "result", "said"),
    [
        ("", "Your badge is ready.", "Your badge is ready."),
        ("", '{"badge": 7}', "That's done."),
        ("", "true", "That's done."),
        ("{visitor}, take badge {result_badge_number}.", '{"badge": {"number": 7.0}}', "Ada, take badge 7."),
        ("They say: {result}", '{"success": true, "message": "Come up."}', "They say: Come up."),
        ("Take badge {result_badge}.", "{}", "That's done."),
    ],
)
def test_a_result_is_said_with_no_model(done, result, said):
    desk = Desk(csv="", function=True, lines={"en": {"done": done}})
    desk.talk("I am here to see Sample", "Ada")
    assert desk.finish(text=result) == said and not desk.all(effects.Generate)


@pytest.mark.parametrize(
    ("wanted", "words", "answers"),
    [
        ({"person": True}, ["My name is Margaret"], ["Margaret"]),
        ({"person": True}, ["I'm hungry", "What time is it?", "Ada"], ["Ada"]),
        ({"choices": ["tea", "coffee"]}, ["Tea, no, coffee please"], ["coffee"]),
        ({"min": 1, "max": 5}, ["nine", "I'd say four"], ["4"]),
        ({"person": True}, ["Never mind", "Ada"], []),
        ({"person": True}, ["Call an ambulance", "Ada"], []),
        ({"min": 1, "max": 5}, ["7", "8", "9", "1"], []),
    ],
)
def test_a_program_gets_the_same_kinds_of_answer(wanted, words, answers):
    desk = Desk()
    desk.ask(**wanted)
    desk.talk(*words)
    assert desk.answers == answers and desk.events("turn", turn=desk.program, state="ended")


def test_a_programs_question_ends_if_nobody_answers_its_repetition():
    desk = Desk()
    desk.ask(choices=["tea", "coffee"])
    assert desk.talk("Milk").endswith("Well?") and desk.buttons == ("tea", "coffee")
    desk.wait(11)
    assert desk.events("turn", turn=desk.program, state="ended") and desk.buttons == ()
