"""The one place that predicts in a pause whether the person has finished, from their words and intonation."""

from collections.abc import Callable

from avatar_core.language.pack import LanguagePack
from avatar_core.language.words import words_of
from avatar_core.protocol.utterances import Ending
from avatar_speech.listener.settings import ListenerSettings

_SURELY_NOT, _LIKELY = 0.1, 0.5
_BRIEF_QUESTION_S = 6.0  # a question in longer talk is often rhetorical


def predict_ending(text: str, pack: LanguagePack, length_s: float, probability: Callable[[], float] | None) -> Ending:
    """The recogniser's punctuation follows the intonation too.

    `probability` is that of an end, by a model. It takes time, so it is not asked where the text is enough.
    """
    if set(words_of(text, pack.about.elisions)[-1:]) & set(words_of(pack.about.unfinished_words)):
        return Ending.UNFINISHED
    if not probability or (text.endswith("?") and length_s <= _BRIEF_QUESTION_S):
        return ending_of_question(text)
    if text.endswith((",", "...", "…")):
        return Ending.UNFINISHED
    is_sentence = text.endswith((".", "!", "?"))
    if (finished := probability()) < _SURELY_NOT:
        return Ending.DOUBTFUL if is_sentence else Ending.UNFINISHED
    return Ending.COMPLETE if finished >= _LIKELY and is_sentence else Ending.UNSURE


def closing_silence_s(ending: str, settings: ListenerSettings) -> float:
    """The silence that ends an utterance with this ending."""
    shortest, longest = settings.end_silence_s, max(settings.end_silence_s, settings.hesitation_s)
    waits: dict[str, float] = {Ending.UNFINISHED: longest, Ending.DOUBTFUL: (shortest + longest) / 2}
    return waits.get(ending, shortest)


def ending_of_question(text: str) -> Ending:
    """All that is predicted without the model. It never makes the listener wait longer."""
    return Ending.COMPLETE if text.endswith("?") else Ending.UNSURE
