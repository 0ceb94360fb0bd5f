"""How fast the 3D view draws without a graphics card, and what it costs: python benchmarks/view_3d.py

The whole graph runs, with / at 1280 x 720 in headless Chromium, which has no graphics card. The robot dances.
The figures are the frames that the page shows per second, and the processor time of all of the browser's processes.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

import psutil
from playwright.sync_api import Page

from support.browser import chromium
from support.live import Live, free_port

DANCES = 3
MEASURED_S = 7.0
COUNT_FRAMES = """window.shown = 0;
const { putImageData } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.putImageData = function (...rest) {
  shown += this.canvas.id === "scene";
  putImageData.apply(this, rest);
};"""


def browser_cpu_s() -> float:
    processes = [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]
    return float(sum(each.cpu_times().user + each.cpu_times().system for each in processes))


def dance(live: Live, page: Page) -> tuple[float, float]:
    """Frames per second, and cores."""
    since = len(live.events)
    page.fill("#words", "Dance for eight seconds")
    page.keyboard.press("Enter")
    live.wait_event(since, type="step", kind="dance", state="started")
    frames, cpu_s, began = page.evaluate("shown"), browser_cpu_s(), time.monotonic()
    time.sleep(MEASURED_S)
    frames, cpu_s, took_s = page.evaluate("shown") - frames, browser_cpu_s() - cpu_s, time.monotonic() - began
    live.wait_event(since, type="turn", state="ended")
    return frames / took_s, cpu_s / took_s


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Live(folder) as live, chromium() as browser:
        live.run("--port", port := free_port(), env={"LLM_PROVIDER": "none"})
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.add_init_script(COUNT_FRAMES)
        page.goto(f"http://localhost:{port}/")
        page.wait_for_selector(".staged #scene")
        live.wait_event(type="turn", state="ended")  # the greeting
        rates, cores = zip(*(dance(live, page) for _ in range(DANCES)), strict=True)
    print(f"median {statistics.median(rates):.1f} frames a second, on {statistics.median(cores):.2f} cores")
    print("all:", ", ".join(f"{rate:.1f} on {share:.2f}" for rate, share in zip(rates, cores, strict=True)))


if __name__ == "__main__":
    main()
