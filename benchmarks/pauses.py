"""Whether the listener tells a pause in a person's turn from its end: python benchmarks/pauses.py DATA [--tuning]

Each recording of a real voice is one turn. The robot cuts into a pause that lasts until its reply is ready and the
listener lets it speak. docs/measurements.md gives the method.
"""

import argparse
import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import recordings

from avatar_core.profile.file import Profile
from avatar_core.protocol.utterances import Ending
from avatar_speech.listener.chain import Chain
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.listener.turn_end import closing_silence_s
from avatar_speech.listener.utterance import FRAME_S
from avatar_speech.sound import SoundFile

SETS = {"spoken orders": ["orders/*"], "read sentences": ["speakers/*/*", "sentences/*"]}
REPLY_DELAYS_S = (0.4, 0.9)  # from the end of speech, with a fast server and with the on-board model
_ONSET_S = 2 * FRAME_S  # until the listener notices that the person goes on


@dataclass
class Silence:
    length_s: float | None  # None: the turn is over
    wait_s: float  # until the listener lets the robot speak


def silences_in(chain, settings, samples):
    silences, paused = [], None
    for update in chain.run([samples]):
        if update.state == "paused":
            is_complete = update.ending == Ending.COMPLETE
            wait_s = settings.pause_s if is_complete else closing_silence_s(update.ending, settings)
            silences.append(Silence(None, wait_s))
            paused = update
        elif update.state in ("resumed", "started") and paused:
            goes_on_at = update.start_s if update.state == "started" else update.end_s - _ONSET_S
            silences[-1].length_s, paused = goes_on_at - paused.end_s, None
    return silences


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of the public data")
    parser.add_argument("--tuning", action="store_true", help="the two thirds of the recordings that are not set aside")
    args = parser.parse_args()
    settings = ListenerSettings(partial_s=0)
    chain = Chain(Profile(), settings)
    for name, patterns in SETS.items():
        files = sorted(file for pattern in patterns for file in (args.data / "speech").glob(pattern))
        files = [file for file in files if file.suffix in (".wav", ".flac") and "noise" not in file.name]
        chosen = (file for file in files if recordings.set_aside(file) != args.tuning)
        silences = [it for file in chosen for it in silences_in(chain, settings, SoundFile(file).read())]
        pauses, ends = ([it for it in silences if (it.length_s is None) == is_end] for is_end in (False, True))
        cut = {
            f"cut_at_{delay_s}_s": sum(it.length_s + _ONSET_S > max(delay_s, it.wait_s) for it in pauses)
            for delay_s in REPLY_DELAYS_S
        }
        print(json.dumps({"set": name, "pauses": len(pauses), **cut, "ends": Counter(it.wait_s for it in ends)}))


if __name__ == "__main__":
    main()
