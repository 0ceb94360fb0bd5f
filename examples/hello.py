"""Waves while it says hello, then asks for a name and uses it."""

from avatar_client import Robot

with Robot() as robot:
    waving = robot.do("wave", wait=False)
    robot.say("Hello!")
    if name := robot.ask("Your name?", person=True, timeout_s=30):
        robot.say(f"Nice to meet you, {name}")
    waving.wait()
