"""Runs the models. Each text is computed alone, so its result never depends on what else is asked."""

import json
import os
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from sentencepiece import SentencePieceProcessor
from tokenizers import Tokenizer

from avatar_core.models.checks import damaged
from avatar_core.models.meaning import models

DIMENSIONS = 384
_START, _END, _UNKNOWN = 0, 2, 3
_SENTENCE_TOKENS = 126  # what the encoder was trained on
_QUESTION_TOKENS = 48
_PASSAGE_TOKENS = 160


class SentenceEncoder:
    """Turns a text in any of 50 languages into a unit vector. The dot product of two is their likeness in meaning."""

    def __init__(self, *, threads: int = 2) -> None:
        self._network = _Network(models.fetch(models.ENCODER), threads)

    def encode(self, text: str) -> np.ndarray:
        vector = self._network.run([_START, *_tokens(text)[:_SENTENCE_TOKENS], _END])
        return vector / np.linalg.norm(vector)


class EnglishEncoder:
    """The same for English alone, with vectors of its own. It was trained on pairs of questions that mean the same."""

    def __init__(self, *, threads: int = 2) -> None:
        folder = models.fetch(models.ENGLISH_ENCODER)
        self._network = _Network(folder, threads)
        definition = json.loads((folder / "tokenizer.json").read_bytes()) | {"padding": None}
        self._tokenizer = Tokenizer.from_str(json.dumps(definition)).compile()

    def encode(self, text: str) -> np.ndarray:
        vector = self._network.run([int(token) for token in self._tokenizer.encode(text).ids])
        return vector / np.linalg.norm(vector)


class Reranker:
    """Reads a question and a passage together. That is slower than comparing vectors, and much more exact."""

    def __init__(self, *, threads: int = 2) -> None:
        self._network = _Network(models.fetch(models.RERANKER), threads)

    def score(self, question: str, passage: str) -> float:
        """The log odds that the passage answers the question, from about -10 to 10."""
        return float(self._network.run(_pair(question, passage))[0])

    @staticmethod
    def cost(question: str, passage: str) -> int:
        """In tokens, to which the time of `score` is proportional."""
        return len(_pair(question, passage))


def rarity_of(word: str) -> float:
    """The negative logarithm of its frequency on the web, as the tokenizer estimates it."""
    return -sum(_tokenizer().get_score(piece) for piece in _tokenizer().encode(word))


class _Network:
    def __init__(self, folder: Path, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.force_spinning_stop", "1")
        try:
            self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        except Exception as error:  # ONNX Runtime's errors have no common class
            raise damaged(folder / "model.onnx", remove=folder) from error
        self._words = folder / "words.float16"

    def run(self, tokens: list[int]) -> np.ndarray:
        # Read and not mapped, because mapped pages would add up to 190 MB of the process's memory.
        size = DIMENSIONS * 2
        with self._words.open("rb", buffering=0) as file:
            rows = b"".join(os.pread(file.fileno(), size, token * size) for token in tokens)
        words = np.frombuffer(rows, np.float16).astype(np.float32).reshape(1, -1, DIMENSIONS)
        return self._session.run(None, {"words": words})[0].ravel()


def _pair(question: str, passage: str) -> list[int]:
    return [_START, *_tokens(question)[:_QUESTION_TOKENS], _END, _END, *_tokens(passage)[:_PASSAGE_TOKENS], _END]


def _tokens(text: str) -> list[int]:
    """XLM-R's numbers, which are SentencePiece's shifted by one."""
    return [piece + 1 if piece else _UNKNOWN for piece in _tokenizer().encode(text)]


@cache
def _tokenizer() -> SentencePieceProcessor:
    """The two multilingual models have the same one."""
    return SentencePieceProcessor(model_file=str(models.fetch(models.ENCODER) / "tokenizer.model"))
