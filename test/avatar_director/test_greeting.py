"""Each rule of the greeting, on a hand-driven clock."""

import pytest

from avatar_director.director import effects, inputs
from avatar_director.director.ros.greeting_marks import GreetingMarks
from avatar_director.director.start import Earlier
from support.rehearsal import START, Rehearsal

LIVE = inputs.RigState("this", "live")


def started(**settings):
    robot = Rehearsal(**{"hold_greeting": True} | settings)
    robot.give(inputs.GraphReady())
    return robot


def held():
    robot = started()
    robot.reply("Hello!")
    assert not robot.spoken
    return robot


def states(robot):
    return [(event.state, event.reason) for event in robot.events("greeting") if event.state != "held"]


@pytest.mark.parametrize("state", ["live", "unavailable", "stopped", "error"])
def test_it_is_prepared_during_the_hold_and_released_once(state):
    robot = held()
    for news in (inputs.RigState("this", state), inputs.RigState("this", "starting"), LIVE):
        robot.give(news)
        assert robot.spoken == ["Hello!"]
    robot.wait(30)
    assert states(robot) == [("released", state)] and len(robot.events("greeting", state="held")) == 1


def test_a_rig_that_never_shows_a_frame_ends_at_the_bound_and_not_before():
    robot = held()
    robot.give(inputs.RigState("this", "starting"))
    robot.wait(19.999)
    assert not robot.spoken
    robot.now = START + 20
    robot.give(inputs.Tick())
    assert robot.spoken == ["Hello!"] and states(robot) == [("released", "timeout")]


def test_a_live_state_from_another_start_is_ignored():
    robot = held()
    robot.give(inputs.RigState("yesterday", "live"))
    assert not robot.spoken and not states(robot)


def test_a_live_state_that_comes_first_lets_it_go_as_soon_as_it_is_ready():
    robot = Rehearsal(hold_greeting=True)
    robot.give(LIVE)
    robot.give(inputs.GraphReady())
    assert not robot.spoken
    robot.reply("Hello!")
    assert robot.spoken == ["Hello!"]


def test_with_the_avatar_off_nothing_is_held_even_if_it_comes_on_later():
    robot = started(hold_greeting=False)
    robot.give(inputs.RigState("this", "starting"))
    robot.reply("Hello!")
    assert robot.spoken == ["Hello!"] and not robot.events("greeting", state="held")


@pytest.mark.parametrize(
    "first", [lambda r: r.say("Vision, nod"), lambda r: r.type("Vision, nod"), lambda r: r.give(inputs.Shutdown())]
)
def test_a_shutdown_or_the_person_speaking_first_drops_it(first):
    robot = held()
    first(robot)
    robot.give(LIVE)
    robot.wait(30)
    assert not robot.spoken and [state for state, _ in states(robot)] == ["dropped"]


def test_a_noise_does_not_drop_it():
    robot = held()
    robot.begin()
    robot.give(LIVE)
    assert not robot.spoken
    robot.go_on("dropped")
    assert robot.spoken == ["Hello!"]


def test_a_restart_during_the_hold_keeps_the_greeting_and_its_bound(tmp_path):
    marks = GreetingMarks(str(tmp_path))
    marks.note("held", START - 15)
    robot = started(earlier=marks.read())
    robot.reply("Hello!")
    robot.wait(4.9)
    assert not robot.spoken
    robot.wait(0.2)
    assert robot.spoken == ["Hello!"]


def test_a_restart_after_it_neither_greets_nor_holds(tmp_path):
    marks = GreetingMarks(str(tmp_path))
    marks.note("released", START)
    assert marks.read() == Earlier(over=True)
    robot = started(earlier=marks.read())
    robot.give(LIVE)
    assert not robot.all(effects.Generate) and not robot.events("greeting")


def test_with_no_model_it_greets_from_its_own_lines_and_a_model_cannot_drive_off():
    robot = started(hold_greeting=False)
    robot.reply("", outcome="failed", cause="no_model")
    assert "I'm Vision" in robot.spoken[0] and not robot.events("notice")
    robot = started(hold_greeting=False)
    robot.reply("[[CMD:WALK_FORWARD]] [[CMD:WAVE]] Hi.")
    robot.play(0)
    robot.end_step()
    assert robot.steps == ["wave"]
