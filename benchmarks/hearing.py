"""The listener and the parser on public recordings: python benchmarks/hearing.py DATA_FOLDER [PART...]

It prints one table with a column for each engine. By default it uses the third of the recordings that is set aside.
"""

import argparse
import json
import time
import zlib
from pathlib import Path

import numpy as np
from recordings import (
    across_hall,
    babble,
    clips,
    faster,
    in_kitchen,
    named_clips,
    set_aside,
    sound,
    word_errors,
    words,
)

from avatar_core.profile.file import Profile, load_profile
from avatar_director.parser.direct import DirectParser
from avatar_speech.listener.chain import Chain
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.sound import MIC_RATE, SoundFile

PUBLISHED = {"Orders at 6 dB, every slot right": "Rhino 96 %, LUIS 86 %, Lex 80 %, Watson 72 %, Dialogflow 70 %"}
UNLISTED = ("latte", "mocha", "iced mocha", "espresso")
ROWS = {"aside": set_aside, "tuning": lambda name: not set_aside(name), "all": lambda name: True}


class Listener:
    """What `avatar transcribe | avatar parse` does for one engine, with any profile."""

    def __init__(self, args, engine):
        self.data, self.uses, self.mixes, self._verbose = args.data, ROWS[args.rows], range(args.mixes), args.verbose
        self._settings = ListenerSettings(**{"model": engine, "partial_s": 0} | dict(s.split("=") for s in args.set))
        self._languages = None

    def adopt(self, profile):
        if profile.languages != self._languages:
            self._chain = None  # its memory is free before the next is loaded
            self._chain, self._languages = Chain(profile, self._settings), profile.languages
        self._chain.expect(profile)
        self.parser = DirectParser(profile)

    def finals(self, samples):
        return [update for update in self._chain.run([samples]) if update.state == "final"]

    def texts(self, samples):
        return [update.text for update in self.finals(samples)]

    def steps(self, texts):
        return [step.kind for text in texts for step in self.parser.parse(text).steps]

    def used(self, recordings):
        return [clip for clip in recordings if self.uses(clip.name)]

    def share(self, results, *, wanted=True):
        """Of pairs of a truth value and what was heard. With --verbose, those that are not as wanted are printed."""
        if self._verbose:
            print(" ", [heard for holds, heard in results if bool(holds) != wanted], flush=True)
        count = sum(bool(holds) for holds, _ in results)
        return f"{count} of {len(results)}, {100 * count / len(results):.0f} %"


def chance(name, mix):
    """The same noise and hall for every engine and run."""
    return np.random.default_rng([zlib.crc32(name.encode()), mix])


def orders(listener):
    data = listener.data
    listener.adopt(load_profile(str(data / "speech/orders/profile.yaml")))
    right, wrong = [], []
    for name, slots in json.loads((data / "speech/orders/slots.json").read_text()).items():
        if listener.uses(name):
            texts = listener.texts(in_kitchen(data, sound(data, f"orders/{name}"), 6, chance(name, 0)))
            taken = [dict(intent.slots) for text in texts if (intent := listener.parser.parse(text).intent)]
            right.append((taken == [slots], texts))
            wrong.append((any(each != slots for each in taken), (texts, slots)))
    yield "Orders at 6 dB, every slot right", listener.share(right)
    yield "Orders taken for another order", listener.share(wrong, wanted=False)


def unlisted(listener):
    """Orders for a drink that the profile does not have must not become an order for one that it has."""
    data = listener.data
    profile = load_profile(str(data / "speech/orders/profile.yaml"))
    (phrase,) = profile.phrases
    drinks = {drink: others for drink, others in phrase.slots["coffeeDrink"].items() if drink not in UNLISTED}
    phrase = phrase.model_copy(update={"slots": phrase.slots | {"coffeeDrink": drinks}})
    listener.adopt(profile.model_copy(update={"phrases": (phrase,)}))
    taken = []
    for name, slots in json.loads((data / "speech/orders/slots.json").read_text()).items():
        if listener.uses(name) and slots["coffeeDrink"] in UNLISTED:
            texts = listener.texts(in_kitchen(data, sound(data, f"orders/{name}"), 6, chance(name, 0)))
            taken.append((any(listener.parser.parse(text).intent for text in texts), (texts, slots["coffeeDrink"])))
    yield "Orders for an unlisted drink that are taken", listener.share(taken, wanted=False)


