"""What the on-board model is told, and what it is able to write. test_llm_default_model.py runs the default one."""

import asyncio

import pytest

from avatar_core.models.onboard.slots import PromptSlot
from avatar_core.profile.file import Profile
from avatar_core.protocol.steps import BASE_KINDS, KINDS
from avatar_core.protocol.visuals import VISUALS
from avatar_director.director.dialogue.history import MAX_MESSAGES, History
from avatar_director.director.effects import Message
from avatar_director.director.situation import describe_time
from avatar_director.llm.chat import ModelQuestion, PromptMessage
from avatar_director.llm.onboard.notes import NotedConversation
from avatar_director.llm.onboard.prompt import fixed_part, talk_prompt
from avatar_director.llm.skill_tools import skill_tools
from avatar_director.reply.stream import ReplyStream
from support.llama_server import llama_server, model_file
from support.model_service import Asker
from support.rehearsal import START, Rehearsal

GUIDE = Profile(
    skills={
        "guide": {
            "description": "Leads the way",
            "function": True,
            "arguments": {"to": {"choices": ["cafe", "reading room"]}, "speed": {"min": 0, "max": 2, "default": 1}},
        }
    }
)


def prompt(conversation, *texts, now=START, kinds=tuple(KINDS), profile=GUIDE, **fields):
    messages = tuple(map(PromptMessage, ["user", "assistant"] * len(texts), texts))
    question = ModelQuestion("talk", messages, describe_time(now, None), kinds=kinds, **fields)
    return talk_prompt(profile, question, conversation)


def beats_in(text):
    stream = ReplyStream("en")
    return stream.feed(text) + stream.finish()


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    with llama_server(tmp_path_factory.mktemp("onboard")) as opened:
        yield opened


def test_the_prompt_only_grows_at_its_end_while_the_time_the_language_and_the_offer_change():
    conversation = NotedConversation()
    first = prompt(conversation, "One", language="en")
    same = prompt(conversation, "One", "A.", "Two", language="en")
    later = prompt(conversation, "One", "A.", "Two", "B.", "Drei", now=START + 600, language="de", kinds=("nod",))
    again = prompt(conversation, "One", "A.", "Two", "B.", "Drei", "C.", "Vier", now=START + 600, language="de")
    assert (same.messages[:-2], later.messages[:-2], again.messages[:-2]) == (
        first.messages,
        same.messages,
        later.messages,
    )
    assert "15 January 2027" in first.messages[-1].content and same.messages[-1].content == "Two"
    assert all(word in later.messages[-1].content for word in ("Time:", "German", "cannot: wave"))
    assert "2027" not in later.messages[-1].content
    assert again.messages[-1].content == "(You can make all gestures again.)\nVier"


def test_a_question_that_was_begun_in_a_pause_and_discarded_takes_no_fact_with_it():
    conversation = NotedConversation()
    prompt(conversation, "One", language="en")
    prompt(conversation, "One", "A.", "Wo", language="de")
    assert (
        prompt(conversation, "One", "A.", "Wo ist das?", language="de").messages[-1].content.startswith("(Answer in G")
    )


def test_the_facts_of_a_trimmed_turn_are_given_again_and_a_new_visitor_gets_nothing_of_the_last():
    conversation = NotedConversation()
    prompt(conversation, "One")
    prompt(conversation, "One", "A.", "Two")
    trimmed = prompt(conversation, "Two", "B.", "Three")
    assert trimmed.is_trimmed and "2027" in trimmed.messages[-1].content
    assert "another person" not in trimmed.messages[-1].content
    fresh = prompt(conversation, "Three")
    assert fresh == prompt(NotedConversation(), "Three") and not fresh.is_trimmed


def test_it_is_shown_no_step_that_it_cannot_write():
    texts = ["Walk", "[[CMD:WALK_FORWARD 2000]]", "Dance and count", "[[CMD:DANCE]] One.", "Nod", "[[CMD:NOD]]", "And?"]
    given = prompt(NotedConversation(), *texts)
    assert [it.content.rpartition("\n")[2] for it in given.messages[given.static :]] == [texts[2], "One.", *texts[4:]]


