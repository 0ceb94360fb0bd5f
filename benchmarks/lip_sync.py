"""How far the mouth that a browser draws is from the sound that it plays: python benchmarks/lip_sync.py [PATH]

The whole graph runs, with the page (/face, or PATH) in headless Chromium. For each sentence, the figure is the shift
at which the open area of the drawn mouth best matches the level at the page's audio output.
"""

import statistics
import sys
import tempfile
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from avatar import srv
from support.browser import chromium
from support.live import Live, free_port
from support.scripted_llm import ScriptedLLM
from support.tab import Tab

SENTENCES = {
    "en": [  # Piper, with phoneme times
        "Maybe my mother bought a map of Panama before the party.",
        "A big brown puppy jumped up, and barked at the postman.",
        "Welcome to the museum, where robots talk about art.",
        "Please put the purple bottle back on top of the cupboard.",
        "Tomorrow morning may be damp, but the afternoon is warm.",
        "How much marmalade can a baby panda possibly want?",
    ],
    "de": [  # espeak-ng, with loudness alone
        "Mama und Papa backen am Abend einen Apfelkuchen.",
        "Willkommen im Museum, wo Roboter über Bilder sprechen.",
        "Morgen bleibt es warm, aber am Montag kommt Regen.",
    ],
}
REFRESH_MS = 1000 / 60  # a frame is seen one refresh after it is drawn


def lag_ms(tab: Tab) -> int:
    """Positive: the mouth is late."""
    heard, seen = np.array(tab.played("at")), np.array(tab.drawn("at")) + REFRESH_MS
    times = np.arange(heard[0], heard[-1], 2.0)
    # The page has gone on taking notes meanwhile.
    level, mouth = np.interp(times, heard, tab.played()[: len(heard)]), np.sqrt(tab.drawn("mouth"))

    def match(shift_ms: int) -> float:
        showing = np.maximum(np.searchsorted(seen, times + shift_ms) - 1, 0)
        return np.corrcoef(level, mouth[showing])[0, 1]

    return max(range(-300, 301, 2), key=match)


def main(path: str = "/face") -> None:
    with tempfile.TemporaryDirectory() as folder, ScriptedLLM() as llm, Live(folder) as live, chromium() as browser:
        live.run("--port", port := free_port(), env=llm.env)
        tab = Tab(browser, f"http://localhost:{port}{path}", webgl=path != "/face")
        tab.page.keyboard.press("a")
        tab.wait(lambda: live.find(type="turn", state="ended"), "the greeting")
        for language, sentences in SENTENCES.items():
            lags = []
            for text in sentences:
                tab.forget()
                turn = live.call(srv.Submit, "director/submit", kind="speak", text=text, language=language).turn
                live.wait_event(type="turn", state="ended", turn=turn)
                lags.append(lag_ms(tab))
            print(f"{language}: median {statistics.median(lags):+.0f} ms, worst {max(lags, key=abs):+d} ms, all {lags}")


if __name__ == "__main__":
    main(*sys.argv[1:])
