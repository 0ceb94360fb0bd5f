"""An answer belongs to the last question that this visitor has heard."""

import pytest

from avatar_core.protocol.knowledge import LookupResult, Passage
from avatar_director.director import effects, inputs
from support.rehearsal import Rehearsal
from support.skill_profiles import PROFILE


def asked():
    robot = Rehearsal(PROFILE, greet=False)
    robot.type("Open the door")
    robot.wait(0.25)
    robot.play(-1)
    return robot


def ran(robot):
    return [run.name for run in robot.all(effects.RunSkill)]


def operator_asks(robot):
    robot.submit("speak", "Would you like a leaflet?", source="operator")
    robot.play(-1)


def another_node_asks(robot):
    for state in ("started", "finished"):
        robot.give(inputs.Speech("theirs", state, "Would you like a leaflet?"))


def program_asks_in_vain(robot):
    robot.submit("ask", "Would you like a leaflet?", source="external")
    robot.play(-1)
    robot.wait(11)


def changes_the_subject(robot):
    robot.type("What time is it?")
    robot.play(-1)


def clock_is_set_back(robot):
    robot.wait(15)
    robot.wait(-10)
    robot.wait(10)


@pytest.mark.parametrize(
    "meanwhile",
    [
        operator_asks,
        another_node_asks,
        program_asks_in_vain,
        changes_the_subject,
        clock_is_set_back,
        lambda robot: robot.wait(21),
        lambda robot: robot.type("Stop!"),
        lambda robot: robot.submit("end_conversation", source="operator"),
    ],
)
def test_a_yes_that_may_mean_something_else_opens_no_door(meanwhile):
    robot = asked()
    meanwhile(robot)
    robot.type("Yes")
    assert ran(robot) == []


def test_a_yes_counts_once():
    robot = asked()
    robot.type("Yes")
    robot.give(inputs.GoalEnded(robot.all(effects.RunSkill)[0].info.id, "done"))
    robot.type("Yes")
    assert ran(robot) == ["open_door"]


def test_the_question_can_be_said_again_and_then_answered():
    robot = asked()
    robot.type("Say that again")
    robot.play(-1)
    robot.type("Yes")
    assert robot.spoken[0] == robot.spoken[1] and ran(robot) == ["open_door"]


def test_the_answer_to_a_programs_question_is_no_yes_to_an_earlier_one():
    robot = asked()
    robot.submit("ask", "Would you like a leaflet?", source="external")
    robot.play(-1)
    robot.type("Yes")
    robot.type("Yes")
    assert ran(robot) == []


@pytest.mark.parametrize("answer", ["Yes, go on", "Go on", "Yes"])
def test_each_yes_to_shall_i_continue_continues(answer):
    robot = Rehearsal(PROFILE, greet=False)
    robot.type("Take me to the dinosaurs")
    robot.type("Wait")
    robot.give(inputs.GoalEnded(robot.all(effects.RunSkill)[0].info.id, "cancelled"))
    robot.type("Go on")
    robot.play(-1)
    robot.type(answer)
    assert ran(robot) == ["lead", "lead"]


def test_the_choices_of_do_you_mean_end_with_the_operators_question():
    robot = Rehearsal({"knowledge": {"files": ["faq.csv"]}}, greet=False)
    robot.type("What does it cost?")
    choices = tuple(Passage(title, "Two euros.", "en", "faq.csv") for title in ("The locker?", "The guide?"))
    robot.give(inputs.LookedUp(robot.all(effects.LookUp)[0].id, LookupResult("ambiguous", answers=choices)))
    for number in range(4):
        robot.play(number)
    operator_asks(robot)
    robot.type("The first one")
    assert robot.all(effects.LookUp)[-1].request.offered == ()


def test_with_a_skill_by_meaning_the_answer_still_begins_in_the_pause_and_the_skill_does_not():
    for name, effect in (("", effects.Generate), ("lead", effects.RunSkill)):
        robot = Rehearsal(PROFILE, greet=False)
        robot.begin()
        robot.go_on("paused", "I would like to see old bones", ending="complete")
        robot.give(inputs.SkillMatched(robot.all(effects.MatchSkill)[0].goal, name, (("place", "dinosaurs"),), True))
        assert bool(robot.all(effect)) == (effect is effects.Generate)
        robot.go_on("final", "I would like to see old bones")
        assert len(robot.all(effect)) == 1


def test_a_skill_that_was_matched_in_a_pause_never_starts_if_the_person_goes_on():
    robot = Rehearsal(PROFILE, greet=False)
    robot.begin()
    robot.go_on("paused", "I would like to see old bones", ending="complete")
    robot.give(inputs.SkillMatched(robot.all(effects.MatchSkill)[0].goal, "lead", (("place", "dinosaurs"),), True))
    robot.go_on("resumed")
    robot.go_on("final", "I would like to see old bones some other day")
    robot.give(inputs.SkillMatched(robot.all(effects.MatchSkill)[1].goal))
    assert ran(robot) == []