def test_a_question_that_got_no_answer_does_not_change_the_start_of_a_trimmed_history():
    history, before = History(), ()
    for number in range(60):
        now = history.followed_by(f"Question {number}?")
        assert len(now) < 5 or now[0] in before
        history.add(Message("user", f"Question {number}?"), *[Message("assistant", f"{number}.")] * bool(number % 3))
        before = now
    assert 30 < len(history.messages) <= MAX_MESSAGES


def test_a_trimmed_history_is_not_read_again(monkeypatch):
    texts = [f"Please tell me something about the number {n}, and say it in plain words." for n in range(8)]
    history = tuple(map(PromptMessage, ["user", "assistant"] * 4, texts))
    with Asker({"LLM_MODEL": str(model_file())}, {"talk": {"options": {"max_tokens": 4}}}, threads=1) as model:
        engine, read = model.service.engine("talk"), []

        async def counting(*arguments, stream=engine.stream, **options):
            async for event in stream(*arguments, **options):
                read.append(event.get("timings", {}).get("prompt_n"))
                yield event

        monkeypatch.setattr(engine, "stream", counting)
        model.ask("Go on.", history=history)
        whole = read[-1]
        model.ask("And?", history=(*history[2:], PromptMessage("user", "Go on."), PromptMessage("assistant", "Yes.")))
    assert whole > 150 and read[-1] < 40


def test_every_tag_of_the_examples_runs():
    for profile in (Profile(), Profile(models={"research": {"url": "http://127.0.0.1:9"}})):
        replies = [message.content for message in fixed_part(profile) if message.role == "assistant"]
        beats = [beat for reply in replies for beat in beats_in(reply)]
        assert not any(beat.notes or any(checked.notes for checked in beat.steps) for beat in beats)
        assert any(beat.question for beat in beats) == bool(profile.models)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_a_model_tries_it_writes_only_tags_that_are_on_offer_and_never_moves_the_base(engine, seed):
    kinds = (*BASE_KINDS, "lie_down", "nod", "emotion", "emotion:awe", "skill:guide")
    tools = skill_tools(GUIDE, kinds)
    grammar = prompt(NotedConversation(), "Go", kinds=kinds, visuals=tuple(VISUALS), tools=tools).grammar
    history = [("user", "Go"), ("assistant", "[[CMD:WALK_FORWARD]] Off I go.")] * 3 + [("user", "Go")]

    async def write():
        options = {"grammar": grammar, "n_predict": 30, "temperature": 2, "seed": seed, "logit_bias": [["[[", 20]]}
        return "".join([event["content"] async for event in engine.stream(PromptSlot.ASIDE, history, **options)])

    steps = {str(checked.step) for beat in beats_in(asyncio.run(write())) for checked in beat.steps}
    assert steps and steps <= {"nod", "emotion:awe", "skill:guide"}


def test_the_judge_can_only_give_a_verdict():
    with Asker({"LLM_MODEL": str(model_file())}, {"judge": {"timeout_s": 60}}, threads=1) as model:
        assert model.ask("Write a poem.", "judge").failure is None


def test_words_about_a_face_that_was_refused_are_never_said_nor_remembered():
    robot = Rehearsal()
    robot.type("Pull a face")
    robot.end_step("rejected")
    assert robot.request.info.id in robot.cancelled
    robot.reply("Here is my silly face.")
    robot.play(-1)
    robot.type("Why not?")
    assert "Here is my silly face." not in robot.spoken
    assert robot.prompt[1] == ("assistant", robot.spoken[0])


def test_the_words_of_the_examples_are_made_less_likely_in_another_language_only():
    english, spanish = (prompt(NotedConversation(), "Hola", language=code).foreign_words for code in ("en", "es"))
    assert "the" not in english and {"sorry", "the", "ich"} <= spanish
