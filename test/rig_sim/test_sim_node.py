import math

import pytest
from geometry_msgs.msg import TwistStamped
from nav_msgs.msg import Odometry
from sensor_msgs.msg import Imu, JointState
from std_srvs.srv import Trigger
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from avatar_core.rig.file import load_rig
from avatar_core.ros import qos
from support.live import Live


@pytest.fixture(scope="module")
def sim(tmp_path_factory):
    with Live(tmp_path_factory.mktemp("sim")) as live:
        live.start("rig_sim")
        live.wait_ready("rig_sim")
        yield live


def test_a_trajectory_shows_in_joint_states_and_a_partial_one_is_refused(sim):
    states, commands = sim.watch(JointState, "joint_states"), sim.publisher(JointTrajectory, "joint_trajectory")
    commands.publish(JointTrajectory(joint_names=["neck_yaw"], points=[JointTrajectoryPoint(positions=[-1.0])]))
    sim.wait(lambda: "must name each of these joints" in sim.log("rig_sim"), "the refusal")
    pose = load_rig("vision").positions({"neck_yaw": 0.8})
    commands.publish(JointTrajectory(joint_names=list(pose), points=[JointTrajectoryPoint(positions=[*pose.values()])]))
    sim.wait(lambda: states and abs(states[-1].position[states[-1].name.index("neck_yaw")] - 0.8) < 0.01, "the turn")


def test_cmd_vel_shows_in_odom_until_it_times_out(sim):
    odom, commands, command = sim.watch(Odometry, "odom"), sim.publisher(TwistStamped, "cmd_vel"), TwistStamped()
    command.twist.linear.x = 0.3
    sim.wait(lambda: commands.publish(command) or (odom and odom[-1].pose.pose.position.x > 0.1), "the walk")
    sim.wait(lambda: abs(odom[-1].twist.twist.linear.x) < 0.001, "the halt")


def test_the_services_tip_right_and_shake_it(sim):
    odom, imu = sim.watch(Odometry, "odom"), sim.watch(Imu, "imu/data", qos.SENSOR)
    assert sim.call(Trigger, "sim/tip").success
    sim.wait(lambda: odom and abs(odom[-1].pose.pose.orientation.x) > 0.6, "the fall")
    assert sim.call(Trigger, "sim/right").success
    sim.wait(lambda: abs(odom[-1].pose.pose.orientation.x) < 0.02, "it to stand")
    imu.clear()
    assert sim.call(Trigger, "sim/shake").success
    sim.wait(lambda: any(math.hypot(m.linear_acceleration.y, m.linear_acceleration.z) > 20 for m in imu), "the shake")
