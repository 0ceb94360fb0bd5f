"""Connects the director to body_events."""

import time
from collections.abc import Callable
from typing import Any

from avatar import msg
from avatar_core.protocol.body_link import Incident, Seal
from avatar_core.ros import qos
from avatar_core.ros.body_link import FROM_DIRECTOR, TO_DIRECTOR, incident_to_msg, open_body_link
from avatar_core.ros.node import AvatarNode
from avatar_director.director import effects, inputs
from avatar_director.director.ros.body_inbox import BodyInbox


class BodyLink:
    """Calls `on_event` at most once for each admitted event, whichever process is killed and when."""

    def __init__(self, node: AvatarNode[Any], on_event: Callable[[inputs.BodyEvent], None]) -> None:
        self._node, self._on_event = node, on_event
        self._delivered = node.create_publisher(msg.BodyEvent, "director/body_event", qos.RELIABLE)
        send = open_body_link(
            node,
            send_on=FROM_DIRECTOR,
            receive_on=TO_DIRECTOR,
            receive=lambda message: self._inbox.receive(time.monotonic(), message),
        )
        self._inbox: BodyInbox = BodyInbox(
            node.instance, Seal.from_environment(), send=send, react=self._react, notice=node.notice
        )

    def check(self) -> None:
        self._inbox.tick(time.monotonic(), ready=self._node.ready)

    def report(self, receipt: effects.Receipt) -> None:
        self._inbox.report(receipt.event, receipt.job, receipt.outcome)

    def _react(self, event: Incident) -> None:
        self._on_event(
            inputs.BodyEvent(event.id, event.kind, event.tilt_rad, event.acceleration_g, event.rotation_rad_s)
        )
        if self._delivered.get_subscription_count():
            self._delivered.publish(incident_to_msg(event))
