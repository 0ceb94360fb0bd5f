"""The node vision: pictures come in, and people go out. It keeps one picture in memory, and stores none."""

import contextlib
import os
import threading
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

from sensor_msgs.msg import JointState

from avatar import msg, srv
from avatar_core.errors import UserError
from avatar_core.profile.choices import load_choices
from avatar_core.rig.file import load_rig
from avatar_core.ros import qos
from avatar_core.ros.convert import from_stamp, to_stamp
from avatar_core.ros.node import AvatarNode
from avatar_vision import pictures
from avatar_vision.detector import FaceDetector
from avatar_vision.geometry import AT_THE_EYES, CameraPose, Mount
from avatar_vision.health import CameraHealth
from avatar_vision.settings import VisionSettings
from avatar_vision.sources import CameraPicture, Decode, PictureSource, open_source
from avatar_vision.tracker import FaceTracker

_NICENESS = 10  # below hearing and motion
_EARLY = 0.5  # the part of a period by which a picture may come early, so that jitter loses none
_EMPTY_PERIOD_S = 1.0  # how often it says that nobody is there
_SNAPSHOT_AGE_S = 2.0
_TROUBLES = {"missing": "No pictures arrive.", "dark": "Its picture is dark.", "frozen": "Its picture is frozen."}


class VisionNode(AvatarNode[VisionSettings]):
    def __init__(self) -> None:
        super().__init__("vision", VisionSettings)
        self._lock = threading.Condition()  # for what the worker shares with the node's own thread
        self._waiting: Decode | None = None
        self._latest: CameraPicture | None = None
        self._camera_health = CameraHealth(self.now())
        self._source: PictureSource | None = None
        self._mount: Mount | None = None
        self._base_moves = False
        self._problem = ""  # why the pictures that arrive are of no use
        self._reported: tuple[str, str] | None = None
        self._people = self.create_publisher(msg.People, "people", qos.RELIABLE)
        self._state = self.create_publisher(msg.CameraState, "vision/state", qos.LATCHED)
        profiles = load_choices(self.settings.config, self.profile, phrases=False)
        if any(profile.shows_pictures_to_model for profile in profiles.values()):
            self.create_service(srv.Snapshot, "vision/snapshot", self._on_snapshot)
        if self.settings.camera in ("device", "topic"):  # a file or a webcam does not move with the robot
            self._follow_the_body()
        if self.settings.camera == "none":
            self.ready = True
        else:
            self.in_background(self._work)

    def on_heartbeat(self) -> None:
        if not self._source:
            return
        with self._lock:
            state = self._camera_health.state(self.now())
            if state == "missing":
                self._latest = None
        self._source.check(missing=state == "missing")
        if self._problem:
            self._report("missing", self._problem)
        elif state == "missing" and not self._source.expected:
            self._report("off", "")
        else:
            self._report(state, (self._source.problem if state == "missing" else "") or _TROUBLES.get(state, ""))

    def close(self) -> None:
        if self._source:
            self._source.close()
        self._report("off", "")

    def _follow_the_body(self) -> None:
        rig = load_rig(self.settings.rig)
        self.create_subscription(msg.MotionActivity, "motion/activity", self._on_activity, qos.LATCHED)
        if rig.camera_link:
            self._mount = Mount(rig, rig.camera_link)
            if self._mount.joints:
                self.create_subscription(JointState, "joint_states", self._on_joints, qos.SENSOR)

    def _on_activity(self, activity: msg.MotionActivity) -> None:
        self._base_moves = activity.driven_by_another or "base" in activity.lanes

    def _on_joints(self, state: JointState) -> None:
        now, stamp = self.now(), from_stamp(state.header.stamp)
        with self._lock:
            if self._mount:
                positions = dict(zip(state.name, state.position, strict=False))
                self._mount.measure(positions, stamp if abs(now - stamp) < 1.0 else now)

    def _on_snapshot(self, _: Any, response: Any) -> Any:
        picture = self._latest
        if picture and self._reported == ("on", "") and self.now() - picture.taken_at < _SNAPSHOT_AGE_S:
            response.jpeg.frombytes(pictures.to_jpeg(picture.pixels))
        else:
            response.reason = "The camera has no picture at present."
        return response

    def _report(self, state: str, detail: str) -> None:
        if (state, detail) == self._reported:
            return
        if state in _TROUBLES:
            self.notice(f"The robot goes on without its camera. {detail}")
        elif state == "on" and self._reported and self._reported[0] in _TROUBLES:
            self.notice("The camera works again.")
        self._reported = state, detail
        self.diagnose("camera", "warn" if state in _TROUBLES else "ok", detail or state)
        source = self._source.kind if self._source else ""
        self._state.publish(msg.CameraState(stamp=to_stamp(self.now()), source=source, state=state, detail=detail))

    def _open(self) -> None:
        self._camera_health = CameraHealth(self.now())
        with self._lock:  # its first picture waits until it is known as the source
            self._source = open_source(self, self._offer)
        self.ready = True

    def _offer(self, decode: Decode) -> None:
        """Replaces the picture that waits, so the worker always gets the newest. Any thread may call it."""
        with self._lock:
            self._waiting = decode
            self._lock.notify()

    # The worker's thread

    def _work(self) -> None:
        _lower_priority()
        try:
            detector = FaceDetector()
        except (UserError, ImportError) as error:
            self.post(self._report, "missing", f"The face detector does not load: {error}")
            self.ready = True
            return
        self.post(self._open)
        tracker, period_s = FaceTracker(), 1 / self.settings.rate_hz
        due = empty_due = 0.0
        while True:
            time.sleep(max(due - _EARLY * period_s - time.monotonic(), 0))
            decode = self._take()
            due = max(due, time.monotonic()) + period_s
            try:
                people = self._look(decode(), detector, tracker)
            except UserError as error:
                self._problem = str(error)
                continue
            self._problem = ""
            if people.people or time.monotonic() >= empty_due:
                empty_due = 0.0 if people.people else time.monotonic() + _EMPTY_PERIOD_S
                self._people.publish(people)

    def _take(self) -> Decode:
        with self._lock:
            while not (decode := self._waiting):
                self._lock.wait()
            self._waiting = None
            return decode

    def _look(self, picture: CameraPicture, detector: FaceDetector, tracker: FaceTracker) -> msg.People:
        pixels, t = picture.pixels, picture.taken_at - self.settings.delay_s
        faces = detector.detect(pixels)
        with self._lock:
            self._latest = picture
            self._camera_health.note_picture(pixels, self.now())
            frozen = self._camera_health.state(self.now()) == "frozen"
            pose = self._pose(t)
        assert self._source
        people = tracker.update(t, faces, pixels.shape, self._source.lens, pose)
        return msg.People(
            stamp=to_stamp(max(t, 0)),
            people=[msg.Person(**vars(replace(each, motionless=each.motionless or frozen))) for each in people],
        )

    def _pose(self, t: float) -> CameraPose:
        if self._mount and (unknown := self._mount.unknown_joints(t)):
            raise UserError(f"Where it points is unknown, because joint_states lacks {', '.join(unknown)}.")
        pose = self._mount.pose(t) if self._mount else AT_THE_EYES
        return replace(pose, moving=pose.moving or self._base_moves)


def _lower_priority() -> None:
    """Linux shares the cores equally between sessions, so a node with a session of its own must lower that too."""
    os.nice(_NICENESS)  # of this thread alone
    if os.getsid(0) == os.getpid():
        with contextlib.suppress(OSError):  # not every kernel groups by session
            Path("/proc/self/autogroup").write_text(str(_NICENESS))
