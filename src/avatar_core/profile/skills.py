"""A skill as the profile declares it: an action, a service, a topic, a function, a webhook, a CSV file or a tool."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from avatar_core.files.yaml_files import AS_TYPED, Document
from avatar_core.files.yaml_loader import as_typed
from avatar_core.language.pack import LanguagePack
from avatar_core.language.skills import skill_words
from avatar_core.language.templates import SLOT, Slot, spell_out
from avatar_core.language.words import fold
from avatar_core.profile.mcp_tool import McpTool
from avatar_core.profile.phrases import Phrase
from avatar_core.profile.places import Choice, NamedPlace, Texts, in_all_languages, in_language
from avatar_core.profile.skill_results import is_result_field
from avatar_core.profile.webhooks import VARIABLE, as_json_values, checked_address, checked_headers
from avatar_core.rig.roles import Lane

MAX_TEXT_CHARACTERS = 200
PLACES = "places"
TIME_COLUMN = "time"
MAX_ARGUMENTS = 20
_TIMEOUTS_S = {"webhook": 10.0, "mcp": 30.0}  # a visitor stands waiting
_TYPE_FOLDERS = {"action": "action", "service": "srv", "topic": "msg"}
_RESERVED_NAMES = ("perform",)  # the model's tool for steps

Transport = Literal["action", "service", "topic", "function", "webhook", "csv", "mcp"]
_Key = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_]{0,39}$")]
RosName = Annotated[str, StringConstraints(pattern=r"^(/?[A-Za-z_]\w*(/[A-Za-z_]\w*)*)?$")]


def _as_choices(given: Any) -> Any:
    """A list of values, or values with a description each."""
    if isinstance(given, list | tuple) and all(isinstance(value, str | int | float) for value in given):
        given = dict.fromkeys(given)
    if not isinstance(given, dict):
        return given
    return {str(key): {"description": it} if isinstance(it, str) else it or {} for key, it in given.items()}


class Argument(Document):
    """A choice, a number with a range, a person's name, or short text."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    description: str = Field("", max_length=200)
    choices: Annotated[Literal["places"] | dict[str, Choice] | None, BeforeValidator(_as_choices), AS_TYPED] = None
    min: float | None = None
    max: float | None = None
    clamp: bool = Field(False, description="A number out of range is brought into it, and not refused")
    max_characters: int = Field(MAX_TEXT_CHARACTERS, ge=1, le=MAX_TEXT_CHARACTERS, description="For text")
    default: str | None = Field(None, description="If it has none, it must be given")
    optional: bool = Field(False, description="Of an MCP tool: it is left out of the call if it is not given")
    person: bool = Field(False, description="It is a person's name")
    ask: Texts = Field({}, description="The question with which the robot asks for it")

    @property
    def is_free_text(self) -> bool:
        return not (self.choices or self.range or self.person)

    @property
    def is_required(self) -> bool:
        """Whether a request must bring it along."""
        return self.default is None and not (self.ask or self.optional)

    @property
    def range(self) -> tuple[float, float] | None:
        return None if self.min is None or self.max is None else (self.min, self.max)

    def options(self, places: Mapping[str, NamedPlace]) -> Mapping[str, Choice]:
        """Empty unless it is a choice."""
        return places if self.choices == PLACES else self.choices if isinstance(self.choices, dict) else {}

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.min is None) != (self.max is None):
            raise ValueError("needs both min and max. A number must have a range.")
        if self.range and self.choices is not None:
            raise ValueError("has both choices and a range. Give one of them.")
        if self.range and self.range[0] > self.range[1]:
            raise ValueError(f"has min {self.min:g} above max {self.max:g}.")
        if self.choices == {}:
            raise ValueError("has no choices. List at least one.")
        if self.person and self.range:
            raise ValueError("has both person and a range. Give one of them.")
        if self.optional and self.ask:
            raise ValueError("has ask, so it cannot be optional. Give it a default.")
        if self.clamp and not self.range:
            raise ValueError("has clamp, which needs min and max.")
        return self


