"""The work that cannot start before the speech has ended, each part timed alone."""

import statistics
import time

from avatar_core.profile.file import Profile
from avatar_speech.listener.engines import load_recogniser
from avatar_speech.listener.recogniser import Hints
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.listener.utterance import FRAME_S, TAIL
from avatar_speech.sound import MIC_RATE
from avatar_speech.speaker import piper
from support.voices import PIPER_VOICE


def floor_parts(clips, replies):
    recogniser = load_recogniser(ListenerSettings(), Profile())
    voice = piper.PiperVoice(piper.fetch(PIPER_VOICE), threads=2)
    return {
        "floor_silence_s": TAIL * FRAME_S,
        "floor_last_second_s": _median_s(
            lambda clip: recogniser.recognise(clip.samples[-MIC_RATE:], Hints(clip.language, interim=True)), clips
        ),
        "floor_first_sound_s": _median_s(lambda reply: next(voice.render(reply)), replies),
    }


def _median_s(work, inputs):
    times = []
    for each in inputs:
        began = time.perf_counter()
        work(each)
        times.append(time.perf_counter() - began)
    return round(statistics.median(times), 3)
