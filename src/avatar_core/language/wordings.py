"""The schema of a pack's wordings.yaml."""

import math
import re
from collections.abc import Mapping
from typing import Literal, Self

from pydantic import Field, model_validator

from avatar_core.files.yaml_files import Document
from avatar_core.protocol.steps import KINDS

# What {unit=...} in a wording makes of the numbers before it.
UNITS = {
    "degree": ("angle_rad", math.pi / 180),
    "radian": ("angle_rad", 1.0),
    "metre": ("distance_m", 1.0),
    "centimetre": ("distance_m", 0.01),
    "millimetre": ("distance_m", 0.001),
    "foot": ("distance_m", 0.3048),
    "inch": ("distance_m", 0.0254),
    "yard": ("distance_m", 0.9144),
    "step": ("distance_m", 0.25),
    "minute": ("duration_s", 60.0),
    "second": ("duration_s", 1.0),
    "millisecond": ("duration_s", 0.001),
    "times": ("times", 1.0),
}
_CAPTURE = re.compile(r"\{(\w+)=([^}]*)\}")

Link = Literal["courtesy", "joiner", "negation", "contrast", "correction", "silent", "talk"]
BasicKind = Literal[
    "repeat", "do_again", "louder", "quieter", "slower", "faster", "usual_voice", "abilities", "time", "date",
    "speak_language", "moment", "goodbye", "microphone_off", "camera_off", "recording", "my_name", "wrong_answer",
]  # fmt: skip
SmallTalkKind = Literal["identity", "how_are_you", "thanks", "hello", "small_talk", "acknowledgement"]
PeopleKind = Literal["remember_me", "forget_me", "who_am_i", "about_me", "not_me", "remember_that", "forget_that"]
RemarkKind = Literal["new_conversation", "resume", "consent", SmallTalkKind, BasicKind, PeopleKind]


class Request(Document):
    """The ways to ask for one step."""

    step: str = Field(description="kind, or kind:variant")
    say: tuple[str, ...]
    then: tuple[str, ...] = Field((), description="Further variants of its kind, which follow it")
    after: tuple[str, ...] = Field((), description="It only counts after a step of these kinds, as 'and then right'")
    doubtful: bool = Field(False, description="It has another sense, so it counts only alone or beside a body step")

    @model_validator(mode="after")
    def _check(self) -> Self:
        kind, _, variant = self.step.partition(":")
        if kind not in KINDS:
            raise ValueError(f'has the step "{kind}", which is none of: {", ".join(KINDS)}.')
        variants = KINDS[kind].variants
        for each in filter(None, (variant, *self.then)):
            if variants and each not in variants:
                raise ValueError(f'has the variant "{each}". Those of {kind}: {", ".join(filter(None, variants))}.')
        if not variant and "" not in variants and not any("<" in say or "{variant=" in say for say in self.say):
            raise ValueError(f"needs a variant: write {kind}:VARIANT, or capture one with {{variant=...}}.")
        return self


class Wordings(Document):
    """languages/en/wordings.yaml explains each key. Every one may be left out."""

    version: Literal[1] = 1
    fillers: str = ""
    fragments: str = ""
    misheard: dict[str, str] = Field({})
    number_links: str = ""
    ordinal_endings: str = ""
    endings: tuple[str, ...] = ()
    greetings: str = ""
    closing: str = ""
    faint_openers: str = ""
    same: tuple[str, ...] = ()
    rules: dict[str, str] = Field({})
    variants: dict[str, dict[str, str]] = Field({})
    requests: tuple[Request, ...] = ()
    links: dict[Link, str] = Field({})
    doubts: dict[str, str] = Field({})
    remarks: dict[RemarkKind, str] = Field({})
    beside_remarks: str = ""
    judge: dict[Literal["hesitation", "hum", "backchannel", "wonder", "question", "objection"], str] = Field({})

    @model_validator(mode="after")
    def _check_captures(self) -> Self:
        allowed = {
            "unit": UNITS.keys(),
            "variant": {variant for kind in KINDS.values() for variant in kind.variants},
            "silent": {"yes"},
            "or": {"yes"},
        }
        templates = [*self.all_rules.values(), *(say for request in self.requests for say in request.say)]
        for name, value in _CAPTURE.findall(" ".join(templates)):
            if not (re.fullmatch(r"\d+(\.\d+)?", value) if name == "number" else value in allowed.get(name, ())):
                raise ValueError(
                    f"has {{{name}={value}}}. A wording can capture a number, a step's variant, silent=yes, or=yes, "
                    f"or one of these as its unit: {', '.join(UNITS)}."
                )
        return self

    @property
    def all_rules(self) -> dict[str, str]:
        return self.rules | {name: _capturing(variants) for name, variants in self.variants.items()}


def _capturing(variants: Mapping[str, str]) -> str:
    return " | ".join(f"({template}) {{variant={variant}}}" for variant, template in variants.items())
