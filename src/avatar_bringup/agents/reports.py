"""What an agent is told of its request, from the events of its turn."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from avatar_core.protocol.events import Event

_NOT_DONE = ("rejected", "cancelled", "interrupted", "failed")


class ToolReport(NamedTuple):
    fields: dict[str, Any]
    is_error: bool = False


def report_of(events: Sequence[Event]) -> ToolReport:
    """It is an error unless all of it was done. No `heard` event is read here."""
    ended = [it for it in events if it.type in ("step", "skill", "said") and it.state not in ("started", "")]
    end = next(it.reason for it in events if it.type == "turn")
    is_done = end == "done" and bool(ended) and not any(it.state in _NOT_DONE for it in ended)
    last_of_skills = {it.id: it for it in events if it.type == "skill"}.values()
    going_on = [f"The skill {it.kind} is still running." for it in last_of_skills if it.state == "started"]
    fields = {
        "outcome": "done" if is_done else "not done" if end == "done" else end,
        "said": " ".join(it.text for it in ended if (it.type, it.state) == ("said", "finished")),
        "steps": [_step(it) for it in ended if it.type != "said"],
        "notes": [it.text for it in events if it.type == "notice" and not it.cause] + going_on,
    }
    return ToolReport({key: it for key, it in fields.items() if it}, not is_done)


def _step(event: Event) -> dict[str, Any]:
    told = event.step.as_json() if event.step else {"skill": event.kind}
    detail = "result" if (event.type, event.state) == ("skill", "done") else "reason"
    return told | {"state": event.state} | ({detail: event.reason} if event.reason else {})
