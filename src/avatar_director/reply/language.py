"""What the reply's parser knows about words, from each language's replies.yaml."""

from functools import cache

from avatar_core.files.yaml_files import Document
from avatar_core.language.pack import FALLBACK, LanguagePack, available_packs


class ReplyWords(Document):
    """languages/en/replies.yaml explains each key."""

    ordinal_dot: bool = False
    decimal_comma: bool = False
    titles: frozenset[str] = frozenset()
    abbreviations: frozenset[str] = frozenset()
    before_numbers: frozenset[str] = frozenset()
    before_ordinals: frozenset[str] = frozenset()
    months: frozenset[str] = frozenset()
    openers: frozenset[str] = frozenset()
    phrase_openers: frozenset[str] = frozenset()
    before_emphasis: frozenset[str] = frozenset()
    stage_verbs: frozenset[str] = frozenset()
    formula: dict[str, str] = {}  # noqa: RUF012


def words_for(language: str, language_packs: tuple[str, ...] = ()) -> ReplyWords:
    """`language_packs` are the profile's own folders."""
    known = available_packs(language_packs)
    return _read(known.get(language.lower()) or known[FALLBACK], known[FALLBACK])


@cache
def _read(pack: LanguagePack, fallback: LanguagePack) -> ReplyWords:
    """Models write stage notes in English in any reply. Nothing else crosses from one language to another."""
    own, english = (each.read("replies.yaml", ReplyWords) for each in (pack, fallback))
    shared = {
        name: getattr(english, name) | getattr(own, name) for name in ("stage_verbs", "before_emphasis", "formula")
    }
    return own.model_copy(update=shared)
