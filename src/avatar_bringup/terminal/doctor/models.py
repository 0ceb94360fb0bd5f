"""Checks of the models on this machine, and of the servers that stand in for them."""

import asyncio
from collections.abc import Iterator

from avatar_bringup.terminal.doctor.result import CheckResult
from avatar_core.files.environment import read_environment
from avatar_core.help import models as help_models
from avatar_core.profile.file import Profile
from avatar_director.llm import models as language_models
from avatar_director.llm.chat import ModelFailure
from avatar_director.llm.endpoints import Endpoint, resolve
from avatar_director.llm.prompts import language_name
from avatar_director.llm.servers import connect
from avatar_knowledge import models as knowledge_models
from avatar_speech import models as speech_models

_TIMEOUT_S = 10.0
_FIXES = {
    "unreachable": "Start the server, or correct LLM_API_URL.",
    "auth": "Correct LLM_API_KEY.",
    "unknown_model": "Correct LLM_MODEL or LLM_API_URL.",
    "rate_limit": "Wait, or check the account.",
}


def files(profile: Profile) -> Iterator[CheckResult]:
    for models in (speech_models, language_models, knowledge_models, help_models):
        for model in models.prepare(profile, download=False):
            if model.path:
                yield CheckResult(model.job, "ok", model.name)
            else:
                text = f"{model.name} is not on this machine" + (f"; {model.note}" if model.note else "")
                yield CheckResult(
                    model.job, "warn" if model.note else "fail", text, "Run `avatar models` while online."
                )


def servers(profile: Profile) -> Iterator[CheckResult]:
    endpoints = resolve(profile, read_environment()).values()
    for endpoint in {(each.url, each.model, each.key, each.note): each for each in endpoints}.values():
        if endpoint.api == "none":
            yield CheckResult("model server", "warn", endpoint.note, "See .env.example. Commands work without one.")
        elif endpoint.api != "embedded":
            yield _ask(endpoint)
        elif endpoint.note:
            yield CheckResult("model server", "warn", endpoint.note, "Set LLM_PROVIDER or LLM_API_URL.")


def onboard_languages(profile: Profile) -> Iterator[CheckResult]:
    model = resolve(profile, read_environment())["talk"].embedded
    if model and (missing := [language for language in profile.languages if not model.speaks(language)]):
        text = f"{model.name} cannot chat in {', '.join(language_name(profile, code) for code in missing)}"
        fix = "Name another GGUF file in LLM_MODEL, or use a model server. Commands work without one."
        yield CheckResult("model choice", "warn", text, fix)


def _ask(endpoint: Endpoint) -> CheckResult:
    chat = connect(endpoint)
    try:
        asyncio.run(asyncio.wait_for(chat.check(), _TIMEOUT_S))
    except TimeoutError:
        problem = f"{endpoint.url} gives no answer in {_TIMEOUT_S:g} s"
        return CheckResult("model server", "fail", problem, "Is it still loading its model? Try again.")
    except ModelFailure as failure:
        return CheckResult("model server", "fail", str(failure), _FIXES.get(failure.cause, "See the server's log."))
    return CheckResult("model server", "ok", f"{endpoint.url} answers with {chat.model}")
