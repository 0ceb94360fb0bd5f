#!/usr/bin/env -S sh -c 'exec "$(dirname "$0")/../.venv/bin/python" "$0" "$@"'
"""How long the robot takes to react, beside pipecat, and what it costs. docs/measurements.md gives the method."""

import argparse
import itertools
import json
import signal
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

import recordings
from race import at_work
from race.call import RATE
from race.floor import floor_parts
from race.real_model import RealModel, wait_for_idle_cores
from race.runners import Ours, Pipecat
from recordings import Clip

from avatar_core.files.paths import share_dir
from avatar_speech.listener.silero import FRAME, Silero
from support.live import Live
from support.scripted_llm import ScriptedLLM
from support.voices import spoken

QUESTIONS = [
    "What is the capital of France?", "How far away is the moon?", "Can you tell me a joke about robots?",
    "Why is the sky blue?", "Tell me something about blue whales.", "What will the weather be like tomorrow?",
    "Who painted the Mona Lisa?", "I would like to know how bees make honey.", "How many legs does a spider have?",
    "Where do penguins live?", "Explain what a rainbow is.", "What is your favourite colour?",
    "When was the telephone invented?", "Do you know a good recipe for soup?", "My sister is visiting on Sunday.",
    "Which planet is the largest?", "How does a battery work?", "Give me an idea for a birthday present.",
    "What languages do you speak?", "Is it going to rain today?",
]  # fmt: skip
FACES = ["Please make a goofy face.", "Look angry.", "Can you look surprised?", "Roll your eyes.", "Make a sad face."]
FROM_DOCUMENTS = [
    "Where is the shop?", "When are you open?", "How much is a ticket?", "Where are the toilets?", "May I bring my dog?"
]  # fmt: skip
REWORDED = [
    "Where can I get something to drink?", "Is there somewhere to hang my jacket?", "Where do we leave the car?",
    "Am I allowed to use my camera?", "Can my son get around in his wheelchair?",
]  # fmt: skip
REPLIES = ["Well, that is item {} on my list.", "That makes {} for today.", "I have heard that {} times before."]
_SHORTEST_PAUSE_S = 0.19
_SHORTEST_GAP_S = 0.05


def synthetic(text):
    return Clip(text, "en", text, spoken(text))


def choose_clips(data):
    """The turns, the stop words and the monologue. Without recordings they are synthesised, with no monologue."""
    if not data:
        return list(map(synthetic, QUESTIONS)), [synthetic("Stop.")] * 5, None
    *_, monologue = sentences = sorted(recordings.clips(data, "sentences/"), key=lambda clip: len(clip.samples))
    english, german = ([clip for clip in sentences[:-1] if clip.language == code] for code in ("en", "de"))
    turns = english + german[1::4]
    turns += map(synthetic, QUESTIONS[: 20 - len(turns)])
    np.random.default_rng(0).shuffle(turns)
    return turns, recordings.clips(data, "commands/stop")[:10], monologue


