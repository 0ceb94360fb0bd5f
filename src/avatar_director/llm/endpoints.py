"""Works out which model answers for each role, from the profile, the environment and `.env`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args
from urllib.parse import urlsplit

from avatar_core.errors import UserError
from avatar_core.files.yaml_files import Document, read_yaml, validate
from avatar_core.models.onboard.choice import DEFAULT_NAME, OnboardModel, choose_model, named_model
from avatar_core.profile.file import ModelChoice, Profile, Role

_THIS_MACHINE = ("localhost", "::1", "0.0.0.0")
_OLLAMA_PORT = 11434


class Provider(Document):
    api: Literal["openai", "anthropic", "embedded", "none"] = "openai"
    url: str = ""
    key_env: str = ""
    model: str = ""
    tools: bool = False
    max_tokens_key: str = "max_tokens"
    no_reasoning: tuple[dict[str, Any], ...] = ()
    tools_need_no_reasoning: bool = False
    unsigned_call: str = ""  # the thought signature for a tool call that has none
    hosted: dict[str, Any] = {}  # noqa: RUF012


@dataclass(frozen=True)
class Endpoint:
    provider: Provider
    url: str = ""
    model: str = ""
    key: str = field(default="", repr=False)
    options: Mapping[str, Any] = field(default_factory=dict)
    timeout_s: float | None = None
    tools: bool = False
    note: str = ""  # what the user should know of this choice, such as why there is no model
    embedded: OnboardModel | None = None
    is_hosted: bool = False
    asks_for_model: bool = False  # the user has named none, so `model` is only a guess

    @property
    def api(self) -> str:
        return self.provider.api


@dataclass(frozen=True)
class _NamedServer:
    """What the user has named so far."""

    provider: str
    url: str
    model: str
    key: str = field(repr=False)


@cache
def providers() -> dict[str, Provider]:
    file = Path(__file__).with_name("providers.yaml")
    return {name: validate(Provider, entry, str(file)) for name, entry in read_yaml(file).items()}


def resolve(profile: Profile, env: Mapping[str, str]) -> dict[str, Endpoint]:
    """Each role's model. The talk model builds on the LLM_* variables, and the other roles on the talk model."""
    named = _NamedServer(*(env.get(f"LLM_{name}", "") for name in ("PROVIDER", "API_URL", "MODEL", "API_KEY")))
    if named.provider.lower() == "none":
        return dict.fromkeys(get_args(Role), no_model("LLM_PROVIDER is none."))
    talk = profile.models.get("talk", ModelChoice())
    talk_server = _overlay(named, talk, env)
    choices = {role: profile.models.get(role, talk) for role in get_args(Role)}
    return {role: _endpoint(_overlay(talk_server, choice, env), choice, env) for role, choice in choices.items()}


def _overlay(below: _NamedServer, choice: ModelChoice, env: Mapping[str, str]) -> _NamedServer:
    other_provider = choice.provider and choice.provider.lower() != _provider_name(below)
    other_url = choice.url and _host(choice.url) != _host(_url(below))
    if (below.provider or below.url) and (other_provider or other_url):
        below = _NamedServer("", "", "", "")  # one server's key must never be sent to another
    key = env.get(choice.api_key_env, "") if choice.api_key_env else below.key
    return _NamedServer(choice.provider or below.provider, choice.url or below.url, choice.model or below.model, key)


