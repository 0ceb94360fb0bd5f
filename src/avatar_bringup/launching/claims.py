"""Each half of a running robot claims its namespace on this machine, by holding a socket with that name."""

import re
import socket
from pathlib import Path

from avatar_core.errors import UserError


def claim(half: str, domain: int, namespace: str) -> socket.socket:
    """Two graphs under one name would both answer, and both drive the rig."""
    held = socket.socket(socket.AF_UNIX)
    try:
        held.bind(f"\0avatar/{half}/{domain}{namespace}"[:100])
    except OSError as error:
        raise UserError(
            f"A robot is already running in ROS domain {domain}, namespace {namespace}. "
            "End it, or give this one another namespace or ROS_DOMAIN_ID."
        ) from error
    return held


def claimed_namespaces(domain: int) -> list[str]:
    sockets = Path("/proc/net/unix").read_text(errors="replace")
    return sorted(set(re.findall(rf" @avatar/\w+/{domain}(/[\w/]*)$", sockets, re.MULTILINE)))
