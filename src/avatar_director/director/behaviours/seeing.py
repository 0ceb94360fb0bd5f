"""Questions about what the robot sees. A model answers only with a picture, since without one it would invent."""

from functools import cache
from typing import Literal

from pydantic import Field

from avatar_core.files.yaml_files import Document
from avatar_core.language.grammar import Grammar
from avatar_core.language.pack import LanguagePack
from avatar_core.language.words import compose, split
from avatar_director.director.behaviours.behaviour import Behaviour, BehaviourContext
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.parser.direct import Parsed

_MOST_WORDS = 40
_MOST_WORDS_IN_A_SLOT = 3


class SightWordings(Document):
    """sight.yaml"""

    version: Literal[1] = 1
    things: tuple[str, ...] = Field((), description="Questions that only a picture can answer")
    people: tuple[str, ...] = Field((), description="Questions that the number of faces answers")
    endings: tuple[str, ...] = Field((), description="What may follow one of them in its clause")


class Seeing(Behaviour):
    def __init__(self, context: BehaviourContext) -> None:
        super().__init__(context)
        for pack in context.situation.profile.packs:  # so that a mistake in an owner's file shows at the start
            _grammar(pack)

    def claims(self, text: str, parsed: Parsed) -> bool:
        return bool(self._kind_of(text))

    def answer(self, exchange: Exchange, parsed: Parsed) -> None:
        situation, turn = self.context.situation, exchange.turn
        if not situation.view.can_see:
            turn.say_line("sight_none", remembered=True)
        elif self._kind_of(exchange.text) == "people":
            count = len(situation.view.people)
            key = {0: "sight_nobody", 1: "sight_one_person"}.get(count, "sight_people")
            turn.say(situation.lines.pick(key, turn.language, count=str(count)))
        elif situation.profile.shows_pictures_to_model:
            self.context.conversation.ask_model(exchange, parsed, fallback="sight_failed", with_picture=True)
        else:
            turn.say_line("sight_faces_only", remembered=True)

    def _kind_of(self, text: str) -> str:
        return next(filter(None, (_kind_in(text, pack) for pack in self.context.situation.profile.packs)), "")


def _kind_in(text: str, pack: LanguagePack) -> str:
    """A wording must end its clause, so that "What can you see in the museum?" is no question about the camera."""
    words = split(compose(text), pack.about.elisions)
    if len(words) > _MOST_WORDS:
        return ""
    clause_ends = [at for at in range(1, len(words) + 1) if at == len(words) or words[at].after_pause]

    def slot_ends(start: int) -> range:
        return range(start + 1, min(start + _MOST_WORDS_IN_A_SLOT, len(words)) + 1)

    matches = (match for at in range(len(words)) for match in _grammar(pack).matches(words, at, text_ends=slot_ends))
    return next((match.meaning for match in matches if match.end in clause_ends), "")


@cache
def _grammar(pack: LanguagePack) -> Grammar[str]:
    wordings = pack.read("sight.yaml", SightWordings)
    ending = f" [{' | '.join(wordings.endings)}]" * 2 if wordings.endings else ""
    kinds = {"things": wordings.things, "people": wordings.people}
    return pack.add_to(Grammar[str](), ((kind, f"({each}){ending}") for kind, its in kinds.items() for each in its))
