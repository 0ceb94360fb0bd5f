"""What would leave this machine with these settings."""

import ipaddress
import os
from collections.abc import Iterator
from urllib.parse import urlsplit

from avatar_bringup.launching.parameters import Parameters
from avatar_core.files.environment import read_environment
from avatar_core.profile.file import Profile
from avatar_core.profile.webhooks import VARIABLE, host_of
from avatar_director.llm.endpoints import resolve
from avatar_speech.music.settings import MusicSettings
from avatar_stage.settings import StageSettings

_SENT = {
    "talk": "what people say, the history, the date and the place",
    "judge": "words heard over the robot's own",
    "lightweight": "tips and shakes",
    "research": "research questions, the date and the place",
}


def outbound(profile: Profile, parameters: Parameters, discovery: str, *, pages: bool) -> Iterator[tuple[str, str]]:
    """What is sent, and to whom."""
    endpoints = resolve(profile, read_environment())
    stage = StageSettings(**parameters["stage"])
    urls = [
        (what, endpoints[role].url) for role, what in _SENT.items() if role in (*profile.models, "talk", "lightweight")
    ]
    urls += [
        ("the sound of every utterance", parameters["listener"].get("server_url", "")),
        ("all that the robot says", parameters["speaker"].get("server_url", "")),
        ("prompts for pictures", profile.painter.url),
        ("a browser's location to about 1 km, if its user allows it", stage.nominatim_url if pages else ""),
    ]
    yield from ((what, url) for what, url in urls if url and not _is_local(urlsplit(url).hostname or ""))
    for name, skill in profile.skills.items():
        address = skill.mcp.url if skill.mcp else skill.webhook
        host = host_of(VARIABLE.sub(lambda found: read_environment().get(found[1], ""), address))
        if host and not _is_local(host):
            yield f"the request of the skill {name}", host
    if profile.shows_pictures_to_model and endpoints["talk"].url:  # listed also for a server on this machine
        yield "one camera picture for each question about what the robot sees", endpoints["talk"].url
    yield from (("the addresses of images and clips that a model names", host) for host in profile.media.hosts)
    if not (music := MusicSettings(**parameters["music"])).local_only:
        yield "requests for music that is not in your folder", f"yt-dlp's {music.search}"
    if pages and not _is_local(stage.host):
        yield "the page, with captions and audio", f"whoever reaches {stage.host}:{stage.port} and has the token"
    if discovery not in ("LOCALHOST", "OFF") or os.environ.get("ROS_STATIC_PEERS"):
        secured = os.environ.get("ROS_SECURITY_ENABLE") == "true"
        also = (
            "microphone's and the camera's"
            if parameters["vision"].get("camera") in ("browser", "topic")
            else "microphone's"
        )
        yield f"every topic, the {also} too", "machines with a key" if secured else "any ROS node on the network"


def _is_local(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
