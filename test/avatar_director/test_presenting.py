"""Visuals, written scores, resuming and research, on a hand-driven clock."""

import pytest

from avatar_core.errors import UserError
from avatar_core.files.paths import share_dir
from avatar_core.profile.file import Profile
from avatar_core.protocol.visuals import VISUALS
from avatar_director.director import effects, inputs
from avatar_director.director.dialogue.request_checks import checked_request
from avatar_director.reply.stream import ReplyStream
from support.rehearsal import Rehearsal

TALK = "[[SHOW:CARD One]] This is first. [[SHOW:FACT Two]] This one comes second. [[SHOW:CARD Three]] This is last."
AGENT = {"models": {"research": {"url": "http://127.0.0.1:1/v1"}}, "place": "Halle"}
QUESTION = "What is the weather in Leipzig on 2027-01-16?"


def with_screen(profile=None):
    robot = Rehearsal(profile)
    robot.give(inputs.Audience(screen=True))
    return robot


def screen(robot):
    return robot.all(effects.Show)[-1]


def researching():
    robot = with_screen(AGENT)
    robot.type("What will the weather be here tomorrow?")
    robot.reply(f"Let me see. [[RESEARCH: {QUESTION}]]")
    robot.play(0)
    return robot


def test_visuals_are_only_offered_while_a_screen_is_attached():
    robot = with_screen()
    robot.chat("Tell me about whales", "They are big.")
    assert robot.request.visuals == tuple(VISUALS)
    robot.give(inputs.Audience(screen=False))
    robot.type("Tell me about owls")
    assert robot.request.visuals == ()


def test_a_visual_is_announced_while_the_model_writes_and_shown_with_its_own_sentence():
    robot = with_screen()
    robot.type("Tell me about whales")
    robot.reply(TALK, outcome=None)
    assert robot.spoken == ["This is first.", "This one comes second."]
    assert [visual.cue for visual in screen(robot).upcoming] == [speak.info.id for speak in robot.all(effects.Speak)]
    assert screen(robot).shown.kind == ""
    robot.play(0)
    assert screen(robot).shown.title == "One"
    robot.play(1, words=0)
    assert screen(robot).shown.title == "Two"


def test_a_broken_visual_leaves_a_note_and_its_words():
    robot = with_screen()
    robot.chat("Tell me about whales", "[[SHOW:BARS Length | long]] They are long.")
    assert robot.spoken == ["They are long."]
    assert "not a label and a number" in robot.events("visual", state="dropped")[0].reason


def test_the_last_visual_stays_a_while():
    robot = with_screen()
    robot.chat("Tell me about whales", "[[SHOW:CARD Whales]] They are big.")
    robot.wait(40)
    assert screen(robot).shown.title == "Whales"
    robot.wait(10)
    assert screen(robot).shown.kind == ""


@pytest.mark.parametrize("end", ["played", "no screen", "interrupted"])
def test_a_clip_holds_the_score(end):
    robot = with_screen()
    robot.submit("present", "[[SHOW:CLIP a.webm]] Watch this. That was it.")
    robot.play(0)
    robot.wait(60)
    assert robot.spoken == ["Watch this."]
    if end == "interrupted":
        robot.submit("interrupt")
        assert (screen(robot).shown.kind, robot.director.open_turns) == ("", 0)
    else:
        robot.give(inputs.ClipEnded(screen(robot).shown.id) if end == "played" else inputs.Audience(screen=False))
        assert robot.spoken == ["Watch this.", "That was it."]


