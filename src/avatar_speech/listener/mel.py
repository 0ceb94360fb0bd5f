"""The mel spectrograms that Whisper, Parakeet and the speaker encoder were trained on."""

from functools import cache

import numpy as np

from avatar_speech.sound import MIC_RATE, Samples

_FFT, _HOP = 400, 160
_HANN = np.hanning(_FFT + 1)[:-1].astype(np.float32)
_PARAKEET_FFT, _PRE_EMPHASIS = 512, np.float32(0.97)
_LEAST_DEVIATION = 0.5  # or a band that is empty, as in a telephone's sound, would become loud noise
_PARAKEET_WINDOW = np.pad(np.hanning(400), (_PARAKEET_FFT - 400) // 2).astype(np.float32)


def log_mel(samples: Samples, window_s: int, bands: int) -> Samples:
    """For Whisper. Shaped (bands, 100 a second), for the samples followed by silence up to `window_s`."""
    padded = np.pad(samples, (_FFT // 2, _FFT))
    frames = np.lib.stride_tricks.sliding_window_view(padded, _FFT)[::_HOP][: window_s * MIC_RATE // _HOP]
    power = np.zeros((bands, window_s * MIC_RATE // _HOP), np.float32)
    # einsum, because the threads of a BLAS product would go on spinning while the model needs the cores.
    power[:, : len(frames)] = np.einsum("bf,tf->bt", _filters(bands, _FFT), np.abs(np.fft.rfft(frames * _HANN)) ** 2)
    decades = np.log10(np.maximum(power, 1e-10))
    return ((np.maximum(decades, decades.max() - 8) + 4) / 4).astype(np.float32)


def normalised_log_mel(samples: Samples, bands: int) -> Samples:
    """For Parakeet. Shaped (100 a second, bands), and each band has the mean 0 and the deviation 1."""
    emphasised = np.concatenate([samples[:1], samples[1:] - _PRE_EMPHASIS * samples[:-1]])
    padded = np.pad(emphasised, _PARAKEET_FFT // 2)
    frames = np.lib.stride_tricks.sliding_window_view(padded, _PARAKEET_FFT)[::_HOP][: len(samples) // _HOP]
    power = np.abs(np.fft.rfft(frames * _PARAKEET_WINDOW)) ** 2
    logs = np.log(np.einsum("bf,tf->tb", _filters(bands, _PARAKEET_FFT), power) + 2.0**-24)
    return ((logs - logs.mean(axis=0)) / np.maximum(logs.std(axis=0, ddof=1), _LEAST_DEVIATION)).astype(np.float32)


def mel_power(samples: Samples, bands: int) -> Samples:
    """For the speaker encoder. Shaped (100 a second, bands), with no logarithm."""
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, _FFT // 2), _FFT)[::_HOP]
    power = np.abs(np.fft.rfft(frames * _HANN)).astype(np.float32) ** 2
    return np.einsum("bf,tf->tb", _filters(bands, _FFT), power)


@cache
def _filters(bands: int, fft: int) -> Samples:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz (15 mel) and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(MIC_RATE / 2 / 1000) / step, bands + 2)
    hertz = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))
    bins = np.fft.rfftfreq(fft, 1 / MIC_RATE)
    corners = zip(hertz, hertz[1:], hertz[2:], strict=False)
    return np.array([np.interp(bins, c, (0, 2 / (c[2] - c[0]), 0)) for c in corners], np.float32)
