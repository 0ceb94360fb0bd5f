"""The nodes that move and stop the robot, for tests that kill, suspend and restart them one by one.

The test is the microphone, and speaks with a real voice. The words come from a scripted recognition server, which can
fall behind on demand. There is no speaker and no music.
"""

import contextlib
import json
import os
import signal
import socket
import sys
import threading
import time
import uuid
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import psutil
import yaml
from geometry_msgs.msg import TwistStamped
from rclpy.qos import QoSProfile, ReliabilityPolicy
from std_msgs.msg import Bool
from std_srvs.srv import Trigger

from avatar import action, msg, srv
from avatar_bringup.launching.nodes import NODES
from avatar_core.protocol.step_text import parse_step
from avatar_core.ros import qos
from avatar_core.ros.clients import action_client, service_client
from avatar_core.ros.convert import from_stamp, step_to_msg, to_stamp
from avatar_speech.sound import MIC_RATE, Blocks, silence, to_pcm
from support.live import Live, free_port
from support.scripted_llm import ScriptedLLM
from support.second_driver import ACTION, SecondDriver
from support.voices import spoken

NAMES = (
    "rig_sim",
    "motion_server",
    "body_events",
    "monitor",
    "audio_io",
    "listener",
    "director",
    "llm",
    "stage",
    "skills",
)
DEEP = QoSProfile(depth=1000, reliability=ReliabilityPolicy.BEST_EFFORT)
_BLOCK = MIC_RATE // 10
_BEATS_UNTIL_DISCOVERED = 16  # by the other nodes too, which can take DDS 2.5 s longer than it takes us
_SKILL = {"action": ACTION, "type": "avatar/action/GoToPose", "lanes": ["base"], "cancel_timeout_s": 0.5}
_PROFILE = {
    "phrases": [
        {"hear": {"en": ["take me to the exit"]}, "intent": "exit"},
        {"hear": {"en": ["lead the way"]}, "skill": "lead"},
    ],
    "skills": {"lead": _SKILL},
}


class Recogniser(ThreadingHTTPServer):
    """It hears "Stop!" in a short sound, and `command` in a long one. It answers only while `may_answer` is set."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Recognition)
        self.command, self.may_answer = "", threading.Event()
        self.may_answer.set()
        threading.Thread(target=self.serve_forever, daemon=True).start()


class _Recognition(BaseHTTPRequestHandler):
    def do_POST(self):
        seconds = len(self.rfile.read(int(self.headers["Content-Length"]))) / 2 / MIC_RATE
        self.server.may_answer.wait()
        with contextlib.suppress(ConnectionError):  # the listener was killed
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps({"text": self.server.command if seconds > 1.25 else "Stop!"}).encode())

    def log_message(self, *_):
        pass


class Microphone:
    """Sends silence and speech in real time, as the stage's page does."""

    def __init__(self, live):
        self._publisher = live.node.create_publisher(msg.Audio, "browser/mic", qos.RELIABLE)
        self._blocks, self._open = deque(), True
        self._thread = threading.Thread(target=self._send, daemon=True)
        self._thread.start()

    def play(self, samples):
        """Returns when the sound will end."""
        self._blocks.extend(Blocks(_BLOCK).feed(np.concatenate([samples, silence(_BLOCK)])))
        return time.time() + len(self._blocks) * _BLOCK / MIC_RATE

    def close(self):
        self._open = False
        self._thread.join()

    def _send(self):
        began, index = time.time(), 0
        while self._open:
            time.sleep(max(began + (index + _BLOCK) / MIC_RATE - time.time(), 0))
            samples = to_pcm(self._blocks.popleft() if self._blocks else silence(_BLOCK))
            stamp = to_stamp(began + index / MIC_RATE)
            self._publisher.publish(msg.Audio(stamp=stamp, sample_rate=MIC_RATE, index=index, samples=samples))
            index += _BLOCK


@contextlib.contextmanager
def fragile_graph(folder, limit_s=900):
    with ScriptedLLM() as model, Recogniser() as recogniser, Live(folder, limit_s=limit_s) as live:
        graph = FragileGraph(live, model, recogniser)
        try:
            graph.recover()
            yield graph
        finally:
            graph.close()


