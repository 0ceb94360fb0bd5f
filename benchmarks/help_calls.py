"""How well calls for help are found, and how often other words are taken for one.

    python benchmarks/help_calls.py                    the wordings that were set aside, and the time for each
    python benchmarks/help_calls.py UTTERANCES         also CLINC150 and the German sentences in that folder
    python benchmarks/help_calls.py UTTERANCES --parts 1 2     only those twelfths of the two

The parts 0, 3, 6 and 9 were looked at while tuning.
"""

import argparse
import csv
import statistics
import time
import zlib
from pathlib import Path

from avatar_core.profile.file import Profile
from avatar_director.parser.direct import DirectParser
from avatar_director.parser.help import offline_help_finder

PARTS = 12


def rows_of(file: Path) -> list[dict[str, str]]:
    with file.open(encoding="utf-8") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("utterances", nargs="?", type=Path)
    parser.add_argument("--parts", nargs="+", type=int, default=range(PARTS))
    parser.add_argument("--plain", action="store_true", help="with no model")
    args = parser.parse_args()
    profile = Profile.model_validate({"languages": ["en", "de", "fr", "es"], "help": {"by_meaning": not args.plain}})
    call_in = offline_help_finder(profile, DirectParser(profile))

    rows, times_s = rows_of(Path(__file__).parent / "help/set_aside.tsv"), []
    for row in rows:
        began = time.thread_time()
        row["found"] = call.kind if (call := call_in(row["text"])) else "none"
        times_s.append(time.thread_time() - began)
        if row["found"] != row["kind"]:
            print(f"  {row['kind']} taken for {row['found']}: {row['text']}")
    for language in (*profile.languages, "all"):
        its = [row for row in rows if language in (row["language"], "all")]
        calls, others = ([row for row in its if (row["kind"] != "none") is wanted] for wanted in (True, False))
        found, right = sum(row["found"] != "none" for row in calls), sum(row["found"] == row["kind"] for row in calls)
        alarms = sum(row["found"] != "none" for row in others)
        print(f"{language}: {found} of {len(calls)} found, {right} of the right kind; {alarms} of {len(others)} false")
    print(f"processor time: median {statistics.median(times_s) * 1000:.1f} ms")

    if args.utterances:
        clinc = [row["text"] for row in rows_of(args.utterances / "en_clinc150.tsv")]
        german = (args.utterances / "de_commonvoice.txt").read_text(encoding="utf-8").splitlines()
        for name, texts in (("CLINC150", clinc), ("German sentences", german)):
            chosen = [text for text in texts if zlib.crc32(text.encode()) % PARTS in args.parts]
            hits = [f"  {call.kind}: {text}" for text in chosen if (call := call_in(text))]
            print(*hits, f"{name}: {len(hits)} of {len(chosen)} ({len(hits) / len(chosen):.2%})", sep="\n", flush=True)


if __name__ == "__main__":
    main()
