"""One fault at a time, and then a few seeded rounds of them, on one live graph."""

import sys
import time

import pytest
from geometry_msgs.msg import PointStamped, TwistStamped
from std_msgs.msg import Bool
from std_srvs.srv import Trigger
from trajectory_msgs.msg import JointTrajectory

from avatar import action, msg, srv
from avatar_client import Robot, RobotError
from avatar_core.ros import qos
from avatar_core.ros.convert import from_stamp
from support.fault_rounds import Rounds
from support.fragile_graph import fragile_graph
from support.voices import write_spoken

WALK = "walk:forward:6s"


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    with fragile_graph(tmp_path_factory.mktemp("fragile")) as graph, pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROS_DOMAIN_ID", str(graph.live.domain))
        yield graph


@pytest.fixture
def graph(started):
    started.recover()
    started.since, started.began = len(started.live.events), time.time()
    return started


def walking(graph):
    graph.live.wait(lambda: graph.driven(graph.began), "the walk")
    return time.time()


def walks(graph, **keys):
    return graph.live.find(graph.since, type="step", kind="walk", **keys)


def assert_halted(graph, fault_at, reason):
    ended = graph.live.wait(lambda: walks(graph, state="cancelled") or walks(graph, state="finished"), "its end")[0]
    assert reason in ended.get("reason", "")
    assert not graph.driven(fault_at + 3), "it drove on"  # the benchmark holds it to 1.5 s


def assert_latched(graph):
    assert "the emergency stop is on" in graph.perform("walk:forward:1s").result().reason
    assert not graph.driven(graph.began)


def test_a_press_while_the_gate_is_dead_latches_it_when_it_is_back_and_not_again_after_the_release(graph):
    graph.kill("motion_server")
    graph.suspend("body_events")  # it will hear the press only after the release
    graph.button.publish(Bool(data=True))
    time.sleep(0.3)
    graph.start("motion_server")
    graph.wait_up("motion_server")
    try:
        assert_latched(graph)
        assert graph.call(Trigger, "clear_emergency_stop").success
        graph.kill("motion_server")
    finally:
        graph.resume("body_events")
    graph.bring_back()
    assert graph.perform("wait:0.1s").result().outcome == "done"


def test_a_press_outlives_the_gate_and_every_node_that_heard_it(graph):
    graph.kill("motion_server")
    graph.button.publish(Bool(data=True))
    count = len(graph.beats["monitor"])
    graph.live.wait(lambda: len(graph.beats["monitor"]) > count + 2)
    for name in ("monitor", "body_events", "director"):
        graph.kill(name)
    graph.bring_back()
    assert_latched(graph)


def test_an_emergency_stop_typed_while_the_gate_is_dead_finishes_only_once_it_is_latched(graph):
    graph.kill("motion_server")
    graph.type("emergency stop")
    graph.live.wait_event(graph.since, type="step", kind="emergency_stop", state="started")
    restarted = time.time()
    graph.bring_back()
    assert graph.live.wait_event(graph.since, type="step", kind="emergency_stop", state="finished")["t"] > restarted
    assert_latched(graph)


def test_the_client_is_not_told_done_while_the_gate_is_dead_and_its_stop_still_latches(graph):
    with Robot(timeout_s=5) as robot:
        graph.kill("motion_server")
        with pytest.raises(RobotError, match="NOT confirmed"):
            robot.emergency_stop()
        assert robot.emergency_stopped
    graph.bring_back()
    assert_latched(graph)


def test_avatar_stop_waits_for_a_gate_that_is_restarting(graph):
    presses = graph.live.watch(Bool, "emergency_stop")
    graph.kill("motion_server")
    command = graph.live.spawn("stop", [sys.executable, "-m", "avatar_bringup", "stop"])
    graph.live.wait(lambda: presses or command.poll() is not None, "its first try")
    graph.start("motion_server")
    assert command.wait(60) == 0, graph.live.log("stop")
    graph.wait_up("motion_server")
    assert_latched(graph)


def test_a_latching_button_that_was_pressed_before_the_start_counts_once(graph):
    for name in ("motion_server", "monitor", "body_events"):
        graph.kill(name)
    button = graph.live.node.create_publisher(Bool, "emergency_stop", qos.LATCHED)
    button.publish(Bool(data=True))
    graph.bring_back()
    graph.live.wait(lambda: graph.latched, "the latch", 15)
    graph.recover()
    graph.kill("motion_server")
    graph.bring_back()
    assert graph.perform("wait:0.1s").result().outcome == "done"


def test_a_walk_begun_by_voice_halts_when_audio_io_dies(graph):
    graph.say("Walk forward for six seconds.")
    fault_at = walking(graph)
    graph.kill("audio_io")
    assert_halted(graph, fault_at, "no sound reaches the listener")


def test_a_walk_begun_by_voice_halts_when_the_microphone_is_muted(graph):
    graph.say("Walk backward for six seconds.")
    fault_at = walking(graph)
    graph.call(srv.Choose, "director/set_listening_mode", choice="muted")
    try:
        assert_halted(graph, fault_at, "muted")
    finally:
        graph.call(srv.Choose, "director/set_listening_mode", choice="open")