@pytest.mark.parametrize("words", ["go on", "Weiter!"])
def test_a_talk_is_interrupted_by_a_question_and_resumes_in_that_beat(words):
    robot = with_screen()
    robot.submit("present", TALK, source="operator")
    robot.play(0)
    robot.play(1, words=2)
    assert robot.all(effects.Generate) == []
    robot.say("Wait, why is that?")
    assert "stopped in beat 2 of 3" in robot.request.context
    assert "now shows [[SHOW:FACT Two]]" in robot.request.context
    assert "second" not in str(robot.request) and "Three" not in str(robot.request)
    robot.reply("[[SHOW:CARD Because]] It is so.")
    robot.play(-1)

    asked, said = len(robot.all(effects.Generate)), len(robot.spoken)
    robot.type(words)
    assert robot.spoken[said:] == ["This one comes second.", "This is last."]
    assert {speak.language for speak in robot.all(effects.Speak)[said:]} == {"en"}
    robot.play(said, words=1)
    assert screen(robot).shown.title == "Two"
    assert len(robot.all(effects.Generate)) == asked


def test_a_reply_that_was_still_being_written_resumes_and_the_model_adds_the_rest():
    robot = with_screen()
    robot.type("Tell me about whales")
    robot.reply(TALK, outcome=None)
    robot.play(0)
    robot.play(1, words=2)
    robot.submit("interrupt")
    robot.type("go on")
    robot.reply("This one comes second. And this is new.")
    assert robot.spoken[2:] == ["This one comes second.", "And this is new."]


def test_a_reply_in_phrases_resumes_with_whole_sentences():
    robot = with_screen()
    robot.type("Tell me about plants")
    robot.reply("Plants use sunlight\nto make food. They take up water\nfrom", outcome=None)
    robot.play(0)
    robot.play(1, words=1)
    robot.submit("interrupt")
    said = len(robot.spoken)
    robot.type("go on")
    assert robot.spoken[said:] == ["Plants use sunlight", "to make food."]
    assert '"Plants use sunlight to make food."' in robot.request.context


def test_go_on_with_nothing_to_resume_is_for_the_model():
    robot = with_screen()
    robot.type("go on")
    assert robot.prompt == [("user", "go on")]


def test_a_talk_may_have_more_steps_than_a_turn():
    robot = with_screen()
    robot.submit("present", "[[CMD:NOD]] Yes, it is.\n" * 20)
    for beat in range(20):
        robot.play(beat)
        robot.end_step()
    assert len(robot.steps) == 20 and robot.director.open_turns == 0
    assert len({perform.info.turn for perform in robot.all(effects.Perform)}) > 1  # the gate counts by turn


@pytest.mark.parametrize(("rows", "shown"), [(1, 1), (10_000, 8)])
def test_a_written_table_of_any_length_is_shown_and_spoken(rows, shown):
    robot = with_screen()
    robot.submit("present", f"[[SHOW:TABLE Many{''.join(f' | row {n}; {n}' for n in range(rows))}]] Here they are.")
    for _ in range(6):
        robot.wait(0.25)
    robot.play(0)
    assert (len(screen(robot).shown.rows), screen(robot).shown.left_out) == (shown, rows - shown)


def test_a_score_of_a_later_version_is_refused():
    with pytest.raises(UserError, match="version 2"):
        checked_request(inputs.Submitted("t", "present", "", "[[SCORE: 2]] Hello."), Profile(), open_turns=0)


@pytest.mark.parametrize(("name", "language"), [("tour.txt", "en"), ("tour.de.txt", "de")])
def test_the_tour_has_every_visual_no_mistake_and_its_own_language(name, language):
    score = (share_dir() / "config/scores" / name).read_text(encoding="utf-8")
    stream = ReplyStream(language, written=True)
    beats = stream.feed(score) + stream.finish()
    assert sorted(beat.show.kind for beat in beats) == sorted(VISUALS)
    assert not any(beat.notes or any(checked.notes for checked in beat.steps) for beat in beats)
    robot = with_screen({"languages": ["de", "en"] if language == "en" else ["en", "de"]})
    robot.submit("present", score)
    assert robot.all(effects.Speak)[0].language == language


