"""Both SDKs against a scripted server, for the replies and faults that a real one will not give on demand."""

import json
import socket

import pytest

from avatar_core.protocol.steps import Step
from avatar_director.reply.stream import ReplyStream
from support.model_service import Asker
from support.scripted_llm import Drop, Garbage, Reasoning, ScriptedLLM, Stall, Status, ToolCall

KEY = "sk-secret-012345wxyz"
PATIENT = {"timeout_s": 60}


@pytest.fixture(params=["openai", "anthropic"])
def server(request):
    with ScriptedLLM("Hello there. How are you?", provider=request.param) as scripted:
        yield scripted


@pytest.fixture
def model(server):
    with Asker(server.env | {"LLM_API_KEY": KEY}, {"judge": PATIENT}) as asker:
        yield asker


def test_the_text_grows_and_holds_no_separate_reasoning(server, model):
    assert server.requests == []
    model.ask()  # a server's first reply may come in one piece
    server.queue([Reasoning("Hm. [[CMD:DANCE]] "), "Grüß dich. Wie geht es?"])
    answer = model.ask()
    assert (answer.failure, answer.text, answer.model) == (None, "Grüß dich. Wie geht es?", "scripted")
    assert len(model.feedback) > 1
    assert all(map(answer.text.startswith, model.feedback))
    assert KEY in json.dumps(server.headers[0])


def test_the_reported_prompt_is_what_the_server_was_sent(server, model):
    answer = model.ask("Hi", context="It is noon.", language="de", kinds=("nod",))
    (body,) = server.requests
    system = [{"role": "system", "content": body["system"]}] if "system" in body else []
    assert system + body["messages"] == [message._asdict() for message in answer.prompt.messages]


def test_a_key_meant_for_the_hosted_service_is_not_sent_to_another_server(server, monkeypatch):
    keys = {"OPENAI_API_KEY": KEY, "ANTHROPIC_API_KEY": KEY, "ANTHROPIC_AUTH_TOKEN": KEY}
    for name, value in keys.items():
        monkeypatch.setenv(name, value)
    with Asker(server.env | keys) as model:
        assert model.ask().failure is None
    assert KEY not in json.dumps(server.headers)


@pytest.mark.parametrize(
    ("status", "cause"),
    [
        (Status(401, f"Incorrect key {KEY}, or sk-sec*****wxyz"), "auth"),
        (Status(429), "rate_limit"),
        (Status(404), "unknown_model"),
        (Status(400, "model 'scripted' not found"), "unknown_model"),
        (Status(500, "x" * 10_000), "error"),
    ],
)
def test_a_refusal_names_its_cause_without_the_key_and_is_not_retried(server, model, status, cause):
    server.queue(status)
    failure = model.ask().failure
    assert (failure.cause, len(server.requests)) == (cause, 1)
    assert str(status.code) in str(failure)
    assert "wxyz" not in str(failure)
    assert len(str(failure)) < 400
    assert model.ask().failure is None


def test_a_server_that_is_not_there_is_unreachable(server):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with Asker(server.env | {"LLM_API_URL": f"http://127.0.0.1:{closed.getsockname()[1]}"}) as model:
            assert model.ask().failure.cause == "unreachable"


def test_silence_is_a_timeout_before_the_first_text_and_a_stall_after_it(server):
    with Asker(server.env, {"lightweight": {"timeout_s": 0.2}}, stall_s=0.2) as model:
        server.reply, server.chunk = [Reasoning("hm"), Stall()], 100
        assert model.ask(role="lightweight").failure.cause == "timeout"
        server.reply = ["One. Tw", Stall()]
        answer = model.ask()
    assert (answer.failure.cause, answer.text) == ("stalled", "One. Tw")


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("", "empty"),
        (" \n", "empty"),
        ("<think>never closed. ", "empty"),
        ([Reasoning("only this")], "empty"),
        ([Garbage()], "malformed"),
        (["Half a sen", Drop()], "malformed"),
        ([ToolCall('{"steps": [')], "malformed"),
        ([ToolCall({}, name="launch")], "malformed"),
    ],
)
def test_an_empty_or_malformed_reply_gets_one_fresh_retry(server, model, bad, cause):
    server.queue(bad, "Fine. Thanks.")
    answer = model.ask()
    assert (answer.failure, answer.text) == (None, "Fine. Thanks.")
    assert all(map(answer.text.startswith, model.feedback))
    assert server.requests[0] == server.requests[1]
    server.reply = bad
    assert (model.ask().failure.cause, model.feedback, len(server.requests)) == (cause, [], 4)


