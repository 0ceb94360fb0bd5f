"""The readings that are worth scoring for one utterance, as a decoder follows them letter by letter."""

from dataclasses import dataclass, field

from avatar_core.language.templates import Alternatives, Part
from avatar_core.language.words import APOSTROPHES
from avatar_speech.listener.bias.expectations import NAMED, Expectations
from avatar_speech.listener.bias.patterns import ANY_NUMBER, ANY_WORD, Marks, Position
from avatar_speech.listener.bias.vocabulary import Term

_MOST_WORDS_BEFORE_NAME = 1


@dataclass(eq=False)
class Cursor:
    """A reading so far. There is one for each spelling, whatever its case and punctuation."""

    words: tuple[str, ...]
    letters: str  # of the word that is not finished
    in_expected: Position | None
    in_heard: Position | None
    following: dict[str, "Cursor | None"] = field(default_factory=dict)


class Candidates:
    """The words as they were first heard, the same with names and vocabulary put in, and all expected sentences.

    Numbers and free slots are only ever filled with words that were heard, so none is made up.
    """

    def __init__(self, expectations: Expectations, heard: tuple[str, ...], *, only_stop: bool = False) -> None:
        """With `only_stop`, they are the heard words and a lone stop."""
        self.heard = heard
        self.elisions = expectations.elisions
        self.suspects = [] if only_stop else _suspects(expectations, heard)
        self._numbers = set(filter(expectations.is_number, heard))
        self._last_suspect = max((start for start, _, _ in self.suspects), default=-1)
        rests: dict[int, Part] = {len(heard): Alternatives([()])}
        for at in reversed(range(len(heard))):
            terms = [(*term, rests[end]) for start, end, term in self.suspects if start == at]
            rests[at] = Alternatives([(heard[at], rests[at + 1]), *terms])
        self.start = Cursor(
            (), "", expectations.lone_stop if only_stop else expectations.start, Position.start(rests[0])
        )

    def advance(self, cursor: Cursor, text: str) -> Cursor | None:
        """None if no candidate goes on with this text."""
        for character in text.lower():
            if character not in cursor.following:
                cursor.following[character] = self._after(cursor, character)
            if not (after := cursor.following[character]):
                return None
            cursor = after
        return cursor

    def finish(self, cursor: Cursor | None) -> Cursor | None:
        """None if the reading is not a whole candidate."""
        last = cursor and self.advance(cursor, " ")
        return last if last and any(at and at.ends for at in (last.in_expected, last.in_heard)) else None

    def meanings(self, text: str) -> set[Marks]:
        """The marks of each expected sentence that the text is."""
        last = self.finish(self.advance(self.start, text))
        return last.in_expected.ends if last and last.in_expected else set()

    def is_named(self, words: tuple[str, ...]) -> bool:
        """Whether they begin with a wake word."""
        starts = (" ".join(words[:count]) for count in range(1, len(words) + 1))
        return any(NAMED in marks for start in starts for marks in self.meanings(start))

    def is_settled(self, cursor: Cursor) -> bool:
        """Whether it can only end as the words that were first heard."""
        count = len(cursor.words)
        return not cursor.in_expected and count > self._last_suspect and cursor.words == self.heard[:count]

    def keys(self, word: str) -> list[str]:
        """What the word counts as in a pattern."""
        return [word, *[ANY_WORD] * (word in self.heard), *[ANY_NUMBER] * (word in self._numbers)]

    def _after(self, cursor: Cursor, character: str) -> Cursor | None:
        """Words end where `words_of` ends them: in "l'air" and "2nd", and not in "don't" or "1.5"."""
        letters = cursor.letters
        if character in APOSTROPHES and letters not in self.elisions:
            return cursor
        if character.isalnum() and letters and letters[-1].isalpha() != character.isalpha():
            ended = self.advance(cursor, " ")
            return ended and self.advance(ended, character)
        if character.isalnum() or any(word.startswith(letters + character) for word in self.heard):
            return self._add_letter(cursor, character)
        return self._end_word(cursor) if character == " " else self.advance(cursor, " ")

    def _add_letter(self, cursor: Cursor, letter: str) -> Cursor | None:
        letters = cursor.letters + letter
        keys = [key for word in self.heard if word.startswith(letters) for key in self.keys(word)]
        in_expected, in_heard = (
            at if at and (at.takes_word_beginning(letters) or any(map(at.takes, keys))) else None
            for at in (cursor.in_expected, cursor.in_heard)
        )
        return Cursor(cursor.words, letters, in_expected, in_heard) if in_expected or in_heard else None

    def _end_word(self, cursor: Cursor) -> Cursor | None:
        if not cursor.letters:
            return cursor
        in_expected, in_heard = (
            at and at.after(*self.keys(cursor.letters)) for at in (cursor.in_expected, cursor.in_heard)
        )
        return Cursor((*cursor.words, cursor.letters), "", in_expected, in_heard) if in_expected or in_heard else None


def _suspects(expectations: Expectations, heard: tuple[str, ...]) -> list[tuple[int, int, Term]]:
    """Words that look like a term. The first words may also be a wake word, however they are spelt."""
    suspects = expectations.vocabulary.suspects(heard)
    if not set(expectations.names) & set(expectations.vocabulary.found_in(heard)):
        for name in expectations.names:
            for start in range(_MOST_WORDS_BEFORE_NAME + 1):
                last_end = min(start + len(name) + 1, len(heard))
                suspects += [(start, end, name) for end in range(start + 1, last_end + 1)]
    return list(dict.fromkeys(suspects))
