"""The system's headless Firefox, driven through its own protocol, Marionette. Playwright needs a patched Firefox."""

import contextlib
import json
import shutil
import socket
from pathlib import Path

from support.live import PATIENCE_S, free_port
from support.tab import PARTS

ENTER = "\ue007"
PREFERENCES = {
    "media.navigator.streams.fake": True,  # a microphone that hums
    "media.navigator.permission.disabled": True,
    "network.dns.disabled": True,  # so that it calls none of Mozilla's services
    "webgl.disabled": True,
    "dom.ipc.processPrelaunch.enabled": False,
}
NOTE_ERRORS = 'window.errors = []; addEventListener("error", ({ message }) => errors.push(message));'
_FOLDER = Path(__file__).parent


@contextlib.contextmanager
def firefox(live):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "this test needs firefox on the PATH"
    profile, port = live.folder / "firefox", free_port()
    profile.mkdir()
    preferences = PREFERENCES | {"marionette.port": port}
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items()]
    (profile / "user.js").write_text("\n".join(lines))
    live.spawn("firefox", [program, "--headless", "--marionette", "--no-remote", "--profile", profile])
    try:
        with live.wait(lambda: _connect(port), "Firefox") as connection, connection.makefile("rwb") as stream:
            yield Firefox(live, stream)
    finally:
        live.kill("firefox")


def _connect(port):
    with contextlib.suppress(ConnectionRefusedError):
        return socket.create_connection(("127.0.0.1", port), timeout=2 * PATIENCE_S)


class Firefox:
    """Each message is its length, a colon, and JSON."""

    def __init__(self, live, stream):
        self.live, self._stream = live, stream
        self._receive()  # its greeting
        self.command("NewSession", timeouts={"implicit": 1000 * PATIENCE_S})
        self._unused = [self.command("GetWindowHandle")]

    def open(self, url, size):
        handle = self._unused.pop() if self._unused else self.command("NewWindow", type="window")["handle"]
        return Window(self, handle, url, size)

    def command(self, name, /, **parameters):
        data = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(data), data))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, f"{name} {parameters}: {error['message']}"
        return result.get("value", result) if isinstance(result, dict) else result

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1).strip(b":"), b""))
        assert length, f"Firefox has ended:\n{self.live.log('firefox')}"
        return json.loads(self._stream.read(int(length)))


class Window:
    """A page of the stage. As in a Tab, `probe` notes what it draws."""

    def __init__(self, browser, handle, url, size):
        self._browser, self._handle = browser, handle
        self._command("SetWindowRect", width=size[0], height=size[1])
        self.load(url)

    def load(self, url):
        self._command("Navigate", url=url)
        self._run(NOTE_ERRORS + (_FOLDER / "probe.js").read_text())

    def evaluate(self, expression, *arguments):
        return self._run(f"return ({expression})", *arguments)

    def wait(self, expression, *arguments):
        self._browser.live.wait(lambda: self.evaluate(expression, *arguments), f"{expression} {arguments}")

    def wait_for_text(self, selector, text):
        self.wait("document.querySelector(arguments[0])?.innerText.includes(arguments[1])", selector, text)

    def click(self, name):
        button = self._find("xpath", f'//button[not(@hidden)][normalize-space()="{name}"]')
        self._command("ElementClick", id=button)

    def type(self, text):
        self._command("ElementSendKeys", id=self._find("css selector", "#words"), text=text + ENTER)

    def problems(self):
        """Its script errors, the violations of its policy, and what overlaps or is cut off."""
        check = (_FOLDER / "layout.js").read_text().strip().removesuffix(";")
        return self.evaluate(f"[...errors, ...probe.violations, ...(\n{check})(arguments[0])]", PARTS)

    def _find(self, using, value):
        (element,) = self._command("FindElement", using=using, value=value).values()
        return element

    def _run(self, script, *arguments):
        return self._command("ExecuteScript", script=script, args=arguments)

    def _command(self, name, /, **parameters):
        self._browser.command("SwitchToWindow", handle=self._handle, focus=False)
        return self._browser.command(name, **parameters)