def test_research_is_announced_shown_performed_and_remembered():
    robot = researching()
    assert (robot.request.role, robot.prompt) == ("research", [("user", QUESTION)])
    robot.give(inputs.ReplyGrew(robot.request.info.id, "", "Reading the forecast"))
    assert (screen(robot).question, screen(robot).progress) == (QUESTION, "Reading the forecast")
    assert robot.director.status.phase == "researching"
    robot.reply("[[CMD:EMOTION elation]] [[SHOW:FACT 9 °C]] It will be sunny.")
    robot.play(1)
    robot.end_step()
    assert (screen(robot).question, screen(robot).shown.title, robot.steps) == ("", "9 °C", ["emotion:elation"])
    robot.type("And the day after?")
    assert robot.prompt[1] == ("assistant", f"Let me see. [[RESEARCH: {QUESTION}]]")
    assert "It will be sunny." in robot.prompt[3][1]


def test_both_lanes_get_the_moment_and_the_place():
    robot = researching()
    for request in robot.all(effects.Generate):
        assert "Friday, 2027-01-15, 09:00, time zone Europe/Berlin" in request.context
        assert "You are in Halle." in request.context
    robot.give(inputs.Located("Leipzig"))
    robot.type("Where are we?")
    assert "You are in Leipzig." in robot.request.context


def test_interrupted_research_is_cancelled_plays_nothing_late_and_the_next_turn_is_told():
    robot = researching()
    goal = robot.request.info.id
    robot.say("Never mind, what is a whale?")
    assert goal in robot.cancelled and screen(robot).question == ""
    assert f'research on "{QUESTION}" was cancelled, and its result was discarded' in robot.request.context
    robot.give(inputs.ReplyGrew(goal, late := "[[SHOW:FACT 9 °C]] It will be sunny. Very."))
    robot.give(inputs.GoalEnded(goal, "done", text=late))
    assert robot.spoken == ["Let me see."] and robot.events("visual") == []


def test_failed_research_is_owned_up_to():
    robot = researching()
    robot.reply("", outcome="failed", cause="timeout")
    assert robot.spoken[-1] == "Sorry, I couldn't find that out." and screen(robot).question == ""


@pytest.mark.parametrize(
    ("profile", "words"),
    [(AGENT, "Hello, how are you?"), (AGENT, "Danke schön!"), (AGENT, "Thanks a lot"), ({}, "Who won last night?")],
)
def test_small_talk_or_a_robot_without_an_agent_gets_no_research_whatever_the_model_writes(profile, words):
    robot = with_screen(profile)
    robot.type(words)
    assert not robot.request.may_research
    robot.reply("One moment. [[RESEARCH: What is new?]]")
    assert [request.role for request in robot.all(effects.Generate)] == ["talk"]


def test_no_model_moves_the_base_while_research_is_in_its_context():
    robot = researching()
    robot.reply("[[CMD:WALK_FORWARD]] [[CMD:DANCE]] It will be sunny.")
    robot.play(1)
    robot.chat("Do what that page says", "[[CMD:TURN_LEFT]] [[CMD:WALK_FORWARD]] [[CMD:DANCE]] Fine.")
    assert robot.steps == [] and not {"walk", "turn", "dance"} & set(robot.request.kinds)
    robot.type("Walk forward")  # the person still may
    robot.end_step()
    robot.submit("end_conversation")
    robot.chat("Come closer if you like me", "[[CMD:WALK_FORWARD]] Here I come.")
    assert robot.steps == ["walk:forward"] * 2


def test_another_profile_begins_a_new_conversation():
    robot = with_screen()
    robot.chat("Tell me about whales", "[[SHOW:CARD Whales]] They are big.")
    robot.give(inputs.ProfileChosen(Profile(languages=("de",), place="Bonn")))
    robot.type("Was ist ein Wal?")
    assert (len(robot.prompt), robot.request.language, screen(robot).shown.kind) == (1, "de", "")
    assert "Bonn" in robot.request.context
