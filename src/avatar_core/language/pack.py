"""A language is one folder, named by its code. docs/languages.md describes its files."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from avatar_core.errors import UserError
from avatar_core.files.paths import share_dir
from avatar_core.files.yaml_files import D, Document, read_yaml, validate
from avatar_core.files.yaml_loader import as_typed
from avatar_core.language.grammar import Grammar
from avatar_core.language.templates import Templates
from avatar_core.language.wordings import Wordings
from avatar_core.language.words import Spelling, Word, compose, plain_words

FALLBACK = "en"


def _pattern(text: str) -> str:
    try:
        re.compile(f"(?:{text})")
    except re.error as error:
        raise ValueError(f"is not a regular expression: {error}.") from error
    return text


Pattern = Annotated[str, AfterValidator(_pattern)]
K = TypeVar("K")
_Texts = Annotated[tuple[str, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]


class About(Document):
    """language.yaml"""

    version: Literal[1] = 1
    name: str = Field("", description="In the language itself")
    english_name: str = Field("", description="As a language model is told it")
    review: str = Field("", description="Who wrote the pack, and who has checked it")
    voice: str = Field("", description="A Piper voice's name, or a file in the folder. Empty: espeak-ng")
    music_words: str = Field("", description="Words of a request for music that need not be in a file's name")
    unfinished_words: str = Field("", description="After one of these, the robot waits longer for the rest")
    spelling: dict[str, str] = Field({}, description="Letters that may also be written another way, as ü: ue")
    elisions: tuple[str, ...] = Field((), description="Words that an apostrophe joins to the next, as the l of l'eau")
    common_words: str = Field("", description="Evidence that typed text is in this language")
    telltale_spellings: Pattern = Field("", description="The same, as regular expressions for parts of a word")


class _TextsFile(Document):
    texts: dict[str, Annotated[_Texts, Field(min_length=1)]]


@dataclass(frozen=True)
class LanguagePack:
    """Each file is read when it is first needed. A language that has no folder has an empty pack."""

    code: str
    folders: tuple[Path, ...] = ()  # of two files with one name, that in the earlier folder counts

    def file(self, name: str) -> Path | None:
        return next((folder / name for folder in self.folders if (folder / name).is_file()), None)

    def read(self, name: str, model: type[D]) -> D:
        """One of its files, or the model's defaults if it has no such file."""
        path = self.file(name)
        return validate(model, read_yaml(path) if path else {}, str(path or f"{self.code}/{name}"))

    @cached_property
    def about(self) -> About:
        return self.read("language.yaml", About)

    @cached_property
    def lines(self) -> Mapping[str, tuple[str, ...]]:
        """What the robot says without a model, by key. An owner's lines are laid over the shipped ones."""
        return self._layered("lines.yaml")

    @cached_property
    def page(self) -> Mapping[str, str]:
        """The page's words, by key. An owner's are laid over the shipped ones."""
        return {key: texts[0] for key, texts in self._layered("page.json").items()}

    def _layered(self, name: str) -> dict[str, tuple[str, ...]]:
        texts: dict[str, tuple[str, ...]] = {}
        for path in (folder / name for folder in reversed(self.folders)):
            if path.is_file():
                given = read_yaml(path)
                as_text = {key: as_typed(given, key) for key in given}
                texts |= validate(_TextsFile, {"texts": as_text}, str(path)).texts
        return texts

    @cached_property
    def wordings(self) -> Wordings:
        return self.read("wordings.yaml", Wordings)

    @cached_property
    def spelling(self) -> Spelling:
        return Spelling(tuple(self.about.spelling.items()))

    @cached_property
    def templates(self) -> Templates:
        return Templates(self.wordings.all_rules, self.wordings.endings)

    def add_to(self, grammar: Grammar[K], phrases: Iterable[tuple[K, str]]) -> Grammar[K]:
        """Compiles meanings and their templates with this language's rules and spelling."""
        for meaning, template in phrases:
            grammar.add(self.templates.parse(template), meaning, self.spelling)
        return grammar

    def words(self, text: str) -> list[Word]:
        return plain_words(compose(text), self.about.elisions)

    def word_set(self, words: str) -> frozenset[str]:
        """The keys of the words that spaces part."""
        return frozenset(key for word in words.split() for key in self.spelling.keys(word))


@cache
def available_packs(roots: tuple[str, ...] = ()) -> Mapping[str, LanguagePack]:
    """By code: the packs in the owner's folders, and the shipped ones."""
    folders: dict[str, list[Path]] = {}
    for root in (*map(Path, roots), share_dir() / "languages"):
        try:
            found = sorted(path for path in root.iterdir() if path.is_dir() and is_code(path.name))
        except OSError as error:
            raise UserError(f"The folder of languages {root} cannot be read: {error.strerror}.") from error
        if not found:
            raise UserError(f"{root} holds no language. Each is a folder in it that is named by its code, such as it/.")
        for folder in found:
            folders.setdefault(folder.name.lower(), []).append(folder)
    return {code: _pack(code, tuple(its)) for code, its in folders.items()}


def find_pack(code: str, roots: tuple[str, ...] = ()) -> LanguagePack:
    return available_packs(roots).get(code.lower()) or LanguagePack(code.lower())


def with_wordings(packs: Iterable[LanguagePack]) -> tuple[LanguagePack, ...]:
    """Those of the packs that have wordings. If none has, English, so that "stop" always works."""
    return tuple(pack for pack in packs if pack.file("wordings.yaml")) or (find_pack(FALLBACK),)


def is_code(name: str) -> bool:
    return len(name) in (2, 3) and name.isascii() and name.isalpha()


_pack = cache(LanguagePack)  # one object for the same folders, so that no file is read twice
