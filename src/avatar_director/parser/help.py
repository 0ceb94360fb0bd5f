"""The one place that decides whether words are a call for help."""

from collections.abc import Callable
from functools import lru_cache

from avatar_core.help.wordings import help_wordings
from avatar_core.language.pack import available_packs
from avatar_core.profile.file import Profile
from avatar_core.profile.help import HelpCall, Need
from avatar_director.parser.direct import DirectParser

_KEPT_READINGS = 4


class HelpFinder:
    def __init__(self, profile: Profile, parser: DirectParser) -> None:
        self._kinds = profile.help.kinds
        self._parser = parser
        # Someone in need may fall back on their own language, whether or not the robot speaks it.
        packs = dict.fromkeys([*profile.packs, *available_packs(profile.language_packs).values()])
        self._wordings = [help_wordings(pack, profile.called) for pack in packs]
        self.plain_call_in = lru_cache(_KEPT_READINGS)(self._plain_call_in)

    def call_in(self, text: str, meant: Need | None) -> HelpCall | None:
        """`meant` is what the model takes the words for."""
        plain = self.plain_call_in(text)
        if plain and (plain.is_emergency or meant in (None, "human")):
            return plain
        call = HelpCall(meant) if meant else None
        return call if call and call.kind in self._kinds and not self.is_explained(text) else plain

    def _plain_call_in(self, text: str) -> HelpCall | None:
        calls = (wordings.call_in(text) for wordings in self._wordings)
        return next((call for call in calls if call and call.kind in self._kinds), None)

    def is_explained(self, text: str) -> bool:
        """Whether wordings account for all of it, as for "play Ring of Fire". They know better than the model."""
        parsed = self._parser.parse(text)
        return bool(parsed.remark or parsed.reply or parsed.intent or (parsed.steps and not parsed.wants_talk))


def offline_help_finder(profile: Profile, parser: DirectParser) -> Callable[[str], HelpCall | None]:
    """As the running robot decides, for a command that can wait for the model."""
    from avatar_core.help.meaning import HelpMeaning

    finder = HelpFinder(profile, parser)
    meaning = HelpMeaning(profile) if profile.help.needs_model else None
    return lambda text: finder.call_in(text, meaning.need_in(text) if meaning else None)
