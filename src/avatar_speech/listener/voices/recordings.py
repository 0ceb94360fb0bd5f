"""Finds the speech in a recording, without recognising its words."""

from collections.abc import Iterable, Iterator

from avatar_speech.listener.detector import VoiceDetector
from avatar_speech.listener.silero import FRAME
from avatar_speech.listener.utterance import FRAME_S
from avatar_speech.listener.voices.speech import SpeechSample
from avatar_speech.sound import Blocks, Samples

_PAUSE_FRAMES = round(0.7 / FRAME_S)
_LEAD_IN = 10
MOST_S = 120  # of one recording, the rest is not read


def sentences_in(pieces: Iterable[Samples], detector: VoiceDetector) -> Iterator[SpeechSample]:
    detector.reset()
    blocks, frames, probabilities = Blocks(FRAME), [], []
    for piece in pieces:
        for frame in blocks.feed(piece):
            frames.append(frame)
            probabilities.append(detector.probability(frame))
        if len(frames) * FRAME_S >= MOST_S:
            break
    spoken = [at for at, probability in enumerate(probabilities) if probability >= 0.5]
    starts = [at for before, at in zip([-_PAUSE_FRAMES, *spoken], spoken, strict=False) if at - before >= _PAUSE_FRAMES]
    for start, following in zip(starts, [*starts[1:], len(frames)], strict=False):
        span = slice(max(start - _LEAD_IN, 0), max(at for at in spoken if at < following) + _LEAD_IN)
        yield SpeechSample.within(frames[span], probabilities[span])
