"""Follows the stream frame by frame, and decides when an utterance starts, pauses and ends. It does no I/O.

It asks for recognition through `next_job` and is answered through `done`, one job at a time.
"""

import math
from collections import Counter, deque
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile
from statistics import fmean
from typing import Literal

from avatar_core.protocol.utterances import Ending
from avatar_speech.listener.recogniser import Transcript
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.listener.turn_end import closing_silence_s
from avatar_speech.listener.utterance import FRAME_S, TAIL, SpeechPiece, UtteranceSound
from avatar_speech.sound import Samples

MAX_UTTERANCE_S = 60
_MAX_WAITING = 8
_ONSET, _GOES_ON = 0.5, 0.35
_ONSET_FRAMES = 2
_LEAD_IN = 10  # frames before the onset, which hold the first syllable
_FAINT, _FAINT_FRAMES = 0.3, 16  # a frame that may be a far word, and the frames from there that are recognised
_MURMUR, _MOST_MURMUR = 0.1, 40  # frames that lead up to an onset, which may be the first words of a far voice

State = Literal["started", "partial", "paused", "resumed", "final", "dropped"]


@dataclass(frozen=True)
class Update:
    """As the Utterance message."""

    number: int
    state: State
    text: str
    language: str
    start_s: float
    end_s: float
    confidence: float
    level_db: float
    recognition_s: float
    reason: str
    ending: str = Ending.UNSURE
    speaker: str = ""
    new_speaker: bool = False


@dataclass(frozen=True)
class RecognitionJob:
    utterance: UtteranceSound
    piece: SpeechPiece
    speech_end: int
    samples: Samples
    probabilities: list[float]
    language: str  # of the utterance's earlier pieces, if it has any
    interim: bool
    language_hint: str  # the language of this piece's partial result, if it has one

    @property
    def speech_frames(self) -> int:
        return self.speech_end - max(self.piece.start + self.piece.lead_in, self.utterance.speech_start)

    @property
    def is_in_open_pause(self) -> bool:
        """Whether nothing has been said since, and the utterance could still go on."""
        return not (self.interim or self.utterance.over) and self.speech_end == self.utterance.speech_end


