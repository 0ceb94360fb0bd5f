"""The profiles among which a running robot can be switched."""

from collections.abc import Mapping
from pathlib import Path

from avatar_core.errors import UserError
from avatar_core.files.paths import shipped_or_file
from avatar_core.profile.file import Profile, load_profile

_READ_AT_START = (
    "nodes", "gestures", "media", "painter", "language_packs", "prepared_lines", "keep_questions_days",
    "remember_people", "keep_people_days",
)  # fmt: skip
# Their nodes run only if the start's profile needs them, and `help` names a skill.
_KEPT_FROM_THE_START = {"knowledge", "places", "skills", "help"}


def profile_name(name_or_file: str) -> str:
    return Path(name_or_file).stem


def listed_file(entry: str, listed_in: Path) -> Path:
    """The file of one entry under the key `profiles`."""
    beside = listed_in.parent / Path(entry).expanduser()
    return shipped_or_file(str(beside) if beside.is_file() else entry, "profiles")


def load_choices(
    config: str, first: Profile | None = None, *, phrases: bool = True, edited: bool = False
) -> dict[str, Profile]:
    """By name: the profile of the start, then those that it lists. What one of them leaves out stays as it was.

    One that has documents of its own is no choice, because a run keeps those of its start.
    `first` is the profile of the start, if it has been read already. The rest is as in `load_profile`.
    """
    path = shipped_or_file(config, "profiles")
    first = first or load_profile(config, phrases=phrases, edited=edited)
    choices = {path.stem: first}
    for entry in first.profiles:
        file = listed_file(entry, path)
        if file == path:
            continue
        listed = load_profile(str(file), phrases=phrases, edited=edited)
        if listed.knowledge.files and listed.knowledge.files != first.knowledge.files:
            continue  # without its documents, it would make up what they say
        changes = {key: getattr(listed, key) for key in listed.model_fields_set - _KEPT_FROM_THE_START}
        if "phrases" in changes:
            changes["phrases"] = tuple(phrase for phrase in listed.phrases if phrase.skill in ("", *first.skills))
        if "schedule" in changes:
            changes["schedule"] = tuple(item for item in listed.schedule if item.skill in ("", *first.skills))
        if "profiles" not in changes:
            changes["profiles"] = (path.stem, *first.profiles)
        profile = first.model_copy(update=changes)
        # A switch to a stricter profile that left the gate's rules as they were would only look safe.
        if fixed := [key for key in _READ_AT_START if getattr(profile, key) != getattr(first, key)]:
            raise UserError(
                f"{path}: profiles lists {entry}, which changes {' and '.join(fixed)}. That takes a new start: "
                f"take it off the list, and use it with --config {entry}."
            )
        if foreign := [language for language in profile.languages if language not in first.languages]:
            raise UserError(f"{path}: profiles lists {entry}, which speaks {foreign[0]}. Add that to languages.")
        if file.stem in choices:
            raise UserError(f'{path}: profiles has two that are called "{file.stem}". Rename one of the files.')
        choices[file.stem] = profile
    return choices


def offered(choices: Mapping[str, Profile], running: str) -> tuple[str, ...]:
    """The running profile, and those that it lists."""
    listed = {running, *map(profile_name, choices[running].profiles)}
    return tuple(name for name in choices if name in listed)
