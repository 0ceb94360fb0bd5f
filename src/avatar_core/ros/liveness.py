"""Follows another node's heartbeat."""

import math
from typing import Any

from avatar import msg
from avatar_core.ros import qos
from avatar_core.ros.convert import from_stamp
from avatar_core.ros.node import AvatarNode


class Peer:
    """Ages are measured on our own clock, since the peer may be on a machine whose clock differs."""

    def __init__(self, node: AvatarNode[Any], name: str, *, deadline_s: float = 1.5) -> None:
        self.name = name
        self.instance = ""
        self.last_heard = -math.inf
        self.clock_offset_s = 0.0  # the peer's clock minus ours, too low by a message's delay
        self._node = node
        self._deadline_s = deadline_s
        self._ready = False
        # After the node's constructor has made its clients. The peer finds them in that order, so once its heartbeat
        # reaches us, its answers do too. Before that, it would carry out a request and drop the answer.
        node.post(node.create_subscription, msg.Heartbeat, f"{name}/heartbeat", self._hear, qos.SENSOR)

    @property
    def up(self) -> bool:
        """Whether it takes work, and has said so within the deadline."""
        return self._ready and self._node.now() - self.last_heard <= self._deadline_s

    def _hear(self, beat: msg.Heartbeat) -> None:
        self.last_heard = self._node.now()
        self.clock_offset_s = from_stamp(beat.stamp) - self.last_heard
        self.instance = beat.instance
        self._ready = beat.ready
