"""The owner's documents as other nodes see them: the profile's section, and what a lookup gives."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints, field_validator

from avatar_core.files.yaml_files import Document

CHAT = "chat"  # the reason of a declined result: the words ask for no fact
IN_PART = "in_part"  # the reason of an answered result: a part of the question has no answer


class Knowledge(Document):
    files: tuple[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)], ...] = Field(
        (), description="Files and folders, beside the profile"
    )
    otherwise: Literal["decline", "model"] = Field("decline", description="For a question of fact with no answer")

    @field_validator("files", mode="before")
    @classmethod
    def _one_or_many(cls, given: Any) -> Any:
        return [given] if isinstance(given, str) else given


@dataclass(frozen=True)
class Passage:
    """A piece of the documents, in the owner's words."""

    title: str  # an FAQ entry's question, or the heading above the text
    text: str
    language: str
    source: str  # the file, with the line or page
    is_score: bool = False  # the text may hold the tags of a score
    relevance: float = 0.0  # 0 to 1


@dataclass(frozen=True)
class LookupRequest:
    text: str
    language: str = ""  # of the visitor
    previous: str = ""  # the last result's question
    offered: tuple[str, ...] = ()  # the titles of the last result's answers, if that was ambiguous


@dataclass(frozen=True)
class LookupResult:
    state: Literal["answered", "ambiguous", "declined", "failed"]
    question: str = ""  # as it was understood
    answers: tuple[Passage, ...] = ()  # answered: one for each part of the question; ambiguous: the two to ask between
    passages: tuple[Passage, ...] = ()  # the best ones, with their context, for a language model
    reason: str = ""  # why it failed, or CHAT or IN_PART
