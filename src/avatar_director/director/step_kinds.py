"""The kinds of step that the director treats in a special way. Its other files spell out no step's name."""

from collections.abc import Collection

from avatar_core.protocol.steps import (
    BASE_KINDS,
    EXPRESSIVE_KINDS,
    FACE_KINDS,
    KINDS,
    MUSIC_KINDS,
    SKILL,
    STOP_KINDS,
    Step,
)

STOP = Step("stop")
EMERGENCY_STOP = Step("emergency_stop")
STOP_MUSIC = Step("stop_music")
LIE_DOWN = Step("lie_down")
STAND_UP = Step("stand_up")

POSTURE_KINDS = frozenset({LIE_DOWN.kind, STAND_UP.kind})
DRIVING_KINDS = BASE_KINDS | {SKILL}  # all that may drive the base
MOVING_KINDS = frozenset({*KINDS, SKILL}) - FACE_KINDS - MUSIC_KINDS - STOP_KINDS - {"wait"}
PATH_KINDS = frozenset({"turn", "walk"})  # the steps after one of these depend on where it ends
KINDS_THAT_START_WITH_SPEECH = frozenset({"spin"})
RESEARCH_ANSWER_KINDS = (EXPRESSIVE_KINDS - {"gesture"}) | {"look", "wait"}
# For any model that has research text in its context. motion_server also keeps the source "research" off the base.
KINDS_AFTER_RESEARCH = frozenset(KINDS) - BASE_KINDS - POSTURE_KINDS


def face(emotion: str) -> Step:
    return Step("emotion", emotion)


def is_stop(step: Step) -> bool:
    return step.kind in STOP_KINDS or stops_music(step)


def adds_to(stop: Step, sent: Collection[Step]) -> bool:
    """Whether a stop would end anything that the stops which are already sent have not."""
    return stop not in sent and EMERGENCY_STOP not in sent and (is_emergency_stop(stop) or STOP not in sent)


def is_emergency_stop(step: Step) -> bool:
    return step.kind == EMERGENCY_STOP.kind


def stops_music(step: Step) -> bool:
    return step.kind == STOP_MUSIC.kind


def plays_music(step: Step) -> bool:
    return step.kind == "play_music"


def is_skill(step: Step) -> bool:
    return step.kind == SKILL


def is_pause(step: Step) -> bool:
    return step.kind == "wait"


def is_expressive(step: Step) -> bool:
    """Whether it is a face or a gesture, which leaves the robot where it is."""
    return step.kind in EXPRESSIVE_KINDS
