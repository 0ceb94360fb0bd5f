"""The page's words, from the language packs, as a script that the page loads before its own."""

import json

from avatar_core.language.pack import FALLBACK, available_packs
from avatar_core.profile.file import Profile


def words_script(profile: Profile) -> str:
    """A word that a pack lacks is English. The page offers English and the robot's own languages."""
    packs = available_packs(profile.language_packs)
    strings = {
        code: {**packs[FALLBACK].page, "language": pack.about.name or code, **pack.page}
        for code, pack in packs.items()
        if pack.page
    }
    offered = [code for code in dict.fromkeys((FALLBACK, *profile.languages)) if code in strings]
    return f"const WORDS = {json.dumps({'strings': strings, 'offered': offered})};\n"
