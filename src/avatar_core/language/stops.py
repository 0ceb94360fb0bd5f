"""What a stop word is, for the listener and the parser alike: each language's stops.yaml, compiled."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from avatar_core.files.yaml_files import Document
from avatar_core.language.grammar import Grammar
from avatar_core.language.pack import FALLBACK, LanguagePack, find_pack
from avatar_core.protocol.step_text import parse_step
from avatar_core.protocol.steps import Step

STOP = Step("stop")
EMERGENCY_STOP = Step("emergency_stop")
NARROW_STOPS = (Step("stop", "base"), Step("stop_music"))
BY_STRENGTH = (EMERGENCY_STOP, STOP, *NARROW_STOPS)


class StopWords(Document):
    """Templates. languages/en/stops.yaml explains each key."""

    version: Literal[1] = 1
    stop: str = ""
    emergency_stop: str = ""
    orders: str = ""
    lead_ins: str = ""
    tails: str = ""
    next_clause: str = ""
    insistent: str = ""
    reported: str = ""
    lookalikes: str = ""
    alarms: str = ""
    opening_alarms: str = ""
    lone_alarms: str = ""
    mentions: str = ""


@cache
def stop_templates(pack: LanguagePack) -> StopWords:
    return pack.read("stops.yaml", StopWords)


class StopVocabulary:
    def __init__(self, pack: LanguagePack) -> None:
        stops, wordings = stop_templates(pack), pack.wordings

        def compiled(*templates: str) -> Grammar[None]:
            return pack.add_to(Grammar(), [(None, template) for template in templates])

        plain = [(STOP, stops.stop), (EMERGENCY_STOP, stops.emergency_stop)]
        requests = [(request.step, " | ".join(request.say)) for request in wordings.requests if not request.doubtful]
        asked = [(parse_step(step), say) for step, say in requests if step in map(str, BY_STRENGTH)]
        narrow = [(step, say) for step, say in asked if step in NARROW_STOPS]
        fillers = " | ".join(wordings.fillers.split())
        cries = (stops.stop, stops.alarms, stops.opening_alarms)

        self.pack = pack
        self.fillers = pack.word_set(wordings.fillers)
        self.stop_words: Grammar[Step] = pack.add_to(Grammar(), plain)
        self.orders: Grammar[Step] = pack.add_to(Grammar(), [*asked, *plain, (STOP, stops.orders)])
        self.while_moving: Grammar[Step] = pack.add_to(Grammar(), [*plain, *narrow])
        self.padding = compiled(fillers, wordings.greetings)
        self.lead_ins = compiled(
            fillers, wordings.greetings, wordings.links.get("courtesy", ""), stops.lead_ins, *cries
        )
        self.tails = compiled(fillers, stops.tails, stops.emergency_stop, *cries)
        self.next_clause = compiled(stops.next_clause)
        self.insistent = compiled(stops.insistent)
        self.reported = compiled(stops.reported)
        self.lookalikes = compiled(stops.lookalikes)
        self.alarms = compiled(stops.alarms)
        self.opening_alarms = compiled(stops.opening_alarms)
        self.lone_alarms = compiled(stops.lone_alarms)
        self.mentions = compiled(stops.mentions)


@cache
def stop_vocabularies(packs: tuple[LanguagePack, ...]) -> list[StopVocabulary]:
    """If none of the languages has a stop word, English, so that "stop" always works."""
    usable = [pack for pack in packs if stop_templates(pack).stop.strip()]
    return list(map(StopVocabulary, usable or [find_pack(FALLBACK)]))


def has_stop_word(text: str, packs: Iterable[LanguagePack]) -> bool:
    """Whether a `stop` or an `emergency_stop` of these languages stands anywhere in the text."""
    return any(each.stop_words.scan(each.pack.words(text)) for each in stop_vocabularies(tuple(packs)))


def possible_stops(text: str, packs: Iterable[LanguagePack]) -> set[Step]:
    """Those that the text has the words for. The parser decides whether they are meant as an order."""
    spoken = [(each.orders, each.pack.words(text)) for each in stop_vocabularies(tuple(packs))]
    return {
        match.meaning for orders, words in spoken for at in range(len(words)) for match in orders.matches(words, at)
    }
