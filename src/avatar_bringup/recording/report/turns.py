"""Each turn's account: what happened in it, what the model was asked, and where its time went."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from avatar_bringup.recording.report.story import Story
from avatar_core.protocol.causes import Cause
from avatar_core.protocol.events import Event
from avatar_core.protocol.steps import Step

# What the turn was waiting for until each of the times in its last event.
_WAITS = {"first_token_s": "model's first token", "first_audio_s": "first audio", "first_step_s": "first step"}
_PAGES = {"console": "on the console", "screen": "on a visitors' screen", "page": "on the main page"}
_SAME_PRESS_S = 2.0
_BY_THE_GATE = re.compile("asked for (on the topic|by the service)")


@dataclass(frozen=True)
class ReportLine:
    t: float
    what: str
    text: str
    note: str = ""
    odd: bool = False  # it did not go the usual way


@dataclass
class TurnReport:
    id: str
    start: float
    title: str = ""
    source: str = ""  # of what the title names
    ending: str = "not ended"
    refused: int = 0  # how many of its steps and skills
    begun: int = 0
    lines: list[ReportLine] = field(default_factory=list)
    calls: list[Any] = field(default_factory=list)
    stages: list[tuple[str, float]] = field(default_factory=list)  # one after another, each with its seconds

    @property
    def outcome(self) -> str:
        """The director calls a turn "done" once it is over, whatever became of its steps."""
        if not self.refused:
            return self.ending
        refusal = "partly rejected" if self.begun else "rejected"
        return refusal if self.ending == "done" else f"{refusal}, {self.ending}"


def turns(story: Story) -> list[TurnReport]:
    found: dict[str, TurnReport] = {}
    for event in _naming_the_page(story.events):
        if id := _turn_of(event):
            turn = found.setdefault(id, TurnReport(id, event.t or 0.0))
            if event.type == "turn":
                turn.ending = event.reason or event.state
                turn.stages = _stages(event, turn)
            elif line := _line(event):
                turn.lines.append(line)
                turn.refused += event.state == "rejected"
                turn.begun += event.type in ("step", "skill") and event.state == "started"
                if event.type == "heard" or not turn.title:
                    turn.title = line.text
                    turn.source = event.source
    for t, call in story.calls:
        asked, id = story.asked.get(call.goal, (t, ""))
        # A question that was asked early, or of the judge, may belong to no turn that came about.
        found.setdefault(
            id or call.goal, TurnReport(id or call.goal, asked, "A question to the model", "no turn")
        ).calls.append(call)
    return sorted((turn for turn in found.values() if turn.lines or turn.calls), key=lambda turn: turn.start)


def between_turns(story: Story) -> list[ReportLine]:
    """Dropped utterances, verdicts, and whatever else belongs to no turn."""
    presses = [event.t or 0.0 for event in story.events if event.type == "emergency_stop" and event.state == "pressed"]
    events = [it for it in _naming_the_page(story.events) if not (_turn_of(it) or _repeats_a_press(it, presses))]
    lines = [line for event in events if (line := _line(event))]
    lines += [
        ReportLine(
            heard.start, "dropped utterance", heard.text or f"{heard.end - heard.start:.1f} s", heard.reason, odd=True
        )
        for heard in story.utterances.values()
        if heard.state == "dropped"
    ]
    return sorted(lines, key=lambda line: line.t)


def step_in_words(step: Step) -> str:
    degrees = step.angle_rad and math.degrees(step.angle_rad)
    amounts = ((step.duration_s, " s"), (degrees, "°"), (step.distance_m, " m"))
    return " ".join([str(step), *(f"{amount:.3g}{unit}" for amount, unit in amounts if amount)])


def subject(event: Event) -> str:
    return step_in_words(event.step) if event.step else " ".join(filter(None, (event.kind, event.text)))


def stop_in_words(event: Event) -> str:
    return " ".join(filter(None, (event.state, _PAGES.get(event.source, ""), event.reason and f"({event.reason})")))


def _naming_the_page(events: list[Event]) -> Iterator[Event]:
    """The gate knows only by which topic or service a press came, and says so in each refusal."""
    press = ""
    for event in events:
        if event.type == "emergency_stop":
            press = (press or stop_in_words(event)) if event.state == "pressed" and event.source else ""
        yield replace(event, reason=_BY_THE_GATE.sub(press, event.reason)) if press else event


def _repeats_a_press(event: Event, presses: list[float]) -> bool:
    tells_of_stop = (event.type, event.cause) == ("notice", Cause.EMERGENCY_STOP) or (
        (event.type, event.text) == ("stop", "emergency stop")
    )
    return tells_of_stop and any(abs((event.t or 0.0) - t) < _SAME_PRESS_S for t in presses)


def _turn_of(event: Event) -> str:
    return event.id if event.type == "body" and event.kind != "upright" else event.turn  # a reaction is named after it


def _line(event: Event) -> ReportLine | None:
    t, what = event.t or 0.0, " ".join(filter(None, (event.type, event.state or event.verdict)))
    if event.type == "emergency_stop":
        return ReportLine(t, "emergency stop", stop_in_words(event), odd=True)
    if event.type == "heard":
        return ReportLine(
            t, f"heard ({event.source})", event.text, event.reason and f"The parser deferred: {event.reason}"
        )
    if event.state == "finished" or (event.type == "notice" and event.cause and event.turn):
        return None
    what += f" ({event.source})" if event.source else ""
    odd = event.type == "notice" or event.state in ("rejected", "cancelled", "interrupted", "dropped", "failed")
    return ReportLine(t, what, subject(event), event.reason, odd or (event.type == "step" and bool(event.reason)))


def _stages(ended: Event, turn: TurnReport) -> list[tuple[str, float]]:
    marks = {_WAITS.get(name, name.removesuffix("_s").replace("_", " ")): s for name, s in ended.times.items()}
    total = marks.pop("total", max(marks.values(), default=0.0))
    since = (ended.t or 0.0) - total
    heard = next((line.t for line in turn.lines if line.what == "heard (voice)"), None)
    if heard is not None:
        marks["pause and recognition"] = heard - since
    stages, reached = [], 0.0
    for name, seconds in [*sorted(marks.items(), key=lambda mark: mark[1]), ("speech and steps", total)]:
        if math.isfinite(seconds):
            stages.append((name, max(seconds - reached, 0.0)))
            reached = max(reached, seconds)
    return stages
