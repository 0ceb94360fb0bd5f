"""`avatar status`: lists the open work in the ledger. It needs no running robot."""

import argparse
import time

from avatar_bringup.terminal.console import report
from avatar_core.files.paths import state_dir
from body_events.ledger import FILE_NAME, read_entries


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--namespace", default="", help="of the robot, if it runs in one")


def run(args: argparse.Namespace) -> int:
    path = state_dir(args.namespace) / FILE_NAME
    entries = read_entries(path) if path.exists() else []
    for entry in entries:
        state, age_s = "delivered" if entry.director else "waiting", time.time() - entry.admitted
        jobs = {job: outcome or "open" for job, outcome in entry.jobs.items()}
        listed = ", ".join(f"{job} {outcome}" for job, outcome in jobs.items())
        record = {"id": entry.id, "kind": entry.kind, "t": entry.admitted, "state": state, "jobs": jobs}
        report(args, record, f"{entry.id}  {entry.kind} {age_s:.0f} s ago, {state}: {listed}")
    if not entries and not args.json:
        print("No open work.")
    return 0
