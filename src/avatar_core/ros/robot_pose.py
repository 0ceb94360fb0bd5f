"""Where the robot stands: on the map if tf knows that, and otherwise by its odometry."""

import importlib
import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from nav_msgs.msg import Odometry
from rclpy.node import Node
from rclpy.time import Time
from transforms3d.euler import quat2euler

from avatar_core.errors import UserError
from avatar_core.profile.places import NamedPlace
from avatar_core.ros import qos
from avatar_core.ros.remote import PATIENCE_S, wait

_MAP_PATIENCE_S = 4.0  # DDS repeats an announcement that was lost after 3 s


def read_pose(node: Node, frame: str = "") -> NamedPlace:
    """It blocks, and another thread must spin the node. With a `frame`, no other will do. Raises UserError."""
    odometry: list[Odometry] = []
    subscription = node.create_subscription(Odometry, "odom", odometry.append, qos.SENSOR)

    def base() -> str:
        return (odometry and odometry[-1].child_frame_id) or "base_link"

    try:
        with _tf_buffer(node) as tf:

            def is_on_tf() -> bool:
                return bool(tf and tf.can_transform(frame or "map", base(), Time()))

            wait(lambda: odometry or is_on_tf(), PATIENCE_S)
            if tf and wait(is_on_tf, _MAP_PATIENCE_S):
                found = tf.lookup_transform(frame or "map", base(), Time()).transform
                return _place(found.translation, found.rotation, frame or "map")
    finally:
        node.destroy_subscription(subscription)
    if odometry and frame in ("", odometry[-1].header.frame_id):
        pose = odometry[-1].pose.pose
        return _place(pose.position, pose.orientation, odometry[-1].header.frame_id or "odom")
    why = f'tf has no way from "{base()}" to "{frame or "map"}"' if tf else "tf2_ros is not installed"
    also = "" if odometry else f", and nothing arrives on {node.resolve_topic_name('odom')}"
    raise UserError(f"It is not known where the robot stands: {why}{also}.")


@contextmanager
def _tf_buffer(node: Node) -> Iterator[Any]:
    """None without tf2_ros."""
    try:
        tf2 = importlib.import_module("tf2_ros")
    except ImportError:
        yield None
        return
    listener = tf2.TransformListener(tf2.Buffer(), node)
    try:
        yield listener.buffer
    finally:
        listener.unregister()


def _place(at: Any, q: Any, frame: str) -> NamedPlace:
    yaw_deg = math.degrees(quat2euler([q.w, q.x, q.y, q.z])[2])
    if not math.isfinite(at.x + at.y + q.w + q.x + q.y + q.z):
        raise UserError(f'The robot\'s pose in "{frame}" is not a number.')
    return NamedPlace(x=round(at.x, 2) + 0.0, y=round(at.y, 2) + 0.0, yaw_deg=round(yaw_deg), frame=frame)
