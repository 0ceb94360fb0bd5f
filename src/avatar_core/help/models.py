"""The files that understanding people's own words needs: two sentence encoders, and the classifiers that are fitted."""

import hashlib
from pathlib import Path

from avatar_core.files.paths import cache_dir
from avatar_core.language.pack import available_packs
from avatar_core.models.hub import ModelStatus
from avatar_core.models.meaning import models
from avatar_core.profile.file import Profile

EXAMPLES_FILE = "help_examples.yaml"
_ENCODERS = {"calls for help": models.ENCODER, "English calls": models.ENGLISH_ENCODER}
_FORMAT = 1  # raise it when the same examples give another classifier


def classifier_folder(roots: tuple[str, ...]) -> Path:
    """`roots` are the owner's folders of languages. The name changes with the examples and the encoders."""
    digest = hashlib.sha256(" ".join(models.folder_of(model).name for model in _ENCODERS.values()).encode())
    for _, pack in sorted(available_packs(roots).items()):
        if file := pack.file(EXAMPLES_FILE):
            digest.update(file.read_bytes())
    return cache_dir() / "help" / f"{digest.hexdigest()[:16]}-v{_FORMAT}"


def is_prepared(roots: tuple[str, ...]) -> bool:
    return classifier_folder(roots).is_dir() and has_encoders()


def has_encoders() -> bool:
    """Whether they are converted, so that only the classifiers may be missing."""
    return all(models.folder_of(model).is_dir() for model in _ENCODERS.values())


def fetch(roots: tuple[str, ...]) -> None:
    """Downloads, converts and fits whatever is missing."""
    from avatar_core.help.meaning import fit_once

    for model in _ENCODERS.values():
        models.fetch(model)
    fit_once(roots)


def prepare(profile: Profile, *, download: bool) -> list[ModelStatus]:
    """For `avatar models` and `avatar doctor`."""
    if not profile.help.needs_model:
        return []
    if download:
        fetch(profile.language_packs)
    note = "without it, only the plainest calls for help are understood"
    found = {job: models.find(model) for job, model in _ENCODERS.items()}
    return [ModelStatus(job, _ENCODERS[job].repo, path, "" if path else note) for job, path in found.items()]
