"""Faults on the live graph.

With no flags: each fault in the middle of a turn, with the default models and everything on, and how long the graph
takes to be back. It needs root and PulseAudio.
With --rounds: seeded rounds that kill, suspend and restart nodes while moves and stops arrive.
"""

import argparse
import os
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from avatar import srv
from support import lobby
from support.fault_rounds import Rounds
from support.faults import Trial, fragile_machine
from support.fragile_graph import fragile_graph
from support.live import free_port
from support.scenarios import STARTED

NODES = sorted({*STARTED, *lobby.NODES})
OTHER_FAULTS = ["kill the model", "suspend the model", "unplug the sound card", "fill the disk"]


class RealModel:
    def __init__(self, live):
        self._live, self._was_killed = live, False
        self.started_by = next(
            name for name, node in live.node_processes().items() if node == lobby.model_process(live).parent()
        )

    def request_to_walk(self, way, fault):
        if fault == "fill the disk":  # nothing is written while a known voice is in the conversation
            self._live.call(srv.Submit, "director/submit", kind="end_conversation")
        return f"Walk {way} for two seconds and tell me the capital of Spain."

    @contextmanager
    def harmed(self, verb):
        process = lobby.model_process(self._live)
        getattr(process, verb)()
        self._was_killed = verb == "kill"
        try:
            yield
        finally:
            with suppress(psutil.NoSuchProcess):
                process.resume()

    def wait_until_back(self):
        if self._was_killed:
            self._live.wait(self._answers, "the model to be back")
            self._was_killed = False

    def _answers(self):
        turn = self._live.call(srv.Submit, "director/submit", kind="say", text="What is the capital of Italy?").turn
        self._live.wait_event(type="turn", turn=turn)
        return any("Rome" in said.get("text", "") for said in self._live.find(type="said", turn=turn))


def time_recoveries(folder, faults):
    with (
        fragile_machine(folder) as (live, card, disk),
        lobby.running(live, "--audio", "device", "--port", free_port(), models={"talk": {"timeout_s": 10}}),
    ):
        model = RealModel(live)
        trial = Trial(live, card, disk, model)
        print(f"The model was started by {model.started_by}.")
        for fault in faults or [*(f"kill {node}" for node in NODES), *OTHER_FAULTS]:
            back_s, notice = trial.suffer(fault)
            print(f"{fault:24} {back_s:5.1f} s   {notice}", flush=True)


def run_rounds(folder, seed, numbers):
    outcomes = []
    with fragile_graph(folder, limit_s=300 + 60 * len(numbers)) as graph:
        os.environ["ROS_DOMAIN_ID"] = str(graph.live.domain)
        rounds = Rounds(graph, seed)
        for number in numbers:
            began = time.monotonic()
            outcomes.append(outcome := rounds.run(number))
            verdict = "FAILED: " + "; ".join(outcome.violations) if outcome.violations else "ok"
            facts = f"drove={outcome.drove:d} owed={outcome.stop_owed:d} unguarded={outcome.unguarded_s:.2f}"
            print(f"{number:4} {time.monotonic() - began:4.1f} s  {facts}  {verdict}  [{outcome.plan}]", flush=True)
    failed = sum(bool(outcome.violations) for outcome in outcomes)
    print(
        f"{len(outcomes)} rounds, {failed} failed. The base drove in {sum(each.drove for each in outcomes)}, and a "
        f"stop was owed in {sum(each.stop_owed for each in outcomes)}. "
        f"{sum(each.released for each in outcomes)} ended with a release. "
        f"The longest drive without a safeguard was {max(each.unguarded_s for each in outcomes):.2f} s."
    )
    return failed


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("faults", nargs="*", help=f"by default all: kill NODE, {', '.join(OTHER_FAULTS)}")
parser.add_argument("--rounds", type=int, default=0, help="how many seeded rounds to run")
parser.add_argument("--first", type=int, default=0, help="the number of the first round")
parser.add_argument("--seed", type=int, default=1)
args = parser.parse_args()
with tempfile.TemporaryDirectory() as folder:
    if args.rounds > 0:
        sys.exit(bool(run_rounds(folder, args.seed, range(args.first, args.first + args.rounds))))
    time_recoveries(folder, args.faults)
