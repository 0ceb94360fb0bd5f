"""A real HTTP server on loopback, which notes each request and answers as the test says."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SECRET = "T0Ps3cretPath"


class WebhookServer(ThreadingHTTPServer):
    """`status` may also be "hang" or "drop". Without an `answer` it echoes the request, as ntfy does."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}/hooks/{SECRET}"
        self.status, self.answer = 200, None
        self.bodies, self.headers = [], []
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body, status = json.loads(self.rfile.read(int(self.headers["Content-Length"]))), server.status
        server.headers.append(self.headers)
        server.bodies.append(body)
        if status == "hang":
            server.closing.wait()
        if status in ("hang", "drop"):
            return
        answer = json.dumps(server.answer or {"path": self.path, "body": body}).encode()
        with suppress(OSError):
            self.send_response(status)
            self.send_header("Location", server.address)
            self.send_header("Content-Length", str(len(answer)))
            self.end_headers()
            self.wfile.write(answer)

    def log_message(self, *_):
        pass
