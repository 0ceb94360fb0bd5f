"""Carries the messages between body_events and the director."""

from array import array
from collections.abc import Callable
from typing import Any

from builtin_interfaces.msg import Time

from avatar import msg
from avatar_core.protocol.body_link import Incident, LinkMessage
from avatar_core.ros import qos
from avatar_core.ros.node import AvatarNode

TO_DIRECTOR, FROM_DIRECTOR = "body/to_director", "body/from_director"

_INCIDENT_FIELDS = ("id", "kind", "tilt_rad", "acceleration_g", "rotation_rad_s", "payload_type")
_MESSAGE_FIELDS = ("type", "director", "nonce", "valid_s", "job", "outcome", "signature")


def open_body_link(
    node: AvatarNode[Any], *, send_on: str, receive_on: str, receive: Callable[[LinkMessage], None]
) -> Callable[[LinkMessage], None]:
    """Hands each message that comes to `receive`, and returns the function that sends one."""
    publisher = node.create_publisher(msg.BodyLetter, send_on, qos.RELIABLE)

    def on_message(message: msg.BodyLetter) -> None:
        receive(LinkMessage(incident=incident_from_msg(message.event), **_copy(message, _MESSAGE_FIELDS)))

    def send(message: LinkMessage) -> None:
        publisher.publish(msg.BodyLetter(event=incident_to_msg(message.incident), **_copy(message, _MESSAGE_FIELDS)))

    node.create_subscription(msg.BodyLetter, receive_on, on_message, qos.RELIABLE)
    return send


def incident_to_msg(incident: Incident) -> msg.BodyEvent:
    sec, nanosec = divmod(incident.stamp_ns, 1_000_000_000)
    return msg.BodyEvent(
        stamp=Time(sec=sec, nanosec=nanosec),
        jobs=incident.jobs,
        payload=array("B", incident.payload),
        **_copy(incident, _INCIDENT_FIELDS),
    )


def incident_from_msg(event: msg.BodyEvent) -> Incident:
    return Incident(
        stamp_ns=event.stamp.sec * 1_000_000_000 + event.stamp.nanosec,
        jobs=tuple(event.jobs),
        payload=event.payload.tobytes(),
        **_copy(event, _INCIDENT_FIELDS),
    )


def _copy(source: Any, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}
