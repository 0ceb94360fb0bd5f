"""Lets the voice begin before a slow model has finished its sentence, and keeps it from running dry after that.

A line break ends a beat. One is put where a speaker would take a breath: after a comma or a full stop, without waiting
for the next token, or between a content word and a small word such as "of" or "because".
"""

import re

from avatar_director.reply.language import ReplyWords
from avatar_director.reply.sentences import ends_clause, ends_sentence

_TAG = re.compile(r"\[\[.*?\]\]")
_LEAST_WORDS = 3
_CHARACTERS_PER_S = 17.0  # of quick speech
_PATIENCE_S = 0.1  # a fast model writes a whole sentence meanwhile
_RESERVE_S = 1.0  # of speech that is still to be heard: the time to write and synthesise the next phrase


class Phrasing:
    def __init__(self, words: ReplyWords) -> None:
        self._words = words
        self._written = ""  # since the last beat
        self._began: float | None = None
        self._speech_until = 0.0

    def add(self, token: str, now: float) -> str:
        """The token, with a line break where the words so far should be spoken now."""
        if token and self._began is None:
            self._began = now
        is_urgent = now >= self._speech_until - _RESERVE_S
        is_slow = self._began is not None and now >= self._began + _PATIENCE_S
        if token.startswith(" ") and (said := self._unspoken()):
            if is_urgent and is_slow and self._ends_phrase(said, token.strip()):
                token = self._cut(now) + token.removeprefix(" ")
            elif said.endswith((".", "!", "?")):
                self._cut(now)
        self._written += token.lstrip("\n")
        if is_urgent and self._ends_with_a_mark(self._unspoken()):
            token += self._cut(now)
        return token

    def _unspoken(self) -> str:
        """Empty within a tag."""
        said = _TAG.sub("", self._written).strip()
        return "" if "[" in said else said

    def _cut(self, now: float) -> str:
        self._speech_until = max(self._speech_until, now) + len(self._unspoken()) / _CHARACTERS_PER_S
        self._written = ""
        return "\n"

    def _ends_with_a_mark(self, said: str) -> bool:
        """A point after a digit may be a decimal point, and a colon may be part of an address."""
        return said[-2:-1].isalpha() and (said.endswith((",", ";")) or bool(ends_sentence(said, "", self._words)))

    def _ends_phrase(self, said: str, following: str) -> bool:
        words, openers = said.lower().split(), self._words.phrase_openers
        if len(words) < _LEAST_WORDS:
            return False
        return ends_clause(said) or (words[-1].isalpha() and words[-1] not in openers and following in openers)
