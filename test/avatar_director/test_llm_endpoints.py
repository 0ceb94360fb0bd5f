"""Which model the environment and the profile choose."""

import os

import anthropic
import openai
import pytest
from anthropic.resources.messages.messages import DEPRECATED_MODELS

from avatar_core.errors import UserError
from avatar_core.files.environment import read_environment
from avatar_core.files.paths import share_dir
from avatar_core.models.onboard import choice, files
from avatar_core.profile.file import Profile, load_profile
from avatar_director.llm.endpoints import resolve
from avatar_director.llm.models import prepare
from support.sdk_types import is_current


def endpoints(roles=None, **variables):
    return resolve(Profile(models=roles or {}), {f"LLM_{name.upper()}": value for name, value in variables.items()})


@pytest.fixture(autouse=True)
def machine(monkeypatch):
    def have(*arguments):
        monkeypatch.setattr(choice, "this_machine", lambda: choice.Machine(*arguments))

    have(2, 8.0)
    return have


@pytest.fixture
def dotenv(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("LLM_", "AVATAR_RECOGNISER"))]:
        monkeypatch.delenv(name)
    return tmp_path / ".env"


def test_with_nothing_set_the_embedded_model_takes_every_role():
    assert {(endpoint.api, endpoint.note) for endpoint in endpoints().values()} == {("embedded", "")}


@pytest.mark.parametrize("name", ["SmolLM3-3B", "smollm3-3b", "HuggingFaceTB/SmolLM3-3B"])
def test_the_default_model_is_known_by_its_names(name):
    for chosen in (endpoints(model=name), endpoints({"talk": {"model": name}})):
        assert {(endpoint.model, endpoint.note) for endpoint in chosen.values()} == {("HuggingFaceTB/SmolLM3-3B", "")}


@pytest.mark.parametrize(
    ("name", "file", "repo"),
    [
        ("/models/Qwen3 4B.GGUF", "/models/Qwen3 4B.GGUF", ""),
        ("~/a.gguf", os.path.expanduser("~/a.gguf"), ""),  # noqa: PTH111
        ("models/a.gguf", os.path.abspath("models/a.gguf"), ""),  # noqa: PTH100
        ("maker/Model-GGUF:Q4/model-Q4_K_M.gguf", "Q4/model-Q4_K_M.gguf", "maker/Model-GGUF"),
        ("maker/model:../../a.gguf", os.path.abspath(".") + "/maker/model:../../a.gguf", ""),  # noqa: PTH100
    ],
)
def test_a_gguf_file_is_named_by_its_path_or_its_repository(name, file, repo):
    assert endpoints(model=name)["talk"].embedded == choice.OnboardModel(file, repo)


@pytest.mark.parametrize("name", ["SmolLM-3B", "SmolLM2-360M-Instruct", "maker/model:Q4_K_M"])
def test_another_name_gets_the_default_model_and_is_told_what_a_name_can_be(name):
    talk = endpoints(model=name)["talk"]
    assert talk.embedded == choice.OnboardModel() and "REPO:FILE.gguf" in talk.note


@pytest.mark.parametrize(("cores", "memory_gb"), [(1, 16.0), (4, 4.1)])
def test_a_small_machine_gets_no_model_unless_the_owner_asks_for_one(machine, cores, memory_gb):
    machine(cores, memory_gb)
    assert {(it.api, f"has {cores} and {memory_gb} GB" in it.note) for it in endpoints().values()} == {("none", True)}
    assert endpoints(model="SmolLM3-3B")["talk"].embedded and endpoints(provider="embedded")["talk"].embedded


def test_a_processor_on_which_the_engine_would_crash_never_gets_it(machine):
    machine(8, 16.0, False)
    talk = endpoints(model="SmolLM3-3B")["talk"]
    assert talk.api == "none" and "AVX2" in talk.note


def test_the_small_set_up_fetches_no_model_unless_one_is_named(dotenv, monkeypatch):
    monkeypatch.setattr(files, "fetch", lambda model, _: model.name)
    assert [row.path for row in prepare(Profile(), download=True)] == ["HuggingFaceTB/SmolLM3-3B"]
    dotenv.write_text("AVATAR_RECOGNISER=base")
    assert prepare(Profile(), download=True) == []
    dotenv.write_text("AVATAR_RECOGNISER=base\nLLM_MODEL=a/b:c.gguf")
    assert [row.path for row in prepare(Profile(), download=True)] == ["a/b:c.gguf"]


def test_the_hosted_defaults_are_models_whose_end_the_sdks_do_not_announce():
    assert is_current(endpoints(provider="openai", api_key="k")["talk"].model, openai.types.shared.chat_model)
    claude = endpoints(provider="anthropic", api_key="k")["talk"].model
    assert is_current(claude, anthropic.types.model) and claude not in DEPRECATED_MODELS


def test_a_server_that_imitates_openai_keeps_the_old_name_and_field():
    talk = endpoints(provider="openai", api_url="http://127.0.0.1:9")["talk"]
    assert (talk.model, talk.provider.max_tokens_key) == ("gpt-4.1-mini", "max_tokens")