def test_a_retry_never_repeats_or_changes_what_was_given(server, model):
    model.ask()
    server.queue(["One. Tw", Garbage()], "One. Two. Three.")
    assert model.ask().text == "One. Two. Three."
    assert model.feedback == sorted(set(model.feedback), key=len)
    server.queue(["One. Tw", Drop()], "One. Another thing.")
    answer = model.ask()
    assert (answer.failure.cause, answer.text, model.feedback[-1]) == ("malformed", "One. Tw", "One. Tw")


def test_an_emoji_alone_is_an_answer(server, model):
    server.queue("🎉")
    assert (model.ask().text, len(server.requests)) == ("🎉", 1)


def test_an_endless_reply_is_cut_off(server):
    server.reply = ["Again and again. " * 20, Stall()]
    with Asker(server.env, max_reply_characters=101) as model:
        answer = model.ask()
    assert (answer.failure, len(answer.text)) == (None, 101)


def test_calls_of_perform_become_tags_in_their_place(server, model):
    steps = [{"kind": "turn", "variant": "left", "angle_deg": 900}, {"kind": "fly"}, {"kind": "nod", "query": "x"}]
    server.queue(
        [ToolCall({"steps": steps, "say": "Whee!"})], ["Look. ", ToolCall({"steps": steps, "say": "No."}), "Done."]
    )
    for words in (["Whee!"], ["Look.", "Done."]):
        stream = ReplyStream("en")
        beats = stream.feed(model.ask(kinds=("turn", "nod")).text) + stream.finish()
        turn, fly, nod = beats[-1].steps
        assert [beat.say for beat in beats] == words
        assert turn.step == Step("turn", "left", angle_rad=pytest.approx(3.14159))
        assert (fly.rejected, nod.rejected) == (True, False)
    assert '"enum": ["nod", "turn"]' in json.dumps(server.requests[0]["tools"])


def test_a_server_without_tools_is_asked_without_them_from_then_on(server, model):
    server.reply = lambda body: Status(400, "this model does not support tools") if "tools" in body else "Hi."
    assert [model.ask(kinds=("nod",)).text for _ in range(2)] == ["Hi.", "Hi."]
    assert ["tools" in body for body in server.requests] == [True, False, False]


def test_the_judge_gives_one_word_with_reasoning_off_and_no_tools(server, model):
    server.queue("<think></think> Side talk.", "Not an echo, I would say.")
    assert model.ask(role="judge", kinds=("nod",)).text == "side_talk"
    assert model.ask(role="judge").failure.cause == "malformed"
    body = server.requests[0]
    assert body.get("reasoning_effort") == "none" or body["thinking"] == {"type": "disabled"}
    assert "tools" not in body


def test_an_agent_s_reasoning_and_own_tools_are_progress_and_no_part_of_its_answer(server):
    server.queue([Reasoning("Hm. I need a forecast."), ToolCall({"query": "Leipzig"}, name="web_search"), "It rains."])
    with Asker(server.env, {"research": {}}) as model:
        answer = model.ask(role="research", kinds=("nod",))
    assert (answer.failure, answer.text, "tools" in server.requests[0]) == (None, "It rains.", False)
    assert {"I need a forecast.", "web search query : Leipzig"} <= set(model.progress)


def test_each_role_has_its_own_model_and_options(server):
    models = {"talk": {"options": {"temperature": 0.3, "max_tokens": 77}}, "research": {"model": "big"}}
    with Asker(server.env, models) as model:
        for role in ("talk", "lightweight", "research"):
            model.ask(role=role)
    sent = [(body["model"], body.get("temperature"), body["max_tokens"]) for body in server.requests]
    assert sent == [("scripted", 0.3, 77), ("scripted", 0.3, 77), ("big", None, 4096)]
