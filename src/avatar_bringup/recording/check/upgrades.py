"""Brings the journal of an earlier release up to today's fields, where their defaults would change a decision."""

from collections.abc import Callable
from typing import Any

from avatar_core.journal.values import Record
from avatar_core.profile.skill_arguments import BadArgument, arguments_of
from avatar_core.protocol.causes import Cause
from avatar_core.protocol.steps import SKILL, Step
from avatar_core.protocol.utterances import Ending

Fields = dict[str, Any]

_ENDINGS = {"the turn sounds complete": Ending.COMPLETE, "the turn sounds unfinished": Ending.UNFINISHED}
_REFUSALS = {
    "the emergency stop is on": Cause.EMERGENCY_STOP,
    "the body is tipped": Cause.TIPPED,
    "another controller has": Cause.HANDED_OVER,
    "another skill has": Cause.HANDED_OVER,
    "a spoken stop would go unheard": Cause.DEAF,
    "a fall would go unnoticed": Cause.UNWATCHED,
    "joint_states is stale": Cause.NO_FEEDBACK,
}


def upgraded(thing: Any) -> Any:
    match thing:
        case Record():
            fields = {name: upgraded(value) for name, value in thing.fields.items()}
            return Record(thing.type, fields | _UPGRADES.get(thing.type, lambda _: {})(fields))
        case list():
            return list(map(upgraded, thing))
    return thing


def _utterance(fields: Fields) -> Fields:
    if "ending" in fields:
        return {}
    by_punctuation = Ending.COMPLETE if fields["text"].endswith("?") else Ending.UNSURE
    unintelligible = fields.get("reason") == "the words could not be made out"
    return {"ending": _ENDINGS.get(fields.get("reason", ""), by_punctuation), "unintelligible": unintelligible}


def _goal_ended(fields: Fields) -> Fields:
    """Every refusal of a skill had one cause."""
    if fields.get("cause") != Cause.NOT_ALLOWED:
        return {}
    return next(({"cause": cause} for words, cause in _REFUSALS.items() if words in fields["reason"]), {})


def _generate(fields: Fields) -> Fields:
    """A message with a role of its own stood for the picture."""
    return {"messages": [message for message in fields["messages"] if message.fields["role"] != "picture"]}


def _step(fields: Fields) -> Fields:
    """The arguments of a skill stood in its query."""
    if "arguments" in fields or fields["kind"] != SKILL:
        return {}
    try:
        return {"query": "", "arguments": list(map(list, arguments_of(Step(SKILL, query=fields["query"])).items()))}
    except BadArgument:
        return {}


_UPGRADES: dict[str, Callable[[Fields], Fields]] = {
    "Utterance": _utterance,
    "GoalEnded": _goal_ended,
    "Generate": _generate,
    "Step": _step,
}
