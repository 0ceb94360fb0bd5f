"""What the director knows before its first input."""

from collections.abc import Iterable
from dataclasses import dataclass

from avatar_core.profile.file import Profile
from avatar_director.director.effects import Message
from avatar_director.director.settings import DirectorSettings


@dataclass(frozen=True)
class Earlier:
    """How far the greeting had come before the director was restarted."""

    held_since: float | None = None
    over: bool = False


@dataclass(frozen=True)
class Start:
    """All that the decisions depend on, besides their inputs."""

    profile: Profile
    settings: DirectorSettings
    run_id: str
    seed: int
    stored: Iterable[Message] = ()
    greeting: Earlier = Earlier()
