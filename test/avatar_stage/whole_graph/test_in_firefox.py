"""The main job of each page, in Firefox."""

import pytest

from support.firefox import firefox
from support.visits import ANGRY, OPEN_MOUTH, told


@pytest.mark.usefixtures("visit")  # which puts the robot back as it was
def test_the_stage_the_face_and_the_console_do_their_jobs(robot, llm):
    address = f"http://127.0.0.1:{robot.port}"
    with firefox(robot) as browser:
        screen = browser.open(address, (844, 480))
        screen.wait_for_text("#phase", "Ready")
        llm.queue("[[SHOW:TABLE Food | Who; What | Whale; Krill]] My mama has a map of them.")
        screen.type("What do whales eat?")
        screen.wait_for_text(".said", "My mama has a map of them.")
        screen.wait_for_text(".slide.table", "Krill")
        screen.wait(f"probe.frames.some(frame => frame.mouth > {OPEN_MOUTH})")
        assert screen.problems() == []
        screen.click("Start talking")
        robot.wait(lambda: robot.audio[-1].input_open, "the microphone")

        screen.load(f"{address}/face")
        console = browser.open(f"{address}/operator", (1280, 800))
        console.click("anger")
        screen.wait(f"probe.frames.some(frame => frame.red > {ANGRY})")
        console.click("Welcome in.")
        screen.wait_for_text(".said", "Welcome in.")
        console.wait_for_text("#transcript", "Welcome in.")
        screen.type("Nod")
        told(robot, type="step", kind="nod", state="started")
        screen.click("Emergency stop")
        screen.wait_for_text(".alarm", "ask the staff")
        assert screen.problems() == console.problems() == []
        console.click("Release…")
        console.click("Release")
        screen.wait("!document.querySelector('.alarm')")
