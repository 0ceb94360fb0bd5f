"""Model servers as they really are: what they refuse, what they offer, and how much they may send."""

from dataclasses import replace

import pytest
from anthropic.types.message_create_params import MessageCreateParamsStreaming
from openai.types.chat.completion_create_params import CompletionCreateParamsStreaming

from avatar_core.profile.file import Profile
from avatar_director.llm import service
from avatar_director.llm.chat import PromptMessage, Tool
from avatar_director.llm.endpoints import resolve
from avatar_director.llm.servers import size_limit
from avatar_director.reply.tags import tag_for_result
from support.model_service import Asker
from support.scripted_llm import Cut, Endless, Reasoning, ScriptedLLM, Status, ToolCall
from support.sdk_types import check_request

NO_TOOLS_WITH_REASONING = Status(400, "Function tools with reasoning_effort are not supported for this model.")
PATIENT = {"judge": {"timeout_s": 60}}

either_api = pytest.mark.parametrize("provider", ["openai", "anthropic"])


@pytest.fixture
def server():
    with ScriptedLLM() as scripted:
        yield scripted


@pytest.fixture
def as_hosted(server, monkeypatch):
    """Asks the scripted server exactly what a provider's own address would be asked."""

    def asker(provider, model=""):
        chosen = resolve(Profile(models=PATIENT), {"LLM_PROVIDER": provider, "LLM_API_KEY": "key", "LLM_MODEL": model})
        url = server.url.removesuffix("/v1") if provider == "anthropic" else server.url
        monkeypatch.setattr(service, "resolve", lambda *_: {role: replace(e, url=url) for role, e in chosen.items()})
        return Asker({})

    return asker


def efforts(server):
    return [body.get("reasoning_effort") for body in server.requests]


@pytest.mark.parametrize(
    ("provider", "params"), [("openai", CompletionCreateParamsStreaming), ("anthropic", MessageCreateParamsStreaming)]
)
def test_each_role_s_request_to_a_hosted_default_fits_the_sdk_s_types(server, as_hosted, provider, params):
    with as_hosted(provider) as model:
        for role in ("talk", "judge", "lightweight", "research"):
            model.ask(role=role, kinds=("nod", "turn"))
    assert (len(server.requests), server.listings) == (4, 0)
    for body in server.requests:
        check_request(body, params)


def test_at_openai_tools_go_with_reasoning_turned_off(server, as_hosted):
    with as_hosted("openai") as model:
        model.ask(kinds=("nod",))
    (body,) = server.requests
    assert (body["reasoning_effort"], "tools" in body, "max_tokens" in body) == ("none", True, False)


def test_a_proxy_that_refuses_tools_with_reasoning_keeps_the_tools(server):
    server.reply = lambda body: "Hi." if body.get("reasoning_effort") == "none" else NO_TOOLS_WITH_REASONING
    with Asker(server.env) as model:
        assert [model.ask(kinds=("nod",)).text for _ in range(2)] == ["Hi.", "Hi."]
    assert efforts(server) == [None, "none", "none"] and all("tools" in body for body in server.requests)


def test_a_model_that_always_reasons_and_then_takes_no_tools_is_asked_without_them(server, as_hosted):
    def reply(body):
        if body.get("reasoning_effort") == "none":
            return Status(400, "Unsupported value: 'reasoning_effort' does not support 'none' with this model.")
        return NO_TOOLS_WITH_REASONING if "tools" in body else "Hi."

    server.reply = reply
    with as_hosted("openai", "big") as model:
        assert [model.ask(kinds=("nod",)).text for _ in range(2)] == ["Hi.", "Hi."]
    assert efforts(server) == ["none", "low", None, None]


@pytest.mark.parametrize(
    ("provider", "refusal", "sent"),
    [
        ("groq", "`reasoning_effort` must be one of `low`, `medium`, or `high`", ["none", "low", "low"]),
        ("gemini", "Budget 0 is invalid. This model only works in thinking mode.", ["none", "minimal", "low", "low"]),
    ],
)
def test_a_model_that_cannot_stop_reasoning_is_asked_for_little_from_then_on(
    server, as_hosted, provider, refusal, sent
):
    server.reply = lambda body: "noise" if body.get("reasoning_effort") == "low" else Status(400, refusal)
    with as_hosted(provider, "some-model") as model:
        assert [model.ask(role="judge").text for _ in range(2)] == ["noise", "noise"]
    assert efforts(server) == sent


def serve_models(server, *names):
    server.models = names
    server.reply = lambda body: "Hi." if body["model"] in names else Status(404, f"model {body['model']} not found")


@pytest.mark.parametrize("provider", ["", "ollama", "openai", "anthropic"])
def test_with_no_model_named_the_server_is_asked_for_it_once(server, provider):
    serve_models(server, "nomic-embed-text", "qwen3:4b")
    with Asker({"LLM_API_URL": server.url, "LLM_PROVIDER": provider}) as model:
        assert server.listings == 0
        assert [(answer.text, answer.model) for answer in (model.ask(), model.ask())] == [("Hi.", "qwen3:4b")] * 2
    assert server.listings == 1


def test_a_server_that_has_changed_its_model_is_asked_again(server):
    serve_models(server, "old")
    with Asker({"LLM_API_URL": server.url}) as model:
        model.ask()
        serve_models(server, "new")
        assert model.ask().failure.cause == "unknown_model"
        assert model.ask().model == "new"


def test_a_server_without_the_list_is_sent_the_old_default(server):
    with Asker({"LLM_API_URL": server.url}) as model:
        assert model.ask().failure is None
    assert server.requests[0]["model"] == "default"


