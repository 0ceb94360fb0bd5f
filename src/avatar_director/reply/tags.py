"""The tags with which a model asks for steps, such as [[CMD:DANCE 2500]]: reading and writing them."""

import math
import re
from dataclasses import replace

from avatar_core.profile.skill_arguments import written_arguments
from avatar_core.protocol.steps import KINDS, SKILL, STOP_KINDS, Checked, Step

TAGS = {
    **{kind.upper(): Step(kind) for kind in KINDS if kind not in ("look", "turn", "walk")},
    **{f"EYE_{way.upper()}": Step("look", way) for way in KINDS["look"].variants},
    **{f"{kind}_{way}".upper(): Step(kind, way) for kind in ("turn", "walk") for way in KINDS[kind].variants},
    "EYE_SET": Step("look", absolute=True),
    SKILL.upper(): Step(SKILL),
    "WALK_STOP": Step("stop", "base"),
}
_NAMES = {step: name for name, step in TAGS.items()}

# Each unit's amount, and how many of the unit make one of the amount's own.
_UNITS = {
    "ms": ("duration_s", 1000.0),
    "s": ("duration_s", 1.0),
    "deg": ("angle_rad", 180 / math.pi),
    "°": ("angle_rad", 180 / math.pi),
    "m": ("distance_m", 1.0),
    "cm": ("distance_m", 100.0),
}
_TAG = re.compile(r"\s*(?:CMD\s*:\s*|(?=WAIT\b))(\w*)[\s:=]*(.*)", re.IGNORECASE | re.DOTALL)
_AMOUNT = re.compile(rf"([-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|nan|inf(?:inity)?)) ?({'|'.join(_UNITS)})?")
_SHOWN_CHARACTERS = 60
REFUSED_CALL = "CALL:"  # the llm node leaves this tag in place of a tool call that must not run


def read_tag(body: str) -> Step | Checked:
    """The step that the text between a tag's brackets asks for, still unchecked, or else its rejection."""
    if body.startswith(REFUSED_CALL):
        return rejection(body, "is not a well-formed call of a tool that is on offer")
    if not (tag := _TAG.match(body)):
        return rejection(body, "is not a known tag")
    name, argument = tag[1].upper(), " ".join(tag[2].split())
    word, _, rest = argument.partition(" ")
    if f"{name}_{word.upper()}" in TAGS:  # as in EMERGENCY STOP
        name, argument = f"{name}_{word.upper()}", rest
    if name not in TAGS:
        return rejection(body, "is not a known tag")

    step = TAGS[name]
    if step.kind in STOP_KINDS:
        return step
    if step.kind == "play_music":
        return replace(step, query=argument.strip('"'))
    if step.kind == SKILL:
        return replace(step, variant=word, query=rest)
    argument = argument.lower()
    if step.kind in ("emotion", "grimace", "gesture", "point") and not _AMOUNT.fullmatch(argument):
        variant, _, argument = argument.partition(" ")
        step = replace(step, variant=variant)
    if not argument and not step.absolute:
        return step
    if not (amount := _AMOUNT.fullmatch(argument)):
        return rejection(body, "needs a number")

    value = float(amount[1])
    if step.absolute:
        if value == 90:
            return Step("look", "center")
        return replace(step, variant="left" if value < 90 else "right", angle_rad=math.radians(abs(value - 90)))
    field, scale = _UNITS[amount[2] or ("deg" if step.kind == "look" else "ms")]
    return replace(step, **{field: value / scale})  # type: ignore[arg-type]


def rejection(body: str, problem: str) -> Checked:
    """Reports a tag that does not run, under its own name."""
    tag = _TAG.match(body)
    name = (tag[1] if tag else "".join(body.split()[:1]))[:_SHOWN_CHARACTERS]
    step = TAGS.get(name.upper(), Step(name.lower() or "tag"))
    return Checked(step, (f"[[{' '.join(body.split())[:_SHOWN_CHARACTERS]}]] {problem}",), rejected=True)


def tag_for(step: Step) -> str:
    """The tag that asks for a step. An amount that is the kind's default is left out."""
    if step.kind == "wait":
        return f"[[WAIT:{(step.duration_s or 0) * 1000:g}]]"
    if step.absolute and step.variant in ("left", "right") and step.angle_rad is not None:
        return f"[[CMD:EYE_SET {90 + math.degrees(step.angle_rad) * (-1 if step.variant == 'left' else 1):g}]]"
    words = [_NAMES.get(Step(step.kind, step.variant)) or f"{step.kind.upper()} {step.variant}", step.query]
    words.append(written_arguments(step.arguments))
    for unit in ("deg", "m", "ms"):
        field, scale = _UNITS[unit]
        value, limits = getattr(step, field), getattr(KINDS.get(step.kind), field, None)
        if value is not None and limits and value != limits.default:
            words.append(f"{value * scale:g}{'' if unit == 'ms' or step.kind == 'look' else unit}")
            break
    return f"[[CMD:{' '.join(re.sub(r'[][]', ' ', ' '.join(words)).split())}]]"


def tag_for_refused_call(name: str) -> str:
    return f"[[{REFUSED_CALL}{re.sub(r'[^A-Za-z0-9_.-]', '', name)[:40]}]]"


def tag_for_result(skill: str) -> str:
    """It opens a line with which the director tells a model how a skill has ended."""
    return f"[[RESULT:{skill}]]"


def tag_for_research(question: str) -> str:
    return f"[[RESEARCH: {question}]]"
