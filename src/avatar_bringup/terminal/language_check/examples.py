"""A pack's examples.yaml, and the checks that it asks for."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from pydantic import Field

from avatar_core.files.yaml_files import Document
from avatar_core.language.pack import LanguagePack
from avatar_core.profile.file import Profile
from avatar_core.protocol.step_text import parse_step
from avatar_core.protocol.steps import Step
from avatar_director.parser.direct import DirectParser, Parsed
from avatar_speech.speaker.aloud.reader import read_aloud

FILE = "examples.yaml"
_NOTHING = "-"
# By the kind of example: the stop for an idle robot, and for one that moves.
_STOPS = {
    "always": ("stop", "stop"),
    "emergency": ("emergency_stop", "emergency_stop"),
    "only_while_moving": (_NOTHING, "stop"),
    "never": (_NOTHING, _NOTHING),
}

Meaning = tuple[list[dict[str, Any]], bool, bool]


class Examples(Document):
    """languages/en/examples.yaml explains each key."""

    version: Literal[1] = 1
    requests: tuple[dict[str, str], ...] = ()
    stops: dict[Literal["always", "emergency", "only_while_moving", "never"], str] = Field({})
    remarks: dict[str, str] = Field({})
    aloud: dict[str, str] = Field({})
    second_person: dict[str, str] = Field({})


class RequestCase(NamedTuple):
    text: str
    meaning: Meaning


def meaning(steps: Iterable[Step], silent: bool = False, wants_talk: bool = False) -> Meaning:
    """In a form that compares amounts to three decimals."""
    rounded = [{k: round(v, 3) if isinstance(v, float) else v for k, v in step.as_json().items()} for step in steps]
    return rounded, silent, wants_talk


def meaning_of(parsed: Parsed) -> Meaning:
    return meaning(parsed.steps, parsed.silent, parsed.wants_talk)


def request_rows(pack: LanguagePack) -> Iterator[list[RequestCase]]:
    """The cases of each row. A label may end in (silent) or (talk)."""
    for row in pack.read(FILE, Examples).requests:
        for label, texts in row.items():
            steps, _, note = label.partition(" (")
            listed = [] if steps == _NOTHING else steps.split(", ")
            wanted = meaning(map(parse_step, listed), note == "silent)", note == "talk)")
            yield [RequestCase(text, wanted) for text in _each(texts)]


def failures(pack: LanguagePack, profile: Profile) -> Iterator[str]:
    """One line for each example that comes out otherwise under this profile."""
    examples, parser = pack.read(FILE, Examples), DirectParser(profile)
    for case in (case for row in request_rows(pack) for case in row):
        if (found := meaning_of(parsed := parser.parse(case.text))) != case.meaning:
            yield f'"{case.text}" gives {parsed.reason or found}, and not {case.meaning}.'
    for kind, texts in examples.stops.items():
        for text in _each(texts):
            stops = (parser.find_stop(text, moving=moving) for moving in (False, True))
            idle, moving = (str(stop.step) if stop else _NOTHING for stop in stops)
            if (idle, moving) != _STOPS[kind]:
                yield f'"{text}" is under stops.{kind}, but gives {idle} when idle and {moving} when moving.'
    for label, texts in examples.remarks.items():
        for text in _each(texts):
            remark = parser.parse(text).remark
            if (kinds := ", ".join(remark.kinds) if remark else _NOTHING) != label:
                yield f'"{text}" is the remark {kinds}, and not {label}.'
    for written, said in examples.aloud.items():
        if (spoken := read_aloud(written, pack.code, profile).spoken) != said:
            yield f'"{written}" is read as "{spoken}", and not as "{said}".'


def _each(texts: str) -> list[str]:
    return [text.strip() for text in texts.split(" | ")]
