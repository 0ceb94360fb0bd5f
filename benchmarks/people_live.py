"""The live test of remembering a person, with two recorded voices.

    python benchmarks/people_live.py DATA

No recording says "Remember me". So a stand-in for the recognition server gives the words, and the listener gets a
stretch of the person's real speech that is as long as those words would be. No stretch is used twice.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from avatar_speech.listener.detector import VoiceDetector
from avatar_speech.listener.voices.recordings import sentences_in
from avatar_speech.sound import MIC_RATE, SoundFile
from support.live import Live
from support.remembered_person import play
from support.scripted_web import ScriptedWeb

CHARACTERS_PER_S = 15


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--speakers", nargs=2, default=["2033", "2609"], help="the one who enrols, and the other")
    args, detector, speech = parser.parse_args(), VoiceDetector(), []
    for speaker in args.speakers:
        files = sorted(args.data.glob(f"speech/speakers/known/{speaker}-*"))
        speech.append(
            np.concatenate([it.samples for file in files for it in sentences_in(SoundFile(file).pieces(), detector)])
        )

    with tempfile.TemporaryDirectory() as folder, Live(folder) as live, ScriptedWeb() as recogniser:

        def voice(person, text):
            recogniser.routes["/audio/transcriptions"] = {"text": text}
            sound, speech[person] = np.split(speech[person], [len(text) * MIC_RATE // CHARACTERS_PER_S])
            return sound

        play(live, voice, server_url=recogniser.url, predict_end=False)
    print("All checks have passed.")


if __name__ == "__main__":
    main()
