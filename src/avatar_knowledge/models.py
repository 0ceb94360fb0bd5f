"""The models that the documents and the kept questions need, for `avatar models` and `avatar doctor`."""

from avatar_core.models.hub import ModelStatus
from avatar_core.models.meaning import models
from avatar_core.profile.file import Profile


def prepare(profile: Profile, *, download: bool) -> list[ModelStatus]:
    """None for a profile that has no documents and keeps no questions."""
    needed = {"grouping": models.ENCODER} if profile.keep_questions_days else {}
    if profile.knowledge.files:
        needed = {"search": models.ENCODER, "English search": models.ENGLISH_ENCODER, "ranking": models.RERANKER}
    return [
        ModelStatus(job, model.repo, models.fetch(model) if download else models.find(model))
        for job, model in needed.items()
    ]
