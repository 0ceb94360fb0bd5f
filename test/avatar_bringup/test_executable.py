"""Every command as the real executable, around one public robot whose output goes to a file, as under systemd."""

import json
import re
import subprocess
import sys
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
import yaml
from std_srvs.srv import Trigger

from avatar import srv
from avatar_bringup.cli import COMMANDS
from avatar_core.files.paths import share_dir
from avatar_speech.listener.voices import resemblyzer
from support.live import ON_A_BUSY_MACHINE, Live, free_port
from support.scripted_llm import ScriptedLLM, Status
from support.voices import write_spoken

AVATAR = Path(sys.executable).with_name("avatar")
PORT = free_port()
ANNOUNCE = {
    "topic": "announce",
    "type": "std_msgs/msg/String",
    "arguments": {"message": {"max_characters": 20}},
    "request": {"data": "{message}"},
}
# For each command: its arguments, its standard input, and something that it prints.
USES = {
    "say": (["nod"], "", "[nod]"),
    "speak": (["Hi."], "", "robot  Hi."),
    "do": (["wink:1s"], "", "[wink]"),
    "present": (["talk.txt"], "", "robot  Welcome."),
    "stop": ([], "", "emergency stop"),
    "clear": ([], "", "emergency stop"),
    "reload": (["--config", "hall.yaml"], "", "profile"),
    "place": (["the", "desk", "--config", "places.yaml"], "", "frame: odom"),
    "remember": (["Ada", "ada.wav"], "", "Ada is remembered"),
    "mcp": ([], "", ""),
    "tools": (["--", sys.executable, Path(__file__).parents[1] / "support/lamp_server.py"], "", "unlock_door"),
    "forget": ([], "", "has ended its conversation"),
    "console": ([], "", "/operator?token="),
    "status": ([], "", "No open work"),
    "questions": (["--config", "hall.yaml"], "", "7d"),
    "service": ([], "", "ExecStart="),
    "plan": (["sim"], "", "greeting_timeout"),
    "parse": ([], "nod\n", "nod"),
    "languages": (["en"], "", "English"),
    "lookup": (["--config", "guide"], "Where is the cafe?\n", "faq.en.csv"),
    "test": (["reception"], "", "pass"),
    "score": ([], "Hello. [[CMD:WAVE]]\n", "WAVE"),
    "audition": (["--first", "1"], "", "scripted"),
    "judge": ([], '{"heard": "mhm", "speaking": "Whales are large."}\n', "backchannel"),
    "transcribe": (["hello.wav", "--language", "en"], "", "orning"),
    "watch": ([share_dir() / "docs/images/stage.png", "--json"], "", "people"),
    "imu": (["tip.csv", "--rate", "50"], "", "tipped"),
    "rig": (["check", "vision"], "", "nod"),
    "doctor": (["--role", "robot", "--no-stage", "--audio", "none"], "", "a message passed"),
    "mic": (["--audio", "hello.wav"], "", "level"),
    "replay": (["bag", "--check"], "", "inputs of director"),
    "report": (["bag"], "", "bag.html"),
    "models": (["--list"], "", "here"),
}
CLIENT = """
from avatar_client import Robot
robot = Robot()
robot.on_event(lambda event: None)
robot.on_stop(lambda stopped: None)
robot.offer_skill("water", lambda: None)
print(robot.do("wink:1s").succeeded)
"""
# Whether an executor that was not shut down fails at the exit depends on when garbage was collected.
# This runs a command in the bad case.
UNLUCKY_COMMAND = """
import gc, runpy, sys
from rclpy import executors
guard = executors.SignalHandlerGuardCondition
executors.SignalHandlerGuardCondition = lambda context: (gc.collect(0), guard(context))[1]
gc.set_threshold(10**6)
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


@pytest.fixture(scope="module")
def server():
    with ScriptedLLM("Hello.") as server:
        yield server


@pytest.fixture(scope="module")
def robot(tmp_path_factory, server):
    with Live(tmp_path_factory.mktemp("hall")) as live:
        profile = yaml.safe_load((share_dir() / "config/profiles/public.yaml").read_text())
        profile |= {"keep_questions_days": 1, "skills": {"announce": ANNOUNCE}}
        profile |= {"phrases": [{"hear": {"en": ["announce {message}"]}, "skill": "announce"}]}
        profile["nodes"] |= {"director": {"greet": False}, "speaker": {"speed": 2.0}}
        (live.folder / "hall.yaml").write_text(yaml.safe_dump(profile))
        (live.folder / "places.yaml").touch()
        (live.folder / "talk.txt").write_text("Welcome.")
        (live.folder / "tip.csv").write_text("ax,ay,az\n" + "0,0,9.81\n" * 100 + "9.81,0,0\n" * 200)
        write_spoken(live.folder / "hello.wav", "Good morning to all of you.", before_s=1, after_s=1)
        write_spoken(live.folder / "ada.wav", "This morning I walked along the river to the market. " * 3)
        resemblyzer.MODEL.fetch()  # a first download shows its progress on standard error
        live.env |= server.env
        outputs = ["--events", "events.jsonl", "--record", "bag"]
        live.run(*ON_A_BUSY_MACHINE, "--config", "hall.yaml", "--port", PORT, "--audio", "none", *outputs)
        yield live


def execute(robot, *command, given=""):
    own_cache = {"XDG_CACHE_HOME": str(robot.folder / "cache")} if "forget" in command else {}  # it erases the music
    options = {"env": robot.env | own_cache, "cwd": robot.folder, "input": given, "timeout": 120}
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)


def logs(robot):
    return robot.log("run") + "".join(file.read_text() for file in robot.folder.glob("ros-log/**/*.log"))


def test_no_command_is_left_out():
    assert USES.keys() | {"run"} >= COMMANDS.keys()


@pytest.mark.parametrize("command", USES)
def test_a_command_does_its_job_with_nothing_unexpected_on_standard_error(robot, command):
    arguments, given, printed = USES[command]
    result = execute(robot, AVATAR, command, *arguments, given=given)
    assert result.returncode == 0, result.stderr
    assert re.fullmatch("The service gets LLM_.*\n" if command == "service" else "", result.stderr), result.stderr
    assert printed in result.stdout


def test_a_command_ends_quietly_in_whichever_order_its_objects_are_freed(robot):
    result = execute(robot, sys.executable, "-c", UNLUCKY_COMMAND, AVATAR, "do", "wink:1s")
    assert (result.returncode, result.stderr) == (0, "")


def test_a_refused_command_prints_one_line(robot):
    result = execute(robot, AVATAR, "reload", "--config", "default")
    assert result.returncode == 2 and len(result.stderr.splitlines()) == 1, result.stderr


@pytest.mark.parametrize("ending", ["robot.close()", ""], ids=["closed", "left open"])
def test_a_program_that_uses_the_client_ends_quietly(robot, ending):
    result = execute(robot, sys.executable, "-c", CLIENT + ending)
    assert (result.returncode, result.stdout, result.stderr) == (0, "True\n", "")


def test_no_words_reach_a_log_but_faults_do(robot, server):
    server.queue("Hi, Zebulon. [[CMD:ZEBULON]]", Status(400, "Cannot read: I am Zebulon"), Status(400, "Zebulon"))
    long = "announce that Zebulon has lost his keys again"
    for text in ("Call me Zebulon.", "I am Zebulon.", "announce Zebulon", long, "play Zebulon", "emergency stop"):
        turn = robot.call(srv.Submit, "director/submit", kind="say", text=text).turn
        robot.wait_event(type="turn", turn=turn)
    robot.call(Trigger, "clear_emergency_stop")
    robot.wait(lambda: "is released" in robot.log("run").rpartition("The model failed")[2], "the last notice")
    told = {event["type"] for event in robot.events if "zebulon" in json.dumps(event).lower()}
    assert told >= {"heard", "said", "notice", "step", "skill"}
    assert "zebulon" not in logs(robot).lower()
    assert "is ready" in logs(robot) and "The model failed" in logs(robot) and "Traceback" not in logs(robot)


def test_only_the_owners_link_opens_the_console_also_after_a_restart_and_nothing_records_it(robot):
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
    with pytest.raises(HTTPError, match="403"):
        browser.open(f"http://localhost:{PORT}/operator")
    link = execute(robot, AVATAR, "console").stdout.split()[0]
    assert browser.open(link).url == f"http://localhost:{PORT}/operator"

    since = len(robot.events)
    robot.kill_node("stage")
    robot.wait_event(since, type="stage")
    assert browser.open(f"http://localhost:{PORT}/operator").status == 200

    robot.interrupt("run")
    assert robot.processes["run"].wait(60) == 0
    token = link.partition("token=")[2].encode()
    (holder,) = (file for file in robot.folder.rglob("*") if file.is_file() and token in file.read_bytes())
    assert holder.is_relative_to(robot.folder / "state") and holder.stat().st_mode & 0o077 == 0
    assert holder.parent.stat().st_mode & 0o077 == 0  # the visitors' questions are there too
    assert "avatar console" in robot.log("run")