@pytest.mark.parametrize("provider", ["", "local", "openai"])
@pytest.mark.parametrize(
    "url",
    [
        "http://localhost:11434",
        "http://[::1]:11434/v1",
        "http://workstation.local:11434/v1",
        "https://generativelanguage.googleapis.com/v1beta/openai/",
        "https://api.groq.com:443/openai/v1",
    ],
)
def test_a_known_address_gets_its_own_switch_for_reasoning(url, provider):
    judge = endpoints(api_url=url, provider=provider, model="m", api_key="k")["judge"]
    assert judge.provider.no_reasoning[0] == {"reasoning_effort": "none"}


def test_localhost_is_the_same_server_as_127_0_0_1():
    chosen = endpoints({"judge": {"url": "http://localhost:9"}}, api_url="http://127.0.0.1:9", model="m", api_key="k")
    assert (chosen["judge"].model, chosen["judge"].key) == ("m", "k")


def test_a_key_alone_is_sent_nowhere_and_the_user_is_told():
    talk = endpoints(api_key="k")["talk"]
    assert (talk.api, talk.key) == ("embedded", "")
    assert "LLM_PROVIDER" in talk.note


@pytest.mark.parametrize("path", ["", "/", "/v1", "/v1/", "/v1/chat/completions"])
def test_a_local_address_is_a_base_or_a_full_one_and_needs_no_key(path):
    talk = endpoints(api_url=f"http://127.0.0.1:9{path}")["talk"]
    assert (talk.api, talk.url, talk.tools) == ("openai", "http://127.0.0.1:9/v1", False)
    assert endpoints(provider="Anthropic", api_url=f"http://127.0.0.1:9{path}")["talk"].url == "http://127.0.0.1:9"


@pytest.mark.parametrize(
    "variables",
    [{"provider": "none"}, {"provider": "openai"}, {"provider": "anthropic"}, {"api_url": "https://api.openai.com/v1"}],
)
def test_none_or_a_hosted_provider_without_a_key_means_no_model(variables):
    assert {endpoint.api for endpoint in endpoints(**variables).values()} == {"none"}


def test_none_also_turns_off_the_profile_s_models():
    assert endpoints({"judge": {"url": "http://127.0.0.1:9"}}, provider="none")["judge"].api == "none"


def test_a_role_inherits_from_talk_but_no_key_crosses_to_another_server():
    roles = {
        "talk": {"model": "big"},
        "judge": {"url": "http://127.0.0.1:9"},
        "lightweight": {"model": "small"},
        "research": {"provider": "openai", "api_key_env": "LLM_OTHER"},
    }
    chosen = endpoints(roles, provider="anthropic", api_key="first", other="second")
    assert [(endpoint.api, endpoint.model, endpoint.key) for endpoint in chosen.values()] == [
        ("anthropic", "big", "first"),
        ("openai", "default", ""),
        ("anthropic", "small", "first"),
        ("openai", "gpt-6-luna", "second"),
    ]
    assert "first" not in repr(chosen)


def test_a_key_for_the_talk_model_s_server_does_not_reach_another_role_s():
    chosen = endpoints({"judge": {"url": "http://127.0.0.1:9"}, "talk": {"provider": "openai"}}, api_key="k")
    assert (chosen["talk"].key, chosen["judge"].key) == ("k", "")


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"provider": "opnai"}, '"opnai" is not one of openai'),
        ({"provider": "groq", "api_key": "secret"}, "set LLM_MODEL"),
        ({"api_url": "localhost:8080"}, "http:// or https://"),
        ({"api_url": "http://127.0.0.1:secret"}, "invalid host or port"),
        ({"api_url": "http://me:secret@127.0.0.1:9"}, "no user name"),
        ({"api_url": "http://127.0.0.1:9", "api_key": "“secret”"}, "LLM_API_KEY holds"),
    ],
)
def test_a_wrong_setting_is_named_without_its_secret(variables, message):
    with pytest.raises(UserError, match=message) as error:
        endpoints(**variables)
    assert "secret" not in str(error.value)


def test_dotenv_is_read_as_windows_saves_it_and_the_environment_wins(dotenv, monkeypatch):
    dotenv.write_bytes('LLM_PROVIDER = none # why\r\nexport LLM_MODEL="a"\r\n'.encode("utf-8-sig"))
    monkeypatch.setenv("LLM_MODEL", "b")
    env = read_environment()
    assert (env["LLM_PROVIDER"], env["LLM_MODEL"]) == ("none", "b")
    assert prepare(Profile(), download=True) == []


@pytest.mark.parametrize(
    ("data", "message"),
    [("LLM_PROVIDER=none".encode("utf-16"), "not UTF-8"), (b"A=1\nLLM_API_KEY: secret\n", "line 2")],
)
def test_a_dotenv_that_cannot_be_read_is_not_silently_ignored(dotenv, data, message):
    dotenv.write_bytes(data)
    with pytest.raises(UserError, match=message) as error:
        read_environment()
    assert "secret" not in str(error.value)


def test_the_shipped_examples_are_valid(dotenv):
    dotenv.write_text((share_dir() / ".env.example").read_text())
    assert resolve(Profile(), read_environment())["talk"].api == "embedded"
    assert resolve(load_profile("local"), {})["judge"].url == "http://127.0.0.1:8080/v1"
