"""Whether the nodes that could stop the robot really can. One that is down, late or restarting counts as tripped."""

import math
from dataclasses import dataclass
from typing import Literal

from avatar_core.protocol.causes import Cause, Reason
from avatar_core.rig.model import Rig
from rig_control.motion_server.memory import RunMarks

Watcher = Literal["listener", "body_events"]

_RESTART_S = 0.1  # longer than a tick


@dataclass(frozen=True)
class WatchReport:
    """As in Safeguard.msg."""

    has_sensor: bool = True
    problem: str = ""
    lag_s: float = 0.0


class Safeguards:
    def __init__(self, rig: Rig, timeout_s: float, marks: RunMarks) -> None:
        self.director_up = False
        self.suspended = False  # the process that supervises the run, as by Ctrl-Z
        self._timeout_s = timeout_s
        self._director = ""
        self._director_restarted_at = -math.inf
        self._has_sensor = marks  # by watcher: once a sensor was seen, it is missed for the rest of the run
        self._imu_declared = bool(rig.driving(simulated=False) and rig.imu.model_fields_set)
        self._reports: dict[Watcher, tuple[float, WatchReport]] = {}

    def hear(self, watcher: Watcher, report: WatchReport, now: float) -> None:
        self._reports[watcher] = now, report
        if report.has_sensor:
            self._has_sensor.add(watcher)

    def hear_director(self, instance: str, up: bool, now: float) -> None:
        """A restart counts even if it was too quick for the heartbeat to lapse."""
        if self._director not in ("", instance):
            self._director_restarted_at = now
        self._director = instance
        self.director_up = up and not 0 <= now - self._director_restarted_at < _RESTART_S

    def fault_for_all_lanes(self) -> Reason | None:
        return Reason(Cause.UNAVAILABLE, "the run is suspended (Ctrl-Z)") if self.suspended else None

    def base_faults(self, source: str, now: float) -> list[Reason]:
        """Why the base lane must not move, for anyone or for this source."""
        faults = []
        has_imu = self._imu_declared or "body_events" in self._has_sensor
        if has_imu and (why := self._why_down("body_events", "the IMU sends no usable data", now)):
            faults.append(Reason(Cause.UNWATCHED, f"{why}, so a fall would go unnoticed"))
        # The gate cannot tell whether the model answers speech or typing.
        if source == "voice" or (source == "model" and "listener" in self._has_sensor):
            deaf = [self._why_down("listener", "no sound reaches the listener", now)]
            deaf += [] if self.director_up else ["the director's heartbeat has lapsed"]
            faults += [Reason(Cause.DEAF, f"{why}, so a spoken stop would go unheard") for why in deaf if why]
        return faults

    def _why_down(self, watcher: Watcher, no_data: str, now: float) -> str:
        heard_at, report = self._reports.get(watcher, (-math.inf, WatchReport()))
        silence_s = now - heard_at
        if not 0 <= silence_s <= self._timeout_s:
            return "the listener's heartbeat has lapsed" if watcher == "listener" else f"{watcher} is down"
        if report.problem:
            return report.problem[:200]
        # Added up, so that a watcher that fails just after its sensor does not double the wait.
        return "" if silence_s + report.lag_s <= self._timeout_s else no_data
