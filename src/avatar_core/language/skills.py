"""A language's skills.yaml: the words with which people answer a question, ask for a skill and say a number."""

from functools import cache
from typing import Literal

from pydantic import Field, PositiveInt

from avatar_core.files.yaml_files import Document
from avatar_core.language.pack import LanguagePack

ShortAnswer = Literal["unsure", "agree", "decline", "wait", "progress"]
AnswerWording = Literal[
    "padding", "wish", "it_is", "my_name", "i_am", "to_see", "correction", "negation", "question", "out_of",
    "give_up", "skip", "unsure", "wrong", "choices",
]  # fmt: skip


class NumberWords(Document):
    """Templates. languages/en/skills.yaml explains each key."""

    minus: str = ""
    below_zero: str = ""
    one: str = ""
    plus: str = ""
    fractions: dict[PositiveInt, str] = Field({})
    before: str = ""
    after: str = ""
    compounds: dict[str, str] = Field({})


class AnswerVocabulary(Document):
    """languages/en/skills.yaml explains each key."""

    wordings: dict[AnswerWording, str] = Field({})
    positions: dict[int, str] = Field({})
    own_name: str = ""
    other_name: str = ""
    titles: str = ""
    particles: str = ""
    after_name: str = ""
    not_names: str = ""
    also_names: str = ""


class SkillWords(Document):
    version: Literal[1] = 1
    remarks: dict[ShortAnswer, str] = Field({}, description="Wordings for a whole utterance")
    articles: str = Field("", description="Words that may stand before the name of a choice")
    negations: str = Field("", description="Beside those of wordings.yaml, under links")
    numbers: NumberWords = NumberWords()
    answers: AnswerVocabulary = AnswerVocabulary()
    opposites: tuple[str, ...] = Field((), description="Pairs of words that the sentence encoder finds too alike")
    switch: dict[Literal["true", "false"], tuple[str, ...]] = Field({}, description="Names for a tool's boolean")
    place_requests: tuple[str, ...] = Field((), description="Examples for every skill whose one argument is a place")
    other_talk: tuple[str, ...] = Field((), description="Sentences about a choice that do not ask for a skill")


@cache
def skill_words(pack: LanguagePack) -> SkillWords:
    return pack.read("skills.yaml", SkillWords)
