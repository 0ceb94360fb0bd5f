"""Where an image or a clip may come from: the profile's HTTPS hosts, and the media folders."""

import os
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from yarl import URL

from avatar_core.profile.media import SUFFIXES, Media


class Unavailable(Exception):
    """Its message says why a placeholder is shown."""


class MediaLibrary:
    def __init__(self, media: Media) -> None:
        self._hosts, self._folders = media.hosts, media.folders

    @property
    def origins(self) -> list[str]:
        """For the page's policy, which also blocks a redirect to any other host."""
        return [f"https://{host}" for host in self._hosts]

    def source(self, kind: str, address: str) -> str:
        """The address that a page loads. Raises Unavailable."""
        if ":" not in address and not address.startswith("//"):
            if PurePosixPath(address).suffix.lower() not in SUFFIXES[kind]:
                raise Unavailable(f'"{address[:80]}" does not end in {", ".join(SUFFIXES[kind])}')
            if not self.file(address):
                raise Unavailable(f'"{address[:80]}" is not in the media folder')
            return f"media/{quote(address)}"
        try:
            url = URL(address)
            host = url.raw_host if url.port == 443 else f"{url.raw_host}:{url.port}"
        except ValueError as error:
            raise Unavailable(f'"{address[:80]}" is no address') from error
        if url.scheme != "https" or url.user or url.password or not url.raw_host or "\\" in address:
            raise Unavailable(f'"{address[:80]}" is not a plain https address')
        if not any(fnmatchcase(host or "", allowed) for allowed in self._hosts):
            raise Unavailable(f"{str(host)[:80]} is not among the profile's media.hosts")
        return str(url)

    def file(self, name: str) -> Path | None:
        """An image or clip in a folder or below it. Links that the user has put there are followed."""
        path = PurePosixPath(name)
        is_media = any(path.suffix.lower() in suffixes for suffixes in SUFFIXES.values())
        if not is_media or path.is_absolute() or any(part.startswith(".") for part in path.parts):
            return None
        # Path.is_file would raise for a name that is too long.
        return next((folder / path for folder in self._folders if os.path.isfile(folder / path)), None)  # noqa: PTH113