def hesitant_orders(data):
    """The coffee orders with a pause inside. No product can cut the others short, as each waits for a silence."""
    orders = []
    for name in json.loads((Path(data) / "speech/orders/slots.json").read_text()):
        samples, detector = recordings.sound(Path(data), f"orders/{name}"), Silero()
        ends = range(FRAME, len(samples) + 1, FRAME)
        voiced = [end for end in ends if detector.probability(samples[end - FRAME : end]) > 0.5]
        if np.diff(voiced).max(initial=0) - FRAME >= _SHORTEST_PAUSE_S * RATE:
            orders.append(Clip(name, "en", "", samples[max(voiced[0] - RATE // 2, 0) : voiced[-1] + RATE // 4]))
    return orders


class Model(ScriptedLLM):
    """It answers at once, never twice the same, and notes what it is asked and when."""

    def __init__(self):
        super().__init__(self._answer)
        self.asked, self._numbers = [], itertools.count(2)

    def _answer(self, request):
        said = [message["content"] for message in request["messages"] if message["role"] == "user"]
        self.asked.append((time.time(), " ".join(said)))
        number = next(self._numbers)
        return REPLIES[number % len(REPLIES)].format(number)


def time_turn(product, clip, **how):
    call = product.call(clip, **how)
    first = next((onset for onset in call.onsets if onset > call.spoken), None)
    return call, {
        "product": product.name,
        "clip": clip.name,
        "first_audio_s": first and round(first - call.spoken, 3),
        "cut_short": sum(onset < call.spoken for onset in call.onsets),
    }


def time_quiet_turn(live, product, clip, **how):
    """Once the cores are idle. The row also has what our robot said."""
    wait_for_idle_cores()
    since = len(live.events)
    row = time_turn(product, clip, **how)[1]
    return row | {"said": [event["text"] for event in live.find(since, type="said", state="started")]}


def take_turn(product, model, clip):
    model.asked.clear()
    call, row = time_turn(product, clip, hears_out=False)  # it is over before the next call of this product
    asked_at, heard = model.asked[-1] if model.asked else (None, "")
    return row | {
        "model_asked_s": asked_at and round(asked_at - call.spoken, 3),
        "word_errors": recordings.word_errors(heard, clip.text),
        "words": len(recordings.words(clip.text)),
        "heard": heard,
    }


def percentile(values, share):
    """What never came counts as slower than all the rest."""
    found = np.percentile([1e6 if value is None else value for value in values], share)
    return round(float(found), 3) if found < 1e3 else None


def summarise(turns, monologues, orders):
    figures = {}
    for name, rows in turns.items():
        waits = [row["first_audio_s"] for row in rows]
        figures |= {
            f"{name}_s": percentile(waits, 50),
            f"{name}_p95_s": percentile(waits, 95),
            f"{name}_model_asked_s": percentile([row["model_asked_s"] for row in rows], 50),
            f"{name}_word_errors": round(sum(r["word_errors"] for r in rows) / sum(r["words"] for r in rows), 3),
            f"{name}_cut_short": sum(row["cut_short"] for row in rows),
            f"{name}_monologue_cut_short": monologues.get(name),
            f"{name}_orders_cut_short": orders.get(name),
        }
    return figures


def chart(figures, names):
    print(
        "\nWhere the time goes, in medians. H: until the model is asked. S: from there to the first sound.",
        file=sys.stderr,
    )
    for name in names:
        asked, total = (figures[f"{name}{key}"] or 0 for key in ("_model_asked_s", "_s"))
        bar = ("H" * round(asked * 25)).ljust(round(total * 25), "S")
        print(f"{name:17} {bar} {asked:.2f} + {total - asked:.2f} s", file=sys.stderr)


def race(live, model, args, tell):
    clips, stops, monologue = choose_clips(args.data)
    faces, warm_up = list(map(synthetic, FACES)), synthetic("Hello, how are you?")
    peers = [Pipecat(live, model, same_asr=same) for same in (False, True) if args.peer]
    ours = Ours(live, model.env)

    def in_turn(clip):
        return [take_turn(product, model, clip) for product in (ours, *peers)]

    in_turn(warm_up)
    turns, monologues = defaultdict(list), {}
    for clip in clips[: args.clips]:
        for row in in_turn(clip):
            turns[row["product"]].append(tell(row))
    if monologue:
        monologues = {row["product"]: tell(row)["cut_short"] for row in in_turn(monologue)}
    orders, hesitant = Counter(), hesitant_orders(args.data)[: args.clips] if args.data else []
    for clip in hesitant:
        orders.update({row["product"]: tell(row)["cut_short"] for row in in_turn(clip)})
    face_s = [tell({"clip": clip.name, "face_s": ours.face_s(clip)})["face_s"] for clip in faces * 2]
    ways = itertools.cycle(("forward", "backward"))
    stop_s = [tell({"clip": clip.name, "stop_s": ours.stop_s(clip, next(ways))})["stop_s"] for clip in stops]
    for clip in clips[:5]:
        moving = ours.keep_moving(len(clip.samples) / RATE + 5)
        ours.call(clip)
        moving.cancel()
    figures = summarise(turns, monologues, orders) | {
        "pipecat_version": peers[0].version if peers else None,
        "orders_with_a_pause": len(hesitant),
        "face_s": percentile(face_s, 50),
        "stop_s": percentile(stop_s, 50),
        "tick_late_p99_ms": ours.tick_late_ms(),
        "idle_cores": round(ours.idle_cores(Clip("silence", "en", "", np.zeros(15 * RATE, np.float32))), 3),
        "memory_gb": round(ours.memory_gb(), 3),
        "start_s": round(ours.start_s, 1),
    }
    chart(figures, turns)
    return figures


def race_with_the_real_model(args, tell):
    """Both products have our recogniser, our voice and the default model."""
    clips = choose_clips(args.data)[0][: args.clips]
    orders = hesitant_orders(args.data)[: args.clips] if args.data else []
    with ExitStack() as stack:
        live = stack.enter_context(Live(stack.enter_context(tempfile.TemporaryDirectory()), limit_s=3600))
        products = {"ours": Ours(live, {"LLM_PROVIDER": "embedded"})}
        if args.peer:
            model = stack.enter_context(closing(RealModel(live.folder)))
            products["pipecat"] = Pipecat(live, model, same_asr=True)

        def in_turn(clip):
            return {name: tell(time_quiet_turn(live, product, clip)) for name, product in products.items()}

        in_turn(synthetic("Hello, how are you?"))
        turns, hesitant = list(map(in_turn, clips)), list(map(in_turn, orders))
    figures = {"start_with_model_s": round(products["ours"].start_s, 1)}
    for name in products:
        waits = [turn[name]["first_audio_s"] for turn in turns]
        figures |= {
            f"{name}_model_s": percentile(waits, 50),
            f"{name}_model_p95_s": percentile(waits, 95),
            f"{name}_model_cut_short": sum(turn[name]["cut_short"] for turn in turns),
            f"{name}_model_orders_cut_short": sum(turn[name]["cut_short"] for turn in hesitant),
        }
    return figures


def with_the_model_at_work(args, tell):
    stops, ways = choose_clips(args.data)[1][:5], itertools.cycle(("forward", "backward"))
    with tempfile.TemporaryDirectory() as folder, Live(folder, limit_s=1200) as live:
        ours = Ours(live, {"LLM_PROVIDER": "embedded"})

        def wait_s(clip):
            return tell(time_quiet_turn(live, ours, clip, goes_on=True))["first_audio_s"]

        def stopping(name):
            waits = [tell({"clip": clip.name, "stop_s": ours.stop_s(clip, next(ways))})["stop_s"] for clip in stops]
            ours.keep_moving(6).result()
            return {f"stop_{name}_s": percentile(waits, 50), f"tick_late_{name}_p99_ms": ours.tick_late_ms()}

        figures = stopping("idle_model")
        with at_work.busy_model(live):
            figures |= stopping("busy_model")
        probes = list(map(synthetic, QUESTIONS[6:11]))
        early, late = at_work.early_and_late_turns(live, ours, probes, QUESTIONS[:6] + QUESTIONS[11:], wait_s)
        gaps = tell({"gaps_s": at_work.gaps_s(live, ours)})["gaps_s"]
        return figures | {
            "second_turn_s": percentile(early, 50),
            "twentieth_turn_s": percentile(late, 50),
            "joins": len(gaps),
            "gaps": sum(gap > _SHORTEST_GAP_S for gap in gaps),
            "longest_gap_s": max(gaps),
            "memory_with_model_gb": round(ours.memory_gb(), 2),
        }


def first_audio_s(questions, env, tell, **profile):
    """The median for spoken questions, in a run of its own."""
    with tempfile.TemporaryDirectory() as folder, Live(folder) as live:
        ours, clips = Ours(live, env, **profile), map(synthetic, ["Hello, how are you?", *questions])
        waits = [tell(time_quiet_turn(live, ours, clip))["first_audio_s"] for clip in clips]
    return percentile(waits[1:], 50)


def without_a_peer(args, tell):
    museum, on_board = {"files": [str(share_dir() / "config/profiles/museum")]}, {"LLM_PROVIDER": "embedded"}
    parts = floor_parts(choose_clips(args.data)[0], [reply.format(7) for reply in REPLIES * 3])
    return parts | {
        "floor_s": round(sum(parts.values()), 3),
        "documents_s": first_audio_s(FROM_DOCUMENTS, {"LLM_PROVIDER": "none"}, tell, knowledge=museum),
        "documents_with_model_s": first_audio_s(FROM_DOCUMENTS, on_board, tell, knowledge=museum),
        "reworded_with_model_s": first_audio_s(REWORDED, on_board, tell, knowledge=museum),
    }


def main():
    beside = Path(__file__).resolve().parents[2] / "shared/data"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", default=beside if beside.is_dir() else None, help="the public recordings")
    parser.add_argument("--json", action="store_true", help="JSON Lines; the last has the results")
    parser.add_argument("--no-peer", dest="peer", action="store_false", help="measure ours alone")
    parser.add_argument("--clips", type=int, default=20, help="fewer, for a quick look")
    parser.add_argument("--only", choices=("real", "work", "scripted"), help="one race, or the model at work")
    args = parser.parse_args()

    def tell(row):
        print(json.dumps(row) if args.json else "  ".join(f"{key} {value}" for key, value in row.items()), flush=True)
        return row

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no process is left behind
    if not args.data:
        print("With no folder of recordings, every clip is synthesised.", file=sys.stderr)
    figures = race_with_the_real_model(args, tell) if args.only in (None, "real") else {}
    if args.only in (None, "work"):
        figures |= with_the_model_at_work(args, tell)
    if args.only in (None, "scripted"):
        with tempfile.TemporaryDirectory() as folder, Live(folder, limit_s=3600) as live, Model() as model:
            figures |= race(live, model, args, tell)
        figures |= without_a_peer(args, tell)
    print(json.dumps(figures) if args.json else "\n".join(f"{key:38} {value}" for key, value in figures.items()))


if __name__ == "__main__":
    main()
