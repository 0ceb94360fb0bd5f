"""Made-up music, at the rate that is played."""

import numpy as np

from avatar_speech.sound import PLAY_RATE


def tone(hertz, seconds):
    return (0.2 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * PLAY_RATE)) / PLAY_RATE)).astype(np.float32)


def click_track(per_minute, seconds, first_s=0.23):
    samples, click = np.zeros((seconds + 1) * PLAY_RATE, np.float32), 3 * tone(1000, 0.02) * np.linspace(1, 0, 960)
    for at in np.arange(first_s, seconds, 60 / per_minute):
        samples[round(at * PLAY_RATE) :][: len(click)] = click
    return samples
