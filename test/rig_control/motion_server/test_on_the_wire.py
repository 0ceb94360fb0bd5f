"""motion_server and rig_sim as processes, judged by their messages alone."""

import math
from importlib.util import find_spec
from itertools import pairwise

import numpy as np
import pytest
import rclpy
from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import PointStamped, TransformStamped, TwistStamped
from nav_msgs.msg import Odometry
from rclpy.executors import SingleThreadedExecutor
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool
from std_srvs.srv import Trigger
from trajectory_msgs.msg import JointTrajectory

from avatar import action, msg, srv
from avatar_core.protocol.step_text import parse_step
from avatar_core.ros import qos
from avatar_core.ros.convert import from_stamp, step_to_msg
from avatar_core.ros.rig_messages import trajectory_from_msg
from rig_control.motion_server.limiter import HORIZON_S
from rig_sim.controller import CycledFollower
from support.flood import Flood
from support.live import Live

PROFILE = "gestures: {wild: {duration_s: 2, keyframes: [{neck_pitch: 1000}, {neck_pitch: 1000}, {neck_yaw: -1.0e+9}]}}"


def start_gate(robot):
    robot.start("motion_server", simulated=True, idle_motion=False, config="me.yaml")
    robot.wait_ready("motion_server")


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    with Live(tmp_path_factory.mktemp("gate")) as live:
        (live.folder / "me.yaml").write_text(PROFILE)
        live.trajectories = live.watch(JointTrajectory, "joint_trajectory", 5000)
        live.speeds = live.watch(TwistStamped, "cmd_vel", 5000)
        live.joints, live.odom = live.watch(JointState, "joint_states"), live.watch(Odometry, "odom")
        live.states = live.watch(msg.MotionState, "motion/state", qos.LATCHED)
        live.start("rig_sim")
        live.wait_ready("rig_sim")
        start_gate(live)
        yield live


@pytest.fixture
def robot(graph):
    graph.wait(lambda: graph.states and not graph.states[-1].faults, "joint_states")
    graph.wait(lambda: graph.joints and graph.odom, "the rig's first reports")
    graph.trajectories.clear()
    graph.speeds.clear()
    return graph


def perform(robot, *steps, **info):
    steps = [step_to_msg(parse_step(step)) for step in steps]
    return robot.send(action.Perform, "perform", steps=steps, info=msg.GoalInfo(**info))


def measured(robot, joint):
    return robot.joints[-1].position[robot.joints[-1].name.index(joint)]


def place(robot):
    return robot.odom[-1].pose.pose.position.x, robot.odom[-1].pose.pose.position.y


def audit(robot, rig):
    joints = {joint.name: joint for joint in rig.joints.values()}
    earlier = None
    for trajectory in list(robot.trajectories):
        lower, upper, velocity, acceleration = (
            np.array([getattr(joints[name], limit) for name in trajectory.joint_names])
            for limit in ("lower", "upper", "velocity", "acceleration")
        )
        times = np.array([from_stamp(point.time_from_start) for point in trajectory.points])
        knots = np.array([[point.positions, point.velocities] for point in trajectory.points])
        at, speed, spans = knots[:, 0], knots[:, 1], np.diff(times)[:, None]
        assert times[0] >= 0 and times[-1] <= HORIZON_S and not speed[-1].any()
        assert ((lower <= at) & (at <= upper) & (abs(speed) <= velocity)).all()
        assert (abs(np.diff(speed, axis=0)) <= acceleration * spans * 1.001 + 1e-4).all()
        assert np.allclose(np.diff(at, axis=0), (speed[1:] + speed[:-1]) / 2 * spans, atol=1e-5)
        assert earlier is None or (abs(earlier - knots[1]) < 1e-9).all(axis=(1, 2)).any(), "it jumps between messages"
        earlier = knots

    base, halted = rig.base, any("Motion is halted" in event["text"] for event in robot.find(type="notice"))
    commands = [(from_stamp(m.header.stamp), np.array([m.twist.linear.x, m.twist.angular.z])) for m in robot.speeds]
    for (then, before), (now, after) in pairwise(commands):
        allowed = np.array([base.acceleration_m_s2, base.turn_acceleration_rad_s2]) * min(now - then, 0.15) + 1e-5
        assert (abs(after) <= (base.speed_m_s, base.turn_rad_s)).all()
        assert (abs(after - before * (now - then <= 0.15)) <= allowed).all() or (halted and not after.any())


