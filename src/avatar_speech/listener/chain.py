"""The listener's whole chain, from samples to updates. The node and `avatar transcribe` both run it."""

import itertools
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from avatar_core.language.stops import has_stop_word
from avatar_core.profile.file import Profile
from avatar_core.protocol.utterances import Ending
from avatar_speech.listener import noise
from avatar_speech.listener.bias.expectations import Expectations
from avatar_speech.listener.crowd import Crowd
from avatar_speech.listener.detector import VoiceDetector
from avatar_speech.listener.engines import load_recogniser
from avatar_speech.listener.recogniser import Hints, Interrupted, Recognition, Transcript
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.listener.silero import FRAME
from avatar_speech.listener.smart_turn import WINDOW_S, SmartTurn
from avatar_speech.listener.tracker import RecognitionJob, Tracker, Update
from avatar_speech.listener.turn_end import closing_silence_s, ending_of_question, predict_ending
from avatar_speech.listener.utterance import FRAME_S, SpeechPiece
from avatar_speech.listener.voices.speakers import Heard, Speakers
from avatar_speech.server import EngineError
from avatar_speech.sound import MIC_RATE, Blocks, Samples, level_db, silence

_SHORT_FRAMES = round(0.8 * MIC_RATE / FRAME)


@dataclass(frozen=True)
class RecognitionResult:
    words: Transcript | None
    reason: str = ""
    took_s: float = 0.0
    ending: str = ""
    interrupted: bool = False
    voice: Heard | None = None


@dataclass
class _OpenStream:
    piece: SpeechPiece
    recognition: Recognition
    sample_count: int = 0  # that it has had


class Chain:
    def __init__(self, profile: Profile, settings: ListenerSettings, speakers: Speakers | None = None) -> None:
        """Without `speakers`, nothing is computed that could identify a person."""
        self.speakers = speakers
        self.language = profile.languages[0]  # of the conversation
        self.listening_mode: str = profile.listening_mode
        self._settings = settings
        self._detector = VoiceDetector()
        self._recogniser = load_recogniser(settings, profile)
        self._smart_turn = SmartTurn(settings.threads) if settings.predict_end else None
        self.expect(profile)
        self.reset()

    def expect(self, profile: Profile, more_words: Iterable[str] = ()) -> None:
        """Biases the recogniser towards this profile's words and these others. Any thread may call it."""
        self._profile = profile
        if self._settings.listen_again:
            self._recogniser.expectations = Expectations(profile, more_words)

    def reset(self) -> None:
        """Starts a new stream."""
        self.tracker = Tracker(self._settings)
        self._frames = Blocks(FRAME)
        self._crowd = Crowd(self._settings.above_crowd_db)
        self._detector.reset()
        self._stream: _OpenStream | None = None
        if self.speakers:
            self.speakers.end_conversation()

    def feed(self, samples: Samples, at: float) -> list[Update]:
        """Takes samples at MIC_RATE, the first of which was captured `at`. It is quick: it recognises nothing."""
        at -= len(self._frames.rest) / MIC_RATE
        updates = []
        for number, frame in enumerate(self._frames.feed(samples)):
            speech = self._detector.probability(frame)
            in_a_hall = self.listening_mode in ("wake_word", "facing")
            probability = self._crowd.probability(frame, speech, expected=in_a_hall)
            updates += self.tracker.feed(
                frame, probability, at + number * FRAME / MIC_RATE, in_crowd=self._crowd.gating
            )
        if self.tracker.job_is_in_the_way:
            self._recogniser.interrupt()
        return self._named(updates)

    def _named(self, updates: list[Update]) -> list[Update]:
        return list(map(self.speakers.named, updates)) if self.speakers else updates

    def closing_silence(self) -> Samples:
        """Enough to end an utterance."""
        return silence(round(closing_silence_s(Ending.UNFINISHED, self._settings) * MIC_RATE) + 8 * FRAME)

    def answer(self, job: RecognitionJob) -> RecognitionResult:
        """The slow part, which may run on another thread. Raises EngineError."""
        faint = noise.is_faint(job.probabilities, self._settings.min_speech_probability)
        if faint and (job.interim or self._crowd.gating or not self._recogniser.hears_faint_speech):
            return RecognitionResult(None, noise.NO_VOICE)
        began = time.perf_counter()
        short = job.speech_frames <= _SHORT_FRAMES
        hints = Hints(job.language or self.language, short, job.interim, self._crowd.present, job.language_hint)
        try:
            words = self._recognise(job, hints)
        except Interrupted:
            return RecognitionResult(None, interrupted=True)
        reason = noise.doubt(words, job.probabilities, self._recogniser, faint=faint)
        if (
            reason
            and not hints.crowd
            and (words.ambiguous or noise.is_distinct(job.probabilities, level_db(job.samples)))
        ):
            reason = noise.UNINTELLIGIBLE
        ending = Ending.UNSURE if reason else self._ending(job, words, hints)
        voice = self.speakers.hear(job) if self.speakers and not (reason or job.interim) else None
        return RecognitionResult(None if reason else words, reason, time.perf_counter() - began, ending, voice=voice)

    def _ending(self, job: RecognitionJob, words: Transcript, hints: Hints) -> Ending:
        model = self._smart_turn
        if not (model and job.is_in_open_pause):
            return ending_of_question(words.text)
        length_s = (job.speech_end - job.utterance.speech_start) * FRAME_S
        probability = partial(model.probability, job.utterance.sound_up_to(job.speech_end, WINDOW_S))
        by_sound = not (hints.crowd or hints.short or has_stop_word(words.text, self._profile.packs))
        pack = self._profile.pack(words.language)
        return predict_ending(words.text, pack, length_s, probability if by_sound else None)

    def _recognise(self, job: RecognitionJob, hints: Hints) -> Transcript:
        """The engine gets each sample of a piece once, unless the piece was cut shorter or the engine failed."""
        stream = self._stream
        if not stream or stream.piece is not job.piece or stream.sample_count > len(job.samples):
            self._stream = stream = _OpenStream(job.piece, self._recogniser.stream())
        new = job.samples[stream.sample_count :]
        stream.sample_count = len(job.samples)
        try:
            return stream.recognition.hear(new, hints)
        except EngineError:
            self._stream = None
            raise

    def done(self, job: RecognitionJob, answer: RecognitionResult) -> list[Update]:
        if answer.interrupted:
            self.tracker.interrupted()
            return []
        if self.speakers and answer.voice:
            self.speakers.note(job.utterance.number, answer.voice)
        return self._named(self.tracker.done(job, answer.words, answer.reason, answer.took_s, answer.ending))

    def step(self, samples: Samples, at: float) -> list[Update]:
        """As `feed`, but it waits for the recogniser."""
        updates = self.feed(samples, at)
        while job := self.tracker.next_job():
            updates += self.done(job, self.answer(job))
        return updates

    def run(self, pieces: Iterable[Samples]) -> Iterator[Update]:
        """A whole recording as a new stream. Times count from its first sample."""
        self.reset()
        blocks, count = Blocks(FRAME), 0
        for piece in itertools.chain(pieces, [self.closing_silence()]):
            for block in blocks.feed(piece):
                yield from self.step(block, count / MIC_RATE)
                count += FRAME
