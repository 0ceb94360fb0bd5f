"""Writes the spot where the robot stands into the owner's profile, as a place."""

import codecs
import os
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from avatar_core.errors import UserError
from avatar_core.files.paths import share_dir, shipped_or_file
from avatar_core.files.yaml_edits import with_value
from avatar_core.files.yaml_files import read_yaml
from avatar_core.language.words import fold
from avatar_core.profile.file import Profile, load_profile
from avatar_core.profile.places import NamedPlace, in_all_languages

_MAX_NAME_CHARACTERS = 60
_POSE = ("x", "y", "yaw_deg", "frame")


@dataclass(frozen=True)
class SavedPlace:
    key: str
    place: NamedPlace
    before: NamedPlace | None
    file: Path

    @property
    def text(self) -> str:
        lines = [f"Saved {self.key} in {self.file}: {_where(self.place)}."]
        if self.before:
            lines.append(f"Before, it was at {_where(self.before)}.")
        if self.place.frame.endswith("odom"):
            lines.append("No map was found on tf. The place is right only if the robot always starts at the same spot.")
        return " ".join([*lines, "Restart the robot to use it."])


def save_place(config: str, name: str, pose: NamedPlace) -> SavedPlace:
    """A place that has this name is moved, and keeps all else. Raises UserError, and the file is then as it was."""
    file, name = shipped_or_file(config, "profiles").resolve(), " ".join(name.split())
    if file.parent == (share_dir() / "config/profiles").resolve():
        raise UserError(f"{file} ships with avatar, and an update replaces it. Copy it, and give the copy to --config.")
    before = load_profile(str(file), edited=True)
    key = _key_for(name, before)
    fields: dict[str, Any] = pose.model_dump(include=set(_POSE))
    new = file.with_name(f".{os.getpid()}.{file.name}")  # in its folder, where its relative paths hold
    try:
        new.touch(mode=0o600)
        content = file.read_bytes()
        text = content.decode("utf-8-sig")
        if key in before.places:
            for field, value in fields.items():
                text = with_value(text, ("places", key, field), value)
        else:
            text = with_value(text, ("places", key), fields | ({} if name == key else {"names": [name]}))
        new.write_bytes(codecs.BOM_UTF8 * content.startswith(codecs.BOM_UTF8) + text.encode())
        if not _has_only_this_change(new, file, before, key, pose):
            raise UserError(f"{file} cannot be changed safely. Write the place in yourself: {_where(pose)}.")
        shutil.copymode(file, new)
        new.replace(file)
    except (OSError, UnicodeError) as error:
        raise UserError(f"{file} cannot be changed ({error}). Write the place in yourself: {_where(pose)}.") from error
    finally:
        with suppress(OSError):
            new.unlink()
    return SavedPlace(key, pose, before.places.get(key), file)


def _key_for(name: str, profile: Profile) -> str:
    if len(name) > _MAX_NAME_CHARACTERS or not name.isprintable():
        raise UserError(f"A place's name has at most {_MAX_NAME_CHARACTERS} characters, and no control characters.")
    wanted = _as_key(name)
    for key, place in profile.places.items():
        if wanted in (key, *map(_as_key, in_all_languages(place.names))):
            return key
    if not re.fullmatch(r"[a-z]\w{0,39}", wanted):
        raise UserError(f'"{name}" cannot name a place. Begin with a letter, as in "reading room".')
    return wanted


def _as_key(name: str) -> str:
    return "_".join(re.findall(r"[a-z0-9]+", fold(name)))


def _has_only_this_change(new: Path, old: Path, before: Profile, key: str, pose: NamedPlace) -> bool:
    """An alias or a merge key can make one edit change several values."""
    try:
        places = dict(load_profile(str(new), edited=True).places)
    except UserError:
        return False
    saved = places.pop(key, None)
    is_saved = saved and all(getattr(saved, field) == getattr(pose, field) for field in _POSE)
    others = {name: place for name, place in before.places.items() if name != key}
    return bool(is_saved) and places == others and read_yaml(new) | {"places": 0} == read_yaml(old) | {"places": 0}


def _where(place: NamedPlace) -> str:
    return ", ".join(f"{field}: {getattr(place, field)}" for field in _POSE)
