"""Between the plain types of avatar_core and their messages."""

import math

from builtin_interfaces.msg import Time

from avatar import msg
from avatar_core.protocol.events import Event
from avatar_core.protocol.goals import SOURCE_PRIORITY, GoalInfo
from avatar_core.protocol.steps import Step

_EVENT_TEXTS = (
    "type", "node", "turn", "id", "state", "text", "language", "source", "kind", "verdict", "reason", "cause",
    "speaker",
)  # fmt: skip


def to_stamp(seconds: float) -> Time:
    sec, nanosec = divmod(round(seconds * 1e9), 1_000_000_000)
    return Time(sec=sec, nanosec=nanosec)


def from_stamp(stamp: Time) -> float:
    return stamp.sec + stamp.nanosec * 1e-9


def step_to_msg(step: Step) -> msg.Step:
    def amount(value: float | None) -> float:
        if value is None:
            return 0.0
        # 0 means "not given" on the wire, and "turn 0 degrees" must not become the default turn.
        return float(value) if value or step.kind == "wait" else math.ulp(0.0)

    return msg.Step(
        kind=step.kind,
        variant=step.variant,
        duration_s=amount(step.duration_s),
        angle_rad=amount(step.angle_rad),
        distance_m=amount(step.distance_m),
        query=step.query,
        absolute=step.absolute,
        arguments=[msg.IntentSlot(name=name, value=value) for name, value in step.arguments],
    )


def step_from_msg(step: msg.Step) -> Step:
    return Step(
        step.kind,
        step.variant,
        step.duration_s or None,
        step.angle_rad or None,
        step.distance_m or None,
        step.query,
        step.absolute,
        tuple((slot.name, slot.value) for slot in step.arguments),
    )


def info_to_msg(info: GoalInfo) -> msg.GoalInfo:
    expires = to_stamp(info.expires or 0.0)
    return msg.GoalInfo(id=info.id, turn=info.turn, source=info.source, priority=info.priority, expires=expires)


def info_from_msg(info: msg.GoalInfo, fallback_id: str) -> GoalInfo:
    source = info.source or "external"
    priority = info.priority or SOURCE_PRIORITY.get(source, 0)
    return GoalInfo(info.id or fallback_id, info.turn, source, priority, from_stamp(info.expires) or None)


def event_to_msg(event: Event) -> msg.Event:
    return msg.Event(
        stamp=to_stamp(event.t or 0.0),
        step=step_to_msg(event.step or Step("")),
        times=[msg.StageTime(stage=stage, seconds=float(seconds)) for stage, seconds in event.times.items()],
        **{name: getattr(event, name) for name in _EVENT_TEXTS},
    )


def event_from_msg(event: msg.Event) -> Event:
    return Event(
        t=from_stamp(event.stamp),
        step=step_from_msg(event.step) if event.type == "step" else None,
        times={entry.stage: entry.seconds for entry in event.times},
        **{name: getattr(event, name) for name in _EVENT_TEXTS},
    )
