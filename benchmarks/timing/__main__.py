"""Times everything that a user can ask for, on a small input and on one ten times as large.

    python benchmarks/timing [PART ...]

It uses the small set-up and a scripted model. Speech and steps are timed until they begin.
"""

import argparse
import os
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "test"))

import offline
import running
from workplace import Workplace

from avatar_bringup.cli import COMMANDS
from support.live import Live
from support.scripted_llm import ScriptedLLM

OFFLINE = {part.__name__: part for part in (offline.commands, offline.documents)}
RUNNING = {part.__name__: part for part in (running.remote, running.client, running.mcp, running.console)}


def measure(parts, size):
    """The seconds that each thing took, by its name."""
    with tempfile.TemporaryDirectory() as folder, Live(folder) as live, ScriptedLLM() as model:
        live.env |= model.env | {"AVATAR_RECOGNISER": "base"}
        os.environ["ROS_DOMAIN_ID"] = str(live.domain)
        with Workplace(live, size) as place:
            for name in filter(parts.__contains__, OFFLINE):
                OFFLINE[name](place)
            if parts & RUNNING.keys():
                running.start(place)
            for name in filter(parts.__contains__, RUNNING):
                RUNNING[name](place)
    return place.seconds


parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"by default all: {', '.join(OFFLINE | RUNNING)}")
chosen = set(parser.parse_args().parts or OFFLINE | RUNNING)
if unknown := chosen - {*OFFLINE, *RUNNING}:
    parser.error(f"there is no part {unknown.pop()}")
rows = defaultdict(str)
for size in (1, 10):
    for name, seconds in measure(chosen, size).items():
        rows[name] += f"{seconds * 1000:10,.0f}"
print(f"{'milliseconds':62}{'small':>10}{'tenfold':>10}")
for name, figures in rows.items():
    print(f"{name:62}{figures}")
if chosen >= {"commands", "remote", "mcp"}:
    missing = COMMANDS.keys() - {name.split()[1].strip(",") for name in rows if name.startswith("avatar ")}
    assert not missing, f"These commands are not timed: {missing}"
