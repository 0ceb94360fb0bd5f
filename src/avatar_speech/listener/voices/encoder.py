"""What a speaker encoder must offer. The rest of this folder works with any."""

from typing import Protocol

import numpy as np

from avatar_speech.sound import Samples

Embedding = Samples  # of length 1, so that the product of two is their cosine


class SpeakerEncoder(Protocol):
    name: str  # it is stored with each voiceprint. Change it whenever the embeddings change
    different_below: float  # two sentences with a smaller cosine are from two people
    variance: float  # of one voice's embeddings along a direction. One with much more says little about the speaker

    def embed(self, speech: Samples) -> Embedding:
        """`speech` is at MIC_RATE, of any level, and has no pauses."""

    def threshold(self, lookalike: float) -> float:
        """The cosine that hardly any stranger reaches, if the voice has `lookalike` with itself at another pitch."""


def unit(vectors: Samples) -> Embedding:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), np.float32(1e-9))
