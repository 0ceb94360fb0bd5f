"""The figures of a recording. Levels are in dBFS, after the profile's gain."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from avatar_core.errors import UserError
from avatar_speech.listener.tracker import Update
from avatar_speech.sound import MIC_RATE, Blocks, Samples, level_db

_FRAME_S = 0.05
_FULL_SCALE = 0.98  # resampling rounds off the flat top of a clipped wave
_LEAST_PAUSE_S = 0.5
_SPEECH_MARGIN_S = 0.2  # a breath, or the room's reverberation

Listener = Callable[[Iterable[Samples]], Iterable[Update]]


@dataclass(frozen=True)
class MicSound:
    """At MIC_RATE, and before the gain."""

    raw: Samples
    cleaned: Samples  # by the echo canceller, if the profile uses it


@dataclass(frozen=True)
class VoiceFigures:
    is_silent: bool  # every sample is zero
    speech_db: float | None  # None: the listener has found no words
    loud_db: float  # of the loudest moments, whether they are speech or not
    noise_db: float
    clipped_by_device: float  # the share of the samples
    clipped_by_gain: float
    words: str
    doubts: tuple[str, ...]  # why the listener has dropped something


@dataclass(frozen=True)
class EchoFigures:
    echo_db: float
    left_db: float  # after the canceller
    noise_db: float
    clipped_by_device: float
    words: str  # the robot's own, which the listener has heard


def measure_voice(sound: MicSound, listen: Listener, *, gain: float) -> VoiceFigures:
    levels = _levels(sound.raw * np.float32(gain))
    updates = list(listen([_as_published(sound, gain)]))
    heard = [update for update in updates if update.state == "final"]
    speech = levels[_during(heard, len(levels), margin_s=0.0)]
    pauses = levels[~_during(heard, len(levels), margin_s=_SPEECH_MARGIN_S)]
    has_pause = bool(heard) and len(pauses) * _FRAME_S >= _LEAST_PAUSE_S
    return VoiceFigures(
        is_silent=not sound.raw.any(),
        speech_db=_rounded(np.percentile(speech, 75)) if len(speech) else None,  # the vowels, and not the gaps
        loud_db=_rounded(np.percentile(levels, 95)),
        noise_db=_rounded(np.median(pauses)) if has_pause else _floor_db(levels),
        clipped_by_device=_clipped(sound.raw),
        clipped_by_gain=_clipped(sound.raw * np.float32(gain)),
        words=" ".join(update.text for update in heard),
        doubts=tuple(dict.fromkeys(update.reason for update in updates if update.state == "dropped" and update.reason)),
    )


def measure_echo(sound: MicSound, listen: Listener, *, gain: float, noise_db: float | None = None) -> EchoFigures:
    """Only the robot speaks in `sound`. Without `noise_db`, its quietest moments count as the noise."""
    levels, left = _levels(sound.raw * np.float32(gain)), _as_published(sound, gain)
    return EchoFigures(
        echo_db=_rounded(np.percentile(levels, 75)),
        left_db=_rounded(np.percentile(_levels(left), 75)),
        noise_db=_floor_db(levels) if noise_db is None else noise_db,
        clipped_by_device=_clipped(sound.raw),
        words=" ".join(update.text for update in listen([left]) if update.state == "final"),
    )


def _as_published(sound: MicSound, gain: float) -> Samples:
    return np.clip(sound.cleaned * np.float32(gain), -1, 1)


def _levels(samples: Samples) -> NDArray[np.float64]:
    frames = Blocks(round(_FRAME_S * MIC_RATE)).feed(samples)
    if not frames:
        raise UserError("The recording is too short to measure. Give one of a few seconds.")
    return np.array([level_db(frame) for frame in frames])


def _during(utterances: list[Update], frames: int, *, margin_s: float) -> NDArray[np.bool_]:
    times = (np.arange(frames) + 0.5) * _FRAME_S
    inside = np.zeros(frames, bool)
    for utterance in utterances:
        inside |= (times >= utterance.start_s - margin_s) & (times <= utterance.end_s + margin_s)
    return inside


def _floor_db(levels: NDArray[np.float64]) -> float:
    return _rounded(np.percentile(levels, 10))


def _clipped(samples: Samples) -> float:
    return round(float(np.mean(np.abs(samples) >= _FULL_SCALE)), 5)


def _rounded(level: np.floating) -> float:
    return round(float(level), 1)
