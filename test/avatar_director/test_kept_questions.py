"""What the director keeps of a visitor's words, and the file that holds them."""

import math
import sqlite3
from contextlib import closing
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from avatar_core.errors import UserError
from avatar_core.protocol.knowledge import CHAT, LookupResult, Passage
from avatar_director.director import effects, inputs
from avatar_director.questions import store as question_store
from avatar_director.questions.answers import QuestionOutcome
from avatar_director.questions.rechecks import Rechecks
from avatar_director.questions.store import DAY_S, AskedQuestion, QuestionStore
from avatar_director.questions.week import week_until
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


AT_TEN = Passage("", "At ten.", "en", "faq.csv, line 2", relevance=1)
ASKS_BACK = LookupResult("ambiguous", "", (Passage("When does the shop open?", "At ten.", "en", "faq.csv, line 2"),))


def with_documents(**profile):
    robot = Rehearsal(KEEPS | {"knowledge": {"files": ["faq.csv"]}} | profile)
    robot.give(inputs.TalkModel("none"))
    return robot


def converse(robot, text, result=None):
    """One turn to its end. `result` is what the documents or the skills' matcher give."""
    played = len(robot.spoken)
    robot.type(text)
    if isinstance(result, LookupResult):
        robot.give(inputs.LookedUp(robot.all(effects.LookUp)[-1].id, result))
    elif result:
        robot.give(inputs.SkillMatched(robot.all(effects.MatchSkill)[-1].goal, result, (), False))
    while played < len(robot.spoken):
        robot.play(played)
        played += 1


@pytest.mark.parametrize(
    "result",
    [LookupResult("declined"), LookupResult("failed"), LookupResult("declined", reason=CHAT), ASKS_BACK],
)
def test_a_question_counts_as_unanswered_if_the_documents_have_no_answer(result):
    converse(robot := with_documents(), "When do you open?", result)
    assert kept(robot) == [("When do you open?", False)]


@pytest.mark.parametrize(("reply", "accepts"), [("Yes", True), ("That one, the shop", True), ("No", False)])
def test_an_ask_back_is_unanswered_until_a_choice_is_accepted(reply, accepts):
    converse(robot := with_documents(), "When do you open?", ASKS_BACK)
    chosen = LookupResult("answered", "When does the shop open?", (AT_TEN,))
    converse(robot, reply, chosen if accepts else LookupResult("declined"))
    first, *revised = robot.all(effects.KeepQuestion)
    assert (first.answered, first.mark, first.answer) == (False, "asked_back", "When does the shop open?")
    accepted = effects.KeepQuestion("When do you open?", "en", True, "At ten.", "faq.csv, line 2", revises=True)
    assert revised == [accepted] * accepts


@pytest.mark.parametrize("reply", ["Yes", "No"])
def test_so_is_the_offer_of_a_skill(reply):
    robot = with_documents(
        skills={
            "call_staff": {"description": "Calls the staff", "csv": "calls.csv", "examples": {"en": ["Call the staff"]}}
        }
    )
    converse(robot, "Is anyone on duty for stamps?", "call_staff")
    converse(robot, reply)
    robot.submit("end_conversation")
    assert [answered for _, answered in kept(robot)] == [False, True][: 1 + (reply == "Yes")]


@pytest.mark.parametrize("words", ["That's not what I asked", "No, that's not what I meant. Where is the lift?"])
def test_a_visitor_marks_a_wrong_answer_but_not_that_of_the_visitor_before(words):
    robot, more = with_documents(), LookupResult("declined") if "lift" in words else None
    converse(robot, "When do you close?", LookupResult("answered", "", (AT_TEN,)))
    converse(robot, words, more)
    wrong = effects.KeepQuestion("When do you close?", "en", False, "At ten.", "faq.csv, line 2", "wrong", True)
    assert robot.all(effects.KeepQuestion)[1] == wrong and robot.spoken[-1].startswith("Sorry")

    converse(robot, "When do you open?", LookupResult("answered", "", (AT_TEN,)))
    robot.submit("end_conversation")
    converse(robot, words, more)
    assert sum(question.revises for question in robot.all(effects.KeepQuestion)) == 1