class FragileGraph:
    def __init__(self, live, model, recogniser):
        self.live, self.model, self.recogniser, self.port = live, model, recogniser, free_port()
        self.speeds = live.watch(TwistStamped, "cmd_vel", DEEP)
        self.states = live.watch(msg.MotionState, "motion/state", qos.EVENTS)
        self.activities = live.watch(msg.MotionActivity, "motion/activity", qos.LATCHED)
        self.driver = SecondDriver(live)
        self.locks = live.watch(Bool, "emergency_stop/locked", qos.RELIABLE)
        self.beats = {name: live.watch(msg.Heartbeat, f"{name}/heartbeat", DEEP) for name in NAMES}
        self.hearing = live.watch(msg.Safeguard, "listener/safeguard", DEEP)
        self.button = live.node.create_publisher(Bool, "emergency_stop", qos.RELIABLE)
        self.stops = live.node.create_publisher(msg.Stop, "stop", qos.RELIABLE)
        self.goals = live.on_executor(action_client, live.node, action.Perform, "perform")
        self.submissions = service_client(live.node, srv.Submit, "director/submit")
        self._pids, self._since, self._forking = {}, {}, threading.Lock()
        (live.folder / "start").mkdir()
        (live.folder / "profile.yaml").write_text(yaml.safe_dump(_PROFILE))
        kept = {"start_folder": str(live.folder / "start")}
        recognition = {"server_url": f"http://127.0.0.1:{recogniser.server_port}/v1", "server_timeout_s": 100.0}
        self._parameters = {
            "motion_server": kept | {"simulated": True, "idle_motion": False},
            "audio_io": kept | {"audio": "browser"},
            "listener": recognition | {"partial_s": 0.0, "above_crowd_db": 0.0},
            "director": kept | {"greet": False, "rest_after_s": 0.0, "wait_for": ["motion_server"]},
            "stage": {"port": self.port, "nominatim_url": ""},
        }

        address, modules = (
            uuid.uuid4().hex,
            [*(f"{NODES[name]}.__main__" for name in NAMES), "openai", "onnxruntime", "xacro"],
        )
        forker = [sys.executable, Path(__file__).with_name("node_forker.py"), address, *modules]
        process = live.spawn("nodes", forker, model.env | {"OPENBLAS_NUM_THREADS": "1"})
        self.long_speech, self.short_speech = spoken("Walk forward for six seconds."), spoken("Stop!")
        self._forker = socket.socket(socket.AF_UNIX)
        live.wait(lambda: self._forker.connect_ex(f"\0{address}") == 0 or process.poll(), "the imports", 120)
        assert process.poll() is None, live.log("nodes")
        self.microphone = Microphone(live)

    def close(self):
        self.recogniser.may_answer.set()
        self.recogniser.shutdown()
        self.microphone.close()
        self.driver.close()
        self._forker.close()

    # Faults

    def start(self, name, **changes):
        file = self.live.folder / f"{name}.params.yaml"
        parameters = {"config": "profile.yaml"} | self._parameters.get(name, {}) | changes
        file.write_text(yaml.safe_dump({"/**": {"ros__parameters": parameters}}))
        self._since[name] = time.time()
        with self._forking:
            self._forker.sendall(json.dumps([NODES[name], "--ros-args", "--params-file", str(file)]).encode() + b"\n")
            self._pids[name] = int(self._forker.recv(32))

    def kill(self, name, how=signal.SIGKILL):
        process = psutil.Process(self._pids.pop(name))
        process.send_signal(how)
        self.live.wait(lambda: not process.is_running(), f"{name} to end")

    def suspend(self, name):
        os.kill(self._pids[name], signal.SIGSTOP)

    def resume(self, name):
        self._since[name] = time.time()
        os.kill(self._pids[name], signal.SIGCONT)

    def wait_up(self, *names, beats=3):
        """Until each has been ready for so many heartbeats."""

        def is_up(name):
            return sum(m.ready and from_stamp(m.stamp) > self._since[name] for m in self.beats[name][-beats:]) == beats

        for name in names:
            self.live.wait(lambda name=name: is_up(name), name)

    def bring_back(self):
        for name in NAMES:
            if name not in self._pids:
                self.start(name)
        self.wait_up(*NAMES)

    def recover(self):
        """Every node runs, sound reaches the listener, nothing is latched or held, and the robot stands."""
        self.driver.give_up()
        self.bring_back()
        self.wait_up(*NAMES, beats=_BEATS_UNTIL_DISCOVERED)
        started = max(self._since["audio_io"], self._since["listener"])
        self.live.wait(lambda: any(from_stamp(m.stamp) - m.lag_s > started for m in self.hearing[-1:]), "sound")
        self.live.wait(lambda: self.states, "the gate's state")
        if self.states[-1].busy_lanes:
            self.stops.publish(msg.Stop())
        self.live.wait(lambda: not (self.states[-1].busy_lanes or self.states[-1].faults), "calm")
        self.wait_still()
        self.live.wait(lambda: not (self.activities[-1].lanes or self.activities[-1].driven_by_another), "no driver")
        while self.latched or self.states[-1].base_held:
            self.release()

    def release(self):
        told = len(self.states)
        self.live.wait(lambda: self.call(Trigger, "clear_emergency_stop").success, "the release")
        self.live.wait(lambda: len(self.states) > told or not (self.latched or self.states[-1].base_held), "its state")

    # Requests

    def call(self, kind, service, /, **fields):
        return self.live.call(kind, service, **fields)

    def type(self, text):
        answer = self.call(srv.Submit, "director/submit", kind="say", text=text)
        assert answer.accepted, answer.reason
        return answer.turn

    def say(self, command):
        self.recogniser.command = command
        return self.microphone.play(self.long_speech)

    def perform(self, *steps, **info):
        steps = [step_to_msg(parse_step(step)) for step in steps]
        return self.live.send(action.Perform, "perform", steps=steps, info=msg.GoalInfo(**info))

    # What the wire shows

    @property
    def latched(self):
        return self.states[-1].emergency_stopped

    def driven(self, since=0.0, *, but=None):
        """The stamps of the commands that drive the base, `but` for those with this frame."""
        speeds = [m for m in list(self.speeds) if m.header.frame_id != but]
        stamps = (from_stamp(m.header.stamp) for m in speeds if m.twist.linear.x or m.twist.angular.z)
        return [t for t in stamps if t > since]

    def wait_still(self, for_s=0.3):
        self.live.wait(lambda: not self.driven(time.time() - for_s), "the base to stand")
