"""What counts as a yes, as a no, and as a negation."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, get_args

from avatar_core.files.yaml_files import read_yaml
from avatar_core.language.grammar import Grammar
from avatar_core.language.pack import LanguagePack
from avatar_core.language.skills import ShortAnswer, skill_words
from avatar_core.language.words import compose, keys_of, split


def yes_or_no(text: str, packs: Iterable[LanguagePack], names: tuple[str, ...] = ()) -> bool | None:
    """True for a yes, False for a no, and None for anything else. `names` are the robot's.

    A yes may start something that cannot be undone, so every word of the text must belong to it.
    """
    answers = [kinds for pack in packs if (kinds := _answers_in(text, pack, names))]
    if any(kinds[-1] == "decline" for kinds in answers):  # also "yes, but not now"
        return False
    return True if answers and all(set(kinds) == {"agree"} for kinds in answers) else None


def is_skill_remark(
    kind: Literal["wait", "progress"], text: str, packs: Iterable[LanguagePack], names: tuple[str, ...]
) -> bool:
    """Whether the text holds such a remark, and else only polite words and the robot's name."""
    return any(set(_answers_in(text, pack, names)) - {"agree", "unsure"} == {kind} for pack in packs)


def count_negations(text: str, packs: Iterable[LanguagePack]) -> int:
    return sum(len(_negations(pack).scan(pack.words(text))) for pack in packs)


def _answers_in(text: str, pack: LanguagePack, names: tuple[str, ...]) -> list[ShortAnswer]:
    """Empty unless they explain all of the text."""
    grammar, words = _grammar(pack, names), split(compose(text), pack.about.elisions)
    found = grammar.scan(words)
    is_whole = sum(match.end - match.start for match in found) == len(words)
    return [match.meaning for match in found if match.meaning and is_whole]


@cache
def _grammar(pack: LanguagePack, names: tuple[str, ...]) -> Grammar[ShortAnswer | None]:
    remarks, wordings = _from_knowledge(pack) | skill_words(pack).remarks, pack.wordings
    padding = [*wordings.fillers.split(), wordings.closing, wordings.remarks.get("resume", "")]
    padding += [" ".join(keys_of(name, pack.about.elisions)) for name in names]
    phrases = [(kind, remarks.get(kind, "")) for kind in get_args(ShortAnswer)]
    return pack.add_to(Grammar(), [*phrases, (None, " | ".join(padding))])


def _from_knowledge(pack: LanguagePack) -> dict[ShortAnswer, str]:
    """A pack may have its yes and no in knowledge.yaml alone."""
    given = read_yaml(path) if (path := pack.file("knowledge.yaml")) else {}
    keys: dict[ShortAnswer, str] = {"agree": "agreement", "decline": "disagreement"}
    return {kind: " | ".join(keys_of(str(given.get(key, "")))) for kind, key in keys.items()}


@cache
def _negations(pack: LanguagePack) -> Grammar[None]:
    templates = [pack.wordings.links.get("negation", ""), *skill_words(pack).negations.split()]
    return pack.add_to(Grammar(), [(None, " | ".join(templates))])
