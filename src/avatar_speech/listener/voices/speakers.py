"""Puts names to the listener's utterances, and enrols people. Voiceprints go nowhere but into the store."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from avatar_core.errors import UserError
from avatar_core.files.people import MAX_PEOPLE, PeopleStore, StoredVoice, name_key
from avatar_core.protocol.people import EnrolmentProblem
from avatar_speech.listener.tracker import RecognitionJob, Update
from avatar_speech.listener.voices.encoder import SpeakerEncoder
from avatar_speech.listener.voices.evidence import SpeakerEvidence, VoiceSample
from avatar_speech.listener.voices.resemblyzer import Resemblyzer
from avatar_speech.listener.voices.speech import SpeechSample
from avatar_speech.listener.voices.voiceprint import NotEnrolled, Voiceprint, make_voiceprint
from avatar_speech.sound import MIC_RATE

_JUDGED_S = 5.0  # more speech tells little more, and would delay the reply
_KEPT_S, _KEPT_UTTERANCES = 12.0, 8  # in memory, until the conversation ends
_SILENCE_S = 120.0  # speech that was not meant for the robot begins no conversation, so no end of one follows
_MAY_RENEW, _SAME_PERSON = 0.06, 0.14  # scores of a whole enrolment, which are higher than a sentence's


@dataclass(frozen=True)
class Heard:
    speech: SpeechSample
    voice: VoiceSample | None  # None while nobody is enrolled
    people: dict[str, Voiceprint]


class Speakers:
    def __init__(self, store: PeopleStore, encoder: SpeakerEncoder | None = None) -> None:
        self._store = store
        self._encoder = encoder or Resemblyzer()
        self._last: tuple[int, Heard] | None = None  # an utterance is over before the next one is recognised
        self._heard_until = 0.0
        self.end_conversation()

    def end_conversation(self) -> None:
        self._evidence = SpeakerEvidence(self._encoder.different_below)
        self._sentences: dict[int, SpeechSample] = {}

    def hear(self, job: RecognitionJob) -> Heard:
        """The slow part, which may run on another thread."""
        utterance = job.utterance
        speech = SpeechSample.within(utterance.frames[: job.speech_end], utterance.probabilities[: job.speech_end])
        speech = replace(speech, samples=speech.samples[: round(_KEPT_S * MIC_RATE)].copy())
        try:
            people = self._people()
        except UserError:  # the director reports a store that cannot be read
            people = {}
        return Heard(speech, self._voice(speech) if people and speech.seconds else None, people)

    def note(self, number: int, heard: Heard) -> None:
        self._last = number, heard

    def named(self, update: Update) -> Update:
        if not self._last or self._last[0] != update.number or update.state not in ("paused", "final"):
            return update
        heard, is_over = self._last[1], update.state == "final"
        if update.start_s - self._heard_until > _SILENCE_S:
            self.end_conversation()
        self._heard_until = update.end_s
        if is_over:
            self._last = None
            self._sentences = dict([*self._sentences.items(), (update.number, heard.speech)][-_KEPT_UTTERANCES:])
        if not heard.voice:
            return update
        speaker = self._evidence.judge(heard.voice, heard.people)
        if is_over:
            self._evidence.add(heard.voice, speaker.name)
        return replace(update, speaker=speaker.name, new_speaker=speaker.is_new)

    def sentences(self, numbers: Sequence[int]) -> list[SpeechSample]:
        """Those of these utterances that are still in memory."""
        return [self._sentences[number] for number in numbers if number in self._sentences]

    def enrol(self, name: str, sentences: Sequence[SpeechSample], *, keep_days: float) -> VoiceSample:
        """Slow. Raises NotEnrolled or UserError. A name that is taken needs the same voice, since it opens facts."""
        voiceprint = make_voiceprint(self._encoder, sentences)
        voice = VoiceSample(voiceprint.embedding, sum(it.seconds for it in sentences))
        scores = {name_key(known): it.score(voice.embedding) for known, it in self._people().items()}
        taken = {name_key(it.name) for it in self._store.voices(time.time())}
        if name_key(name) in taken:
            if scores.get(name_key(name), -1.0) < _MAY_RENEW:
                raise NotEnrolled(EnrolmentProblem.NAME_TAKEN)
        elif max(scores.values(), default=0.0) >= _SAME_PERSON:
            raise NotEnrolled(EnrolmentProblem.VOICE_TAKEN)  # of two alike, neither would ever be named
        elif len(taken) >= MAX_PEOPLE:
            raise NotEnrolled(EnrolmentProblem.FULL)
        self._store.add(StoredVoice(name, self._encoder.name, voiceprint.as_bytes()), time.time(), keep_days=keep_days)
        return voice

    def introduce(self, name: str, voice: VoiceSample) -> None:
        """This person has just enrolled, and is the one who is talking."""
        self._evidence.add(voice, name)
        self._sentences = {}

    def _voice(self, speech: SpeechSample) -> VoiceSample:
        judged = speech.samples[: round(_JUDGED_S * MIC_RATE)]
        return VoiceSample(self._encoder.embed(judged), len(judged) / MIC_RATE)

    def _people(self) -> dict[str, Voiceprint]:
        usable = [it for it in self._store.voices(time.time()) if it.model == self._encoder.name]
        return {it.name: Voiceprint.from_bytes(it.voiceprint) for it in usable}
