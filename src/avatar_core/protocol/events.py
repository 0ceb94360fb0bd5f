"""The story of a run, one event at a time."""

from dataclasses import dataclass, field, fields
from typing import Any

from avatar_core.protocol.steps import Step


@dataclass(frozen=True)
class Event:
    """docs/interfaces.md says which fields each type fills."""

    type: str
    t: float | None = None  # Unix seconds; None: when it is published
    node: str = ""
    turn: str = ""
    id: str = ""
    state: str = ""
    text: str = ""
    language: str = ""
    source: str = ""
    kind: str = ""
    verdict: str = ""
    reason: str = ""
    cause: str = ""
    step: Step | None = None
    times: dict[str, float] = field(default_factory=dict)  # seconds, by stage
    speaker: str = ""

    def as_json(self) -> dict[str, Any]:
        """The keys that are filled, with those of the step and the times among them."""
        line = {"t": self.t} | {f.name: value for f in fields(self) if (value := getattr(self, f.name))}
        line.pop("step", None)
        line.pop("times", None)
        return line | (self.step.as_json() if self.step else {}) | self.times