def test_under_a_flood_every_command_keeps_its_limits_and_a_valid_goal_reaches_its_target(robot, vision):
    flood = Flood(robot)
    robot.wait(lambda: flood.send(50) or (flood.sent >= 200 and len(robot.trajectories) > 30), "the flood to move it")
    valid = perform(robot, "look:center", "look:left:30deg", source="operator")
    robot.wait(lambda: flood.send(10) or valid.done(), "the valid goal")
    assert valid.result().outcome == "done" and [step.state for step in valid.result().steps] == ["finished"] * 2

    robot.wait(lambda: flood.accepted == flood.sent, "the last goals")
    assert perform(robot, "stop", "stand_up", source="operator").result().outcome == "done"
    start = place(robot)
    assert perform(robot, "walk:forward:10cm").result().outcome == "done"
    robot.wait(lambda: abs(math.dist(start, place(robot)) - 0.1) < 0.02, "the walk's end")
    robot.wait(lambda: len(flood.results) == flood.sent, "a result for each goal")
    assert {"rejected", "cancelled"} <= {result.outcome for result in flood.results}
    assert all(result.reason for result in flood.results if result.outcome in ("rejected", "cancelled"))
    ends = [m.points[-1].positions[m.joint_names.index("neck_yaw")] for m in robot.trajectories]
    assert min(abs(yaw - math.radians(30)) for yaw in ends) < 1e-4
    assert all("in the past" in line for line in robot.log("rig_sim").splitlines() if "ignored" in line)
    audit(robot, vision)


def test_a_busy_client_keeps_its_result_while_another_gets_hundreds(robot):
    goal, kind = perform(robot, "nod"), action.Perform.Impl.GetResultService

    def ask_as_another_client():
        node = rclpy.create_node("other", context=robot.node.context)
        client = node.create_client(kind, "perform/_action/get_result")
        executor = SingleThreadedExecutor(context=node.context)
        executor.add_node(node)

        def answered():
            answer = client.call_async(kind.Request(goal_id=goal.id))
            executor.spin_until_future_complete(answer, timeout_sec=1)
            return answer.done()

        for _ in range(300):
            robot.wait(answered, "the other client's answer")
        executor.shutdown()
        node.destroy_node()

    robot.on_executor(ask_as_another_client)  # which keeps the first client from reading
    assert goal.result().outcome == "done"


def test_a_users_wild_gesture_is_clamped_on_the_wire(robot, vision):
    result = perform(robot, "gesture:wild").result()
    assert result.outcome == "done" and "keyframes.0.neck_pitch is 1000, and is clamped" in result.reason
    pitches = [m.points[0].positions[m.joint_names.index("neck_pitch")] for m in robot.trajectories]
    assert max(pitches) > vision.joints["neck_pitch"].upper / 2
    audit(robot, vision)


def test_the_limits_hold_when_a_controller_with_a_cycle_takes_what_was_sent(robot, vision):
    """Each message is taken to arrive on time, so that the load of this machine does not count."""
    assert perform(robot, "look:left:80deg", "head_shake:1s", "look:center").result().outcome == "done"
    sent, commands = list(map(trajectory_from_msg, robot.trajectories)), []
    start = dict(zip(sent[0].names, sent[0].points[0].positions, strict=True))
    controller = CycledFollower(start, on_command=lambda _, positions: commands.append(positions))
    for trajectory in sent:
        assert trajectory.stamp
        controller.accept(trajectory, trajectory.stamp)
    hardest = abs(np.diff(commands, 2, axis=0)).max(axis=0) / 0.01**2
    assert 0.3 < max(hardest / [joint.acceleration for joint in vision.joints.values()]) <= 1.05


