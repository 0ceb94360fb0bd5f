"""The on-board models' files, for `avatar models`."""

import asyncio
import sys
from contextlib import closing

from avatar_core.errors import UserError
from avatar_core.files.environment import read_environment
from avatar_core.files.yaml_files import validate
from avatar_core.models.hub import ModelStatus
from avatar_core.models.onboard import files
from avatar_core.profile.file import Profile
from avatar_director.llm.endpoints import resolve
from avatar_director.llm.settings import LlmSettings


def prepare(profile: Profile, *, download: bool) -> list[ModelStatus]:
    """Those that the roles would use, with that of `talk` first. Raises UserError if a file is damaged."""
    endpoints = resolve(profile, read_environment()).values()
    return [
        ModelStatus(
            "language model",
            model.name,
            files.fetch(model, _show) if download else files.find(model),
            "" if download or files.find(model) else "the robot fetches it while it runs",
        )
        for model in dict.fromkeys(endpoint.embedded for endpoint in endpoints if endpoint.embedded)
    ]


def read_prompt(profile: Profile) -> None:
    """Has an on-board talk model read and keep its fixed prompt, so that the robot's first start need not wait."""
    if not (model := resolve(profile, read_environment())["talk"].embedded):
        return
    from avatar_core.models.onboard.engine import Engine, OnboardError
    from avatar_core.models.onboard.slots import Hardware, PromptSlot
    from avatar_director.llm.onboard.prompt import fixed_part

    settings = validate(LlmSettings, profile.nodes.get("llm", {}), "nodes.llm")
    # With a name of its own, so that the conversation of a robot that runs stays in that robot's cache.
    with closing(Engine(model, "avatar-models", Hardware(settings.device, settings.threads))) as engine:
        engine.open()
        try:
            asyncio.run(engine.keep(PromptSlot.CONVERSATION, fixed_part(profile)))
        except OnboardError as error:
            raise UserError(f"{model.name} cannot read its prompt: {error}") from error


def _show(progress: files.Progress) -> None:
    if sys.stderr.isatty():
        print(f"\r{progress}", end="\n" if progress.percent == 100 else "", file=sys.stderr, flush=True)
    elif progress.percent % 10 == 0:
        print(progress, file=sys.stderr)
