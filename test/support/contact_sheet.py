"""Draws the animator's expressions with the page's own painter. As a program, it saves them as one picture."""

import base64
import io
import sys
from pathlib import Path

from PIL import Image

from avatar_core.protocol.steps import EMOTIONS, GRIMACES, Step
from avatar_stage.server import page_folder
from rig_control.face.animator import Animator
from rig_control.face.poses import clips
from support.browser import chromium

STEPS = [
    *(Step("emotion", variant, 3.0) for variant in EMOTIONS),
    *(Step("grimace", variant, 3.0) for variant in GRIMACES),
    *(Step(kind, duration_s=3.0) for kind in ("wink", "eye_roll", "spin")),
    Step("emotion", "neutral", 3.0),
]

DRAW_SHEET = """async (poses) => {
  const { paint } = await import("./painter.js");
  const [columns, width, height, gap, label] = [6, 208, 130, 8, 22];
  const sheet = Object.assign(document.createElement("canvas"), {
    width: columns * (width + gap) + gap, height: Math.ceil(poses.length / columns) * (height + label + gap) + gap });
  const cell = Object.assign(document.createElement("canvas"), { width, height });
  const pen = sheet.getContext("2d");
  Object.assign(pen, { fillStyle: "#1d2440", font: "700 15px Nunito", textAlign: "center" });
  await document.fonts.load(pen.font);
  pen.fillRect(0, 0, sheet.width, sheet.height);
  pen.fillStyle = "#eef3ff";
  poses.forEach(([name, pose], i) => {
    const [x, y] = [gap + (i % columns) * (width + gap), gap + Math.floor(i / columns) * (height + label + gap)];
    paint(cell, pose);
    pen.drawImage(cell, x, y);
    pen.fillText(name, x + width / 2, y + height + 18);
  });
  return sheet.toDataURL().split(",")[1];
}"""


def stills():
    """Each expression's channels at its most telling moment, by name."""
    poses = {}
    for step in STEPS:
        animator = Animator(seed=0)
        animator.calm = True
        animator.start(step, now=0.0)
        poses[str(step).removeprefix("emotion:")] = animator.frame(3.0 * clips()[str(step)].still or 2.0).pose
    for phase in ("listening", "thinking"):
        animator = Animator(seed=0)
        animator.set_phase(phase, now=0.0)
        poses[f"({phase})"] = animator.frame(1.0).pose
    return poses


def open_painter(browser):
    """An empty page from which the bundle's files load, with no server."""
    page = browser.new_page()
    page.route("**/*", lambda route: route.fulfill(path=page_folder() / route.request.url.rpartition("/")[2]))
    page.route(
        "**/", lambda route: route.fulfill(content_type="text/html", body='<link rel="stylesheet" href="style.css">')
    )
    page.goto("http://localhost/")
    return page


def save_small(png, file):
    """With a palette, which makes it a fraction of the size."""
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2).save(file, optimize=True)


if __name__ == "__main__":
    file = Path(sys.argv[1])
    with chromium() as browser:
        picture = open_painter(browser).evaluate(DRAW_SHEET, list(stills().items()))
    save_small(base64.b64decode(picture), file)
    print(file)
