"""The standard messages of a robot, as the simulator and the drivers read and write them."""

from collections.abc import Iterable

from geometry_msgs.msg import Point as Position
from geometry_msgs.msg import Quaternion, Vector3
from trajectory_msgs.msg import JointTrajectory

from avatar_core.rig.trajectory import Point, Trajectory
from avatar_core.ros.convert import from_stamp


def trajectory_from_msg(message: JointTrajectory) -> Trajectory:
    points = [
        Point(from_stamp(p.time_from_start), p.positions, p.velocities, p.accelerations, p.effort)
        for p in message.points
    ]
    return Trajectory(message.joint_names, points, from_stamp(message.header.stamp))


def fill(target: Position | Vector3 | Quaternion, values: Iterable[float]) -> None:
    """Sets x, y and z or, for a quaternion, w, x, y and z."""
    for axis, value in zip("wxyz" if isinstance(target, Quaternion) else "xyz", values, strict=True):
        setattr(target, axis, float(value))