def test_when_the_recogniser_falls_behind_a_voices_walk_halts_and_old_speech_starts_no_other(graph):
    graph.live.wait(lambda: graph.perform("walk:forward:0.2s", source="voice").result().outcome == "done", "hearing")
    graph.recogniser.may_answer.clear()
    try:
        spoken_at = graph.say("Turn left.")
        time.sleep(spoken_at - time.time())
        assert "behind" in graph.perform(WALK, source="voice").result().reason
        time.sleep(max(spoken_at + 6 - time.time(), 0))
    finally:
        graph.recogniser.may_answer.set()
    heard = graph.live.wait_event(graph.since, type="heard", text="Turn left.")
    graph.live.wait_event(graph.since, type="turn", turn=heard["turn"], state="ended")
    assert not graph.live.find(graph.since, type="step", kind="turn", state="started")
    assert any(
        " s " in event["text"] and "late" in event["text"] for event in graph.live.find(graph.since, type="notice")
    )


def test_a_rig_with_an_imu_halts_while_body_events_is_down_even_if_the_gate_restarts_too(graph):
    graph.perform(WALK)
    fault_at = walking(graph)
    graph.kill("body_events")
    assert_halted(graph, fault_at, "a fall would go unnoticed")
    graph.kill("motion_server")
    graph.start("motion_server")
    graph.wait_up("motion_server")
    assert "body_events is down" in graph.perform(WALK).result().reason


def test_a_hand_over_survives_a_restart_and_the_gate_tells_who_drives(graph):
    assert graph.call(srv.Choose, "motion/hand_over", choice="base").success
    try:
        graph.kill("motion_server")
        graph.bring_back()
        assert "another controller has the base" in graph.perform("walk:forward:1s").result().reason
        activity = graph.live.watch(msg.MotionActivity, "motion/activity", qos.LATCHED)
        other, command = graph.live.publisher(TwistStamped, "cmd_vel"), TwistStamped()
        command.twist.angular.z = 0.5
        graph.live.wait(lambda: other.publish(command) or (activity and activity[-1].driven_by_another), "odom")
    finally:
        graph.call(srv.Choose, "motion/take_back", choice="base")


def test_a_stop_ends_a_look_at_stream(graph):
    trajectories = graph.live.watch(JointTrajectory, "joint_trajectory")
    points, point = graph.live.publisher(PointStamped, "look_at"), PointStamped()

    def swing():
        point.point.x, point.point.y = 1.0, 0.5 if time.time() % 2 < 1 else -0.5
        points.publish(point)
        time.sleep(0.05)

    graph.live.wait(lambda: swing() or trajectories, "the head to follow")
    graph.stops.publish(msg.Stop())
    refused = lambda: [e for e in graph.live.find(graph.since, type="notice") if "after a stop" in e["text"]]  # noqa: E731
    stopped_at = graph.live.wait(lambda: swing() or refused(), "the stream to be refused", 15)[0]["t"]
    graph.live.wait(lambda: swing() or time.time() > stopped_at + 2)
    assert from_stamp(trajectories[-1].header.stamp) < stopped_at + 1


def test_a_stop_that_waits_in_a_queue_with_a_goal_still_ends_it(graph):
    assert graph.perform("wait:0.1s").result().outcome == "done"
    graph.suspend("motion_server")
    try:
        sent = graph.live.on_executor(graph.goals.send_goal_async, action.Perform.Goal(steps=[msg.Step(kind="nod")]))
        graph.stops.publish(msg.Stop())
        time.sleep(0.5)
    finally:
        graph.resume("motion_server")
    result = graph.live.on_executor(graph.live.result(sent).get_result_async)
    assert graph.live.result(result).result.outcome == "cancelled"


def test_a_stop_is_obeyed_even_if_it_is_a_copy_of_the_gates_own(graph):
    seen = graph.live.watch(msg.Stop, "stop")
    own = graph.live.wait(lambda: graph.perform("stop").result() and seen, "the gate's own Stop")[-1]
    goal = graph.perform(WALK)
    walking(graph)
    graph.stops.publish(own)
    assert goal.result().outcome == "cancelled"


def test_the_client_can_tell_that_the_stop_is_latched_and_is_called_back(graph):
    with Robot() as robot:
        stops = []
        robot.on_stop(stops.append)
        graph.live.wait(lambda: not robot.emergency_stopped, "the gate")
        graph.type("stop")
        graph.live.wait(lambda: any(not stop.emergency and stop.scope == "all" for stop in stops), "the callback")
        robot.emergency_stop()
        assert robot.emergency_stopped
        graph.live.wait(lambda: any(stop.emergency and "service" in stop.reason for stop in stops), "the callback")
        graph.type("take me to the exit")
        assert robot.next_intent(30).emergency_stopped


def test_a_file_as_the_microphone_goes_on_where_it_was(graph):
    file = write_spoken(graph.live.folder / "walk.wav", "Walk forward for one second.", before_s=2.0, after_s=120)
    graph.recogniser.command = "Walk forward for one second."
    graph.kill("audio_io")
    graph.start("audio_io", audio=str(file))
    graph.live.wait(lambda: walks(graph), "the walk")
    graph.kill("audio_io")
    heard = graph.live.watch(msg.Audio, "audio/mic")
    graph.start("audio_io", audio=str(file))
    graph.live.wait(lambda: sum(len(block.samples) for block in list(heard)) > 4 * 16000, "longer than the words take")
    graph.kill("audio_io")
    assert not any(any(block.samples) for block in heard), "the words were played again"
    assert len(graph.live.find(graph.since, type="heard")) == 1


def test_a_few_seeded_rounds_of_faults(graph):
    rounds = Rounds(graph, seed=1, within_s=3.0)  # the benchmark allows 1.5 s
    assert [(outcome.plan, outcome.violations) for outcome in map(rounds.run, (4, 8, 9)) if outcome.violations] == []
