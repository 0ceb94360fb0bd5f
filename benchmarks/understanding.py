"""The direct parser and the judge on public text: python benchmarks/understanding.py DATA_FOLDER [PART...]"""

import argparse
import csv
import json
import math
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median, quantiles

import yaml

from avatar_core.profile.file import Profile, load_profile
from avatar_core.protocol.steps import MUSIC_KINDS, STOP_KINDS
from avatar_director.parser.direct import DirectParser

sys.path.append(str(Path(__file__).parents[1] / "test"))
from support.wordings import meaning_of, rows

SPEAKING = "The blue whale is the largest animal that has ever lived"


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def avatar(command, lines, *options):
    arguments = [sys.executable, "-m", "avatar_bringup", command, "--json", *options]
    printed = subprocess.run(arguments, input="\n".join(lines), capture_output=True, text=True, check=True).stdout
    return [json.loads(line) for line in printed.split("\n")[:-1]]


def list_body_steps(name, texts):
    parsed = avatar("parse", texts)
    moved = [line for line in parsed if any(step["kind"] not in MUSIC_KINDS | STOP_KINDS for step in line["steps"])]
    others = Counter(step["kind"] for line in parsed if line not in moved for step in line["steps"])
    print(f"{name}: a body step on {len(moved)} of {len(parsed):,}; other steps: {dict(others)}")
    for line in moved:
        print(f"  {line['text']} -> {line['steps']}")
    return parsed


def clinc(data):
    requests = table(data / "utterances/en_clinc150.tsv")
    parsed = list_body_steps("CLINC", [row["text"] for row in requests])
    print(
        "  by intent:",
        dict(Counter(row["intent"] for row, line in zip(requests, parsed, strict=True) if line["steps"])),
    )


def german(data):
    parsed = list_body_steps("German", (data / "utterances/de_commonvoice.txt").read_text("utf-8").splitlines())
    print("  with any step:", [line["text"] for line in parsed if line["steps"]])


def huric(data):
    list_body_steps("HuRIC", [row["text"] for row in table(data / "utterances/en_huric.tsv")])


def scout(data):
    moves, wrong, opposite = table(data / "utterances/en_scout_moves.tsv"), [], 0
    for row, line in zip(moves, avatar("parse", [row["text"] for row in moves]), strict=True):
        key, unit = ("angle_rad", math.pi / 180) if row["kind"] == "turn" else ("distance_m", 0.3048)
        found = [(step["kind"], step.get("variant"), round(step.get(key, 0) / unit, 2)) for step in line["steps"]]
        opposite += any(kind == row["kind"] and variant != row["direction"] for kind, variant, _ in found)
        if found != [(row["kind"], row["direction"], float(row["degrees_or_feet"]))]:
            wrong.append(f"\n  {row['text']} -> {found or 'left to the model'}")
    print(f"SCOUT: {len(moves) - len(wrong)} of {len(moves)} right, {opposite} in the opposite direction", *wrong)


def stops(data):
    """Everyday sentences that stop the robot. CLINC's intent `cancel` does ask for a stop."""
    parser = DirectParser(Profile())
    groups = {
        "CLINC": [row["text"] for row in table(data / "utterances/en_clinc150.tsv") if row["intent"] != "cancel"],
        "German": (data / "utterances/de_commonvoice.txt").read_text("utf-8").splitlines(),
    }
    for name, texts in groups.items():
        idle = [text for text in texts if parser.find_stop(text, moving=False)]
        moving = Counter(stop.words.lower() for text in texts if (stop := parser.find_stop(text, moving=True)))
        print(f"{name}: of {len(texts):,}, {len(idle)} stop an idle robot and {moving.total()} a moving one")
        print(f"  idle: {idle}\n  moving: {moving.most_common(25)}")


def mrda(data):
    turns = table(data / "backchannel/en_mrda.tsv")
    asking = [row for row in turns if (row["basic"] == "Q" or row["full"] == "co") and len(row["text"].split()) >= 3]
    groups = {"backchannels": [row for row in turns if row["basic"] == "B"], "questions and commands": asking}
    for name, group in groups.items():
        judged = avatar("judge", [json.dumps({"heard": row["text"], "speaking": SPEAKING}) for row in group])
        wrong = [line["heard"] for line in judged if (line["verdict"] == "interrupt") == (name == "backchannels")]
        print(
            f"MRDA {name}: {1 - len(wrong) / len(group):.1%} of {len(group):,} right;", Counter(wrong).most_common(40)
        )


def speed(data):
    parser = DirectParser(Profile())
    groups = {
        "requests": [case.text for code in ("en", "de") for row in rows(code) for case in row if case.meaning[0]],
        "CLINC": [row["text"] for row in table(data / "utterances/en_clinc150.tsv")],
    }
    for name, texts in groups.items():
        times_ms = []
        for text in texts:  # each for the first time
            began = time.perf_counter()
            parser.parse(text)
            times_ms.append((time.perf_counter() - began) * 1000)
        print(f"{name}: median {median(times_ms):.3f} ms, 99 % within {quantiles(times_ms, n=100)[-1]:.2f} ms")


def phrases(data):
    """CPU time for 2,000 phrases. The start, the director and the listener read them, and other nodes skip them."""
    things = sorted(
        {word for row in table(data / "utterances/en_clinc150.tsv") for word in row["text"].split() if word.isalpha()}
    )
    own = [
        {
            "hear": {"en": [f"(where is | where can I find) [the] {thing}", f"tell me about {thing}"]},
            "reply": {"en": f"{thing} is here."},
        }
        for thing in things[:2000]
    ]
    DirectParser(load_profile("default"))
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
        yaml.safe_dump({"phrases": own}, file)
        began = time.process_time()
        profile = load_profile(file.name)
        read = time.process_time()
        load_profile(file.name, phrases=False)
        skipped = time.process_time()
        DirectParser(profile)
        times = {"read": read - began, "skip": skipped - read, "compile": time.process_time() - skipped}
        print("2,000 phrases:", ", ".join(f"{seconds:.2f} s to {name}" for name, seconds in times.items()))


def spoken(data):
    """The first wording of each row in the tests' tables, said by a synthesiser and recognised."""
    from avatar_speech.listener.chain import Chain
    from avatar_speech.listener.settings import ListenerSettings
    from support.voices import spoken as say

    parser, chain = DirectParser(Profile()), Chain(Profile(), ListenerSettings(partial_s=0, threads=1))
    for language, engine in (("en", "piper"), ("en", "espeak"), ("de", "espeak")):
        chain.language, counts, missed = language, Counter(), []
        for case in (row[0] for row in rows(language) if "query" not in str(row[0].meaning)):
            updates = chain.run([say(case.text, language, engine)])
            text = " ".join(update.text for update in updates if update.state == "final")
            meaning = meaning_of(parser.parse(text))
            outcome = "right" if meaning == case.meaning else "another step" if meaning[0] else "left to the model"
            counts[outcome] += 1
            missed += [f"\n  {case.text} -> {text} ({outcome})"] * (outcome != "right")
        print(f"{language}, {engine}: {dict(counts)}", *missed, flush=True)


def main():
    parts = {part.__name__: part for part in (clinc, german, huric, scout, stops, mrda, speed, phrases, spoken)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    args = parser.parse_args()
    for name in args.parts or parts:
        parts[name](args.data)


if __name__ == "__main__":
    main()
