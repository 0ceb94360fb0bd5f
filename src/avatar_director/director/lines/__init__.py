"""What the robot says without a model: one file per language, which a profile's `lines` can override."""

import random
import re
from collections.abc import Container

from avatar_core.errors import UserError
from avatar_core.language.pack import available_packs
from avatar_core.profile.file import Profile


class Lines:
    def __init__(self, profile: Profile, seed: int) -> None:
        self.language_packs = profile.language_packs
        self._name = profile.name
        self._random = random.Random(seed)
        self._last: dict[str, str] = {}
        self._lines = {code: dict(pack.lines) for code, pack in available_packs(profile.language_packs).items()}
        keys = list(self._lines["en"])
        for language, own in profile.lines.items():
            for key, texts in own.items():
                if key not in keys:
                    raise UserError(f'lines.{language} has no key "{key}". Its keys: {", ".join(keys)}.')
                if not texts:
                    raise UserError(f"lines.{language}.{key} is empty. Give at least one line, or leave the key out.")
            self._lines[language] = self._lines.get(language, {}) | own

    def key_for(self, what: str, cause: str) -> str:
        """The key of the line for a failure of the "model" or the "music"."""
        return f"{what}_{cause}" if f"{what}_{cause}" in self._lines["en"] else f"{what}_failed"

    def pick(self, key: str, language: str, **fields: str) -> str:
        """One of the key's lines with its {fields} filled in, and not the same twice running."""
        texts = self._lines.get(language, {}).get(key) or self._lines["en"][key]
        self._last[key] = self._random.choice([text for text in texts if text != self._last.get(key)] or texts)
        fields = {"name": self._name} | fields
        return re.sub(r"\{(\w+)\}", lambda field: fields.get(field[1], field[0]), self._last[key])

    def action(self, kind: str, language: str) -> str:
        """How the robot names a kind of step, as in "I can walk". Empty for one that is not worth naming."""
        return self.pick(f"action_{kind}", language) if f"action_{kind}" in self._lines["en"] else ""

    def ability(self, kind: str, language: str) -> str:
        """The same for the list of what it can do, in words that a visitor can ask with."""
        key = ability_key(kind, self._lines.get(language) or self._lines["en"])
        return self.pick(key, language) if key in self._lines["en"] else ""

    def refusal(self, cause: str, kind: str, language: str) -> str:
        """Why it does not do a step. A language that lacks the reason apologises in its own words."""
        known = self._lines.get(language) or self._lines["en"]
        if f"refused_{cause}" not in known:
            return self.pick("step_refused", language)
        action = self.action(kind, language) or self.pick("action_other", language)
        return self.pick(f"refused_{cause}", language, action=action)


def ability_key(kind: str, keys: Container[str]) -> str:
    return f"ability_{kind}" if f"ability_{kind}" in keys else f"action_{kind}"
