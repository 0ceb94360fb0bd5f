"""A stop drops all older work, whatever stage it has reached."""

import pytest

from avatar_core.profile.file import Profile
from avatar_core.protocol.steps import Step
from avatar_director.director import effects, inputs
from avatar_director.director.ros.speech_clock import SpeechClock
from avatar_director.parser.direct import DirectParser
from support.rehearsal import Rehearsal

STOPS = {
    "spoken": lambda robot: robot.say("Stop!"),
    "typed": lambda robot: robot.type("stop"),
    "interrupt button": lambda robot: robot.submit("interrupt"),
    "topic": lambda robot: robot.give(inputs.StopSeen("all")),
    "emergency": lambda robot: robot.give(inputs.Motion(emergency_stopped=True)),
}
MUTE = {"mute": lambda robot: robot.give(inputs.Switched(listening_mode="muted"))}


@pytest.mark.parametrize("stop", (STOPS | MUTE).values(), ids=STOPS | MUTE)
@pytest.mark.parametrize("judge_answers", [True, False])
def test_a_sentence_that_waits_for_the_judge_never_becomes_a_turn_after_a_stop(stop, judge_answers):
    robot = Rehearsal({"models": {"judge": {}}})
    robot.submit("speak", "The blue whale is the largest animal.")
    robot.play(0, words=3)
    robot.say("the kitchen perhaps")
    judge = robot.request
    assert judge.role == "judge"
    stop(robot)
    if judge_answers:
        robot.give(inputs.GoalEnded(judge.info.id, "done", text="interrupt"))
    robot.wait(5)
    assert robot.all(effects.Generate) == [judge] and judge.info.id in robot.cancelled


@pytest.mark.parametrize("stop", [name for name in STOPS if name != "spoken"])
@pytest.mark.parametrize("reported", [True, False])
def test_a_command_that_is_still_being_recognised_does_not_run_after_a_stop(stop, reported):
    robot = Rehearsal()
    began = robot.now
    if reported:
        robot.give(inputs.Utterance("walk", "started", start=began))
    robot.wait(1)
    STOPS[stop](robot)
    robot.give(inputs.Utterance("walk", "final", "walk forward", "en", began, robot.now))
    assert not robot.steps and robot.events("verdict", reason="it began before a stop")


def test_a_command_that_follows_a_spoken_stop_runs_although_the_recogniser_is_behind():
    robot = Rehearsal()
    began = robot.now
    robot.wait(2)
    robot.give(inputs.Utterance("first", "final", "Stop!", "en", began, began + 0.4))
    robot.give(inputs.Utterance("second", "final", "turn left", "en", began + 1.2, began + 1.8))
    assert robot.steps == ["turn:left"]


def test_a_restarted_director_does_not_act_on_speech_from_before_its_start():
    robot = Rehearsal()
    robot.give(inputs.Utterance("old", "final", "walk forward", "en", robot.now - 2, robot.now))
    assert not robot.steps


def test_a_stop_tag_also_drops_the_steps_before_it_in_the_same_beat_and_other_turns():
    robot = Rehearsal()
    robot.submit("speak", "Welcome to the museum.", source="operator")
    robot.type("What now?")
    robot.reply("[[CMD:DANCE]] [[CMD:STOP]] So.")
    robot.play(1)
    assert not robot.steps and robot.all(effects.Speak)[0].info.id in robot.cancelled


def test_a_stop_of_the_base_drops_the_walks_that_were_yet_to_come_and_nothing_else():
    robot = Rehearsal()
    robot.submit("do", steps=[Step("nod"), Step("walk", "forward"), Step("wave")])
    robot.type("Tell me a story")
    robot.give(inputs.StopSeen("base"))
    robot.end_step()
    robot.reply("[[CMD:DANCE]] Once upon a time.")
    robot.play(0)
    assert robot.steps == ["nod", "wave"] and robot.spoken == ["Once upon a time."]


def test_a_stop_of_speech_also_ends_the_sentences_that_were_yet_to_come():
    robot = Rehearsal()
    robot.type("Tell me a story")
    robot.reply("One. Two", outcome=None)
    robot.give(inputs.StopSeen("speech"))
    robot.reply("One. Two. Three.")
    assert robot.spoken == ["One."] and robot.events("turn", state="ended")


