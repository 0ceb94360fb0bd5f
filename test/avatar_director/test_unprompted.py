"""What the robot does by itself: reactions, resting and musing."""

import pytest

from avatar_director.director import effects, inputs
from support.rehearsal import Rehearsal


def receipts(robot):
    return [(receipt.job, receipt.outcome) for receipt in robot.all(effects.Receipt)]


@pytest.mark.parametrize(
    ("kind", "face", "fact"), [("tipped", "confusion", "86 degrees"), ("shaken", "surprise", "2.4 g")]
)
def test_the_face_comes_before_the_model_and_the_line_stays_out_of_memory(kind, face, fact):
    robot = Rehearsal()
    first, second = robot.give(inputs.BodyEvent("e1", kind, 1.5, 2.4, 4.0))
    assert (str(first.step), first.info.id, first.info.source) == (f"emotion:{face}", "e1-step-1", "reflex")
    assert second.role == "lightweight" and fact in robot.prompt[0][1]
    robot.reply("Well, that was dignified. [[CMD:DANCE]]")
    robot.play(0)
    robot.end_step()
    assert sorted(receipts(robot)) == [("face", "done"), ("speech", "done")] and len(robot.steps) == 1
    robot.type("How are you?")
    assert robot.prompt == [("user", "How are you?")] and "dignified" not in robot.request.context


def test_a_line_is_not_repeated_even_if_the_model_does():
    robot = Rehearsal()
    for id in ("e1", "e2"):
        robot.give(inputs.BodyEvent(id, "tipped"))
        robot.reply("Gravity wins.")
        robot.play(-1)
        robot.end_step()
    assert "Gravity wins." in robot.prompt[0][1]
    assert robot.spoken[0] == "Gravity wins." != robot.spoken[1]


def test_with_no_model_the_line_is_the_profiles_and_every_job_gets_one_receipt():
    robot = Rehearsal({"lines": {"en": {"shaken": ["Ouch."]}}})
    robot.give(inputs.BodyEvent("e1", "shaken"))
    robot.reply("", outcome="failed", cause="no_model")
    robot.end_step("rejected")
    robot.type("stop")
    robot.wait(5)
    assert robot.spoken == ["Ouch."] and receipts(robot) == [("face", "failed"), ("speech", "cancelled")]


def lie_down(robot):
    robot.wait(180)
    robot.give(inputs.Motion(lying=True))
    robot.end_step()


def test_it_lies_down_after_three_minutes_and_gets_up_before_it_walks():
    robot = Rehearsal()
    robot.wait(179.9)
    assert not robot.steps
    lie_down(robot)
    robot.wait(1000)
    robot.say("walk forward")
    robot.end_step()
    assert robot.steps == ["lie_down", "stand_up", "walk:forward"]


def test_waking_is_an_ordinary_turn_with_no_old_incident_in_it():
    robot = Rehearsal()
    robot.give(inputs.BodyEvent("e1", "tipped"))
    robot.reply("The floor again.")
    robot.play(0)
    robot.end_step()
    lie_down(robot)
    robot.say("Good morning, how are you?")
    assert robot.steps[-1] == "stand_up" and robot.request.role == "talk" and "getting up" in robot.request.context
    assert not any(word in str(robot.request) for word in ("floor", "tipped"))


def test_it_stays_up_where_the_rig_allows_no_unprompted_motion():
    robot = Rehearsal(unprompted=("nod",))
    robot.wait(1000)
    assert not robot.steps and not robot.all(effects.Generate)


def test_after_an_emergency_stop_it_does_nothing_by_itself_until_someone_wants_something():
    robot = Rehearsal(mode="semi_auto")
    robot.give(inputs.Motion(emergency_stopped=True))
    robot.wait(400)
    robot.give(inputs.Motion())
    robot.wait(400)
    assert not robot.steps and not robot.all(effects.Generate)
    robot.give(inputs.Busied())
    robot.wait(181)
    assert robot.steps == ["lie_down"]


def test_in_semi_auto_the_model_may_choose_nothing_and_only_real_activity_resets_the_timers():
    robot = Rehearsal(mode="semi_auto")
    lie_down(robot)
    robot.wait(119.9)
    assert not robot.all(effects.Generate)
    robot.wait(0.2)  # five minutes after the start: lying down was no activity
    robot.reply(".")
    assert not robot.spoken and not robot.director.status.busy
    robot.wait(200)
    robot.give(inputs.Busied())
    robot.wait(299)
    assert len(robot.all(effects.Generate)) == 1
    robot.wait(1.1)
    assert len(robot.all(effects.Generate)) == 2