class SkillLines(Document):
    """What the robot says about one skill. They may hold its {arguments}, and `done` also the {result}."""

    confirm: str = ""
    started: str = ""
    done: str = ""
    failed: str = ""
    progress: str = Field("", description="It may also hold the feedback's fields")


class Skill(Document):
    description: str = Field("", max_length=300, description="Tells a model and the operator what it does")
    action: RosName = ""
    service: RosName = ""
    topic: RosName = ""
    function: bool = Field(False, description="A Python program offers it, through avatar_client")
    webhook: Annotated[str, BeforeValidator(checked_address)] = Field(
        "", repr=False, description="The address to which `request` is posted as JSON. It may hold ${VARIABLES}"
    )
    headers: Annotated[dict[str, str], BeforeValidator(checked_headers)] = Field(
        {}, repr=False, description="Of a webhook. They may hold ${VARIABLES}"
    )
    csv: str = Field("", pattern=r"^[^{}\x00]*$", description="The file to which `request` is appended as a row")
    mcp: McpTool | None = Field(None, description="The tool of an MCP server that it calls")
    type: str = Field("", description="Such as nav2_msgs/action/NavigateToPose")
    arguments: dict[_Key, Annotated[Argument, BeforeValidator(lambda given: {} if given is None else given)]] = Field(
        {}, max_length=MAX_ARGUMENTS
    )
    request: Annotated[dict[str, Any], AS_TYPED] = Field(
        {}, description="The message, nested as its type is. It may hold {arguments}"
    )
    lanes: tuple[Lane, ...] = Field((), description="The parts of the robot that it moves")
    while_stopped: bool = Field(False, description="It may run while the emergency stop is latched")
    timeout_s: float = Field(120.0, gt=0, le=3600)
    cancel_timeout_s: float = Field(2.0, ge=0.1, le=10, description="How soon its server must confirm a cancel")
    confirm: bool = Field(False, description="The robot asks first, and needs a yes")
    examples: Texts = Field({}, description="Requests for it. Other words with the same meaning work too")
    lines: dict[str, SkillLines] = Field({}, description="By language")
    then: Annotated[str, StringConstraints(to_lower=True)] = Field(
        "", description="The skill that runs when this one is done, with the arguments that they share"
    )
    return_to: Annotated[str, StringConstraints(to_lower=True)] = Field(
        "", description="The place to which the robot drives back when the conversation has ended"
    )

    @property
    def transport(self) -> Transport:
        return next(transport for transport in get_args(Transport) if getattr(self, transport))

    @property
    def has_ros_type(self) -> bool:
        return self.transport in _TYPE_FOLDERS

    @property
    def may_gain_arguments(self) -> bool:
        """Its MCP server has yet to tell the tool's schema."""
        return bool(self.mcp and not self.mcp.described)

    @property
    def asks(self) -> bool:
        return any(argument.ask for argument in self.arguments.values())

    @property
    def destination(self) -> str:
        """The argument that names the place, if this skill leads to one."""
        places = [name for name, argument in self.arguments.items() if argument.choices == PLACES]
        return places[0] if len(places) == 1 and "base" in self.lanes else ""

    @property
    def fields_sent(self) -> dict[str, Any]:
        """The template of a webhook's body or a CSV row."""
        return self.request or {name: f"{{{name}}}" for name in self.arguments}

    @property
    def result_names(self) -> set[str]:
        """The fields of the result that a `done` line names."""
        slots = {name for lines in self.lines.values() for name in SLOT.findall(lines.done)}
        return set(filter(is_result_field, slots - self.arguments.keys()))

    @property
    def is_found_by_meaning(self) -> bool:
        choices = [choice for argument in self.arguments.values() for choice in argument.options({}).values()]
        has_places = any(argument.choices == PLACES for argument in self.arguments.values())
        return bool(self.examples) or has_places or any(choice.description for choice in choices)

    @model_validator(mode="before")
    @classmethod
    def _as_sent_in_json(cls, given: Any) -> Any:
        if not (isinstance(given, dict) and (transport := next(filter(given.get, _TIMEOUTS_S), None))):
            return given
        if "request" in given:
            given = given | {"request": as_json_values(given["request"], as_typed(given, "request"))}
        return given if "timeout_s" in given else given | {"timeout_s": _TIMEOUTS_S[transport]}

    @model_validator(mode="after")
    def _check(self) -> Self:
        if sum(bool(getattr(self, transport)) for transport in get_args(Transport)) != 1:
            raise ValueError("needs exactly one of action, service, topic, function, webhook, csv and mcp.")
        if self.headers and not self.webhook:
            raise ValueError("has headers, which only a webhook sends. Those for an MCP server go under mcp.")
        if self.mcp and self.type:
            raise ValueError("is an MCP tool, which has no ROS type. Leave out type.")
        if not self.mcp and any(argument.optional for argument in self.arguments.values()):
            raise ValueError("has an optional argument, which only an MCP tool can have. Give it a default.")
        if (self.webhook or self.csv) and (self.type or self.lanes):
            raise ValueError(f"is a {self.transport} skill, which no stop can cancel. Leave out type and lanes.")
        if self.csv and any(isinstance(cell, dict | list | None) for cell in self.request.values()):
            raise ValueError('needs one text for each column under request, in quotes, such as name: "{name}".')
        if self.csv and TIME_COLUMN in map(str.casefold, self.fields_sent):
            raise ValueError(f'has the column "{TIME_COLUMN}", which each row gets anyway. Name yours otherwise.')
        if self.function and (self.type or self.request):
            raise ValueError("is a function, which gets its arguments by name. Leave out type and request.")
        if self.has_ros_type and not re.fullmatch(rf"\w+/({_TYPE_FOLDERS[self.transport]}/)?\w+", self.type):
            raise ValueError(f'has the type "{self.type}". Write it like my_msgs/{_TYPE_FOLDERS[self.transport]}/Name.')
        if self.topic and self.lanes:
            raise ValueError("moves the robot through a topic, so no stop could cancel it. Use an action.")
        if self.while_stopped and self.lanes:
            raise ValueError("has lanes, so it cannot have while_stopped. Nothing moves during an emergency stop.")
        if self.return_to and not self.destination:
            raise ValueError("has return_to, so it needs the lane base and one argument with choices: places.")
        if not self.may_gain_arguments:
            self.check_slots()
        return self

    def check_slots(self) -> None:
        """Raises ValueError."""
        spoken = [text for lines in self.lines.values() for key, text in lines if key not in ("progress", "done")]
        request = [VARIABLE.sub("", text) if self.webhook else text for text in _texts_in(self.request)]
        for where, texts, allowed in (
            ("request", request, set()),
            ("examples", in_all_languages(self.examples), set()),
            ("lines", spoken, set()),
            ("lines", [lines.done for lines in self.lines.values()], self.result_names),
        ):
            if unknown := {name for text in texts for name in SLOT.findall(text)} - self.arguments.keys() - allowed:
                known = ", ".join(self.arguments) or "none"
                raise ValueError(f"has {{{min(unknown)}}} under {where}, which is not among its arguments: {known}.")
        for index, (name, argument) in enumerate(self.arguments.items()):
            slots = {slot for text in in_all_languages(argument.ask) for slot in SLOT.findall(text)}
            if later := slots.difference(list(self.arguments)[:index]):
                raise ValueError(f"asks for {name} with {{{min(later)}}}, which is no argument before it.")


