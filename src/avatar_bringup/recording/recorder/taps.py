"""Takes the messages of many topics in batches, unparsed. Waking up for each one would cost far more."""

import time
from collections.abc import Iterable, Iterator
from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

from avatar_bringup.recording.bags.reading import BagMessage, Topic
from avatar_bringup.recording.recorder.describing import describe
from avatar_bringup.recording.recorder.topics import Source
from avatar_core.ros.transport import uses_fast_dds

_DEPTH = 4000
_KEPT = QoSProfile(depth=_DEPTH, durability=DurabilityPolicy.TRANSIENT_LOCAL)
_QOS = {
    "stream": QoSProfile(depth=_DEPTH, reliability=ReliabilityPolicy.BEST_EFFORT),
    "reliable": QoSProfile(depth=_DEPTH),
    "state": _KEPT,
    "history": _KEPT,
}


class _NeverRun(ReentrantCallbackGroup):
    """The executor does not wait on what is in this group."""

    def can_execute(self, entity: Any) -> bool:
        return False


class Taps:
    def __init__(self, node: Node, sources: Iterable[Source]) -> None:
        self._node = node
        # Cyclone DDS stamps a message as received when it is taken, which here is up to a batch late.
        self._stamp = "received_timestamp" if uses_fast_dds() else "source_timestamp"
        group = _NeverRun()
        self._subscriptions = {
            source: node.create_subscription(
                source.type, source.topic, lambda _: None, _QOS[source.delivery], callback_group=group, raw=True
            )
            for source in sources
        }
        self.states = {self._name(source) for source in self._subscriptions if source.delivery == "state"}
        self._topics: dict[Source, Topic] = {}
        self._early: list[BagMessage] = []
        self._until_ns = 0

    def take(self, now_ns: int) -> list[BagMessage]:
        """What has arrived up to now, in that order, with its time of arrival or sending on the node's clock."""
        shift_ns = now_ns - time.time_ns() if self._node.get_clock().ros_time_is_active else 0
        arrived = [*self._early, *(message for source in self._subscriptions for message in self._drain(source))]
        arrived.sort(key=lambda message: message.t_ns)
        # What came in during this call waits, since something earlier may be in a queue that was already emptied.
        self._early = [message for message in arrived if 0 < message.t_ns + shift_ns - now_ns < 10**9]
        since_ns = min(self._until_ns, now_ns)
        self._until_ns = now_ns
        due = (message for message in arrived if not 0 < message.t_ns + shift_ns - now_ns < 10**9)
        return [message._replace(t_ns=min(max(message.t_ns + shift_ns, since_ns), now_ns)) for message in due]

    def _drain(self, source: Source) -> Iterator[BagMessage]:
        subscription = self._subscriptions[source]
        with subscription.handle:
            while taken := subscription.handle.take_message(source.type, True):
                if source not in self._topics:
                    publishers = self._node.get_publishers_info_by_topic(subscription.topic_name)
                    offered = [publisher.qos_profile for publisher in publishers] or [subscription.qos_profile]
                    self._topics[source] = describe(self._name(source), source.type, offered)
                yield BagMessage(self._topics[source], taken[1][self._stamp], taken[0])

    def _name(self, source: Source) -> str:
        """Not remapped, or a command could get its real name back."""
        return str(self._node.resolve_topic_name(source.stored_as, only_expand=True))
