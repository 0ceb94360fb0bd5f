"""Steps, the only things that move the robot or its face: the safelist, with each kind's ranges."""

import math
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

MAX_STEPS_PER_TURN = 12
MAX_SECONDS_PER_TURN = 30.0
MAX_QUERY_CHARACTERS = 200
MAX_ARGUMENT_CHARACTERS = 4000

# The EmoNet-Face taxonomy (LAION, 2025).
EMOTIONS = (
    "amusement", "elation", "pleasure_ecstasy", "contentment", "gratitude", "affection", "infatuation", "hope",
    "triumph", "pride", "interest", "awe", "surprise", "concentration", "contemplation", "relief", "longing",
    "teasing", "impatience", "lust", "doubt", "fear", "distress", "confusion", "embarrassment", "shame",
    "disappointment", "sadness", "bitterness", "contempt", "disgust", "anger", "malice", "sourness", "pain",
    "helplessness", "fatigue", "numbness", "intoxication", "envy",
)  # fmt: skip
GRIMACES = ("crossed", "opposite", "wiggle", "cheeky", "goofy", "squishy", "fish", "peekaboo")

FACE_KINDS = frozenset({"emotion", "grimace", "eye_roll", "wink", "spin"})
EXPRESSIVE_KINDS = FACE_KINDS | {"nod", "head_shake", "wave", "gesture"}
BASE_KINDS = frozenset({"turn", "walk", "dance"})
MUSIC_KINDS = frozenset({"play_music", "stop_music"})
STOP_KINDS = frozenset({"stop", "emergency_stop"})
# The step that runs one of the profile's skills, whose name is its variant. Its query may hold written arguments.
# It is not among KINDS, because the profile has its safelist and the node skills carries it out.
SKILL = "skill"
_NAMED_BY_THE_PROFILE = {"gesture": "gestures", "point": "places", SKILL: "skills"}


@dataclass(frozen=True)
class Step:
    """Angles and distances are magnitudes; `variant` gives the direction. None means "not given"."""

    kind: str
    variant: str = ""
    duration_s: float | None = None
    angle_rad: float | None = None
    distance_m: float | None = None
    query: str = ""
    absolute: bool = False  # look only: the angle counts from the centre, not from the present gaze
    arguments: tuple[tuple[str, str], ...] = ()  # skill only

    def __str__(self) -> str:
        return ":".join(filter(None, (self.kind, self.variant or self.query)))

    def as_json(self) -> dict[str, Any]:
        """The keys that apply. JSON has no NaN or infinity, so such an amount becomes text."""
        return {
            key: str(value) if isinstance(value, float) and not math.isfinite(value) else value
            for key, value in (asdict(self) | {"arguments": dict(self.arguments) or None}).items()
            if key == "kind" or not (value is None or value is False or value == "")
        }


@dataclass(frozen=True)
class Range:
    low: float
    high: float
    default: float | None = None


@dataclass(frozen=True)
class Kind:
    """An amount without a range does not apply. "" among the variants means that none need be named."""

    variants: tuple[str, ...] = ("",)
    duration_s: Range | None = None
    angle_rad: Range | None = None
    distance_m: Range | None = None


_GESTURE = Kind(duration_s=Range(1.0, 6.0, 2.5))
_FACE_S = Range(1.0, 6.0, 3.0)

KINDS: Mapping[str, Kind] = {
    "emotion": Kind((*EMOTIONS, "neutral"), _FACE_S),
    "grimace": Kind(("", *GRIMACES), _FACE_S),
    "eye_roll": Kind(duration_s=_FACE_S),
    "nod": _GESTURE,
    "head_shake": _GESTURE,
    "wink": _GESTURE,
    "wave": _GESTURE,
    "look": Kind(
        ("left", "right", "up", "down", "center"), angle_rad=Range(math.radians(1), math.radians(90), math.radians(15))
    ),
    "turn": Kind(("left", "right"), Range(0.15, 4.0, 0.6), angle_rad=Range(math.radians(1), math.pi)),
    # 1.8 m is 6 s at the built-in rig's 0.3 m/s. motion_server narrows it to what the rig at hand can reach.
    "walk": Kind(("forward", "backward"), Range(0.2, 6.0, 1.5), distance_m=Range(0.01, 1.8)),
    "dance": Kind(duration_s=Range(0.4, 8.0, 2.5)),
    # Its variant is the name of one of the profile's gestures, which also has the default duration.
    "gesture": Kind((), Range(0.4, 8.0)),
    "point": Kind((), Range(1.0, 8.0, 3.0)),  # its variant is the name of one of the profile's places
    "spin": Kind(duration_s=Range(3.0, 6.0, 3.0)),
    "lie_down": Kind(),
    "stand_up": Kind(),
    "wait": Kind(duration_s=Range(0.0, 5.0, 0.0)),
    "play_music": Kind(),
    "stop_music": Kind(),
    "stop": Kind(("", "base")),
    "emergency_stop": Kind(),
}

