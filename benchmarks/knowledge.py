"""How well the robot answers from documents.

    python benchmarks/knowledge.py accuracy FOLDER    on the articles and entries that were set aside
    python benchmarks/knowledge.py places FOLDER      the same on real places' FAQs
    python benchmarks/knowledge.py speed FOLDER       time and memory, by the size of the documents

FOLDER holds xquad.en.json, xquad.de.json, places.jsonl and faq_rewordings.csv.
The folder utterances/ lies beside it. With --model, the on-board model reads too.
docs/measurements.md names their sources.
"""

import argparse
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import knowledge_cases as cases
import psutil

from avatar_core.models.meaning.inference import SentenceEncoder
from avatar_core.models.onboard.choice import OnboardModel
from avatar_core.profile.file import Profile
from avatar_core.protocol.knowledge import LookupRequest
from avatar_knowledge.base import KnowledgeBase, reader_for
from avatar_knowledge.reader import Reader
from avatar_knowledge.reading.content import MAX_SPOKEN_CHARACTERS
from avatar_knowledge.units import sentences_in
from avatar_knowledge.vectors import cache_file, vectors_for


def accuracy(args: argparse.Namespace, scratch: Path) -> None:
    trials = cases.faq(args.data, scratch, tuning=args.tuning)
    for asked, written in (("en", "en"), ("de", "de"), ("de", "en")):
        trials += cases.xquad(args.data, scratch, asked=asked, written=written, tuning=args.tuning)
    for language in ("en", "de"):
        trials += cases.hotel(asked=language, written=language)
        trials += cases.other_subjects(args.data, asked=language, tuning=args.tuning)
    _measure(trials, args)


def places(args: argparse.Namespace, scratch: Path) -> None:
    _measure(cases.places(args.data, scratch, tuning=args.tuning), args)


def _measure(trials: list[cases.Trial], args: argparse.Namespace) -> None:
    reader = reader_for(OnboardModel(), Profile(), "benchmark") if args.model else None
    counts: dict[str, Counter] = defaultdict(Counter)
    times_s = []
    for trial in trials:
        if not re.search(args.only, f"{trial.name} {trial.files[0].name}"):
            continue
        base = _indexed(trial.files, args.threads, reader)
        if base.consultation:
            base.consultation.study(base.library.index, [trial.cases[0].language])
        for case in trial.cases:
            started = time.perf_counter()
            result = base.look_up(LookupRequest(case.text, case.language))
            times_s.append(time.perf_counter() - started)
            verdict = result.state
            if result.state == "answered":
                answer = " ".join(each.text for each in result.answers)
                right = len(answer) <= MAX_SPOKEN_CHARACTERS and any(span in answer for span in case.right)
                verdict = "right" if right else "wrong"
            if args.mistakes and verdict == "wrong":
                print(
                    f"{case.text}\n    said: {answer}\n    wanted: {' or '.join(case.right) or 'nothing'}", flush=True
                )
            counts[trial.name][bool(case.right), verdict] += 1
    print(f"{'':16}{'questions':>10}{'right':>8}{'wrong':>8}{'asks back':>11}{'unanswerable':>14}{'answered':>10}")
    for name, count in counts.items():
        given, other = (sum(n for (answerable, _), n in count.items() if answerable == kind) for kind in (True, False))
        right, wrong, asks = (count[True, verdict] / max(given, 1) for verdict in ("right", "wrong", "ambiguous"))
        others = f"{other:>14}{count[False, 'wrong'] / other:>10.1%}" if other else ""
        print(f"{name:16}{given:>10}{right:>8.1%}{wrong:>8.1%}{asks:>11.1%}{others}")
    quartiles = ", ".join(f"{seconds:.2f}" for seconds in statistics.quantiles(times_s))
    print(f"The quartiles of a lookup's time are {quartiles} s.")


def speed(args: argparse.Namespace, scratch: Path) -> None:
    """XQuAD has too few sentences, so they are repeated, each time with a number and a new word.

    A repeat is given its sentence's vector, which saves minutes and changes nothing that is timed.
    """
    articles = json.loads((args.data / "xquad.en.json").read_bytes())["data"]
    paragraphs = [paragraph for article in articles for paragraph in article["paragraphs"]]
    sentences = [sentence for paragraph in paragraphs for sentence in sentences_in(paragraph["context"], "en")]
    sentences = [sentence for sentence in sentences if re.fullmatch(r"[A-Z][^.!?\n]{20,450}\.", sentence)]
    encoder = SentenceEncoder(threads=args.threads)
    started = time.perf_counter()
    vectors = [encoder.encode(sentence) for sentence in sentences]
    print(f"First indexing: {(time.perf_counter() - started) / len(sentences) * 1000:.1f} s for 1,000 passages")
    questions = [question["question"] for paragraph in paragraphs for question in paragraph["qas"]]
    questions = random.Random(1).sample(questions, 100)
    for size in args.sizes:
        texts = [f"{sentences[n % len(sentences)][:-1]} (shelf{n})." for n in range(size)]
        file = scratch / f"{size}.txt"
        file.write_text("\n\n".join(" ".join(texts[n : n + 5]) for n in range(0, size, 5)), encoding="utf-8")
        known = {text: vectors[n % len(sentences)] for n, text in enumerate(texts)}
        vectors_for(file, texts, known.__getitem__)
        command = [sys.executable, __file__, "one-size", str(file), "--threads", str(args.threads)]
        subprocess.run(command, input="\n".join(questions), text=True, check=True)
        cache_file(file).unlink()


def one_size(args: argparse.Namespace, scratch: Path) -> None:
    """In a process of its own, with all that the node imports."""
    import avatar_knowledge.node  # noqa: F401

    started = time.perf_counter()
    base = _indexed([args.data], args.threads)
    base.library.rare_names()
    start_s = time.perf_counter() - started
    wall_ms, cpu_ms = [], []
    for question in sys.stdin.read().splitlines():
        started, cpu = time.perf_counter(), time.process_time()
        base.look_up(LookupRequest(question, "en"))
        wall_ms.append((time.perf_counter() - started) * 1000)
        cpu_ms.append((time.process_time() - cpu) * 1000)
    print(
        f"{base.library.passages:>6,} passages: start {start_s:.1f} s, lookup {statistics.median(wall_ms):.0f} ms "
        f"(95 %: {statistics.quantiles(wall_ms, n=20)[-1]:.0f} ms; CPU {statistics.median(cpu_ms):.0f} ms), "
        f"{psutil.Process().memory_info().rss / 1e6:.0f} MB"
    )


def _indexed(files, threads: int, reader: Reader | None = None) -> KnowledgeBase:
    base = KnowledgeBase(Profile(knowledge={"files": list(map(str, files))}), threads=threads, reader=reader)
    base.library.refresh()
    assert not base.library.problems, base.library.problems
    return base


if __name__ == "__main__":
    parts = {"accuracy": accuracy, "places": places, "speed": speed, "one-size": one_size}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=parts)
    parser.add_argument("data", type=Path, metavar="FOLDER")
    parser.add_argument("--tuning", action="store_true", help="use the rows that the weights were fitted on")
    parser.add_argument("--model", action="store_true", help="let the on-board model read")
    parser.add_argument("--mistakes", action="store_true", help="print each wrong answer")
    parser.add_argument("--only", default="", metavar="PATTERN", help="of the rows' or files' names: FAQ, place7-")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 5000, 10_000, 20_000], metavar="PASSAGES")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        parts[arguments.part](arguments, Path(folder))
