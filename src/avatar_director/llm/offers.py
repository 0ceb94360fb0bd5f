"""What a model is told that it can do besides talking: steps, visuals and research."""

from itertools import islice
from pathlib import Path
from string import Template

from avatar_core.profile.file import Profile
from avatar_core.profile.media import SUFFIXES
from avatar_core.protocol.steps import EMOTIONS, GRIMACES
from avatar_director.llm.texts import TEXTS

_FILES_NAMED = 30


def allowed_variants(profile: Profile, entries: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    """By kind, in the order of the prompt. Entries such as "emotion:awe" narrow a kind to those variants."""
    every = {
        "emotion": EMOTIONS,
        "grimace": GRIMACES,
        "gesture": tuple(profile.gestures),
        "point": tuple(profile.places),
    }
    offer = {}
    for kind in TEXTS.tags:
        named = [entry.partition(":")[2] for entry in entries if entry.startswith(f"{kind}:")]
        variants = tuple(name for name in every.get(kind, named) if not named or name in named)
        if kind in entries and (variants or kind not in every):
            offer[kind] = variants
    return offer


def steps_text(profile: Profile, offer: dict[str, tuple[str, ...]]) -> str:
    lines = []
    for kind, variants in offer.items():
        if kind == "gesture":
            variants = tuple(f"{name} ({profile.gestures[name].description})".removesuffix(" ()") for name in variants)
        lines.append(Template(TEXTS.tags[kind]).substitute(variants=", ".join(variants)))
    return "\n".join([TEXTS.body, *lines]) if lines else ""


def visuals_text(profile: Profile, kinds: tuple[str, ...]) -> str:
    """An image or clip is only offered if it has somewhere to come from, and a picture if there is a painter."""
    lines = []
    for kind, text in TEXTS.visuals.items():
        sources = _sources(profile, kind) if kind in kinds and kind in SUFFIXES else ""
        if kind in kinds and (sources or kind not in SUFFIXES) and (kind != "picture" or profile.painter.url):
            lines.append(Template(text).substitute(sources=sources))
    return "\n".join([TEXTS.screen, *lines]) if lines else ""


def _sources(profile: Profile, kind: str) -> str:
    media = profile.media
    files = islice(Path(media.folder).expanduser().glob("*"), 1000) if media.folder else ()
    names = sorted(file.name for file in files if file.suffix.lower() in SUFFIXES[kind])[:_FILES_NAMED]
    ways = [f"an https address that you are sure of, on {', '.join(media.hosts)}"] if media.hosts else []
    return "; or ".join(ways + ([f"one of these files: {', '.join(names)}"] if names else []))