@either_api
@pytest.mark.parametrize("named", ["", "misspelt"])
def test_an_unknown_model_s_error_lists_what_the_server_offers(server, provider, named):
    serve_models(server, *(f"model-{number}" for number in range(25)))
    with Asker(server.env | {"LLM_PROVIDER": provider, "LLM_MODEL": named}) as model:
        failure = model.ask().failure
    assert failure.cause == "unknown_model"
    assert "Set LLM_MODEL to one that it offers: model-0, model-1," in str(failure) and "and 5 more" in str(failure)


@either_api
@pytest.mark.parametrize("thoughts", [Reasoning("Hm, well."), "<think>Hm, well."])
def test_a_reply_that_reasoning_used_up_is_tried_without_reasoning_and_else_reported_as_that(
    server, provider, thoughts
):
    server.queue([thoughts, Cut()])
    with Asker(server.env | {"LLM_PROVIDER": provider}) as model:
        assert model.ask().text == "Hello there."
        assert server.requests[1].keys() - server.requests[0].keys() in ({"reasoning_effort"}, {"thinking"})
        server.reply = [thoughts, Cut()]
        failure = model.ask().failure
        server.reply = ["It was long. And", Cut()]
        assert model.ask().failure is None
    assert failure.cause == "token_limit" and "reasoning" in str(failure)


@either_api
def test_a_call_of_the_caller_s_tool_is_handed_back(server, provider):
    server.reply = [ToolCall({"percent": 5}, "dim")]
    with Asker(server.env | {"LLM_PROVIDER": provider}) as model:
        answer = model.ask(tools=(Tool("dim", "Dims the lights", {"type": "object"}),))
    assert (answer.failure, [vars(call) for call in answer.calls]) == (
        None,
        [{"name": "dim", "arguments": {"percent": 5}}],
    )
    assert "Dims the lights" in str(server.requests[0]["tools"])


@either_api
@pytest.mark.parametrize(
    ("text", "limit"),
    [("x" * 50_000, "a line of"), (f"data: {'x' * 50_000}\n", "for one reply")],
    ids=["line", "event"],
)
def test_a_line_or_an_event_that_never_ends_is_given_up_and_not_read_again(server, monkeypatch, provider, text, limit):
    monkeypatch.setattr(size_limit, "MAX_BYTES", 2 * size_limit.MAX_LINE_BYTES)
    server.queue([Endless(text)])
    with Asker(server.env | {"LLM_PROVIDER": provider}) as model:
        assert limit in str(model.ask().failure)
        assert len(server.requests) == 1
        assert model.ask().failure is None


@either_api
def test_an_error_of_megabytes_is_not_read_to_its_end(server, provider):
    server.queue(Status(500, "x" * 2 * size_limit.MAX_LINE_BYTES))
    with Asker(server.env | {"LLM_PROVIDER": provider}) as model:
        assert "a line of" in str(model.ask().failure)


@either_api
def test_no_control_character_of_a_server_s_goes_further(server, provider):
    nasty = "a\x1b]0;title\x07\x1b[2J\x9b1m\u202eb"
    server.models = [nasty, "good"]
    server.queue(Status(404, nasty), [ToolCall({}, nasty)], [ToolCall({}, nasty)], f"[[{nasty[:-2]}]] Hi.")
    with Asker(server.env | {"LLM_PROVIDER": provider}) as model:
        assert str(model.ask().failure).isprintable() and str(model.ask().failure).isprintable()
        assert model.ask().text.isprintable()


LAMP = (Tool("lamp", "Switches a lamp", {"type": "object"}),)


@pytest.fixture
def gemini(server):
    with Asker(server.env | {"LLM_PROVIDER": "gemini"}, models={"talk": {"tools": True}}) as model:
        yield model


@pytest.mark.parametrize(
    "fields", [({}, {}), ({"id": "a"}, {"id": "b"}), ({"index": 0, "id": "a"}, {"index": 0, "id": "b"})]
)
def test_calls_that_have_no_index_of_their_own_stay_apart(server, gemini, fields):
    server.reply = [ToolCall({"room": room}, "lamp", its) for room, its in zip(("hall", "shop"), fields, strict=True)]
    assert [call.arguments for call in gemini.ask(tools=LAMP).calls] == [{"room": "hall"}, {"room": "shop"}]


def test_each_round_of_results_carries_its_own_signature_and_the_next_question_carries_none(server, gemini):
    def signed(signature):
        return [ToolCall({}, "lamp", {"extra_content": {"google": {"thought_signature": signature}}})]

    def sent(*history):
        gemini.ask(history[-1].content, history=history[:-1], tools=LAMP)
        calls = [message["tool_calls"][0] for message in server.requests[-1]["messages"] if "tool_calls" in message]
        return [call.get("extra_content", {}).get("google", {}).get("thought_signature") for call in calls]

    asked = PromptMessage("user", "Light, please")
    round = PromptMessage("assistant", "[[CMD:SKILL lamp]]"), PromptMessage("user", f"{tag_for_result('lamp')} Done.")
    server.queue(signed("one"), signed("two"))
    assert [sent(asked, *round * count) for count in range(3)] == [[], ["one"], ["one", "two"]]
    later = (asked, *round, PromptMessage("assistant", "Done."), asked)
    assert [sent(*later), sent(*later, *round)] == [[None], [None, "skip_thought_signature_validator"]]


def test_the_owner_is_told_once_when_tools_are_turned_off(server):
    server.reply, told = lambda body: Status(400, "This model has no tools.") if "tools" in body else "Hi.", []
    with Asker(server.env, emit=told.append) as model:
        assert [model.ask(tools=LAMP).text for _ in range(2)] == ["Hi.", "Hi."]
    assert len(told) == 1 and "This model has no tools." in told[0].text
