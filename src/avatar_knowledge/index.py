"""The quick first stage of a search: how near each unit is to a question, by meaning and by words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from avatar_knowledge.place_name import PlaceName
from avatar_knowledge.terms import TermIndex
from avatar_knowledge.units import Unit
from avatar_knowledge.wording import Wording, stems, words_in

_COMPARED_ANSWER_WORDS = 20
_TRANSLATED = 0.8  # the likeness of a text and its translation is higher
_FREELY_TRANSLATED = 0.72  # enough for two entries that are each other's nearest
_SAME_SUBJECT = 0.55


@dataclass(frozen=True)
class Nearness:
    """Each has one number for each unit, from about 0 to 1."""

    meaning: np.ndarray  # of a sentence, or of an entry's nearest wording
    context_meaning: np.ndarray  # of the sentence's paragraph, or of the entry's answer
    words: np.ndarray
    context_words: np.ndarray  # in the paragraph with its heading, or in the whole entry


class Index:
    def __init__(
        self, units: Sequence[Unit], vectors: np.ndarray, word_vectors: Mapping[str, np.ndarray], wording: Wording
    ) -> None:
        """`vectors` has a row for each key of each unit, and `word_vectors` holds all their `compared_words`."""
        self.units = units
        self.word_vectors = word_vectors
        self.is_entry = np.array([bool(unit.questions) for unit in units], bool)
        self.languages = np.array([unit.language for unit in units], str)
        self._vectors = vectors
        self._wording = wording
        self._name = PlaceName([f"{it.title} {it.words}" for it in units if it.questions and it.language == "en"])
        self._entries: dict[str, list[Unit]] = {}
        for unit in units:
            for question in dict.fromkeys([*unit.questions, *map(unit.with_heading, unit.questions)]):
                self._entries.setdefault(" ".join(words_in(question)), []).append(unit)
        self._distinct_languages = sorted({unit.language for unit in units})
        key_counts = np.array([len(unit.questions) + 1 for unit in units], int)
        self._last_keys = np.cumsum(key_counts) - 1
        self._first_keys = self._last_keys - key_counts + 1
        opens_context = np.array([unit.position == 0 for unit in units], bool)
        self._contexts = np.cumsum(opens_context) - 1
        self._context_starts = np.flatnonzero(opens_context)
        bounds = self._first_keys[self._context_starts]
        self._context_norms = np.array([np.linalg.norm(rows.sum(axis=0)) for rows in np.split(vectors, bounds[1:])])
        self._words = TermIndex(wording.terms(" ".join(unit.questions or unit.keys), unit.language) for unit in units)
        self._context_words = TermIndex(
            wording.terms(context_of(unit), unit.language) for unit in units if unit.position == 0
        )

    def compare(self, vector: np.ndarray, content_words: list[str]) -> Nearness:
        likeness = self._vectors @ vector
        last = likeness[self._last_keys]
        paragraphs = np.add.reduceat(last, self._context_starts) / self._context_norms
        likeness[self._last_keys[self.is_entry]] = -1  # an entry's last key is its answer
        words = np.zeros(len(self.units), np.float32)
        context_words = np.zeros(len(self.units), np.float32)
        for language in self._distinct_languages:
            terms = stems(content_words, language)
            its = self.languages == language
            words[its] = self._words.match(terms)[its]
            context_words[its] = self._context_words.match(terms)[self._contexts][its]
        return Nearness(
            meaning=np.maximum.reduceat(likeness, self._first_keys),
            context_meaning=np.where(self.is_entry, last, paragraphs[self._contexts]),
            words=words,
            context_words=context_words,
        )

    def without_name(self, text: str, language: str) -> str:
        """See PlaceName. It stays where it is the whole subject, as in "Where is the Rose Inn?"."""
        rest = self._name.left_out_of(text) if language == "en" else text
        return rest if rest == text or self._wording.content_words(rest, language) else text

    def entries_worded(self, question: str, language: str) -> list[Unit]:
        """The entry that has these very words, preferably in that language. Several, if their headings differ."""
        entries = self._entries.get(" ".join(words_in(question)), [])
        own = [entry for entry in entries if entry.language == language]
        own = own or [entry for entry in entries if entry.language == entries[0].language]
        by_heading = {entry.headings[-1]: entry for entry in reversed(own) if entry.headings}
        return list(by_heading.values())[::-1] if len({entry.text for entry in by_heading.values()}) > 1 else own[:1]

    def nearest_wording(self, number: int, vector: np.ndarray) -> str:
        """With the entry's heading, if another entry has the same wording."""
        unit = self.units[number]
        likeness = self._vectors[self._first_keys[number] : self._last_keys[number]] @ vector
        question = unit.questions[int(likeness.argmax())]
        return unit.with_heading(question) if len(self.entries_worded(question, unit.language)) > 1 else question

    def translation_of(self, number: int, language: str) -> int | None:
        """The unit that says the same in another language."""
        other, likeness = self._nearest_in(language, number)
        if self.is_entry[number] and _FREELY_TRANSLATED <= likeness < _TRANSLATED:
            return other if self._nearest_in(self.units[number].language, other)[0] == number else None
        return other if likeness >= _TRANSLATED else None

    def counterpart_of(self, number: int, language: str) -> int | None:
        """The unit that is about the same in another language. Unlike a translation, it may say other things of it."""
        other, likeness = self._nearest_in(language, number)
        is_mutual = likeness >= _SAME_SUBJECT and self._nearest_in(self.units[number].language, other)[0] == number
        return other if is_mutual else None

    def _nearest_in(self, language: str, number: int) -> tuple[int, float]:
        """With its likeness. For an entry, the answer and one wording must fit."""
        by_key = self._vectors @ self._vectors[self._first_keys[number] : self._last_keys[number] + 1].T
        answers = by_key[self._last_keys, -1]
        wordings = (by_key[:, :-1] if self.is_entry[number] else by_key).max(axis=1)
        wordings[self._last_keys[self.is_entry]] = -1
        fitting = (self.languages == language) & (self.is_entry == self.is_entry[number])
        likeness = np.where(fitting, (np.maximum.reduceat(wordings, self._first_keys) + answers) / 2, -1)
        return int(likeness.argmax()), float(likeness.max())

    def rarity(self, term: str) -> float:
        return self._context_words.rarity(term)

    def has(self, term: str) -> bool:
        return self._context_words.has(term)


def compared_words(unit: Unit, wording: Wording) -> list[str]:
    """The words of an FAQ entry that get vectors of their own."""
    if not unit.questions:
        return []
    of_answer = wording.content_words(unit.words, unit.language)[:_COMPARED_ANSWER_WORDS]
    return [*wording.content_words(" ".join([*unit.questions, *unit.headings[-1:]]), unit.language), *of_answer]


def context_of(unit: Unit) -> str:
    own = [*unit.questions, unit.words, *unit.keywords] if unit.questions else unit.paragraph
    return " ".join([*unit.headings, *own])
