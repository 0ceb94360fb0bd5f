"""The body_events node."""

import math
import time
import uuid
from dataclasses import replace
from typing import Any

from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import Imu

from avatar import msg, srv
from avatar_core.files.paths import state_dir
from avatar_core.protocol.body_link import Incident, Seal
from avatar_core.protocol.events import Event
from avatar_core.rig.file import load_rig
from avatar_core.ros import qos
from avatar_core.ros.body_link import FROM_DIRECTOR, TO_DIRECTOR, incident_from_msg, open_body_link
from avatar_core.ros.convert import to_stamp
from avatar_core.ros.emergency_stop import PressKeeper
from avatar_core.ros.journal import Journal
from avatar_core.ros.node import AvatarNode
from body_events.context import context_from_msg
from body_events.delivery import JOBS, EventDelivery
from body_events.detector import BodyEventDetector, Finding
from body_events.ledger import Ledger
from body_events.sample import sample_from_msg
from body_events.settings import BodySettings

# Best effort hears both kinds of publisher. The depth is for drivers that send their samples in bursts.
_IMU_QOS = QoSProfile(depth=200, reliability=ReliabilityPolicy.BEST_EFFORT)
_IMU_SILENCE_S = 2.0


class BodyEvents(AvatarNode[BodySettings]):
    """The ledger outlives the process and any simulated clock, so the delivery is handed the wall clock's time."""

    def __init__(self) -> None:
        super().__init__("body_events", BodySettings)
        seal, mounting = Seal.from_environment(), load_rig(self.settings.rig).imu
        self._ledger = Ledger(state_dir(self.get_namespace()), self.notice)
        self._latched = self._ledger.latched()
        self._detector = BodyEventDetector(
            self.settings, mounting, warn=self._warn, run_id=self.instance, latched=self._latched
        )
        start = {"settings": self.settings, "mounting": mounting, "run_id": self.instance, "latched": self._latched}
        self._journal = Journal(self, start)
        send = open_body_link(
            self,
            send_on=TO_DIRECTOR,
            receive_on=FROM_DIRECTOR,
            receive=lambda message: self._delivery.receive(time.time(), message),
        )
        self._delivery: EventDelivery = EventDelivery(self.settings, self._ledger, seal, send=send, emit=self.emit)
        self._told_tipped: bool | None = None
        self._noticed: set[str] = set()
        self._sampled_at = self._judged_at = -math.inf
        self._presses = PressKeeper(self)

        self._state = self.create_publisher(msg.BodyState, "body/state", qos.LATCHED)
        self._safeguard = self.create_publisher(msg.Safeguard, "body/safeguard", qos.SENSOR)
        self.create_subscription(msg.MotionContext, "motion/context", self._on_context, qos.RELIABLE)
        self.create_subscription(Imu, self.settings.imu_topic, self._on_imu, _IMU_QOS)
        self.create_service(srv.ReportBodyEvent, "body/report", self._on_report)
        self.ready = True

    def on_heartbeat(self) -> None:
        now, has_imu = self.now(), self._sampled_at > -math.inf
        self._safeguard.publish(msg.Safeguard(stamp=to_stamp(now), has_sensor=has_imu, lag_s=now - self._judged_at))
        self._presses.check()
        self._delivery.tick(time.time())
        connected, sampled = self._delivery.connected(time.time()), self.now() - self._sampled_at < _IMU_SILENCE_S
        self.diagnose("director", "ok" if connected else "warn", "connected" if connected else "no handshake")
        self.diagnose("imu", "ok" if sampled else "warn", "" if sampled else f"nothing on {self.settings.imu_topic}")

    def close(self) -> None:
        self._delivery.shut_down()
        self._ledger.latch(())
        self._ledger.close()

    def _on_context(self, context: msg.MotionContext) -> None:
        now = self.now()
        taken = context_from_msg(context, now)
        self._journal.follow(now, taken, lambda: self._detector.timeline.add(taken))

    def _on_imu(self, imu: Imu) -> None:
        detector, now = self._detector, self.now()
        self._sampled_at = now
        sample = sample_from_msg(imu, self.settings.acceleration_unit, self.settings.rotation_unit)
        judged = detector.tilts_judged
        finding = self._journal.follow(now, sample, lambda: detector.feed(sample, now))
        if detector.tilts_judged > judged:
            self._judged_at = now
        if detector.tipped != self._told_tipped and detector.tilt_rad is not None:  # first of all: it halts the base
            self._told_tipped = detector.tipped
            self._state.publish(msg.BodyState(stamp=to_stamp(now), tipped=detector.tipped, tilt_rad=detector.tilt_rad))
        if detector.latched != self._latched:  # before the event is admitted, or a restart might admit it again
            self._latched = detector.latched
            self._ledger.latch(self._latched)
        if finding:
            self._raise(finding, now)

    def _raise(self, found: Finding, now: float) -> None:
        refusal = ""
        if found.kind in JOBS:
            measured = (found.tilt_rad, found.acceleration_g, found.rotation_rad_s)
            refusal = self._delivery.admit(time.time(), Incident(found.id, found.kind, round(now * 1e9), *measured))
        self.emit(Event("body", t=now, id=found.id, kind=found.kind, reason=refusal))

    def _on_report(self, request: Any, response: Any) -> Any:
        now = self.now()
        incident = replace(incident_from_msg(request.event), id=uuid.uuid4().hex[:12], stamp_ns=round(now * 1e9))
        response.reason = self._delivery.admit(time.time(), incident)
        if not response.reason:
            response.admitted = True
            response.id = incident.id
            self.emit(Event("body", t=now, id=incident.id, kind=incident.kind, source="external"))
        return response

    def _warn(self, topic: str, text: str) -> None:
        self.diagnose(f"imu {topic}", "warn" if text else "ok", text)
        if text and text not in self._noticed:
            self._noticed.add(text)
            self.notice(text)
