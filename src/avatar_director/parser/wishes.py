"""What one phrase's captures mean: a request's steps with their amounts, or a user's phrase with its slots filled."""

import math
from dataclasses import dataclass, replace
from typing import Any

from avatar_core.language.grammar import WordSpan
from avatar_core.language.templates import SLOT
from avatar_core.language.wordings import UNITS, Request
from avatar_core.profile.file import Profile
from avatar_core.profile.phrases import PhraseIntent
from avatar_core.profile.skill_arguments import skill_step
from avatar_core.protocol.steps import KINDS, MAX_STEPS_PER_TURN, Step
from avatar_director.parser.arguments import from_speech
from avatar_director.parser.own import SLOT_MARK, Own
from avatar_director.parser.sentence import PhraseMatch, Sentence


class Unsure(Exception):
    """Says why the sentence is left to the model."""


@dataclass(frozen=True)
class Wish:
    """What one phrase asks for."""

    steps: tuple[Step, ...]
    doubtful: bool = False
    silent: bool = False
    own: str = ""  # for a user's phrase, its wording without the slots
    reply: str = ""
    intent: PhraseIntent | None = None

    @property
    def has_amount(self) -> bool:
        return all(step.angle_rad or step.distance_m or step.duration_s for step in self.steps)


def built_in_wish(sentence: Sentence, phrase: PhraseMatch, request: Request, taken_back: Wish | None) -> Wish:
    """One step, or several of it for "nod twice"."""
    kind, _, variant = request.step.partition(":")
    fields: dict[str, Any] = {"variant": variant} if variant else {}
    number = 0.0
    most = math.inf
    for name, value in phrase.captures:
        if name == "or":  # of "three or four feet", the smaller amount is the safe one
            most, number = number, 0.0
            continue
        if name == "number":
            number += float(value)  # "one and a half" is two of them
            continue
        if name == "unit":
            name, scale = UNITS[value]
            value = min(number, most) * scale
            number, most = 0.0, math.inf
        elif isinstance(value, WordSpan):
            name, value = "query", sentence.free_text(value)
        if fields.setdefault(name, value) != value:
            raise Unsure("it contradicts itself")

    times = fields.pop("times", 1)
    silent = bool(fields.pop("silent", ""))
    if times not in range(1, MAX_STEPS_PER_TURN + 1):
        raise Unsure(f"a step cannot be done {times:g} times")
    if "duration_s" in fields and KINDS[kind].duration_s is None:
        raise Unsure(f"{kind} takes no duration")
    step = Step(kind, **fields)
    if request.after and taken_back and taken_back.steps and taken_back.steps[0].kind == kind:
        step = replace(taken_back.steps[0], **fields)  # "turn left ten degrees, no, right" keeps the ten
    return Wish(
        (step, *(replace(step, variant=variant) for variant in request.then)) * int(times), request.doubtful, silent
    )


def own_wish(sentence: Sentence, phrase: PhraseMatch, own: Own, profile: Profile) -> Wish:
    """The reply repeats a slot as it was said, and the intent carries the value that it stands for."""
    said: dict[str, str] = {}
    meant = {}
    for name, value in phrase.captures:
        if name.startswith(SLOT_MARK):
            slot = name.removeprefix(SLOT_MARK)
            if isinstance(value, WordSpan):
                said[slot] = meant[slot] = f"{said.get(slot, '')} {sentence.free_text(value, signed=True)}".strip()
            else:
                said[slot], meant[slot] = value
    reply = SLOT.sub(lambda slot: said[slot[1]], own.reply)
    intent = PhraseIntent(own.phrase.intent, tuple(meant.items())) if own.phrase.intent else None
    steps = own.phrase.steps
    if skill := own.phrase.skill:
        arguments = from_speech(meant, profile.skills[skill], profile, profile.pack(sentence.language))
        steps += (skill_step(skill, arguments.items()),)
    return Wish(steps, own=own.wording, reply=reply, intent=intent)
