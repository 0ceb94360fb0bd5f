"""Where the node's pictures come from. A source hands in every picture, and it is decoded only if it is used."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from rclpy.qos import QoSProfile, ReliabilityPolicy
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from avatar import msg
from avatar_core.errors import UserError
from avatar_core.ros import qos
from avatar_core.ros.convert import from_stamp
from avatar_core.ros.node import AvatarNode
from avatar_vision import pictures
from avatar_vision.geometry import Lens, is_rectified
from avatar_vision.settings import VisionSettings
from avatar_vision.video import Video

_RETRY_S = 3.0
_TRUSTED_STAMP_S = 2.0  # a stamp that is further from the picture's arrival is on another clock, or unset
_TYPES = {"sensor_msgs/msg/CompressedImage": CompressedImage, "sensor_msgs/msg/Image": Image}


@dataclass(frozen=True, eq=False)
class CameraPicture:
    pixels: np.ndarray
    taken_at: float


Decode = Callable[[], CameraPicture]


class PictureSource:
    kind = ""  # as in CameraState.msg

    def __init__(self, node: AvatarNode[VisionSettings], offer: Callable[[Decode], None]) -> None:
        self.lens = Lens.from_field_of_view(node.settings.fov_deg)
        self.expected = True  # whether it is a fault that no pictures come
        self.problem = ""  # why none come
        self._node = node
        self._offer = offer

    def check(self, *, missing: bool) -> None:
        """Called four times a second."""

    def close(self) -> None:
        pass


class TopicSource(PictureSource):
    """It subscribes as the publisher asks: best effort loses many large pictures, but some drivers offer no more."""

    kind = "topic"

    def __init__(self, node: AvatarNode[VisionSettings], offer: Callable[[Decode], None]) -> None:
        super().__init__(node, offer)
        self._raw_topic = node.resolve_topic_name(node.settings.image_topic).removesuffix("/compressed")
        self._topics = [node.resolve_topic_name(node.settings.image_topic), f"{self._raw_topic}/compressed"]
        self._subscription: Any = None
        self._subscribed: tuple[str, str, bool] | None = None
        self.problem = f"Nothing arrives on {self._topics[0]}."
        info_topic = f"{self._raw_topic.rpartition('/')[0]}/camera_info"
        self._info = node.create_subscription(CameraInfo, info_topic, self._on_info, qos.SENSOR)

    def check(self, *, missing: bool) -> None:
        if (missing or not self._subscription) and (offered := self._offered()) and offered != self._subscribed:
            if self._subscription:
                self._node.destroy_subscription(self._subscription)
            self._subscribed = topic, type_name, reliable = offered
            self._subscription = _subscribe(self._node, _TYPES[type_name], topic, self._offer, reliable=reliable)

    def _offered(self) -> tuple[str, str, bool] | None:
        for topic in self._topics:
            if found := [each for each in self._node.get_publishers_info_by_topic(topic) if each.topic_type in _TYPES]:
                reliable = all(each.qos_profile.reliability == ReliabilityPolicy.RELIABLE for each in found)
                return topic, found[0].topic_type, reliable
        return None

    def _on_info(self, info: CameraInfo) -> None:
        if lens := Lens.from_camera_info(info.k, info.p, info.width, rectified=is_rectified(self._raw_topic)):
            self.lens = lens
            self._node.destroy_subscription(self._info)  # it comes with every picture, and does not change


class BrowserSource(PictureSource):
    kind = "browser"

    def __init__(self, node: AvatarNode[VisionSettings], offer: Callable[[Decode], None]) -> None:
        super().__init__(node, offer)
        self.expected = False  # a page sends pictures only while its button is on
        _subscribe(node, CompressedImage, "browser/camera", offer, reliable=True)


class DeviceSource(PictureSource):
    """A device that is missing or fails is opened again every few seconds."""

    kind = "device"

    def __init__(self, node: AvatarNode[VisionSettings], offer: Callable[[Decode], None]) -> None:
        super().__init__(node, offer)
        self._video: Video | None = None
        self._opened_at = 0.0
        node.in_background(self._read)

    def check(self, *, missing: bool) -> None:
        if missing and self._video and time.monotonic() - self._opened_at > 3 * _RETRY_S:  # the driver hangs
            self._video.close()

    def close(self) -> None:
        if self._video:
            self._video.close()

    def _read(self) -> None:
        settings = self._node.settings
        while True:
            try:
                self._opened_at = time.monotonic()
                path = Path(settings.device)
                self._video = Video(path, rate_hz=settings.rate_hz, longest_side=settings.longest_side, device=True)
                for pixels in self._video.pictures():
                    self._offer(partial(CameraPicture, pixels, self._node.now()))
            except UserError as error:
                self.problem = str(error)
            time.sleep(_RETRY_S)


class FileSource(PictureSource):
    """Plays once, in real time."""

    kind = "file"

    def __init__(self, node: AvatarNode[VisionSettings], offer: Callable[[Decode], None]) -> None:
        super().__init__(node, offer)
        self.expected = False
        self._may_play = threading.Event()
        if node.settings.wait_for_director:
            node.create_subscription(msg.DirectorState, "director/state", self._on_director, qos.LATCHED)
        else:
            self._may_play.set()
        node.in_background(self._play)

    def _on_director(self, state: msg.DirectorState) -> None:
        if state.ready:
            self._may_play.set()

    def _play(self) -> None:
        settings = self._node.settings
        try:
            video = Video(Path(settings.camera), rate_hz=settings.rate_hz, longest_side=settings.longest_side)
            due = None
            for pixels in video.pictures():
                self._may_play.wait()
                due = time.monotonic() if due is None else due + 1 / settings.rate_hz
                time.sleep(max(due - time.monotonic(), 0))
                self._offer(partial(CameraPicture, pixels, self._node.now()))
        except UserError as error:
            self.problem = str(error)
            self.expected = True


def open_source(node: AvatarNode[VisionSettings], offer: Callable[[Decode], None]) -> PictureSource:
    kinds = {source.kind: source for source in (TopicSource, BrowserSource, DeviceSource)}
    return kinds.get(node.settings.camera, FileSource)(node, offer)


def _subscribe(
    node: AvatarNode[VisionSettings], kind: Any, topic: str, offer: Callable[[Decode], None], *, reliable: bool
) -> Any:
    def decode(serialized: bytes, arrived_at: float) -> CameraPicture:
        image, side = deserialize_message(serialized, kind), node.settings.longest_side
        if kind is Image:
            size = image.width, image.height
            pixels = pictures.from_raw(image.data, image.encoding, size, image.step, longest_side=side)
        else:
            pixels = pictures.from_compressed(image.data, longest_side=side)
        stamp = from_stamp(image.header.stamp)
        return CameraPicture(pixels, stamp if abs(arrived_at - stamp) < _TRUSTED_STAMP_S else arrived_at)

    newest = QoSProfile(depth=1, reliability=ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT)
    return node.create_subscription(kind, topic, lambda raw: offer(partial(decode, raw, node.now())), newest, raw=True)