def action_of(name: str, skill: Skill) -> str:
    """The ROS action that carries a skill out. Empty if none does."""
    return f"skills/functions/{name}" if skill.function else skill.action


def choice_names(skill: Skill, places: Mapping[str, NamedPlace], pack: LanguagePack) -> dict[str, list[str]]:
    """By argument: what people call its choices in one language, with their articles and without."""
    articles = pack.word_set(skill_words(pack).articles)
    found: dict[str, list[str]] = {}
    for key, argument in skill.arguments.items():
        for value, choice in argument.options(places).items():
            for name in in_language(choice.names, pack.code) or (value.replace("_", " "),):
                first, _, rest = name.partition(" ")
                found.setdefault(key, []).extend([name, rest] if rest and fold(first) in articles else [name])
    return found


def skill_mistakes(
    skills: Mapping[str, Skill], places: Mapping[str, NamedPlace], phrases: Sequence[Phrase]
) -> Iterator[str]:
    """What is wrong with the skills beside the rest of their profile, one line each."""
    for name, skill in skills.items():
        if name in _RESERVED_NAMES:
            yield f"skills.{name} has the name of a built-in tool. Choose another."
        for key, argument in skill.arguments.items():
            if argument.choices == PLACES and not places:
                yield f"skills.{name}.arguments.{key} chooses among the places, but the profile has no places."
        if skill.return_to and skill.return_to not in places:
            yield f'skills.{name}.return_to is "{skill.return_to}", which is not under places: {", ".join(places)}.'
        if skill.then and (mistake := _chain_mistake(name, skills)):
            yield f"skills.{name}.then {mistake}"
    for index, phrase in enumerate(phrases):
        for step in phrase.steps:
            if step.kind == "point" and step.variant not in places:
                yield f"phrases.{index}.do has {step}, which is not under places: {', '.join(places) or 'none'}."
        for name in (phrase.skill, *(step.variant for step in phrase.steps if step.kind == "skill")):
            if name and name not in skills:
                known = ", ".join(skills) or "none"
                yield f'phrases.{index} has the skill "{name}", which is not under skills: {known}.'
        if phrase.skill in skills:
            yield from (f"phrases.{index} {mistake}" for mistake in _slot_mistakes(phrase, skills[phrase.skill]))


