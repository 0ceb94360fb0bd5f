"""Each language's help_examples.yaml, and what its lists of words say about a text."""

import re
from typing import Literal

from pydantic import Field

from avatar_core.files.yaml_files import Document
from avatar_core.help.models import EXAMPLES_FILE
from avatar_core.language.pack import LanguagePack
from avatar_core.profile.help import Need

_LONG_WORDS = 6


class HelpExamples(Document):
    """languages/en/help_examples.yaml explains each key."""

    version: Literal[1] = 1
    examples: dict[Literal[Need, "none"], str] = Field({})
    cues: dict[Need, str] = Field({})
    doubts: str = ""
    presence: str = ""


class CueWords:
    def __init__(self, pack: LanguagePack) -> None:
        written = pack.read(EXAMPLES_FILE, HelpExamples)
        self._pack = pack
        self._cues = {need: list(map(self._pattern, lists.split("&"))) for need, lists in written.cues.items()}
        self._doubts = self._pattern(written.doubts)
        self._presence = self._pattern(written.presence) if written.presence else None

    def cued_in(self, text: str) -> set[Need]:
        keys = self._keys(text)
        return {need for need, lists in self._cues.items() if all(cues.search(keys) for cues in lists)}

    def doubts_in(self, text: str) -> float:
        """One for a word of doubt, and a half for a long sentence that is not about the here and now."""
        keys = self._keys(text)
        is_remote = self._presence and len(keys.split()) >= _LONG_WORDS and not self._presence.search(keys)
        return bool(self._doubts.search(keys)) + bool(is_remote) / 2

    def _keys(self, text: str) -> str:
        return " ".join(word.key for word in self._pack.words(text))

    def _pattern(self, words: str) -> re.Pattern[str]:
        options = [re.escape(key).replace(r"\*", r"\w*").replace("_", " ") for key in self._pack.word_set(words)]
        return re.compile(rf"\b({'|'.join(options)})\b" if options else "(?!)")