_AMOUNTS = ("duration_s", "angle_rad", "distance_m")


@dataclass(frozen=True)
class Checked:
    """A step after the safelist. `notes` say what was clamped or, if it is `rejected`, why."""

    step: Step
    notes: tuple[str, ...] = ()
    rejected: bool = False


def check(step: Step) -> Checked:
    """Clamps a step's amounts and fills in its defaults, or rejects it. A checked step passes again unchanged."""
    step = replace(step, kind=step.kind.strip().lower()[:60], variant=step.variant.strip().lower()[:60])
    if step.kind in STOP_KINDS:  # whatever else is wrong with a stop, it stops
        return Checked(Step(step.kind, step.variant if step.variant in KINDS[step.kind].variants else ""))
    if reason := _why_rejected(step):
        return Checked(replace(step, query=step.query[:MAX_QUERY_CHARACTERS], arguments=()), (reason,), rejected=True)

    if step.kind == SKILL:
        return Checked(Step(SKILL, step.variant, query=step.query.strip(), arguments=step.arguments))
    kind, notes = KINDS[step.kind], []
    amounts: dict[str, Any] = {}
    # A turn or walk has a duration or an extent, never both, and the extent wins.
    has_extent = any(getattr(kind, name) and getattr(step, name) is not None for name in _AMOUNTS[1:])
    for name in _AMOUNTS:
        limits, value = getattr(kind, name), getattr(step, name)
        if limits is None or (name == "duration_s" and has_extent) or step.variant == "center":
            if value is not None:
                notes.append(f"{name} does not apply to this {step.kind} and is ignored")
        elif value is None:
            amounts[name] = limits.default
        else:
            amounts[name] = float(min(max(value, limits.low), limits.high))
            if amounts[name] != value:
                notes.append(f"{name} {value:g} is clamped to {amounts[name]:g}")

    query = " ".join(step.query.split()) if step.kind == "play_music" else ""
    if len(query) > MAX_QUERY_CHARACTERS:
        notes.append(f"query is cut to {MAX_QUERY_CHARACTERS} characters")
        query = query[:MAX_QUERY_CHARACTERS].rstrip()
    absolute = step.absolute and step.kind == "look"
    return Checked(Step(step.kind, step.variant, query=query, absolute=absolute, **amounts), tuple(notes))


def _why_rejected(step: Step) -> str:
    if step.kind not in (*KINDS, SKILL):
        return f'"{step.kind}" is not a step. The steps: {", ".join(KINDS)}'
    if step.kind in _NAMED_BY_THE_PROFILE:
        if not re.fullmatch(r"[a-z][a-z0-9_]*", step.variant):
            return f"{step.kind} needs the name of one of the profile's {_NAMED_BY_THE_PROFILE[step.kind]}"
        if len(step.query) + sum(len(name + value) for name, value in step.arguments) > MAX_ARGUMENT_CHARACTERS:
            return f"its arguments are longer than {MAX_ARGUMENT_CHARACTERS:,} characters"
    elif step.variant not in (variants := KINDS[step.kind].variants):
        problem = f'has no variant "{step.variant}"' if step.variant else "needs a variant"
        return f"{step.kind} {problem}. Its variants: {', '.join(filter(None, variants)) or 'none'}"
    for name in _AMOUNTS:
        value = getattr(step, name)
        if value is not None and not math.isfinite(value):
            return f"{name} is {value}, not a finite number"
    return ""


def nominal_duration_s(step: Step) -> float:
    """About how long a checked step takes on the built-in rig."""
    if step.duration_s is not None:
        return step.duration_s
    if step.kind == "turn":
        return (step.angle_rad or 0.0) / 1.2
    if step.kind == "walk":
        return (step.distance_m or 0.0) / 0.3
    return {"look": 0.5, "gesture": 2.5, "lie_down": 2.0, "stand_up": 2.0}.get(step.kind, 0.0)


class Budget:
    """Checks the steps of one turn in order, and rejects those past its limits of count and time."""

    def __init__(self) -> None:
        self._steps = 0
        self._seconds = 0.0

    def admit(self, step: Step) -> Checked:
        checked = check(step)
        if checked.rejected or checked.step.kind in STOP_KINDS:
            return checked
        seconds = self._seconds + nominal_duration_s(checked.step)
        if self._steps >= MAX_STEPS_PER_TURN:
            return Checked(checked.step, (f"a turn holds at most {MAX_STEPS_PER_TURN} steps",), rejected=True)
        if seconds > MAX_SECONDS_PER_TURN + 1e-9:
            return Checked(checked.step, (f"a turn holds at most {MAX_SECONDS_PER_TURN:g} s of steps",), rejected=True)
        self._steps += 1
        self._seconds = seconds
        return checked
