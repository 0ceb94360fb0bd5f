"""Who may ask for work, and how goals end."""

import hashlib
from dataclasses import dataclass
from typing import Literal

Outcome = Literal["done", "cancelled", "expired", "rejected", "failed"]

# Each source, and the priority of its goals unless they name one. What answers a person shares one level, so that
# a turn's parts queue behind each other.
SOURCE_PRIORITY = {
    "autonomy": 10,
    "research": 50,
    "model": 50,
    "voice": 50,
    "typed": 50,
    "external": 50,
    "reflex": 70,
    "operator": 90,
}
AGENT = "model"  # the source of an outside agent's requests, since an agent is a model


@dataclass(frozen=True)
class GoalInfo:
    id: str
    turn: str = ""
    source: str = "external"
    priority: int = SOURCE_PRIORITY["external"]
    expires: float | None = None  # seconds on the server's clock

    def expired(self, now: float) -> bool:
        return self.expires is not None and now > self.expires


def skill_goal_id(namespace: str, run: str) -> bytes:
    """The id of the goal that a skill's run sends. Any process can tell from it that this robot has sent the goal."""
    return _digest(f"avatar {namespace}") + _digest(run)


def is_skill_goal(namespace: str, id: bytes) -> bool:
    return id.startswith(_digest(f"avatar {namespace}"))


def _digest(text: str) -> bytes:
    return hashlib.blake2b(text.encode(), digest_size=8).digest()
