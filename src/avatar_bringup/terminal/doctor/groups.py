"""Whether a robot that starts at boot may open its devices. A login at the screen lends that right; linger does not."""

import grp
import os
import pwd
import stat
from collections.abc import Iterator
from pathlib import Path

from avatar_bringup.launching.parameters import Parameters
from avatar_bringup.terminal.doctor.result import CheckResult
from avatar_speech.audio_io.settings import AudioSettings

DEVICES = Path("/dev")


def device_groups(parameters: Parameters) -> Iterator[CheckResult]:
    needs = {}
    if AudioSettings(**parameters["audio_io"]).audio == "device":
        needs["snd/pcm*"] = "deaf and silent"
    if parameters["vision"].get("camera") == "device":
        needs["video*"] = "blind"
    for pattern, result in needs.items():
        for user, group in sorted({lack for file in DEVICES.glob(pattern) if (lack := _lacking_group(file))}):
            text = f"{user} is not in the group {group}, so a robot that starts at boot would be {result}"
            yield CheckResult("groups", "warn", text, f"Run: sudo usermod -aG {group} {user}. Then reboot.")


def _lacking_group(device: Path) -> tuple[str, str] | None:
    """By the user database, as a service gets its groups. This process may have been lent others."""
    status = device.stat()
    try:
        user, group = pwd.getpwuid(os.getuid()), grp.getgrgid(status.st_gid)
    except KeyError:  # as in a container
        return None
    is_open = user.pw_uid in (0, status.st_uid) or status.st_mode & stat.S_IWOTH
    is_member = group.gr_gid in os.getgrouplist(user.pw_name, user.pw_gid)
    return None if is_open or is_member else (user.pw_name, group.gr_name)
