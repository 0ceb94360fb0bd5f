"""A page of the stage in a browser, and what it has drawn and played."""

import io
import os
import time
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from support.live import PATIENCE_S

expect.set_options(timeout=PATIENCE_S * 1000)

NO_WEBGL = """const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
  return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
};"""

GRAPHICS_CARD = """const ask = WebGL2RenderingContext.prototype.getParameter;
WebGL2RenderingContext.prototype.getParameter = function (name) {
  return name === 0x9246 ? "A card" : ask.call(this, name); // UNMASKED_RENDERER_WEBGL
};
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
  return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
};"""
PARTS = (
    "button, input, select, a, h1, h2, #phase, #badges li, .notice, #captions p, #screen, #face, section, aside, "
    "#transcript p, #question-groups :is(b, p, small), #week :is(p, table), textarea"
)


def keep_screenshot(page, name, **options):
    """For a person to look at, if AVATAR_SCREENSHOTS names a folder."""
    if folder := os.environ.get("AVATAR_SCREENSHOTS"):
        page.wait_for_timeout(400)  # for the 3D view
        page.screenshot(path=Path(folder) / f"{name}.png", animations="disabled", **options)


class Tab:
    """Without a graphics card 3D is costly, so a tab has WebGL only if it asks."""

    def __init__(self, browser, url, *, webgl=False, size=(960, 600), script="", **options):
        self.errors = []
        self.page = browser.new_page(viewport={"width": size[0], "height": size[1]}, **options)
        self.page.set_default_timeout(PATIENCE_S * 1000)
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.add_init_script(path=Path(__file__).with_name("probe.js"))
        self.page.add_init_script(script + ("" if webgl else NO_WEBGL))
        self.page.goto(url)

    def close(self):
        """Returns the console's errors and the violations of the page's policy."""
        if self.page.is_closed():
            return self.errors
        problems = self.errors + self.page.evaluate("probe.violations")
        self.page.context.close()
        return problems

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def text(self):
        return self.page.inner_text("body")

    def type(self, text):
        self.page.fill("#words", text)
        self.page.keyboard.press("Enter")

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def layout_faults(self):
        return self.page.evaluate(Path(__file__).with_name("layout.js").read_text(), PARTS)

    def forget(self):
        self.page.evaluate("probe.frames.splice(0, probe.frames.length - 1); probe.sound = []")

    def drawn(self, measure):
        """For each frame of the face, the pixels that are `mouth`, `red` or `white`; or `at`, its time."""
        return self.page.evaluate("measure => probe.frames.map(frame => frame[measure])", measure)

    def played(self, measure="level"):
        """The output's level, or `at`, the time at which that is heard, about every 10 ms."""
        return self.page.evaluate("measure => probe.sound.map(block => block[measure])", measure)

    def slides(self):
        """Each slide that has been drawn: its `id`, `kind`, `unixS`, and whether its media had `loaded`."""
        return self.page.evaluate("probe.slides")

    def share_of_board(self, colour):
        """How much of the board is drawn in that colour."""
        picture = Image.open(io.BytesIO(self.page.screenshot(clip=self.page.locator("#board").bounding_box())))
        return (abs(np.asarray(picture.convert("RGB")).astype(int) - colour).sum(axis=2) < 12).mean()

    def pixels(self, only=""):
        """A screenshot as rows of RGB. With a selector, of that element and the page's background alone."""
        show = """([only, hide]) => document.querySelectorAll(`main > :not(${only})`).forEach(
          element => element.style.opacity = hide ? 0 : "")"""
        self.page.evaluate(show, [only or "*", True])
        picture = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
        self.page.evaluate(show, [only or "*", False])
        return np.asarray(picture).astype(int)

    def wait(self, condition, what):
        """The first truthy result of `condition()`."""
        deadline = time.monotonic() + PATIENCE_S
        while not (result := condition()):
            assert time.monotonic() < deadline, f"gave up waiting for {what}: {self.errors}\n{self.text()}"
            self.page.wait_for_timeout(50)
        return result
