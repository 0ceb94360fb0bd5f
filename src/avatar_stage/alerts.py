"""The calls for help that nobody has acknowledged yet. They outlast a page, this node and a restart of the robot."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

_MOST_OPEN = 50
_MOST_ACKNOWLEDGED = 200  # a restarted stage gets at most so many old events again
_SKILL_ENDS = ("done", "failed", "rejected", "cancelled")


class Alert(BaseModel):
    id: str  # of its turn
    t: float
    kind: str
    emergency: bool
    text: str = ""
    skill: Literal["", "done", "failed"] = ""  # how `help.skill` has ended


class _StoredAlerts(BaseModel):
    version: Literal[1] = 1
    open: list[Alert] = []
    acknowledged: list[str] = []


class HelpAlerts:
    def __init__(self, file: Path, help_skill: str, notice: Callable[[str], None]) -> None:
        self._file = file
        self._help_skill = help_skill
        self._notice = notice
        self._stored = _StoredAlerts()
        try:
            self._stored = _StoredAlerts.model_validate_json(file.read_bytes())
        except FileNotFoundError:
            pass
        except (OSError, ValidationError):
            notice(f"{file} cannot be read, so earlier calls for help may be missing from the console.")

    @property
    def open(self) -> list[dict[str, Any]]:
        """Emergencies first, and the newest first among them."""
        alerts = sorted(self._stored.open, key=lambda alert: (alert.emergency, alert.t), reverse=True)
        return [alert.model_dump() for alert in alerts]

    def observe(self, event: Mapping[str, Any]) -> bool:
        """Whether the event has changed anything."""
        if event["type"] == "help" and event.get("turn", "") not in self._stored.acknowledged:
            self._raise(event)
        elif event["type"] == "skill" and event.get("kind") == self._help_skill and event.get("state") in _SKILL_ENDS:
            for alert in self._stored.open:
                if alert.id == event.get("turn"):
                    alert.skill = "done" if event["state"] == "done" else "failed"
        else:
            return False
        self._save()
        return True

    def acknowledge(self, id: str) -> bool:
        """False if it is not open, as when two people press at once."""
        if all(alert.id != id for alert in self._stored.open):
            return False
        self._stored.open = [alert for alert in self._stored.open if alert.id != id]
        self._stored.acknowledged = [*self._stored.acknowledged, id][-_MOST_ACKNOWLEDGED:]
        self._save()
        return True

    def _raise(self, event: Mapping[str, Any]) -> None:
        id, emergency = event.get("turn", ""), event.get("state") == "emergency"
        alerts = [alert for alert in self._stored.open if alert.id != id]
        if len(alerts) >= _MOST_OPEN:
            alerts.remove(min(alerts, key=lambda alert: (alert.emergency, alert.t)))
        new = Alert(id=id, t=event["t"], kind=event.get("kind", ""), emergency=emergency, text=event.get("text", ""))
        self._stored.open = [*alerts, new]

    def _save(self) -> None:
        """The caller's words are not stored, since the owner has not asked for that."""
        draft = self._file.with_suffix(".new")
        try:
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(self._stored.model_dump_json(exclude={"open": {"__all__": {"text"}}}))
            draft.replace(self._file)
        except OSError as error:
            self._notice(f"The calls for help will not outlast a restart: {self._file}: {error.strerror}.")