def stops(listener):
    data = listener.data
    listener.adopt(Profile())
    said = listener.used(named_clips(data, "commands") + named_clips(data, "more_words"))
    stop, others = [clip for clip in said if clip.text == "stop"], [clip for clip in said if clip.text != "stop"]

    def far(clip, mix):
        return listener.texts(across_hall(data, clip.samples, chance(clip.name, mix)))

    for name, heard in (
        ('"Stop" across a hall', [far(clip, mix) for clip in stop for mix in listener.mixes]),
        ('"Stop" from close by', [listener.texts(clip.samples) for clip in stop]),
    ):
        yield name, listener.share([("stop" in listener.steps(texts), texts) for texts in heard])
    heard = [(clip.text, far(clip, 0)) for clip in others]
    stepped = [(listener.steps(texts), (word, texts)) for word, texts in heard]
    yield "Other words across a hall that give a step", listener.share(stepped, wanted=False)


def names(listener):
    said = listener.used(named_clips(listener.data, "names"))
    woken = {True: [], False: []}
    for name in sorted({clip.text for clip in said}):
        listener.adopt(Profile(name=name.title()))
        for clip in said:
            texts = listener.texts(in_kitchen(listener.data, clip.samples, 15, chance(clip.name, 0)))
            woken[clip.text == name].append((any(listener.parser.parse(text).addressed for text in texts), texts))
    yield "The owner's name wakes it", listener.share(woken[True])
    yield "The other name wakes it", listener.share(woken[False], wanted=False)


def sentences(listener):
    data = listener.data
    listener.adopt(Profile())
    said = listener.used(clips(data, "sentences/"))
    german, english = ([clip for clip in said if clip.language == code] for code in ("de", "en"))
    far = [(clip, across_hall(data, clip.samples, chance(clip.name, mix))) for clip in german for mix in listener.mixes]
    languages = []
    for name, scenes in (
        ("German word errors, close", [(clip, clip.samples) for clip in german]),
        ("German word errors across a hall", far),
        ("English word errors, close", [(clip, clip.samples) for clip in english]),
    ):
        heard = [(clip, listener.finals(samples)) for clip, samples in scenes]
        errors = sum(word_errors(" ".join(update.text for update in updates), clip.text) for clip, updates in heard)
        count = sum(len(words(clip.text)) for clip, _ in heard)
        languages += [(update.language == clip.language, update.text) for clip, updates in heard for update in updates]
        yield name, f"{errors} in {count}, {100 * errors / count:.1f} %"
    yield "Their language is told right", listener.share(languages)


def noise(listener):
    """There are too few noises to set any aside."""
    listener.adopt(Profile())
    recorded = [SoundFile(path).read()[: 12 * MIC_RATE] for path in sorted((listener.data / "speech/noise").iterdir())]
    changes = [(1, 1.0), *((speed, gain) for speed in (0.6, 0.7, 0.8, 0.9, 1.15, 1.3) for gain in (1.0, 0.15))]
    heard = [listener.texts(faster(each, speed) * np.float32(gain)) for each in recorded for speed, gain in changes]
    yield "Noises that give words", listener.share([(texts, texts) for texts in heard], wanted=False)
    yield "Noises that give a step", listener.share([(listener.steps(texts), texts) for texts in heard], wanted=False)


def idle(listener):
    listener.adopt(Profile())
    for name, samples in (
        ("silence", np.zeros(60 * MIC_RATE, np.float32)),
        ("a kitchen", sound(listener.data, "orders/kitchen_noise.flac")[: 60 * MIC_RATE]),
        ("babble", babble(listener.data, 6, 60, -36)),
    ):
        began = time.process_time()
        listener.finals(samples)
        yield f"Share of a core in {name}", f"{100 * (time.process_time() - began) / 60:.1f} %"


def main():
    parts = {part.__name__: part for part in (stops, names, sentences, noise, idle, orders, unlisted)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--engines", nargs="+", default=["parakeet", "base"], help="values of the listener's model")
    parser.add_argument("--rows", choices=ROWS, default="aside", help="which recordings to use")
    parser.add_argument("--mixes", type=int, default=3, help="halls for each far stop and sentence")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="a setting of the listener")
    parser.add_argument("--verbose", action="store_true", help="print what was heard in each miss")
    args = parser.parse_args()
    table = {}
    for engine in args.engines:
        listener = Listener(args, engine)
        for part in args.parts or parts:
            for row, result in parts[part](listener):
                print(f"{engine}: {row}: {result}", flush=True)
                table.setdefault(row, []).append(result)
    print(f"\n| Recordings | {' | '.join(args.engines)} | Published |\n|{'---|' * (len(args.engines) + 2)}")
    for row, results in table.items():
        print(f"| {row} | {' | '.join(results)} | {PUBLISHED.get(row, '')} |")


if __name__ == "__main__":
    main()