def test_a_stop_drops_the_greeting_that_is_being_held():
    robot = Rehearsal(hold_greeting=True)
    robot.give(inputs.GraphReady())
    robot.reply("Hello!")
    robot.give(inputs.StopSeen("all"))
    robot.give(inputs.RigState("this", "live"))
    assert not robot.spoken and robot.events("greeting", state="dropped")


@pytest.mark.parametrize("ask", [Rehearsal.type, Rehearsal.say])
def test_an_emergency_stop_is_repeated_until_the_gate_confirms_it_and_is_not_done_before(ask):
    robot = Rehearsal()
    ask(robot, "emergency stop")
    for _ in range(8):
        robot.wait(0.25)
    robot.give(inputs.StopSeen("all"))
    assert len(robot.all(effects.LatchEmergencyStop)) == 9 and len(robot.events("notice")) == 1
    assert not robot.events("step", state="finished") and not robot.events("turn")
    robot.give(inputs.Motion(emergency_stopped=True))
    assert robot.events("step", state="finished") and robot.events("turn", reason="done")
    robot.give(inputs.Motion())
    robot.wait(1)
    assert len(robot.all(effects.LatchEmergencyStop)) == 9


@pytest.mark.parametrize("mode", ["open", "wake_word", "push_to_talk"])
@pytest.mark.parametrize("moving", [True, False])
@pytest.mark.parametrize("words", ["whoa whoa", "Vorsicht", "I want to stop at the shop later", "Make this stop!"])
def test_the_robot_stops_exactly_when_the_parser_says_so_and_leaves_an_event(words, moving, mode):
    robot = Rehearsal({"listening_mode": mode})
    robot.give(inputs.Motion(moving=moving))
    robot.begin()
    robot.go_on("paused", words.removesuffix(" at the shop later"))
    robot.go_on("final", words)
    expected = DirectParser(Profile()).parse(words, moving=moving).stop
    assert bool(expected) == (moving or words == "Make this stop!")
    assert len(robot.all(effects.Stop)) == len(robot.events("stop")) == bool(expected)
    assert all(words.startswith(event.text) and event.text and event.reason for event in robot.events("stop"))


def test_a_nod_beside_speech_is_talking_and_a_nod_that_was_asked_for_is_moving():
    for kind, text, stops in [("present", "[[CMD:NOD]] Whales are large.", 0), ("say", "Vision, nod", 1)]:
        robot = Rehearsal({"listening_mode": "wake_word"})
        robot.submit(kind, text)
        if robot.spoken:
            robot.play(0, words=1)
        robot.give(inputs.Motion(moving=True, only_expressive=True))
        robot.say("watch out")
        assert robot.steps == ["nod"] and len(robot.all(effects.Stop)) == stops


def test_a_full_stop_after_a_stop_of_the_base_in_one_breath_is_not_lost():
    robot = Rehearsal()
    robot.give(inputs.Motion(moving=True))
    robot.begin()
    robot.go_on("paused", "Stop walking.")
    robot.go_on("final", "Stop walking. Stop!")
    assert [stop.scope for stop in robot.all(effects.Stop)] == ["base", "all"]


def late(robot, text):
    began = robot.now
    robot.wait(16)
    robot.give(inputs.Utterance("late", "final", text, "en", began, began + 1))


@pytest.mark.parametrize("text", ["walk forward", "wave", "take me home"])
def test_old_speech_starts_no_motion_and_the_lag_is_reported(text):
    robot = Rehearsal({"phrases": [{"hear": {"en": ["take me home"]}, "intent": "home"}]})
    late(robot, text)
    assert not robot.steps and not robot.all(effects.Announce) and "too slow" in robot.spoken[0]
    assert "15.0 s late" in robot.events("notice")[0].text


def test_an_old_question_is_answered_without_motion_and_an_old_stop_still_stops():
    robot = Rehearsal()
    late(robot, "Where is the kitchen?")
    robot.reply("[[CMD:WALK_FORWARD]] This way.")
    robot.play(0)
    assert robot.spoken == ["This way."] and not robot.steps
    late(robot, "Stop!")
    assert robot.all(effects.Stop)


def test_speech_that_waited_while_the_director_stood_still_is_as_old_as_the_stall():
    clock = SpeechClock(now=0.0)
    assert clock.sent_at(1.0) == 1.0
    clock.note_running(11.0)
    assert clock.sent_at(11.1) == 1.0 and clock.sent_at(12.0) == 12.0
