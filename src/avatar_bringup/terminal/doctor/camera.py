"""Checks of the camera that a run would use."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from avatar_bringup.terminal.doctor.result import CheckResult
from avatar_core.profile.file import Profile
from avatar_core.rig.file import load_rig
from avatar_vision import yunet
from avatar_vision.settings import VisionSettings
from avatar_vision.video import Video


def camera(profile: Profile, parameters: dict[str, Any], rig: str) -> Iterator[CheckResult]:
    settings = VisionSettings(**parameters)
    if yunet.find():
        yield CheckResult("faces", "ok", "YuNet")
    else:
        yield CheckResult("faces", "fail", "YuNet is not on this machine", "Run `avatar models` while online.")
    if settings.camera in ("device", "topic") and not load_rig(rig).camera_link:
        text = "the rig file names no camera link, so the camera counts as fixed"
        yield CheckResult("camera", "warn", text, "If it moves with the head, set camera.link in the rig file.")
    if profile.camera.send_to_model and not profile.shows_pictures_to_model:
        text = "camera.send_to_model is on, but the talk model is not known to take pictures"
        yield CheckResult("camera", "warn", text, "If it does, set models.talk.pictures to true.")
    if settings.camera in ("browser", "topic"):
        yield CheckResult("camera", "ok", f"the {settings.camera} is checked when the robot runs")
        return
    is_device = settings.camera == "device"
    path = Path(settings.device if is_device else settings.camera)
    video = Video(path, rate_hz=settings.rate_hz, longest_side=settings.longest_side, device=is_device)
    height, width, _ = video.first_picture().shape
    yield CheckResult("camera", "ok", f"{path} gives pictures of {width} x {height} pixels")
