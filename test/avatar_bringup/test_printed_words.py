"""What people said is printed to a terminal, or where a flag asks for it, and nowhere else."""

import contextlib
import os
import pty
import sys

import pytest

from avatar import msg
from avatar_core.files.paths import share_dir
from avatar_core.protocol.events import Event
from avatar_core.protocol.steps import Step
from avatar_core.ros import qos
from avatar_core.ros.convert import event_to_msg

WORDS = "Zebulon"
EVENTS = [
    Event("heard", turn="1", text=WORDS),
    Event("said", state="started", text=WORDS),
    Event("stop", source="voice", kind="stop", text=WORDS, reason=WORDS),
    Event("step", state="started", step=Step("play_music", query=WORDS)),
    Event("step", state="rejected", step=Step(WORDS, WORDS), reason=WORDS),
    Event("skill", state="started", kind="announce", text=WORDS),
    Event("visual", state="missing", reason=WORDS),
    Event("research", state="started", text=WORDS),
    Event("notice", turn="1", text=WORDS),
    Event("notice", text="The camera works again."),
]
# It starts the monitor as `ros2 launch` does, with a pipe or a file for its output. Its own output is argv[2].
LAUNCH = """
import os, runpy, subprocess, sys
log = os.dup(1)
os.dup2(os.open(sys.argv[2], os.O_WRONLY | os.O_NOCTTY), 1)
planner = runpy.run_path(sys.argv[1])["Planner"]("sim")
plan = planner.start(dict(word.split(":=") for word in sys.argv[3:]))
(node,) = (node for node in plan["nodes"] if node["name"] == "monitor")
command = [*node["command"], "--ros-args", "--params-file", node["parameter_file"]]
subprocess.run(command, env=os.environ | plan["environment"], stdout=log)
"""
FAILING_NODE = """
import logging, threading
from avatar_core.ros.node import AvatarNode, run_node
from avatar_core.process.settings import NodeSettings
words = "Zebu" + "lon"

class Failing(AvatarNode):
    def __init__(self):
        super().__init__("failing", NodeSettings)
        self.ready = True

    def on_heartbeat(self):
        logging.getLogger("library").warning(f"cannot read {words}")
        worker = threading.Thread(target=float, args=[words])
        worker.start()
        worker.join()
        try:
            {}[words]
        except KeyError:
            int(words)

run_node(Failing)
"""


@pytest.fixture
def terminal():
    """Its path, and a function that gives all that it has shown."""
    screen, device = pty.openpty()
    os.set_blocking(screen, False)
    shown = bytearray()

    def read():
        with contextlib.suppress(BlockingIOError):
            shown.extend(os.read(screen, 65536))
        return shown.decode()

    yield os.ttyname(device), read
    os.close(screen)
    os.close(device)


def launch_monitor(live, output, *arguments):
    live.spawn("launch", [sys.executable, "-c", LAUNCH, share_dir() / "launch/planner.py", output, *arguments])
    events = live.publisher(msg.Event, "events", qos.EVENTS, subscribers=2)
    for event in EVENTS:
        events.publish(event_to_msg(Event(**vars(event) | {"t": 1.0})))


def test_under_ros2_launch_in_a_terminal_the_words_are_shown_there_and_pass_no_pipe(live, terminal):
    path, shown = terminal
    launch_monitor(live, path)
    live.wait(lambda: "The camera works again" in shown() + live.log("launch"), "the last event")
    assert f"you    {WORDS}" in shown() and f"robot  {WORDS}" in shown()
    assert WORDS not in live.log("launch")


def test_with_no_terminal_it_prints_what_happened_and_no_words(live):
    launch_monitor(live, os.devnull)
    live.wait(lambda: "The camera works again" in live.log("launch"), "the last event")
    assert WORDS not in live.log("launch")
    assert "[play_music]" in live.log("launch") and "[announce <left out>] started" in live.log("launch")


def test_an_argument_asks_for_the_words(live):
    launch_monitor(live, os.devnull, "print_words:=true")
    live.wait(lambda: f"you    {WORDS}" in live.log("launch"), "the words")


def test_a_node_that_fails_says_where_and_only_a_terminal_gets_the_values(live, terminal):
    path, shown = terminal
    command, as_in_a_run = [sys.executable, "-c", FAILING_NODE], {"AVATAR_PRINT_WORDS": ""}
    logged = live.spawn("logged", command, as_in_a_run)
    watched = live.spawn("watched", ["sh", "-c", f'exec "$@" 2>{path}', "sh", *command], as_in_a_run)
    assert (logged.wait(60), watched.wait(60)) == (1, 1)
    assert WORDS not in live.log("logged")
    assert all(part in live.log("logged") for part in ("library", "in on_heartbeat", "KeyError", "ValueError"))
    assert shown().count(WORDS) == 4
