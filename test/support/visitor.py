"""Someone who types to a running robot, and notes what it says, does and shows."""

import asyncio
import contextlib
import threading
from dataclasses import dataclass

import aiohttp

from avatar import srv


@dataclass
class Reply:
    question: str
    said: str
    steps: list[str]  # the kinds that started
    visuals: list[str]

    def __str__(self):
        return f"{self.question} -> {self.said} {' '.join(f'[{it}]' for it in self.steps + self.visuals)}"


class Visitor:
    def __init__(self, live):
        self._live = live

    def begin(self, text):
        """The turn's id."""
        answer = self._live.call(srv.Submit, "director/submit", kind="say", text=text)
        assert answer.accepted, answer.reason
        return answer.turn

    def ask(self, text):
        turn = self.begin(text)
        self._live.wait(lambda: self._live.find(type="turn", turn=turn), f"the answer to {text}", 170)
        events = self._live.find(turn=turn)

        def of(type, state, key):
            return [event[key] for event in events if (event["type"], event.get("state")) == (type, state)]

        said = " ".join(of("said", "finished", "text"))
        return Reply(text, said, of("step", "started", "kind"), of("visual", "shown", "kind"))

    def ask_anew(self, text):
        self.leave()
        return self.ask(text)

    def interrupt(self):
        self._live.call(srv.Submit, "director/submit", kind="interrupt")

    def leave(self):
        self._live.call(srv.Submit, "director/submit", kind="end_conversation")


@contextlib.contextmanager
def attached_screen(port):
    """A page that draws the face and plays no sound, without a browser's load."""
    is_over = threading.Event()

    async def stay():
        address = f"http://127.0.0.1:{port}/socket?view=face"
        async with aiohttp.ClientSession() as session, session.ws_connect(address) as socket:
            await socket.send_json({"type": "status", "face_drawn": True})
            while not is_over.is_set():
                with contextlib.suppress(TimeoutError):
                    await socket.receive(timeout=0.2)

    thread = threading.Thread(target=lambda: asyncio.run(stay()))
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()
