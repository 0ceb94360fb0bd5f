"""The servers of skill_profiles.py, as a robot's owner would write them. It prints each request as a line of JSON.

What the action server does with a goal is read from the file `manner` in its folder.
"""

import json
import os
import time
from pathlib import Path

import rclpy
from rcl_interfaces.srv import SetParameters
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.executors import MultiThreadedExecutor
from rclpy.logging import LoggingSeverity
from std_msgs.msg import String

from avatar.action import GoToPose
from avatar_client import Robot


def note(name, **fields):
    print(json.dumps({"skill": name} | fields), flush=True)


def manner():
    return Path("manner").read_text()


def lead(goal):
    note("lead", x=goal.request.pose.pose.position.x)
    while (how := manner()) in ("drive", "deaf"):
        if goal.is_cancel_requested and how == "drive":
            goal.canceled()
            return GoToPose.Result()
        goal.publish_feedback(GoToPose.Feedback(distance_remaining=7.0))
        time.sleep(0.1)
    if how == "die":
        os._exit(1)
    (goal.abort if how == "abort" else goal.succeed)()
    return GoToPose.Result(error_msg="the way is blocked" * (how == "abort"))


def dim(request, response):
    note("dim_lights", name_=request.parameters[0].name, level=request.parameters[0].value.integer_value)
    return response


def water(litres, run):
    note("water", litres=litres)
    run.wait(600)
    note("water", cancelled=run.cancelled)


if __name__ == "__main__":
    rclpy.init()
    node = rclpy.create_node("owner", start_parameter_services=False)
    node.get_logger().set_level(LoggingSeverity.DEBUG)
    ActionServer(
        node,
        GoToPose,
        "owner/lead",
        lead,
        callback_group=ReentrantCallbackGroup(),
        goal_callback=lambda _: GoalResponse.REJECT if manner() == "refuse" else GoalResponse.ACCEPT,
        cancel_callback=lambda _: CancelResponse.ACCEPT,
    )
    node.create_service(SetParameters, "owner/dim", dim)
    node.create_subscription(String, "owner/announce", lambda said: note("announce", data=said.data), 10)
    with Robot(timeout_s=120) as robot:
        robot.offer_skill("water", water)
        robot.on_event(lambda event: note("event", state=event["state"]) if event["type"] == "conversation" else None)
        robot.end_conversation()
        rclpy.spin(node, MultiThreadedExecutor(3))
