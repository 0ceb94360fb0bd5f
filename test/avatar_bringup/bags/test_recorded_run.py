"""One spoken conversation with a tip and an interruption, recorded on the real graph, and all that is done with it."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest
from rclpy.duration import Duration
from rosbags.highlevel import AnyReader
from rosgraph_msgs.msg import Clock
from std_msgs.msg import Bool
from std_srvs.srv import Trigger
from trajectory_msgs.msg import JointTrajectory

from avatar import msg
from avatar_bringup.cli import main
from avatar_bringup.recording.bags.reading import Bag
from avatar_bringup.recording.bags.writing import BagWriter
from avatar_core.ros import qos
from avatar_core.ros.convert import event_from_msg
from support.browser import chromium
from support.live import ON_A_BUSY_MACHINE, Live
from support.microphone import Microphone
from support.scenarios import wait_until_joined
from support.scripted_llm import ScriptedLLM
from support.voices import spoken

KEY = "sk-made-up-for-this-test"
STORY = "[[CMD:TURN_LEFT 9000]] Whales are very large. " + "They sing long songs in the deep and cold ocean. " * 12


def answer(request):
    asked = request["messages"][-1]["content"].lower()
    return "Ouch." if "tipped" in asked else "Paris. <b>" if "france" in asked else STORY


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recorded")
    (folder / "profile.yaml").write_text(
        f"models: {{talk: {{options: {{user: {KEY}-2}}}}}}\nnodes: {{director: {{greet: false}}}}"
    )
    question, interruption = spoken("Tell me about whales."), spoken("What is the capital of France?")
    with ScriptedLLM(answer) as server, Live(folder) as live:
        recording = live.watch(Bool, "recorder/recording", qos.LATCHED)
        arguments = ["--no-stage", "--audio", "none", "--config", "profile.yaml", "--record", "bag", "--buffer"]
        process = live.run(*ON_A_BUSY_MACHINE, *arguments, env=server.env | {"LLM_API_KEY": KEY, "TZ": "Asia/Kolkata"})
        wait_until_joined(live)
        live.call(Trigger, "sim/tip")
        live.wait_event(type="said", state="started", text="Ouch.")
        live.call(Trigger, "sim/right")
        live.wait_event(type="body", kind="upright")
        with Microphone(live, subscribers=2) as microphone:
            microphone.say(question)
            live.wait_event(type="said", state="started", text="Whales are very large.")
            live.wait_event(type="step", kind="turn", state="started")
            microphone.say(interruption)
            live.wait_event(type="said", state="interrupted")
            live.wait(lambda: any("Paris" in event["text"] for event in live.find(type="said", state="finished")))
        events = live.publisher(msg.Event, "events", qos.EVENTS, subscribers=live.node.count_subscribers("events"))
        events.publish(msg.Event(type="notice", text=f"<img src=x onerror=alert(1)> quotes {KEY}"))
        live.wait(lambda: events.wait_for_all_acked(Duration(seconds=0.1)), "the recorder to receive the notice")
        live.wait(lambda: any("quotes" in event["text"] for event in live.find(type="notice")))
        saved = live.call(Trigger, "recorder/save")
        assert saved.success, saved.message
        live.interrupt("run")
        assert process.wait(30) == 0, live.log("run")
        return SimpleNamespace(
            bag=folder / "bag", saved=Path(saved.message), events=live.events, requests=server.requests, shown=recording
        )


def decoded(bag, topic):
    return [message.decode() for message in Bag(bag).messages(lambda other: other.name == topic)]


def check(capsys, *arguments):
    status = main(["replay", "--check", "--json", *map(str, arguments)])
    *differences, summary = map(json.loads, capsys.readouterr().out.splitlines())
    return status, differences, summary


def test_it_replays_with_no_difference_in_ten_processes_in_another_time_zone(run):
    def once(seed):
        command = [sys.executable, "-m", "avatar_bringup", "replay", "--check", "--json", run.bag]
        env = os.environ | {"PYTHONHASHSEED": str(seed), "TZ": "America/Lima"}
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)

    for result in ThreadPoolExecutor(2).map(once, range(10)):
        assert result.returncode == 0, result.stdout + result.stderr
        summary = json.loads(result.stdout)
        assert summary["differences"] == 0 and summary["decisions"] > 15
        assert summary["inputs"]["director"] > 50 and summary["inputs"]["body_events"] > 200


@pytest.mark.parametrize(
    ("change", "node", "shown"),
    [
        ("nodes: {body_events: {tip_deg: 75}}", "body_events", "kind='tipped'"),
        ("nodes: {director: {rest_after_s: 0.2}}", "director", "lie_down"),
        ("voice_interrupts: false", "director", "verdict='interrupt'"),
    ],
)
def test_a_changed_threshold_shows_as_a_difference(run, tmp_path, capsys, change, node, shown):
    (tmp_path / "changed.yaml").write_text(change)
    status, differences, _ = check(capsys, run.bag, "--config", tmp_path / "changed.yaml")
    assert status == 1
    assert {difference["node"] for difference in differences} == {node}
    assert any(shown in str(difference["recorded"] + difference["today"]) for difference in differences)


def test_a_second_reader_decodes_every_message_and_finds_schemas_and_qos(run):
    with AnyReader([run.bag]) as reader:
        types = [reader.deserialize(data, topic.msgtype).__msgtype__ for topic, _, data in reader.messages()]
        assert len(types) == reader.message_count == Bag(run.bag).survey.counts.total()
        offered = {topic.topic: topic.ext.offered_qos_profiles[0] for topic in reader.connections}
    assert offered["/imu/data"].reliability.name == "BEST_EFFORT"
    assert offered["/events"].durability.name == "TRANSIENT_LOCAL"
    assert {"/audio/mic", "/audio/played", "/odom", "/diagnostics"} <= offered.keys()


def test_the_bag_has_the_whole_story_and_the_face_was_told(run):
    told = [(event["type"], event.get("state")) for event in run.events]
    assert sorted(told, key=str) == sorted(((e.type, e.state or None) for e in decoded(run.bag, "/events")), key=str)
    assert run.shown[0].data


def test_commands_are_stored_under_names_that_nothing_listens_to(run):
    names = Bag(run.bag).survey.counts.keys()
    commands = {"/cmd_vel", "/joint_trajectory", "/face"}
    assert not commands & names
    assert {f"/recorded{name}" for name in commands} <= names


def test_no_key_is_stored(run):
    for bag in (run.bag, run.saved):
        assert not [message.topic.name for message in Bag(bag).messages() if KEY.encode() in message.data]
        assert any(event.text.endswith("quotes " + "x" * len(KEY)) for event in decoded(bag, "/events"))


def test_the_report_of_the_saved_buffer_tells_the_story_and_plays_its_audio(run, tmp_path):
    assert main(["report", str(run.saved), "-o", str(tmp_path / "page.html")]) == 0
    with chromium() as browser:
        page, requests, errors = browser.new_page(), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto((tmp_path / "page.html").as_uri())
        turn = page.locator("article", has=page.locator("h3", has_text="whales"))
        for fact in ("The parser deferred", "turn:left 4 s", "said interrupted", "first audio", "recognition"):
            assert fact in turn.inner_text()
        assert STORY.startswith(turn.locator(".reply").last.text_content())
        sent = [message["content"] for message in run.requests[-1]["messages"]]
        assert page.locator(".prompt").all_text_contents()[-len(sent) :] == sent
        assert page.locator(".body .bar").all_inner_texts() == ["tipped", "upright"]
        assert int(page.locator(".tilt .note").inner_text().strip("up to°")) > 60
        assert "<img src=x" in page.locator("#between").inner_text() and not page.locator("img").count()

        bar = page.locator(".person .bar", has_text="France")
        bar.click()
        after = float(bar.get_attribute("data-t")) + 0.1
        page.wait_for_function("t => [...document.querySelectorAll('audio')].every(a => a.currentTime > t)", arg=after)
        assert page.locator("audio").count() == 2
    assert not errors
    assert [url for url in requests if not url.startswith("data:")] == [(tmp_path / "page.html").as_uri()]


@pytest.mark.alone
def test_a_live_replay_hears_and_feels_the_bag_on_its_clock_and_reaches_no_rig_and_no_model(run, live):
    tipped = next(event["t"] for event in run.events if event.get("kind") == "tipped")
    heard = next(event["t"] for event in run.events if event["type"] == "heard")
    last = next(event["t"] for event in run.events if event.get("state") == "interrupted")
    part = BagWriter(live.folder / "part")
    part.write(
        message
        for message in Bag(run.bag).messages()
        if tipped - 2 < message.t_ns * 1e-9 < (last if "journal" in message.topic.name else heard + 1)
    )
    part.close()

    events, clock = live.watch(msg.Event, "replay/events", qos.EVENTS), live.watch(Clock, "/clock", qos.SENSOR)
    real, simulated = (live.watch(JointTrajectory, name) for name in ("joint_trajectory", "replay/joint_trajectory"))
    with ScriptedLLM() as server:
        live.spawn("replay", [sys.executable, "-m", "avatar_bringup", "replay", "part", "--no-stage"], server.env)
        live.wait(lambda: any(e.type == "said" and "Whales" in e.text for e in events), "the recorded reply", 150)
    story = list(map(event_from_msg, events))
    assert [event.kind for event in story if event.type == "body"] == ["tipped", "upright"]
    assert "whales" in next(event.text for event in story if event.type == "heard")
    assert tipped - 9 < clock[0].clock.sec < tipped
    assert simulated and not real and not server.requests
