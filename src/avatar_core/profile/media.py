"""The parts of a profile that say where images, clips and painted pictures may come from."""

import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from avatar_core.files.paths import share_dir
from avatar_core.files.yaml_files import Document

SUFFIXES = {
    "image": (".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif", ".svg"),
    "clip": (".webm", ".mp4", ".m4v", ".mov", ".ogv"),
}


def _host(name: str) -> str:
    if not re.fullmatch(r"(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?", name.lower()):
        raise ValueError(f'is "{name[:80]}". Give a host alone, such as upload.wikimedia.org or *.example.org.')
    return name.lower().removesuffix(":443")


def _server(url: str) -> str:
    if url and not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", url):
        raise ValueError(
            "must look like http://127.0.0.1:8080/v1: with http:// or https://, and no user name or query."
        )
    return url.rstrip("/")


ServerUrl = Annotated[str, AfterValidator(_server)]


class Media(Document):
    hosts: tuple[Annotated[str, AfterValidator(_host)], ...] = Field((), description="From which HTTPS media may load")
    folder: str = Field("", description="Your own images and clips, on the machine that runs the stage")
    clip_sound: bool = Field(False, description="Play a clip's sound, which the robot may then take for a person")

    @property
    def folders(self) -> list[Path]:
        """The user's, and then the one that ships with the tour."""
        own = [Path(self.folder).expanduser().absolute()] if self.folder else []
        return [*own, share_dir() / "config/scores/media"]


class Painter(Document):
    url: ServerUrl = Field("", description="An OpenAI-compatible image server; empty: no painted pictures")
    model: str = ""
    api_key_env: str = Field("", description="The variable that holds the key, so that no key stands in this file")
    size: str = Field("768x576", pattern=r"^(\d{2,4}[x×]\d{2,4}|auto)$", description="OpenAI's own wants 1024x1024")
    timeout_s: float = Field(30.0, gt=0, le=600, description="After this, a picture becomes a placeholder")
    options: dict[str, Any] = Field({}, description="Added to each request, such as quality")
