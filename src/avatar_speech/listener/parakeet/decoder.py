"""Decodes the transducer: freely, and among given candidates."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from avatar_speech.listener.bias.candidates import Candidates, Cursor
from avatar_speech.listener.parakeet.network import Network
from avatar_speech.listener.recogniser import Hypothesis
from avatar_speech.sound import Samples

_MOST_TOKENS_PER_FRAME = 10
_BEAM_SIZE, _HEARD_BEAM_SIZE = 10, 5
_MOST_TOKENS_TRIED = 60
_LEAST_DURATION = -5.0  # like all scores here, the natural logarithm of a probability
_MASKED, _LEAST_SHARE = -1e4, 1e-9

Tokens = tuple[int, ...]


@dataclass
class _Hypothesis:
    tokens: Tokens
    cursor: Cursor
    score: float


_Beam = dict[tuple[Cursor, bool], _Hypothesis]  # by spelling, and whether it ends in punctuation


class Decoder:
    """For the frames of one utterance."""

    def __init__(self, network: Network, mask: Samples, frames: Samples) -> None:
        self._network = network
        self._mask = mask
        self._frames = frames
        self._blank = len(network.tokens)
        predictions, states = network.predict([self._blank], np.zeros((1, network.state_size), np.float32))
        self._predicted: dict[Tokens, tuple[Samples, Samples]] = {(): (predictions[0], states[0])}

    def free(self) -> tuple[str, float]:
        """The text of the likeliest token at each step, and the mean probability of those tokens."""
        tokens: Tokens = ()
        token_scores = []
        at = in_frame = 0
        while at < len(self._frames):
            (scores,), (durations,) = self._scores(at, [tokens])
            token, skip = int(scores.argmax()), self._network.durations[durations.argmax()]
            if token != self._blank:
                tokens += (token,)
                token_scores.append(float(scores[token]))
            in_frame = 0 if skip else in_frame + 1
            if token == self._blank or in_frame == _MOST_TOKENS_PER_FRAME:
                skip, in_frame = max(skip, 1), 0
            at += skip
        return self._text(tokens), math.exp(fmean(token_scores or [0.0]))

    def among(self, candidates: Candidates, width: float) -> list[Hypothesis]:
        """The candidates that are within `width` of the best, each scored over its alignments and punctuations."""
        count = len(self._frames)
        beams: list[_Beam] = [{} for _ in range(count + 1)]
        _merge(beams[0], _Hypothesis((), candidates.start, 0.0), False)
        for at in range(count):
            alive = [each for beam in beams[at:] for each in beam.values()]
            floor = max((each.score for each in alive), default=0.0) - width
            if all(candidates.is_settled(each.cursor) for each in alive if each.score >= floor):
                return []
            for _ in range(_MOST_TOKENS_PER_FRAME):
                best = _worth_following(each for each in beams[at].values() if each.score >= floor)
                beams[at] = {}
                if not best:
                    break
                for skip, each in self._extended(at, best, candidates, floor):
                    closed = bool(each.tokens) and not self._network.tokens[each.tokens[-1]][-1].isalnum()
                    _merge(beams[min(at + skip, count)], each, closed)
        whole: _Beam = {}
        for each in beams[count].values():
            if last := candidates.finish(each.cursor):
                _merge(whole, _Hypothesis(each.tokens, last, each.score), False)
        return [Hypothesis(self._text(each.tokens), each.score) for each in whole.values()]

    def _extended(
        self, at: int, hypotheses: list[_Hypothesis], candidates: Candidates, floor: float
    ) -> Iterator[tuple[int, _Hypothesis]]:
        """Each with one more token or a blank, and the frames that this takes."""
        rows = self._scores(at, [each.tokens for each in hypotheses])
        for each, scores, durations in zip(hypotheses, *rows, strict=True):
            least = floor - each.score
            skips = [
                pair
                for pair in zip(self._network.durations, durations.tolist(), strict=True)
                if pair[1] > _LEAST_DURATION
            ]
            likely = np.flatnonzero(scores >= least)
            for token in likely[np.argsort(-scores[likely])[:_MOST_TOKENS_TRIED]].tolist():
                blank = token == self._blank
                if cursor := each.cursor if blank else candidates.advance(each.cursor, self._network.tokens[token]):
                    tokens = each.tokens if blank else (*each.tokens, token)
                    for skip, duration in skips:
                        if (score := each.score + float(scores[token]) + duration) >= floor:
                            yield max(skip, blank), _Hypothesis(tokens, cursor, score)

    def _scores(self, at: int, sequences: list[Tokens]) -> tuple[Samples, Samples]:
        """For each sequence a row of the tokens and the blank, and a row of the durations."""
        if new := [tokens for tokens in sequences if tokens not in self._predicted]:
            states = np.stack([self._predicted[tokens[:-1]][1] for tokens in new])
            results = zip(*self._network.predict([tokens[-1] for tokens in new], states), strict=True)
            self._predicted.update(zip(new, results, strict=True))
        logits = self._network.logits(self._frames[at], np.stack([self._predicted[each][0] for each in sequences]))
        scores = _log_softmax(logits[:, : self._blank + 1])
        # What is masked goes to the other tokens and not to the blank, or a word in a foreign script would be lost.
        not_blank = np.log(np.maximum(-np.expm1(scores[:, -1:]), _LEAST_SHARE))
        scores[:, :-1] = _log_softmax(logits[:, : self._blank] + self._mask) + not_blank
        return scores, _log_softmax(logits[:, self._blank + 1 :])

    def _text(self, tokens: Tokens) -> str:
        return " ".join("".join(self._network.tokens[token] for token in tokens).replace("▁", " ").split())


def token_mask(tokens: list[str], is_allowed: Callable[[str], bool]) -> Samples:
    """Added to the logits, it rules out control tokens, and those with a letter that is not allowed."""
    allowed = [token[0] != "<" and all(map(is_allowed, filter(str.isalnum, token.lower()))) for token in tokens]
    return np.where(allowed, 0, _MASKED).astype(np.float32)


def _worth_following(hypotheses: Iterable[_Hypothesis]) -> list[_Hypothesis]:
    """The best that follow the heard words, and the best of the others. Of those with one future, one is enough."""
    heard = []
    by_future: dict[object, _Hypothesis] = {}
    for each in sorted(hypotheses, key=lambda each: -each.score):
        if each.cursor.in_heard:
            heard.append(each)
        else:
            by_future.setdefault((each.cursor.in_expected, each.cursor.letters), each)
    return heard[:_HEARD_BEAM_SIZE] + list(by_future.values())[:_BEAM_SIZE]


def _merge(beam: _Beam, new: _Hypothesis, closed: bool) -> None:
    """Two ways to the same spelling add up, and the likelier one's tokens are kept."""
    old = beam.setdefault((new.cursor, closed), new)
    if old is not new:
        old.tokens = new.tokens if new.score > old.score else old.tokens
        old.score = float(np.logaddexp(old.score, new.score))


def _log_softmax(logits: Samples) -> Samples:
    shifted = logits - logits.max(axis=1, keepdims=True)
    scores: Samples = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    return scores
