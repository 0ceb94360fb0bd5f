"""How loud and how fast the robot speaks: the owner's setting, and a visitor's steps away from it."""

from dataclasses import dataclass

import numpy as np

from avatar_core.protocol.voice_steps import MOST_STEPS
from avatar_speech.sound import Samples, round_off_peaks
from avatar_speech.speaker.settings import SpeakerSettings


@dataclass(frozen=True)
class Manner:
    volume: float = 1.0
    speed: float = 1.0


def manner_for(settings: SpeakerSettings, *, volume_steps: int, speed_steps: int) -> Manner:
    return Manner(
        _stepped(settings.volume, volume_steps, settings.min_volume, settings.max_volume),
        _stepped(settings.speed, speed_steps, settings.min_speed, settings.max_speed),
    )


def at_volume(samples: Samples, volume: float) -> Samples:
    scaled = samples * np.float32(volume)
    return round_off_peaks(scaled) if volume > 1 else scaled


def _stepped(setting: float, steps: int, low: float, high: float) -> float:
    """Each step multiplies by the same factor, and the last reaches the bound. A voice that is off starts at `low`."""
    if not steps or (steps < 0 and not setting):
        return setting
    setting = setting or low
    bound = max(high, setting) if steps > 0 else min(low, setting)
    return float(setting * (bound / setting) ** (min(abs(steps), MOST_STEPS) / MOST_STEPS))
