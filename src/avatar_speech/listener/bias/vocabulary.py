"""Names and rare words, and where a transcript may have misspelt one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from avatar_core.language.words import words_of

MAX_TERMS = 5000
_LONGEST_SPAN = 3  # of heard words that may be one term
_LEAST_RESEMBLANCE = 0.35
_MOST_PER_SPAN = 2

Term = tuple[str, ...]


class Vocabulary:
    def __init__(self, spellings: Iterable[str], elisions: Sequence[str] = ()) -> None:
        """Those after the first MAX_TERMS are left out."""
        self.spellings: dict[Term, str] = {}
        for spelling in spellings:
            if (term := words_of(spelling, elisions)) and len(self.spellings) < MAX_TERMS:
                self.spellings.setdefault(term, spelling.strip())
        self._longest = max(map(len, self.spellings), default=0)
        self._by_pair: dict[str, list[Term]] = {}
        for term in self.spellings:
            for pair in _letter_pairs("".join(term)):
                self._by_pair.setdefault(pair, []).append(term)

    def found_in(self, words: Sequence[str]) -> list[Term]:
        spans = (tuple(words[start:end]) for start, end in _spans(len(words), self._longest))
        return [span for span in spans if span in self.spellings]

    def suspects(self, words: Sequence[str]) -> list[tuple[int, int, Term]]:
        """The start and end of words that look like a term, with that term."""
        suspects = []
        for start, end in _spans(len(words), max(_LONGEST_SPAN, self._longest)):
            if self.found_in(words[start:end]):
                continue
            letters = "".join(words[start:end])
            shared = Counter(term for pair in sorted(_letter_pairs(letters)) for term in self._by_pair.get(pair, ()))
            for term, _ in shared.most_common(_MOST_PER_SPAN):
                if resemblance(letters, "".join(term)) >= _LEAST_RESEMBLANCE:
                    suspects.append((start, end, term))
        return suspects


def _spans(count: int, longest: int) -> list[tuple[int, int]]:
    return [(start, end) for start in range(count) for end in range(start + 1, min(start + longest, count) + 1)]


def resemblance(one: str, other: str) -> float:
    """The share of their pairs of letters that two words have in common, from 0 to 1."""
    ones, others = _letter_pairs(one), _letter_pairs(other)
    return 2 * len(ones & others) / (len(ones) + len(others))


@lru_cache(maxsize=2048)
def _letter_pairs(word: str) -> frozenset[str]:
    return frozenset(f" {word} "[at : at + 2] for at in range(len(word) + 1))
