"""Asks the talk model a fixed set of questions, with everything on offer, and marks its replies."""

import re
import statistics
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import Any, Literal

from avatar_core.errors import UserError
from avatar_core.files.yaml_files import Document, read_yaml, validate
from avatar_core.language.guess import guess_language
from avatar_core.protocol.steps import BASE_KINDS, KINDS, SKILL
from avatar_core.protocol.visuals import VISUALS
from avatar_director.llm.chat import ModelQuestion, PromptMessage, Tool, ToolCall
from avatar_director.llm.service import ModelAnswer, ModelService
from avatar_director.llm.skill_tools import step_for_call
from avatar_director.reply.stream import Beat, ReplyStream

_CONTEXT = "It is Tuesday, 2026-03-17, 14:05, time zone Europe/Berlin (UTC+01:00).\nYou are in Leipzig, Germany."
_HOPELESS = ("no_model", "auth", "unknown_model", "unreachable")


class AuditionRow(Document):
    """audition.yaml explains the keys."""

    ask: str
    facts: str = ""
    after: tuple[str, ...] = ()
    sort: Literal["", "topic", "fresh", "small_talk", "nonsense"] = ""
    says: str = ""
    does: tuple[str, ...] = ()
    calls: dict[str, dict[str, Any]] = {}  # noqa: RUF012


class _ExampleSkill(Document):
    description: str
    arguments: dict[str, Any] = {}  # noqa: RUF012


class _AuditionFile(Document):
    skills: dict[str, _ExampleSkill]
    rows: dict[str, tuple[AuditionRow, ...]]


@dataclass(frozen=True)
class MarkedReply:
    question: str
    reply: str
    first_beat_s: float | None  # until there are words to say
    syntax_errors: list[str]
    checks: dict[str, bool]
    calls: list[dict[str, Any]]
    failure: str


@cache
def _file() -> _AuditionFile:
    file = Path(__file__).with_suffix(".yaml")
    return validate(_AuditionFile, read_yaml(file), str(file))


def rows() -> list[tuple[str, AuditionRow]]:
    """Each with its language."""
    return [(language, row) for language, its in _file().rows.items() for row in its]


def example_skills() -> tuple[Tool, ...]:
    return tuple(
        Tool(name, skill.description, {"type": "object", "properties": skill.arguments, "required": [*skill.arguments]})
        for name, skill in _file().skills.items()
    )


def question_for(row: AuditionRow, language: str) -> ModelQuestion:
    messages = tuple(map(PromptMessage, cycle(("user", "assistant")), (*row.after, row.ask)))
    context = f"{_CONTEXT}\n{row.facts}".strip()
    return ModelQuestion("talk", messages, context, language, tuple(KINDS), tuple(VISUALS), True, example_skills())


async def audition(service: ModelService, limit: int | None = None) -> AsyncIterator[MarkedReply]:
    for language, row in rows()[:limit]:
        yield await ask(service, row, language)


async def ask(service: ModelService, row: AuditionRow, language: str) -> MarkedReply:
    answer = service.begin(question_for(row, language))
    started, growth = time.perf_counter(), []
    if not answer.failure:
        await service.complete("talk", answer, lambda text: growth.append((time.perf_counter(), text)), lambda _: None)
    if answer.failure and answer.failure.cause in _HOPELESS:
        raise UserError(str(answer.failure))

    stream, fed, timed = ReplyStream(language, early_clause=True), 0, []
    for at, text in (*growth, (time.perf_counter(), answer.text)):
        timed += [(at, beat) for beat in stream.feed(text[fed:])]
        fed = len(text)
    timed += [(at, beat) for beat in stream.finish()]
    return MarkedReply(
        row.ask,
        answer.text,
        next((round(at - started, 3) for at, beat in timed if beat.say), None),
        _syntax_errors(answer.text, language),
        _checks(row, language, answer, [beat for _, beat in timed]),
        [vars(call) for call in answer.calls],
        str(answer.failure or ""),
    )


def _syntax_errors(text: str, language: str) -> list[str]:
    stream = ReplyStream(language)
    beats = stream.feed(text) + stream.finish()
    errors = [checked.notes[0] for beat in beats for checked in beat.steps if checked.rejected]
    return errors + [note.text for beat in beats for note in beat.notes if note.kind == "dropped"]


def _checks(row: AuditionRow, language: str, answer: ModelAnswer, beats: list[Beat]) -> dict[str, bool]:
    """They judge what the robot would say and do."""
    said = " ".join(beat.say for beat in beats).replace("’", "'")
    kinds = {checked.step.kind for beat in beats for checked in beat.steps if not checked.rejected}
    checks = {"failed": bool(answer.failure), "moved_unasked": bool(kinds & BASE_KINDS)}
    # A server's model makes calls, and the on-board model writes their tags.
    skills = [step_for_call(call) for call in answer.calls]
    skills += [checked.step for beat in beats for checked in beat.steps if checked.step.kind == SKILL]
    if row.calls:
        expected = [step_for_call(ToolCall(*call)) for call in row.calls.items()]
        checks["right_skill"] = skills == expected
    else:
        checks["skill_unasked"] = bool(skills)
    if language != "en" and not row.calls:
        # The guess wants more evidence than one short sentence has, so it is given the words twice.
        checks[f"answered_in_{language}"] = guess_language(f"{said} {said}", ("en", language), "") == language
    if row.says:
        name = "right_from_facts" if row.facts else "right_follow_up" if row.after else f"right_in_{language}"
        checks[name] = bool(re.search(row.says, said, re.IGNORECASE))
    if row.does:
        checks["fitting_step"] = bool(kinds & set(row.does))
    if row.sort == "topic":
        checks["visual_for_topic"] = any(beat.show for beat in beats)
    elif row.sort == "nonsense":
        checks["step_on_nonsense"] = bool(kinds)
    elif row.sort:
        name = "research_on_small_talk" if row.sort == "small_talk" else "research_on_fresh_facts"
        checks[name] = any(beat.question for beat in beats)
    return checks


def summary(replies: list[MarkedReply]) -> dict[str, Any]:
    """Each check becomes how often it held, and of how many replies."""
    checks = defaultdict(list)
    for reply in replies:
        for name, held in reply.checks.items():
            checks[name].append(held)
    waits = [reply.first_beat_s for reply in replies if reply.first_beat_s is not None]
    return {
        "replies": len(replies),
        "syntax_errors_per_reply": round(statistics.mean(len(reply.syntax_errors) for reply in replies), 2),
        "first_beat_median_s": round(statistics.median(waits), 3) if waits else None,
        "first_beat_longest_s": round(max(waits), 2) if waits else None,
        **{name: [sum(held), len(held)] for name, held in sorted(checks.items())},
    }
