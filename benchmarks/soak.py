"""A long run with the default models and everything on: memory, threads, file handles and latency as it goes.

Each round has every kind of turn. Most replies are interrupted at their first sound, which is where things get left
behind. It fails if a turn goes wrong, a process ends, or something grows after the first rounds.
"""

import argparse
import itertools
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from race.call import call
from recordings import Clip

from avatar import srv
from support import lobby
from support.live import Live, free_port
from support.voices import spoken

SAID = {"type": "said", "state": "started"}
MODELS_SOURCES = ("model", "research")  # the second, once it has seen words from the documents
TOPICS = ("comets", "bees", "glaciers", "violins", "volcanoes", "owls", "bridges")
ROUND = (
    ("Tell me about {topic}.", SAID),
    ("Where are the toilets?", {"type": "lookup", "state": "answered"}),
    ("Vision, wink", {"type": "step", "state": "started"}),
    ("Why are {topic} interesting?", SAID),
    ("My laptop needs to get online, can it?", {"type": "lookup"}),
    ("Take me to {place}", {"type": "skill", "state": "started"}),
    ("Stop", {"type": "stop"}),
    ("Switch the lamp on", {"type": "skill", "kind": "lamp", "state": "done"}),
    ("What do children like about {topic}?", SAID),
    ("I want to talk to a person", {"type": "skill", "kind": "call_staff", "state": "done"}),
)
SPOKEN = "I would like to know why the sky is blue on a sunny day."
ROUNDS_IN_A_ROW = 3  # of the table


class Usage(NamedTuple):
    memory_mb: int  # PSS
    threads: int
    handles: int


MOST_GROWTH = Usage(memory_mb=150, threads=8, handles=8)


def play_round(live, port, number, question):
    """The seconds from each typed question for the model to its first sound."""
    since = len(live.events)

    def is_answered():
        return any(said["source"] in MODELS_SOURCES for said in live.find(since, **SAID))

    call(port, question, block_s=0.04, lead_s=0.3, done=is_answered)
    live.wait_event(since, type="heard", source="voice", speaker=lobby.PERSON)
    live.wait(is_answered, "the answer to the spoken question")
    words = {"topic": TOPICS[number % len(TOPICS)], "place": ("the shop", "the dinosaurs")[number % 2]}
    waits_s = []
    for text, event in ROUND:
        since, began = len(live.events), time.time()
        turn = live.call(srv.Submit, "director/submit", kind="say", text=text.format(**words)).turn
        happened = live.wait_event(since, **event, turn=turn)
        if event is SAID:
            waits_s.append(happened["t"] - began)
    live.wait_event(since, type="turn", turn=turn)
    return waits_s


def processes(live):
    return live.node_processes() | {"model": lobby.model_process(live)}


def soak(live, port, staff, minutes):
    started, question = processes(live), Clip("", "en", "", spoken(SPOKEN))
    end, rounds, rows, ready = time.monotonic() + 60 * minutes, itertools.count(), [], len(live.events)
    print("turns   PSS MB  threads  handles  median ms   PSS by process")
    while time.monotonic() < end:
        waits_s = [it for _ in range(ROUNDS_IN_A_ROW) for it in play_round(live, port, next(rounds), question)]
        live.wait_event(ready, type="schedule", state="started")
        assert processes(live) == started, live.log("run")
        memory = {name: round(each.memory_full_info().pss / 1e6) for name, each in started.items()}
        threads = sum(each.num_threads() for each in started.values())
        rows.append(Usage(sum(memory.values()), threads, sum(each.num_fds() for each in started.values())))
        played = len(rows) * ROUNDS_IN_A_ROW
        assert len(staff.bodies) == played, "each call for help reaches the staff once"
        figures = "".join(f"{value:9}" for value in rows[-1])
        wait_ms = statistics.median(waits_s) * 1000
        print(f"{played * (len(ROUND) + 1):5}{figures} {wait_ms:10.0f}   {memory}", flush=True)
    notices = {notice["text"] for notice in live.find(ready, type="notice") if "cause" not in notice}
    assert all("a stop came first" in text for text in notices), notices  # which drops an item of the schedule
    for name, first, last, most in zip(Usage._fields, rows[0], rows[-1], MOST_GROWTH, strict=True):
        assert last - first <= most, f"{name} grew from {first} to {last}"
    print("All checks have passed.")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--minutes", type=float, default=5.5, help="after so long, it begins no further row")
minutes = parser.parse_args().minutes
with (
    tempfile.TemporaryDirectory() as folder,
    Live(folder, limit_s=900 + 60 * minutes) as live,
    lobby.running(live, "--port", port := free_port()) as staff,
):
    soak(live, port, staff, minutes)
