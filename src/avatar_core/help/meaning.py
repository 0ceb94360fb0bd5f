"""Finds a call for help in people's own words.

Each sentence encoder has a classifier, which compares the words' meaning with the examples of the language packs. It
is a kernel ridge regression, whose score falls to nothing far from all examples. An encoder also likens sentences that
only share a mood, so words that hold no cue must reach a higher score.
"""

import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from avatar_core.files.cache import make_folder_once
from avatar_core.help.cues import CueWords, HelpExamples
from avatar_core.help.models import EXAMPLES_FILE, classifier_folder
from avatar_core.language.guess import guess_language
from avatar_core.language.pack import LanguagePack, available_packs
from avatar_core.models.checks import damaged
from avatar_core.models.meaning.inference import EnglishEncoder, SentenceEncoder
from avatar_core.profile.file import Profile
from avatar_core.profile.help import NEEDS, Need

Encoder = SentenceEncoder | EnglishEncoder

_ENGLISH = "en"
_SHARPNESS = {SentenceEncoder: 3.0, EnglishEncoder: 2.0}
_RIDGE = 0.2
_LEAST_WITH_CUE = 0.38
_LEAST_WITHOUT_CUE = {1: 0.78, 2: 0.56}  # by how many classifiers have read the words
_DOUBT_WEIGHT = 0.2
_MAX_CHARACTERS = 600


class HelpMeaning:
    def __init__(self, profile: Profile) -> None:
        """The first time, it downloads the encoders and fits the classifiers."""
        folder = fit_once(profile.language_packs)
        self._profile = profile
        self._any_language = _Classifier(SentenceEncoder(threads=1), folder)
        self._english = _Classifier(EnglishEncoder(threads=1), folder) if _ENGLISH in profile.languages else None
        self._words = {pack.code: CueWords(pack) for pack in profile.packs}
        self._name = re.compile(rf"^(\w+\W+)?({'|'.join(map(re.escape, profile.called))})[,!:.]\W*", re.IGNORECASE)

    def need_in(self, text: str) -> Need | None:
        text = self._name.sub("", text[:_MAX_CHARACTERS].encode(errors="replace").decode())
        if len(text.split()) < 2:  # a word alone is more likely the answer to a question
            return None
        languages = self._profile.languages
        language = guess_language(text, languages, "" if languages[1:] else languages[0], self._profile.language_packs)
        scores = [self._any_language.scores(text)]
        if self._english and language == _ENGLISH:
            scores.append(self._english.scores(text))
        by_need = dict(zip(NEEDS, np.mean(scores, axis=0).tolist(), strict=True))

        lists = [self._words[language]] if language else list(self._words.values())
        cued = {need for words in lists for need in words.cued_in(text) if by_need[need] > max(by_need.values()) / 2}
        score = sum(by_need.values()) - _DOUBT_WEIGHT * max(words.doubts_in(text) for words in lists)
        least = _LEAST_WITH_CUE if cued else _LEAST_WITHOUT_CUE[len(scores)]
        return max(cued or NEEDS, key=by_need.__getitem__) if score >= least else None


class _Classifier:
    def __init__(self, encoder: Encoder, folder: Path) -> None:
        self._encoder = encoder
        try:
            with _file_of(encoder, folder).open("rb") as file, np.load(file) as stored:
                self._vectors, self._weights = stored["vectors"], stored["weights"]
        except Exception as error:  # NumPy passes on the errors of zipfile, pickle and zlib
            raise damaged(_file_of(encoder, folder), remove=folder) from error

    def scores(self, text: str) -> np.ndarray:
        """One for each of NEEDS."""
        # Not `@`, which would wake a thread of the linear algebra library on every core for each sentence.
        cosines = np.einsum("nd,d->n", self._vectors, _encode(self._encoder, text))
        return np.einsum("n,nk->k", _likeness(self._encoder, cosines), self._weights)


def fit_once(roots: tuple[str, ...]) -> Path:
    """The classifiers' folder in the cache. `roots` are the owner's folders of languages."""

    def fit_both(folder: Path) -> None:
        packs = available_packs(roots)
        _fit(SentenceEncoder(), packs.values(), folder)
        _fit(EnglishEncoder(), [packs[_ENGLISH]], folder)

    return make_folder_once(classifier_folder(roots), fit_both)


def _fit(encoder: Encoder, packs: Iterable[LanguagePack], folder: Path) -> None:
    examples = [
        (need, text)
        for pack in packs
        for need, texts in pack.read(EXAMPLES_FILE, HelpExamples).examples.items()
        for text in filter(str.strip, texts.split("|"))
    ]
    vectors = np.array([_encode(encoder, text) for _, text in examples])
    wanted = np.array([[need == each for each in NEEDS] for need, _ in examples], np.float32)
    weights = np.linalg.solve(_likeness(encoder, vectors @ vectors.T) + _RIDGE * np.eye(len(vectors)), wanted)
    np.savez(_file_of(encoder, folder), vectors=vectors, weights=weights.astype(np.float32))


def _file_of(encoder: Encoder, folder: Path) -> Path:
    return folder / f"{type(encoder).__name__}.npz"


def _likeness(encoder: Encoder, cosines: np.ndarray) -> np.ndarray:
    return np.exp(_SHARPNESS[type(encoder)] * (cosines - 1))


def _encode(encoder: Encoder, text: str) -> np.ndarray:
    """Without the marks that end a sentence, since recognisers and people differ in where they put them."""
    return encoder.encode(" ".join(re.sub(r"[.!?¡¿…]+", " ", text).split()))
