"""One end of the DDS check: python -m avatar_bringup.terminal.doctor.ping TOPIC send|hear"""

import sys
import time

import rclpy

from avatar import msg
from avatar_core.ros.transport import choose_transport

_PATIENCE_S = 10.0

topic, end = sys.argv[1:]
choose_transport()
rclpy.init(args=[])
node = rclpy.create_node(f"{topic}_{end}", start_parameter_services=False)
if end == "send":
    publisher = node.create_publisher(msg.Heartbeat, topic, 1)
    node.create_timer(0.1, lambda: publisher.publish(msg.Heartbeat()))
else:
    node.create_subscription(msg.Heartbeat, topic, lambda _: sys.exit(0), 1)
deadline = time.monotonic() + _PATIENCE_S
while time.monotonic() < deadline:
    rclpy.spin_once(node, timeout_sec=0.1)
sys.exit("two processes do not find each other")
