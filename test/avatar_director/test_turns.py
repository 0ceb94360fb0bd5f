"""What a person's words become: steps, a request to the model, speech, and history."""

import pytest

from avatar_core.errors import UserError
from avatar_core.profile.file import Profile
from avatar_core.protocol.steps import Step
from avatar_director.director import effects, inputs
from avatar_director.director.dialogue.request_checks import checked_request
from support.rehearsal import Rehearsal


@pytest.fixture
def robot():
    return Rehearsal()


@pytest.mark.parametrize("text", ["Vision, turn left", "Vision, nod", "turn left", "Nod silently"])
def test_these_commands_move_the_robot_and_ask_no_model(robot, text):
    robot.say(text)
    robot.end_step()
    assert len(robot.steps) == 1
    assert not robot.all(effects.Generate) and not robot.spoken
    assert robot.events("turn", state="ended", reason="done")


def test_a_gesture_is_dispatched_before_the_model_is_asked_for_a_reaction_and_runs_once(robot):
    sent = [type(effect) for effect in robot.type("Winke bitte")]
    assert sent.index(effects.Perform) < sent.index(effects.Generate)
    assert "[[CMD:WAVE]]" in robot.request.context and robot.request.language == "de"
    robot.reply("[[CMD:WAVE]] Hallo! [[CMD:NOD]]")
    robot.play(0)
    robot.end_step()
    assert (robot.steps, robot.spoken) == (["wave", "nod"], ["Hallo!"])


def test_tags_are_clamped_or_reported_and_run_while_the_words_play(robot):
    robot.type("Surprise me")
    robot.reply("Sure! [[CMD:WAVE]] [[CMD:DANCE 999999]] [[CMD:SELF_DESTRUCT]] Hello.")
    assert robot.spoken == ["Sure!", "Hello."] and not robot.steps
    robot.play(0)
    robot.play(1, words=0)
    robot.end_step()
    assert [p.step for p in robot.all(effects.Perform)] == [Step("wave", duration_s=2.5), Step("dance", duration_s=8.0)]
    assert "SELF_DESTRUCT" in robot.events("step", state="rejected")[0].reason
    assert any("clamped to 8" in notice.text for notice in robot.events("notice"))


def test_a_turn_holds_twelve_steps(robot):
    robot.submit("do", steps=[Step("wink", duration_s=1.0)] * 15)
    for _ in range(12):
        robot.end_step()
    assert len(robot.steps) == 12 and len(robot.events("step", state="rejected")) == 3 and robot.events("turn")


def test_a_wait_pauses_the_words_after_it(robot):
    robot.type("Tell me a joke")
    robot.reply("Knock knock. [[WAIT:1000]] Nobody.")
    assert robot.spoken == ["Knock knock."] and not robot.steps
    robot.play(0)
    assert robot.spoken == ["Knock knock."] and robot.steps == ["wait"]
    robot.end_step()
    assert robot.spoken == ["Knock knock.", "Nobody."]


@pytest.mark.parametrize("reply", ["Whee!", "🎉"])
def test_a_spin_starts_with_the_audio_or_when_none_is_coming(robot, reply):
    robot.submit("say", "Tell me a joke")
    robot.reply(f"[[CMD:SPIN]] {reply}", outcome=None)
    assert not robot.steps
    robot.reply(f"[[CMD:SPIN]] {reply}")
    if robot.spoken:
        assert not robot.steps
        robot.play(0, words=0)
    assert robot.steps == ["spin"]


def test_a_reply_of_an_emoji_alone_says_nothing_and_ends_the_turn(robot):
    robot.type("I passed my exam")
    robot.reply("🎉")
    assert not robot.spoken and robot.events("turn", state="ended")


def test_a_stop_tag_jumps_the_queue_and_the_words_go_on(robot):
    robot.type("What now?")
    robot.reply("[[CMD:DANCE]] [[CMD:NOD]] Off we go. And ", outcome=None)
    robot.play(0, words=1)
    robot.reply("[[CMD:DANCE]] [[CMD:NOD]] Off we go. And [[CMD:STOP]] no more.")
    assert robot.steps == ["dance"] and robot.all(effects.Perform)[0].info.id in robot.cancelled
    assert robot.all(effects.Stop)[0].turn == robot.events("heard")[0].turn
    assert robot.spoken == ["Off we go.", "And no more."]


@pytest.mark.parametrize("cause", ["timeout", "stalled", "auth", "rate_limit", "unknown_model", "no_model", "new"])
def test_a_failed_model_gets_a_spoken_line_and_a_notice_and_no_history(robot, cause):
    robot.type("Wie groß ist ein Blauwal?")
    robot.reply("Ein Blau", outcome="failed", cause=cause)
    (line,) = robot.all(effects.Speak)
    assert line.language == "de" and line.text.startswith(("Tut mir leid", "Ich bin mit keinem"))
    assert cause in robot.events("notice")[0].text
    robot.play(0)
    robot.type("Hallo?")
    assert robot.prompt == [("user", "Hallo?")]


def test_a_failure_of_model_or_speech_is_shown_and_leaves_the_face_on(robot):
    robot.type("Please make a goofy face.")
    robot.reply("There. And", outcome="failed", cause="stalled")
    robot.give(inputs.GoalEnded(robot.all(effects.Speak)[0].info.id, "failed", "no voice"))
    assert len(robot.events("notice")) == 2 and not robot.cancelled
    robot.type("Stop")
    assert robot.cancelled == {robot.all(effects.Perform)[0].info.id}


