"""Spoken test input from real synthesisers. The same call gives the same samples."""

from functools import cache

import numpy as np
import soundfile
import soxr

from avatar_speech.speaker import piper
from avatar_speech.speaker.espeak import EspeakVoice

PIPER_VOICE = "en_US-ljspeech-medium"


@cache
def _piper():
    return piper.PiperVoice(piper.fetch(PIPER_VOICE), threads=1, repeatable=True)


def voiced(text, language="en", engine=None):
    """The engine is "piper" for English and "espeak" for the rest by default."""
    engine = engine or ("piper" if language == "en" else "espeak")
    if (engine, language) != ("piper", "en") and engine != "espeak":
        raise ValueError(f"there is no {engine} test voice for {language}")
    if engine == "espeak":
        return EspeakVoice(language).speak(text)
    *_, whole = _piper().render(text)
    return whole


def spoken(text, language="en", engine=None, rate=16000):
    """Mono float32, with no silence added."""
    sound = voiced(text, language, engine)
    return soxr.resample(sound.samples, sound.rate, rate)


def write_spoken(path, text, language="en", engine=None, rate=16000, before_s=0.3, after_s=0.3):
    """Writes the text as an audio file with silence around it, and returns the path."""
    samples = np.pad(spoken(text, language, engine, rate), (round(before_s * rate), round(after_s * rate)))
    soundfile.write(path, samples, rate)
    return path
