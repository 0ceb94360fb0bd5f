"""How far each visual is from the first sample of its sentence: python benchmarks/visuals.py [PATH]

The whole graph presents the tour twice, with the page (/face, or PATH) in headless Chromium. A visual counts from the
first frame that has it, with its image or clip loaded. Positive: the visual is late.
"""

import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from avatar import msg
from avatar_core.ros import qos
from support.browser import chromium
from support.live import Live, free_port
from support.tab import Tab


def lags_s(tab, screens, events):
    """For each slide that the tab has drawn: its kind, and how long after the first sample of its sentence."""
    cues = {visual.id: visual.cue for screen in screens for visual in (screen.shown, *screen.upcoming)}
    starts = {event["id"]: event["t"] for event in events if (event["type"], event.get("state")) == ("said", "started")}
    whole = (slide for slide in tab.slides() if slide["loaded"] or slide["kind"] not in ("image", "clip", "picture"))
    return [
        (slide["kind"], slide["unixS"] - starts[cues[slide["id"]]])
        for slide in whole
        if cues.get(slide["id"]) in starts
    ]


def main(path: str = "/face") -> None:
    with tempfile.TemporaryDirectory() as folder, Live(folder) as live, chromium() as browser:
        live.run("--port", port := free_port(), env={"LLM_PROVIDER": "none"})
        screens = live.watch(msg.Screen, "screen", qos.LATCHED)
        tab = Tab(browser, f"http://localhost:{port}{path}", webgl=path != "/face")
        tab.page.keyboard.press("a")
        tab.wait(lambda: live.find(type="turn", state="ended"), "the greeting")
        for _ in range(2):
            live.avatar("present", "tour").check_returncode()
        lags = [(kind, round(1000 * lag_s)) for kind, lag_s in lags_s(tab, screens, live.events)]
        each = [lag for _, lag in lags]
        print(
            f"{len(lags)} of 16: median {statistics.median(each):+.0f} ms, worst {max(each, key=abs):+d} ms, all {lags}"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
