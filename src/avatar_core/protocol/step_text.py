"""Steps as people type them: kind[:variant][:amount], such as nod, emotion:anger or turn:left:90deg."""

import math
import re
from dataclasses import replace
from typing import Any

from avatar_core.errors import UserError
from avatar_core.protocol.steps import SKILL, Step, check

_UNITS = {
    "s": ("duration_s", 1.0),
    "ms": ("duration_s", 0.001),
    "deg": ("angle_rad", math.pi / 180),
    "rad": ("angle_rad", 1.0),
    "m": ("distance_m", 1.0),
    "cm": ("distance_m", 0.01),
}


def parse_step(text: str) -> Step:
    """The step with its amount as given, not yet clamped."""
    kind, _, rest = text.partition(":")
    step = Step(kind.strip().lower())
    if step.kind == "play_music":
        return replace(step, query=rest)
    if step.kind == SKILL:  # as in skill:dim_lights room=foyer percent=50
        name, *arguments = re.split(r"[:\s]", rest.strip(), maxsplit=1)
        step = replace(step, variant=name.lower(), query="".join(arguments))
        rest = ""
    for part in filter(None, rest.lower().split(":")):
        if amount := re.fullmatch(r"([-+]?\d*\.?\d+) *([a-z]*)", part.strip()):
            if amount[2] not in _UNITS:
                raise UserError(f'"{part}" in {text} needs one of these units: {", ".join(_UNITS)}.')
            name, factor = _UNITS[amount[2]]
            field: dict[str, Any] = {name: float(amount[1]) * factor}
            step = replace(step, **field)
        elif step.variant:
            raise UserError(f'{text} has two variants, "{step.variant}" and "{part}".')
        else:
            step = replace(step, variant=part.strip())
    if (checked := check(step)).rejected:
        raise UserError(f"{checked.notes[0]}.")
    return step
