"""Finds the skill that a sentence asks for by its meaning, with a sentence encoder and no language model.

The encoder hears what a sentence is about better than what it wants. So a sentence is compared twice: with the
skill's examples, and with other talk about the same thing. It asks for the skill only if the examples are closer.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from avatar_core.language.amounts import amounts_in
from avatar_core.language.answers import count_negations
from avatar_core.language.pack import FALLBACK, LanguagePack
from avatar_core.language.skills import SkillWords, skill_words
from avatar_core.language.templates import SLOT
from avatar_core.models.meaning.inference import SentenceEncoder
from avatar_core.profile.file import Profile
from avatar_core.profile.places import Choice, in_all_languages, in_language
from avatar_core.profile.skill_arguments import as_text
from avatar_core.profile.skills import PLACES, Skill

MAX_CHARACTERS = 300
_ABOUT_A_CHOICE = 0.35  # the least likeness between a sentence and a name or description
_LIKELY, _SURE = 0.66, 0.76  # likeness to an example that is filled with that choice
_LIKELY_WITHOUT_CHOICE, _SURE_WITHOUT_CHOICE = 0.72, 0.88
_CLEAR_LEAD = 0.05
_WORDS_OF_A_REQUEST, _MOST_CLAUSES = 3, 4
_PARTS_OF_A_DESCRIPTION = re.compile(r"[,;:.]\s+")


@dataclass(frozen=True)
class SkillMatch:
    skill: str
    arguments: tuple[tuple[str, str], ...]
    likeness: float
    sure: bool


@dataclass(frozen=True)
class _Filling:
    """The best value of one argument."""

    value: str
    label: str  # the words that stand for it in an example
    sure: bool = True
    is_guess: bool = False  # it only serves the comparison. The director reads the value from the words, or asks


class SkillMatcher:
    def __init__(self, profile: Profile) -> None:
        self.adopt(profile)
        self._vector = lru_cache(maxsize=8192)(SentenceEncoder(threads=1).encode)  # two would wait for each other
        for skill in self._skills.values():  # now, so that the first request does not wait for them
            for argument in skill.arguments.values():
                for value, choice in argument.options(profile.places).items():
                    for label in (label for code in profile.languages for label in _labels(value, choice, code)):
                        self._vector(label)

    def adopt(self, profile: Profile) -> None:
        """An MCP server may describe its tool's arguments at any time."""
        self._profile = profile
        self._skills = {name: skill for name, skill in profile.skills.items() if skill.is_found_by_meaning}

    def match(self, text: str, language: str) -> SkillMatch | None:
        pack = self._profile.pack(language or self._profile.languages[0])
        pack = pack if pack.file("skills.yaml") else self._profile.pack(FALLBACK)
        if len(text) > MAX_CHARACTERS or count_negations(text, [pack]):
            return None
        found = [match for name in self._skills if (match := self._best_match(name, text, language, pack))]
        found.sort(key=lambda match: match.likeness, reverse=True)
        if len(found) > 1 and found[0].likeness - found[1].likeness < _CLEAR_LEAD:
            return SkillMatch(found[0].skill, found[0].arguments, found[0].likeness, sure=False)
        return found[0] if found else None

    def _best_match(self, name: str, text: str, language: str, pack: LanguagePack) -> SkillMatch | None:
        """A request for a skill that asks may stand beside its answers: "Hi, I'm Ada, and I'd like to sign in"."""
        parts = [text]
        if self._skills[name].asks:
            joiner = re.escape(pack.wordings.links.get("joiner", "and").partition("|")[0].strip())
            clauses = re.split(rf"[,;!?]|(?<=\w{{4}})\.\s|\s{joiner}\s", text)
            parts += [it.strip() for it in clauses if len(it.split()) >= _WORDS_OF_A_REQUEST][:_MOST_CLAUSES]
        found = [match for part in parts if (match := self._match_skill(name, part, language, pack))]
        return max(found, key=lambda match: (match.sure, match.likeness), default=None)

    def _match_skill(self, name: str, text: str, language: str, pack: LanguagePack) -> SkillMatch | None:
        skill, words = self._skills[name], skill_words(pack)
        fillings = self._fillings(skill, text, language)
        if fillings is None:
            return None
        examples = [
            example
            for example in _filled(_examples(skill, language, words), fillings, skill)
            if not _are_opposites(text, example, pack)
        ]
        likeness = self._likeness(text, examples)
        topics = [it.label for key, it in fillings.items() if skill.arguments[key].choices and not it.is_guess]
        likely, sure = (_LIKELY, _SURE) if topics else (_LIKELY_WITHOUT_CHOICE, _SURE_WITHOUT_CHOICE)
        if likeness < likely:
            return None
        topics = [it.label for key, it in fillings.items() if skill.arguments[key].choices]
        other_talk = [sentence.replace("{choice}", topic) for sentence in words.other_talk for topic in topics]
        lead = likeness - self._likeness(text, other_talk)
        if lead <= 0:
            return None
        is_sure = likeness >= sure and lead >= _CLEAR_LEAD and all(filling.sure for filling in fillings.values())
        arguments = tuple((key, filling.value) for key, filling in fillings.items() if not filling.is_guess)
        return SkillMatch(name, arguments, likeness, is_sure)

    def _fillings(self, skill: Skill, text: str, language: str) -> dict[str, _Filling] | None:
        """None if the sentence does not give an argument that is needed. Free text is never guessed."""
        fillings = {}
        numbers = amounts_in(text, self._profile.pack(language or self._profile.languages[0]))
        takes_one_number = sum(argument.range is not None for argument in skill.arguments.values()) == 1
        for key, argument in skill.arguments.items():
            filling = None
            if options := argument.options(self._profile.places):
                filling = self._choice(text, options, language)
                is_described = argument.choices == PLACES or any(it.description for it in options.values())
                if filling and argument.ask and not (is_described and filling.sure and not argument.person):
                    filling = _Filling("", filling.label, is_guess=True)  # to the encoder, all surnames are alike
            elif argument.range and takes_one_number and len(numbers) == 1 and numbers[0] is not None:
                filling = _Filling(as_text(numbers[0]), as_text(numbers[0]))
            if filling:
                fillings[key] = filling
            elif argument.is_required:
                return None
        return fillings

    def _choice(self, text: str, options: Mapping[str, Choice], language: str) -> _Filling | None:
        best = [
            max((self._likeness(text, [label]), label, value) for label in _labels(value, choice, language))
            for value, choice in options.items()
        ]
        (likeness, label, value), *others = sorted(best, reverse=True)
        if likeness < _ABOUT_A_CHOICE:
            return None
        return _Filling(value, label, sure=not others or likeness - others[0][0] >= 2 * _CLEAR_LEAD)

    def _likeness(self, text: str, others: list[str]) -> float:
        return max((float(np.dot(self._vector(text), self._vector(other))) for other in others), default=0.0)


