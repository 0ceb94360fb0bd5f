"""Prints the console's list as JSON. The director runs this as a process, so that it never holds the model itself."""

import json
import os
import sys
from dataclasses import asdict, replace
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from avatar_core.errors import UserError
from avatar_director.questions.export import as_csv
from avatar_director.questions.grouping import grouped
from avatar_director.questions.store import QuestionStore
from avatar_director.questions.week import week_until

_SHOWN_GROUPS = 200  # the CSV has all
_SHOWN_WORDINGS = 10
_SHOWN_ANSWERS = 4


def listing(folder: Path, now: float, since_s: float, *, only_unanswered: bool, time_zone: str = "") -> str:
    zone = ZoneInfo(time_zone) if time_zone else None
    store = QuestionStore(folder, zone)
    groups = grouped(store.read(now, since_s=since_s, only_unanswered=only_unanswered))
    shown = [
        replace(group, other_wordings=group.other_wordings[:_SHOWN_WORDINGS], answers=group.answers[:_SHOWN_ANSWERS])
        for group in groups[:_SHOWN_GROUPS]
    ]
    week = week_until(datetime.fromtimestamp(now, zone).date(), store.counts())
    more = len(groups) - len(shown)
    return json.dumps({"groups": list(map(asdict, shown)), "more": more, "csv": as_csv(groups), "week": week})


def main(folder: str, now: str, since_s: str, which: str, time_zone: str) -> None:
    os.nice(10)  # the conversation comes first
    only_unanswered = which == "unanswered"
    try:
        print(listing(Path(folder), float(now), float(since_s), only_unanswered=only_unanswered, time_zone=time_zone))
    except UserError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(*sys.argv[1:])
