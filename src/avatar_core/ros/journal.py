"""Publishes what a node's decision code is handed and what it decides, for `avatar replay --check`."""

import itertools
import os
import time
from collections.abc import Callable
from typing import Any, TypeVar

from rclpy.qos import DurabilityPolicy, QoSProfile

from avatar import msg
from avatar_core.journal import SWITCH
from avatar_core.journal.values import VERSION, flatten
from avatar_core.ros.node import AvatarNode

# The last entries are kept for a recorder that starts after the node, or is restarted.
QOS = QoSProfile(depth=1000, durability=DurabilityPolicy.TRANSIENT_LOCAL)

T = TypeVar("T")


class Journal:
    """It does nothing in a run without a recorder."""

    def __init__(self, node: AvatarNode[Any], start: Any) -> None:
        """`start` is all that the decisions depend on, besides their inputs."""
        self.on = bool(os.environ.get(SWITCH))
        if self.on:
            self._instance, self._numbers = node.instance, itertools.count()
            self._publisher = node.create_publisher(msg.JournalEntry, f"{node.get_name()}/journal", QOS)
            self._publish(node.now(), start, None)

    def follow(self, now: float, news: Any, decide: Callable[[], T]) -> T:
        """What `decide` returns for this input: a list of decisions, one, or None."""
        decided = None
        try:
            decided = decide()
            return decided
        finally:  # an input that crashes the node is the one most worth having
            if self.on:
                self._publish(now, news, decided)

    def _publish(self, now: float, news: Any, decided: Any) -> None:
        decisions = decided if isinstance(decided, list) else [] if decided is None else [decided]
        entry = msg.JournalEntry(
            version=VERSION,
            instance=self._instance,
            number=next(self._numbers),
            now=now,
            time_zone=_time_zone(now),
            input=_values(news),
            decisions=_values(*decisions),
        )
        self._publisher.publish(entry)


def _values(*things: Any) -> list[Any]:
    return [msg.JournalValue(**value._asdict()) for thing in things for value in flatten(thing)]


def _time_zone(now: float) -> str:
    local = time.localtime(now)
    hours, minutes = divmod(abs(local.tm_gmtoff) // 60, 60)
    return f"<{local.tm_zone}>{'-' if local.tm_gmtoff > 0 else '+'}{hours:02}:{minutes:02}"  # POSIX counts westward