class Tracker:
    def __init__(self, settings: ListenerSettings) -> None:
        self._settings = settings
        self._recent: deque[tuple[Samples, float]] = deque(maxlen=_LEAD_IN + _MOST_MURMUR)
        self._run = 0  # frames in a row that could be an onset
        self._faint_for = 0  # frames since a faint one, if no utterance has started meanwhile
        self._count = 0
        self._open: list[UtteranceSound] = []  # all but the last are over, and wait for their words
        self._job: RecognitionJob | None = None
        self._just_interrupted = False

    @property
    def hearing(self) -> bool:
        return bool(self._open) and not self._open[-1].over

    @property
    def job_is_in_the_way(self) -> bool:
        """A pause needs the recogniser, which is busy with less of the same speech.

        A job is never given up for a piece's first words, nor twice in a row: "stop stop stop" must get through.
        """
        job = self._job
        if not job or self._just_interrupted or not job.piece.words:
            return False
        stale = job.interim or job.speech_end < job.piece.speech_end
        return stale and _has_paused(job.utterance, job.piece)

    def is_open(self, utterance: UtteranceSound) -> bool:
        return utterance in self._open

    def feed(self, frame: Samples, probability: float, at: float, *, in_crowd: bool = False) -> list[Update]:
        """Takes the frame that begins `at`."""
        self._run = self._run + 1 if probability >= _ONSET else 0
        if self.hearing:
            return self._go_on(self._open[-1], frame, probability) + self._conclude()
        self._recent.append((frame, probability))
        if self._run >= _ONSET_FRAMES:
            return self._start(at, in_crowd=in_crowd)
        if self._faint_for or (_FAINT <= probability < _ONSET and not in_crowd):
            self._faint_for += 1
        if self._faint_for >= _FAINT_FRAMES and not self._run:
            self._check_faint_sound(at)
        return []

    def abandon(self, reason: str) -> list[Update]:
        """Drops all that is open, and the sound that would lead in the next utterance."""
        updates = [_update(utterance, "dropped", reason) for utterance in self._open if utterance.announced]
        self._open.clear()
        self._recent.clear()
        self._run = self._faint_for = 0
        return updates

    def next_job(self) -> RecognitionJob | None:
        if self._job:
            return None
        for utterance in self._open:
            for piece in utterance.pieces:
                if not piece.settled and self._due(utterance, piece):
                    language = _language([other.words for other in utterance.pieces if other.end and other.words])
                    interim = not (utterance.over or piece.end or utterance.silence_s)
                    sound, language_hint = utterance.sound_of(piece), piece.words.language if piece.words else ""
                    self._job = RecognitionJob(
                        utterance, piece, piece.speech_end, *sound, language, interim, language_hint
                    )
                    return self._job
        return None

    def interrupted(self) -> None:
        """The job was given up."""
        self._job = None
        self._just_interrupted = True

    def done(
        self, job: RecognitionJob, words: Transcript | None, reason: str, took_s: float, ending: str = ""
    ) -> list[Update]:
        """The job's words and how they end, or the reason why it has none."""
        self._job = None
        self._just_interrupted = False
        utterance, piece = job.utterance, job.piece
        if utterance not in self._open or job.speech_end > piece.speech_end:  # the piece was split meanwhile
            return []
        piece.words = words
        piece.reason = reason
        piece.ending = ending
        piece.recognised_to = job.speech_end
        piece.interim = job.interim
        utterance.recognition_s = took_s
        if not utterance.over:
            self._end_if_silent(utterance)
        updates = self._conclude()
        if words and not updates and utterance in self._open and utterance.announced:
            updates.append(_update(utterance, "partial"))
        return updates

    def _start(self, at: float, *, in_crowd: bool) -> list[Update]:
        # A real utterance must not wait for a faint sound.
        self._open = [each for each in self._open if each.announced or (self._job and self._job.utterance is each)]
        murmur = sum(1 for _ in takewhile(lambda recent: recent[1] >= _MURMUR, reversed(self._recent)))
        lead_in = _LEAD_IN if in_crowd else max(_LEAD_IN, murmur + TAIL)
        self._open.append(self._from_recent(at, lead_in, _ONSET_FRAMES))
        self._open[-1].in_crowd = in_crowd
        self._recent.clear()
        updates = [_update(self._open[-1], "started")]
        if len(self._open) > _MAX_WAITING and (oldest := self._open.pop(0)).announced:
            updates.insert(0, _update(oldest, "dropped", "the recogniser is too far behind"))
        return updates

    def _check_faint_sound(self, at: float) -> None:
        """A "stop" from across a hall may never reach the onset, though the recogniser can make it out."""
        sound = self._from_recent(at, _LEAD_IN, _FAINT_FRAMES)
        sound.over = True
        sound.announced = False
        if not self._open:
            self._open.append(sound)

    def _from_recent(self, at: float, lead_in: int, speech_frames: int) -> UtteranceSound:
        frames, probabilities = map(list, zip(*list(self._recent)[-lead_in - speech_frames :], strict=True))
        self._faint_for = 0
        self._count += 1
        origin_s = at - (len(frames) - 1) * FRAME_S
        return UtteranceSound(self._count, origin_s, frames, probabilities, max(len(frames) - speech_frames, 0))

    def _go_on(self, utterance: UtteranceSound, frame: Samples, probability: float) -> list[Update]:
        updates, in_pause = [], self._in_pause(utterance)
        utterance.frames.append(frame)
        utterance.probabilities.append(probability)
        if self._run >= _ONSET_FRAMES or (probability >= _GOES_ON and not in_pause):
            if utterance.silence_s >= self._settings.end_silence_s:
                utterance.begin_piece(_ONSET_FRAMES, _LEAD_IN)  # it may be a stop, which is heard best by itself
            utterance.extend_speech(after_pause=in_pause)
            if utterance.paused:
                utterance.paused = False
                updates.append(_update(utterance, "resumed"))
        length_s = len(utterance.frames) * FRAME_S
        self._end_if_silent(utterance)
        too_long = length_s >= MAX_UTTERANCE_S or (length_s >= MAX_UTTERANCE_S - 5 and in_pause and not self._run)
        if too_long and not utterance.over:
            utterance.over = True
            utterance.note = f"it reached the limit of {MAX_UTTERANCE_S} s"
        return updates

    def _end_if_silent(self, utterance: UtteranceSound) -> None:
        settings, piece = self._settings, utterance.pieces[-1]
        if utterance.silence_s < settings.end_silence_s or self._run:
            return
        # A faint sound in the extra time may be a far "stop". Unless speech follows, it must be checked by itself.
        extra = utterance.probabilities[utterance.speech_end + math.ceil(settings.end_silence_s / FRAME_S) :]
        faint_for = len(list(dropwhile(lambda probability: probability < _FAINT, extra)))
        undecided = settings.predict_end and not (piece.settled or utterance.in_crowd)
        may_go_on = utterance.silence_s < closing_silence_s(Ending.UNFINISHED if undecided else piece.ending, settings)
        if not may_go_on or faint_for >= _FAINT_FRAMES - 1:
            utterance.over = True
            self._faint_for = faint_for
            kept = _LEAD_IN + faint_for
            self._recent.extend(zip(utterance.frames[-kept:], utterance.probabilities[-kept:], strict=True))

    def _conclude(self) -> list[Update]:
        updates = []
        for utterance in list(self._open):
            if not all(piece.settled for piece in utterance.pieces):
                break
            if utterance.over:
                self._open.remove(utterance)
                reason = utterance.note if utterance.words else utterance.pieces[-1].reason
                if utterance.words and not utterance.announced:
                    updates.append(replace(_update(utterance, "started"), text=""))
                if utterance.words or utterance.announced:
                    updates.append(_update(utterance, "final" if utterance.words else "dropped", reason))
            elif utterance.words and self._in_pause(utterance) and not utterance.paused:
                utterance.paused = True
                updates.append(replace(_update(utterance, "paused"), ending=utterance.pieces[-1].ending))
        return updates

    def _in_pause(self, utterance: UtteranceSound) -> bool:
        return utterance.silence_s >= self._settings.pause_s - FRAME_S / 2

    def _due(self, utterance: UtteranceSound, piece: SpeechPiece) -> bool:
        if _has_paused(utterance, piece):
            return True
        # No partial in a silence: the recogniser would still be busy with it when the pause needs it.
        new_s = (piece.speech_end - max(piece.recognised_to, piece.start, utterance.speech_start)) * FRAME_S
        return 0 < self._settings.partial_s <= new_s and not utterance.silence_s


def _has_paused(utterance: UtteranceSound, piece: SpeechPiece) -> bool:
    """True before it is known to be a pause, so that the words are there when it is."""
    return bool(utterance.over or piece.end) or len(utterance.frames) >= piece.speech_end + utterance.tail


def _language(words: list[Transcript]) -> str:
    lengths: Counter[str] = Counter()
    for part in words:
        lengths[part.language] += len(part.text)
    return max(lengths, key=lengths.__getitem__, default="")


def _update(utterance: UtteranceSound, state: State, reason: str = "") -> Update:
    words = [] if state == "dropped" else utterance.words
    return Update(
        utterance.number,
        state,
        " ".join(part.text for part in words),
        _language(words),
        utterance.time_of(utterance.speech_start),
        utterance.time_of(utterance.speech_end),
        fmean(part.confidence for part in words) if words else 0.0,
        utterance.level_db(),
        utterance.recognition_s,
        reason,
    )
