"""Which edits of a profile a running robot can take, and how they travel from the director to the other nodes."""

import json
from collections.abc import Mapping

from avatar_core.errors import UserError
from avatar_core.profile.file import Profile

EDITS_TOPIC = "director/profile_edits"
# Every other key needs a restart. None of these holds a secret, or anything by which the gate decides.
RELOADED_KEYS = (
    "name",
    "persona",
    "wake_words",
    "vocabulary",
    "follow_up_s",
    "pronunciations",
    "lines",
    "conversation_timeout_s",
    "phrases",
    "knowledge",
    "schedule",
    "quiet_hours",
    "prepared_lines",
    "suggestions",
    "place",
)

Choices = Mapping[str, Profile]  # by name, as `load_choices` gives them


def changed_keys(before: Choices, after: Choices) -> list[str]:
    pairs = [(profile, after[name]) for name, profile in before.items() if name in after]
    return [key for key in Profile.model_fields if any(getattr(old, key) != getattr(new, key) for old, new in pairs)]


def refuse_what_needs_a_restart(started: Choices, edited: Choices) -> None:
    """Half an edit is not applied: a new phrase may need the new gesture, and stricter limits would only look set."""
    fixed = [key for key in changed_keys(started, edited) if key not in RELOADED_KEYS]
    if fixed:
        raise UserError(
            f"The edit changes {' and '.join(fixed)}, which needs a restart of the robot. "
            f"A reload can change only {', '.join(RELOADED_KEYS)}."
        )
    if _has_documents(edited) and not _has_documents(started):
        raise UserError("The robot was started without documents, so the first knowledge.files need a restart.")


def pack_edits(edited: Choices) -> str:
    keys = set(RELOADED_KEYS)
    return json.dumps(
        {
            name: profile.model_dump(mode="json", include=keys, exclude_unset=True, by_alias=True)
            for name, profile in edited.items()
        }
    )


def with_edits(choices: Choices, packed: str, *, phrases: bool = True) -> dict[str, Profile]:
    """A key that was taken out of the file goes back to its default. Raises ValueError if `packed` is damaged."""
    edits = json.loads(packed)
    if not isinstance(edits, dict) or not all(isinstance(keys, dict) for keys in edits.values()):
        raise ValueError("it holds no profiles")
    result = dict(choices)
    for name in choices.keys() & edits.keys():
        edited = Profile.model_validate(edits[name] if phrases else edits[name] | {"phrases": ()})
        result[name] = choices[name].model_copy(update={key: getattr(edited, key) for key in RELOADED_KEYS})
    return result


def _has_documents(choices: Choices) -> bool:
    return any(profile.knowledge.files for profile in choices.values())
