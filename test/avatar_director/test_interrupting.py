"""Who has the floor."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from avatar_director.director import effects, inputs
from support.rehearsal import Rehearsal

STORY = "Der Blauwal ist das größte Tier der Welt. Er frisst Krill. [[CMD:DANCE]] Toll."


def talking(story=STORY, words=6, **setup):
    robot = Rehearsal(**setup)
    robot.type("Erzähl mir etwas über Wale")
    robot.reply(story)
    robot.play(0, words=words)
    return robot


def verdicts(robot):
    return [event.verdict for event in robot.events("verdict")]


def ducks(robot):
    return [duck.on for duck in robot.all(effects.Duck)]


@pytest.mark.parametrize(
    ("heard", "verdict"),
    [
        ("das größte Tier", "echo"),
        ("Der Blauwal ist das größte Tier", "echo"),
        ("Mhm, ja.", "backchannel"),
        ("Ähm", "noise"),
    ],
)
def test_it_ducks_at_once_and_goes_on_at_full_volume(heard, verdict):
    robot = talking()
    assert robot.begin() == [effects.Duck(True)]
    robot.go_on("final", heard, "de")
    assert (verdicts(robot), ducks(robot), robot.cancelled) == ([verdict], [True, False], set())


def test_a_sound_with_no_words_is_noise():
    robot = talking()
    robot.begin()
    robot.go_on("dropped")
    assert (verdicts(robot), ducks(robot), robot.cancelled) == (["noise"], [True, False], set())


def test_a_long_duck_is_renewed_and_ends_if_the_listener_dies():
    robot = talking()
    robot.begin()
    robot.wait(6)
    robot.give(inputs.NodeLost("listener"))
    assert ducks(robot) == [True, True, False]


def test_the_on_board_model_gets_the_played_words_and_no_remark_on_the_interruption():
    robot = talking(words=3)
    robot.give(inputs.TalkModel("embedded", ("de",)))
    robot.say("Warte, wer hat gewonnen?", "de")
    assert robot.prompt[1:] == [("assistant", "Der Blauwal ist"), ("user", "Warte, wer hat gewonnen?")]
    assert "interrupted" not in robot.request.context and "go on" not in robot.request.context


def test_an_interruption_cancels_the_turn_and_history_keeps_the_played_words():
    robot = talking(words=3)
    robot.begin()
    robot.go_on("paused", "Warte, wer hat gewonnen?", "de")
    assert robot.cancelled == {speak.info.id for speak in robot.all(effects.Speak)}
    assert robot.events("step", state="cancelled") and not robot.steps
    robot.go_on("final", "Warte, wer hat gewonnen?", "de")
    assert robot.prompt[1:] == [("assistant", "Der Blauwal ist"), ("user", "Warte, wer hat gewonnen?")]
    assert 'interrupted after the words "Der Blauwal ist"' in robot.request.context
    robot.reply("Niemand.")
    order = [e for e in robot.log if isinstance(e, effects.Duck | effects.Speak)]
    assert order[-2] == effects.Duck(False) and order[-1].text == "Niemand." and verdicts(robot) == ["interrupt"]


def test_a_stop_word_acts_while_the_person_is_still_speaking_and_only_once():
    robot = talking()
    robot.begin()
    robot.go_on("partial", "Ähm, okay, stopp", "de")
    assert len(robot.all(effects.Stop)) == 1 and robot.cancelled
    robot.go_on("final", "Ähm, okay, stopp", "de")
    assert len(robot.all(effects.Stop)) == 1 and len(robot.all(effects.Generate)) == 1
    assert robot.events("heard")[-1].turn == robot.events("step", state="finished")[0].turn


@pytest.mark.parametrize("moving", [True, False])
def test_a_stop_word_that_might_be_echo_stops_it_only_while_it_moves(moving):
    robot = talking("Just say stop and I will halt.", words=3)
    robot.give(inputs.Motion(moving=moving))
    robot.say("stop")
    assert bool(robot.all(effects.Stop)) == moving


def test_the_echo_of_its_own_word_is_no_command_even_after_the_turn():
    robot = talking("I love to dance", words=3)
    robot.begin()
    robot.play(0)
    robot.go_on("final", "dance")
    assert verdicts(robot) == ["echo"] and not robot.steps


def test_the_same_word_after_it_has_finished_is_a_command():
    robot = talking("Shall I sing or dance?", words=None)
    robot.wait(0.4)
    robot.say("dance")
    assert robot.steps == ["dance"]


def test_a_yes_over_the_last_word_of_its_question_is_an_answer():
    robot = talking("Do you like whales?", words=3)
    robot.begin()
    robot.play(0)
    robot.go_on("final", "Yeah.")
    assert robot.prompt[-1] == ("user", "Yeah.")


def test_in_silence_any_real_word_interrupts_an_open_turn_and_is_an_ordinary_turn_otherwise():
    robot = Rehearsal()
    robot.say("Ja", "de")
    assert robot.prompt == [("user", "Ja")] and not verdicts(robot)
    robot.wait(3)
    robot.say("Ja", "de")
    assert verdicts(robot) == ["interrupt"] and robot.all(effects.Generate)[0].info.id in robot.cancelled


def test_the_model_starts_in_the_pause_and_nothing_shows_until_the_turn_is_over():
    robot = Rehearsal()
    robot.begin()
    robot.go_on("paused", "Tell me how big a whale is.")
    robot.reply("[[CMD:WALK_FORWARD]] Huge.")
    assert not (robot.spoken or robot.steps or robot.events("heard"))
    robot.go_on("final", "Tell me how big a whale is.")
    assert robot.spoken == ["Huge."] and len(robot.all(effects.Generate)) == 1


def test_the_early_reply_is_dropped_when_the_person_goes_on():
    robot = Rehearsal()
    robot.begin()
    robot.go_on("paused", "How big is")
    robot.reply("Is what?", outcome=None)
    robot.go_on("resumed")
    robot.go_on("final", "How big is a whale?")
    assert robot.all(effects.Generate)[0].info.id in robot.cancelled
    assert robot.prompt == [("user", "How big is a whale?")] and not robot.spoken


def test_pieces_around_a_longer_pause_are_joined():
    robot = Rehearsal()
    robot.say("Wenn ich klatsche.", "de")
    robot.wait(0.4)
    robot.begin()
    robot.reply("Dann was?")
    robot.go_on("final", "mach eine Grimasse", "de")
    assert robot.prompt == [("user", "Wenn ich klatsche mach eine Grimasse")]
    assert not (robot.spoken or robot.steps) and "interrupted" not in robot.request.context


def test_the_base_waits_for_the_full_silence():
    robot = Rehearsal()
    robot.begin()
    robot.go_on("paused", "Vision, turn left")
    assert not robot.steps
    robot.go_on("resumed")
    robot.go_on("final", "Vision, turn left... no, right")
    assert "turn:left" not in robot.steps


def test_a_required_wake_word_may_come_first_by_itself_and_stops_never_need_it():
    robot = Rehearsal({"listening_mode": "wake_word"})
    robot.say("turn left")
    robot.say("What time is it?")
    assert not robot.events("heard")
    robot.say("Vision.")
    robot.play(0)
    robot.wait(2)
    robot.say("turn left")
    robot.wait(20)
    robot.say("stop")
    assert robot.steps == ["turn:left"] and robot.all(effects.Stop) and not robot.all(effects.Generate)


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [("side_talk", "noise"), ("Interrupt.", "interrupt"), ("banana", "interrupt"), (None, "interrupt")],
)
def test_the_judge_model_gets_only_what_the_rules_doubt(answer, verdict):
    robot = talking(profile={"models": {"judge": {}}})
    robot.say("Mhm, ja.", "de")
    assert robot.request.role == "talk"
    robot.say("Oma parkt noch das Auto", "de")
    assert robot.request.role == "judge" and "Wale" not in str(robot.prompt) and ducks(robot)[-1]
    robot.wait(1.5) if answer is None else robot.reply(answer)
    assert verdicts(robot)[-1] == verdict and not ducks(robot)[-1]
    assert bool(robot.events("turn")) == (verdict == "interrupt")


WORDS = ["stop", "mhm", "dance", "Vision", "Why is that so?", "wave and spin", "emergency stop", "play jazz and dance"]
REPLIES = [
    "One. [[CMD:NOD]] Two. [[WAIT:10]] Three.",
    "[[CMD:SPIN]] [[WAIT:5]] Hm",
    "[[CMD:DANCE]] [[CMD:STOP]] So.",
    "",
]


@settings(max_examples=150)
@given(st.data())
def test_whatever_happens_each_turn_ends_once_and_nothing_stays_ducked(data):
    robot, ended = Rehearsal(), set()

    def pending():
        return [e for e in robot.log if hasattr(e, "info") and e.info.id not in ended]

    def finish(goal, outcome):
        ended.add(goal.info.id)
        text = data.draw(st.sampled_from(REPLIES)) if isinstance(goal, effects.Generate) else ""
        if isinstance(goal, effects.Speak):
            robot.give(inputs.Speech(goal.info.id, "finished", goal.text, goal.text))
        robot.give(inputs.GoalEnded(goal.info.id, outcome, text=text))

    robot.begin()
    for _ in range(data.draw(st.integers(1, 25))):
        move = data.draw(st.sampled_from(["begin", "partial", "paused", "final", "type", "play", "finish", "finish"]))
        if move == "begin":
            robot.begin()
        elif move == "type":
            robot.type(data.draw(st.sampled_from(WORDS)))
        elif move in ("partial", "paused", "final"):
            robot.go_on(move, data.draw(st.sampled_from(WORDS)))
        elif pending():
            goal = data.draw(st.sampled_from(pending()))
            if move == "play" and isinstance(goal, effects.Speak):
                robot.give(inputs.Speech(goal.info.id, "playing", goal.text, goal.text))
            else:
                finish(goal, data.draw(st.sampled_from(["done", "done", "failed", "cancelled", "rejected"])))
    robot.go_on("dropped")
    if robot.all(effects.LatchEmergencyStop):
        robot.give(inputs.Motion(emergency_stopped=True))
    while pending():
        finish(pending()[0], "done")
    assert not robot.director.status.busy and ducks(robot)[-1:] != [True]
    assert sorted(e.turn for e in robot.events("turn")) == sorted(e.turn for e in robot.events("heard"))
