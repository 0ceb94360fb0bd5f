"""A voiceprint, and how it is made from a few sentences."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import soxr

from avatar_core.protocol.people import EnrolmentProblem
from avatar_speech.listener.voices.encoder import Embedding, SpeakerEncoder, unit
from avatar_speech.listener.voices.speech import SpeechSample
from avatar_speech.sound import MIC_RATE, Samples, level_db

LEAST_S = 3.0  # of speech, without its pauses
_MOST_PIECES, _PIECE_S = 8, 3.0
_LEAST_ABOVE_NOISE_DB = 14.0
_CHECKED_S = 1.5  # less speech may differ from the rest by chance
_ALLOWANCE = ((2.2, 3.0), (-0.04, 0.03))  # by seconds: one person's short sentences differ more than long ones
_NOISE_DB = 15.0
_HALL_RT60_S, _HALL_DB = 0.7, 3.0
_PITCH_SHIFTS = (0.83, 1.2)


class NotEnrolled(Exception):
    def __init__(self, problem: EnrolmentProblem) -> None:
        super().__init__(problem.value)
        self.problem = problem


@dataclass(frozen=True)
class Voiceprint:
    """One voice as it was heard, in noise, and across a hall. Each has its own threshold."""

    embeddings: Embedding
    thresholds: Samples

    def score(self, embedding: Embedding) -> float:
        """The cosine above the threshold, so 0 is where strangers end."""
        return float((np.einsum("ce,e->c", self.embeddings, embedding) - self.thresholds).max())

    def as_bytes(self) -> bytes:
        return np.column_stack([self.thresholds, self.embeddings]).astype("<f4").tobytes()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Voiceprint":
        table = np.frombuffer(data, "<f4").reshape(len(_CONDITIONS), -1)
        return cls(table[:, 1:], table[:, 0])


def make_voiceprint(encoder: SpeakerEncoder, sentences: Sequence[SpeechSample]) -> Voiceprint:
    """Raises NotEnrolled.

    A room or a poor microphone makes all voices more alike. Two trials tell how high the thresholds must be, with no
    other person's voice: the same speech at another pitch is a stranger at that microphone, and speech that more echoes
    hardly change has come through a hall already.
    """
    seconds = [it.seconds for it in sentences]
    if sum(seconds) < LEAST_S:
        raise NotEnrolled(EnrolmentProblem.TOO_SHORT)
    if np.average([it.above_noise_db for it in sentences], weights=seconds) < _LEAST_ABOVE_NOISE_DB:
        raise NotEnrolled(EnrolmentProblem.TOO_NOISY)
    pieces = _pieces(sentences)
    if _has_two_voices(encoder, pieces):
        raise NotEnrolled(EnrolmentProblem.TWO_PEOPLE)
    random, weights = np.random.default_rng(0), [len(piece) for piece in pieces]
    embeddings, lookalikes = [], []
    for condition in _CONDITIONS:
        voice, *shifted = (
            np.array([encoder.embed(condition(_shifted(piece, shift), random)) for piece in pieces])
            for shift in (1.0, *_PITCH_SHIFTS)
        )
        embeddings.append(unit(np.average(voice, axis=0, weights=weights)))
        lookalikes.append(float(np.mean(np.array(shifted) @ embeddings[-1])))
    _, in_noise, in_hall = embeddings
    with_echoes = float(in_noise @ in_hall)
    thresholds = list(map(encoder.threshold, lookalikes, (with_echoes, with_echoes, 1.0)))
    return Voiceprint(np.array(embeddings, np.float32), np.array(thresholds, np.float32))


def _pieces(sentences: Sequence[SpeechSample]) -> list[Samples]:
    """About as long as the sentences that will be recognised, and spread over all the speech."""
    spoken = [it for it in sentences if it.seconds]
    pieces = [piece for it in spoken for piece in np.array_split(it.samples, max(round(it.seconds / _PIECE_S), 1))]
    pieces = [piece for piece in pieces if len(piece) >= max(map(len, pieces)) / 4]
    return [pieces[at] for at in np.unique(np.linspace(0, len(pieces) - 1, _MOST_PIECES).round().astype(int))]


def _has_two_voices(encoder: SpeakerEncoder, pieces: Sequence[Samples]) -> bool:
    """Splits the pieces into the two groups that differ most."""
    checked = [piece for piece in pieces if len(piece) >= _CHECKED_S * MIC_RATE]
    if len(checked) < 2:
        return False
    voices, seconds = np.array(list(map(encoder.embed, checked))), np.array(list(map(len, checked))) / MIC_RATE
    cosines = voices @ voices.T
    one, other = np.unravel_index(cosines.argmin(), cosines.shape)
    first = cosines[one] >= cosines[other]
    if first.all():
        return False
    allowance = np.interp(min(seconds[first].mean(), seconds[~first].mean()), *_ALLOWANCE)
    return bool(cosines[first][:, ~first].mean() < encoder.different_below + allowance)


def _shifted(speech: Samples, factor: float) -> Samples:
    return np.asarray(soxr.resample(speech, MIC_RATE * factor, MIC_RATE), np.float32)


def _as_heard(speech: Samples, _: np.random.Generator) -> Samples:
    return speech


def _in_noise(speech: Samples, random: np.random.Generator) -> Samples:
    hertz = np.fft.rfftfreq(len(speech), 1 / MIC_RATE)
    pink = np.fft.irfft(np.fft.rfft(random.normal(size=len(speech))) / np.sqrt(np.maximum(hertz, 100)), len(speech))
    noise = (pink / pink.std()).astype(np.float32)
    return speech + noise * np.float32(10 ** ((level_db(speech) - _NOISE_DB) / 20))


def _across_a_hall(speech: Samples, random: np.random.Generator) -> Samples:
    times = np.arange(round(_HALL_RT60_S * MIC_RATE)) / MIC_RATE
    response = random.normal(size=len(times)) * 10 ** (-3 * times / _HALL_RT60_S)
    response *= 10 ** (_HALL_DB / 20) / np.linalg.norm(response)
    response[0] = 1
    size = 1 << (len(speech) + len(response)).bit_length()
    echoing = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(response, size))[: len(speech)]
    return _in_noise(echoing.astype(np.float32), random)


_CONDITIONS = (_as_heard, _in_noise, _across_a_hall)
