"""The candidates that are spelt most like the heard words, for an engine that can score a text but not follow one."""

from difflib import SequenceMatcher
from typing import NamedTuple

from avatar_core.language.words import compose, plain_words, words_of
from avatar_speech.listener.bias.candidates import Candidates
from avatar_speech.listener.bias.patterns import Position
from avatar_speech.listener.bias.vocabulary import resemblance

_BEAM_SIZE = 24
_MOST_CHANGES = 2
_LEAST_RESEMBLANCE = 0.15


class _Attempt(NamedTuple):
    cost: float
    changes: int
    words: tuple[str, ...]
    position: Position


def nearest(candidates: Candidates, count: int) -> list[tuple[str, ...]]:
    """Up to `count` expected sentences, and as many with one term put in. Words are exchanged, and never left out."""
    heard = candidates.heard
    suspects = sorted(candidates.suspects, key=lambda s: -resemblance("".join(heard[s[0] : s[1]]), "".join(s[2])))
    with_term = [(*heard[:start], *term, *heard[end:]) for start, end, term in suspects[:count]]
    beam = [_Attempt(0.0, 0, (), candidates.start.in_expected)] if candidates.start.in_expected else []
    for said in heard:
        longer = []
        for attempt in beam:
            others = attempt.position.words if attempt.changes < _MOST_CHANGES else []
            for word in {said, *(each for each in others if each.isalpha())}:
                likeness = resemblance(said, word)
                if likeness >= _LEAST_RESEMBLANCE and (after := attempt.position.after(*candidates.keys(word))):
                    changes = attempt.changes + (word != said)
                    longer.append(_Attempt(attempt.cost + 1 - likeness, changes, (*attempt.words, word), after))
        beam = sorted(longer, key=lambda attempt: attempt[:3])[:_BEAM_SIZE]
    sentences = [attempt.words for attempt in beam if attempt.position.ends and attempt.changes]
    return list(dict.fromkeys([*sentences[:count], *with_term]))


def with_words(text: str, words: tuple[str, ...], elisions: tuple[str, ...] = ()) -> str:
    """The text with these words in place of its own, and its punctuation and capitals where they were."""
    text = compose(text)
    spans, changes = plain_words(text, elisions), SequenceMatcher(None, words_of(text, elisions), words).get_opcodes()
    for change, start, end, first, last in reversed(changes):
        if change == "replace":
            before, after, new = text[: spans[start].start], text[spans[end - 1].end :], " ".join(words[first:last])
            text = before + (new.capitalize() if text[len(before)].isupper() else new) + after
    return text
