"""Pictures from an OpenAI-compatible image server. They are kept in memory only."""

import asyncio
import base64
import json
import re
import uuid
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from yarl import URL

from avatar_core.profile.media import Painter
from avatar_stage.fetching import fetch
from avatar_stage.library import Unavailable

MAX_BYTES = 20_000_000
_KEPT = 4  # besides those in use, so that a resumed talk does not paint them again


@dataclass
class Picture:
    name: str = field(default_factory=lambda: uuid.uuid4().hex)
    data: bytes = b""
    failure: str = ""


class Pictures:
    def __init__(self, painter: Painter, key: str) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self._painter, self._key = painter, key
        self._pictures: dict[str, tuple[Picture, asyncio.Task[None]]] = {}  # by prompt, oldest first

    def source(self, prompt: str) -> str:
        """The address that a page loads; empty while it is being painted. Raises Unavailable."""
        if not self._painter.url:
            raise Unavailable("the profile has no painter.url")
        if prompt not in self._pictures:
            picture = Picture()
            self._pictures[prompt] = picture, asyncio.create_task(self._paint(prompt, picture))
        picture, _ = self._pictures[prompt]
        if picture.failure:
            raise Unavailable(picture.failure)
        return f"pictures/{picture.name}" if picture.data else ""

    def data(self, name: str) -> bytes:
        return next((picture.data for picture, _ in self._pictures.values() if picture.name == name), b"")

    def keep_only(self, prompts: Collection[str]) -> None:
        """Cancels the requests for other prompts, and keeps the newest few of their finished pictures."""
        others = [prompt for prompt in self._pictures if prompt not in prompts]
        spared = [prompt for prompt in others if self._pictures[prompt][0].data][-_KEPT:]
        for prompt in set(others) - set(spared):
            self._pictures.pop(prompt)[1].cancel()

    async def _paint(self, prompt: str, picture: Picture) -> None:
        try:
            async with asyncio.timeout(self._painter.timeout_s):
                picture.data = await self._download(await self._ask(prompt))
        except TimeoutError:
            picture.failure = f"the painter took longer than {self._painter.timeout_s:g} s"
        except ConnectionError as error:
            told = str(error).replace(self._key, "[key]") if self._key else str(error)
            picture.failure = "the painter failed: " + re.sub(r"\S*\*{3,}\S*", "[key]", " ".join(told.split())[:300])
        except (ValueError, LookupError, TypeError, AttributeError):
            picture.failure = "the painter's answer holds no picture"
        self.on_change()

    async def _ask(self, prompt: str) -> dict[str, str]:
        painter = self._painter
        url = f"{painter.url.removesuffix('/images/generations')}/images/generations"
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        body = {"prompt": prompt, "n": 1, "size": painter.size.replace("×", "x"), "response_format": "b64_json"}
        body |= ({"model": painter.model} if painter.model else {}) | painter.options
        status, answer = await fetch("POST", url, most_bytes=MAX_BYTES, json=body, headers=headers)
        if status == 400 and b"response_format" in answer:  # OpenAI's newer models know no other, and refuse the field
            del body["response_format"]
            status, answer = await fetch("POST", url, most_bytes=MAX_BYTES, json=body, headers=headers)
        if status != 200:
            raise ConnectionError(f"it answered {status}: {answer[:2000].decode(errors='replace')}")
        return dict(json.loads(answer)["data"][0])

    async def _download(self, image: dict[str, str]) -> bytes:
        if encoded := image.get("b64_json"):
            data = base64.b64decode(encoded)
        else:
            painter = URL(self._painter.url)
            if (url := painter.join(URL(image["url"]))).origin() != painter.origin():
                raise ConnectionError("it names a picture on another server")
            status, data = await fetch("GET", str(url), most_bytes=MAX_BYTES)
            if status != 200:
                raise ConnectionError(f"it answered {status} for its own picture")
        if not data:
            raise ValueError
        return data
