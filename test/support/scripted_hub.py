"""Stands in for Hugging Face on loopback, with downloads that can be held up half way."""

import contextlib
import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class ScriptedHub:
    """Every repository has these `files`. The last of them waits after its first half until `pause` is set."""

    def __init__(self, files, pause=None):
        self.pause, self.downloads = pause, []
        hub = self

        class Handler(BaseHTTPRequestHandler):
            def do_HEAD(self):
                name = self.path.rpartition("/")[2]
                self.send_response(200 if name in files else 404)
                self.send_header("X-Repo-Commit", "a" * 40)
                self.send_header("ETag", hashlib.sha1(name.encode()).hexdigest())
                self.send_header("Content-Length", str(len(files.get(name, b""))))
                self.end_headers()
                return name

            def do_GET(self):
                hub.downloads.append(name := self.do_HEAD())
                data = memoryview(files.get(name, b""))
                with contextlib.suppress(ConnectionError):
                    self.wfile.write(data[: len(data) // 2])
                    if pause and name == list(files)[-1]:
                        pause.wait()
                    self.wfile.write(data[len(data) // 2 :])

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)

    def env(self, folder):
        """For a process that downloads from here, into empty caches under `folder`."""
        address = f"http://127.0.0.1:{self._server.server_port}"
        return {"HF_ENDPOINT": address, "HF_HOME": str(folder / "hub"), "XDG_CACHE_HOME": str(folder / "cache")}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        if self.pause:
            self.pause.set()
        self._server.shutdown()
        self._server.server_close()
