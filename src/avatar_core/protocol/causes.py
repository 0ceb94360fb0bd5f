"""Why a step or a skill is refused, as a code that programs compare and that a language's lines explain."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum


class Cause(StrEnum):
    """As in Cause.msg."""

    EMERGENCY_STOP = "emergency_stop"
    TIPPED = "tipped"
    NOT_ALLOWED = "not_allowed"
    UNABLE = "unable"
    INVALID = "invalid"
    HANDED_OVER = "handed_over"
    ANIMATIONS_OFF = "animations_off"
    DEAF = "deaf"
    UNWATCHED = "unwatched"
    NO_FEEDBACK = "no_feedback"
    STUCK = "stuck"
    NO_LOCK = "no_lock"
    BASE_HELD = "base_held"
    UNAVAILABLE = "unavailable"


class EmergencyCause(StrEnum):
    """As in MotionState.msg."""

    PRESSED = "pressed"
    BY_STEP = "step"
    BY_SKILL = "skill"
    RESTORED = "restored"


class BaseMotion(StrEnum):
    """What odom shows of a base that is locked. As in MotionState.msg."""

    STOPPING = "stopping"
    STANDING = "standing"
    ROLLING = "rolling"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Reason:
    cause: Cause
    text: str  # for people


@dataclass(frozen=True)
class StandingRefusal:
    """As in Refusal.msg."""

    source: str
    step: str
    cause: str
    reason: str


def combined(reasons: Sequence[Reason]) -> Reason | None:
    """One with the first cause and all the texts."""
    return Reason(reasons[0].cause, "; ".join(reason.text for reason in reasons)) if reasons else None
