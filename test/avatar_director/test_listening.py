"""Listening modes, wizard mode, and what other programs ask of the director."""

import pytest

from avatar_director.director import effects, inputs
from support.rehearsal import Rehearsal


def presenting(**profile):
    robot = Rehearsal(profile)
    robot.submit("speak", "The blue whale is the largest animal.", source="operator")
    robot.play(0, words=3)
    return robot


def test_the_crowd_neither_ducks_nor_holds_a_robot_that_wants_its_name():
    robot = Rehearsal({"listening_mode": "wake_word"})
    robot.say("Vision, tell me about whales")
    robot.begin()
    robot.go_on("partial", "and then we went to the")
    robot.reply("Whales are big.")
    robot.play(0, words=1)
    robot.go_on("final", "and then we went to the station")
    assert robot.spoken == ["Whales are big."] and not robot.cancelled and not robot.all(effects.Duck)


@pytest.mark.parametrize(("after_s", "level_db", "turns"), [(7, 0, 2), (9, 0, 1), (1, -10, 1)])
def test_a_follow_up_needs_no_name_if_it_is_soon_and_as_loud(after_s, level_db, turns):
    robot = Rehearsal({"listening_mode": "wake_word"})
    robot.say("Vision, tell me about whales")
    robot.reply("Whales are big.")
    robot.play(0)
    robot.wait(after_s)
    robot.give(inputs.Utterance("next", "final", "And dolphins?", "en", robot.now, robot.now, level_db=level_db))
    assert len(robot.events("heard")) == turns


def test_push_to_talk_takes_only_what_is_said_while_the_button_is_held():
    robot = Rehearsal({"listening_mode": "push_to_talk"})
    robot.say("Vision, wave")
    robot.give(inputs.TalkButton(True))
    robot.begin()
    robot.wait(1)
    robot.give(inputs.TalkButton(False))
    robot.go_on("final", "Vision, nod")
    robot.end_step()
    robot.say("Vision, wink")
    assert robot.steps == ["nod"]


def test_a_button_that_is_never_let_go_lapses():
    robot = Rehearsal({"listening_mode": "push_to_talk"})
    robot.give(inputs.TalkButton(True))
    assert robot.director.status.attending
    robot.wait(3)
    assert not robot.director.status.attending


@pytest.mark.parametrize("mode", ["open", "wake_word", "push_to_talk", "muted"])
@pytest.mark.parametrize(("words", "effect"), [("Stop!", effects.Stop), ("Notaus", effects.LatchEmergencyStop)])
def test_stop_words_work_in_every_mode_but_muted(mode, words, effect):
    robot = presenting(voice_interrupts=False)
    robot.give(inputs.Switched(listening_mode=mode))
    robot.say(words)
    assert len(robot.all(effect)) == bool(robot.cancelled) == (mode != "muted")
    assert robot.director.status.listening_mode == mode


def test_a_stop_word_from_the_crowd_starts_no_turn():
    robot = Rehearsal({"listening_mode": "wake_word"})
    robot.say("Stop, who won the game?")
    assert not robot.events("heard") and not robot.all(effects.Generate)


def test_muting_in_mid_utterance_ends_the_duck_and_tells_nothing_of_the_words():
    robot = presenting()
    robot.begin()
    robot.give(inputs.Switched(listening_mode="muted"))
    assert not robot.go_on("final", "my password is swordfish")
    assert [duck.on for duck in robot.all(effects.Duck)] == [True, False]


def test_with_interrupting_off_the_robot_talks_on_at_full_volume_and_listens_afterwards():
    robot = presenting(voice_interrupts=False)
    robot.say("Wait, what about dolphins?")
    assert not (robot.cancelled or robot.all(effects.Duck) or robot.events("heard"))
    robot.play(0)
    robot.wait(1)
    robot.say("What about dolphins?")
    assert robot.events("heard")


def test_a_voice_interrupts_speech_that_another_node_asked_for():
    robot = Rehearsal()
    robot.give(inputs.Speech("theirs", "playing", "Follow me to the lab.", "Follow me to"))
    robot.say("follow me")
    assert not robot.all(effects.Stop)
    robot.say("Wait, where is the toilet?")
    assert [stop.scope for stop in robot.all(effects.Stop)] == ["speech"]


def test_the_wizard_robot_transcribes_and_does_nothing_by_itself():
    robot = presenting(wizard=True)
    for words in ("Mhm.", "Vision, dance", "How are you today?"):
        robot.say(words)
    robot.type("wave")
    assert [e.text for e in robot.events("heard")] == ["Mhm.", "Vision, dance", "How are you today?", "wave"]
    robot.play(0)
    robot.give(inputs.GraphReady())
    robot.give(inputs.BodyEvent("tip", "tipped"))
    robot.wait(1000)
    assert len(robot.spoken) == 1 and not (robot.steps or robot.cancelled or robot.all(effects.Generate))
    assert [receipt.outcome for receipt in robot.all(effects.Receipt)] == ["cancelled"] * 2


def test_a_stop_word_still_stops_the_wizard_robot():
    robot = presenting(wizard=True)
    robot.say("Stop!")
    assert robot.cancelled and robot.all(effects.Stop)


@pytest.mark.parametrize("mode", ["open", "wake_word"])
@pytest.mark.parametrize("played", [None, 2])
def test_the_answer_to_a_programs_question_goes_to_it_and_to_no_model(mode, played):
    robot = Rehearsal({"listening_mode": mode})
    robot.give(inputs.Submitted("q", "ask", "external", "What is your name?"))
    robot.play(0, words=played)
    robot.wait(1)
    robot.say("They call me Ada Lovelace.")
    assert [(e.turn, e.text) for e in robot.events("heard")] == [("q", "They call me Ada Lovelace.")]
    assert robot.events("turn", turn="q", reason="answered") and not robot.all(effects.Generate)


def test_a_question_waits_from_its_last_word_and_then_gives_up():
    robot = Rehearsal()
    robot.give(inputs.Submitted("q", "ask", "external", "What is your name?", timeout_s=3))
    robot.wait(5)
    robot.play(0)
    robot.wait(2.9)
    assert not robot.events("turn")
    robot.wait(0.2)
    assert robot.events("turn", turn="q", reason="no answer")


def test_words_from_the_owners_node_open_the_follow_up_window_like_a_reply():
    robot = Rehearsal({"listening_mode": "wake_word"})
    robot.submit("speak", "Which room are you looking for?", source="external")
    robot.play(0)
    robot.wait(1)
    robot.say("The lab, please.")
    assert robot.events("heard")


def mumble(robot, unintelligible=True):
    robot.wait(1)
    robot.give(inputs.Utterance(f"at {robot.now}", "started", start=robot.now))
    before = len(robot.spoken)
    robot.give(inputs.Utterance(f"at {robot.now}", "dropped", start=robot.now, unintelligible=unintelligible))
    if len(robot.spoken) > before:
        robot.play(-1)


def test_it_says_once_that_it_did_not_understand_and_again_only_after_it_has():
    robot = Rehearsal()
    mumble(robot, unintelligible=False)
    assert not robot.spoken
    mumble(robot)
    mumble(robot)
    assert robot.spoken == ["Sorry, I didn't catch that."] and not robot.events("verdict")
    robot.say("Vision, nod")
    robot.end_step()
    mumble(robot)
    assert len(robot.spoken) == 2


@pytest.mark.parametrize("profile", [{"listening_mode": "wake_word"}, {"wizard": True}])
def test_it_does_not_ask_again_for_speech_that_was_not_its_to_answer(profile):
    robot = Rehearsal(profile)
    mumble(robot)
    assert not robot.spoken
