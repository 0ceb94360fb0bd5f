"""The topic `stop`, for a node that both sends and obeys stops."""

import time
from collections import deque
from collections.abc import Callable
from typing import Any

from avatar import msg
from avatar_core.ros import qos
from avatar_core.ros.convert import to_stamp
from avatar_core.ros.node import AvatarNode


class StopTopic:
    """Hands `on_stop` every Stop but those that were sent here.

    A Stop has no field for an id, and rclpy does not name a message's publisher. So each message that is sent is
    matched with exactly one that comes back. Another node's Stop is obeyed even if it has the same stamp and reason.
    """

    def __init__(self, node: AvatarNode[Any], on_stop: Callable[[msg.Stop], None]) -> None:
        self.waited_s = 0.0  # how long ago the Stop that is being handed over was published
        self._node = node
        self._on_stop = on_stop
        self._on_their_way: deque[msg.Stop] = deque(maxlen=qos.RELIABLE.depth)
        self._publisher = node.create_publisher(msg.Stop, "stop", qos.RELIABLE)
        node.create_subscription(msg.Stop, "stop", self._receive, qos.RELIABLE)

    def send(self, *, scope: str = "all", **fields: Any) -> None:
        stop = msg.Stop(stamp=to_stamp(self._node.now()), scope=scope, **fields)
        self._on_their_way.append(stop)
        self._publisher.publish(stop)

    def _receive(self, stop: msg.Stop, info: dict[str, Any]) -> None:
        if stop in self._on_their_way:
            self._on_their_way.remove(stop)
        else:
            self.waited_s = time.time() - info["source_timestamp"] * 1e-9 if info["source_timestamp"] else 0.0
            self._on_stop(stop)
