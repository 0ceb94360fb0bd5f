"""How well the guide profile's skill is found by meaning.

    python benchmarks/skill_matching.py DATA_FOLDER [--rows tuning] [--config guide]

The sentences in skill_requests.tsv are model-written and model-labelled. Every third is set aside, and is reported by
default. Sentences that ask for no place also come from CLINC150 (Larson et al. 2019), every 40th row.
"""

import argparse
import csv
import time
from collections import Counter
from pathlib import Path

from avatar_core.profile.file import load_profile
from avatar_skills.matching import SkillMatcher


def read(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--rows", choices=("tuning", "set-aside"), default="set-aside")
    parser.add_argument("--config", default="guide")
    args = parser.parse_args()
    matcher = SkillMatcher(load_profile(args.config))
    own = read(Path(__file__).with_name("skill_requests.tsv"))
    others = read(args.data / "utterances/en_clinc150.tsv")[::40]
    sets = {
        "requests": [row for row in own if row["place"]],
        "other talk about the places": [row for row in own if not row["place"]],
        "CLINC150": [{"text": row["text"], "language": "en", "place": ""} for row in others],
    }
    for name, rows in sets.items():
        rows = [row for number, row in enumerate(rows) if (number % 3 == 2) == (args.rows == "set-aside")]
        counts, began = Counter(), time.process_time()
        for row in rows:
            match = matcher.match(row["text"], row["language"])
            place = dict(match.arguments)["place"] if match else ""
            verdict = "right" if place == row["place"] else "wrong"
            how = "nothing" if not match else "drives" if match.sure else "asks first"
            counts[f"{how} ({verdict})"] += 1
            if verdict == "wrong":
                print(f"  {how} {place}: {row['text']}")
        cpu_ms = 1000 * (time.process_time() - began) / len(rows)
        print(f"{name}, {len(rows)} sentences: {dict(counts)}; {cpu_ms:.0f} ms of CPU each")


if __name__ == "__main__":
    main()
