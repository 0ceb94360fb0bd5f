"""Decides who is speaking, from one conversation's utterances. It does no I/O. In doubt it names nobody.

The limits are scores: cosines above a voiceprint's threshold.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from avatar_speech.listener.voices.encoder import Embedding, unit
from avatar_speech.listener.voices.voiceprint import Voiceprint

_SENTENCE_S = 1.0  # less speech never names a person by itself
_MARGIN = 0.03  # over the second best person
_USUAL_SECOND, _LEAST_SECOND, _SECOND_WEIGHT = -0.09, -0.12, 1 / 3
_POOLED_S, _POOLED_SCORE = 1.5, 0.03  # a mean of utterances scores higher, also a stranger's
_PLAUSIBLE = -0.08  # an utterance with less does not count towards a person
_STILL_THEM, _STILL_THEM_IF_SHORT = -0.02, -0.04  # for the person who has been named already
_NOT_THEM, _NOT_THEM_IF_SHORT = -0.08, -0.2
_LIKE_BEFORE = 0.08  # above `different_below`: it sounds like their earlier sentences, whatever the voiceprint says
_KEPT_UTTERANCES = 5


@dataclass(frozen=True)
class VoiceSample:
    """Of one utterance."""

    embedding: Embedding
    seconds: float


@dataclass(frozen=True)
class Identity:
    """As in Utterance.msg."""

    name: str = ""
    is_new: bool = False


class SpeakerEvidence:
    def __init__(self, different_below: float) -> None:
        self._different_below = different_below
        self._named = ""  # last, in this conversation
        self._theirs: list[VoiceSample] = []
        self._unnamed: list[VoiceSample] = []  # since then

    def judge(self, voice: VoiceSample, people: Mapping[str, Voiceprint]) -> Identity:
        """It changes nothing, since the utterance may go on."""
        name = self._name(voice, people)
        if self._named in people:
            is_new = name != self._named if name else self._is_another(voice, people[self._named])
        else:
            is_new = bool(name) and self._differs(voice, self._unnamed[-1:], self._different_below)
        return Identity(name, is_new)

    def add(self, voice: VoiceSample, name: str) -> None:
        if name:
            earlier = self._theirs if name == self._named else []
            self._named, self._theirs, self._unnamed = name, [*earlier, voice][-_KEPT_UTTERANCES:], []
        else:
            self._unnamed = [*self._unnamed, voice][-_KEPT_UTTERANCES:]

    def _name(self, voice: VoiceSample, people: Mapping[str, Voiceprint]) -> str:
        name, score, margin = _best(voice, people)
        is_short = voice.seconds < _SENTENCE_S
        if not is_short and score >= 0 and margin >= _MARGIN:
            return name
        if score >= (_STILL_THEM_IF_SHORT if is_short else _STILL_THEM) and self._has_the_floor(name, people[name]):
            return name
        if score < _PLAUSIBLE:
            return ""
        pooled = _pooled([voice, *self._run_of(people[name])])
        if pooled.seconds < _POOLED_S:
            return ""
        pooled_name, score, margin = _best(pooled, people)
        return name if pooled_name == name and score >= _POOLED_SCORE and margin >= _MARGIN else ""

    def _has_the_floor(self, name: str, person: Voiceprint) -> bool:
        """After someone else's words, the last name is no likelier than any other."""
        return name == self._named and not any(self._is_another(it, person) for it in self._unnamed)

    def _run_of(self, person: Voiceprint) -> list[VoiceSample]:
        """The last utterances in a row that may be this person's."""
        others = [at for at, it in enumerate(self._unnamed) if person.score(it.embedding) < _PLAUSIBLE]
        return self._unnamed[others[-1] + 1 :] if others else self._unnamed

    def _is_another(self, voice: VoiceSample, person: Voiceprint) -> bool:
        score = person.score(voice.embedding)
        if voice.seconds < _SENTENCE_S:
            return score < _NOT_THEM_IF_SHORT and voice.seconds >= _SENTENCE_S / 2
        return score < _NOT_THEM and self._differs(voice, self._theirs, self._different_below + _LIKE_BEFORE)

    @staticmethod
    def _differs(voice: VoiceSample, earlier: Sequence[VoiceSample], below: float) -> bool:
        if sum(it.seconds for it in earlier) < _SENTENCE_S:
            return False
        return float(voice.embedding @ _pooled(earlier).embedding) < below


def _best(voice: VoiceSample, people: Mapping[str, Voiceprint]) -> tuple[str, float, float]:
    """The person, their score, and its margin over the second best.

    The second best is surely not the speaker. If it scores high, this language or microphone makes voices alike, so
    the score is lowered.
    """
    scores = sorted(((it.score(voice.embedding), name) for name, it in people.items()), reverse=True)
    (score, name), (second, _) = [*scores, (-2.0, ""), (-2.0, "")][:2]
    return name, score - _SECOND_WEIGHT * (max(second, _LEAST_SECOND) - _USUAL_SECOND), score - second


def _pooled(voices: Sequence[VoiceSample]) -> VoiceSample:
    weighted = np.sum([it.embedding * it.seconds for it in voices], axis=0)
    return VoiceSample(unit(weighted), sum(it.seconds for it in voices))
