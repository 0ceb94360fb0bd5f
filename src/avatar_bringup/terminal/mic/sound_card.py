"""Records and plays through audio_io's own backend and echo canceller, so that it hears what the robot would."""

import sys
import threading
import time
from collections.abc import Callable
from typing import Self

import numpy as np

from avatar_bringup.terminal.mic.measuring import MicSound
from avatar_core.errors import UserError
from avatar_speech.audio_io.device import DeviceBackend
from avatar_speech.audio_io.echo import EchoCanceller
from avatar_speech.audio_io.mixer import MixedBlock, Mixer
from avatar_speech.audio_io.settings import AudioSettings
from avatar_speech.sound import MIC_RATE, PLAY_RATE, Samples, silence
from avatar_speech.speaker.voice import Voiced

_PATIENCE_S = 10.0  # beyond the length of a recording


class OpenSoundCard:
    """A context manager. To the backend, it is both the node and the port."""

    def __init__(self, settings: AudioSettings) -> None:
        self.settings = settings
        self._backend = DeviceBackend(self)
        self._canceller = EchoCanceller(PLAY_RATE) if settings.echo_cancellation else None
        self._mixer = Mixer()
        self._changed = threading.Condition()  # guards the mixer and the two lists
        self._raw: list[Samples] = []
        self._cleaned: list[Samples] = []

    def __enter__(self) -> Self:
        self._backend.start(self)
        return self

    def __exit__(self, *_: object) -> None:
        self._backend.close()

    def record(self, seconds: float) -> MicSound:
        with self._changed:
            self._raw = []
            self._cleaned = []
            if not self._changed.wait_for(
                lambda: sum(map(len, self._raw)) >= seconds * MIC_RATE, seconds + _PATIENCE_S
            ):
                raise UserError("The microphone has stopped giving sound. Check its cable, and try again.")
            return MicSound(np.concatenate(self._raw), np.concatenate([silence(0), *self._cleaned]))

    def record_while_playing(self, voiced: Voiced) -> MicSound:
        with self._changed:
            self._mixer.add("test", "speech", voiced.samples, voiced.rate, last=True)
        return self.record(voiced.duration_s)

    # As the node

    def now(self) -> float:
        return time.monotonic()

    def notice(self, text: str) -> None:
        print(text, file=sys.stderr)

    def in_background(self, work: Callable[[], None]) -> threading.Thread:
        thread = threading.Thread(target=work, daemon=True)
        thread.start()
        return thread

    # As the port

    @property
    def has_sound(self) -> bool:
        with self._changed:
            return self._mixer.has_sound

    def pull(self, length: int) -> MixedBlock:
        with self._changed:
            return self._mixer.pull(length)

    def heard(self, block: MixedBlock, at: float) -> None:
        if self._canceller:
            self._canceller.played(block.samples)

    def capture(self, samples: Samples, at: float) -> None:
        cleaned = self._canceller.clean(samples) if self._canceller else samples
        with self._changed:
            self._raw.append(samples)
            self._cleaned.append(cleaned)
            self._changed.notify()

    def report(self, *, input_open: bool, output_open: bool, input_ended: bool = False, detail: str = "") -> None:
        """The backend has told each problem through `notice`."""
