"""Named places, to which the robot can go or point."""

from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, StringConstraints

from avatar_core.files.yaml_files import Document

ANY_LANGUAGE = "*"


def _by_language(given: Any) -> Any:
    by_language = given if isinstance(given, dict) else {ANY_LANGUAGE: given}
    return {code: texts if isinstance(texts, list | tuple) else [texts] for code, texts in by_language.items()}


# One text, a list of texts, or either of those by language.
Texts = Annotated[
    dict[
        Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True)],
        tuple[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)], ...],
    ],
    BeforeValidator(_by_language),
]


def in_language(texts: Texts, language: str) -> tuple[str, ...]:
    return texts.get(language, ()) + texts.get(ANY_LANGUAGE, ())


def in_all_languages(texts: Texts) -> tuple[str, ...]:
    return tuple(text for group in texts.values() for text in group)


class Choice(Document):
    """One value that an argument of a skill may have."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    names: Texts = Field({}, description="What people call it. The robot says the first")
    description: Texts = Field({}, description="So that it is also found by other words")


class NamedPlace(Choice):
    x: float = Field(description="In metres")
    y: float
    yaw_deg: float = Field(0.0, ge=-360, le=360, description="Where the robot faces when it has arrived")
    frame: str = Field("map", min_length=1)
