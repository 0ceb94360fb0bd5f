"""`avatar run` from an audio file to its end, with every real node and model."""

import json
import math
import sys

import numpy as np
import soundfile
from nav_msgs.msg import Odometry

from avatar_core.ros import qos
from support.live import ON_A_BUSY_MACHINE
from support.llama_server import model_file
from support.scripted_llm import ScriptedLLM
from support.voices import write_spoken


def run_file(live, text, env, **voice):
    write_spoken(live.folder / "in.wav", text, **voice)
    command = ["run", "--no-stage", "--audio", "in.wav", "--events", "events.jsonl", "--speaker", "out.wav"]
    command += ON_A_BUSY_MACHINE
    assert live.spawn("run", [sys.executable, "-m", "avatar_bringup", *command], env).wait(170) == 0, live.log("run")
    return [json.loads(line) for line in (live.folder / "events.jsonl").read_text().splitlines()]


def test_a_spoken_command_turns_the_robot_and_asks_no_model(live):
    odometry = live.watch(Odometry, "odom", qos.SENSOR)
    with ScriptedLLM() as server:
        events = run_file(live, "Vision, turn left.", server.env, rate=44100)
    turned = odometry[-1].pose.pose.orientation
    assert 0.2 < 2 * math.atan2(turned.z, turned.w) < 1.0
    assert not server.requests
    assert [(e["state"], e["kind"], e["variant"]) for e in events if e["type"] == "step"] == [
        ("started", "turn", "left"),
        ("finished", "turn", "left"),
    ]
    assert {"ready", "heard", "turn"} <= {event["type"] for event in events}


def test_a_spoken_question_gets_an_audible_answer_from_the_embedded_model(live):
    events = run_file(live, "What is the capital of France?", {"LLM_MODEL": str(model_file())})
    assert any(e["type"] == "said" and e["state"] == "finished" and "Paris" in e["text"] for e in events), events
    samples, rate = soundfile.read(live.folder / "out.wav")
    assert np.count_nonzero(np.abs(samples) > 0.02) > 0.3 * rate
