"""Points at a place: with the arm on its side if that can reach the direction, and always with the head."""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress

from avatar_core.errors import UserError
from avatar_core.profile.gestures import Gesture
from avatar_core.profile.places import NamedPlace
from avatar_core.rig.model import Rig
from avatar_core.rig.roles import Vector
from rig_control.motion_server.senses import Odometry

_GOOD_ENOUGH_RAD = math.radians(25)
_LEVEL = math.pi / 2  # from hanging down
_SIDES = {"left": 1, "right": -1}


def pointing_lanes(rig: Rig) -> frozenset[str]:
    roles = ("neck_yaw", *(f"{side}_shoulder_{axis}" for side in _SIDES for axis in ("pitch", "roll")))
    return frozenset(rig.joints[role].lane for role in roles if role in rig.joints)


def pointing_gesture(rig: Rig, lanes: frozenset[str], bearing_rad: float, gaze_rad: float) -> tuple[Gesture, str]:
    """The gesture, and a note if it misses the place. `bearing_rad` and `gaze_rad` count left from straight ahead."""
    neck_rad = _within_reach(rig, "neck_yaw", bearing_rad)
    pose = {"neck_yaw": neck_rad - gaze_rad}
    miss_rad, arm = min((_aim(rig, side, bearing_rad) for side in _SIDES), key=lambda aim: aim[0])
    if "arms" in lanes and miss_rad <= _GOOD_ENOUGH_RAD:
        return Gesture(pose=pose | arm), ""
    is_out_of_reach = abs(bearing_rad - neck_rad) > _GOOD_ENOUGH_RAD
    return Gesture(pose=pose), "the place lies further round than this rig can point" if is_out_of_reach else ""


def _aim(rig: Rig, side: str, bearing_rad: float) -> tuple[float, dict[str, float]]:
    """By how much one arm misses at best, and its pose."""
    outward_rad = bearing_rad * _SIDES[side]
    pitch_role, roll_role = f"{side}_shoulder_pitch", f"{side}_shoulder_roll"
    penalty_rad = 0.01 if outward_rad < 0 else 0.0  # so that no arm reaches across the body without need
    rolls_first = _depth(rig, roll_role) < _depth(rig, pitch_role)
    if rolls_first:
        wanted = [(_LEVEL - outward_rad, _LEVEL)]
    else:
        wanted = [(_LEVEL, outward_rad), (-_LEVEL, math.pi - outward_rad)]
    rest_pitch, rest_roll = _angles_at_rest(rig, side)
    aims = []
    for wanted_pitch, wanted_roll in wanted:
        pose = {
            pitch_role: _within_reach(rig, pitch_role, wanted_pitch - rest_pitch),
            roll_role: _within_reach(rig, roll_role, wanted_roll - rest_roll),
        }
        pitch, roll = pose[pitch_role] + rest_pitch, pose[roll_role] + rest_roll
        ahead = math.sin(pitch) * (1.0 if rolls_first else math.cos(roll))
        aside = math.sin(roll) * (math.cos(pitch) if rolls_first else 1.0)
        along = ahead * math.cos(outward_rad) + aside * math.sin(outward_rad)
        aims.append((math.acos(min(max(along, -1.0), 1.0)) + penalty_rad, pose))
    return min(aims, key=lambda aim: aim[0])


def _angles_at_rest(rig: Rig, side: str) -> tuple[float, float]:
    """How far the upper arm stands forwards and outwards at rest. With no elbow to measure to, it hangs straight."""
    shoulder = rig.joints.get(f"{side}_shoulder_roll") or rig.joints.get(f"{side}_shoulder_pitch")
    elbow = rig.joints.get(f"{side}_elbow")
    if not (shoulder and elbow):
        return 0.0, 0.0
    frames = rig.urdf.frames(rig.positions({}))
    top, bottom = (frames[rig.urdf.joints[joint.name].child][:3, 3] for joint in (shoulder, elbow))
    x, y, z = bottom - top
    return math.atan2(x, -z), math.atan2(y * _SIDES[side], math.hypot(x, z))


def _within_reach(rig: Rig, role: str, value: float) -> float:
    joint = rig.joints.get(role)
    return joint.value(joint.position(value)) if joint else 0.0


def _depth(rig: Rig, role: str) -> float:
    """How many joints lie between this one and the root."""
    return len(rig.urdf.chain(rig.urdf.joints[rig.joints[role].name].child)) if role in rig.joints else math.inf


class Bearings:
    """In which direction each place lies. `to_root` asks tf. A simulation has none, and its map is its odom."""

    def __init__(self, places: Mapping[str, NamedPlace], to_root: Callable[[str, Vector], Vector] | None) -> None:
        self.places = places
        self._to_root = to_root

    def bearing_rad(self, name: str, odometry: Odometry | None) -> float:
        """Raises UserError."""
        place = self.places[name]
        if self._to_root and place.frame != "odom":
            x, y, _ = self._to_root(place.frame, (place.x, place.y, 0.0))
            return math.atan2(y, x)
        if not odometry:
            raise UserError("there is no odom")
        return math.remainder(math.atan2(place.y - odometry.y, place.x - odometry.x) - odometry.yaw, math.tau)

    def keep_tf_ready(self) -> None:
        """tf takes seconds to load and to find its publishers, which a step cannot wait for."""
        if name := next((name for name, place in self.places.items() if place.frame != "odom"), None):
            with suppress(UserError):
                self.bearing_rad(name, None)