def _labels(value: str, choice: Choice, language: str) -> list[str]:
    names = in_language(choice.names, language) or (value.replace("_", " "),)
    descriptions = in_language(choice.description, language) or in_all_languages(choice.description)
    parts = [part for text in descriptions for part in _PARTS_OF_A_DESCRIPTION.split(text.rstrip("."))]
    return [*names, *parts]


def _examples(skill: Skill, language: str, words: SkillWords) -> list[str]:
    examples = list(in_language(skill.examples, language) or in_all_languages(skill.examples))
    choices = [key for key, argument in skill.arguments.items() if argument.choices]
    if not examples and len(choices) == 1 and skill.arguments[choices[0]].choices == PLACES:
        return [sentence.replace("{choice}", f"{{{choices[0]}}}") for sentence in words.place_requests]
    return examples or [" ".join([skill.description, *(f"{{{key}}}" for key in choices)])]


def _filled(examples: list[str], fillings: Mapping[str, _Filling], skill: Skill) -> Iterator[str]:
    labels = {key: "" for key, it in skill.arguments.items() if it.ask} | {
        key: it.label for key, it in fillings.items()
    }
    for example in examples:
        if set(SLOT.findall(example)) <= labels.keys():
            yield SLOT.sub(lambda slot: labels[slot[1]], example)


def _are_opposites(text: str, example: str, pack: LanguagePack) -> bool:
    heard, written = ({word.key for word in pack.words(each)} for each in (text, example))
    pairs = (pack.word_set(pair) for pair in skill_words(pack).opposites)
    return any(pair & heard and pair & written and not pair & heard & written for pair in pairs)
