"""Guesses the language of a text, from its common words and spellings."""

import re
from collections.abc import Sequence
from functools import cache

from avatar_core.language.pack import LanguagePack, find_pack
from avatar_core.language.words import compose, fold, plain_words

_ENOUGH_CHARACTERS = 600
_COMMON_WORD = 2.0  # the evidence of one, shared among the languages that have it
_SPELLING = 1.0
_LEAD = 2.0  # over the present language: the evidence that it takes to change


def guess_language(text: str, languages: Sequence[str], current: str, roots: tuple[str, ...] = ()) -> str:
    """One of `languages`, or `current` when the text is too short or too mixed to tell. `roots` hold more packs."""
    text = compose(text[:_ENOUGH_CHARACTERS]).lower().replace("’", "'")
    words = [text[word.start : word.end] for word in plain_words(text)]
    packs = [find_pack(language, roots) for language in dict.fromkeys(languages)]
    scores = dict.fromkeys((pack.code for pack in packs), 0.0)
    for word in words:
        common = [pack.code for pack in packs if word in _common_words(pack)]
        spelt = [pack.code for pack in packs if _spellings(pack).search(word)]
        for code in common or spelt:
            scores[code] += _COMMON_WORD / len(common) if common else _SPELLING / len(spelt)
    best, *others = sorted(scores, key=lambda code: -scores[code])
    is_clear = all(scores[best] > scores[other] for other in others)
    return best if is_clear and scores[best] - scores.get(current, 0.0) >= _LEAD else current


@cache
def _common_words(pack: LanguagePack) -> frozenset[str]:
    """A longer one also without its accents, as people type it."""
    words = pack.about.common_words.lower().split()
    return frozenset([*words, *(fold(word) for word in words if len(word) > 3)])


@cache
def _spellings(pack: LanguagePack) -> re.Pattern[str]:
    return re.compile("|".join(pack.about.telltale_spellings.split()) or "(?!)")