def _endpoint(server: _NamedServer, choice: ModelChoice, env: Mapping[str, str]) -> Endpoint:
    name = _provider_name(server)
    endpoint = Endpoint(Provider(api="embedded"), options=choice.options, timeout_s=choice.timeout_s)
    if name == "none":
        return no_model("The profile's provider is none.")
    if name == "embedded":
        try:
            embedded = choose_model(server.model, env, is_asked_for=bool(server.provider))
        except UserError as error:
            return no_model(str(error))
        return replace(endpoint, model=embedded.name, embedded=embedded, note=_what_is_unused(server))

    note = ""
    if name not in providers():
        known = f'The provider "{name[:20]}" is not one of {", ".join(providers())}, embedded, none.'
        if not server.url:
            raise UserError(f"{known} For another OpenAI-compatible server, set LLM_API_URL.")
        name, note = "local", f"{known} Its server is taken to be OpenAI-compatible."
    provider, url, key = providers()[name], _url(server), server.key
    owner = providers().get(_provider_at(url), Provider())  # it differs where the user has named both
    if owner.key_env and not (key := key or env.get(owner.key_env, "")):
        return no_model(f"{_host(url)} needs a key: set {choice.api_key_env or 'LLM_API_KEY'}.")
    if not re.fullmatch(r"[!-~]*", key):
        raise UserError(f"{choice.api_key_env or 'LLM_API_KEY'} holds a space or a letter that no key has.")
    if owner.url and owner.api == provider.api:
        provider = provider.model_copy(update={"no_reasoning": owner.no_reasoning, "model": owner.model} | owner.hosted)
    if owner.key_env and not (server.model or provider.model):
        raise UserError(f"The provider {name} needs a model's name: set LLM_MODEL.")
    return replace(
        endpoint,
        provider=provider,
        url=_base_url(url, provider.api),
        model=server.model or provider.model or "default",
        key=key,
        tools=provider.tools if choice.tools is None else choice.tools,
        note=note,
        is_hosted=bool(owner.key_env),
        asks_for_model=not (server.model or owner.key_env),
    )


def _what_is_unused(server: _NamedServer) -> str:
    if server.model and not named_model(server.model):
        unknown = f'"{server.model[:60]}" is not {DEFAULT_NAME}, a path that ends in .gguf, or REPO:FILE.gguf'
        return f"{unknown}, and LLM_PROVIDER or LLM_API_URL names no server, so {DEFAULT_NAME} answers."
    if server.key and not server.provider:
        return "A key is named, but no LLM_PROVIDER or LLM_API_URL, so the on-board model answers."
    return ""


def no_model(why: str) -> Endpoint:
    return Endpoint(Provider(api="none"), note=f"No language model is connected. {why}")


def _provider_name(server: _NamedServer) -> str:
    if server.provider or not server.url:
        return server.provider.lower() or "embedded"
    return _provider_at(server.url) or "local"


def _provider_at(url: str) -> str:
    """The name of the provider that this address is known for, if any."""
    for name, known in providers().items():
        if name != "local" and _host(known.url) == _host(url):
            return name
    return "ollama" if urlsplit(url).port == _OLLAMA_PORT else ""


def _url(server: _NamedServer) -> str:
    return server.url or providers().get(_provider_name(server), Provider()).url


def _host(url: str) -> str:
    """With its port, and one spelling for this machine. Errors do not show the address: it may hold a secret."""
    try:
        parts = urlsplit(url)
        name = "127.0.0.1" if parts.hostname in _THIS_MACHINE else parts.hostname or ""
        host = name if parts.port in (None, 443 if parts.scheme == "https" else 80) else f"{name}:{parts.port}"
    except ValueError as error:
        raise UserError("LLM_API_URL, or a model's url in the profile, has an invalid host or port.") from error
    if url and (parts.scheme not in ("http", "https") or not parts.hostname or parts.username or parts.query):
        raise UserError(
            "LLM_API_URL, and a model's url in the profile, must look like http://127.0.0.1:8080/v1: "
            "with http:// or https://, and with no user name or query."
        )
    return host


def _base_url(url: str, api: str) -> str:
    """The address as each SDK wants it, from a base or a full one."""
    url = url.rstrip("/")
    base = url.removesuffix("/chat/completions")
    if api == "anthropic":
        return base.removesuffix("/messages").removesuffix("/v1")
    return base if urlsplit(url).path else f"{base}/v1"
