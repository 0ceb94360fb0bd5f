"""The plainest calls for help, which need no model: each language's help.yaml, compiled."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal

from pydantic import Field

from avatar_core.files.yaml_files import Document
from avatar_core.language.grammar import Grammar
from avatar_core.language.pack import LanguagePack
from avatar_core.language.templates import Templates
from avatar_core.language.words import Word
from avatar_core.profile.help import NEEDS, HelpCall, Need

MAX_CHARACTERS = 1200


class HelpWords(Document):
    """Templates. languages/en/help.yaml explains each key."""

    version: Literal[1] = 1
    rules: dict[str, str] = Field({})
    lone_words: dict[Need, str] = Field({})
    clauses: dict[Need, str] = Field({})
    interjections: str = ""
    lead_ins: str = ""
    tails: str = ""
    continuations: str = ""
    mentions: str = ""


class HelpWordings:
    def __init__(self, pack: LanguagePack, names: tuple[str, ...]) -> None:
        """`names` address the robot."""
        written = pack.read("help.yaml", HelpWords)
        templates = Templates(written.rules, ())

        def compiled(phrases: Iterable[tuple[Need | None, str]]) -> Grammar[Need | None]:
            grammar: Grammar[Need | None] = Grammar()
            for need, template in phrases:
                grammar.add(templates.parse(template), need, pack.spelling)
            return grammar

        called = [" ".join(word.key for word in pack.words(name)) for name in names]
        padding = [(None, template) for template in (written.interjections, written.tails, *called)]
        self._pack = pack
        self._padding = compiled([*padding, *written.lone_words.items()])
        self._lead_ins = compiled([*padding, *written.lone_words.items(), (None, written.lead_ins)])
        self._clauses = compiled(written.clauses.items())
        self._endings = compiled((None, template) for template in (written.tails, written.continuations, *called))
        self._mentions = compiled([(None, written.mentions)])

    def call_in(self, text: str) -> HelpCall | None:
        words = self._pack.words(text[:MAX_CHARACTERS])
        needs = self._in_clauses(words) | _reached(self._padding, words, 0).get(len(words), set())
        need = next((need for need in NEEDS if need in needs), None)
        return HelpCall(need, self._pack.code) if need else None

    def _in_clauses(self, words: Sequence[Word]) -> set[Need | None]:
        """A mention, such as "what if", covers the clauses that begin after it."""
        mentioned = next((match.start for match in self._mentions.scan(words)), len(words))
        openings = [at for at, word in enumerate(words[:mentioned]) if at == 0 or word.after_pause]
        return {
            match.meaning
            for start in _reached(self._lead_ins, words, *openings)
            for match in self._clauses.matches(words, start)
            if match.end == len(words) or words[match.end].after_pause or self._endings.longest(words, match.end)
        }


def _reached(phrases: Grammar[Need | None], words: Sequence[Word], *starts: int) -> dict[int, set[Need | None]]:
    """The positions that a run of these phrases leads to, each with the needs on the way."""
    reached: dict[int, set[Need | None]] = {start: set() for start in starts}
    for at in range(len(words)):
        for match in phrases.matches(words, at) if at in reached else ():
            reached.setdefault(match.end, set()).update(reached[at], {match.meaning})
    return reached


help_wordings = cache(HelpWordings)
