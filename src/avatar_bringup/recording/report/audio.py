"""Blocks of audio as one compressed track in which time passes as it does in the bag."""

import base64
import io

import numpy as np
import soundfile

_RATES = range(8000, 96_001)
_SLIP_S = 0.25  # a block that follows its predecessor's index joins it, unless it arrived this far off
_BARS_PER_S = 10


class AudioTrack:
    def __init__(self, rate: int) -> None:
        if rate not in _RATES:
            raise ValueError(f"{rate} Hz is no rate for audio")
        self.rate = rate
        self.peaks: dict[int, float] = {}  # 0 to 1, by tenth of a second
        self._bytes = io.BytesIO()
        self._file = soundfile.SoundFile(self._bytes, "w", rate, 1, format="OGG", compression_level=0.9)
        self._written, self._next_index = 0, -1

    def add(self, samples: np.ndarray, at: float, index: int) -> None:
        missing = round(at * self.rate) - self._written
        follows = index == self._next_index
        self._next_index = index + len(samples)
        if missing < -2 * _SLIP_S * self.rate and not np.any(samples):  # the track is ahead: drop silence to catch up
            return
        if not follows or missing > _SLIP_S * self.rate:
            self._pad(missing)
        bar = self._written * _BARS_PER_S // self.rate
        self.peaks[bar] = max(self.peaks.get(bar, 0.0), float(np.abs(samples / 32768).max(initial=0.0)))
        self._write(samples)

    def outline(self) -> list[tuple[float, float]]:
        """Times and heights from 0 to 1."""
        return [(bar / _BARS_PER_S, round(peak**0.5, 2)) for bar, peak in self.peaks.items() if peak > 0.002]

    def as_address(self, length_s: float) -> str:
        """Ends the track, and returns it as a data: URL."""
        self._pad(round(length_s * self.rate) - self._written)
        self._file.close()
        return "data:audio/ogg;base64," + base64.b64encode(self._bytes.getvalue()).decode()

    def _pad(self, length: int) -> None:
        self._write(np.zeros(max(length, 0), np.int16))

    def _write(self, samples: np.ndarray) -> None:
        for start in range(0, len(samples), self.rate):  # libsndfile's Vorbis encoder overflows its stack on long ones
            self._file.write(np.ascontiguousarray(samples[start : start + self.rate], np.int16))
        self._written += len(samples)
