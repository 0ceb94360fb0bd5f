"""Plays one written conversation, and compares each turn with what it expects."""

import json
import math
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from avatar_bringup.rehearsal.robot import RehearsedRobot, Seen
from avatar_bringup.rehearsal.script import WrittenConversation, WrittenTests, WrittenTurn
from avatar_bringup.rehearsal.setting import Setting
from avatar_core.language.words import keys_of
from avatar_core.profile.file import Profile
from avatar_core.profile.skill_arguments import valid_arguments
from avatar_core.protocol.step_text import parse_step
from avatar_core.protocol.steps import Step

_NOTHING = "nothing"


@dataclass(frozen=True)
class Mismatch:
    key: str
    expected: str
    got: str


@dataclass(frozen=True)
class PlayedTurn:
    number: int
    written: WrittenTurn
    seen: Seen
    differences: tuple[Mismatch, ...]


def script_mistakes(script: WrittenTests, profile: Profile) -> Iterator[str]:
    """Names that the profile lacks. A misspelt one under `servers` would otherwise test nothing."""
    for index, conversation in enumerate(script.conversations):
        if conversation.language and conversation.language not in profile.languages:
            yield f"conversations.{index}.language is not among the profile's: {', '.join(profile.languages)}."
        for number, turn in enumerate(conversation.turns):
            for name in sorted({*turn.servers, *(name for name, _ in turn.skills)} - profile.skills.keys()):
                known = ", ".join(profile.skills) or "none"
                yield f'conversations.{index}.turns.{number} has the skill "{name}". The profile\'s skills: {known}.'


def play(conversation: WrittenConversation, setting: Setting) -> Iterator[PlayedTurn]:
    """With a robot that has just started. It ends at the first turn that fails, since later ones depend on it."""
    start, zone = datetime.fromisoformat(conversation.at), setting.director.time_zone
    now = (start.replace(tzinfo=ZoneInfo(zone)) if zone and not start.tzinfo else start).timestamp()
    with tempfile.TemporaryDirectory(prefix="avatar-test-") as folder:
        robot = RehearsedRobot(setting, Path(folder), now, screen=conversation.screen)
        for number, turn in enumerate(conversation.turns, 1):
            robot.servers |= turn.servers
            if turn.visitor:
                robot.hear(turn.visitor, conversation.language)
            elif turn.typed:
                robot.type(turn.typed)
            elif turn.emergency_stop is not None:
                robot.set_emergency_stop(turn.emergency_stop)
            if turn.wait is None:
                robot.wait_until_done()
            else:
                robot.wait(turn.wait)
            seen = robot.take_seen()
            yield (played := PlayedTurn(number, turn, seen, tuple(_differences(turn, seen, setting.profile))))
            if played.differences:
                return


def told_skills(skills: Iterable[tuple[str, Mapping[str, str]]]) -> str:
    return _told(name + (f" {json.dumps(its, ensure_ascii=False)}" if its else "") for name, its in skills)


def _differences(turn: WrittenTurn, seen: Seen, profile: Profile) -> Iterator[Mismatch]:
    words = " ".join(seen.said)
    said = f'"{words}"' if words else _NOTHING
    comparisons = {
        "says": (_holds(words, turn.says) if turn.says else not words, _told(f'"{it}"' for it in turn.says), said),
        "never_says": (
            not any(_holds(words, [part]) for part in turn.never_says),
            "none of " + _told(f'"{it}"' for it in turn.never_says),
            said,
        ),
        "steps": (
            len(turn.steps) == len(seen.steps) and all(map(_is_step, map(parse_step, turn.steps), seen.steps)),
            _told(turn.steps),
            _told(map(str, seen.steps)),
        ),
        "skills": (_are_skills(turn, seen, profile), told_skills(turn.skills), told_skills(seen.skills)),
        "buttons": (turn.buttons == seen.buttons, _told(turn.buttons), _told(seen.buttons)),
        "help": ((seen.help or ["none"]) == [turn.help], turn.help, _told(seen.help)),
        "intent": (" ".join(seen.intents) == turn.intent, turn.intent or _NOTHING, _told(seen.intents)),
    }
    for key, (fits, expected, got) in comparisons.items():
        if key in turn.expectations and not fits:
            yield Mismatch(key, expected, got)


def _holds(words: str, parts: Iterable[str]) -> bool:
    """Whole words in this order. Case and punctuation make no difference."""
    rest = f" {' '.join(keys_of(words))} "
    for part in parts:
        _, found, after = rest.partition(f" {' '.join(keys_of(part))} ")
        if not found:
            return False
        rest = f" {after}"
    return True


def _is_step(expected: Step, done: Step) -> bool:
    """What the test leaves out may be anything."""
    for name, value in vars(expected).items():
        other = getattr(done, name)
        if value and not (
            math.isclose(value, other or 0.0, rel_tol=0.01) if isinstance(value, float) else value == other
        ):
            return False
    return True


def _are_skills(turn: WrittenTurn, seen: Seen, profile: Profile) -> bool:
    if [name for name, _ in turn.skills] != [name for name, _ in seen.skills]:
        return False
    for (name, expected), (_, given) in zip(turn.skills, seen.skills, strict=True):
        checked, _ = valid_arguments(profile.skills[name], expected, profile.places)
        if not (expected | checked).items() <= given.items():
            return False
    return True


def _told(things: Iterable[str]) -> str:
    return ", ".join(things) or _NOTHING
