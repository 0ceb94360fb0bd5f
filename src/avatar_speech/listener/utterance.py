"""The sound of one utterance so far, in pieces that each fit the recogniser's window."""

from dataclasses import dataclass, field

import numpy as np

from avatar_speech.listener.recogniser import Transcript
from avatar_speech.listener.silero import FRAME
from avatar_speech.sound import MIC_RATE, Samples, level_db

FRAME_S = FRAME / MIC_RATE
TAIL = 3  # frames after the speech that the recogniser waits for and gets, for a soft last consonant
_FAINT_TAIL, _FAINT = 12, 0.9  # the detector notices only the loudest part of a far voice
_LONG_PIECE = round(6 / FRAME_S)  # such a piece ends at the next pause, so that it is never recognised again
_LONGEST_PIECE = round(14 / FRAME_S)
_CUT_SEARCH = round(5 / FRAME_S)


@dataclass(eq=False)
class SpeechPiece:
    """Positions count the utterance's frames."""

    start: int
    speech_end: int
    end: int | None = None  # None: it is still growing
    lead_in: int = 0  # frames before its speech
    words: Transcript | None = None  # None: noise, or not recognised yet
    reason: str = ""  # why it has no words
    ending: str = ""  # an Ending
    recognised_to: int = 0
    interim: bool = False  # its words were recognised while the speech went on

    @property
    def settled(self) -> bool:
        return self.recognised_to >= self.speech_end and not self.interim


@dataclass(eq=False)
class UtteranceSound:
    number: int
    origin_s: float  # the time of its first frame
    frames: list[Samples]
    probabilities: list[float]
    speech_start: int
    pieces: list[SpeechPiece] = field(init=False)
    recognition_s: float = 0.0
    paused: bool = False  # as last published
    over: bool = False
    note: str = ""
    in_crowd: bool = False  # other voices would soon carry it on, so it gets no extra time
    announced: bool = True  # false: it was too faint to start an utterance, and is published only if it has words

    def __post_init__(self) -> None:
        self.pieces = [SpeechPiece(0, len(self.frames))]

    @property
    def speech_end(self) -> int:
        return self.pieces[-1].speech_end

    @property
    def silence_s(self) -> float:
        return (len(self.frames) - self.speech_end) * FRAME_S

    @property
    def tail(self) -> int:
        return TAIL if max(self.probabilities) >= _FAINT else _FAINT_TAIL

    @property
    def words(self) -> list[Transcript]:
        return [piece.words for piece in self.pieces if piece.words]

    def time_of(self, frame: int) -> float:
        return self.origin_s + frame * FRAME_S

    def level_db(self) -> float:
        return level_db(np.concatenate(self.frames[self.speech_start : self.speech_end]))

    def extend_speech(self, *, after_pause: bool) -> None:
        """Counts everything up to the last frame as speech."""
        piece, count = self.pieces[-1], len(self.frames)
        if after_pause and piece.speech_end - piece.start >= _LONG_PIECE:
            self._split((piece.speech_end + count - 2) // 2)
        elif count - piece.start >= _LONGEST_PIECE:
            self._split(self._quietest(count - _CUT_SEARCH, count - _CUT_SEARCH // 5))
        self.pieces[-1].speech_end = count

    def begin_piece(self, speech_frames: int, lead_in: int) -> None:
        """The last frames are speech that follows a long silence."""
        self._split(len(self.frames) - speech_frames - lead_in)
        self.pieces[-1].lead_in = lead_in

    def sound_of(self, piece: SpeechPiece) -> tuple[Samples, list[float]]:
        """What the recogniser gets, and the speech probability of each frame."""
        span = slice(piece.start, min(piece.end or len(self.frames), piece.speech_end + self.tail))
        return np.concatenate(self.frames[span]), self.probabilities[span]

    def sound_up_to(self, speech_end: int, seconds: float) -> Samples:
        end = speech_end + TAIL
        return np.concatenate(self.frames[max(end - round(seconds / FRAME_S), 0) : end])

    def _split(self, at: int) -> None:
        piece = self.pieces[-1]
        if piece.recognised_to > at:  # its words reach into the next piece
            piece.words = None
            piece.recognised_to = 0
        piece.end = at
        piece.speech_end = min(piece.speech_end, at)
        self.pieces.append(SpeechPiece(at, at))

    def _quietest(self, first: int, last: int) -> int:
        """Over three frames, since one quiet frame may be the closure of a p or t inside a word."""
        energy = np.square(self.frames[first:last]).mean(axis=1)
        return first + 1 + int(np.argmin(np.convolve(energy, np.ones(3), "valid")))
