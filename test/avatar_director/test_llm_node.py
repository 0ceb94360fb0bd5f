"""The llm node as a process, asked over DDS."""

import threading

import psutil
import pytest
from builtin_interfaces.msg import Time

from avatar import action, msg
from support.live import Live
from support.llama_server import model_file
from support.scripted_hub import ScriptedHub
from support.scripted_llm import ScriptedLLM, Stall, Status

KEY = "sk-secret-0123456789"


def ask(live, *texts, **fields):
    roles = ["user", "assistant"] * len(texts)
    messages = [msg.ChatMessage(role=role, content=text) for role, text in zip(roles, texts, strict=False)]
    return live.send(action.Generate, "generate", messages=messages, **fields)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with ScriptedLLM() as server, Live(tmp_path_factory.mktemp("served")) as live:
        (live.folder / ".env").write_text(f"LLM_API_URL={server.url}/chat/completions\nLLM_API_KEY={KEY}\n")
        live.start("llm", stall_s=60.0)
        live.wait_ready("llm")
        assert server.requests == []
        yield live, server


def test_feedback_comes_while_the_reply_is_written_and_a_second_goal_does_not_wait(served):
    live, server = served
    pause = Stall()
    server.queue(["First. ", pause, "Second."], "Quick.")
    talk = ask(live, "Talk to me.", role="talk", context="It is noon.", kinds=["nod"])
    live.wait(lambda: talk.feedback, "feedback")
    assert ask(live, "One line.", role="lightweight").result().text == "Quick."
    assert (talk.done(), talk.feedback[-1].text) == (False, "First. ")
    pause.set()
    result = talk.result()
    assert (result.outcome, result.text) == ("done", "First. Second.")
    assert [{"role": m.role, "content": m.content} for m in result.prompt] == server.requests[-2]["messages"]


def test_a_cancel_ends_the_goal_and_hangs_up(served):
    live, server = served
    server.queue(["First. ", Stall()])
    goal = ask(live, "Talk to me.")
    live.wait(lambda: goal.feedback, "feedback")
    goal.cancel()
    assert (goal.result().outcome, goal.result().text) == ("cancelled", "First. ")
    live.wait(lambda: server.hangups, "the connection to close")


def test_a_failure_is_logged_with_its_cause_and_never_the_key(served):
    live, server = served
    server.queue(Status(401, f"Wrong key: {KEY}"))
    result = ask(live, "Hello").result()
    assert (result.outcome, result.cause) == ("failed", "auth")
    live.wait(lambda: "(auth)" in live.log("llm"), "a log line")
    assert KEY not in f"{result}{live.log('llm')}{live.events}"


def test_text_that_no_message_can_carry_is_dropped(served):
    live, server = served
    server.queue("A\0B\ud83c. C")
    assert ask(live, "Hello").result().text == "AB. C"


def test_an_expired_repeated_or_bad_goal_makes_no_request(served):
    live, server = served
    assert ask(live, "Hello", info=msg.GoalInfo(id="once")).result().outcome == "done"
    requests = len(server.requests)
    assert ask(live, "Hello", info=msg.GoalInfo(id="once")).result().outcome == "rejected"
    assert ask(live, "Hello", info=msg.GoalInfo(expires=Time(sec=1))).result().outcome == "expired"
    assert "32,000" in ask(live, "x" * 100_000).result().reason
    assert len(server.requests) == requests


def test_without_a_model_it_fails_at_once_and_asks_nobody(live):
    with ScriptedLLM() as server:
        live.start("llm", env=server.env | {"LLM_PROVIDER": "none"})
        live.wait_ready("llm")
        result = ask(live, "Hello").result()
    assert (result.outcome, result.cause, server.requests) == ("failed", "no_model", [])


def test_it_is_ready_while_a_model_downloads_then_answers_with_it_and_survives_its_crash(live):
    def france():
        return ask(live, "What is the capital of France?", language="en").result()

    with ScriptedHub({"small.gguf": model_file().read_bytes()}, pause=threading.Event()) as hub:
        live.start("llm", env=hub.env(live.folder) | {"LLM_MODEL": "maker/model:small.gguf"}, threads=1)
        live.wait_ready("llm")
        assert france().cause == "preparing"
        hub.pause.set()
        live.wait_event(type="notice", kind="model", state="finished")
    assert any("Downloading the language model" in it["text"] for it in live.find(kind="model", state="running"))
    assert "Paris" in france().text
    assert "4,000" in ask(live, "word " * 3000).result().reason
    assert ask(live, "Any news?", role="research").result().cause == "no_model"

    server = psutil.Process(live.processes["llm"].pid).children(recursive=True)[-1]
    server.kill()
    server.wait()
    assert france().cause == "preparing"
    live.wait(lambda: "Paris" in france().text, "an answer from the new server")
