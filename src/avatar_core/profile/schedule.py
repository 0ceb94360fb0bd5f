"""The profile's keys `schedule` and `quiet_hours`."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date, datetime, time, tzinfo
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from avatar_core.errors import UserError
from avatar_core.files.yaml_files import AS_TYPED, Document
from avatar_core.profile.places import ANY_LANGUAGE, NamedPlace
from avatar_core.profile.skill_arguments import BadArgument, arguments_of, check_arguments, skill_step
from avatar_core.profile.skills import Skill
from avatar_core.protocol.step_text import parse_step
from avatar_core.protocol.steps import MAX_STEPS_PER_TURN, SKILL, Step

QUIET_TOPIC = "director/quiet_hours"

Day = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
DAYS: tuple[Day, ...] = get_args(Day)
_DAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_CLOCK = r"([01]?\d|2[0-3]):([0-5]\d)"


def _clock_time(text: str) -> str:
    if not (found := re.fullmatch(_CLOCK, text.strip())):
        raise ValueError(f'is "{text[:40]}", which is no time of day. Write it like "17:45", from 00:00 to 23:59.')
    return f"{found[1]:0>2}:{found[2]}"


def _hours(text: str) -> str:
    if not text:
        return text
    ends = re.split(r"\s*[-–]\s*", text.strip().replace("24:00", "00:00"))
    if len(ends) != 2 or not all(re.fullmatch(_CLOCK, end) for end in ends):
        raise ValueError(f'is "{text[:40]}". Write its start and its end like 22:00-07:00.')
    start, end = map(_clock_time, ends)
    if start == end:
        raise ValueError(f'is "{text}", which ends when it starts. Leave the key out to have no quiet hours.')
    return f"{start}-{end}"


def _listed(given: Any) -> Any:
    return given if isinstance(given, list | tuple) else [given]


def _days(given: Any) -> Any:
    names = [str(day).strip().lower() for day in _listed(given)]
    return [name[:3] if name in _DAY_NAMES else name for name in names]


def _by_language(given: Any) -> Any:
    return given if isinstance(given, dict) else {ANY_LANGUAGE: given}


QuietHours = Annotated[str, AfterValidator(_hours)]
_Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000)]
_LowerCase = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True)]


def is_quiet(hours: QuietHours, local: datetime) -> bool:
    if not hours:
        return False
    start, end = hours.split("-")
    clock = f"{local:%H:%M}"
    return start <= clock < end if start < end else not end <= clock < start


class ScheduleItem(Document):
    at: Annotated[str, AfterValidator(_clock_time)] = Field(description="Local time, such as 17:45")
    days: Annotated[tuple[Day, ...], BeforeValidator(_days)] = Field(DAYS, min_length=1)
    say: Annotated[dict[_LowerCase, _Words], BeforeValidator(_by_language)] = Field({}, description="By language")
    do: Annotated[tuple[str, ...], BeforeValidator(_listed)] = Field(
        (), max_length=MAX_STEPS_PER_TURN, description="Steps, as `avatar do` takes them"
    )
    skill: _LowerCase = Field("", description="Runs after the steps")
    arguments: Annotated[dict[str, str], AS_TYPED] = Field({}, description="Of the skill")
    present: str = Field("", description="A score's file, or the name of a shipped one")
    score: str = Field("", description="The score itself. `present` fills it when the profile is read")

    @property
    def steps(self) -> tuple[Step, ...]:
        skill = [skill_step(self.skill, self.arguments.items())] if self.skill else []
        return (*map(parse_step, self.do), *skill)

    def due_on(self, day: date, zone: tzinfo | None) -> float | None:
        """In Unix seconds. Where the clocks change, a time may not exist, and of two the first counts."""
        local = datetime.combine(day, time.fromisoformat(self.at), zone)
        exists = f"{datetime.fromtimestamp(local.timestamp(), zone):%H:%M}" == self.at
        return local.timestamp() if exists and DAYS[day.weekday()] in self.days else None

    @model_validator(mode="after")
    def _check(self) -> Self:
        is_talk, is_other = bool(self.present or self.score), bool(self.say or self.do or self.skill)
        if not (is_talk or is_other):
            raise ValueError("does nothing. Give it say, do, skill or present.")
        if is_talk and is_other:
            raise ValueError("has present beside say, do or skill. Write those into the score, or into another item.")
        if self.arguments and not self.skill:
            raise ValueError("has arguments, but no skill.")
        for text in self.do:
            try:
                parse_step(text)
            except UserError as error:
                raise ValueError(f'has the step "{text}": {error}') from error
        return self


def schedule_mistakes(
    schedule: Sequence[ScheduleItem],
    *,
    languages: Collection[str],
    gestures: Collection[str],
    skills: Mapping[str, Skill],
    places: Mapping[str, NamedPlace],
) -> Iterator[str]:
    """What is wrong with the items beside the rest of their profile, one line each."""
    named: dict[str, tuple[str, Collection[str]]] = {
        "gesture": ("gestures", gestures),
        "point": ("places", places),
        SKILL: ("skills", skills),
    }
    for index, item in enumerate(schedule):
        if item.say and not item.say.keys() & {ANY_LANGUAGE, *languages}:
            yield f"schedule.{index}.say has none of the robot's languages: {', '.join(languages)}."
        for step in (step for step in item.steps if step.kind in named):
            key, known = named[step.kind]
            if step.variant not in known:
                yield f'schedule.{index} has "{step.variant}", which is not under {key}: {", ".join(known) or "none"}.'
            elif step.kind == SKILL:
                try:
                    check_arguments(skills[step.variant], arguments_of(step), places)
                except BadArgument as error:
                    yield f"schedule.{index} cannot run {step.variant}: {error}."
