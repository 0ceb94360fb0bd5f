"""Coming back after leading someone, and a drive that fails."""

import pytest

from avatar_director.director import effects, inputs
from support.guide import leading
from support.skill_profiles import SKILLS

RETURNING = SKILLS | {"lead": SKILLS["lead"] | {"return_to": "cafe", "then": "chime"}, "chime": {"function": True}}


def arrived():
    robot = leading(skills=RETURNING)
    robot.end_run()
    robot.end_run()
    return robot


def leave(robot):
    """The visitor walks off. Returns the skills that this starts."""
    before = len(robot.runs)
    for seconds in (1, 121, 1, 4):
        robot.wait(seconds)
    return robot.runs[before:]


def test_it_drives_back_once_and_in_silence_when_the_conversation_has_ended():
    robot = arrived()
    robot.wait(100)
    assert len(robot.runs) == 2
    assert leave(robot) == [("lead", {"place": "cafe"})] and robot.all(effects.RunSkill)[-1].info.source == "voice"
    assert robot.begin_run() + robot.end_run() == "" and len(robot.runs) == 3 and not leave(robot)


def test_it_drives_back_only_if_the_owner_asks_for_that():
    robot = leading()
    robot.end_run()
    assert not leave(robot)


def test_a_conversation_that_ends_on_the_way_leaves_the_visitor_time_after_the_arrival():
    robot = leading(skills=SKILLS | {"lead": SKILLS["lead"] | {"return_to": "cafe"}})
    assert not leave(robot) and "arrived" in robot.end_run()
    robot.wait(60)
    assert len(robot.runs) == 1 and leave(robot)


@pytest.mark.parametrize(
    "stop",
    [
        lambda robot: robot.say("Stop"),
        lambda robot: robot.give(inputs.Motion(emergency_stopped=True)),
        lambda robot: robot.give(inputs.Motion(base_held=True)),
    ],
)
def test_a_stop_cancels_the_way_back_before_it_has_begun(stop):
    robot = arrived()
    stop(robot)
    robot.give(inputs.Motion())
    robot.listen()
    assert not leave(robot)


@pytest.mark.parametrize(("words", "asks_anew"), [("Stop", False), ("Take me to the cafe", True)])
def test_a_visitor_ends_the_way_back_for_good(words, asks_anew):
    robot = arrived()
    leave(robot)
    robot.begin_run()
    robot.say(words)
    assert robot.goal in robot.cancelled
    robot.end_run("cancelled")
    assert len(robot.runs) == 3 + asks_anew and not leave(robot)


@pytest.mark.parametrize(
    ("cause", "said", "returns"),
    [("blocked", "way is blocked", True), ("off_map", "not on my map", True), ("lost", "where I am", False)],
)
def test_a_drive_that_fails_is_explained_and_a_lost_robot_stays(cause, said, returns):
    robot = leading(skills=RETURNING)
    assert said in robot.end_run("failed", cause) and bool(leave(robot)) == returns


# Skills that a source may never start
