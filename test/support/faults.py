"""Faults in the middle of a turn, on the whole graph with a sound card. benchmarks/faults.py times them all."""

import contextlib
import errno
import itertools
import json
import subprocess
import tempfile
import time
from pathlib import Path

from nav_msgs.msg import Odometry

from avatar import msg, srv
from avatar_core.ros import qos
from support.live import Live, free_port
from support.scenarios import wait_until_joined
from support.scripted_llm import ScriptedLLM, Stall
from support.sound_card import SoundCard

PROFILE = {"keep_history": True, "nodes": {"director": {"greet": False}}}


@contextlib.contextmanager
def fragile_machine(folder):
    """A domain, a sound card and the state folder, which is a small disk of its own. That takes root."""
    disk = Path(folder, "state")
    disk.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", disk], check=True)
    try:
        with tempfile.TemporaryDirectory() as home, Live(folder) as live:
            card = SoundCard(live, Path(home))
            card.plug_in()
            yield live, card, disk
    finally:
        subprocess.run(["umount", "--lazy", disk], check=True)


@contextlib.contextmanager
def fragile_robot(folder, *arguments):
    with ScriptedLLM("It is Paris.") as model, fragile_machine(folder) as (live, card, disk):
        (live.folder / "robot.yaml").write_text(json.dumps(PROFILE))
        live.run(*arguments, "--audio", "device", "--config", "robot.yaml", "--port", free_port(), env=model.env)
        yield Trial(live, card, disk, ScriptedModel(model))


class ScriptedModel:
    def __init__(self, server):
        self._server = server

    def request_to_walk(self, way, fault):
        """The words for a turn in which the robot walks while the model works."""
        reply = f"[[CMD:WALK_{way.upper()} 2500]] Off I go, on a walk across the room. And then"
        self._server.queue([reply, Stall()] if fault == "kill llm" else f"{reply} I rest.")
        return "Prove that your wheels work."

    def wait_until_back(self):
        pass


class Trial:
    def __init__(self, live, card, disk, model):
        self._live, self._model, self._card, self._disk = live, model, card, disk
        self._odometry = live.watch(Odometry, "odom", qos.SENSOR)
        self._ways = itertools.cycle(("forward", "backward"))

    def suffer(self, fault):
        """Asserts all that must hold, and returns the seconds until the graph was back and what the user was told."""
        live, since = self._live, len(self._live.events)
        request = self._model.request_to_walk(next(self._ways), fault)
        assert live.call(srv.Submit, "director/submit", kind="say", text=request).accepted
        live.wait_event(since, type="step", state="started", kind="walk")
        live.wait(lambda: self._odometry and abs(self._odometry[-1].twist.twist.linear.x) > 0.05, "the base to move")

        def told(words):
            return live.wait(lambda: [e["text"] for e in live.find(since, type="notice") if words in e["text"]], words)[
                0
            ]

        began = time.monotonic()
        match fault.split():
            case ["kill", node]:
                beats = live.watch(msg.Heartbeat, f"{node}/heartbeat", qos.SENSOR)
                old, began = live.wait(beats.copy, "a heartbeat")[0].instance, time.monotonic()
                live.kill_node(node)
                live.wait(lambda: beats[-1].instance != old and beats[-1].ready, f"{node} to be back")
                if node == "director":
                    live.wait_event(since, type="ready")
                notice = told(node)
            case [verb, "the", "model"]:
                with self._model.harmed(verb):
                    notice = told("model")
            case ["unplug", *_]:
                self._card.unplug()
                notice = told("is lost")
                self._card.plug_in()
                told("loudspeaker works again")
            case ["fill", *_]:  # it stays full for the next turn
                try:
                    (self._disk / "ballast").write_bytes(bytes(2**21))
                except OSError as error:
                    assert error.errno == errno.ENOSPC
                notice = told("full")
        self._model.wait_until_back()
        back_s = time.monotonic() - began

        if fault.startswith("kill"):
            wait_until_joined(live)
        self._wait_until_idle()
        asked = len(live.events)
        self._card.someone_says("What is the capital of France?")
        live.wait(lambda: any("Paris" in it.get("text", "") for it in live.find(asked, type="said")), "the answer")
        self._wait_until_idle()
        assert len(live.find(since, type="step", state="started", kind="walk")) == 1
        (self._disk / "ballast").unlink(missing_ok=True)
        return back_s, notice

    def _wait_until_idle(self):
        live, count = self._live, len(self._odometry)
        states = live.watch(msg.DirectorState, "director/state", qos.LATCHED)
        live.wait(lambda: states and states[-1].ready and not states[-1].busy, "the turn to end")
        live.wait(lambda: len(self._odometry) > count and abs(self._odometry[-1].twist.twist.linear.x) < 0.01, "rest")
