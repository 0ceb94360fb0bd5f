"""A call for help, and the profile's key `help`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic import Field, StringConstraints

from avatar_core.files.yaml_files import Document
from avatar_core.profile.skills import Skill

HelpKind = Literal["medical", "fire", "threat", "lost_child", "human"]
HELP_KINDS: tuple[HelpKind, ...] = get_args(HelpKind)
# A cry, such as "Help!", does not say what is wrong. It is reported as `human`, and answered as an emergency.
Need = Literal[HelpKind, "cry"]
NEEDS: tuple[Need, ...] = ("fire", "threat", "medical", "lost_child", "cry", "human")  # of two, the earlier counts


@dataclass(frozen=True)
class HelpCall:
    need: Need
    language: str = ""  # of the wording that matched

    @property
    def kind(self) -> HelpKind:
        return "human" if self.need == "cry" else self.need

    @property
    def is_emergency(self) -> bool:
        return self.need != "human"


class Help(Document):
    number: Annotated[str, StringConstraints(strip_whitespace=True, max_length=40)] = Field(
        "", description='To dial in an emergency. Empty: it says "the emergency services"'
    )
    skill: Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True)] = Field(
        "", description="Runs for every call for help"
    )
    kinds: tuple[HelpKind, ...] = Field(HELP_KINDS, description="Those that it listens for")
    by_meaning: bool = Field(True, description="Also understand people's own words, with a small model")

    @property
    def needs_model(self) -> bool:
        return self.by_meaning and bool(self.kinds)


def help_mistakes(help: Help, skills: Mapping[str, Skill]) -> Iterator[str]:
    if not help.skill:
        return
    if not (skill := skills.get(help.skill)):
        yield f'help.skill is "{help.skill}", which is not under skills: {", ".join(skills) or "none"}.'
        return
    if skill.lanes:
        yield f"help.skill is {help.skill}, which has lanes. No stop cancels that skill, so it may move nothing."
    for name, argument in skill.arguments.items():
        if name not in ("kind", "text"):
            if argument.default is None:
                yield f"skills.{help.skill}.arguments.{name} needs a default: a call for help fills only kind and text."
        elif argument.range or (argument.choices and (name == "text" or set(help.kinds) - set(argument.options({})))):
            yield f"skills.{help.skill}.arguments.{name} must take the {name} of any call for help. Make it plain text."


def help_arguments(skill: Skill, call: HelpCall, text: str) -> dict[str, str]:
    """Those of `kind` and `text` that the skill has, in a form that it cannot refuse."""
    words = " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
    given = {"kind": call.kind, "text": words}
    return {name: given[name][: it.max_characters] for name, it in skill.arguments.items() if name in given}
