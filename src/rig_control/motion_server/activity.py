"""Tells the director whether anything moves that a person may want to stop."""

from collections.abc import Sequence

from avatar_core.protocol.steps import FACE_KINDS
from avatar_core.rig.model import UNPROMPTED_SOURCES
from rig_control.motion_server.goal import Goal
from rig_control.motion_server.interlocks import Interlocks
from rig_control.motion_server.outputs import Activity
from rig_control.motion_server.rolling import Rolling

_EXPRESSIVE = FACE_KINDS | {"nod", "head_shake"}
_TALKERS = UNPROMPTED_SOURCES | {"model"}  # their nods and faces only go along with speech


class ActivityTracker:
    def __init__(self, rolling: Rolling, interlocks: Interlocks) -> None:
        self._rolling = rolling
        self._interlocks = interlocks

    def at(self, goals: Sequence[Goal], *, following: bool) -> Activity:
        """`following`: the head follows look_at."""
        lanes: set[str] = {"head"} if following else set()
        lanes |= self._interlocks.leases.lanes
        only_expressive = not lanes
        for goal in goals:
            source = goal.info.source
            for task in goal.tasks:
                expressive = task.step.kind in _EXPRESSIVE
                if source == "autonomy" or (expressive and source in _TALKERS):
                    continue
                moved = self._interlocks.lanes(task.step, source) - {"face"}
                lanes |= moved
                only_expressive &= expressive or not moved
        driven = self._rolling.driven_by_another
        return Activity(bool(lanes), bool(lanes) and only_expressive, driven, tuple(sorted(lanes)))
