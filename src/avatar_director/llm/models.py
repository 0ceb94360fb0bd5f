"""The on-board models' files, for `avatar models`."""

import sys

from avatar_core.environment import read_environment
from avatar_core.hub import ModelStatus
from avatar_core.onboard import files
from avatar_core.profile import Profile
from avatar_director.llm.endpoints import resolve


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


def _show(progress: files.Progress) -> None:
    if sys.stderr.isatty():
        print(f"\r{progress}", end="\n" if progress.percent == 100 else "", file=sys.stderr, flush=True)
    elif progress.percent % 10 == 0:
        print(progress, file=sys.stderr)
