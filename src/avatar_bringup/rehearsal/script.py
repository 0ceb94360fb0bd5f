"""A test file. docs/testing.md describes it."""

import re
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from avatar_core.errors import UserError
from avatar_core.files.yaml_files import AS_TYPED, Document, read_yaml, validate
from avatar_core.profile.help import HelpKind
from avatar_core.protocol.step_text import parse_step

_SECONDS = {"s": 1, "min": 60, "h": 3600}
_LONGEST_WAIT_S = 24 * 3600
_EXPECTATIONS = {"says", "never_says", "steps", "skills", "buttons", "help", "intent"}


def _listed(given: Any) -> Any:
    return given if isinstance(given, list) else [given]


def _seconds(given: Any) -> float:
    found = re.fullmatch(r"(\d+(?:\.\d+)?) *(s|min|h)", str(given).strip())
    if not found or (seconds := float(found[1]) * _SECONDS[found[2]]) > _LONGEST_WAIT_S:
        raise ValueError(f'is "{str(given)[:40]}". Write it like 30 s, 5 min or 2 h, up to 24 h.')
    return seconds


def _step(text: str) -> str:
    try:
        parse_step(text)
    except UserError as error:
        raise ValueError(f'is "{text}": {error}') from error
    return text


def _moment(text: str) -> str:
    try:
        return datetime.fromisoformat(text).isoformat()
    except ValueError:
        raise ValueError(f'is "{text[:40]}". Write it like 2027-03-09 17:40.') from None


def _skill_runs(given: Any) -> Any:
    """A name, names with their arguments, or a list of either."""
    items = [item if isinstance(item, dict) else {item: None} for item in _listed(given) if not isinstance(item, list)]
    return [(name, arguments or {}) for item in items for name, arguments in item.items()]


_Duration = Annotated[float, BeforeValidator(_seconds)]
_Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000)]
_Texts = Annotated[tuple[_Words, ...], BeforeValidator(_listed)]
_Name = Annotated[str, StringConstraints(to_lower=True)]


class PretendedServer(Document):
    """How the other side of a skill behaves."""

    outcome: Literal["done", "fails", "hangs"] = "done"
    returns: Any = None
    takes: _Duration = 0.2

    @model_validator(mode="before")
    @classmethod
    def _only_an_outcome(cls, given: Any) -> Any:
        return {"outcome": given} if isinstance(given, str) else given


class WrittenTurn(Document):
    visitor: _Words = Field("", description="Words that are spoken")
    typed: _Words = Field("", description="Words that are typed, or tapped on the screen")
    emergency_stop: bool | None = None
    wait: _Duration | None = Field(None, description="How long the turn lasts. Without it, until the robot is done")
    servers: dict[_Name, PretendedServer] = Field({}, description="By skill, from this turn on")

    says: _Texts = Field((), description="Parts of its words, in order. An empty list: it says nothing")
    never_says: _Texts = ()
    steps: Annotated[tuple[Annotated[str, AfterValidator(_step)], ...], BeforeValidator(_listed)] = ()
    skills: Annotated[tuple[tuple[_Name, dict[str, str]], ...], BeforeValidator(_skill_runs), AS_TYPED] = ()
    buttons: _Texts = ()
    help: HelpKind | Literal["none"] = "none"
    intent: str = ""

    @property
    def expectations(self) -> set[str]:
        return self.model_fields_set & _EXPECTATIONS

    @model_validator(mode="before")
    @classmethod
    def _expects_something_of_each_key(cls, given: Any) -> Any:
        if isinstance(given, dict) and (empty := [key for key in _EXPECTATIONS if key in given and given[key] is None]):
            raise ValueError(f"has nothing under {min(empty)}. To expect nothing, write {min(empty)}: [].")
        return given

    @model_validator(mode="after")
    def _check(self) -> Self:
        actions = sum([bool(self.visitor), bool(self.typed), self.emergency_stop is not None])
        if actions > 1 or not (actions or self.wait is not None):
            raise ValueError("needs one of visitor, typed, emergency_stop and wait.")
        return self


class WrittenConversation(Document):
    name: _Words
    at: Annotated[str, AfterValidator(_moment)] = Field("2027-03-09T10:00", description="The robot's local time")
    language: str = Field("", description="That of the spoken words. Empty: it is guessed")
    screen: bool = True
    turns: tuple[WrittenTurn, ...] = Field(max_length=500)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not any(turn.expectations for turn in self.turns):
            raise ValueError("expects nothing, so it could never fail. Give a turn says, steps or skills.")
        return self


class WrittenTests(Document):
    version: Literal[1] = 1
    config: str = Field("default", description="A profile beside this file, or a shipped one")
    rig: str = Field("", description="The real robot's rig. Empty: the simulated robot")
    conversations: tuple[WrittenConversation, ...]

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not self.conversations:
            raise ValueError("has no conversations.")
        return self


def load_script(path: Path) -> WrittenTests:
    script = validate(WrittenTests, read_yaml(path), str(path))
    beside = {key: path.parent / Path(getattr(script, key)).expanduser() for key in ("config", "rig")}
    return script.model_copy(update={key: str(file) for key, file in beside.items() if file.is_file()})
