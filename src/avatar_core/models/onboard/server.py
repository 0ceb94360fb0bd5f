"""The process that fetches an on-board model and serves it, for as long as it has a user.

A user connects to the Unix socket that this process is handed, and stays connected. It is sent JSON lines: the progress
of a download, and then the server's port and key, or an error.
"""

import json
import os
import secrets
import select
import signal
import socket
import struct
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from avatar_core.errors import UserError
from avatar_core.models.onboard import files
from avatar_core.models.onboard.choice import OnboardModel
from avatar_core.models.onboard.slots import Hardware, prompts_folder

_SESSION_NICENESS = 5  # a third of a node's share. With less, any busy program would silence the robot


def is_own(connection: socket.socket) -> bool:
    """Whether the process at the other end belongs to the same user."""
    _, user, _ = struct.unpack("3i", connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))
    return bool(user == os.geteuid())


class _Users:
    """Tells each user the latest state, and ends the process when the last one has left."""

    def __init__(self, door: socket.socket) -> None:
        self._door = door
        self._connections: list[socket.socket] = []
        self._latest = b""
        self._lock = threading.Lock()
        threading.Thread(target=self._watch, daemon=True).start()

    def tell(self, **state: Any) -> None:
        with self._lock:
            self._latest = json.dumps(state).encode() + b"\n"
            for connection in self._connections:
                self._send(connection)

    def _send(self, connection: socket.socket) -> None:
        with suppress(OSError):
            connection.sendall(self._latest)

    def _watch(self) -> None:
        while True:
            readable = select.select([self._door, *self._connections], [], [])[0]
            with self._lock:
                for each in readable:
                    if each is not self._door:  # a user sends nothing, so it has left
                        self._connections.remove(each)
                    elif is_own(connection := self._door.accept()[0]):
                        self._connections.append(connection)
                        self._send(connection)
                if not self._connections:
                    self._door.close()
                    return signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)


def _start_server(model: OnboardModel, file: Path, key: str, hardware: Hardware) -> Any:
    """The default model reads twice as fast on onnxruntime, because the wheel of llama.cpp does not use VNNI."""
    prompts_folder().mkdir(parents=True, exist_ok=True)
    if model.file:
        from avatar_core.models.onboard.llama_server import llama_server

        return llama_server(file, key, hardware)
    from avatar_core.models.onboard.onnx_server import OnnxServer

    return OnnxServer(file, key, hardware)


def _serve(model: OnboardModel, hardware: Hardware, users: _Users) -> None:
    file = files.fetch(model, lambda progress: users.tell(progress=progress))
    _on_signals(signal.SIG_DFL)  # nothing is left to clean up
    key = secrets.token_urlsafe()
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        os.dup2(log.fileno(), 2)
        try:
            server = _start_server(model, file, key, hardware)
        except Exception as error:  # onnxruntime's errors have no other class in common
            log.seek(0)
            cause = next(log, str(error)).rpartition(" E ")[2].strip()
            raise UserError(f"The model file {file} cannot be loaded: {cause[:300]}") from error
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    users.tell(url=server.listening_address, key=key, file=str(file), process_id=os.getpid())
    threading.Event().wait()


def _on_signals(handler: Any) -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, handler)


def _leave(*_: object) -> None:
    """By an exception, so that a download or a conversion removes its unfinished file."""
    _on_signals(signal.SIG_IGN)
    sys.exit()


def _lower_priority() -> None:
    """Linux may first share the cores between sessions, and each node has its own. So the session's share falls too."""
    os.nice(19)  # every thread that starts from here on inherits it
    share = Path("/proc/self/autogroup")
    with suppress(OSError, IndexError):
        inherited = int(share.read_text().split()[-1])
        os.setsid()
        share.write_text(str(max(inherited, _SESSION_NICENESS)))


def main(door: str, settings: str) -> None:
    _lower_priority()
    _on_signals(_leave)
    model, hardware = json.loads(settings)
    users = _Users(socket.socket(fileno=int(door)))
    try:
        _serve(OnboardModel(**model), Hardware(**hardware), users)
    except UserError as error:
        users.tell(error=str(error))
        threading.Event().wait()


if __name__ == "__main__":
    main(*sys.argv[1:])
