"""A web server on loopback in the part of an image server, Nominatim or a host of media.

`routes` maps a path to a reply, or to a function from the Request to one. A reply is bytes, a dict for JSON, or a
pair of a status and one of those.
"""

import base64
import contextlib
import io
import json
import ssl
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

from PIL import Image

LEIPZIG = {"address": {"suburb": "Zentrum", "city": "Leipzig", "state": "Saxony", "country": "Germany"}}


class Request(NamedTuple):
    path: str
    fields: dict  # the query, or the JSON body
    headers: Any
    at: float


def png(colour):
    Image.new("RGB", (768, 576), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def painting(colour):
    return {"data": [{"b64_json": base64.b64encode(png(colour)).decode()}]}


def write_certificate(folder):
    """A certificate for localhost and its key."""
    certificate, key = folder / "stage.pem", folder / "stage.key"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    subprocess.run([*command.split(), "-out", certificate, "-keyout", key], check=True, capture_output=True)
    return certificate, key


class ScriptedWeb:
    def __init__(self, routes=None, *, https_folder=None):
        self.routes, self.requests = dict(routes or {}), []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.script = self
        self.host = f"127.0.0.1:{self._server.server_port}"
        self.url = f"{'https' if https_folder else 'http'}://{self.host}"
        if https_folder:
            tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            tls.load_cert_chain(*write_certificate(https_folder))
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True, do_handshake_on_connect=False)

    def asked(self, path):
        return [request for request in self.requests if request.path == path]

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def handle(self):
        with contextlib.suppress(OSError):
            super().handle()

    def do_GET(self):
        script, address = self.server.script, urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        is_json = body and self.headers.get_content_maintype() != "multipart"
        fields = json.loads(body) if is_json else dict(parse_qsl(address.query))
        script.requests.append(request := Request(address.path, fields, self.headers, time.time()))
        reply = script.routes.get(address.path, (404, b""))
        reply = reply(request) if callable(reply) else reply
        status, data = reply if isinstance(reply, tuple) else (200, reply)
        data = data if isinstance(data, bytes) else json.dumps(data).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_POST = do_GET