def test_a_trial_question_is_not_put_to_the_documents_if_a_visitors_would_not_be():
    robot = with_documents(phrases=[{"hear": {"en": ["where is the lift"]}, "reply": {"en": "Behind you."}}])
    tried = map(robot.director.answer_before_documents, ["Where is the lift?", "Wave", "Fire!", "Where is the shop?"])
    assert list(tried) == [
        QuestionOutcome("answered", "Behind you.", "profile"),
        QuestionOutcome("request"),
        QuestionOutcome("help"),
        None,
    ]


@pytest.mark.parametrize(
    "text", ["Nod", "Stop!", "Vision", "Thank you", "Yes", "Louder, please", "New conversation", "Go on"]
)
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


def test_a_question_leaves_the_unanswered_while_its_words_have_an_answer(store):
    ask(store, "Is there a lift?", day=0, answered=False)
    ask(store, "is there a lift", day=1, answered=False)
    ask(store, "Is there a shop?", day=1.5, answered=False)
    rechecks = Rechecks(lambda: store.read(2 * DAY_S, since_s=math.inf))
    rechecks.taught("Is there a LIFT?")
    rechecks.list_wanted()
    lift, shop, nothing = rechecks.take(), rechecks.take(), rechecks.take()
    assert (lift.text, shop.text, nothing) == ("is there a lift", "Is there a shop?", None)

    assert store.note_answer_now(lift, QuestionOutcome("answered", "Yes.", "taught.csv, line 2"))
    assert texts(store, day=2, only_unanswered=True) == ["Is there a shop?"]
    store.add(AskedQuestion(2 * DAY_S, "Is there a shop?", "en", True, "No.", "faq.csv"), keep_days=7)
    assert store.note_answer_now(lift, QuestionOutcome("unanswered"))
    assert texts(store, day=2, only_unanswered=True) == ["Is there a lift?", "is there a lift"]


def test_a_wrong_answer_stays_unanswered_until_there_is_another(store):
    store.add(AskedQuestion(0, "When do you close?", "en", True, "At ten."), keep_days=7)
    store.revise_last(wrong := AskedQuestion(0, "When do you close?", "en", False, "At ten.", mark="wrong"))
    store.note_answer_now(wrong, QuestionOutcome("answered", "At ten."))
    assert texts(store, day=0, only_unanswered=True) == ["When do you close?"]
    store.note_answer_now(wrong, QuestionOutcome("answered", "At six."))
    assert texts(store, day=0, only_unanswered=True) == []


def test_the_week_is_counted_by_local_hours_and_outlasts_the_questions(tmp_path):
    zone = ZoneInfo("Asia/Kolkata")
    store, t = QuestionStore(tmp_path, zone), datetime(2027, 3, 9, 10, 5, tzinfo=zone).timestamp()
    for after_s in (0, 3000, 3600, -7 * DAY_S):
        store.count(t + after_s, "conversations")
    store.count(t, "help")
    store.add(AskedQuestion(t, "a secret", "en", True), keep_days=1)
    store.add(AskedQuestion(t, "another", "en", True), keep_days=1)
    store.revise_last(AskedQuestion(t, "another", "en", False))
    store.erase_expired(t + 2 * DAY_S)
    week = week_until(date(2027, 3, 11), store.counts())
    assert week | {"days": 0} == {"conversations": 3, "questions": 2, "answered": 1, "help": 1, "days": 0}
    assert week["days"][4] == {"date": "2027-03-09", "hours": [0] * 10 + [2, 1] + [0] * 12}
    assert b"secret" not in store.path.read_bytes()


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
            db.execute("PRAGMA user_version = 3")
    before = store.path.read_bytes()
    with pytest.raises(UserError, match=cause):
        ask(store, "second", day=0)
    assert store.path.read_bytes() == before
