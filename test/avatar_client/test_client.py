"""The client and the shipped examples, against one running robot."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from sensor_msgs.msg import JointState

from avatar_client import Robot, RobotError
from avatar_core.rig.file import load_rig
from avatar_core.ros import qos
from support.live import ON_A_BUSY_MACHINE, Live

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    with Live(tmp_path_factory.mktemp("robot")) as live:
        live.run(
            *ON_A_BUSY_MACHINE,
            "--no-stage",
            "--audio",
            "none",
            "--config",
            EXAMPLES / "guide.yaml",
            env={"LLM_PROVIDER": "none"},
        )
        yield live


@pytest.fixture(scope="module")
def robot(live):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROS_DOMAIN_ID", str(live.domain))
        with Robot() as robot:
            robot.stop()  # its greeting
            yield robot


def start(live, example):
    return live.spawn(example, [sys.executable, EXAMPLES / f"{example}.py"])


def test_hello_asks_for_a_name_and_uses_it(live, robot):
    example = start(live, "hello")
    live.wait_event(type="said", state="finished", text="Your name?")
    robot.chat("My name is Ada")
    assert example.wait(60) == 0, live.log("hello")
    assert live.find(type="said", state="finished", text="Nice to meet you, Ada")
    assert live.find(type="step", state="finished", kind="wave", source="external")


def test_guide_gets_the_intent_with_its_slot(live, robot):
    example = start(live, "guide")
    live.wait_event(type="said", state="finished", text="Where to?")
    assert robot.chat("Vision, please bring me to the kitchen!").said == "Follow me."
    assert robot.next_intent(10).slots == {"room": "kitchen"}
    assert example.wait(60) == 0, live.log("guide")
    assert live.find(type="said", state="finished", text="This is the kitchen.")


def test_follow_turns_the_head_from_right_to_left(live, robot):
    neck, states = load_rig("vision").joints["neck_yaw"], live.watch(JointState, "joint_states", qos.SENSOR)
    assert start(live, "follow").wait(60) == 0, live.log("follow")
    live.wait(lambda: states and neck.value(states[-1].position[states[-1].name.index(neck.name)]) > 0.3)


def test_a_task_tells_what_was_clamped_and_what_was_cut_short(robot):
    look = robot.do("look:left:500deg")
    assert look.succeeded and "clamped" in look.notes[0]
    dance = robot.do("dance:8s", wait=False)
    assert not dance.done
    robot.stop()
    assert dance.wait(30) and not dance.succeeded


def test_ask_returns_a_number_or_a_choice(live, robot):
    for wanted, words, value in [
        ({"min": 1, "max": 5}, "I'd say four", 4),
        ({"choices": ["tea"]}, "Tea, please", "tea"),
    ]:
        since = len(live.events)
        with ThreadPoolExecutor(1) as thread:
            answer = thread.submit(robot.ask, "Well?", timeout_s=30, **wanted)
            live.wait_event(since, type="said", state="started", text="Well?")
            robot.chat(words)
            assert answer.result() == value
    with pytest.raises(RobotError, match="both min and max"):
        robot.ask("Well?", min=1)


def test_nobody_answers(robot):
    assert robot.ask("Hm?", timeout_s=0.3) is None


def test_refusals_are_robot_errors(robot):
    with pytest.raises(RobotError, match="not a step"):
        robot.do("fly")
    with pytest.raises(RobotError, match="limit is 4,000"):
        robot.say("a" * 4001)
    with pytest.raises(RobotError, match="no listening mode"):
        robot.set_listening_mode("deaf")
    with pytest.raises(RobotError, match="No robot is ready"):
        Robot("elsewhere", timeout_s=0.2)