@pytest.mark.skipif(find_spec("tf2_ros") is not None, reason="tf2 is installed")
def test_without_tf2_a_point_in_a_foreign_frame_is_refused_with_the_reason(robot):
    point, points = PointStamped(), robot.publisher(PointStamped, "look_at")
    point.header.frame_id, point.point.x = "map", 1.0
    robot.wait(lambda: points.publish(point) or any("tf2_ros is not" in e.get("text", "") for e in robot.events))
    assert not robot.node.count_subscribers("/tf")


@pytest.mark.skipif(find_spec("tf2_ros") is None, reason="needs tf2, which the ROS wheels lack")
def test_with_tf2_the_head_follows_a_single_point_in_the_map(robot, vision):
    from tf2_ros import StaticTransformBroadcaster

    facing_y = TransformStamped(child_frame_id=vision.urdf.root)
    facing_y.header.frame_id, facing_y.transform.translation.x = "map", 50.0
    facing_y.transform.rotation.z = facing_y.transform.rotation.w = math.sqrt(0.5)
    StaticTransformBroadcaster(robot.node).sendTransform(facing_y)
    assert not robot.node.count_subscribers("/tf")
    point = PointStamped()
    point.header.frame_id, point.point.y = "map", 100.0
    robot.publisher(PointStamped, "look_at").publish(point)
    robot.wait(lambda: abs(measured(robot, "neck_yaw") - math.atan(0.5)) < 0.05, "the head")


def test_the_head_follows_look_at_unless_its_lane_is_handed_over(robot):
    point, points = PointStamped(), robot.publisher(PointStamped, "look_at")
    point.point.x, point.point.y = 100.0, -50.0
    assert robot.call(srv.Choose, "motion/hand_over", choice="head").success
    robot.wait(lambda: points.publish(point) or any("another controller" in e.get("text", "") for e in robot.events))
    assert robot.call(srv.Choose, "motion/take_back", choice="head").success
    robot.wait(lambda: points.publish(point) or abs(measured(robot, "neck_yaw") + math.atan(0.5)) < 0.05, "the head")


def test_the_ticks_lateness_is_reported(robot):
    reports = robot.watch(DiagnosticArray, "/diagnostics")
    robot.wait(lambda: any(s.name.endswith("control tick") and "p99" in s.message for r in reports for s in r.status))


def test_killed_in_mid_walk_the_rig_halts_within_300_ms_and_the_walk_does_not_resume(robot):
    perform(robot, "walk:forward:6s")
    robot.wait(lambda: robot.odom[-1].twist.twist.linear.x > 0.28, "full speed")
    robot.kill("motion_server")
    start_gate(robot)
    last = from_stamp(robot.speeds[-1].header.stamp)
    later = [abs(m.twist.twist.linear.x) for m in robot.odom if from_stamp(m.header.stamp) >= last + 0.3]
    assert robot.speeds[-1].twist.linear.x > 0 and later and max(later) < 0.01


def test_the_emergency_stop_outlives_a_kill_and_only_the_service_releases_it(robot):
    cuts = robot.watch(msg.AudioControl, "audio/control")  # first, so that a gate that sends us locks has found it too
    locks = robot.watch(Bool, "emergency_stop/locked", qos.LATCHED)
    button = robot.publisher(Bool, "emergency_stop", qos.SENSOR)
    robot.wait(lambda: locks and robot.node.count_publishers("audio/control"))
    robot.wait(lambda: button.publish(Bool(data=True)) or (locks[-1].data and len(cuts) == 2), "the stop")
    assert {cut.channel for cut in cuts} == {"speech", "music"}
    robot.wait(lambda: robot.states[-1].emergency_stopped, "the state")
    robot.kill("motion_server")
    start_gate(robot)
    button.publish(Bool(data=False))
    assert "emergency stop is on" in perform(robot, "walk:forward").result().reason
    assert not any(m.twist.linear.x for m in robot.speeds) and locks[-1].data
    assert robot.call(Trigger, "clear_emergency_stop").success
    assert perform(robot, "look:center").result().outcome == "done"
    robot.wait(lambda: not locks[-1].data, "the lock to open")
