"""Whether the joints of one step do what they are told. Motors that are off or stuck still report a position."""

import math
from collections.abc import Callable, Iterable

from avatar_core.rig.model import Joint
from rig_control.motion_server.senses import Senses, Span

_PATIENCE_S = 1.0
_LEAST_SHARE = 0.25  # of the commanded travel. Real servos lag, and cut the peaks of a quick gesture
# Each as a share of the joint's range, and at most in rad or m.
_NOTICEABLE = 0.05, 0.1  # a smaller travel may be lost in backlash
_TOLERATED = 0.15, 0.3  # how far from its command a joint may rest


class Following:
    def __init__(self, joints: Iterable[Joint], senses: Senses) -> None:
        self.behind: list[str] = []
        self._senses = senses
        self._spans = {joint: (Span(), senses.watch_span(joint.name)) for joint in joints}
        self._followed_at = math.inf

    def has_failed(self, now: float, commanded: Callable[[str], float], moving: Callable[[str], bool]) -> bool:
        self.behind = []
        for joint, (told, measured) in self._spans.items():
            told.include(position := commanded(joint.name))
            if told.width < _amount(joint, *_NOTICEABLE):
                continue
            error = 0.0 if moving(joint.name) else abs(self._senses.positions[joint.name] - position)
            if measured.width < _LEAST_SHARE * told.width or error > _amount(joint, *_TOLERATED):
                self.behind.append(joint.name)
        self._followed_at = min(self._followed_at, now) if self.behind else now
        return now - self._followed_at > _PATIENCE_S


def _amount(joint: Joint, share: float, most: float) -> float:
    return min(share * (joint.upper - joint.lower), most)
