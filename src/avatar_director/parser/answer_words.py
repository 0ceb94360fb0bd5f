"""One answer as words of one language, and the wordings and numbers that begin at each."""

from functools import cache

from avatar_core.files.yaml_files import read_yaml
from avatar_core.language.amounts import read_amount
from avatar_core.language.grammar import Grammar, Match
from avatar_core.language.numbers import number_at
from avatar_core.language.pack import LanguagePack
from avatar_core.language.skills import AnswerWording, skill_words
from avatar_core.language.words import QUOTE, compose, keys_of, split

_MOST_NUMBER_WORDS = 8


class AnswerWords:
    def __init__(self, text: str, pack: LanguagePack, called: tuple[str, ...], arguments: tuple[str, ...]) -> None:
        """`called` are the robot's names, and `arguments` the names of what is asked for."""
        self.text = compose(text)
        self.pack = pack
        self.source = skill_words(pack).answers
        self.words = [word for word in split(self.text, pack.about.elisions, keep_repeats=True) if word.key != QUOTE]
        self.titles = pack.word_set(self.source.titles)
        self.articles = pack.word_set(skill_words(pack).articles)
        self.grammatical = _stop_words(pack)
        self.common = common_words_of(pack)
        self.is_cased = self.text not in (self.text.lower(), self.text.upper())
        self._grammar = _grammar(pack, called, arguments)
        self._links = pack.word_set(pack.wordings.number_links)
        self.wording_at = cache(self._longest_wording)

    def __len__(self) -> int:
        return len(self.words)

    def key(self, at: int) -> str:
        return self.words[at].key if 0 <= at < len(self) else ""

    def spelt(self, start: int, end: int) -> str:
        return self.text[self.words[start].start : self.words[end - 1].end]

    def gap_before(self, at: int) -> str:
        """The punctuation before a word, or after the last. The dot of "Dr." or of an initial is none."""
        start = self.words[at - 1].end if at else 0
        gap = self.text[start : self.words[at].start if at < len(self) else None].strip(" \"'„“”«»-‐")
        is_short_form = self.key(at - 1) in self.titles or (len(self.key(at - 1)) == 1 and self.key(at - 1).isalpha())
        return "" if gap == "." and is_short_form else gap

    def starts_clause(self, at: int) -> bool:
        return not 0 < at < len(self) or bool(self.gap_before(at))

    def starts_sentence(self, at: int) -> bool:
        return not 0 < at < len(self) or any(mark in self.gap_before(at) for mark in ".!?¿")

    def has_capital(self, at: int) -> bool:
        return self.is_cased and not self.spelt(at, at + 1)[0].islower()

    def is_written_as_a_name(self, at: int) -> bool:
        """It has a capital for no other reason."""
        return self.has_capital(at) and not self.starts_sentence(at) and not self.spelt(at, at + 1).startswith("I'")

    def _longest_wording(self, at: int) -> Match[AnswerWording] | None:
        """Only "no, thanks" and its like reach across a comma."""
        found = self._grammar.matches(self.words, at, number_at=self._plain_number) if at < len(self) else []
        whole = (
            it for it in found if it.meaning == "give_up" or not any(map(self.starts_clause, range(at + 1, it.end)))
        )
        return max(whole, key=lambda it: (it.end, it.meaning != "padding"), default=None)

    def amount_at(self, at: int) -> tuple[float, int] | None:
        """The longest, and where it ends."""
        ends = range(at + 1, min(at + _MOST_NUMBER_WORDS, len(self)) + 1)
        found = None
        for end in ends:
            if end - 1 > at and self.starts_clause(end - 1):
                break
            if (amount := read_amount(self.spelt(at, end), self.pack)) is not None:
                found = amount, end
        return found

    def is_plain_number(self, start: int, end: int) -> bool:
        """Unlike "a" and "first", which are often no amount."""
        return any(self.key(at) not in self.articles and self._plain_number(at) for at in range(start, end)) or (
            any(map(str.isnumeric, self.spelt(start, end)))
        )

    def position(self, start: int, end: int) -> int | None:
        """Which of a list these words pick, as "the second one" does. It counts from 1, and the last is -1."""
        match = _positions(self.pack).longest(self.words, start)
        return match.meaning if match and match.end >= end else None

    def _plain_number(self, at: int) -> tuple[float, int] | None:
        return number_at(self.text, self.words, at, self.pack.code, self._links)


def asks_for_another_person(question: str, pack: LanguagePack) -> bool:
    """Whether a question wants somebody else's name, as "Who are you here to see?" does."""
    source, words = skill_words(pack).answers, pack.words(question)
    own, other = (pack.add_to(Grammar[None](), [(None, it)]).scan(words) for it in (source.own_name, source.other_name))
    return bool(other) and not own


@cache
def _grammar(pack: LanguagePack, called: tuple[str, ...], arguments: tuple[str, ...]) -> Grammar[AnswerWording]:
    source = skill_words(pack).answers

    def one_of(names: tuple[str, ...]) -> str:
        return " | ".join(" ".join(keys_of(name.replace("_", " "), pack.about.elisions)) for name in names)

    fillers = [word for word in pack.wordings.fillers.split() if word not in source.also_names.split()]
    padding = " | ".join([*fillers, pack.wordings.closing, one_of(called)])
    phrases = [(kind, it.replace("{argument}", f"({one_of(arguments)})")) for kind, it in source.wordings.items()]
    return pack.add_to(Grammar(), [*phrases, ("padding", padding)])


@cache
def _positions(pack: LanguagePack) -> Grammar[int]:
    return pack.add_to(Grammar(), skill_words(pack).answers.positions.items())


@cache
def _stop_words(pack: LanguagePack) -> frozenset[str]:
    return pack.word_set(str(read_yaml(path).get("stop_words", "")) if (path := pack.file("knowledge.yaml")) else "")


@cache
def common_words_of(pack: LanguagePack) -> frozenset[str]:
    return _stop_words(pack) | pack.word_set(f"{pack.about.common_words} {skill_words(pack).answers.not_names}")
