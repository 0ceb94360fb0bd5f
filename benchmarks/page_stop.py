"""How long the stop button takes while the page draws a dancing robot in 3D: python benchmarks/page_stop.py

The whole graph runs, with / in headless Chromium, which draws the robot on the processor. The figure is the time from
the mouse button going down, at a random moment of a dance, to `motion_server` cancelling that dance.
"""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from std_srvs.srv import Trigger

from support.browser import chromium
from support.live import Live, free_port
from support.scripted_llm import ScriptedLLM
from support.tab import Tab

PRESSES = 30


def press_ms(live: Live, tab: Tab, after_s: float) -> float:
    since = len(live.events)
    tab.button("Emergency stop").hover()
    tab.type("Dance for eight seconds")
    live.wait_event(since, type="step", kind="dance", state="started")
    time.sleep(after_s)
    pressed = time.time()
    tab.page.mouse.down()
    cancelled = live.wait_event(since, type="step", kind="dance", state="cancelled")
    tab.page.mouse.up()
    tab.button("Release…").wait_for()
    live.call(Trigger, "clear_emergency_stop")
    tab.button("Release…").wait_for(state="detached")
    return 1000 * (cancelled["t"] - pressed)


def main() -> None:
    chance = random.Random(0)
    with tempfile.TemporaryDirectory() as folder, ScriptedLLM() as llm, Live(folder) as live, chromium() as browser:
        live.run("--port", port := free_port(), env=llm.env)
        tab = Tab(browser, f"http://localhost:{port}/", webgl=True)
        tab.wait(lambda: live.find(type="turn", state="ended"), "the greeting")
        tab.page.wait_for_selector(".staged #scene")
        times = sorted(press_ms(live, tab, chance.uniform(1, 3)) for _ in range(PRESSES))
    print(f"median {statistics.median(times):.0f} ms, worst {times[-1]:.0f} ms, all {[round(ms) for ms in times]}")


if __name__ == "__main__":
    main()
