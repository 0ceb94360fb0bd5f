"""`ros2` runs on a Python that has none of our libraries. This tests all of the launch files that needs no `launch`."""

import ast
import json
import os
import shutil
import subprocess
import sys

import psutil
import pytest

from avatar_core.files.paths import share_dir
from support.processes import is_alive

BARE_PYTHON = [sys.executable, "-I", "-S"]  # the standard library alone
OF_A_ROS_INSTALL = {"launch", "launch_ros", "ament_index_python"}
PLAN = """
import json, os, runpy, subprocess, sys
folder, mode, given, *started = sys.argv[1:]
planner = runpy.run_path(folder + "/planner.py")["Planner"](mode)
plan = planner.start(json.loads(given))
if not started:
    print(json.dumps({"arguments": planner.arguments, **plan, "end": planner.on_exit("monitor", 0)}))
    planner.on_exit("stage", 2)
for node in plan["nodes"]:
    if node["name"] in started:
        arguments = ["--ros-args", "--params-file", node["parameter_file"]]
        subprocess.Popen([*node["command"], *arguments], env=os.environ | plan["environment"]).wait()
"""


def plan(mode, given, folder=None, **env):
    command = [*BARE_PYTHON, "-c", PLAN, folder or share_dir() / "launch", mode, json.dumps(given)]
    return subprocess.run(command, env={"PATH": os.defpath} | env, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    "file", [*share_dir().glob("launch/*.py"), *share_dir().glob("config/examples/*/*.py")], ids=lambda file: file.name
)
def test_a_launch_file_imports_only_what_a_ros_install_has(file):
    statements = list(ast.walk(ast.parse(file.read_text())))
    modules = [each.module for each in statements if isinstance(each, ast.ImportFrom)]
    modules += [name.name for each in statements if isinstance(each, ast.Import) for name in each.names]
    assert {module.split(".")[0] for module in modules} <= sys.stdlib_module_names | OF_A_ROS_INSTALL


def test_a_node_runs_on_our_python_and_ends_when_the_launching_one_is_killed(live):
    example = share_dir() / "config/examples/pan_tilt/rig.yaml"
    command = [*BARE_PYTHON, "-c", PLAN, share_dir() / "launch", "robot", json.dumps({"rig": str(example)})]
    # As ROS from PyPI leaves it: the library path is that of the other Python, and is marked as complete.
    theirs = {"PATH": os.defpath, "LD_LIBRARY_PATH": "/nowhere", "_ROS_WHEELS_BOOTSTRAP_COMPLETE": "1"}
    started = live.spawn("launch", [*command, "motion_server"], theirs)
    live.wait_ready("motion_server")
    (launch,) = psutil.Process(started.pid).children()
    children = launch.children()
    assert len(children) == 2
    launch.kill()
    live.wait(lambda: not any(map(is_alive, children)), "the node and the planner to end")


def test_a_mistake_in_the_arguments_is_named():
    assert "RuntimeError: launch arguments: port" in plan("sim", {"port": "many"}).stderr


def test_an_install_that_was_built_on_the_systems_python_is_told_of_ours(tmp_path):
    folder = shutil.copytree(share_dir() / "launch", tmp_path / "share/avatar/launch")
    system, command = tmp_path / "bin/python", tmp_path / "bin/avatar"
    system.parent.mkdir()
    system.write_text(f'#!/bin/sh\nPYTHONPATH={share_dir()}/src exec {sys.executable} -S "$@"\n')
    command.write_text((share_dir() / "cmake/avatar.in").read_text().replace("@Python3_EXECUTABLE@", str(system)))
    for program in (system, command):
        program.chmod(0o755)
    failed = plan("sim", {}, folder).stderr
    assert "No module named" in failed and "set AVATAR_PYTHON" in failed

    result = plan("robot", {"rig": "vision", "namespace": "left", "port": ""}, folder, AVATAR_PYTHON=sys.executable)
    found = json.loads(result.stdout)
    defaults = {argument["name"]: argument["default_value"] for argument in found["arguments"]}
    assert (defaults["rig"], defaults["stage"], defaults["port"]) == (None, "true", "")
    assert (found["namespace"], found["end"]) == ("/left", "")
    assert {node["command"][0] for node in found["nodes"]} == {sys.executable}
    assert "The node stage could not start" in result.stderr


@pytest.mark.parametrize("command", [["scripts/setup"], ["cmake", "-S", ".", "-B"]], ids=["setup", "cmake"])
def test_humble_is_refused_before_anything_is_built(command, tmp_path):
    if not shutil.which(command[0]) and command[0] == "cmake":
        pytest.skip("needs cmake")
    env = os.environ | {"ROS_DISTRO": "humble"}
    result = subprocess.run([*command, tmp_path], cwd=share_dir(), env=env, capture_output=True, text=True, timeout=60)
    assert result.returncode and "needs ROS 2 Jazzy or later" in result.stderr
