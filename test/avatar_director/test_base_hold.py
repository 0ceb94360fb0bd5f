"""What the robot says and reports of a base that something else drives."""

from dataclasses import replace

import pytest

from avatar_director.director import effects, inputs
from support.rehearsal import Rehearsal
from support.skill_profiles import PROFILE, SKILLS

DRIVEN = inputs.Motion(moving=True, driven_by_another=True)


def stopped(base_motion):
    robot = Rehearsal(greet=False)
    robot.give(DRIVEN)
    robot.say("Stop!")
    robot.give(replace(DRIVEN, base_held=True, base_motion="stopping"))
    assert not robot.spoken and not robot.events("step", state="finished")
    robot.give(replace(DRIVEN, base_held=True, base_motion=base_motion))
    robot.wait(6)
    return robot


@pytest.mark.parametrize(
    ("base_motion", "words", "state"),
    [
        ("standing", "have stopped", "finished"),
        ("rolling", "can't stop", "cancelled"),
        ("unknown", "can't tell", "cancelled"),
    ],
)
def test_it_says_and_reports_what_odom_shows(base_motion, words, state):
    robot = stopped(base_motion)
    [said] = robot.spoken
    assert words in said and [event.state for event in robot.events("step")] == ["started", state]


@pytest.mark.parametrize(("success", "words"), [(True, "may move again"), (False, "stay locked")])
def test_go_on_asks_the_gate_and_tells_its_answer(success, words):
    robot = stopped("standing")
    robot.play(-1)
    robot.wait(2)
    robot.say("Go on")
    assert len(robot.spoken) == 1
    robot.give(inputs.HoldEnded(robot.all(effects.EndHold)[0].id, success))
    assert words in robot.spoken[-1]


@pytest.mark.parametrize(("base_motion", "locked"), [("standing", True), ("rolling", False), ("unknown", False)])
def test_after_a_cancel_that_was_refused_it_claims_to_stand_only_if_odom_shows_it(base_motion, locked):
    robot = Rehearsal(PROFILE, greet=False)
    robot.type("Take me to the dinosaurs")
    robot.type("Stop!")
    robot.give(inputs.Motion(emergency_stopped=True, emergency_cause="skill", base_motion="stopping"))
    robot.give(inputs.GoalEnded(robot.all(effects.RunSkill)[0].info.id, "failed", "", "out_of_control"))
    robot.wait(1)
    robot.give(inputs.Motion(emergency_stopped=True, emergency_cause="skill", base_motion=base_motion))
    assert "could not make sure" in robot.spoken[0] and ("standing still" in " ".join(robot.spoken)) == locked


@pytest.mark.parametrize("while_stopped", [True, False])
def test_the_emergency_stop_spares_only_a_skill_that_may_run_while_stopped(while_stopped):
    robot = Rehearsal(
        PROFILE | {"skills": SKILLS | {"announce": SKILLS["announce"] | {"while_stopped": while_stopped}}}
    )
    robot.type("Announce help")
    robot.give(inputs.StopSeen("all", reason="emergency stop", emergency=True))
    robot.give(inputs.Motion(emergency_stopped=True))
    assert (robot.all(effects.RunSkill)[0].info.id in robot.cancelled) != while_stopped


def test_a_new_turn_replaces_the_refusals_of_earlier_ones():
    robot = Rehearsal(PROFILE, greet=False)
    for _ in range(5):
        robot.type("Set the foyer to 200 percent")
        robot.wait(0.25)
    robot.type("Set the foyer to 200 percent")
    robot.type("What time is it?")
    *refusals, answer = robot.all(effects.Speak)
    assert {refusal.info.id for refusal in refusals} <= robot.cancelled and len(refusals) == 5
    assert answer.info.id not in robot.cancelled
