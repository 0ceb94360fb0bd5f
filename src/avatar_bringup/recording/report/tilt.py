"""The body's tilt over time, as the detector of body_events sees it."""

import math
from typing import Any

from avatar_bringup.recording.bags.reading import BagMessage
from avatar_core.journal.values import gather, restore
from avatar_core.rig.schema import Imu
from body_events.detector import BodyEventDetector
from body_events.sample import sample_from_msg
from body_events.settings import BodySettings

_STEP_S = 0.1


class Tilt:
    """Degrees from upright, whatever the pose intends."""

    def __init__(self, mounting: Imu | None = None) -> None:
        """None: the recorded mounting if the bag has it, or else z up."""
        self.points: list[tuple[float, float]] = []  # the largest tilt of each step
        self._mounting, self._settings, self._awaits_first_entry = mounting, BodySettings(), True
        self._detector: BodyEventDetector | None = None

    def see_journal(self, message: BagMessage) -> None:
        if self._awaits_first_entry:
            self._awaits_first_entry = False
            entry = message.decode()
            if entry.number == 0:
                [start] = gather(entry.input)
                self._settings = restore(start["settings"], BodySettings)
                self._mounting = self._mounting or restore(start["mounting"], Imu)
                self.points = []
                self._detector = None

    def see_imu(self, imu: Any, t: float) -> None:
        settings = self._settings
        self._detector = detector = self._detector or BodyEventDetector(
            settings, self._mounting or Imu(), warn=lambda *_: None
        )
        detector.feed(sample_from_msg(imu, settings.acceleration_unit, settings.rotation_unit), t)
        if detector.tilt_rad is not None:
            since, most = self.points.pop() if self.points and t - self.points[-1][0] < _STEP_S else (t, 0.0)
            self.points.append((since, max(most, math.degrees(detector.tilt_rad))))
