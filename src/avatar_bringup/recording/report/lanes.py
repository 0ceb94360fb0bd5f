"""The timeline's bars."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from avatar_bringup.recording.report.story import Story
from avatar_bringup.recording.report.turns import stop_in_words, subject
from avatar_core.protocol.events import Event

_LABEL_SHARE = 1 / 6  # of the timeline: what the label of an instant needs before any zoom
_ROWS_FOR_LABELS = 4


@dataclass(frozen=True)
class TimelineBar:
    start: float
    end: float
    label: str
    state: str
    turn: str = ""
    row: int = 0  # within its lane, so that bars at the same time do not cover each other
    room_s: float = 0.0  # until the next bar in its row, where its label must end


def lanes(story: Story) -> dict[str, list[TimelineBar]]:
    """Only those that have something in them."""
    found = {
        "Person": _person(story),
        "Model": (
            TimelineBar(
                story.asked.get(call.goal, (t,))[0], t, call.reply or call.reason, call.outcome, _turn(story, call.goal)
            )
            for t, call in story.calls
        ),
        "Robot": _spans(story, "said"),
        "Steps": _spans(story, "step"),
        "Skills": _spans(story, "skill"),
        "Stop": (
            TimelineBar(_at(e), _at(e), stop_in_words(e), e.state) for e in story.events if e.type == "emergency_stop"
        ),
        "Body": (TimelineBar(_at(e), _at(e), e.kind, e.kind, e.id) for e in story.events if e.type == "body"),
    }
    return {name: stacked for name, bars in found.items() if (stacked := _stack(bars, story))}


def _person(story: Story) -> Iterator[TimelineBar]:
    for heard in story.utterances.values():
        yield TimelineBar(max(heard.start, story.start), heard.end, heard.text or heard.reason, heard.state)
    for event in story.events:
        if event.type == "heard" and event.source != "voice":
            yield TimelineBar(_at(event), _at(event), f"{event.source}: {event.text}", "typed", event.turn)


def _spans(story: Story, type: str) -> Iterator[TimelineBar]:
    started: dict[tuple[str, str], float] = {}
    last: dict[tuple[str, str], Event] = {}
    for event in (event for event in story.events if event.type == type):
        key = (event.id, event.step.kind if event.step else "")
        if event.state == "started":
            started[key] = _at(event)
            last[key] = event
        else:
            label = _label(last.pop(key, event), event.state)
            yield TimelineBar(started.pop(key, _at(event)), _at(event), label, event.state, event.turn)
    for key, start in started.items():
        yield TimelineBar(start, story.end, _label(last[key], "unfinished"), "unfinished", last[key].turn)


def _stack(bars: Iterable[TimelineBar], story: Story) -> list[TimelineBar]:
    rows: list[list[TimelineBar]] = []
    label_s = _LABEL_SHARE * (story.end - story.start)
    for bar in sorted(bars, key=lambda bar: bar.start):
        free = [row for row in rows if max(row[-1].end, row[-1].start + 0.3) <= bar.start + 0.05]
        roomy = [row for row in free if row[-1].end > row[-1].start or row[-1].start + label_s <= bar.start]
        if choices := roomy or (free if len(rows) >= _ROWS_FOR_LABELS else []):
            choices[0].append(bar)
        else:
            rows.append([bar])
    return [
        replace(bar, row=number, room_s=until - bar.start)
        for number, row in enumerate(rows)
        for bar, until in zip(row, [*(bar.start for bar in row[1:]), story.end], strict=True)
    ]


def _label(event: Event, state: str) -> str:
    about = " ".join(filter(None, ("rejected" if state == "rejected" else "", event.source and f"({event.source})")))
    return f"{about} {subject(event)}".strip()


def _turn(story: Story, goal: str) -> str:
    return story.asked.get(goal, (0.0, ""))[1]


def _at(event: Event) -> float:
    return event.t or 0.0
