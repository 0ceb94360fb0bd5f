"""The rules of the interruption judge. In doubt they interrupt."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from avatar_core.language.grammar import Grammar
from avatar_core.language.guess import guess_language
from avatar_core.language.numbers import in_digits
from avatar_core.language.pack import LanguagePack, with_wordings
from avatar_core.language.words import Word, compose, split
from avatar_core.profile.file import Profile
from avatar_director.parser.direct import MAX_CHARACTERS, Reading

MAX_ECHO_WORDS = 4
_MOST_WONDERING_WORDS = 2  # "Oh, really?" wants no answer, and a longer question does
_SOUND_NOTE = re.compile(r"\[[^\[\]]*\]|\([^()]*\)|\*[^*]*\*|♪[^♪]*♪")  # how recognisers write a cough
_DRAWN_OUT = re.compile(r"([^\W\d])\1{2,}", re.IGNORECASE)
_LISTENING = ("hesitation", "hum", "backchannel", "wonder")


@dataclass(frozen=True)
class Verdict:
    verdict: Literal["interrupt", "backchannel", "noise", "echo"]
    reason: str
    sure: bool = True  # False: it interrupts only for doubt, and a model may know better


class Judge:
    def __init__(self, profile: Profile) -> None:
        packs = with_wordings(profile.packs)
        self._packs = {pack.code: pack for pack in packs}
        self._languages = tuple(self._packs)
        self._language_packs = profile.language_packs
        self._listening: Grammar[str] = Grammar()
        self._openers: dict[str, Grammar[str]] = {}
        for pack in packs:
            source = pack.wordings
            pack.add_to(self._listening, [item for item in source.judge.items() if item[0] in _LISTENING])
            openers = [item for item in source.judge.items() if item[0] not in _LISTENING]
            self._openers[pack.code] = pack.add_to(Grammar(), openers)

    def judge(self, reading: Reading, speaking: str) -> Verdict:
        """`speaking` holds the words that were just played, and is empty in silence."""
        heard = _SOUND_NOTE.sub(" ", compose(reading.text[:MAX_CHARACTERS]))
        words = _words(_DRAWN_OUT.sub(r"\1\1", heard))
        sounds, content = self._listening_sounds(words)
        if not content and sounds <= {"hesitation"}:
            return Verdict("noise", "no words")
        is_question = "?" in heard
        if not speaking.strip():
            if content or is_question or not sounds <= {"hesitation", "hum"}:
                return Verdict("interrupt", "words in silence")
            return Verdict("backchannel", "only a hum")

        if not is_question and self._is_short_echo(heard, speaking):
            return Verdict("echo", "only words that were just spoken")
        if not content and (not is_question or ("wonder" in sounds and len(words) <= _MOST_WONDERING_WORDS)):
            return Verdict("backchannel", "only words of listening")
        parsed = reading.parsed()
        if parsed.stop:
            return Verdict("interrupt", "a stop word")
        if parsed.addressed:
            return Verdict("interrupt", "the wake word")
        if parsed.steps or parsed.reply or parsed.intent or parsed.remark:
            return Verdict("interrupt", "a request")
        for openers in self._openers.values():
            if opener := openers.longest(content, 0):
                return Verdict("interrupt", "a question" if opener.meaning == "question" else "an objection")
        return Verdict("interrupt", "perhaps a question" if is_question else "other words", sure=False)

    def echoes(self, heard: str, speaking: str) -> bool:
        """Whether what was heard, of any length, is an unbroken run of the words that were played."""
        for language in self._languages:
            run, spoken = "".join(_keys(heard, self._packs[language])), _keys(speaking, self._packs[language])
            # Spaces do not count, since a recogniser may write "Blauwal" as "Blau Wal".
            if run and re.search(f" {' ?'.join(map(re.escape, run[:MAX_CHARACTERS]))} ", f" {' '.join(spoken)} "):
                return True
        return False

    def _listening_sounds(self, words: list[Word]) -> tuple[set[str], list[Word]]:
        """The kinds of listening sound that the words begin with, and the words after those."""
        kinds, at = set(), 0
        while sound := self._listening.longest(words, at):
            kinds.add(sound.meaning)
            at = sound.end
        return kinds, words[at:]

    def _is_short_echo(self, heard: str, speaking: str) -> bool:
        words = _words(heard)
        if len(words) > MAX_ECHO_WORDS:
            return False
        # "was" only asks in German.
        language = guess_language(speaking, self._languages, self._languages[0], self._language_packs)
        if (opener := self._openers[language].longest(words, 0)) and opener.meaning == "question":
            return False
        keys, spoken = _keys(heard, self._packs[language]), _keys(speaking, self._packs[language])
        return (set(keys) <= set(spoken) and set(pairwise(keys)) <= set(pairwise(spoken))) or self.echoes(
            heard, speaking
        )


def _words(text: str) -> list[Word]:
    return [word for word in split(text) if word.key[-1:].isalnum()]


def _keys(text: str, pack: LanguagePack) -> list[str]:
    """The robot's "twenty" comes back as "20"."""
    return [word.key for word in _words(pack.spelling.expanded(in_digits(compose(text), pack.code)))]
