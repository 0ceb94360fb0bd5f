"""The speech of one utterance, without its pauses."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from avatar_speech.sound import MIC_RATE, Samples

_SPEECH = 0.5  # the detector's probability


@dataclass(frozen=True)
class SpeechSample:
    samples: Samples
    above_noise_db: float  # its loud frames, above the quiet frames of the utterance

    @classmethod
    def within(cls, frames: Sequence[Samples], probabilities: Sequence[float]) -> "SpeechSample":
        sound = np.array(frames)
        near_speech = np.convolve(np.array(probabilities) >= _SPEECH, np.ones(3))[1:-1] > 0
        quiet, loud = np.quantile(np.square(sound).mean(axis=1), [0.05, 0.95]) + 1e-10
        return cls(sound[near_speech].ravel(), float(10 * np.log10(loud / quiet)))

    @property
    def seconds(self) -> float:
        return len(self.samples) / MIC_RATE
