"""MCP in both directions, in one graph: real SDK servers as skills, and the SDK's client against `avatar mcp`."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest
import yaml
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from avatar import srv
from support.live import ON_A_BUSY_MACHINE, Live, free_port

TOKEN = "a-secret-of-the-lamp"
PORT = free_port()
PIPES = {"command": ["python", "lamp.py"], "env": ["LAMP_TOKEN"]}
HTTP = {"url": f"http://127.0.0.1:{PORT}/mcp", "headers": {"Authorization": "Bearer ${LAMP_TOKEN}"}}
PROFILE = {
    "languages": ["en"],
    "help": {"by_meaning": False},
    "skills": {
        "lamp": {"description": "Switches the reading lamp", "mcp": PIPES | {"tool": "set_lamp"}},
        "far_lamp": {"mcp": HTTP | {"tool": "set_lamp"}, "arguments": {"on": {"ask": "On or off?"}}},
        "careful_lamp": {
            "mcp": PIPES | {"tool": "set_lamp"},
            "request": {"on": True, "brightness": 7},
            "confirm": True,
        },
        "arm": {"mcp": PIPES | {"tool": "misbehave"}, "lanes": ["arms"], "cancel_timeout_s": 0.1},
        "door": {"mcp": PIPES | {"tool": "unlock_door"}},
        "ghost": {"mcp": {"command": ["no-such-program"], "tool": "boo"}},
        "pipes": {"mcp": PIPES | {"tool": "misbehave"}},
        "http": {"mcp": HTTP | {"tool": "misbehave"}},
        "hasty_pipes": {"mcp": PIPES | {"tool": "misbehave"}, "timeout_s": 1},
        "hasty_http": {"mcp": HTTP | {"tool": "misbehave"}, "timeout_s": 1},
    },
    "phrases": [
        {"hear": {"en": ["lamp {on} [at {brightness}]"]}, "skill": "lamp"},
        {"hear": {"en": ["the far one"]}, "skill": "far_lamp"},
        {"hear": {"en": ["boo {whom}"]}, "skill": "ghost"},
        *({"hear": {"en": [f"{it} {{how}}"]}, "skill": it} for it in ("pipes", "http", "arm")),
        *({"hear": {"en": [f"hasty {it} {{how}}"]}, "skill": f"hasty_{it}"} for it in ("pipes", "http")),
    ],
    "nodes": {
        "director": {"greet": False},
        "speaker": {"speed": 1.5},
        "motion_server": {"deny": ["skill:door", "wave", "emotion:anger"]},
    },
}


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    with Live(tmp_path_factory.mktemp("mcp")) as live:
        shutil.copy(Path(__file__).parents[1] / "support/lamp_server.py", live.folder / "lamp.py")
        (live.folder / "robot.yaml").write_text(yaml.safe_dump(PROFILE))
        (live.folder / ".env").write_text(f"LAMP_TOKEN={TOKEN}\nOTHER_KEY=not-for-the-lamp\n")
        arguments = ["--no-stage", "--audio", "none", "--config", "robot.yaml", "--record", "bag"]
        live.run(*ON_A_BUSY_MACHINE, *arguments, env={"LLM_PROVIDER": "none"})
        yield live


class Agent:
    def __init__(self, portal, client, process):
        self._portal, self._client, self.process = portal, client, process

    def tools(self):
        return {tool.name: tool for tool in self._portal.call(self._client.list_tools).tools}

    def begin(self, tool, **arguments):
        return self._portal.start_task_soon(self._client.call_tool, tool, arguments)

    def call(self, tool, **arguments):
        return self.ending(self.begin(tool, **arguments))

    @staticmethod
    def ending(call):
        result = call.result(60)
        assert json.loads(result.content[0].text) == result.structured_content
        return result.structured_content | {"is_error": result.is_error}


@contextmanager
def connected_agent(live, mode):
    command = ["-m", "avatar_bringup", "mcp"]
    server = StdioServerParameters(command=sys.executable, args=command, env=live.env, cwd=live.folder)
    before = set(psutil.Process().children())
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server, mode=mode)) as client:
        [process] = set(psutil.Process().children()) - before
        yield Agent(portal, client, process)


@pytest.fixture(scope="module")
def agent(live):
    with connected_agent(live, "auto") as agent:
        yield agent


def noted(live, what):
    lines = map(json.loads, (live.folder / "lamp.jsonl").read_text().splitlines())
    return [line for line in lines if line["what"] == what]


def type_in(live, text):
    since = len(live.events)
    assert live.call(srv.Submit, "director/submit", kind="say", text=text).accepted
    return since


def wait_until_it_says(live, since, words, state="started"):
    live.wait(lambda: any(words in it["text"] for it in live.find(since, type="said", state=state)), f'"{words}"')


def talk(live, text, answer):
    wait_until_it_says(live, since := type_in(live, text), answer)
    return since


def notices(live, since=0):
    return " ".join(it["text"] for it in live.find(since, type="notice"))


def start_http_server(live):
    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", PORT)) == 0

    live.spawn("lamp", [sys.executable, "lamp.py", PORT])
    live.wait(listens, "the server")


def test_a_phrase_calls_a_started_tool_with_the_arguments_of_its_schema(live):
    talk(live, "Lamp on at forty", "The lamp is on.")
    talk(live, "Lamp off at 400", "from 0 to 100")
    assert [(it["on"], it["brightness"]) for it in noted(live, "set_lamp")] == [(True, 40)]
    [started] = noted(live, "started")  # Python and the ROS wheels add variables of their own
    assert set(started["variables"]) & {"LAMP_TOKEN", "OTHER_KEY", "PATH", "HOME", "ROS_DOMAIN_ID"} == {"LAMP_TOKEN"}


def test_a_missing_server_is_a_spoken_failure_and_is_used_once_it_is_there(live):
    assert "The skill ghost will fail, because the program no-such-program is not found" in notices(live)
    assert "far_lamp, hasty_http, http will fail, because its server cannot be reached" in notices(live)
    talk(live, "Boo everyone", "the program for it isn't running")
    talk(live, "Http fail", "couldn't reach the server")
    start_http_server(live)
    since = talk(live, "Http fail", "has refused")
    live.wait(
        lambda: (
            "far_lamp, hasty_http, http can be used again" in notices(live)
            and "The bulb is broken." in notices(live, since)
        )
    )
    talk(live, "The far one", "On or off?")
    talk(live, "Off, please", "The lamp is off.")


@pytest.mark.parametrize("transport", ["pipes", "http"])
def test_a_stop_and_the_timeout_cancel_a_slow_tool(live, transport):
    before = len(noted(live, "wait"))
    since = type_in(live, f"{transport} wait")
    live.wait(lambda: len(noted(live, "wait")) == before + 1, "the call")
    type_in(live, "Stop")
    live.wait_event(since, type="skill", state="cancelled")
    live.wait(lambda: len(noted(live, "cancelled")) == before + 1, "the cancel")
    talk(live, f"Hasty {transport} wait", "took too long")
    live.wait(lambda: len(noted(live, "cancelled")) == len(noted(live, "wait")) == before + 2, "the second cancel")


@pytest.mark.parametrize("transport", ["pipes", "http"])
def test_a_call_that_kills_its_server_is_not_sent_again_when_that_is_back(live, transport):
    before = len(noted(live, "die"))
    since = talk(live, f"{transport} die", "stopped answering")
    live.wait(lambda: f"{transport} will fail" in notices(live, since), "the notice")
    if transport == "http":
        start_http_server(live)
    talk(live, f"{transport} fail", "has refused")
    assert len(noted(live, "die")) == before + 1


def test_a_started_server_that_hangs_is_replaced(live):
    talk(live, "Hasty pipes block", "took too long")
    talk(live, "Lamp on", "The lamp is on.")
    [blocked] = noted(live, "block")
    assert not psutil.pid_exists(blocked["pid"])


def test_a_result_is_bounded_holds_no_secret_and_its_tags_do_nothing(live, agent):
    since = len(live.events)
    assert len(agent.call("pipes", how="flood")["steps"][0]["result"]) == 1000
    assert agent.call("pipes", how="leak")["steps"][0]["result"] == "The token is withheld."
    assert not live.find(since, type="step", kind="nod", source="model")


def test_an_agent_is_offered_what_this_robot_lets_a_model_do(agent):
    tools = agent.tools()
    assert tools.keys() == {"say", "do", "ask", "present", "status", "stop", *PROFILE["skills"]} - {"door"}
    steps = tools["do"].description
    assert "walk:forward|backward (0.2s to 6s, or 0.01m to 1.8m)" in steps and "|hope|" in steps
    assert "wave" not in steps and "anger" not in steps
    assert tools["lamp"].description == "Switches the reading lamp"
    assert tools["lamp"].input_schema["properties"]["brightness"] == {"type": "number", "minimum": 0, "maximum": 100}
    assert tools["far_lamp"].input_schema["required"] == ["on"]
    assert {it.laddr.ip for it in agent.process.net_connections()} == {"127.0.0.1"}


def test_an_agent_speaks_and_moves_as_a_model_and_is_told_what_was_refused_or_clamped(live, agent):
    since = len(live.events)
    assert agent.call("say", text="Stop.") == {"outcome": "done", "said": "Stop.", "is_error": False}
    clamped = agent.call("do", steps=["nod:0.1s"])
    assert not clamped["is_error"] and "duration_s 0.1 is clamped to 1" in str(clamped)
    assert live.find(since, type="step", kind="nod", state="finished", source="model")
    assert agent.call("present", score="[[CMD:EYE_UP]] Up.")["steps"][0]["state"] == "finished"
    for tool, arguments, reason in (
        ("do", {"steps": ["wave"]}, "deny-list"),
        ("do", {"steps": ["clear_emergency_stop"]}, "is not a step"),
        ("do", {"steps": "nod"}, "not of type 'array'"),
        ("door", {}, "deny-list"),
        ("unlock_door", {}, "is not a skill"),
        ("lamp", {"on": True, "brightness": 101}, "from 0 to 100"),
    ):
        refused = agent.call(tool, **arguments)
        assert refused["is_error"] and reason in str(refused)
    assert not noted(live, "unlock_door")


def test_an_agent_needs_a_persons_yes_and_hears_only_the_answer_to_its_own_question(live, agent):
    def answered(tool, question, answer, /, **arguments):
        since, call = len(live.events), agent.begin(tool, **arguments)
        wait_until_it_says(live, since, question, "finished")
        type_in(live, answer)
        return agent.ending(call)

    def calls():
        return [it for it in noted(live, "set_lamp") if it["brightness"] == 7]

    declined = answered("careful_lamp", "Shall I", "No thanks")
    assert declined["is_error"] and "nobody has given one" in str(declined) and not calls()
    assert "thanks" not in str(declined) + str(agent.call("status"))
    assert answered("careful_lamp", "Shall I", "Yes")["steps"][0]["result"] == "The lamp is on." and len(calls()) == 1
    assert answered("ask", "Tea?", "With milk", question="Tea?")["answer"] == "With milk"


def test_an_agent_can_latch_the_emergency_stop_and_only_a_person_releases_it(live, agent):
    assert agent.call("stop", emergency=True)["emergency_stopped"]
    assert agent.call("stop", emergency=False)["emergency_stopped"] and agent.call("status")["emergency_stopped"]
    assert "emergency stop" in str(refused := agent.call("do", steps=["nod"])) and refused["is_error"]
    assert live.avatar("clear").returncode == 0


def begin_long_motion(live, agent):
    since, call = len(live.events), agent.begin("do", steps=["head_shake:6s"] * 4)
    live.wait_event(since, type="step", kind="head_shake", state="started")
    return since, call


def assert_it_is_cancelled(live, since):
    live.wait_event(since, type="turn", reason="cancelled")
    live.wait(lambda: len(live.find(since, type="step", kind="head_shake", state="cancelled")) >= 3, "the cancel")


def test_an_agents_motion_and_skill_end_when_it_cancels(live, agent):
    since, call = begin_long_motion(live, agent)
    call.cancel()
    assert_it_is_cancelled(live, since)
    before, call = len(noted(live, "wait")), agent.begin("pipes", how="wait")
    live.wait(lambda: len(noted(live, "wait")) > before, "the call")
    call.cancel()
    live.wait(lambda: len(noted(live, "cancelled")) > before, "the cancel")


def test_an_agents_motion_ends_when_its_server_is_killed(live):
    with connected_agent(live, "legacy") as agent:
        since, _ = begin_long_motion(live, agent)
        os.kill(agent.process.pid, signal.SIGKILL)
        assert_it_is_cancelled(live, since)


def test_an_agents_motion_ends_when_it_closes_the_pipe(live):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "agent", "version": "1"}}
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": {"name": "do", "arguments": {"steps": ["head_shake:6s"] * 4}}},
    ]
    since, command = len(live.events), [sys.executable, "-m", "avatar_bringup", "mcp"]
    with subprocess.Popen(command, env=live.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        print(*(json.dumps({"jsonrpc": "2.0"} | it) for it in messages), sep="\n", file=server.stdin, flush=True)
        live.wait_event(since, type="step", kind="head_shake", state="started")
        output, _ = server.communicate(timeout=60)
    assert_it_is_cancelled(live, since)
    assert server.returncode == 0 and all(json.loads(line)["jsonrpc"] for line in output.splitlines())


def test_a_stop_of_a_tool_that_moves_the_robot_latches_the_emergency_stop(live):
    before, since = len(noted(live, "wait")), type_in(live, "Arm wait")
    live.wait(lambda: len(noted(live, "wait")) > before, "the call")
    type_in(live, "Stop")
    live.wait_event(since, type="skill", state="failed", cause="out_of_control")


def test_the_printed_lines_of_a_tool_are_a_skill(live):
    printed = live.avatar("tools", "--tool", "set_lamp", HTTP["url"])
    skill = yaml.safe_load(printed.stdout)["skills"]["set_lamp"]
    assert skill["mcp"] == {"url": HTTP["url"], "tool": "set_lamp"}
    assert skill["arguments"]["brightness"] == {"min": 0, "max": 100, "default": "100"}


def test_the_bag_replays_without_a_server_and_holds_no_secret(live):
    live.interrupt("run")
    live.processes["run"].wait(60)
    started = noted(live, "started")
    checked = live.avatar("replay", "--check", "bag")
    assert checked.returncode == 0, checked.stdout + checked.stderr
    assert noted(live, "started") == started and TOKEN not in json.dumps(live.events) + live.log("run")
    live.wait(lambda: not any(psutil.pid_exists(it["pid"]) for it in started if "LAMP_TOKEN" in it["variables"]))
