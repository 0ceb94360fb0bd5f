"""The name that an FAQ keeps repeating, such as the place's own.

It says nothing of what is asked, yet a question that has it looks like every entry that has it.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

_LEAST_SHARE = 0.3  # of the entries
_FEWEST_ENTRIES = 5
_SAMPLED_ENTRIES = 200
_MOST_WORDS = 6
_WORD = re.compile(r"\w+")


class PlaceName:
    def __init__(self, entries: Sequence[str]) -> None:
        """`entries` are English texts, where only a name has capitals inside a sentence."""
        sample = entries[:: len(entries) // _SAMPLED_ENTRIES + 1]
        counts = Counter(phrase for text in sample for phrase in set(_capitalised_phrases(text)))
        least = max(_FEWEST_ENTRIES, _LEAST_SHARE * len(sample))
        frequent = [phrase for phrase, count in counts.items() if count >= least]
        self.words = max(frequent, key=lambda phrase: (len(phrase), counts[phrase], phrase), default=())
        rest = "".join(rf"(?:\W{{1,3}}{word}\b" for word in self.words[1:]) + ")?" * (len(self.words) - 1)
        self._pattern = re.compile(rf"(?:\bthe )?\b({self.words[0]}\b{rest})", re.IGNORECASE) if self.words else None

    def left_out_of(self, text: str) -> str:
        """Its first words count too, if they have a capital: "the Rose" for "Rose Garden Inn", but not "a rose"."""

        def replacement(found: re.Match[str]) -> str:
            is_whole = len(_WORD.findall(found[1])) == len(self.words)
            return "it" if is_whole or found[1][0].isupper() else found[0]

        return self._pattern.sub(replacement, text) if self._pattern else text


def _capitalised_phrases(text: str) -> Iterable[tuple[str, ...]]:
    """Those that begin and end with a capital, and do not open a sentence."""
    for sentence in re.split(r"[.?!]\s", text):
        words = _WORD.findall(sentence)
        capitals = [at for at, word in enumerate(words) if at and not word[0].islower() and len(word) > 1]
        for first in capitals:
            for last in capitals:
                if first <= last < first + _MOST_WORDS:
                    yield tuple(word.lower() for word in words[first : last + 1])
