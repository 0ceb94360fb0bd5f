"""Our executor on real DDS: all that rclpy's own would run, it runs too. An unknown rclpy gets its own."""

import time
from importlib import metadata

import pytest
import rclpy
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.executors import SingleThreadedExecutor
from rclpy.task import Future
from std_msgs.msg import Bool
from std_srvs.srv import Trigger

from avatar_core.ros.executor import LightExecutor, make_executor
from support.live import PATIENCE_S


@pytest.fixture(params=[LightExecutor, SingleThreadedExecutor])
def node(live, request, monkeypatch):
    node = rclpy.create_node("light", context=live.node.context)
    if request.param is SingleThreadedExecutor:
        monkeypatch.setattr(metadata, "version", lambda _: "7.1.999")
    executor = make_executor(node)
    assert type(executor) is request.param, "run ours on this rclpy, and add the version to TESTED_RCLPY"

    def spin_until(condition):
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            assert time.monotonic() < deadline
            executor.spin_once(0.1)

    node.spin_until = spin_until
    yield node
    node.destroy_node()


def test_subscriptions_may_come_and_go_and_ask_for_a_messages_info(node):
    plain, with_info, ticks = [], [], []

    def once(message):
        plain.append(message.data)
        node.destroy_subscription(subscription)

    subscription = node.create_subscription(Bool, "flag", once, 10)
    node.create_subscription(Bool, "flag", lambda _, info: with_info.append(info["source_timestamp"]), 10)
    publisher = node.create_publisher(Bool, "flag", 10)
    node.create_timer(0.01, lambda: ticks.append(publisher.publish(Bool(data=True))))
    node.spin_until(lambda: plain and len(with_info) > 5)
    assert plain == [True] and all(with_info) and len(ticks) > 5


def test_a_service_that_awaits_a_future_answers_once_it_is_woken(node):
    answer, asked = Future(), []

    async def serve(_, response):
        asked.append(True)
        response.message = await answer
        return response

    node.create_service(Trigger, "slow", serve, callback_group=ReentrantCallbackGroup())
    client = node.create_client(Trigger, "slow")
    node.spin_until(client.service_is_ready)
    answers = []
    client.call_async(Trigger.Request()).add_done_callback(lambda call: answers.append(call.result().message))
    node.spin_until(lambda: asked)
    answer.set_result("late")
    node.executor.wake()
    node.spin_until(lambda: answers)
    assert answers == ["late"]


def test_a_task_may_start_another_and_its_error_is_raised(node):
    node.executor.create_task(lambda: node.executor.create_task(lambda: 1 / 0))
    with pytest.raises(ZeroDivisionError):
        node.spin_until(lambda: False)
