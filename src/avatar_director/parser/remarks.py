"""Whole utterances that ask for no step but steer the conversation, such as "start over", "louder" and "go on"."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from avatar_core.language.grammar import Grammar, WordSpan
from avatar_core.language.pack import LanguagePack
from avatar_core.language.wordings import RemarkKind
from avatar_core.language.words import Word, split
from avatar_director.parser.wake import WakeWords

_MOST_WORDS = 30
_WITH_A_SENTENCE = "remember_that"  # where this kind is looked for, a free slot takes all the rest, and not one word


class Remark(NamedTuple):
    kinds: tuple[RemarkKind, ...]  # "say that again, more slowly" has two
    language: str  # empty if its words are those of several
    word: str = ""  # what stands in its free slot, such as the name of a language


def find_remark(
    text: str, kinds: tuple[RemarkKind, ...], packs: Collection[LanguagePack], names: WakeWords
) -> Remark | None:
    """The remarks of these kinds, if the text holds nothing else but politeness and the robot's name."""
    found = [remark for pack in packs if (remark := _cover(text, kinds, pack, names))]
    if not found:
        return None
    return found[0] if len(found) == 1 else found[0]._replace(language="")


def _cover(text: str, kinds: tuple[RemarkKind, ...], pack: LanguagePack, names: WakeWords) -> Remark | None:
    words: list[Word] = split(text, pack.about.elisions)
    takes_the_rest = _WITH_A_SENTENCE in kinds
    if len(words) > _MOST_WORDS and not takes_the_rest:
        return None
    grammar, filler_keys = _grammar(kinds, pack)
    fillers = {at for at, word in enumerate(words) if word.key in filler_keys}

    def slot_ends(start: int) -> list[int]:
        return [len(words) if takes_the_rest else start + 1]

    reached = {0: Remark((), pack.code)}
    for at in range(len(words)):
        if at not in reached:
            continue
        so_far = reached[at]
        for match in grammar.matches(words, at, fillers=fillers, text_ends=slot_ends):
            remark = so_far
            if match.meaning and match.meaning not in remark.kinds:
                remark = remark._replace(kinds=(*remark.kinds, match.meaning))
            for _, span in match.captures:
                if isinstance(span, WordSpan):
                    remark = remark._replace(word=text[words[span.start].start : words[span.end - 1].end])
            if match.end not in reached or _worth(remark) > _worth(reached[match.end]):
                reached[match.end] = remark
        if end := names.end_at(words, at):
            reached.setdefault(end, so_far)
    whole = reached.get(len(words))
    return whole if whole and whole.kinds else None


def _worth(remark: Remark) -> tuple[bool, int]:
    """A remark beats politeness, and fixed words beat a free slot: "auf Wiedersehen" names no language."""
    return bool(remark.kinds), -len(remark.word)


@cache
def _grammar(kinds: tuple[RemarkKind, ...], pack: LanguagePack) -> tuple[Grammar[RemarkKind | None], frozenset[str]]:
    source = pack.wordings
    phrases: list[tuple[RemarkKind | None, str]] = [(kind, source.remarks.get(kind, "")) for kind in kinds]
    politeness = [source.links.get("courtesy", ""), source.links.get("joiner", ""), *source.fillers.split()]
    phrases.append((None, " | ".join([*politeness, source.beside_remarks])))
    return pack.add_to(Grammar(), phrases), pack.word_set(source.fillers)
