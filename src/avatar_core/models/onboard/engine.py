"""Asks an on-board model. All processes of one robot share one server, which the first of them starts."""

import errno
import hashlib
import json
import os
import re
import select
import socket
import subprocess
import sys
import threading
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import aiohttp

from avatar_core.errors import UserError
from avatar_core.files.paths import state_dir
from avatar_core.models.onboard.choice import OnboardModel
from avatar_core.models.onboard.files import Progress
from avatar_core.models.onboard.server import is_own
from avatar_core.models.onboard.slots import Hardware, PromptSlot, prompts_folder

Messages = Sequence[tuple[str, str]]  # each with its role
UNFINISHED = "\ue000"  # ends a message that is yet to go on

_KEPT_PROMPTS = 8  # files of about 100 MB
_NO_REASONING = "<think>\n\n</think>\n"
_CONTROL_TOKEN = re.compile(r"<(?=[|｜/A-Za-z])|\[(?=/?INST\])")


class OnboardError(Exception):
    """The server has refused a request, or has ended."""


class Server(NamedTuple):
    url: str
    key: str
    file: str
    process_id: int


class Engine:
    """Call `open` first. The coroutines run on any event loop."""

    def __init__(self, model: OnboardModel, namespace: str = "", hardware: Hardware | None = None) -> None:
        self.model = model
        self._hardware = hardware or Hardware()
        self._name = "\0avatar-onboard-" + _digest(os.geteuid(), state_dir(namespace), prompts_folder(), model.name)
        self._connection: socket.socket | None = None
        self.server: Server | None = None
        self._fixed: dict[PromptSlot, str] = {}  # the text with which each slot is known to begin

    @property
    def is_open(self) -> bool:
        """False again once the server has ended."""
        return bool(self.server and self._connection and not select.select([self._connection], [], [], 0)[0])

    def open(self, on_progress: Callable[[Progress], None] = lambda _: None) -> None:
        """Returns once the model is loaded, which includes its download if it is missing. Raises UserError."""
        self.close()
        self._connection = self._connect()
        with suppress(ConnectionError), self._connection.makefile() as lines:
            for state in map(json.loads, lines):
                if "url" in state:
                    self.server = Server(**state)
                    return
                if "error" in state:
                    self.close()
                    raise UserError(state["error"])
                on_progress(Progress(*state["progress"]))
        self.close()
        raise UserError(f"The process that runs {self.model.name} has ended. The machine may be short of memory.")

    def close(self) -> None:
        """The server ends with its last user, also if that one is killed."""
        self.server = None
        self._fixed = {}
        if self._connection:
            self._connection.close()
            self._connection = None

    async def keep(self, slot: PromptSlot, fixed: Messages) -> None:
        """Makes the slot begin with these messages. They are read only once, and come from the disk after that."""
        text = await self._start_of_prompt(slot, [*fixed, ("user", UNFINISHED)])
        if self._fixed.get(slot) == text:
            return
        self._fixed.pop(slot, None)
        weights, library = Path(self._running().file), version("xllamacpp" if self.model.file else "onnxruntime")
        name = _digest(weights, weights.stat().st_mtime_ns, library, self._hardware.device, text)
        file = prompts_folder() / f"{name}.slot"
        try:
            await self.post(f"/slots/{slot:d}?action=restore", filename=file.name)
        except OnboardError:  # it is missing or damaged
            await self.post(f"/slots/{slot:d}?action=erase")  # so that no visitor's words are saved with it
            await self._read(slot, text)
            with suppress(OnboardError):  # a full disk only costs time at the next start
                await self.post(f"/slots/{slot:d}?action=save", filename=file.name)
        with suppress(OSError):
            os.utime(file)
            for old in sorted(file.parent.glob("*.slot"), key=lambda it: -it.stat().st_mtime)[_KEPT_PROMPTS:]:
                old.unlink()
        self._fixed[slot] = text

    async def read_ahead(self, slot: PromptSlot, messages: Messages, **options: Any) -> None:
        """Puts messages into the slot's cache, up to the mark UNFINISHED at the end of the last."""
        await self._read(slot, await self._start_of_prompt(slot, messages), **options)

    async def stream(
        self, slot: PromptSlot, messages: Messages, **options: Any
    ) -> AsyncGenerator[dict[str, Any], None]:
        """The events of a `Completion`, whose `options` these are. Closing the generator ends the work."""
        async with aclosing(self._stream(slot, await self._prompt(slot, messages), **options)) as events:
            async for event in events:
                yield event

    async def render(self, messages: Messages) -> str:
        """The prompt in the model's own chat template, with reasoning off. No message can hold a control token."""
        plain = [{"role": role, "content": _CONTROL_TOKEN.sub(r"\g<0> ", content)} for role, content in messages]
        answer = await self.post("/apply-template", messages=plain, chat_template_kwargs={"enable_thinking": False})
        return str(answer["prompt"])

    async def post(self, path: str, **body: Any) -> Any:
        """A request that both servers take. Raises OnboardError."""
        async with self._request(path, body) as response:
            return await response.json()

    async def _prompt(self, slot: PromptSlot, messages: Messages) -> str:
        """In a conversation with examples, the default model does without four tokens that each turn would cost."""
        prompt = await self.render(messages)
        return prompt.replace(_NO_REASONING, "") if slot is PromptSlot.CONVERSATION and not self.model.file else prompt

    async def _start_of_prompt(self, slot: PromptSlot, messages: Messages) -> str:
        return (await self._prompt(slot, messages)).rpartition(UNFINISHED)[0]

    async def _read(self, slot: PromptSlot, prompt: str, **options: Any) -> None:
        async with aclosing(self._stream(slot, prompt, **options, n_predict=0)) as events:
            async for _ in events:
                pass

    async def _stream(self, slot: PromptSlot, prompt: str, **options: Any) -> AsyncGenerator[dict[str, Any], None]:
        # The server notices that we have left when it writes to us, so it is asked to write while it reads.
        body = {"temperature": 0, **options, "prompt": prompt, "id_slot": slot, "stream": True, "return_progress": True}
        async with self._request("/completion", body) as response:
            async for line in response.content:
                if line.startswith(b"data: "):
                    event = json.loads(line.removeprefix(b"data: "))
                    if "error" in event:
                        raise OnboardError(event["error"]["message"])
                    yield event

    @asynccontextmanager
    async def _request(self, path: str, body: dict[str, Any]) -> AsyncIterator[aiohttp.ClientResponse]:
        server = self._running()
        url, headers = server.url + path, {"Authorization": f"Bearer {server.key}"}
        try:
            async with (
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(), read_bufsize=2**20) as session,
                session.post(url, json=body, headers=headers) as response,
            ):
                if not response.ok:
                    raise OnboardError((await response.json())["error"]["message"])
                yield response
        except aiohttp.ClientError as error:
            raise OnboardError(f"The on-board model has stopped answering: {error}") from error

    def _running(self) -> Server:
        if not (self.server and self.is_open):
            raise OnboardError("The on-board model is not running.")
        return self.server

    def _connect(self) -> socket.socket:
        """The socket's name is in Linux's abstract namespace, so it leaves no file, and only one process gets it."""
        while True:
            connection = socket.socket(socket.AF_UNIX)
            if connection.connect_ex(self._name) == 0:
                if not is_own(connection):
                    raise UserError("Another user of this machine has taken the on-board model's socket.")
                return connection
            with socket.socket(socket.AF_UNIX) as door:
                try:
                    door.bind(self._name)
                except OSError as error:
                    connection.close()
                    if error.errno != errno.EADDRINUSE:
                        raise
                    time.sleep(0.05)  # another process is just starting it
                    continue
                door.listen()
                connection.connect(self._name)
                self._start_process(door)
            return connection

    def _start_process(self, door: socket.socket) -> None:
        settings = json.dumps([vars(self.model), vars(self._hardware)])
        process = subprocess.Popen(
            [sys.executable, "-m", "avatar_core.models.onboard.server", str(door.fileno()), settings],
            pass_fds=[door.fileno()],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            # A thread of llama.cpp that waits for one which has lost its core soon sleeps, and frees a core for it.
            env={"GOMP_SPINCOUNT": "20000", **os.environ},
        )
        threading.Thread(target=process.wait, daemon=True).start()


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]
