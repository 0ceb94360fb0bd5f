"""Clients that lose no reply: not while another client keeps the server busy, and not while DDS still discovers."""

import math
import time
from typing import Any

from rcl_interfaces.srv import GetParameterTypes
from rclpy.action import ActionClient
from rclpy.node import Node, NodeNameNonExistentError
from rclpy.qos import QoSProfile

# A client also receives the replies to all others, and with rclpy's depth of 10 those push its own out of the queue.
_DEEP = QoSProfile(depth=1000)
_PROBE_EVERY_S = 0.25


def service_client(node: Node, kind: Any, name: str) -> Any:
    return node.create_client(kind, name, qos_profile=_DEEP)


def action_client(node: Node, action: Any, name: str) -> ActionClient:
    return ActionClient(
        node,
        action,
        name,
        goal_service_qos_profile=_DEEP,
        result_service_qos_profile=_DEEP,
        cancel_service_qos_profile=_DEEP,
        feedback_sub_qos_profile=_DEEP,
    )


class Handshake:
    """Finds out when a server can answer a client. Make it after the client, and spin the node.

    `service_is_ready` says only that we have found the server. If the server has not found us yet, it carries out the
    request and drops the answer. A node learns of our clients in the order they were made. So once it has answered a
    later client, whose question is harmless to repeat, it can answer the earlier one.
    """

    def __init__(self, node: Node, service: str) -> None:
        """For an action, `service` is NAME/_action/send_goal."""
        self._node = node
        self._replies = f"rr{node.resolve_service_name(service)}Reply"  # the name of the topic in DDS
        self._known_servers: set[bytes] = set()
        self._probes: dict[str, Any] = {}
        self._answers: list[Any] = []
        self._asked_at = -math.inf

    def is_done(self) -> bool:
        """Ask it once the client is ready, and again until it is true. A restarted server needs a new handshake."""
        servers = self._node.get_publishers_info_by_topic(self._replies, no_mangle=True)
        new = {
            bytes(each.endpoint_gid): each for each in servers if bytes(each.endpoint_gid) not in self._known_servers
        }
        if not new or any(answer.done() for answer in self._answers):
            self._known_servers.update(new)
            self._answers = []
            return True
        for identity, server in new.items():
            if (probe := self._probe_service(server.node_name, server.node_namespace)) == "":
                self._known_servers.add(identity)  # it has nothing harmless to ask
            elif probe:
                self._ask(probe)
        return False

    def _probe_service(self, name: str, namespace: str) -> str | None:
        """Empty if that node has none. None while we do not know the node."""
        if (name, namespace) not in self._node.get_node_names_and_namespaces():
            return None
        try:
            offered = dict(self._node.get_service_names_and_types_by_node(name, namespace))
        except NodeNameNonExistentError:  # it has just ended
            return None
        service = f"{namespace.rstrip('/')}/{name}/get_parameter_types"
        return service if service in offered else ""

    def _ask(self, service: str) -> None:
        if service not in self._probes:
            self._probes[service] = service_client(self._node, GetParameterTypes, service)
        if self._probes[service].service_is_ready() and time.monotonic() - self._asked_at >= _PROBE_EVERY_S:
            self._asked_at = time.monotonic()
            self._answers.append(self._probes[service].call_async(GetParameterTypes.Request()))
