"""What the gate tells the world, besides the limiter's Trajectory and Twist."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from avatar_core.protocol.causes import StandingRefusal
from avatar_core.protocol.goals import GoalInfo, Outcome
from avatar_core.protocol.steps import Step
from rig_control.motion_server.leases import LeaseAnswer
from rig_control.motion_server.limiter import JointCommand, Twist
from rig_control.motion_server.outside_goals import OutsideGoal


@dataclass(frozen=True)
class Report:
    """A step has started, finished, or been cancelled or rejected."""

    handle: Hashable  # whatever its goal was submitted with
    info: GoalInfo
    index: int
    step: Step
    state: str
    notes: tuple[str, ...]
    cause: str = ""


@dataclass(frozen=True)
class Result:
    handle: Hashable
    outcome: Outcome
    reason: str
    steps: tuple[Report, ...]  # the last of each
    cause: str = ""


@dataclass(frozen=True)
class Notice:
    text: str
    turn: str = ""
    urgent: bool = False  # it is about a stop, and is never held back
    cause: str = ""  # it only repeats a report or the state in words


@dataclass(frozen=True)
class FaceStep:
    """For the screen face."""

    step: Step | None  # None clears it


@dataclass(frozen=True)
class GateState:
    emergency_reason: str  # empty unless stopped
    faults: tuple[str, ...]
    posture: str
    busy_lanes: tuple[str, ...]
    handed_over: tuple[str, ...]
    emergency_cause: str
    base_held: bool
    base_motion: str


@dataclass(frozen=True)
class Activity:
    """As in MotionActivity.msg."""

    on_request: bool
    only_expressive: bool
    driven_by_another: bool
    lanes: tuple[str, ...]


@dataclass(frozen=True)
class CommandedMotion:
    gait: str
    up: tuple[float, ...] | None
    face: str
    face_goal: str


@dataclass(frozen=True)
class GateCapabilities:
    """As in Capabilities.msg."""

    rig: str
    kinds: list[str]
    model_kinds: list[str]
    unprompted_kinds: list[str]
    gestures: list[str]
    denied: list[str]
    screen: bool
    refusals: list[StandingRefusal]
    longest_walk_m: float


@dataclass(frozen=True)
class Lock:
    """Shuts out everyone else who drives the base, or lets them in again."""

    on: bool
    emergency: bool


@dataclass(frozen=True)
class Silence:
    """Ends speech and music, but for those of one turn."""

    reason: str
    source: str = ""
    spare_turn: str = ""
    emergency: bool = False


@dataclass(frozen=True)
class CancelOutside:
    goal: OutsideGoal


Output = (
    LeaseAnswer
    | JointCommand
    | Twist
    | Lock
    | Silence
    | CancelOutside
    | FaceStep
    | Report
    | Result
    | Notice
    | GateState
    | Activity
    | CommandedMotion
    | GateCapabilities
)
Send = Callable[[Output], None]
