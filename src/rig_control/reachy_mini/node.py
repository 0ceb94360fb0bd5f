"""The reachy_mini node: `joint_trajectory` in, `joint_states` and `imu/data` out."""

from sensor_msgs.msg import Imu, JointState
from std_msgs.msg import Header
from trajectory_msgs.msg import JointTrajectory

from avatar_core.errors import UserError
from avatar_core.rig.file import load_rig
from avatar_core.rig.trajectory import Refused
from avatar_core.ros import qos
from avatar_core.ros.convert import to_stamp
from avatar_core.ros.node import AvatarNode
from avatar_core.ros.rig_messages import fill, trajectory_from_msg
from rig_control.reachy_mini.daemon import Daemon
from rig_control.reachy_mini.robot import DaemonSession, DaemonState, check_rig
from rig_control.reachy_mini.settings import ReachyMiniSettings


class ReachyMini(AvatarNode[ReachyMiniSettings]):
    def __init__(self) -> None:
        super().__init__("reachy_mini", ReachyMiniSettings)
        self._rig = load_rig(self.settings.rig)
        check_rig(self._rig)
        self._robot: DaemonSession | None = None
        self._give_up = self.now() + self.settings.connect_timeout_s
        self._reports = 0
        self._trouble = ""
        self._joint_states = self.create_publisher(JointState, "joint_states", 10)
        self._imu = self.create_publisher(Imu, "imu/data", qos.SENSOR)
        self.create_subscription(JointTrajectory, "joint_trajectory", self._follow, 10)
        self._daemon = Daemon(
            self.settings.url, lambda state: self.post(self._hear, state), lambda why: self.post(self._lose, why)
        )
        self.in_background(self._daemon.run)

    def _follow(self, message: JointTrajectory) -> None:
        try:
            if self._robot:
                self._robot.follow(trajectory_from_msg(message), self.now())
        except Refused as reason:
            self.get_logger().error(f"A joint_trajectory is ignored: {reason}.", throttle_duration_sec=1.0)

    def _hear(self, state: DaemonState) -> None:
        now = self.now()
        self._robot = self._robot or DaemonSession(self._rig, state, now)
        self.ready = True
        if target := self._robot.tick(state, now):
            self._daemon.send(target)
        limp = state.control_mode not in (None, "enabled")
        self._report(f"Reachy Mini's motors are {state.control_mode}. Wake it in its own app." if limp else "")
        self._reports += 1
        if self._reports % 2:
            positions = state.positions
            header = Header(stamp=to_stamp(now))
            self._joint_states.publish(JointState(header=header, name=list(positions), position=[*positions.values()]))
        if state.imu:
            imu = Imu(header=Header(stamp=to_stamp(now), frame_id=self._rig.imu.link))
            fill(imu.orientation, state.imu.quaternion)
            fill(imu.angular_velocity, state.imu.gyroscope)
            fill(imu.linear_acceleration, state.imu.accelerometer)
            self._imu.publish(imu)

    def _lose(self, why: str) -> None:
        self._robot = None
        trouble = f"No connection to Reachy Mini's daemon at {self.settings.url}: {why.rstrip('.')}."
        if self.ready:
            self._report(f"Reachy Mini's daemon at {self.settings.url} is lost. It stands still until that is back.")
            self.get_logger().warning(trouble, throttle_duration_sec=30.0)
        elif self.now() > self._give_up:
            raise UserError(f"{trouble} Start the daemon, or set the url of the node reachy_mini.")

    def _report(self, trouble: str) -> None:
        if trouble != self._trouble:
            self._trouble = trouble
            self.diagnose("daemon", "error" if trouble else "ok", trouble)
            self.notice(trouble or "Reachy Mini can move again.")
