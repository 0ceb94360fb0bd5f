"""Predicts in a pause whether the person has finished, from their words and their intonation."""

from collections.abc import Callable

from avatar_core.language.pack import LanguagePack
from avatar_core.language.words import words_of
from avatar_core.utterances import COMPLETE, UNFINISHED

_SURELY_NOT, _LIKELY = 0.1, 0.5
_BRIEF_QUESTION_S = 6.0  # a question in longer talk is often rhetorical


def ending_by_words(text: str, pack: LanguagePack) -> str:
    """UNFINISHED if no sentence ends with its last word, and else nothing."""
    last = words_of(text, pack.about.elisions)[-1:]
    return UNFINISHED if set(last) & set(words_of(pack.about.unfinished_words)) else ""


def ending_by_sound(text: str, length_s: float, probability: Callable[[], float]) -> str:
    """COMPLETE, UNFINISHED, or nothing if it is unsure. The recogniser's punctuation follows the intonation too.

    `probability` is that of an end, by a model. It takes time, so it is not asked where the text is enough.
    """
    if text.endswith((",", "...", "…")):
        return UNFINISHED
    if text.endswith("?") and length_s <= _BRIEF_QUESTION_S:
        return COMPLETE
    finished = probability()
    if finished < _SURELY_NOT:
        return UNFINISHED
    return COMPLETE if finished >= _LIKELY and text.endswith((".", "!", "?")) else ""
