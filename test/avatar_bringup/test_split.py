"""The two roles on two hosts: network namespaces joined by a veth pair, with clocks an hour apart."""

import json
import os
import subprocess
import sys
import time
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import numpy as np
import pytest
import soundfile

ROOT = Path(__file__).parents[2]
CLOCK_AN_HOUR_AHEAD = """
import time, rclpy
from rosgraph_msgs.msg import Clock
from avatar_core.ros.convert import to_stamp
rclpy.init()
publisher = rclpy.create_node("clock").create_publisher(Clock, "/clock", 1)
while rclpy.ok():
    publisher.publish(Clock(clock=to_stamp(time.time() + 3600)))
    time.sleep(0.05)
"""


def ip(*words):
    subprocess.run(["ip", *words], check=True, timeout=30)


@pytest.fixture
def hosts():
    names = {role: f"avatar-{role}-{os.getpid()}" for role in ("robot", "workstation")}
    try:
        for name in names.values():
            ip("netns", "add", name)
        ip("-n", names["robot"], "link", "add", "wire", "type", "veth", "peer", "wire", "netns", names["workstation"])
        for number, name in enumerate(names.values(), 1):
            ip("-n", name, "address", "add", f"10.77.0.{number}/24", "dev", "wire")
            for link in ("lo", "wire"):
                ip("-n", name, "link", "set", link, "up")
        yield names
    finally:
        for name in names.values():
            subprocess.run(["ip", "netns", "delete", name], timeout=30)


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root for `ip netns`")
def test_the_robot_halts_and_says_so_when_the_link_is_cut_and_goes_on_when_it_returns(hosts, live):
    env = {"LLM_PROVIDER": "none", "AVATAR_LINK_SECRET": "a secret of both hosts"}

    def start(role, name, *words):
        command = ["ip", "netns", "exec", hosts[role], sys.executable, "-m", "avatar_bringup", *words]
        return live.spawn(name, [*command, "--discovery", "subnet"], env)

    def seen(**keys):
        file = live.folder / "robot.jsonl"
        events = map(json.loads, file.read_text().split("\n")[:-1] if file.exists() else [])
        return [event for event in events if keys.items() <= event.items()]

    def notices(words):
        return [event for event in seen(type="notice") if words in event["text"]]

    options = ("--no-stage", "--audio", "none")
    start("robot", "robot", "run", "--role", "robot", *options, "--events", "robot.jsonl", "--speaker", "out.wav")
    start("workstation", "workstation", "run", "--role", "workstation", "--use-sim-time", *options)
    live.spawn("clock", ["ip", "netns", "exec", hosts["workstation"], sys.executable, "-c", CLOCK_AN_HOUR_AHEAD], env)
    live.wait(lambda: seen(type="said", state="finished"), "the greeting", 120)
    assert live.wait(lambda: seen(type="ready"), "ready")[0]["t"] - time.time() > 3000

    start("workstation", "walk", "say", "Vision, walk forward for six seconds")
    live.wait(lambda: seen(type="step", state="started", kind="walk"), "the walk")
    ip("-n", hosts["workstation"], "link", "set", "wire", "down")
    live.wait(lambda: seen(type="step", state="cancelled", kind="walk") and notices("is lost"), "the halt")
    played = soundfile.info(live.folder / "out.wav").frames
    live.wait(
        lambda: np.sum(np.abs(soundfile.read(live.folder / "out.wav", start=played)[0]) > 0.02) > 30_000, "the clip"
    )

    ip("-n", hosts["workstation"], "link", "set", "wire", "up")
    live.wait(lambda: notices("is back"), "the link")
    live.wait(lambda: start("robot", "nod", "do", "nod:1s").wait(60) == 0 and seen(state="finished", kind="nod"))
    assert len(seen(type="step", state="started", kind="walk")) == 1


def test_the_robots_half_imports_no_library_that_its_requirements_leave_out():
    left_out = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["avatar"]["not-on-the-robot"]
    modules = [
        "avatar_bringup.commands.run", "avatar_bringup.commands.doctor", "avatar_bringup.monitor.node",
        "avatar_bringup.recording.recorder.node", "avatar_speech.audio_io.node", "avatar_speech.audio_io.browser",
        "avatar_speech.audio_io.device", "avatar_stage.node", "body_events.node", "rig_control.motion_server.node",
        "rig_control.reachy_mini.node",
    ]  # fmt: skip
    code = f"import sys, {', '.join(modules)}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True, timeout=120)
    owners = packages_distributions()
    used = {owner.lower().replace("_", "-") for name in loaded.stdout.split() for owner in owners.get(name, ())}
    assert "numpy" in used and not used & set(left_out)
