"""How `avatar run` starts and ends. test/launch_files runs the same scenarios on the launch files."""

import signal
import socket
import sys

import psutil
import pytest
from geometry_msgs.msg import TwistStamped

from avatar import action, msg
from avatar_core.ros import qos
from support import scenarios
from support.browser import chromium
from support.live import Live, free_port
from support.processes import is_alive

NO_MODEL = {"LLM_PROVIDER": "none"}


@pytest.fixture(scope="class")
def robot(tmp_path_factory):
    with Live(tmp_path_factory.mktemp("robot"), scenarios.NAMESPACE) as live:
        timeout = scenarios.GREETING_TIMEOUT_S
        live.run("--namespace", scenarios.NAMESPACE, "--greeting-timeout", timeout, "--port", free_port(), env=NO_MODEL)
        yield live


class TestWithNoPage:
    @pytest.mark.parametrize("scenario", scenarios.ALL)
    def test_scenario(self, scenario, robot):
        scenario(robot)

    def test_ctrl_z_halts_a_walk_and_fg_does_not_resume_it(self, robot):
        states = robot.watch(msg.MotionState, "motion/state", qos.LATCHED)
        speeds = robot.watch(TwistStamped, "cmd_vel")
        (supervisor,) = psutil.Process(robot.processes["run"].pid).children()
        robot.wait(lambda: states and not states[-1].faults, "a rig with no faults")
        walk = robot.send(action.Perform, "perform", steps=[msg.Step(kind="walk", variant="forward", duration_s=6.0)])
        robot.wait(lambda: speeds and speeds[-1].twist.linear.x > 0, "the walk")
        supervisor.send_signal(signal.SIGTSTP)
        try:
            assert walk.result().outcome != "done"
            robot.wait(lambda: "suspended" in str(states[-1].faults) and not speeds[-1].twist.linear.x, "the halt")
            assert supervisor.status() == psutil.STATUS_STOPPED
            halted = len(speeds)
        finally:
            supervisor.resume()
        robot.wait(lambda: not states[-1].faults, "the run to go on")
        nod = robot.send(action.Perform, "perform", steps=[msg.Step(kind="nod", duration_s=1.0)])
        assert nod.result().outcome == "done"
        assert not any(command.twist.linear.x for command in speeds[halted:])

    def test_ctrl_c_leaves_no_process_behind(self, robot):
        nodes = robot.node_processes()
        assert nodes.keys() == scenarios.STARTED
        robot.interrupt("run")
        assert robot.processes["run"].wait(60) == 0
        assert not [node for node in nodes.values() if node.is_running()]
        assert "Traceback" not in robot.log("run")


def test_a_real_rig_nods_and_its_base_stays_off(live):
    live.run("--real", "--rig", "vision", "--audio", "none", "--no-stage", env=NO_MODEL)
    assert "rig_sim" not in live.node_processes()
    scenarios.a_real_rig_nods_and_its_base_stays_off(live)


def test_the_greeting_outlives_the_director_waits_for_a_page_and_is_said_once(live):
    port = free_port()
    live.run("--port", port, "--greeting-timeout", 600, env=NO_MODEL)
    live.wait_event(type="greeting", state="held")
    since = len(live.events)
    live.kill_node("director")
    live.wait_event(since, type="ready")
    assert not live.find(type="said")
    with chromium("--autoplay-policy=no-user-gesture-required") as browser:
        page = browser.new_page()
        page.goto(f"http://localhost:{port}/face")
        live.wait_event(type="said", state="finished")
        page.reload()
        assert live.avatar("do", "wink:1s").returncode == 0
        live.wait(lambda: len(live.find(type="turn")) >= 2, "the wink's turn to end")
    assert [(e["state"], e["reason"]) for e in live.find(type="greeting")][1:] == [("released", "live")]
    assert len(live.find(type="turn")) == 2


def test_a_rig_that_exits_releases_the_greeting(live):
    live.run("--port", free_port(), "--greeting-timeout", 600, env=NO_MODEL)
    live.wait_event(type="greeting", state="held")
    live.kill_node("rig_sim")
    assert live.wait_event(type="greeting", state="released")["reason"] == "error"
    live.wait_event(type="said", state="started")


def test_every_node_ends_when_the_supervisor_is_killed_while_they_still_load(live):
    program = live.folder / "lib/robot_state_publisher/robot_state_publisher"  # a node that is not ours
    program.parent.mkdir(parents=True)
    program.write_text("#!/bin/sh\nexec sleep 600\n")
    program.chmod(0o755)
    command = [sys.executable, "-m", "avatar_bringup", "run", "--audio", "none", "--no-stage", "--role", "robot"]
    started = psutil.Process(live.spawn("run", command, {"AMENT_PREFIX_PATH": f"{live.folder}:{sys.prefix}"}).pid)
    live.wait(lambda: "sleep" in [each.name() for each in started.children(recursive=True)], "the last node")
    (supervisor,) = started.children()
    nodes = supervisor.children()
    supervisor.kill()
    try:
        assert len(nodes) > 5
        live.wait(lambda: not any(map(is_alive, nodes)), "every node to end")
    finally:
        for node in filter(is_alive, nodes):
            node.kill()


def test_a_node_that_cannot_start_ends_the_run_with_its_reason(live):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = live.avatar("run", "--port", port)
    assert result.returncode == 2 and "Traceback" not in result.stderr
    assert str(port) in result.stderr and "stage could not start" in result.stderr
