"""Tells chat from a question of fact, by the nearest examples of each in the language packs."""

import re
from functools import cache

import numpy as np

from avatar_core.models.meaning.inference import SentenceEncoder
from avatar_knowledge.wording import Wording

_NEIGHBOURS = 2
_TAG_QUESTION = re.compile(r",[^,]{,14}\?$")  # as in "A fine day, isn't it?", which asks for nothing
_QUESTIONS_HANDICAP = 0.15  # in likeness. A question that is taken for chat may get an invented answer


class ChatDetector:
    def __init__(self, wording: Wording, encoder: SentenceEncoder) -> None:
        self._wording = wording
        self._encoder = encoder
        self._vectors = cache(lambda texts: np.array([encoder.encode(text) for text in texts]))

    def likeness(self, text: str, language: str) -> float:
        """To the nearest example of chat, or 0 if it is more like a request for information.

        The encoder knows many languages, so the English examples serve them all.
        """
        packs = [self._wording.of(code) for code in dict.fromkeys(["en", language])]
        vector = self._encoder.encode(text)
        chat = np.sort(self._vectors(tuple(it for pack in packs for it in pack.chat_examples)) @ vector)
        fact = np.sort(self._vectors(tuple(it for pack in packs for it in pack.fact_examples)) @ vector)
        chat -= _QUESTIONS_HANDICAP * (text.endswith("?") and not _TAG_QUESTION.search(text))
        return max(float(chat[-1]), 0.0) if chat[-_NEIGHBOURS:].mean() > fact[-_NEIGHBOURS:].mean() else 0.0
