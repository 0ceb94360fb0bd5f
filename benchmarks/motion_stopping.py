"""How fast the live graph stops, and how fast it pulls a face: python benchmarks/motion_stopping.py"""

import random
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

import numpy as np
from geometry_msgs.msg import TwistStamped
from nav_msgs.msg import Odometry
from std_msgs.msg import Bool
from std_srvs.srv import Trigger

from avatar import action, msg, srv
from avatar_core.ros import qos
from avatar_core.ros.convert import from_stamp
from support.flood import Flood
from support.live import Live
from support.scripted_llm import ScriptedLLM


def show(what, seconds):
    print(f"{what}: median {np.median(seconds) * 1e3:.0f} ms, worst {max(seconds) * 1e3:.0f} ms of {len(seconds)}")


def first(live, messages, test):
    return live.wait(lambda: next(filter(test, messages), None))


def walk(live, odom):
    step = msg.Step(kind="walk", variant="forward", duration_s=6.0)
    live.send(action.Perform, "perform", steps=[step], info=msg.GoalInfo(source="operator"))
    odom.clear()
    first(live, odom, lambda m: m.twist.twist.linear.x > 0.28)
    time.sleep(random.uniform(0, 0.04))


def emergency_stops(live, odom, flood):
    """From publishing the stop until the zero speed is sent, by its stamp."""
    button, speeds = live.publisher(Bool, "emergency_stop"), live.watch(TwistStamped, "cmd_vel")
    for _ in range(15):
        walk(live, odom)
        if flood:
            flood.send(40)
        speeds.clear()
        pressed = time.time()
        button.publish(Bool(data=True))
        yield from_stamp(first(live, speeds, lambda m: not m.twist.linear.x).header.stamp) - pressed
        time.sleep(0.6)
        live.call(Trigger, "clear_emergency_stop")


def faces(live):
    """From the event's stamp until another process has received the face."""
    seen = []
    live.node.create_subscription(msg.Face, "face", lambda m: m.expression and seen.append(time.time()), qos.LATCHED)
    for _ in range(8):
        seen.clear()
        event = live.call(srv.ReportBodyEvent, "body/report", event=msg.BodyEvent(kind="shaken")).id
        yield first(live, seen, bool) - live.wait_event(type="body", id=event)["t"]
        live.wait(lambda event=event: len(live.find(type="receipt", id=event)) == 2)
        time.sleep(0.5)


def kills(live, odom):
    """From SIGKILL until odom shows less than 1 cm/s."""
    for _ in range(3):
        walk(live, odom)
        victim = live.node_processes()["motion_server"]
        killed = time.time()
        victim.kill()
        odom.clear()
        yield from_stamp(first(live, odom, lambda m: abs(m.twist.twist.linear.x) < 0.01).header.stamp) - killed
        live.wait_ready("motion_server")


def main():
    with tempfile.TemporaryDirectory() as folder, ScriptedLLM("Ouch.") as server, Live(folder) as live:
        (live.folder / "quiet.yaml").write_text("nodes: {director: {greet: false}}")
        live.run("--no-stage", "--audio", "none", "--config", "quiet.yaml", env=server.env)
        odom = live.watch(Odometry, "odom")
        show("emergency stop to zero speed", list(emergency_stops(live, odom, None)))
        show("body event to its face", list(faces(live)))
        show("the same stop in a flood of goals", list(emergency_stops(live, odom, Flood(live))))
        show("kill -9 to standstill", list(kills(live, odom)))


if __name__ == "__main__":
    main()
