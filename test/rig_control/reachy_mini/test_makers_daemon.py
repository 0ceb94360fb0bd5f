"""Drives Pollen Robotics' own daemon in simulation, and judges by the state that it reports.

The daemon always announces itself over mDNS, so the scenario runs in a network namespace with loopback alone.
"""

import json
import os
import shutil
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import pytest
from std_srvs.srv import Trigger

from avatar import action, msg
from avatar_core.files.paths import cache_dir
from support.live import Live

DAEMON = "reachy-mini[mujoco]==1.16.*"
FLAGS = "--sim --headless --no-media --no-preload-datasets --dataset-update-interval 0 --fastapi-host 127.0.0.1"
WHY_SKIPPED = "it downloads the daemon, and needs Debian packages and a network namespace: see docs/contributing.md"


@pytest.mark.skipif(not os.environ.get("AVATAR_TEST_REACHY"), reason=WHY_SKIPPED)
@pytest.mark.timeout(600)
def test_a_nod_and_an_emergency_stop_show_in_the_daemons_own_state(tmp_path):
    # Debian's python3-gi stands in for PyGObject, which would need a compiler.
    (tmp_path / "overrides.txt").write_text('pygobject; sys_platform == "never"')
    uv = shutil.which("uv") or cache_dir() / "uv/bin/uv"  # where scripts/setup puts it
    for command in (
        [uv, "venv", "--python", "/usr/bin/python3", "--system-site-packages", "daemon"],
        [uv, "pip", "install", "--python", "daemon", "--override", "overrides.txt", DAEMON],
    ):
        subprocess.run(command, cwd=tmp_path, check=True)
    isolated = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([*isolated, sys.executable, __file__, tmp_path], env=environment, check=True)
    shutil.rmtree(tmp_path / "daemon")


def reported():
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open("http://127.0.0.1:8000/api/state/full") as r:
        state = json.load(r)
    return state["head_pose"] | {"antenna": state["antennas_position"][1], "body": state["body_yaw"]}


def swing(states, key):
    return max(state[key] for state in states) - min(state[key] for state in states)


def record(seconds):
    return [time.sleep(0.05) or reported() for _ in range(round(seconds / 0.05))]


def scenario(live):
    def perform(**step):
        return live.send(action.Perform, "perform", steps=[msg.Step(**step)])

    def watch(**step):
        goal, states = perform(**step), []
        live.wait(lambda: states.append(reported()) or goal.done(), step)
        assert goal.result().outcome == "done", goal.result()
        return states

    private = {"HOME": str(live.folder), "DO_NOT_TRACK": "1", "PYTHONPATH": "", "LD_LIBRARY_PATH": ""}
    daemon = live.spawn("daemon", [live.folder / "daemon/bin/reachy-mini-daemon", *FLAGS.split()], private)
    live.wait(lambda: daemon.poll() is not None or "Daemon started successfully" in live.log("daemon"), "the daemon")
    assert daemon.poll() is None, live.log("daemon")
    live.start("reachy_mini")
    live.start("motion_server", rig="reachy_mini", simulated=False)
    live.wait_ready("reachy_mini", "motion_server")

    nod = watch(kind="nod")
    assert swing(nod, "pitch") > max(0.15, 2 * swing(nod, "yaw"))
    sad = watch(kind="emotion", variant="sadness", duration_s=2.0)
    assert swing(sad, "antenna") > 0.3

    goal = perform(kind="head_shake", duration_s=6.0)
    live.wait(lambda: reported()["yaw"] > 0.1, "the head to turn")
    assert live.call(Trigger, "emergency_stop").success
    assert goal.result().outcome == "cancelled"
    live.wait(lambda: swing(record(0.3), "yaw") < 0.005, "the head to halt")
    assert perform(kind="nod").result().outcome == "rejected"
    held = record(1.0)
    assert live.call(Trigger, "clear_emergency_stop").success
    held += record(1.0)
    assert max(swing(held, key) for key in held[0]) < 0.01
    assert swing(watch(kind="nod"), "pitch") > 0.15
    print(f"nod {swing(nod, 'pitch'):.3f} rad; while stopped {max(swing(held, key) for key in held[0]):.4f} rad")


if __name__ == "__main__":
    with Live(Path(sys.argv[1])) as graph:
        scenario(graph)
