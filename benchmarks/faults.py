"""Faults on the live graph.

With no flags: each fault in the middle of a turn, with documents, skills and a camera, and how long the graph takes to
be back. It needs root and PulseAudio.
With --rounds: seeded rounds that kill, suspend and restart nodes while moves and stops arrive.
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from support import lobby
from support.fault_rounds import Rounds
from support.faults import FAULTS as USUAL_FAULTS
from support.faults import fragile_robot
from support.fragile_graph import fragile_graph

FAULTS = [*(f"kill {node}" for node in lobby.NODES), *USUAL_FAULTS]


def time_recoveries(folder, faults):
    with fragile_robot(folder, in_lobby=True) as trial:
        for fault in faults:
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
parser.add_argument("faults", nargs="*", help=f"by default all: {', '.join(FAULTS)}")
parser.add_argument("--rounds", type=int, default=0, help="how many seeded rounds to run")
parser.add_argument("--first", type=int, default=0, help="the number of the first round")
parser.add_argument("--seed", type=int, default=1)
args = parser.parse_args()
with tempfile.TemporaryDirectory() as folder:
    if args.rounds > 0:
        sys.exit(bool(run_rounds(folder, args.seed, range(args.first, args.first + args.rounds))))
    time_recoveries(folder, args.faults or FAULTS)
