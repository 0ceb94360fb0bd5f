"""Warns before there are too many ROS processes for a new one to be found."""

from typing import Any

from avatar_core.process.discovery import crowding
from avatar_core.ros.node import AvatarNode

_CHECK_EVERY = 20  # heartbeats


class CrowdingWatch:
    def __init__(self, node: AvatarNode[Any]) -> None:
        self._node = node
        self._calls = 0
        self._warned = False

    def check(self) -> None:
        if self._calls % _CHECK_EVERY == 0:
            warning = crowding(self._node.context.get_domain_id())
            self._node.diagnose("ROS processes", "warn" if warning else "ok", warning)
            if warning and not self._warned:
                self._node.notice(warning)
            self._warned = bool(warning)
        self._calls += 1
