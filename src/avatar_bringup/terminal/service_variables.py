"""The variables that a systemd service needs. It inherits none from the shell."""

import os
import re
from collections.abc import Iterator, Mapping
from typing import Any

from avatar_bringup.launching.parameters import Parameters
from avatar_core.files.environment import read_dot_env
from avatar_core.files.paths import shipped_or_file
from avatar_core.profile.choices import listed_file
from avatar_core.profile.file import load_profile
from avatar_director.llm.endpoints import providers

_PUBLIC = re.compile(
    r"(|PYTHON|LD_LIBRARY_|AMENT_PREFIX_|FFMPEG_|YT_DLP_)PATH|(ROS|RMW|FASTRTPS|FASTDDS|CYCLONEDDS)_\w+|TZ"
    r"|XDG_(STATE|CACHE)_HOME|HF_HOME|HF_HUB_(CACHE|OFFLINE)|AVATAR_(MODELS|RECOGNISER)|SSL_CERT_(FILE|DIR)"
)
_PRIVATE = re.compile(r"LLM_\w+|AVATAR_LINK_SECRET")
_PROXY = re.compile(r"(https?|all|no)_proxy", re.IGNORECASE)  # its address may hold a password


def public_variables() -> dict[str, str]:
    """Those that find the programs, the models and the graph. Anyone on the machine may read them."""
    found = {name: value for name, value in sorted(os.environ.items()) if _PUBLIC.fullmatch(name)}
    if folders := found.get("LD_LIBRARY_PATH"):  # the ROS wheels add dozens of their own at each start
        found["LD_LIBRARY_PATH"] = ":".join(each for each in folders.split(":") if not each.endswith(".libs"))
    return found


def private_variables(config: str, parameters: Parameters) -> dict[str, str]:
    """The keys, and the choice of servers. What .env holds too is left to that file, so that an edit there counts."""
    path, profile = shipped_or_file(config, "profiles"), load_profile(config, phrases=False)
    listed = [load_profile(str(listed_file(entry, path)), phrases=False) for entry in profile.profiles]
    keys = {provider.key_env for provider in providers().values()}
    for settings in (parameters, *(each.model_dump() for each in (profile, *listed))):
        keys.update(_named_variables(settings))
    in_dot_env = read_dot_env()
    return {
        name: value
        for name, value in sorted(os.environ.items())
        if _PROXY.fullmatch(name) or ((name in keys or _PRIVATE.fullmatch(name)) and value != in_dot_env.get(name))
    }


def _named_variables(settings: Mapping[str, Any]) -> Iterator[str]:
    """The values of keys such as api_key_env."""
    for key, value in settings.items():
        if isinstance(value, Mapping):
            yield from _named_variables(value)
        elif key.endswith("_env") and isinstance(value, str):
            yield value
