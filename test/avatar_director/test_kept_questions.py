"""What the director keeps of a visitor's words, and the file that holds them."""

import math
import sqlite3
from contextlib import closing

import pytest

from avatar_core.errors import UserError
from avatar_core.protocol.knowledge import LookupResult, Passage
from avatar_director.director import effects, inputs
from avatar_director.questions import store as question_store
from avatar_director.questions.store import DAY_S, AskedQuestion, QuestionStore
from support.rehearsal import Rehearsal

KEEPS = {"keep_questions_days": 7}


def kept(robot):
    return [(question.text, question.answered) for question in robot.all(effects.KeepQuestion)]


def test_nothing_is_kept_unless_the_profile_asks_for_it():
    robot = Rehearsal()
    robot.chat("Why is the sky blue?", "Air scatters blue light.")
    assert robot.events("turn", reason="done") and kept(robot) == []


def test_a_question_counts_as_unanswered_if_the_model_fails():
    robot = Rehearsal(KEEPS)
    robot.chat("Why is the sky blue?", "Air scatters blue light.")
    robot.say("Why is grass green?")
    robot.reply("", outcome="failed", cause="unreachable")
    robot.play(-1)
    assert kept(robot) == [("Why is the sky blue?", True), ("Why is grass green?", False)]


@pytest.mark.parametrize("state", ["answered", "declined", "failed"])
def test_a_question_counts_as_unanswered_if_the_documents_have_no_answer(state):
    robot = Rehearsal(KEEPS | {"knowledge": {"files": ["faq.csv"]}})
    robot.give(inputs.TalkModel("none"))
    robot.say("When do you open?")
    answers = (Passage("", "At ten.", "en", "faq.csv"),) if state == "answered" else ()
    robot.give(inputs.LookedUp(robot.all(effects.LookUp)[-1].id, LookupResult(state, "", answers, answers)))
    robot.play(0)
    assert kept(robot) == [("When do you open?", state == "answered")]


@pytest.mark.parametrize("text", ["Nod", "Stop!", "Vision", "Thank you", "Yes", "Louder, please", "New conversation"])
def test_what_is_no_question_is_not_kept(text):
    robot = Rehearsal(KEEPS)
    robot.say(text)
    robot.submit("end_conversation")
    assert robot.events("heard") and kept(robot) == []


def test_an_operators_words_and_speech_that_is_not_meant_for_the_robot_are_not_kept():
    robot = Rehearsal(KEEPS | {"listening_mode": "wake_word"})
    robot.say("Did you call the doctor?")
    robot.submit("say", "Why is the sky blue?", source="operator")
    robot.submit("end_conversation")
    assert kept(robot) == []


def test_a_sentence_that_goes_on_after_a_pause_is_kept_once():
    robot = Rehearsal(KEEPS)
    robot.say("Tell me about")
    robot.say("the blue whale")
    robot.reply("It is large.")
    robot.play(0)
    assert kept(robot) == [("Tell me about the blue whale", True)]


def test_an_open_question_is_written_before_the_conversation_ends_so_that_forget_erases_it():
    robot = Rehearsal(KEEPS)
    robot.type("Why is the sky blue?")
    done = robot.submit("end_conversation")
    [question], [ended] = robot.all(effects.KeepQuestion), robot.events("conversation", state="ended")
    assert done.index(question) < done.index(ended)


@pytest.fixture
def store(tmp_path):
    return QuestionStore(tmp_path / "state")


def ask(store, text, *, day, answered=True, keep_days=7):
    store.add(AskedQuestion(day * DAY_S, text, "en", answered), keep_days=keep_days)


def texts(store, *, day, days=math.inf, **options):
    return [question.text for question in store.read(day * DAY_S, since_s=days * DAY_S, **options)]


def test_reading_makes_no_file_and_only_the_owner_may_read_one(store):
    assert texts(store, day=0) == [] and not store.path.parent.exists()
    ask(store, "first", day=0)
    assert store.path.stat().st_mode & 0o077 == 0


def test_questions_are_chosen_by_age_and_by_answer(store):
    ask(store, "old", day=0, answered=False)
    ask(store, "answered", day=4)
    ask(store, "open", day=5, answered=False)
    assert texts(store, day=5, days=2) == ["answered", "open"]
    assert texts(store, day=5, only_unanswered=True) == ["old", "open"]


def test_an_expired_question_leaves_no_trace_in_the_file(store):
    ask(store, "my secret", day=0)
    ask(store, "later", day=3)
    assert texts(store, day=6.9) == ["my secret", "later"]
    assert texts(store, day=7) == ["later"] and b"secret" not in store.path.read_bytes()


def test_a_shorter_time_also_holds_for_earlier_questions_and_a_longer_one_does_not(store):
    ask(store, "first", day=0)
    store.erase_expired(DAY_S, keep_days=2)
    store.erase_expired(DAY_S, keep_days=30)
    assert texts(store, day=1.9) == ["first"] and texts(store, day=2) == []


def test_only_the_newest_are_kept_in_a_flood(store, monkeypatch):
    monkeypatch.setattr(question_store, "MAX_QUESTIONS", 2)
    for text in "abc":
        ask(store, text, day=0)
    assert texts(store, day=0) == ["b", "c"]


@pytest.mark.parametrize(("harm", "cause"), [("damaged", "not a database"), ("newer", "newer release")])
def test_a_file_that_cannot_be_used_is_named_and_left_as_it_is(store, harm, cause):
    ask(store, "first", day=0)
    if harm == "damaged":
        store.path.write_text("damaged " * 100)
    else:
        with closing(sqlite3.connect(store.path)) as db:
            db.execute("PRAGMA user_version = 2")
    before = store.path.read_bytes()
    with pytest.raises(UserError, match=cause):
        ask(store, "second", day=0)
    assert store.path.read_bytes() == before
