"""Hearing the topic emergency_stop, whatever kind of publisher the button has."""

from collections.abc import Callable
from typing import Any

from rclpy.event_handler import SubscriptionEventCallbacks
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from std_msgs.msg import Bool

from avatar_core.files.paths import state_dir
from avatar_core.protocol.emergency_notes import PressNote
from avatar_core.ros.node import AvatarNode

TOPIC = "emergency_stop"
_DEPTH = 100  # a button may repeat false, which must not push a true out of the queue


def subscribe_to_presses(node: Node, topic: str, on_press: Callable[[int], None], *, earlier_too: bool) -> None:
    """A press may be handed over more than once, with the same number. `earlier_too`: what a publisher has latched."""

    def receive(pressed: Bool, info: dict[str, Any]) -> None:
        if pressed.data:  # false releases nothing
            on_press(info["source_timestamp"])

    # Reliable so that none is lost, and best effort so that no kind of publisher goes unheard.
    profiles = [QoSProfile(depth=_DEPTH), QoSProfile(depth=_DEPTH, reliability=ReliabilityPolicy.BEST_EFFORT)]
    if earlier_too:
        profiles.append(QoSProfile(depth=_DEPTH, durability=DurabilityPolicy.TRANSIENT_LOCAL))
    for profile in profiles:
        quiet = SubscriptionEventCallbacks(use_default_callbacks=False)
        node.create_subscription(Bool, topic, receive, profile, event_callbacks=quiet)


class PressKeeper:
    """For a node on the gate's machine. Two nodes have one, so that a press outlives the loss of any two processes."""

    def __init__(self, node: AvatarNode[Any]) -> None:
        self._node = node
        self._note = PressNote(state_dir(node.get_namespace()), node.get_name())
        self._unwritten: int | None = None
        subscribe_to_presses(node, TOPIC, self._write, earlier_too=False)

    def check(self) -> None:
        """Call it with each heartbeat."""
        if self._unwritten is not None:
            self._write(self._unwritten)

    def _write(self, press: int) -> None:
        try:
            self._note.write(press)
        except OSError as error:
            self._unwritten = press
            self._node.diagnose("emergency stop", "error", f"a press cannot be noted: {error}")
        else:
            self._unwritten = None
            self._node.diagnose("emergency stop", "ok")
