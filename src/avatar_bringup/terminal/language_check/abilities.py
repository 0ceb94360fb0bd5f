"""Whatever the robot says it can do, or the page suggests, a visitor must be able to ask for in those words."""

import re
from collections.abc import Iterator

from avatar_bringup.terminal.language_check.examples import FILE, Examples
from avatar_core.language.pack import LanguagePack
from avatar_core.profile.file import Profile
from avatar_core.protocol.steps import KINDS
from avatar_director.director.lines import ability_key
from avatar_director.parser.direct import DirectParser


def not_understood(pack: LanguagePack, profile: Profile) -> Iterator[str]:
    """Each as it would be asked for, with its key. Pointing needs a place, which only a profile has."""
    parser, swaps = DirectParser(profile), pack.read(FILE, Examples).second_person
    for kind in (kind for kind in KINDS if kind != "point"):
        key = ability_key(kind, pack.lines)
        named = {
            re.sub(r"\w+", lambda word: swaps.get(word[0], word[0]), text): key for text in pack.lines.get(key, ())
        }
        named |= {pack.page[idea]: idea for idea in [f"idea_{kind}"] if idea in pack.page}
        for text, its_key in named.items():
            if kind not in (step.kind for step in parser.parse(text).steps):
                yield f'"{text}" ({its_key})'
    if (text := pack.page.get("idea_abilities", "")) and not parser.read(text).remark(("abilities",)):
        yield f'"{text}" (idea_abilities)'
