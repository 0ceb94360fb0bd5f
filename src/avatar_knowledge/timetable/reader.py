"""Reads texts in the words of each language, and tells what they name."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from avatar_core.language.pack import available_packs
from avatar_core.language.words import fold
from avatar_knowledge.timetable.tokens import Token, tokens_in
from avatar_knowledge.timetable.words import date_words, lexicon
from avatar_knowledge.wording import Wording, stems

NAMING_KINDS = frozenset({"word", "place", "venue", "audience", "thing"})
Name = frozenset[str]  # the terms by which two names are compared
_STEM_LETTERS = 7


class TextReader:
    def __init__(self, wording: Wording) -> None:
        self.wording = wording
        packs = available_packs(wording._roots)
        self._packs = {code: pack for code, pack in packs.items() if date_words(pack).words}
        self._stop_words = {code: set(map(fold, wording.of(code).stop_words)) for code in self._packs}
        self._words_of_kind: dict[tuple[str, str], list[str]] = {}
        self.tokens = lru_cache(maxsize=20_000)(self._tokens)

    def knows(self, language: str) -> bool:
        return language in self._packs

    def lines(self, language: str) -> dict[str, str]:
        return date_words(self._packs["en"]).say | date_words(self._packs.get(language, self._packs["en"])).say

    def mentions(self, kind: str, text: str, language: str) -> bool:
        """A quick test, which spares most sentences of a long document from being read."""
        if (kind, language) not in self._words_of_kind:
            listed = date_words(self._packs.get(language, self._packs["en"])).words.get(kind, "")
            self._words_of_kind[kind, language] = [fold(word.strip()) for word in listed.split(",")]
        folded = fold(text)
        return any(word in folded for word in self._words_of_kind[kind, language])

    def language_of(self, texts: Iterable[str], likely: str) -> str:
        """The one that explains most of a table, which may have no more to go by than "Di" and "Do"."""
        texts = list(texts)

        def tokens(language: str) -> Iterable[Token]:
            return (token for text in texts for token in self.tokens(text, language))

        return min(
            sorted(self._packs, key=lambda language: language != likely),
            key=lambda language: sum(token.kind == "word" for token in tokens(language)),
        )

    def _tokens(
        self, text: str, language: str, *, is_question: bool = False, prefers_dates: bool = False
    ) -> tuple[Token, ...]:
        pack = self._packs.get(language, self._packs["en"])
        words = lexicon(pack, tuple(self._packs.values()), for_questions=is_question)
        stop_words = self._stop_words[pack.code]
        return tuple(
            Token("filler", "", token.text) if token.kind == "word" and token.value in stop_words else token
            for token in tokens_in(text, words, prefers_dates=prefers_dates)
        )

    def name(self, tokens: Sequence[Token], language: str, kinds: frozenset[str] = NAMING_KINDS) -> Name:
        """A listed place, such as the shop, has the same term in every language."""
        return frozenset(
            f"#{token.value}"
            if token.kind
            in ("place", "venue", "audience", "thing", "event", "season", "part", "holiday", "weekday", "weekdays")
            else stems([fold(token.text)], language)[0]
            for token in tokens
            if token.kind in kinds and (token.kind != "event" or token.value)
        )


def shared_terms(asked: Name, name: Name) -> Name:
    """Those of `asked` that the name has, also in another form or inside a compound word."""

    def are_alike(one: str, other: str) -> bool:
        short, long = sorted((one.lstrip("#"), other.lstrip("#")), key=len)
        is_form = len(short) >= 4 and long.startswith(short) and len(long) - len(short) <= 2
        return short == long or is_form or (len(short) >= _STEM_LETTERS and short in long)

    return frozenset(term for term in asked if any(are_alike(term, other) for other in name))
