"""The arguments of a skill while the robot asks for them. A form never changes, so a turn can be taken back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from avatar_core.language.answers import yes_or_no
from avatar_core.profile.file import Profile
from avatar_core.profile.skill_arguments import valid_arguments
from avatar_core.profile.skills import Skill
from avatar_director.parser.values import Answer, Expectation, read_answer

MISSES_TO_OFFER_MORE = 2
_MISSES_TO_GIVE_UP = 3


class Outcome(Enum):
    TAKEN = auto()
    MISSED = auto()
    REFUSED = auto()  # a value was understood, and is not allowed
    CHOICES_WANTED = auto()
    ASKED_BACK = auto()  # only a question came
    STARTED_AGAIN = auto()
    DECLINED = auto()
    FAILED = auto()  # too many misses


class FormProgress(NamedTuple):
    form: "Form"
    outcome: Outcome
    argument: str = ""  # the one that was corrected or refused
    question: str = ""  # of the person


@dataclass(frozen=True)
class Form:
    name: str
    skill: Skill
    values: Mapping[str, str] = field(default_factory=dict)
    needs_yes: bool = False
    misses: int = 0  # in a row
    started_again: bool = False

    @property
    def asked(self) -> str:
        """The next argument to ask for. Empty if none is left."""
        return next((name for name, it in self.skill.arguments.items() if it.ask and name not in self.values), "")

    @property
    def is_complete(self) -> bool:
        return not (self.asked or self.needs_yes)

    def with_request(self, given: Mapping[str, str], words: str, language: str, profile: Profile) -> FormProgress:
        """Takes what a request has brought along: its arguments, and whatever else its words tell."""
        valid, refused = valid_arguments(self.skill, given, profile.places)
        told = read_answer(words, language, Expectation(self.skill.arguments, {}), profile).values
        told = {name: value for name, value in told.items() if self.skill.arguments[name].ask}
        values = {**self.values, **valid_arguments(self.skill, told, profile.places)[0], **valid}
        form = replace(self, values=values)
        if refused := [name for name in refused if name not in told]:
            return form._missed(Outcome.REFUSED, refused[0])
        return FormProgress(replace(form, misses=0) if values != self.values else form, Outcome.TAKEN)

    def with_answer(self, text: str, language: str, profile: Profile, *, typed: bool) -> FormProgress:
        agrees = yes_or_no(text, profile.packs, profile.called)
        if agrees and not self.asked:
            return FormProgress(replace(self, needs_yes=False), Outcome.TAKEN)
        expected = Expectation(self.skill.arguments, self.values, self.asked, not self.asked, typed)
        answer = read_answer(text, language, expected, profile)
        names_a_choice = self.asked in answer.values and self.skill.arguments[self.asked].choices
        if answer.remark == "give_up" and not (agrees is False and self._default is not None):
            return FormProgress(self, Outcome.DECLINED)
        if answer.remark == ("skip" if self.asked else "wrong") or (agrees is False and not names_a_choice):
            return self._after_a_no()
        if answer.values or answer.denied:
            return self._with_values(answer, profile)
        if answer.remark == "choices" and self.asked and self.skill.arguments[self.asked].choices:
            return FormProgress(self, Outcome.CHOICES_WANTED)
        if answer.question or answer.remark == "choices":
            return FormProgress(self, Outcome.ASKED_BACK)
        if answer.remark == "unsure" and self._default is not None:
            return self._after_a_no()
        return self._missed(Outcome.MISSED, self.asked)

    @property
    def _default(self) -> str | None:
        return self.skill.arguments[self.asked].default if self.asked else None

    def _after_a_no(self) -> FormProgress:
        """To "Is that right?", the first no means that a value is wrong."""
        if self._default is not None:
            return FormProgress(
                replace(self, values={**self.values, self.asked: self._default}, misses=0), Outcome.TAKEN
            )
        if self.asked or self.started_again:
            return FormProgress(self, Outcome.DECLINED)
        kept = {name: value for name, value in self.values.items() if not self.skill.arguments[name].ask}
        return FormProgress(replace(self, values=kept, misses=0, started_again=True), Outcome.STARTED_AGAIN)

    def _with_values(self, answer: Answer, profile: Profile) -> FormProgress:
        valid, refused = valid_arguments(self.skill, answer.values, profile.places)
        wrong = {name for name in (*answer.denied, *refused) if self.skill.arguments[name].ask}
        form = replace(self, values={name: it for name, it in {**self.values, **valid}.items() if name not in wrong})
        if refused:
            return form._missed(Outcome.REFUSED, refused[0])
        if form.values == self.values:
            return self._missed(Outcome.MISSED, self.asked)
        corrected = next((name for name in valid if self.values.get(name, valid[name]) != valid[name]), "")
        return FormProgress(replace(form, misses=0), Outcome.TAKEN, corrected, answer.question)

    def _missed(self, outcome: Outcome, argument: str) -> FormProgress:
        form = replace(self, misses=self.misses + 1)
        return FormProgress(form, Outcome.FAILED if form.misses >= _MISSES_TO_GIVE_UP else outcome, argument)
