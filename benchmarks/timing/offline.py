"""What needs no running robot."""

import json
import sys
from pathlib import Path

import numpy as np
import soundfile
from rclpy.serialization import serialize_message
from sensor_msgs.msg import Imu
from workplace import CONFIG, SENTENCE

import support
from avatar_bringup.recording.bags.reading import BagMessage
from avatar_bringup.recording.bags.writing import BagWriter
from avatar_bringup.recording.recorder.describing import describe
from avatar_core.ros.convert import to_stamp
from avatar_speech.sound import MIC_RATE
from support import scenes
from support.live import free_port
from support.sample_files import TABLE_WRITERS, read_units, write_calendar
from support.voices import spoken

_IMU_HZ = 100


def commands(place):
    command, size = place.command, place.size
    if size == 1:  # these take no input
        command("--version")
        command("languages")
        command("status")
        command("plan", "sim")
        command("tools", "--", sys.executable, Path(support.__file__).with_name("lamp_server.py"))
        command("models", "--no-language-model", note="all cached")
        command("doctor", "--port", free_port(), statuses=(0, 1))  # this machine may have no sound card
    command("service", *CONFIG, note="10 places")
    command("rig", "check", "robot.yaml", note="checking 10 places")
    command("rig", "init", place.write("chain.urdf", _chain(10 * size)), note="drafting for 10 joints")
    command("parse", *CONFIG, lines=place.questions, note="100 lines")
    heard = [json.dumps({"heard": question, "speaking": SENTENCE}) for question in place.questions]
    command("judge", lines=heard, note="100 lines")
    command("score", lines=[place.score] * 5, note="800 characters")
    command("audition", "--first", 2 * size, note="2 questions", statuses=(0, 1))
    turns = [{"visitor": "Please nod", "steps": ["nod"]}, {"visitor": "Ring the bell", "intent": "bell"}]
    script = {"conversations": [{"name": f"Number {number}", "turns": turns} for number in range(3 * size)]}
    phrases = place.write("phrases.yaml", json.dumps({"phrases": place.profile["phrases"]}))
    command("test", place.write("test.yaml", json.dumps(script)), "--config", phrases, note="3 conversations")

    speech = place.folder / "speech.wav"
    soundfile.write(speech, np.tile(np.pad(spoken(SENTENCE), MIC_RATE // 2), size), MIC_RATE)
    command("transcribe", speech, note="1 sentence")
    command("mic", "--audio", speech, note="1 sentence", statuses=(0, 1))
    command("remember", "Robin", speech, speech, *CONFIG, note="2 sentences")
    video = scenes.write_video(place.folder / "hall.avi", [[(0, 1.2)]] * scenes.RATE_HZ * size)
    command("watch", video, note="1 s")

    table = "t,ax,ay,az\n" + "".join(f"{row / _IMU_HZ},0,0,9.81\n" for row in range(30 * _IMU_HZ * size))
    command("imu", place.write("imu.csv", table), note="30 s")
    _write_bag(place.folder / "bag", 30 * size)
    command("report", "bag", "-o", "bag.html", note="30 s")
    command("replay", "bag", "--check", note="checking 30 s")
    place.store_questions()
    command("questions", note="100 questions")
    command("forget", note="100 questions")


def documents(place):
    for suffix, write in (TABLE_WRITERS | {"ics": _write_events}).items():
        write(file := place.folder / f"sample.{suffix}", place.rows)
        if place.size == 1:
            read_units(file)  # so that no import is timed
        with place.timing(f"reading .{suffix}, 100 rows"):
            read_units(file)
    place.command("lookup", *CONFIG, "--list", note="first indexing of 100 rows")
    place.command("lookup", *CONFIG, lines=place.questions[-1:], note="1 question, 100 indexed rows")
    place.command("lookup", *CONFIG, lines=place.questions[-20:], note="20 questions, 100 indexed rows")


def _chain(joints):
    limit = '<axis xyz="0 0 1"/><limit lower="-1" upper="1" effort="1" velocity="1"/>'
    parts = (
        f'<link name="l{n + 1}"/><joint name="j{n}" type="revolute"><parent link="l{n}"/><child link="l{n + 1}"/>'
        f"{limit}</joint>"
        for n in range(joints)
    )
    return f'<robot name="chain"><link name="l0"/>{"".join(parts)}</robot>'


def _write_bag(path, seconds):
    topic, imu, writer = describe("/imu/data", Imu, []), Imu(), BagWriter(path)
    imu.linear_acceleration.z = 9.81

    def message(t):
        imu.header.stamp = to_stamp(t)
        return BagMessage(topic, round(t * 1e9), serialize_message(imu))

    writer.write(message(1 + tick / _IMU_HZ) for tick in range(seconds * _IMU_HZ))
    writer.close()


def _write_events(path, rows):
    write_calendar(path, [f"SUMMARY:{name}\nLOCATION:{room}\nDTSTART:20270309T180000Z" for name, room, _ in rows[1:]])
