"""From pixels to places around the robot. All vectors have x ahead, y left and z up, in metres."""

import math
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from avatar_core.rig.model import Rig

_OPTICAL_TO_BODY = np.array([[0.0, -1, 0], [0, 0, -1], [1, 0, 0]])  # REP 103: z ahead, x right, y down
_KEPT_READINGS = 400
_MOST_AHEAD_S = 0.06  # a picture may be newer than the last joint reading, and the motion is continued this far
_STALE_S = 1.0
_SHAKY_S = 0.5
_STILL_RAD = 0.003


@dataclass(frozen=True)
class Lens:
    """A pinhole camera. The lengths are parts of the picture's width, so they hold for a scaled picture too."""

    focal: tuple[float, float]
    centre: tuple[float, float] | None = None  # None: the middle of the picture

    @classmethod
    def from_field_of_view(cls, degrees: float) -> "Lens":
        focal = 0.5 / math.tan(math.radians(degrees) / 2)
        return cls((focal, focal))

    @classmethod
    def from_camera_info(cls, k: Sequence[float], p: Sequence[float], width: int, *, rectified: bool) -> "Lens | None":
        """`k` describes the raw picture, and `p` the rectified one. None for zeros, which mean not calibrated."""
        matrix = np.reshape(p, (3, 4)) if rectified and p[0] else np.reshape(k, (3, 3))
        if not (width and np.isfinite(matrix).all() and matrix[0, 0] > 0 and matrix[1, 1] > 0):
            return None
        (focal_x, _, centre_x), (_, focal_y, centre_y) = matrix[:2, :3] / width
        return cls((focal_x, focal_y), (centre_x, centre_y))

    def locate(self, pixel: np.ndarray, metres_per_pixel: float, shape: Sequence[int]) -> np.ndarray:
        """The place of something whose size is known, in a picture whose `shape` begins with height and width."""
        height, width = shape[:2]
        centre = self.centre or (0.5, 0.5 * height / width)
        right, down = (pixel / width - centre) / self.focal
        return np.array([1.0, -right, -down]) * metres_per_pixel * self.focal[0] * width


def is_rectified(image_topic: str) -> bool:
    """By ROS's usual names, such as image_rect and image_rect_color. Nothing in a message tells it."""
    return "rect" in image_topic.rpartition("/")[2]


@dataclass(frozen=True, eq=False)
class CameraPose:
    """Where the camera was for one picture, as seen from the robot's eyes with the body's axes."""

    transform: np.ndarray
    moving: bool = False


AT_THE_EYES = CameraPose(np.eye(4))


class Mount:
    """The rig's camera link. It keeps the last joint readings, because the head has moved on when a picture arrives."""

    def __init__(self, rig: Rig, link: str) -> None:
        self._urdf = urdf = rig.urdf
        self._link = link
        carriers = [joint for joint in urdf.chain(link) if joint.movable]
        self.joints = sorted({joint.mimic.joint if joint.mimic else joint.name for joint in carriers})
        self._rest = rig.positions({})
        self._readings: dict[str, deque[tuple[float, float]]] = {n: deque(maxlen=_KEPT_READINGS) for n in self.joints}
        at_rest = urdf.frames(self._rest)
        neck = [urdf.joints[rig.joints[role].name].child for role in ("neck_yaw", "neck_pitch") if role in rig.joints]
        face = (rig.screen.link if rig.screen else "") or (neck[-1] if neck else link)
        self._eyes = np.array([*at_rest[neck[0] if neck else face][:2, 3], at_rest[face][2, 3]])

    def measure(self, positions: Mapping[str, float], t: float) -> None:
        for name, readings in self._readings.items():
            if math.isfinite(positions.get(name, math.nan)):
                if readings and t <= readings[-1][0]:  # the clock was set back
                    readings.clear()
                readings.append((t, positions[name]))

    def unknown_joints(self, t: float) -> list[str]:
        """Those with no reading near that time. While there are any, `pose` must not be called."""
        return [name for name, readings in self._readings.items() if not readings or t - readings[-1][0] > _STALE_S]

    def pose(self, t: float) -> CameraPose:
        positions, moving = dict(self._rest), False
        for name, readings in self._readings.items():
            times, values = np.array(readings).T
            positions[name] = float(np.interp(t, times, values))
            if t > times[-1] and (earlier := times[-1] - _MOST_AHEAD_S) >= times[0]:
                speed = (values[-1] - np.interp(earlier, times, values)) / _MOST_AHEAD_S
                positions[name] += speed * min(t - times[-1], _MOST_AHEAD_S)
            moving |= bool(np.ptp(values[times >= min(t - _SHAKY_S, times[-1])]) > _STILL_RAD)
        transform = self._urdf.frames(positions)[self._link].copy()
        transform[:3, 3] -= self._eyes
        if "optical" in self._link:
            transform[:3, :3] = transform[:3, :3] @ _OPTICAL_TO_BODY
        return CameraPose(transform, moving)
