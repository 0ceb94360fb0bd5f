"""How our own processes carry their messages: by UDP, never by Fast DDS's shared memory.

A process that is killed or suspended can leave a shared-memory port that its peers go on writing to, and nobody reads.
"""

import os
from pathlib import Path

from rclpy.utilities import get_rmw_implementation_identifier

from avatar_core.errors import UserError
from avatar_core.files.paths import share_dir
from avatar_core.process.discovery import RANGE

# Each has two names: that of Fast DDS 2 (Jazzy), and that of Fast DDS 3 (Kilted and later).
_PROFILES = ("FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE")
_LOCAL_PROFILES = ("DEFAULT_FASTRTPS_PROFILES.xml", "DEFAULT_FASTDDS_PROFILES.xml")
_BUILTIN = "FASTDDS_BUILTIN_TRANSPORTS"
_OWN_SET_UP = (*_PROFILES, _BUILTIN, "ROS_DISCOVERY_SERVER", "ROS_STATIC_PEERS", "ROS_LOCALHOST_ONLY")


def uses_fast_dds() -> bool:
    return "fastrtps" in get_rmw_implementation_identifier()


def choose_transport(*, for_command: bool = False) -> None:
    """Call it before `rclpy.init`. It holds for the whole process, so never call it in a user's."""
    discovery = os.environ.setdefault(RANGE, "LOCALHOST")
    if (
        not uses_fast_dds()
        or any(os.environ.get(name, "") not in ("", "0") for name in _OWN_SET_UP)
        or any(Path(name).exists() for name in _LOCAL_PROFILES)
    ):
        return
    if discovery == "SUBNET":
        os.environ[_BUILTIN] = "UDPv4?sockets_size=4MB"
    elif discovery == "LOCALHOST":
        profile = _loopback_profile(for_command=for_command and _is_fast_dds_2())
        if not os.access(profile, os.R_OK):  # Fast DDS would go on without it, on the whole subnet
            raise UserError(f"{profile} cannot be read. Install the package again.")
        # For LOCALHOST, ROS would add shared memory and a socket on every interface to the profile.
        os.environ |= dict.fromkeys(_PROFILES, profile) | {RANGE: "SYSTEM_DEFAULT"}


def stays_on_this_machine() -> bool:
    if os.environ.get(_PROFILES[0]) in (_loopback_profile(), _loopback_profile(for_command=True)):
        return True
    return os.environ.get(RANGE) == "LOCALHOST" and not os.environ.get("ROS_STATIC_PEERS")


def _loopback_profile(*, for_command: bool = False) -> str:
    return str(share_dir() / "config" / ("dds_command.xml" if for_command else "dds.xml"))


def _is_fast_dds_2() -> bool:
    """`uses_fast_dds` has loaded the library, whose name changed with version 3."""
    return b"/libfastrtps.so.2." in Path("/proc/self/maps").read_bytes()
