"""How far DDS looks for other nodes, and how many it can find."""

import os
from pathlib import Path

RANGE = "ROS_AUTOMATIC_DISCOVERY_RANGE"


def discovery_range(choice: str) -> str:
    """This machine alone, unless the user has chosen otherwise."""
    if choice:
        return choice.upper()
    inherited = os.environ.get(RANGE, "")
    # Sourcing a ROS install exports SUBNET by itself, so there it tells nothing of what the user wants.
    if not inherited or (inherited == "SUBNET" and "ROS_DISTRO" in os.environ):
        return "LOCALHOST"
    return inherited


# Fast DDS gives each process on a machine the next free discovery port of its domain, and by default tries 100.
MOST_PROCESSES = 100
_WARN_AT = 90
_PORTS_IN_A_DOMAIN = 120


def discovery_ports(domain: int) -> range:
    """As the RTPS standard numbers them."""
    first = 7410 + 250 * domain
    return range(first, first + 2 * _PORTS_IN_A_DOMAIN, 2)


def processes_in(domain: int) -> int:
    """How many Fast DDS participants this machine has in the domain."""
    sockets = Path("/proc/net/udp").read_text().splitlines()[1:]
    bound = {int(line.split()[1].rpartition(":")[2], 16) for line in sockets}
    return len(bound.intersection(discovery_ports(domain)))


def crowding(domain: int) -> str:
    """A warning if this machine has nearly as many ROS processes in the domain as can find each other."""
    count = processes_in(domain)
    if count < _WARN_AT:
        return ""
    return (
        f"This machine has {count} ROS processes in domain {domain}. Past {MOST_PROCESSES}, a new one may never find "
        "the robot, even a stop button. End some, or put several nodes into one process."
    )
