"""A model server on loopback that says what a test tells it to, over the OpenAI and Anthropic streaming APIs.

    with ScriptedLLM() as server:
        server.reply = "Hello. [[CMD:WAVE]]"  # the answer to every request
        server.queue(Status(429), ["One. ", Stall()])  # but first these, one for each request
        live.start("llm", env=server.env)

A reply is a text, a Status, or a list of parts: texts, Reasoning, ToolCall, Garbage, Drop, Stall, Endless, Cut, or a
threading.Event at which the stream waits until it is set. `reply` may also be a function from the request's body to a
reply. With `models` set, it answers /v1/models.
"""

import contextlib
import json
import select
import threading
import time
from collections import deque
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Status:
    """An HTTP error in place of a stream."""

    code: int
    message: str = "scripted failure"


@dataclass
class Reasoning:
    text: str


@dataclass
class ToolCall:
    arguments: dict | str
    name: str = "perform"
    fields: dict | None = None  # of its first piece, in place of OpenAI's index


class Garbage:
    """An event that is not JSON."""


class Drop:
    """The connection breaks."""


@dataclass
class Endless:
    """These bytes come again and again, until the client hangs up."""

    text: str


class Cut:
    """The reply ends here, at its limit of tokens."""


class Stall(threading.Event):
    """Nothing more comes until the client hangs up, or the test calls `set`."""


class ScriptedLLM:
    """`requests` holds each request's JSON body and `headers` its headers; `hangups` counts clients that left early."""

    def __init__(self, reply="Hello there.", *, provider="openai", chunk=4, delay_s=0.0):
        self.reply, self.provider, self.chunk, self.delay_s = reply, provider, chunk, delay_s
        self.requests, self.headers, self.hangups = [], [], 0
        self.models, self.listings = None, 0
        self.closed = False
        self._queued = deque()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.script = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    @property
    def env(self):
        return {"LLM_PROVIDER": self.provider, "LLM_API_URL": self.url, "LLM_MODEL": "scripted"}

    def queue(self, *replies):
        self._queued.extend(replies)

    def next_reply(self, body):
        reply = self._queued.popleft() if self._queued else self.reply
        return reply(body) if callable(reply) else reply

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closed = True
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        with contextlib.suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        script = self.server.script
        script.listings += 1
        if self.path != "/v1/models" or script.models is None:
            return self._refuse(Status(404, f"no such path: {self.path}"))
        self._answer(200, {"object": "list", "data": [{"id": name, "object": "model"} for name in script.models]})

    def do_POST(self):
        script = self.server.script
        if not (sent := self.rfile.read(int(self.headers["Content-Length"]))):  # it was cancelled
            return
        body = json.loads(sent)
        dialect = {"/v1/chat/completions": _OpenAI, "/v1/messages": _Anthropic}.get(self.path)
        reply = script.next_reply(body) if dialect else Status(404, f"no such path: {self.path}")
        script.headers.append({key.lower(): value for key, value in self.headers.items()})
        script.requests.append(body)
        if isinstance(reply, Status):
            return self._refuse(reply)
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        try:
            self._stream(script, dialect(), reply if isinstance(reply, list) else [reply])
        except ConnectionError:
            script.hangups += 1
            raise

    def _refuse(self, status):
        self._answer(status.code, {"type": "error", "error": {"type": "scripted", "message": status.message}})

    def _answer(self, code, content):
        body = json.dumps(content).encode()
        self.send_response(code)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def _stream(self, script, dialect, parts):
        self._send(dialect.start())
        for index, part in enumerate(parts):
            if isinstance(part, threading.Event):
                while not (part.is_set() or script.closed):
                    if select.select([self.connection], [], [], 0.01)[0]:
                        raise ConnectionError
            elif isinstance(part, Drop):
                self.close_connection = True
                return
            elif isinstance(part, Garbage):
                self._send(dialect.garbage)
            elif isinstance(part, Endless):
                while not script.closed:
                    self._send(part.text)
            elif not isinstance(part, Cut):
                text = part.arguments if isinstance(part, ToolCall) else getattr(part, "text", part)
                text = text if isinstance(text, str) else json.dumps(text)
                pieces = [text[start : start + script.chunk] for start in range(0, len(text), script.chunk)]
                for event in dialect.part(index, part, pieces):
                    time.sleep(script.delay_s)
                    self._send(event)
        self._send(dialect.end(any(isinstance(part, Cut) for part in parts)))
        self._send("")

    def _send(self, text):
        self.wfile.write(b"%x\r\n%b\r\n" % (len(text.encode()), text.encode()))


class _OpenAI:
    garbage = "data: {not json\n\n"

    def event(self, finish_reason=None, **delta):
        choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
        chunk = {"id": "1", "object": "chat.completion.chunk", "created": 0, "model": "scripted", "choices": [choice]}
        return f"data: {json.dumps(chunk)}\n\n"

    def start(self):
        return self.event(role="assistant", content="")

    def part(self, index, part, pieces):
        if isinstance(part, ToolCall):
            functions = [{"name": part.name}, *({"arguments": piece} for piece in pieces)]
            calls = [{"index": index} if part.fields is None else {} for _ in functions]
            calls[0] |= part.fields or {}
            return [self.event(tool_calls=[it | {"function": its}]) for it, its in zip(calls, functions, strict=True)]
        key = "reasoning_content" if isinstance(part, Reasoning) else "content"
        return [self.event(**{key: piece}) for piece in pieces]

    def end(self, is_cut):
        return self.event("length" if is_cut else "stop") + "data: [DONE]\n\n"


class _Anthropic:
    garbage = "event: content_block_delta\ndata: {not json\n\n"

    def event(self, kind, **fields):
        return f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n"

    def start(self):
        message = {"id": "1", "type": "message", "role": "assistant", "model": "scripted", "content": []}
        return self.event("message_start", message=message | {"usage": {"input_tokens": 1, "output_tokens": 0}})

    def part(self, index, part, pieces):
        if isinstance(part, ToolCall):
            block = {"type": "tool_use", "id": f"call{index}", "name": part.name, "input": {}}
            kind, key = "input_json_delta", "partial_json"
        else:
            key = "thinking" if isinstance(part, Reasoning) else "text"
            block, kind = {"type": key, key: ""}, f"{key}_delta"
        return [
            self.event("content_block_start", index=index, content_block=block),
            *(self.event("content_block_delta", index=index, delta={"type": kind, key: piece}) for piece in pieces),
            self.event("content_block_stop", index=index),
        ]

    def end(self, is_cut):
        reason = "max_tokens" if is_cut else "end_turn"
        last = self.event("message_delta", delta={"stop_reason": reason}, usage={"output_tokens": 1})
        return last + self.event("message_stop")
