"""The two products, started and ready to be called."""

import contextlib
import json
import re
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import psutil
from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import TwistStamped
from race.call import call, silent_call

from avatar import action, msg, srv
from avatar_core.files.paths import cache_dir
from avatar_core.ros import qos
from avatar_speech.listener.whisper import weights
from avatar_speech.speaker import piper
from support.live import free_port
from support.voices import PIPER_VOICE

PIPECAT = "pipecat-ai[whisper,silero,piper,openai]>=1.15"  # the newest that can be installed


class Ours:
    name = "ours"

    def __init__(self, live, env, **keys):
        """German gets the same Piper voice, or the quicker espeak-ng would answer it."""
        self._live, self._port = live, free_port()
        profile = {"voices": {"en": PIPER_VOICE, "de": PIPER_VOICE}, "nodes": {"director": {"greet": False}}} | keys
        (live.folder / "race.yaml").write_text(json.dumps(profile))
        began = time.time()
        root = psutil.Process(live.run("--config", "race.yaml", "--port", self._port, env=env).pid)
        self.start_s = live.find(type="ready")[0]["t"] - began
        self._processes = root.children(recursive=True)

    def call(self, clip, *, goes_on=False, **how):
        """A new conversation, unless it `goes_on`."""
        if not goes_on:
            self._live.call(srv.Submit, "director/submit", kind="end_conversation")
        return call(self._port, clip, block_s=0.04, **how)

    def page(self):
        """A page that plays the robot's sound, while nobody speaks."""
        return silent_call(self._port)

    def face_s(self, clip):
        with self._watching(msg.Face, "face", lambda face: face.expression) as times:
            spoken = self.call(clip, done=lambda: times).spoken
        self._live.call(srv.Submit, "director/submit", kind="interrupt")
        time.sleep(0.7)
        return times[0] - spoken if times else None

    def stop_s(self, clip, direction):
        walk = self._live.send(
            action.Perform, "perform", steps=[msg.Step(kind="walk", variant=direction, duration_s=6.0)]
        )
        time.sleep(0.3)
        with self._watching(TwistStamped, "cmd_vel", lambda command: not command.twist.linear.x) as times:
            spoken = self.call(clip, done=lambda: times).spoken
        stopped = walk.result().outcome == "cancelled"
        time.sleep(1.0)
        return times[0] - spoken if stopped else None

    def keep_moving(self, seconds):
        """The control tick only runs while something moves."""
        steps = [msg.Step(kind="head_shake", duration_s=6.0)] * min(round(seconds / 6 + 0.5), 5)
        return self._live.send(action.Perform, "perform", steps=steps)

    def tick_late_ms(self):
        reports = self._live.watch(DiagnosticArray, "/diagnostics")
        lines = self._live.wait(
            lambda: [s.message for r in reports for s in r.status if s.name.endswith("control tick")]
        )
        return float(re.search(r"([\d.]+) ms \(p99\)", lines[0])[1])

    def idle_cores(self, silence):
        def used_s():
            return sum(sum(process.cpu_times()[:2]) for process in self._processes)

        began, before = time.time(), used_s()
        self.call(silence, done=lambda: True)
        return (used_s() - before) / (time.time() - began)

    def memory_gb(self):
        return sum(process.memory_full_info().pss for process in self._processes) / 1e9

    @contextlib.contextmanager
    def _watching(self, kind, topic, condition):
        times = []
        node = self._live.node
        subscription = node.create_subscription(
            kind, topic, lambda m: condition(m) and times.append(time.time()), qos.RELIABLE
        )
        yield times
        self._live.forget(subscription)


class Pipecat:
    def __init__(self, live, model, *, same_asr):
        """`model` has a `url`, and may have a `setup`: a JSON file with the messages of its prompt."""
        self.name, self._port = "pipecat_same_asr" if same_asr else "pipecat", free_port()
        home = _environment()
        self.version = next(home.glob("lib/*/site-packages/pipecat_ai-*.dist-info")).stem.partition("-")[2]
        command = [home / "bin/python", Path(__file__).with_name("peer.py"), "--port", self._port, "--url", model.url]
        command += ["--whisper", weights.fetch("base"), "--voice", piper.fetch(PIPER_VOICE)]
        command += ["--same-asr", sysconfig.get_path("purelib")] * same_asr
        command += ["--setup", model.setup] if hasattr(model, "setup") else []
        path = f"{home / 'ours'}:{Path(__file__).parents[2] / 'src'}" if same_asr else ""
        process = live.spawn(self.name, command, {"PYTHONPATH": path, "LD_LIBRARY_PATH": ""})
        live.wait(lambda: process.poll() is not None or "is ready" in live.log(self.name), self.name, 300)
        assert process.poll() is None, live.log(self.name)

    def call(self, clip, **how):
        return call(self._port, clip, block_s=0.02, **how)


def _environment():
    home = cache_dir() / "pipecat"
    if not (home / "ours").exists():
        print(f"Installing {PIPECAT} into {home}", file=sys.stderr)
        pip = [home / "bin/python", "-m", "pip", "install", "--quiet"]
        # Our recogniser needs a newer tokenizers than faster-whisper allows.
        ours = [*pip, "--no-deps", "--target", home / "ours", "tokenizers>=1.0"]
        for command in ([sys.executable, "-m", "venv", home], [*pip, PIPECAT], ours):
            subprocess.run(command, check=True, stdout=sys.stderr)
    return home
