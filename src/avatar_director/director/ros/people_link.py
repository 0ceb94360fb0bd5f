"""The director's senses of people: faces, the direction of a voice, and touch. It also keeps the gaze on a face."""

import math
from collections.abc import Callable
from typing import Any

from geometry_msgs.msg import Vector3, Vector3Stamped
from std_msgs.msg import Bool

from avatar import msg
from avatar_core.ros import qos
from avatar_core.ros.convert import to_stamp
from avatar_core.ros.node import AvatarNode
from avatar_director.director import effects, inputs
from avatar_director.director.ros.sightings import Sightings

_MAX_ID_CHARACTERS = 64
_AHEAD_S = 3.0  # how long it is repeated, since a step may have the head at first
_TOUCH_PERIOD_S = 1.0


class PeopleLink:
    def __init__(self, node: AvatarNode[Any], take: Callable[[inputs.Input], None]) -> None:
        self._node = node
        self._take = take
        self._sightings = Sightings()
        self._people: dict[str, msg.Person] = {}
        self._look = effects.LookAtPerson()
        self._ahead_until = -math.inf
        self._touching = False
        self._touched_at = -math.inf
        self._gaze = node.create_publisher(Vector3Stamped, "director/gaze", qos.SENSOR)
        node.create_subscription(msg.People, "people", self._on_people, qos.SENSOR)
        node.create_subscription(msg.CameraState, "vision/state", self._on_camera, qos.LATCHED)
        node.create_subscription(Vector3Stamped, "voice_direction", self._on_voice, qos.SENSOR)
        node.create_subscription(Bool, "touch", self._on_touch, qos.SENSOR)

    def look(self, look: effects.LookAtPerson) -> None:
        self._look = look
        self._ahead_until = self._node.now() + _AHEAD_S if look.ahead else -math.inf
        self._follow()

    def check(self) -> None:
        self._tell()
        if self._node.now() < self._ahead_until:
            self._send_gaze(0.0, 0.0)

    def _on_people(self, message: msg.People) -> None:
        self._people = {person.id[:_MAX_ID_CHARACTERS]: person for person in message.people}
        self._follow()
        seen = (
            inputs.SeenPerson(
                id, round(each.azimuth_rad, 2), round(each.distance_m, 2), each.facing, each.motionless, each.speaking
            )
            for id, each in self._people.items()
        )
        self._sightings.see(seen, self._node.now())
        self._tell()

    def _on_camera(self, camera: msg.CameraState) -> None:
        self._take(inputs.CameraChanged(camera.state, camera.source))

    def _on_voice(self, direction: Vector3Stamped) -> None:
        if direction.vector.x or direction.vector.y:
            self._sightings.hear(math.atan2(direction.vector.y, direction.vector.x), self._node.now())

    def _on_touch(self, touch: Bool) -> None:
        """A sensor may repeat its state at any rate, and may bounce."""
        now = self._node.now()
        began = touch.data and not self._touching
        self._touching = touch.data
        if began and not 0 <= now - self._touched_at < _TOUCH_PERIOD_S:
            self._touched_at = now
            self._take(inputs.Touched())

    def _tell(self) -> None:
        if incoming := self._sightings.news(self._node.now()):
            self._take(incoming)

    def _follow(self) -> None:
        if self._look.person and (person := self._people.get(self._look.person)):
            self._send_gaze(person.azimuth_rad + self._look.left_rad, person.elevation_rad + self._look.up_rad)

    def _send_gaze(self, azimuth: float, elevation: float) -> None:
        if math.isfinite(azimuth + elevation):
            level = math.cos(elevation)
            vector = Vector3(x=level * math.cos(azimuth), y=level * math.sin(azimuth), z=math.sin(elevation))
            gaze = Vector3Stamped(vector=vector)
            gaze.header.stamp = to_stamp(self._node.now())
            self._gaze.publish(gaze)
