"""Plays the part of the stage's page: a paced microphone, and a loudspeaker that notes when sound comes out."""

import asyncio
import contextlib
import itertools
import struct
import threading
import time
from dataclasses import dataclass, field

import aiohttp
import numpy as np

from avatar_speech.listener.silero import FRAME, Silero

RATE = 16000
_AUDIBLE = 0.01 * 32768
_ROOM_NOISE = 10 ** (-70 / 20)
_PATIENCE_S = 12.0


@dataclass
class Call:
    """Times are Unix seconds."""

    spoken: float = 0.0  # when the last sample of speech was due
    onsets: list[float] = field(default_factory=list)  # the first audible sample after each silence of a second
    sounding_until: float = 0.0


def speech_length(samples):
    """Up to the last 10 ms that are within 30 dB of the loudest, and 10 dB above the recording's own noise.

    What comes after Silero's last speech, such as the click that ends a recording, does not count.
    """
    detector = Silero()
    ends = range(FRAME, len(samples) + 1, FRAME)
    voiced = [end for end in ends if detector.probability(samples[end - FRAME : end]) > 0.5]
    samples = samples[: max(voiced, default=len(samples)) + FRAME]
    power = np.square(samples[: len(samples) // 160 * 160]).reshape(-1, 160).mean(axis=1)
    least = min(max(power.max() / 1000, np.percentile(power, 2) * 10), power.max() / 100)
    return int(np.flatnonzero(power >= least)[-1] + 1) * 160


def call(port, clip, *, block_s, lead_s=1.0, done=None, hears_out=True):
    """Speaks the clip, and goes on with room noise until `done()`, or else until the reply is over.

    Unless it `hears_out` the reply, it leaves at its first sound.
    """
    return asyncio.run(_call(port, clip, round(block_s * RATE), round(lead_s * RATE), done, hears_out))


@contextlib.contextmanager
def silent_call(port):
    is_over, silence = threading.Event(), np.zeros(RATE // 25, "<i2").tobytes()

    async def stay():
        async with _connected(port, "en", Call()) as socket:
            start = time.time()
            for number in itertools.takewhile(lambda _: not is_over.is_set(), itertools.count()):
                await asyncio.sleep(start + number / 25 - time.time())
                await socket.send_bytes(silence)

    thread = threading.Thread(target=lambda: asyncio.run(stay()))
    thread.start()
    time.sleep(0.5)  # until the sound goes to this page
    try:
        yield
    finally:
        is_over.set()
        thread.join()


@contextlib.asynccontextmanager
async def _connected(port, language, seen):
    address = f"http://127.0.0.1:{port}/socket?view=face&language={language}"
    async with aiohttp.ClientSession() as session, session.ws_connect(address) as socket:
        await socket.send_json({"type": "status", "face_drawn": True, "may_play": True, "microphone_rate": RATE})
        listening = asyncio.create_task(_listen(socket, seen))
        yield socket
        listening.cancel()


async def _call(port, clip, block, lead, done, hears_out):
    seen, random, length = Call(), np.random.default_rng(0), speech_length(clip.samples)
    async with _connected(port, clip.language, seen) as socket:
        sound = np.pad(clip.samples, (lead, round(_PATIENCE_S * RATE)))
        pcm = (np.clip(sound + random.normal(0, _ROOM_NOISE, len(sound)), -1, 1) * 32767).astype("<i2")
        start = time.time()
        seen.spoken = start + (lead + length) / RATE
        for at in range(0, len(pcm) - block, block):
            await asyncio.sleep(start + (at + block) / RATE - time.time())
            await socket.send_bytes(pcm[at : at + block].tobytes())
            answered = seen.spoken < seen.sounding_until < time.time() - 0.6
            answered |= not hears_out and max(seen.onsets, default=0) > seen.spoken
            if at > lead + len(clip.samples) and (done() if done else answered):
                break
    return seen


async def _listen(socket, seen):
    next_at, last_index, reports = 0.0, -1.0, set()

    async def report(index, at):
        await asyncio.sleep(at - 0.08 - time.time())
        if not socket.closed:
            heard_s = at - time.time() + time.monotonic()
            await socket.send_json({"type": "played", "index": index, "heard_s": heard_s, "sent_s": time.monotonic()})

    async for message in socket:
        if not isinstance(message.data, bytes):
            continue
        (index, rate), samples = struct.unpack_from("<dd", message.data), np.frombuffer(message.data, "<i2", offset=16)
        if 0 < index <= last_index:  # a block that replaces one that was cut
            continue
        at, last_index = max(next_at, time.time()), index
        next_at = at + len(samples) / rate
        reports.add(asyncio.create_task(report(int(index), at)))
        if len(loud := np.flatnonzero(np.abs(samples.astype(int)) > _AUDIBLE)):
            if at - seen.sounding_until > 1:
                seen.onsets.append(at + int(loud[0]) / rate)
            seen.sounding_until = next_at
