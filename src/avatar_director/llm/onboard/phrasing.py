"""Lets the voice begin before a slow model has finished its sentence, and keeps it from running dry after that.

A line break ends a beat. One is put where a speaker would take a breath: after a comma, or between a content word and a
small word such as "of" or "because".
"""

import re

from avatar_director.reply.sentences import ends_clause

_TAG = re.compile(r"\[\[.*?\]\]")
_LEAST_WORDS = 3
_CHARACTERS_PER_S = 17.0  # of quick speech
_PATIENCE_S = 0.1  # a fast model writes a whole sentence meanwhile
_RESERVE_S = 1.0  # of speech that is still to be heard: the time to write and synthesise the next phrase


class Phrasing:
    def __init__(self, openers: frozenset[str]) -> None:
        """With no `openers`, it changes nothing."""
        self._openers = openers
        self._written = ""  # since the last beat
        self._began: float | None = None
        self._speech_until = 0.0

    def add(self, token: str, now: float) -> str:
        """The token, with a line break in place of its space if the words before it should be spoken now."""
        if token and self._began is None:
            self._began = now
        said = _TAG.sub("", self._written).strip()
        if self._openers and token.startswith(" ") and "[" not in said:
            is_phrase = self._is_urgent(now) and self._ends_phrase(said, token.strip())
            if is_phrase or said.endswith((".", "!", "?")):
                self._speech_until = max(self._speech_until, now) + len(said) / _CHARACTERS_PER_S
                self._written = ""
            if is_phrase:
                token = "\n" + token.removeprefix(" ")
        self._written += token
        return token

    def _is_urgent(self, now: float) -> bool:
        return self._began is not None and now >= max(self._began + _PATIENCE_S, self._speech_until - _RESERVE_S)

    def _ends_phrase(self, said: str, following: str) -> bool:
        words = said.lower().split()
        if len(words) < _LEAST_WORDS:
            return False
        after_content = words[-1].isalpha() and words[-1] not in self._openers
        return ends_clause(said) or (after_content and following in self._openers)
