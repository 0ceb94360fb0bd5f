"""A user's own phrase: what is heard, and what the robot does about it with no model."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from avatar_core.errors import UserError
from avatar_core.files.yaml_files import Document
from avatar_core.journal.values import journal_alias
from avatar_core.language.codes import without_region
from avatar_core.language.templates import SLOT, Plain, Slot, spell_out
from avatar_core.protocol.step_text import parse_step
from avatar_core.protocol.steps import MAX_STEPS_PER_TURN, Step


def _listed(given: Any) -> Any:
    return [] if given is None else [given] if isinstance(given, str | int | float) else given


def _by_value(given: Any) -> Any:
    values = _listed(given)
    plain = isinstance(values, list | tuple) and all(isinstance(value, str | int | float) for value in values)
    return dict.fromkeys(values, ()) if plain else given


def _has_words(text: str) -> str:
    if not re.search(r"[^\W_]", text):
        raise ValueError("holds no word.")
    return text


def _step(text: str) -> str:
    if SLOT.search(text):
        raise ValueError(f'is "{text}", but a step cannot hold a slot. Write one phrase for each step.')
    try:
        parse_step(text)
    except UserError as error:
        raise ValueError(f'is "{text}": {error} One of your own gestures is written gesture:NAME.') from error
    return text


_Language = Annotated[str, BeforeValidator(without_region)]
_Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300), AfterValidator(_has_words)]
_Wordings = Annotated[tuple[_Words, ...], BeforeValidator(_listed)]
_Reply = Annotated[str, StringConstraints(strip_whitespace=True, max_length=4000), AfterValidator(_has_words)]
_Values = Annotated[dict[_Words, _Wordings], BeforeValidator(_by_value), Field(min_length=1)]


class Phrase(Document):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    hear: dict[_Language, _Wordings] = Field(description="By language: wordings, which may hold {slots}")
    slots: dict[str, _Values] = Field({}, description="A slot's values, each with its other names; unlisted: any words")
    do: Annotated[tuple[Annotated[str, AfterValidator(_step)], ...], BeforeValidator(_listed)] = Field(
        (), max_length=MAX_STEPS_PER_TURN, description="Steps, as `avatar do` takes them"
    )
    reply: dict[_Language, _Reply] = Field({}, description="By language: exact words, which may hold the {slots}")
    intent: Annotated[str, StringConstraints(strip_whitespace=True, max_length=100)] = Field(
        "", description="Publishes an Intent of this name"
    )

    skill: Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True)] = Field(
        "", description="Runs this skill, after the steps. The slots are its arguments"
    )

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(map(parse_step, self.do))

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not (self.hear and all(self.hear.values())):
            raise ValueError("has nothing to hear. Give it wordings by language, such as hear: {en: [take a bow]}.")
        if not (self.do or self.reply or self.intent or self.skill):
            raise ValueError("does nothing. Give it steps under do, a reply, an intent or a skill.")
        if self.reply and (lacking := self.hear.keys() - self.reply.keys()):
            raise ValueError(f"is heard in {min(lacking)}, but has no reply in that language.")
        if unheard := self.reply.keys() - self.hear.keys():
            raise ValueError(f"has a reply in {min(unheard)}, but nothing to hear in that language.")
        used: set[str] = set()
        for language, wordings in self.hear.items():
            for wording in wordings:
                try:
                    for plain in spell_out(wording):
                        used |= self._checked_slots(plain, self.reply.get(language, ""))
                except ValueError as error:
                    raise ValueError(f'has the wording "{wording}", which {error}.') from error
        if unused := self.slots.keys() - used:
            known = ", ".join(sorted(used)) or "none"
            raise ValueError(f"lists values for {{{min(unused)}}}, which is in no wording. Its slots: {known}.")
        return self

    def _checked_slots(self, plain: Plain, reply: str) -> set[str]:
        parts = [part for part in plain if isinstance(part, Slot) or re.search(r"[^\W_]", part)]
        names = [part.name for part in parts if isinstance(part, Slot)]
        free = [isinstance(part, Slot) and part.name not in self.slots for part in parts]
        if all(free):
            raise ValueError("would fit whatever is said. It needs a word that is not optional")
        if any(map(all, pairwise(free))):
            raise ValueError("has two slots with no word between them. List the values of one under slots")
        if len(set(names)) < len(names):
            raise ValueError("has the same slot twice")
        if lacking := set(SLOT.findall(reply)).difference(names):
            raise ValueError(f"does not always fill the {{{min(lacking)}}} of the reply")
        return set(names)


@journal_alias("Intent")
@dataclass(frozen=True)
class PhraseIntent:
    name: str
    slots: tuple[tuple[str, str], ...] = ()  # names and values


def mistakes_in(phrases: Sequence[Phrase], *, languages: Collection[str], gestures: Collection[str]) -> Iterator[str]:
    """What is wrong with the phrases beside each other and the rest of their profile, one line each."""
    owners: dict[tuple[str, str], int] = {}
    for index, phrase in enumerate(phrases):
        for step in phrase.steps:
            if step.kind == "gesture" and step.variant not in gestures:
                yield f"phrases.{index}.do has {step}, which is not under gestures: {', '.join(gestures) or 'none'}."
        for language, wordings in phrase.hear.items():
            if language not in languages:
                yield f'phrases.{index}.hear has "{language}", which is not under languages: {", ".join(languages)}.'
            for wording in wordings:
                spelling = " ".join(re.findall(r"[\w{}]+", wording.casefold())) + repr(phrase.slots)
                if (owner := owners.setdefault((language, spelling), index)) != index:
                    yield f'phrases.{index}.hear has "{wording}", which phrases.{owner} already has.'
