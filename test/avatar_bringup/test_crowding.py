"""A machine with many ROS processes. To DDS, each is a port that is taken."""

import contextlib
import socket
import sys

from avatar_core.process.discovery import crowding, discovery_ports

HEARS_THE_MONITOR = """
import rclpy, sys
from avatar import msg
from avatar_core.ros import qos
rclpy.init()
node = rclpy.create_node("button")
node.create_subscription(msg.Heartbeat, "monitor/heartbeat", lambda _: sys.exit("met"), qos.SENSOR)
rclpy.spin(node)
"""


@contextlib.contextmanager
def other_processes(domain, count):
    """Takes the first ports of the domain that are free, for discovery and for data."""
    with contextlib.ExitStack() as sockets:
        for port in discovery_ports(domain)[:count]:
            for each in (port, port + 1):
                with contextlib.suppress(OSError):
                    sockets.enter_context(socket.socket(type=socket.SOCK_DGRAM)).bind(("127.0.0.1", each))
        yield


def test_the_hundredth_process_finds_ours_with_default_settings_and_the_user_is_warned(live):
    with other_processes(live.domain, 80):
        assert not crowding(live.domain)
    with other_processes(live.domain, 98):
        live.start("monitor", warnings=["rig.yaml: a doubt"])
        live.wait(lambda: "99 ROS processes" in live.log("monitor"), "the warning")
        assert "rig.yaml: a doubt" in live.log("monitor")
        live.spawn("button", [sys.executable, "-c", HEARS_THE_MONITOR])
        live.wait(lambda: "met" in live.log("button"), "the two to meet")
