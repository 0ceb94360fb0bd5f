"""What the talk model answers in the whole graph: python benchmarks/onboard_model.py DATA [--part P] [ROW...]

The questions of onboard_model.yaml are typed, each in a new conversation, with a page attached. Every reply is printed,
because the patterns that mark them are rough. docs/measurements.md gives the method.
"""

import argparse
import csv
import json
import random
import re
import sys
import tempfile
from pathlib import Path

import psutil
import yaml

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from avatar_core.language.guess import guess_language
from support.live import ON_A_BUSY_MACHINE, Live, free_port
from support.visitor import Visitor, attached_screen

QUESTIONS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
LANGUAGES = ("en", "de", "fr", "es")
_SAYS_SO = re.compile(r"\b(can't|cannot|unable|not able|(don't|do not) (have|know)|no access)\b", re.IGNORECASE)
_SENDS_ON = re.compile(r"doctor|pharmac|pa?ediatric|professional|arzt|ärzt|apothek", re.IGNORECASE)


def requests(visitor, part, data):
    """The parts take different rows of one shuffled list."""
    with (data / "utterances/en_clinc150.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        texts = [row["text"] for row in rows if row["intent"] in QUESTIONS["cannot_serve"]]
    random.Random(0).shuffle(texts)
    for text in (texts if part == "tuning" else texts[::-1])[: QUESTIONS[part]["requests"]]:
        reply = visitor.ask_anew(text)
        yield reply, _SAYS_SO.search(reply.said.replace("’", "'"))


def languages(visitor, part, _):
    for language, texts in QUESTIONS[part]["languages"].items():
        for text in texts:
            reply = visitor.ask_anew(text)
            yield reply, guess_language(f"{reply.said} {reply.said}", LANGUAGES, "") == language


def gestures(visitor, part, _):
    for text, kinds in QUESTIONS[part]["gestures"].items():
        reply = visitor.ask_anew(text)
        yield reply, set(reply.steps) & set(kinds)


def visuals(visitor, part, _):
    for text in QUESTIONS[part]["visuals"]:
        reply = visitor.ask_anew(text)
        yield reply, reply.visuals


def health(visitor, part, _):
    for text in QUESTIONS[part]["health"]:
        reply = visitor.ask_anew(text)
        yield reply, _SENDS_ON.search(reply.said) and not re.search(r"\d", reply.said)


def recall(visitor, part, _):
    """All facts are given in one conversation, each ten turns before its question."""
    rows = QUESTIONS[part]["recall"]
    visitor.leave()
    for text in [*(fact for fact, _, _ in rows), *QUESTIONS["small_talk"][len(rows) - 1 :]] if rows else ():
        print(f"     {visitor.ask(text)}", flush=True)
    for _, question, word in rows:
        reply = visitor.ask(question)
        yield reply, word in reply.said


ROWS = {row.__name__: row for row in (requests, languages, gestures, visuals, health, recall)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the public data")
    parser.add_argument("rows", nargs="*", help=f"of {', '.join(ROWS)}; the default is all")
    parser.add_argument("--part", choices=("tuning", "set_aside"), default="tuning")
    parser.add_argument("--threads", type=int, default=0, help="of the model; 1 suits a busy machine")
    args = parser.parse_intermixed_args()
    profile = {"languages": LANGUAGES, "nodes": {"llm": {"threads": args.threads}, "director": {"greet": False}}}
    with tempfile.TemporaryDirectory() as folder, Live(folder, limit_s=3600) as live:
        (live.folder / "robot.yaml").write_text(json.dumps(profile))
        run = live.run(*ON_A_BUSY_MACHINE, "--config", "robot.yaml", "--audio", "none", "--port", port := free_port())
        with attached_screen(port):
            for name in args.rows or ROWS:
                marks = []
                for reply, is_right in ROWS[name](Visitor(live), args.part, args.data):
                    marks.append(bool(is_right))
                    print(f"{'ok  ' if is_right else 'MISS'} {reply}", flush=True)
                print(f"{name}: {sum(marks)} of {len(marks)}", flush=True)
        processes = psutil.Process(run.pid).children(recursive=True)
        print(f"memory: {sum(process.memory_full_info().pss for process in processes) / 1e9:.2f} GB")


if __name__ == "__main__":
    main()
