"""What the robot says about a skill: the owner's line for it, or else a built-in one."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime

from avatar_core.language import cldr
from avatar_core.language.templates import SLOT
from avatar_core.profile.places import Choice, in_all_languages, in_language
from avatar_core.profile.skill_results import RESULT, result_fields
from avatar_core.profile.skills import Skill, SkillLines
from avatar_core.protocol.causes import Cause
from avatar_core.protocol.visuals import MAX_CHOICES
from avatar_director.director.response.skill_calls import SkillCall
from avatar_director.director.situation import Situation

UNSTOPPED = ("out_of_control", "unconfirmed")  # the causes with which a skill may still be running
_MOST_CHOICES_SAID = 12
_MOST_FIELDS_SAID, _MOST_CHARACTERS_LISTED = 4, 160  # of a tool's JSON, if no line says how to word it
_MOMENT = re.compile(r"\d{4}-\d\d-\d\dT[\d:.+Z-]+")
_DISTANCE = "distance_remaining"  # as Nav2 names it


class SkillSentences:
    def __init__(
        self, situation: Situation, name: str, arguments: Mapping[str, str], language: str, skill: Skill | None = None
    ) -> None:
        self._lines = situation.lines
        self._places = situation.profile.places
        self._skill = skill or situation.profile.skills.get(name)
        self._language = language
        self._own = self._skill.lines.get(language, SkillLines()) if self._skill else SkillLines()
        self._arguments = self._skill.arguments if self._skill else {}
        defaults = {key: it.default for key, it in self._arguments.items() if it.default is not None}
        self._spoken = {key: self._spoken_value(key, value) for key, value in {**defaults, **arguments}.items()}
        given = [self._spoken[key] for key in {**self._arguments, **arguments} if arguments.get(key)]
        self._title = ", ".join([name.replace("_", " "), *given])

    @property
    def has_own_done_line(self) -> bool:
        return bool(self._own.done)

    def question(self, *, going_on: bool) -> str:
        if going_on:
            return self._built_in("skill_continue")
        return self._filled(self._own.confirm) or self._built_in("skill_confirm")

    def line(self, key: str) -> str:
        return self._lines.pick(key, self._language)

    def ask_for(self, name: str) -> str:
        texts = self._arguments[name].ask
        line = (in_language(texts, self._language) or in_all_languages(texts))[0]
        return SLOT.sub(lambda slot: self._spoken.get(slot[1], ""), line)

    def buttons(self, name: str) -> tuple[str, ...]:
        """The answers to offer on the screen. With no name, those to "Is that right?"."""
        if not name:
            return self.line("ask_yes"), self.line("ask_no")
        low, high = self._arguments[name].range or (0.0, math.inf)
        if low.is_integer() and high.is_integer() and high - low < MAX_CHOICES:
            return tuple(map(str, range(int(low), int(high) + 1)))
        return tuple(self._name_of(*it) for it in self._arguments[name].options(self._places).items())

    def choices(self, name: str) -> str:
        listed = cldr.listed(list(self.buttons(name)[:_MOST_CHOICES_SAID]), self._language)
        return self._lines.pick("ask_choices", self._language, choices=listed)

    def corrected(self, name: str) -> str:
        return self._lines.pick("ask_corrected", self._language, value=self._spoken[name])

    def not_understood(self, name: str) -> str:
        """It tells what would fit, if that can be told."""
        argument = self._arguments.get(name)
        if self._skill and argument and (argument.choices or argument.range):
            return self._bad_argument(self._skill, name)
        return self.line("ask_missed")

    def started(self, *, only_the_owners: bool) -> str:
        takes_a_while = self._skill and (self._skill.action or self._skill.lanes)
        if self._own.started or only_the_owners or not takes_a_while:
            return self._filled(self._own.started)
        return self._built_in("skill_started")

    def done(self, result: str = "") -> str:
        fields = {name: self._as_said(value) for name, value in result_fields(result).items()}
        return self._filled(self._own.done, fields) or self.returned_words(result) or self._built_in("skill_done")

    def returned_words(self, result: str) -> str:
        """Those of a function or a tool. What other servers answer is seldom meant for visitors."""
        if not (self._skill and (self._skill.function or self._skill.mcp)) or self._own.done:
            return ""
        fields = result_fields(result)
        if RESULT in fields or not self._skill.mcp:
            return self._as_said(fields.get(RESULT, ""))
        names = (name.removeprefix(RESULT).replace("_", " ").strip(" 0123456789") for name in fields)
        listed = " ".join(
            f"{name}: {self._as_said(value)}.".removeprefix(": ")
            for name, value in zip(names, fields.values(), strict=True)
        )
        return listed if len(fields) <= _MOST_FIELDS_SAID and len(listed) <= _MOST_CHARACTERS_LISTED else ""

    def progress(self, feedback: Mapping[str, str]) -> str:
        values = {name: self._rounded(value) for name, value in feedback.items()} | self._spoken
        if self._own.progress and set(SLOT.findall(self._own.progress)) <= values.keys():
            return SLOT.sub(lambda slot: values[slot[1]], self._own.progress)
        if _DISTANCE in feedback:
            return self._lines.pick("skill_distance", self._language, distance=values[_DISTANCE])
        return self._lines.pick("skill_progress", self._language)

    def failure(self, call: SkillCall) -> str:
        if call.bad_argument and self._skill:
            return self._bad_argument(self._skill, call.bad_argument.argument)
        if call.cause in tuple(Cause):
            return self._lines.refusal(call.cause, "skill", self._language)
        if call.outcome == "failed" and call.cause not in UNSTOPPED and (own := self._filled(self._own.failed)):
            return own
        return self._lines.pick(self._lines.key_for("skill", call.cause), self._language)

    def _bad_argument(self, skill: Skill, name: str) -> str:
        argument, language = skill.arguments.get(name), self._language
        if argument and (options := argument.options(self._places)):
            names = [self._name_of(value, choice) for value, choice in options.items()][:_MOST_CHOICES_SAID]
            return self._lines.pick("skill_bad_choice", language, choices=cldr.listed(names, language))
        if argument and argument.range:
            low, high = (self._number(limit) for limit in argument.range)
            return self._lines.pick("skill_bad_number", language, min=low, max=high)
        return self._lines.pick("skill_bad_request", language)

    def _built_in(self, key: str) -> str:
        """A skill that drives to a place has lines of its own."""
        if self._skill and (place := self._spoken.get(self._skill.destination)):
            return self._lines.pick(f"{key}_place", self._language, place=place)
        return self._lines.pick(key, self._language, skill=self._title)

    def _filled(self, line: str, fields: Mapping[str, str] | None = None) -> str:
        """Empty if a value is missing, because the line would have a hole."""
        values = {**(fields or {}), **self._spoken}
        return SLOT.sub(lambda slot: values[slot[1]], line) if values.keys() >= set(SLOT.findall(line)) else ""

    def _as_said(self, value: str | float) -> str:
        if isinstance(value, str) and _MOMENT.fullmatch(value):
            with suppress(ValueError):
                moment = datetime.fromisoformat(value)
                return f"{cldr.full_date(moment, self._language)}, {cldr.time_of_day(moment, self._language)}"
        if isinstance(value, str | int) or not math.isfinite(value):
            return str(value)
        return str(int(value)) if value.is_integer() else self._number(value)

    def _spoken_value(self, name: str, value: str) -> str:
        argument = self._skill.arguments.get(name) if self._skill else None
        choice = argument.options(self._places).get(value) if argument else None
        if argument and argument.range:
            with suppress(ValueError):
                return self._as_said(float(value))
        return self._name_of(value, choice) if choice else value

    def _name_of(self, value: str, choice: Choice) -> str:
        return next(iter(in_language(choice.names, self._language)), value.replace("_", " "))

    def _rounded(self, value: str) -> str:
        try:
            number = float(value)
        except ValueError:
            return value
        return self._number(round(number, 0 if abs(number) >= 10 else 1)) if math.isfinite(number) else value

    def _number(self, number: float) -> str:
        return cldr.decimal(number, self._language)
