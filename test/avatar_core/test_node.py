"""The shared node plumbing, through a small node in a process of its own."""

import signal
import sys

from avatar import action, msg

SERVER = """
from pydantic import Field
from avatar.action import Speak
from avatar_core.ros.jobs import serve
from avatar_core.ros.node import AvatarNode, run_node
from avatar_core.process.settings import NodeSettings

class Settings(NodeSettings):
    gain: float = Field(1.0, ge=0, le=4, description="Louder")
    names: tuple[str, ...] = Field((), description="None by default")

class Echo(AvatarNode):
    def __init__(self):
        super().__init__("echo", Settings)
        serve(self, Speak, "speak", on_goal=self.on_goal, on_cancel=lambda job: job.finish("cancelled"))
        self.ready = True

    def on_goal(self, job):
        if job.goal.text:
            self.in_background(self.post, lambda: job.finish("done", job.info.source, played_text=job.goal.text))

run_node(Echo)
"""


def start(live, *parameters):
    return live.spawn("echo", [sys.executable, "-c", SERVER, "--ros-args", *parameters])


def test_goals_finish_or_are_cancelled_and_ctrl_c_is_a_clean_exit(live):
    process = start(live, "-p", "gain:=2")
    live.wait_ready("echo")
    held = live.send(action.Speak, "speak")
    result = live.send(action.Speak, "speak", text="hello", info=msg.GoalInfo()).result()
    assert (result.outcome, result.reason, result.played_text) == ("done", "external", "hello")
    assert not held.done()
    held.cancel()
    assert held.result().outcome == "cancelled"
    process.send_signal(signal.SIGINT)
    assert process.wait(30) == 0, live.log("echo")


def test_wrong_and_unknown_parameters_are_named(live):
    assert start(live, "-p", "gain:=9.0", "-p", "nmaes:=[a]").wait(60) == 2
    assert "gain is '9.0'. Input should be less than or equal to 4" in live.log("echo")
    assert 'nmaes is not a known key. Did you mean "names"?' in live.log("echo")