def _chain_mistake(name: str, skills: Mapping[str, Skill]) -> str:
    skill = skills[name]
    if not (following := skills.get(skill.then)):
        return f'is "{skill.then}", which is not under skills: {", ".join(skills)}.'
    if following.confirm:
        return f"is {skill.then}, which has confirm. Put confirm on the first skill."
    needed = {
        key for key, argument in following.arguments.items() if argument.default is None and not argument.optional
    }
    if (lacking := needed - skill.arguments.keys()) and not skill.may_gain_arguments:
        return f"is {skill.then}, which needs the argument {min(lacking)}. Give both skills that argument."
    chain = [name]
    while chain[-1] in skills and len(chain) <= len(skills):
        chain.append(skills[chain[-1]].then)
    return "leads back to this skill, so it would never end." if name in chain[1:] else ""


def _slot_mistakes(phrase: Phrase, skill: Skill) -> Iterator[str]:
    required = {name for name, argument in skill.arguments.items() if argument.is_required}
    for wording in (wording for wordings in phrase.hear.values() for wording in wordings):
        for plain in spell_out(wording):
            slots = {part.name for part in plain if isinstance(part, Slot)}
            if (unknown := slots - skill.arguments.keys()) and not skill.may_gain_arguments:
                known = ", ".join(skill.arguments) or "none"
                yield f'has {{{min(unknown)}}} in "{wording}", which is no argument of its skill: {known}.'
                return
            if lacking := required - slots:
                advice = "Add it, or give it a default or an ask line."
                yield f'does not fill the argument {{{min(lacking)}}} in "{wording}". {advice}'
                return


def _texts_in(template: Any) -> list[str]:
    if isinstance(template, dict | list | tuple):
        items = template.values() if isinstance(template, dict) else template
        return [text for item in items for text in _texts_in(item)]
    return [template] if isinstance(template, str) else []
