"""Messages of the graph as the fields that a page gets."""

import math
from typing import Any

from nav_msgs.msg import Odometry
from sensor_msgs.msg import JointState

from avatar import msg
from avatar_core.profile.file import Profile
from avatar_core.profile.places import in_language
from avatar_core.protocol.steps import KINDS, SKILL
from avatar_core.ros.convert import event_from_msg

Fields = dict[str, Any]

_NO_BUTTON = ("wait", "play_music", "emergency_stop")
_MOST_SUGGESTED_SKILLS = 3


def plain(message: Any) -> Fields:
    """Every field but the stamp, by its own name."""
    return {name: _value(getattr(message, name)) for name in message.get_fields_and_field_types() if name != "stamp"}


def joints(state: JointState) -> Fields:
    return {name: _number(at) for name, at in zip(state.name, state.position, strict=False) if math.isfinite(at)}


def pose(odometry: Odometry) -> Fields:
    return plain(odometry.pose.pose)


def event(message: msg.Event) -> Fields:
    """As a line of --events, but with the step and the times kept apart."""
    told = event_from_msg(message)
    texts = {name: value for name, value in vars(told).items() if value and isinstance(value, str)}
    times = {stage: _number(seconds) for stage, seconds in told.times.items()}
    fields: Fields = texts | {"t": told.t, "times": times}
    if told.step:
        fields["step"] = told.step.as_json()
    return fields


def identity(profile: Profile) -> Fields:
    return {
        "name": profile.name,
        "wake_word": profile.called[0],
        "conversation_timeout_s": profile.conversation_timeout_s,
        "has_documents": bool(profile.knowledge.files),
        "keeps_questions": bool(profile.keep_questions_days),
        "suggestions": suggestions(profile),
    }


def suggestions(profile: Profile) -> dict[str, list[str]] | None:
    """By language: the owner's, or else a request for each skill. None for a robot that has no job of its own."""
    if not (profile.suggestions or profile.knowledge.files or profile.skills):
        return None
    found = {}
    for code in profile.languages:
        examples = (in_language(skill.examples, code) for skill in profile.skills.values())
        firsts = [text for texts in examples for text in [it for it in texts if "{" not in it][:1]]
        fitting = [*firsts[:_MOST_SUGGESTED_SKILLS], *filter(None, [profile.pack(code).page.get("idea_abilities")])]
        found[code] = list(in_language(profile.suggestions, code)) or fitting
    return found


def repertoire(can: msg.Capabilities, profile: Profile) -> Fields:
    return {"steps": steps(can, profile), "skills": skills(can, profile), "lines": profile.prepared_lines}


def steps(can: msg.Capabilities, profile: Profile) -> dict[str, list[str]]:
    """What the console has buttons for: variants by kind, with "" for a kind that has none."""
    variants = {kind: list(filter(None, KINDS[kind].variants)) or [""] for kind in KINDS}
    variants |= {"stop": [""], "gesture": can.gestures, "point": list(profile.places)}
    return {
        kind: [name for name in names if f"{kind}:{name}" not in can.denied]
        for kind, names in variants.items()
        if kind in can.kinds and kind not in _NO_BUTTON
    }


def skills(can: msg.Capabilities, profile: Profile) -> list[Fields]:
    """What the console needs for each skill's form."""
    return [
        {
            "name": name,
            "description": skill.description,
            "args": [
                {
                    "name": key,
                    "choices": list(argument.options(profile.places)),
                    "range": argument.range,
                    "max_characters": argument.max_characters,
                    "initial": argument.default or "",
                }
                for key, argument in skill.arguments.items()
            ],
        }
        for name, skill in profile.skills.items()
        if not {SKILL, f"{SKILL}:{name}"}.intersection(can.denied)
    ]


def places(profile: Profile, *, simulated: bool) -> list[Fields]:
    """Those that the 3D view can mark. It knows only odom, which in a simulation is also the map."""
    return [
        {"name": (*in_language(place.names, profile.languages[0]), name)[0], "x": place.x, "y": place.y}
        for name, place in profile.places.items()
        if simulated or place.frame == "odom"
    ]


def _value(value: Any) -> Any:
    if isinstance(value, float):
        return _number(value)
    if isinstance(value, list):
        return [_value(each) for each in value]
    return value if isinstance(value, str | int) else plain(value)


def _number(value: float) -> float:
    """Rounded, so that a robot at rest sends nothing. JSON has no NaN."""
    return round(value, 3) + 0.0 if math.isfinite(value) else 0.0
