"""What must hold of a start, whether `ros2 launch` or `avatar run` made it. ALL want the stage on, and no page."""

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rcl_interfaces.srv import DescribeParameters
from std_msgs.msg import String

from avatar import action, msg
from avatar_bringup.launching.nodes import ON_THE_ROBOT, ON_THE_WORKSTATION
from avatar_core.ros import qos

NAMESPACE = "robot1"
GREETING_TIMEOUT_S = 2.0
STARTED = {*ON_THE_ROBOT, *ON_THE_WORKSTATION, "rig_sim", "stage", "monitor"}


def wait_until_joined(live):
    """Until the director has found every node, and body_events the director and the IMU. The test may be sooner."""
    levels, lines = {}, ("director: graph", "body_events: director", "body_events: imu")

    def note(report):
        levels.update({status.name.rpartition("/")[2]: status.level for status in report.status})

    subscription = live.node.create_subscription(DiagnosticArray, "/diagnostics", note, qos.RELIABLE)
    live.wait(lambda: all(levels.get(line) == DiagnosticStatus.OK for line in lines), "the nodes to find each other")
    live.forget(subscription)


def every_node_is_ready_and_reports(live):
    live.wait(lambda: live.find(type="ready"), "ready", 120)
    reports = live.watch(DiagnosticArray, "/diagnostics")

    def ready():
        return {status.name for report in list(reports) for status in report.status if status.message == "ready"}

    live.wait(lambda: ready() >= {f"/{NAMESPACE}/{name}: node" for name in STARTED}, "every node's report")
    assert "<robot" in live.wait(live.watch(String, "robot_description", qos.LATCHED).copy)[0].data
    [join] = live.call(DescribeParameters, "director/describe_parameters", names=["join_s"]).descriptors
    assert join.description and join.floating_point_range[0].to_value == 10


def the_greeting_is_held_until_its_bound(live):
    released = live.wait_event(type="greeting", state="released")
    said = live.wait_event(type="said", state="started", turn=released["turn"])
    [held] = live.find(type="greeting", state="held")
    assert released["reason"] == "timeout"
    assert min(released["t"], said["t"]) - held["t"] >= GREETING_TIMEOUT_S - 0.01  # an event is stamped as it is sent


def a_goal_out_of_range_is_clamped(live):
    live.wait(lambda: live.find(type="ready"), "ready", 120)
    result = live.send(
        action.Perform, "perform", steps=[msg.Step(kind="look", variant="left", angle_rad=99.0)]
    ).result()
    assert result.outcome == "done" and result.steps[0].step.angle_rad < 1.6
    assert "clamped" in " ".join(result.steps[0].notes)


def a_real_rig_nods_and_its_base_stays_off(live):
    """Of a start for a real rig, with no namespace."""
    live.start("rig_sim")
    live.wait_ready("rig_sim", "director")
    states = live.watch(msg.MotionState, "motion/state", qos.LATCHED)
    live.wait(lambda: states and not states[-1].faults, "joint states")
    steps = [msg.Step(kind="nod", duration_s=1.0), msg.Step(kind="walk", variant="forward")]
    reports = live.send(action.Perform, "perform", steps=steps).result().steps
    assert [report.state for report in reports] == ["finished", "rejected"]
    assert "base.enabled" in reports[1].notes[0]


ALL = (every_node_is_ready_and_reports, the_greeting_is_held_until_its_bound, a_goal_out_of_range_is_clamped)
