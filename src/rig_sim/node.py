"""The rig_sim node: a simulated robot behind the topics that a real one has."""

import time
from array import array
from functools import partial
from typing import Any, get_args

from builtin_interfaces.msg import Time
from geometry_msgs.msg import Twist, TwistStamped
from nav_msgs.msg import Odometry
from sensor_msgs.msg import Imu, JointState
from std_msgs.msg import Header
from std_srvs.srv import Trigger
from trajectory_msgs.msg import JointTrajectory

from avatar_core.rig.file import load_rig
from avatar_core.rig.trajectory import Refused
from avatar_core.ros import qos
from avatar_core.ros.convert import from_stamp, to_stamp
from avatar_core.ros.node import AvatarNode
from avatar_core.ros.rig_messages import fill, trajectory_from_msg
from rig_sim.disturbance import DisturbanceKind
from rig_sim.pace import PublishRates, Stream
from rig_sim.scene import STEP_S
from rig_sim.settings import SimSettings
from rig_sim.simulation import ACCELERATION_NOISE_M_S2, RATE_NOISE_RAD_S, Simulation

_LONGEST_CATCH_UP_S = 2.0


class RigSim(AvatarNode[SimSettings]):
    def __init__(self) -> None:
        super().__init__("rig_sim", SimSettings)
        rig, noise = load_rig(self.settings.rig), self.settings.imu_noise
        self._sim = Simulation(rig, now=self.now(), cmd_vel_timeout_s=self.settings.cmd_vel_timeout_s, imu_noise=noise)
        self._rates = PublishRates()
        # The messages are filled in place, since building one costs more than the physics does.
        self._joint_state = JointState(name=self._sim.joint_names)
        self._odometry = Odometry(header=Header(frame_id="odom"), child_frame_id=rig.urdf.root)
        self._imu = Imu(header=Header(frame_id=rig.imu.link or rig.urdf.root))
        self._imu.angular_velocity_covariance[::4] = (noise * RATE_NOISE_RAD_S) ** 2
        self._imu.linear_acceleration_covariance[::4] = (noise * ACCELERATION_NOISE_M_S2) ** 2

        self._joint_states_out = self.create_publisher(JointState, "joint_states", 10)
        self._odometry_out = self.create_publisher(Odometry, "odom", 10)
        self._imu_out = self.create_publisher(Imu, "imu/data", qos.SENSOR)
        self.create_subscription(JointTrajectory, "joint_trajectory", self._follow, 10)
        if rig.base and rig.base.message == "Twist":
            self.create_subscription(Twist, "cmd_vel", self._drive, 10)
        elif rig.base:
            self.create_subscription(
                TwistStamped, "cmd_vel", lambda m: self._drive(m.twist, from_stamp(m.header.stamp)), 10
            )
        for kind in get_args(DisturbanceKind):
            self.create_service(Trigger, f"sim/{kind}", partial(self._handle, kind))
        self._timer = self.create_timer(self._rates.period_s(self.now()), self._tick)
        self.ready = True

    def _catch_up(self) -> None:
        now = self.now()
        if not -STEP_S <= now - self._sim.now <= _LONGEST_CATCH_UP_S:  # the clock jumped, or the process was stalled
            self._sim.skip_to(now)
        self._sim.advance(now)

    def _follow(self, message: JointTrajectory, info: dict[str, Any]) -> None:
        self._catch_up()
        try:
            # A real controller runs in real time, and is not held up by a busy machine as this process is.
            waited_s = max(time.time() - info["source_timestamp"] * 1e-9, 0.0)
            self._sim.follow(trajectory_from_msg(message), waited_s)
            self._wake("joints")
        except Refused as reason:
            self.get_logger().error(f"A joint_trajectory is ignored: {reason}.", throttle_duration_sec=1.0)

    def _drive(self, twist: Twist, stamp: float = 0.0) -> None:
        self._catch_up()
        self._sim.drive(twist.linear.x, twist.angular.z, stamp)
        self._wake("imu", "odom")

    def _handle(self, kind: DisturbanceKind, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        self._catch_up()
        self._sim.handle(kind)
        self._wake("imu", "odom")
        response.success = True
        return response

    def _tick(self) -> None:
        self._catch_up()
        stamp = to_stamp(self.now())
        publish = {"imu": self._publish_imu, "joints": self._publish_joints, "odom": self._publish_odometry}
        for stream in self._rates.due(self.now(), self._sim.moving()):
            publish[stream](stamp)
        self._keep_pace()

    def _wake(self, *streams: Stream) -> None:
        self._rates.wake(self.now(), streams)
        self._keep_pace()

    def _keep_pace(self) -> None:
        period_ns = round(self._rates.period_s(self.now()) * 1e9)
        if period_ns != self._timer.timer_period_ns:
            self._timer.timer_period_ns = period_ns
            self._timer.reset()

    def _publish_imu(self, stamp: Time) -> None:
        imu, sample = self._imu, self._sim.imu()
        imu.header.stamp = stamp
        fill(imu.orientation, sample.orientation)
        fill(imu.angular_velocity, sample.angular_velocity)
        fill(imu.linear_acceleration, sample.acceleration)
        self._imu_out.publish(imu)

    def _publish_joints(self, stamp: Time) -> None:
        joints = self._joint_state
        joints.header.stamp = stamp
        joints.position, joints.velocity = (array("d", values.tolist()) for values in self._sim.joint_states())
        self._joint_states_out.publish(joints)

    def _publish_odometry(self, stamp: Time) -> None:
        odometry, body = self._odometry, self._sim.odometry()
        odometry.header.stamp = stamp
        fill(odometry.pose.pose.position, body.position)
        fill(odometry.pose.pose.orientation, body.orientation)
        fill(odometry.twist.twist.linear, body.linear)
        fill(odometry.twist.twist.angular, body.angular)
        self._odometry_out.publish(odometry)
