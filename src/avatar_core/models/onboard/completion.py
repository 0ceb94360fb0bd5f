"""Continues a prompt with the default model. It reads only what its context lacks, and keeps to a grammar."""

import codecs
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import llguidance
import numpy as np

from avatar_core.models.onboard.network import ModelContext
from avatar_core.models.onboard.slots import BATCH_TOKENS, CONTEXT_TOKENS

_MATCHED_TOKENS = (4, 3, 2)  # after a single one, a guess is too seldom right
_CANDIDATES = 40  # with a temperature, the next token is one of the likeliest so many


@dataclass(frozen=True)
class Completion:
    """The names are those of llama.cpp's /completion, and so are the keys of its events."""

    prompt: str
    n_predict: int = CONTEXT_TOKENS
    temperature: float = 0.0
    seed: int | None = None
    grammar: str = ""  # in GBNF
    logit_bias: Sequence[tuple[str, float]] = ()
    n_cache_reuse: int = 0  # the shortest run of tokens that is moved within the context, and not read again
    n_probs: int = 0

    def events(self, context: ModelContext, tokeniser: llguidance.LLTokenizer) -> Iterator[dict[str, Any]]:
        """At least one after each pass through the network. Raises ValueError."""
        tokens = tokeniser.tokenize_str(self.prompt, parse_special=True)
        if not 0 < len(tokens) < CONTEXT_TOKENS:
            raise ValueError(f"The prompt has {len(tokens)} tokens, and the on-board model takes {CONTEXT_TOKENS}.")
        self._reuse(context, tokens[:-1] if self.n_predict else tokens)  # the last one gives the first scores
        unread = tokens[len(context.tokens) :]
        timings = {"prompt_n": len(unread)}
        while len(unread) > (BATCH_TOKENS if self.n_predict else 0):
            context.read(unread[:BATCH_TOKENS])
            del unread[:BATCH_TOKENS]
            yield {"content": ""}
        yield from self._write(context, tokeniser, unread, min(self.n_predict, CONTEXT_TOKENS - len(tokens)))
        yield {"content": "", "timings": timings}

    def _reuse(self, context: ModelContext, tokens: list[int]) -> None:
        """Leaves as much of these tokens in the context as it can, and nothing else."""
        shared = [*map(int.__eq__, context.tokens, tokens), False].index(False)
        run = tokens[shared : shared + self.n_cache_reuse]
        if run and len(run) == self.n_cache_reuse:
            places = (at for at in range(shared, len(context.tokens)) if context.tokens[at : at + len(run)] == run)
            if place := next(places, None):
                context.cut_out(shared, place)
                return self._reuse(context, tokens)
        del context.tokens[shared:]

    def _write(
        self, context: ModelContext, tokeniser: llguidance.LLTokenizer, unread: list[int], most: int
    ) -> Iterator[dict[str, Any]]:
        # llguidance takes each rule under the root for a word of a greedy lexer, which GBNF lacks. So it gets one rule.
        grammar = (self.grammar or "root ::= .*").replace("root ::=", "root ::= whole\nwhole ::=", 1)
        matcher = llguidance.LLMatcher(tokeniser, llguidance.grammar_from("gbnf", grammar), log_level=0)
        bias = np.zeros(tokeniser.vocab_size, np.float32)
        for text, value in self.logit_bias:
            bias[tokeniser.tokenize_str(text)] += value
        random, decoder = np.random.default_rng(self.seed), codecs.getincrementaldecoder("utf-8")("replace")
        written: list[int] = []
        for logits in islice(_scores(context, unread, written), most):
            event = self._probabilities(logits, tokeniser)
            scores = np.where(np.frombuffer(matcher.compute_logit_bias(), np.uint8), logits + bias, -np.inf)
            written.append(token := self._choose(scores, random))
            if not matcher.consume_token(token):
                raise ValueError(f"The reply cannot keep to its grammar: {matcher.get_error()}")
            is_end = token == tokeniser.eos_token
            yield event | {"content": "" if is_end else decoder.decode(tokeniser.decode_bytes([token]))}
            if is_end:
                return

    def _choose(self, scores: np.ndarray, random: np.random.Generator) -> int:
        if not self.temperature:
            return int(scores.argmax())
        candidates = _best(scores, _CANDIDATES)
        return int(candidates[np.argmax(scores[candidates] / self.temperature + random.gumbel(size=len(candidates)))])

    def _probabilities(self, logits: np.ndarray, tokeniser: llguidance.LLTokenizer) -> dict[str, Any]:
        if not self.n_probs:
            return {}
        logarithms = logits - logits.max()
        logarithms -= np.log(np.exp(logarithms).sum())
        likeliest = [
            {"id": token, "token": tokeniser.decode_str([token]), "logprob": float(logarithms[token])}
            for token in _best(logits, self.n_probs).tolist()
        ]
        return {"completion_probabilities": [{"top_logprobs": likeliest}]}


def _scores(context: ModelContext, unread: list[int], written: list[int]) -> Iterator[np.ndarray]:
    """For each next token. The caller appends the one that it chooses to `written`.

    A pass over five tokens takes less than two passes over one. So it also reads a guess at what will follow, and keeps
    as much of that as turns out right. This is prompt lookup decoding, and does not change what is written.
    """
    guess: list[int] = []
    while True:
        rows = context.read([*unread, *guess], logits=len(guess) + 1)
        for row in rows:
            yield row
            if written[-1:] != guess[:1]:
                break
            del guess[0]
        del context.tokens[len(context.tokens) - len(guess) :]
        unread = written[-1:]
        guess = _guess([*context.tokens, *unread])[: CONTEXT_TOKENS - len(context.tokens) - 1]


def _guess(tokens: list[int]) -> list[int]:
    """What followed when the last tokens stood there before. The more of them are the same, the longer is the guess."""
    for length in _MATCHED_TOKENS:
        ending = tokens[-length:]
        for end in range(len(tokens) - 1, length - 1, -1):
            if tokens[end - 1] == ending[-1] and tokens[end - length : end] == ending:
                return tokens[end : end + length]
    return []


def _best(scores: np.ndarray, count: int) -> np.ndarray:
    best = np.argpartition(-scores, min(count, len(scores)) - 1)[:count]
    return best[np.argsort(-scores[best])]
