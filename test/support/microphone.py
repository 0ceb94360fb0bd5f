"""A microphone for a live graph that was started with `--audio none`."""

import threading
import time

import numpy as np

from avatar import msg
from avatar_core.ros.convert import to_stamp

RATE, BLOCK = 16000, 640


class Microphone:
    """It sends silence in real time while it is open, so that the gate knows that a stop would be heard."""

    def __init__(self, live, subscribers=1):
        self._publisher = live.publisher(msg.Audio, "audio/mic", subscribers=subscribers)
        self._waiting, self._open = [], True
        self._thread = threading.Thread(target=self._capture, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._open = False
        self._thread.join()

    def say(self, samples):
        pcm = (np.pad(samples, (RATE // 4, -(len(samples) + RATE // 4) % BLOCK)) * 32767).astype(np.int16)
        self._waiting += pcm.reshape(-1, BLOCK).tolist()

    def _capture(self):
        start, index = time.time(), 0
        while self._open:
            time.sleep(max(start + (index + BLOCK) / RATE - time.time(), 0))
            block = self._waiting.pop(0) if self._waiting else [0] * BLOCK
            stamp = to_stamp(start + index / RATE)
            self._publisher.publish(msg.Audio(stamp=stamp, sample_rate=RATE, index=index, samples=block))
            index += BLOCK
