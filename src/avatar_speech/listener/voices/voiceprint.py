"""A voiceprint, and how it is made from a few sentences."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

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
_ROOM_RT60_S = 0.3  # with a hall's echoes among the copies, strangers across a hall would get names
_DIRECTIONS = 8
_PITCH_SHIFTS = (0.7, 0.83, 1.2, 1.45)


class NotEnrolled(Exception):
    def __init__(self, problem: EnrolmentProblem) -> None:
        super().__init__(problem.value)
        self.problem = problem


@dataclass(frozen=True)
class Voiceprint:
    """One voice, and the directions in which noise, rooms and other words move its embeddings.

    Those directions are shrunk before two embeddings are compared. This is within-class covariance normalisation.
    """

    embedding: Embedding
    variation: Samples  # orthogonal rows. A row's squared length is the share of that direction which is removed
    threshold: float = 0.0

    def score(self, embedding: Embedding) -> float:
        """The cosine above the threshold, so 0 is where strangers end."""
        return float(self._steadied(embedding) @ self._steadied(self.embedding)) - self.threshold

    def _steadied(self, embedding: Embedding) -> Embedding:
        along = np.einsum("de,e->d", self.variation, embedding)  # `@` may wake a thread on every core
        return unit(embedding - np.einsum("d,de->e", along, self.variation))

    def as_bytes(self) -> bytes:
        return np.concatenate([[self.threshold], self.embedding, self.variation.ravel()]).astype("<f4").tobytes()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Voiceprint":
        numbers = np.frombuffer(data, "<f4")
        rows = numbers[1:].reshape(1 + _DIRECTIONS, -1)
        return cls(rows[0], rows[1:], float(numbers[0]))


def make_voiceprint(encoder: SpeakerEncoder, sentences: Sequence[SpeechSample]) -> Voiceprint:
    """Raises NotEnrolled.

    It needs no other person's voice. Copies of the speech with noise and echoes show how this voice varies. Copies at
    another pitch are strangers at the same microphone, and show how high the threshold must be: a room or a poor
    microphone makes all voices more alike.
    """
    seconds = [it.seconds for it in sentences]
    if sum(seconds) < LEAST_S:
        raise NotEnrolled(EnrolmentProblem.TOO_SHORT)
    if np.average([it.above_noise_db for it in sentences], weights=seconds) < _LEAST_ABOVE_NOISE_DB:
        raise NotEnrolled(EnrolmentProblem.TOO_NOISY)
    pieces = _pieces(sentences)
    if _has_two_voices(encoder, pieces):
        raise NotEnrolled(EnrolmentProblem.TWO_PEOPLE)
    random = np.random.default_rng(0)

    def embedded(change: Callable[[Samples], Samples]) -> Embedding:
        return np.array([encoder.embed(change(piece)) for piece in pieces])

    near = [embedded(np.asarray), embedded(partial(_in_noise, random=random))]
    far = embedded(partial(_in_room, random=random))
    mean = np.average(np.mean(near, axis=0), axis=0, weights=[len(piece) for piece in pieces])
    voice = Voiceprint(unit(mean), _variation(np.concatenate([*near, far]), encoder.variance))
    lookalikes = np.concatenate([embedded(partial(_shifted, factor=it, random=random)) for it in _PITCH_SHIFTS])
    return replace(voice, threshold=encoder.threshold(float(np.mean(list(map(voice.score, lookalikes))))))


def _variation(embeddings: Embedding, usual_variance: float) -> Samples:
    _, spreads, directions = np.linalg.svd(embeddings - embeddings.mean(axis=0), full_matrices=False)
    removed = 1 - (1 + spreads**2 / len(embeddings) / usual_variance) ** -0.5
    rows = (directions * np.sqrt(removed)[:, None])[:_DIRECTIONS]
    return np.pad(rows, ((0, _DIRECTIONS - len(rows)), (0, 0)))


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


def _shifted(speech: Samples, factor: float, random: np.random.Generator) -> Samples:
    return _in_noise(np.asarray(soxr.resample(speech, MIC_RATE * factor, MIC_RATE), np.float32), random, _NOISE_DB + 5)


def _in_noise(speech: Samples, random: np.random.Generator, below_db: float = _NOISE_DB) -> Samples:
    hertz = np.fft.rfftfreq(len(speech), 1 / MIC_RATE)
    pink = np.fft.irfft(np.fft.rfft(random.normal(size=len(speech))) / np.sqrt(np.maximum(hertz, 100)), len(speech))
    noise = (pink / pink.std()).astype(np.float32)
    return speech + noise * np.float32(10 ** ((level_db(speech) - below_db) / 20))


def _in_room(speech: Samples, random: np.random.Generator) -> Samples:
    times = np.arange(round(_ROOM_RT60_S * MIC_RATE)) / MIC_RATE
    response = random.normal(size=len(times)) * 10 ** (-3 * times / _ROOM_RT60_S)
    response /= np.linalg.norm(response)  # as loud as the direct sound
    response[0] = 1
    size = 1 << (len(speech) + len(response)).bit_length()
    echoing = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(response, size))[: len(speech)]
    return _in_noise(echoing.astype(np.float32), random, _NOISE_DB + 10)
