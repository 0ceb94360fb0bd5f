"""What a run on real hardware demands, beyond what a simulation does."""

from avatar_core.errors import UserError
from avatar_core.profile.file import load_profile


def refuse_unstated_lanes(config: str) -> None:
    """The gate guards only the lanes that a skill names. So a forgotten key must not mean "it moves nothing"."""
    skills = load_profile(config, phrases=False).skills
    mistakes = [
        f"{config}: skills.{name} is an action, so on a real robot it must state the lanes that it moves. "
        "Write `lanes: [base]` if it drives, or `lanes: []` if it moves nothing."
        for name, skill in skills.items()
        if skill.action and "lanes" not in skill.model_fields_set
    ]
    if mistakes:
        raise UserError("\n".join(mistakes))
