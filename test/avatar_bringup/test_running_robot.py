"""One `avatar run`, and the commands that talk to it."""

import json
import re

import pytest

from avatar import msg, srv
from avatar_core.ros import qos
from support.live import ON_A_BUSY_MACHINE, Live
from support.scripted_llm import ScriptedLLM, Status


@pytest.fixture(scope="module")
def server():
    with ScriptedLLM("Hello, I am here.") as server:
        yield server


@pytest.fixture(scope="module")
def robot(tmp_path_factory, server):
    with Live(tmp_path_factory.mktemp("robot")) as live:
        (live.folder / "robot.yaml").write_text("version: 1\nkeep_history: true\n")
        live.run(*ON_A_BUSY_MACHINE, "--no-stage", "--audio", "none", "--config", "robot.yaml", env=server.env)
        live.wait_event(type="turn", state="ended")
        live.env["XDG_CACHE_HOME"] = str(live.folder / "cache")  # `avatar forget` erases the music cache
        yield live


def lines(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def of(events, type, state):
    return [event for event in events if (event["type"], event.get("state")) == (type, state)]


def test_with_no_stage_it_greets_at_once(robot):
    assert [event["state"] for event in robot.find(type="greeting")] == ["released"]
    assert robot.wait_event(type="said", state="finished", source="autonomy")


def test_tags_are_not_spoken_and_are_clamped_or_reported(robot, server):
    server.queue("Sure! [[CMD:WAVE]] [[CMD:DANCE 999999]] [[CMD:SELF_DESTRUCT]] Hello.")
    events = lines(robot.avatar("say", "Can you wave hello?", "--json"))
    assert " ".join(event["text"] for event in of(events, "said", "finished")) == "Sure! Hello."
    assert [(e["kind"], e["duration_s"]) for e in of(events, "step", "finished")] == [("wave", 2.5), ("dance", 8.0)]
    assert of(events, "step", "finished")[1]["t"] - of(events, "step", "started")[1]["t"] >= 7.9
    assert "SELF_DESTRUCT" in of(events, "step", "rejected")[0]["reason"]


def test_exact_words_and_steps_ask_no_model(robot, server):
    asked = len(server.requests)
    assert of(lines(robot.avatar("speak", "Mind the gap.", "--json")), "said", "finished")[0]["text"] == "Mind the gap."
    assert "[emotion:anger]" in robot.avatar("do", "emotion:anger:1s").stdout
    assert len(server.requests) == asked


def test_the_emergency_stop_is_latched_until_it_is_cleared(robot):
    assert robot.avatar("stop").returncode == 0
    refused = robot.avatar("do", "nod")
    assert refused.returncode == 1 and "emergency" in refused.stdout
    assert robot.avatar("clear").returncode == 0
    assert robot.avatar("do", "nod:1s").returncode == 0


def test_a_refused_key_is_said_aloud(robot, server):
    server.queue(Status(401))
    events = lines(robot.avatar("say", "Are you there?", "--json"))
    assert "key" in of(events, "said", "finished")[0]["text"]


def test_history_outlives_the_director_until_it_is_forgotten_and_it_does_not_greet_again(robot, server):
    robot.avatar("say", "My name is Ada.")
    since = len(robot.events)
    robot.kill_node("director")
    robot.wait_event(since, type="ready")
    robot.avatar("say", "What did I tell you?")
    assert "Ada" in json.dumps(server.requests[-1]) and not robot.find(since, type="greeting")
    assert re.search("has ended its conversation.*Erased", robot.avatar("forget").stdout, re.DOTALL)
    assert not list(robot.folder.glob("state/avatar/*/history*"))
    robot.avatar("say", "What did I tell you?")
    assert "Ada" not in json.dumps(server.requests[-1])


def test_a_muted_robot_stays_muted_when_its_director_is_restarted(robot):
    states = robot.watch(msg.DirectorState, "director/state", qos.LATCHED)
    assert robot.call(srv.Choose, "director/set_listening_mode", choice="muted").success
    robot.wait(lambda: states and states[-1].listening_mode == "muted")
    since = len(robot.events)
    robot.kill_node("director")
    states.clear()
    robot.wait_event(since, type="ready")
    assert {state.listening_mode for state in robot.wait(states.copy)} == {"muted"}


def test_a_second_robot_under_the_same_name_is_refused(robot):
    second = robot.avatar("run", "--no-stage", "--audio", "none")
    assert second.returncode == 2
    assert re.search("already running.*monitor could not start", second.stderr, re.DOTALL), second.stderr
