"""The one tokeniser. Its words have keys in which case, accents and apostrophes make no difference."""

import re
import unicodedata
from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

QUOTE = '"'
APOSTROPHES = "'’´`"

_TOKEN = re.compile(
    r"""
    (?P<word> \d+(?:[.,]\d+)* | (?<![\w.])\.\d+ | [^\W\d_]+(?:['’´`][^\W\d_]+)* | ['’](?i:n|ne|nen)\b(?!['’]) | [°&] )
    | (?P<quote> ["„“”«»‹›‚‘’'`] )
    | (?P<sign> (?<![\w-])[-–](?=[\d.]) | − | [/\\=<>%+\[\]{}] )
    | (?P<pause> (?<!\w)- | [^\w\s\-\u00ad\u200b-\u200f\ufeff] | \n )
    """,
    re.VERBOSE,
)
_NO_APOSTROPHES = str.maketrans("", "", APOSTROPHES)
_ELIDED = re.compile(r"(\w+)['’´`](?=\w)")


class Word(NamedTuple):
    key: str  # what wordings are compared with
    start: int
    end: int
    after_pause: bool  # punctuation stands before it


@lru_cache(maxsize=8192)
def fold(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.translate(_NO_APOSTROPHES).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class Spelling(NamedTuple):
    """How one language may write the same word, such as "zurück" and "zurueck"."""

    pairs: tuple[tuple[str, str], ...] = ()

    def expanded(self, text: str) -> str:
        """In lower case and with "ue" for "ü", so that two texts can be compared."""
        text = compose(text).lower()
        for letter, other in self.pairs:
            text = text.replace(letter, other)
        return text

    def keys(self, word: str) -> tuple[str, ...]:
        """The keys that a word of a wording may be heard as."""
        contracted = compose(word).lower()
        for letter, other in self.pairs:
            contracted = contracted.replace(other, letter)
        return tuple(dict.fromkeys((fold(word), fold(self.expanded(word)), fold(contracted))))


def compose(text: str) -> str:
    """Joins each accent to its letter, which `split` relies on."""
    return unicodedata.normalize("NFC", text)


def split(text: str, elisions: Container[str] = (), *, keep_repeats: bool = False) -> list[Word]:
    """Quotation marks and signs count as words, which no wording has. A stammered "two two" is one word."""
    words: list[Word] = []
    pause = False
    for token in _TOKEN.finditer(text):
        if token.lastgroup == "pause":
            pause = True
            continue
        start = token.start()
        if elisions and (elided := _ELIDED.match(token[0])) and elided[1].lower() in elisions:
            words.append(Word(fold(elided[1]), start, start + elided.end(), pause))
            start += elided.end()
            pause = False
        key = QUOTE if token.lastgroup == "quote" else fold(text[start : token.end()])
        if words and not (pause or keep_repeats) and words[-1].key == key:
            words[-1] = words[-1]._replace(end=token.end())
        else:
            words.append(Word(key, start, token.end(), pause))
        pause = False
    return words


def plain_words(text: str, elisions: Container[str] = ()) -> list[Word]:
    """Without signs and quotation marks, and with every repetition."""
    return [word for word in split(text, elisions, keep_repeats=True) if word.key[-1:].isalnum()]


def words_of(text: str, elisions: Container[str] = ()) -> tuple[str, ...]:
    """The plain words as they are spelt, in lower case and without apostrophes."""
    text = compose(text)
    return tuple(text[word.start : word.end].translate(_NO_APOSTROPHES).lower() for word in plain_words(text, elisions))


def keys_of(text: str, elisions: Container[str] = ()) -> list[str]:
    return [word.key for word in plain_words(compose(text), elisions)]


def clauses(words: list[Word]) -> list[list[Word]]:
    """The runs of words between punctuation."""
    runs: list[list[Word]] = []
    for word in words:
        if word.after_pause or not runs:
            runs.append([])
        runs[-1].append(word)
    return runs
