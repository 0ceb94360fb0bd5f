"""The microphone's topic into the Chain, and its updates out."""

import os
import threading

from std_msgs.msg import String

from avatar import msg
from avatar_core.errors import UserError
from avatar_core.files.paths import state_dir
from avatar_core.files.people import PeopleStore
from avatar_core.process.heap import trim_heap
from avatar_core.protocol.events import Event
from avatar_core.ros import qos
from avatar_core.ros.convert import from_stamp, to_stamp
from avatar_core.ros.node import AvatarNode
from avatar_core.ros.profiles import ProfileFollower
from avatar_speech.listener.chain import Chain, RecognitionResult
from avatar_speech.listener.noise import UNINTELLIGIBLE
from avatar_speech.listener.safeguard import HearingWatch
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.listener.tracker import RecognitionJob, Update
from avatar_speech.listener.voices.link import SpeakersLink
from avatar_speech.listener.voices.speakers import Speakers
from avatar_speech.server import EngineError
from avatar_speech.sound import MIC_RATE, from_pcm

_STREAM_ENDED_S = 1.5


class ListenerNode(AvatarNode[ListenerSettings]):
    USES_PHRASES = True

    def __init__(self) -> None:
        super().__init__("listener", ListenerSettings)
        self._chain: Chain | None = None
        self._language = self.profile.languages[0]
        self._last_block = self._stream_end = 0.0
        self._problem = ""
        self._profiles = ProfileFollower(self, lambda: self.in_background(self._expect))
        self._document_words: list[str] = []
        self._expecting = threading.Lock()
        self._mode: str = self.profile.listening_mode
        self._watch = HearingWatch(self.settings.max_lag_s)
        self._safeguard = self.create_publisher(msg.Safeguard, "listener/safeguard", qos.SENSOR)
        self._utterances = self.create_publisher(msg.Utterance, "listener/utterance", qos.RELIABLE)
        self.create_subscription(msg.Audio, "audio/mic", self._on_audio, qos.RELIABLE)
        self.create_subscription(msg.DirectorState, "director/state", self._on_director, qos.LATCHED)
        if any(profile.knowledge.files for profile in self._profiles.choices.values()):
            self.create_subscription(String, "knowledge/vocabulary", self._on_vocabulary, qos.LATCHED)
        self.in_background(self._load)

    def _load(self) -> None:
        os.nice(5)  # on Linux for this thread and the recogniser's, which must give way to motion and audio
        profile = self.profile
        self._chain = Chain(profile, self.settings, self._load_speakers() if profile.remember_people else None)
        if self._document_words or self.profile is not profile:  # they changed while the model was loaded
            self._expect()
        trim_heap()
        self.ready = True

    def _load_speakers(self) -> Speakers | None:
        """The robot must hear a stop also without them."""
        try:
            speakers = Speakers(PeopleStore(state_dir(self.get_namespace())))
        except UserError as error:
            self.notice(f"No voice is recognised. {error}")
            self.post(self.diagnose, "voices", "error", "the speaker encoder cannot be loaded")
            return None
        self.post(SpeakersLink, self, speakers)
        return speakers

    def _expect(self) -> None:
        with self._expecting:
            if self._chain:
                self._chain.expect(self.profile, self._document_words)

    def _on_vocabulary(self, words: String) -> None:
        self._document_words = words.data.splitlines()
        self.in_background(self._expect)

    def _on_director(self, state: msg.DirectorState) -> None:
        self._profiles.choose(state.profile)
        if state.language in self.profile.languages:
            self._language = state.language
        self._mode = state.listening_mode
        if self._mode == "muted" and self._chain:
            self._advance(self._chain, self._chain.tracker.abandon("the microphone is muted"))

    def _on_audio(self, audio: msg.Audio) -> None:
        if audio.sample_rate != MIC_RATE:
            self._complain(f"audio/mic has {audio.sample_rate} Hz, and the listener needs {MIC_RATE}")
        elif self._chain and self._mode != "muted":
            at = from_stamp(audio.stamp)
            self._chain.listening_mode = self._mode
            self._last_block = self.now()
            self._stream_end = at + len(audio.samples) / MIC_RATE
            self._watch.sound(audio.index, len(audio.samples), self.now())
            self._advance(self._chain, self._chain.feed(from_pcm(audio.samples), at))

    def on_heartbeat(self) -> None:
        report = self._watch.report(self.now(), muted=self._mode == "muted", failure=self._problem)
        self._safeguard.publish(msg.Safeguard(stamp=to_stamp(self.now()), **vars(report)))
        if self._chain and self._chain.tracker.hearing and self.now() - self._last_block > _STREAM_ENDED_S:
            self._advance(self._chain, self._chain.feed(self._chain.closing_silence(), self._stream_end))

    def _advance(self, chain: Chain, updates: list[Update]) -> None:
        for update in updates:
            self._publish(update)
        if job := chain.tracker.next_job():
            chain.language = self._language
            self._watch.recognising(self._last_block - self._stream_end + job.utterance.time_of(job.speech_end))
            self.in_background(self._recognise, chain, job)

    def _recognise(self, chain: Chain, job: RecognitionJob) -> None:
        try:
            answer = chain.answer(job)
            self._problem = ""
            self.diagnose("hearing", "ok")
        except EngineError as error:
            answer = RecognitionResult(None, str(error))
            self._complain(str(error))
        self.post(self._conclude, chain, job, answer)

    def _conclude(self, chain: Chain, job: RecognitionJob, answer: RecognitionResult) -> None:
        if not (answer.interrupted and chain.tracker.is_open(job.utterance)):
            self._watch.recognised()
        self._advance(chain, chain.done(job, answer))

    def _complain(self, problem: str) -> None:
        if problem != self._problem:
            self._problem = problem
            self.notice(f"Speech is not understood, because {problem}.")
            self.diagnose("hearing", "error", problem)

    def _publish(self, update: Update) -> None:
        # On the microphone's clock, as start and end are: it may be another machine's.
        now = self._stream_end + self.now() - self._last_block
        utterance_id = f"{self.instance}-{update.number}"
        if update.state == "dropped":
            self.emit(Event("dropped", id=utterance_id, reason=update.reason))
        self._utterances.publish(
            msg.Utterance(
                stamp=to_stamp(now),
                id=utterance_id,
                state=update.state,
                text=update.text,
                language=update.language,
                start=to_stamp(update.start_s),
                end=to_stamp(update.end_s),
                confidence=update.confidence,
                level_db=update.level_db,
                recognition_s=update.recognition_s,
                reason=update.reason,
                ending=update.ending,
                unintelligible=update.reason == UNINTELLIGIBLE,
                speaker=update.speaker,
                new_speaker=update.new_speaker,
            )
        )
