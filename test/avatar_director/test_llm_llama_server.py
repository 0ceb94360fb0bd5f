"""Both providers against llama.cpp's real server."""

import pytest

from avatar_director.llm.chat import PromptMessage
from support.llama_server import llama_server
from support.model_service import Asker

TALK = {"options": {"temperature": 0, "max_tokens": 24}, "timeout_s": 120}

pytestmark = pytest.mark.parametrize("provider", ["openai", "anthropic"])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with llama_server(tmp_path_factory.mktemp("llama")) as engine:
        yield engine.server


def asker(provider, server, key=None):
    env = {"LLM_PROVIDER": provider, "LLM_API_URL": server.url, "LLM_API_KEY": key or server.key}
    return Asker(env, {"talk": TALK, "lightweight": TALK}, stall_s=60)


def test_it_answers_a_question_with_history_and_the_tool_on_offer(provider, server):
    history = (
        PromptMessage("user", "What is the capital of Italy?"),
        PromptMessage("assistant", "The capital of Italy is Rome."),
    )
    with asker(provider, server) as model:
        answer = model.ask("What is the capital of France?", history=history, kinds=("nod",))
    assert answer.failure is None
    assert "Paris" in answer.text
    assert "SmolLM2-135M" in answer.model  # none was named, so it is the one that the server lists


def test_it_takes_the_request_to_turn_reasoning_off(provider, server):
    with asker(provider, server) as model:
        answer = model.ask("Say hello.", "lightweight")
    assert answer.failure is None
    assert any(map(str.isalpha, answer.text))


def test_a_wrong_key_is_an_auth_failure(provider, server):
    with asker(provider, server, "another-key") as model:
        assert model.ask().failure.cause == "auth"
