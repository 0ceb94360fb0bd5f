"""A server can get a request before it has learnt where the answer goes."""

import sys
import time
from contextlib import closing

import psutil
import pytest
from std_msgs.msg import Empty
from std_srvs.srv import Trigger

from avatar import action
from avatar_core.files.paths import share_dir
from avatar_core.process.discovery import RANGE
from avatar_core.profile.skills import Skill
from avatar_core.ros.remote import Remote
from avatar_skills.servers import Listener, connect

SERVER = """
import itertools
from std_srvs.srv import Trigger
from avatar.action import Speak
from avatar_core.ros.jobs import serve
from avatar_core.ros.node import AvatarNode, run_node
from avatar_core.process.settings import NodeSettings

class Counter(AvatarNode):
    def __init__(self):
        super().__init__("counter", NodeSettings)
        calls = itertools.count(1)
        self.create_service(Trigger, "count", lambda *_: Trigger.Response(success=True, message=str(next(calls))))
        serve(self, Speak, "speak", on_goal=lambda job: job.finish("done", str(next(calls))), on_cancel=print)
        self.ready = True

run_node(Counter)
"""


def hold_up_discovery(live, node):
    """As on a busy machine: the server has lost announcements of readers, and must catch up before it comes to ours."""
    profile = live.folder / "dds.xml"  # with the buffer that Linux grants by default
    profile.write_text((share_dir() / "config/dds.xml").read_text().replace("4194304", "212992"))
    transport = {"FASTRTPS_DEFAULT_PROFILES_FILE": str(profile), RANGE: "SYSTEM_DEFAULT"}
    live.spawn("counter", [sys.executable, "-c", SERVER], transport)
    live.wait(lambda: node.count_publishers("speak/_action/status"), "the server")
    live.wait(lambda: "counter" in node.get_node_names(), "the server's name")
    (server,) = psutil.Process(live.processes["counter"].pid).children()
    server.suspend()
    for number in range(1000):
        node.create_subscription(Empty, f"unused_{number}", print, 1)
    server.resume()
    time.sleep(0.05)  # it empties its buffer, and so gets the next announcement of a writer


def test_a_command_gets_its_answer_and_asks_once(live, monkeypatch):
    monkeypatch.setenv("ROS_DOMAIN_ID", str(live.domain))
    with closing(Remote()) as remote:
        hold_up_discovery(live, remote.node)
        assert remote.trigger("count") == "1"


@pytest.mark.parametrize("kind", ["service", "action"])
def test_so_does_a_test(live, kind):
    hold_up_discovery(live, live.node)
    if kind == "service":
        assert live.call(Trigger, "count").message == "1"
    else:
        assert live.send(action.Speak, "speak").result().reason == "1"


@pytest.mark.parametrize(
    ("skill", "sent"),
    [
        (Skill(service="count", type="std_srvs/srv/Trigger"), Trigger.Request()),
        (Skill(action="speak", type="avatar/action/Speak"), action.Speak.Goal()),
    ],
)
def test_so_does_a_skill(live, skill, sent):
    hold_up_discovery(live, live.node)
    live.node.now = time.time
    server, ends = live.on_executor(connect, live.node, "count", skill, 5.0), []
    live.wait(server.can_answer, "the handshake")
    live.on_executor(server.send, "run", sent, Listener(lambda: None, print, ends.append))
    assert '"1"' in live.wait(ends.copy, "the answer")[0].text