def test_a_dance_starts_with_the_music_on_its_beat_and_the_track_outlasts_the_turn(robot):
    robot.type("play shape of you and dance")
    (music,) = robot.all(effects.PlayMusic)
    assert music.query == "shape of you" and not robot.steps
    robot.give(inputs.MusicStarted(music.info.id, robot.now + 0.2, 0.5))
    assert robot.all(effects.Perform)[0].beat_s == 0.5
    robot.end_step()
    assert robot.events("turn") and robot.director.status.busy and not robot.cancelled
    robot.give(inputs.GoalEnded(music.info.id, "done"))
    assert not robot.director.status.busy


def test_music_that_fails_is_said_aloud_and_nobody_dances(robot):
    robot.type("play shape of you and dance")
    robot.give(inputs.GoalEnded(robot.all(effects.PlayMusic)[0].info.id, "failed", "403", "forbidden"))
    assert "refused" in robot.spoken[0] and not robot.steps


def test_a_walk_does_not_follow_a_turn_that_was_refused(robot):
    robot.type("turn left and walk forward")
    robot.end_step("rejected")
    assert robot.steps == ["turn:left"] and "can't" in robot.spoken[0]


def test_the_emergency_stop_ends_every_turn_and_nothing_follows_it(robot):
    robot.submit("do", steps=[Step("dance"), Step("nod")])
    robot.submit("do", steps=[Step("wave"), Step("emergency_stop")])
    robot.give(inputs.Motion(emergency_stopped=True))
    assert robot.steps == ["dance"] and robot.all(effects.LatchEmergencyStop) and len(robot.events("turn")) == 2


@pytest.mark.parametrize("news", [inputs.StopSeen("all"), inputs.Motion(emergency_stopped=True)])
def test_a_stop_from_elsewhere_drops_a_late_reply(robot, news):
    robot.type("Tell me a story")
    robot.give(news)
    robot.reply("Once upon a time. [[CMD:DANCE]]")
    assert robot.request.info.id in robot.cancelled and not robot.spoken and not robot.steps


def test_exact_steps_run_beside_the_conversation(robot):
    robot.type("walk forward")
    robot.submit("do", steps=[Step("nod")], source="operator")
    assert robot.steps == ["walk:forward", "nod"] and not robot.cancelled


def test_each_prompt_has_the_date_time_and_zone(robot):
    robot.type("How long until Easter?")
    assert "Friday, 2027-01-15, 09:00, time zone Europe/Berlin (UTC+01:00)" in robot.request.context


def test_history_is_bounded_and_starts_with_the_user(robot):
    for number in range(40):
        robot.chat(f"Question {number}?", "An answer.")
    assert len(robot.prompt) == 41 and robot.prompt[0] == ("user", "Question 19?")


def test_a_spoken_request_for_a_new_conversation_is_answered_as_a_typed_one_is():
    spoken, typed = Rehearsal(), Rehearsal()
    spoken.say("New conversation")
    typed.type("New conversation")
    assert spoken.spoken == typed.spoken != []


@pytest.mark.parametrize(
    "end", [lambda r: r.wait(120), lambda r: r.type("New conversation"), lambda r: r.submit("end_conversation")]
)
def test_the_next_visitor_starts_fresh(end):
    robot = Rehearsal(
        {"keep_history": True}, stored=[effects.Message("user", "I am Ada"), effects.Message("assistant", "Hi")]
    )
    robot.chat("Wie geht es dir heute?", "Gut.")
    robot.wait(119.9)
    assert robot.prompt[0] == ("user", "I am Ada") and robot.director.status.language == "de"
    assert len(robot.all(effects.Store)) == 1 and not robot.all(effects.EraseStored)
    end(robot)
    assert robot.all(effects.EraseStored) and robot.director.status.language == "en"
    robot.type("Where do I live?")
    assert robot.prompt == [("user", "Where do I live?")]


def test_nothing_is_stored_unless_the_profile_asks(robot):
    robot.chat("Hello there", "Hi.")
    assert not robot.all(effects.Store)


def test_a_profile_replaces_built_in_lines_and_a_wrong_key_is_named():
    robot = Rehearsal({"name": "Ada", "lines": {"en": {"attention": ["{name} here."]}}})
    robot.type("Ada")
    assert robot.spoken == ["Ada here."]
    with pytest.raises(UserError, match='no key "atention"'):
        Rehearsal({"lines": {"en": {"atention": ["x"]}}})


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"kind": "shout"}, "no kind of request"),
        ({"source": "voice"}, "no source"),
        ({"text": "a" * 4001}, "limit is 4,000"),
        ({"text": "  "}, "empty"),
        ({"language": "fr"}, "not among"),
        ({"kind": "do"}, "between 1 and 100"),
        ({"kind": "speak"}, "already waiting"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(fields, complaint):
    request = inputs.Submitted(**{"turn": "t", "kind": "say", "source": "", "text": "hi"} | fields)
    with pytest.raises(UserError, match=complaint):
        checked_request(request, Profile(), open_turns=16)


def test_a_dance_in_a_later_turn_keeps_the_beat_of_the_track_that_plays():
    robot = Rehearsal()
    robot.type("Vision, play shape of you")
    robot.give(inputs.MusicStarted(robot.all(effects.PlayMusic)[0].info.id, 12.0, 0.5))
    robot.type("Vision, dance")
    assert [(dance.beat_at, dance.beat_s) for dance in robot.all(effects.Perform)] == [(12.0, 0.5)]
