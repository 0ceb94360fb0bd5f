"""What one conversation knows of the remembered person in it, and what of that a model may be told."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from avatar_core.language.pack import LanguagePack
from avatar_core.language.words import keys_of
from avatar_core.protocol.people import THE_SPEAKER
from avatar_director.director import inputs
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.parser.answer_words import common_words_of

_TOLD_CHARACTERS = 400  # of the newest facts. The on-board model reads them in about two seconds
_STEM = 5  # letters, so that "allergy" finds "allergic"


@dataclass
class Acquaintance:
    name: str = ""  # of the last person whose voice was known
    facts: tuple[str, ...] = ()  # theirs
    greeted: set[str] = field(default_factory=set)
    denied: set[str] = field(default_factory=set)  # someone has said that this is not their name
    is_enrolling: bool = False  # so a voice that is like another does not get that name meanwhile
    is_private: bool = False  # nothing more of this conversation is stored on disk
    _all_facts: set[str] = field(default_factory=set)  # also those that are erased by now

    def speaker_of(self, utterance: inputs.Utterance) -> str:
        return "" if self.is_enrolling or utterance.speaker in self.denied else utterance.speaker

    def is_replaced_in(self, utterance: inputs.Utterance) -> bool:
        """Whether someone else has clearly taken over."""
        speaker = self.speaker_of(utterance)
        if speaker and self.name:
            return speaker != self.name
        return utterance.new_speaker and bool(speaker or self.name)

    def note(self, exchange: Exchange) -> None:
        if exchange.speaker:
            self.meet(exchange.speaker, exchange.facts)

    def meet(self, name: str, facts: tuple[str, ...]) -> None:
        self.name, self.facts, self.is_private = name, facts, True
        self._all_facts.update(facts)

    def gives_away(self, text: str, packs: tuple[LanguagePack, ...]) -> bool:
        """Whether these words may hold the person's name or one of their facts."""
        return bool(self.name) and bool(stems([text], packs) & stems([self.name, *self._all_facts], packs))


def about_the_speaker(
    name: str, facts: tuple[str, ...], asked: Iterable[str], packs: tuple[LanguagePack, ...]
) -> list[str]:
    """For a model's context: the name, the newest facts, and older ones that share a word with what they `asked`."""
    if not name:
        return []
    wanted = stems(asked, packs)
    told = [
        fact
        for at, fact in enumerate(facts)
        if sum(map(len, facts[at:])) <= _TOLD_CHARACTERS or stems([fact], packs) & wanted
    ]
    return [
        f"{THE_SPEAKER} is {name}, whom you have greeted.",
        *(f'{THE_SPEAKER} once told you: "{it}"' for it in told),
    ]


def stems(texts: Iterable[str], packs: tuple[LanguagePack, ...]) -> set[str]:
    """Of the words that mean something."""
    keys = {key for text in texts for key in keys_of(text) if key.isalnum()}
    return {key.removesuffix("s")[:_STEM] for key in keys.difference(*map(common_words_of, packs))}
