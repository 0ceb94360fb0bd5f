"""The documents' rare names, which a recogniser would otherwise spell as some common word."""

import re
from collections import Counter
from collections.abc import Iterable

from avatar_core.models.meaning.inference import rarity_of
from avatar_knowledge.units import Unit

MAX_NAMES = 100
_CAPITALISED_IN_A_SENTENCE = re.compile(r"(?<=[\w,] )[^\W\d_a-z][^\W\d_]{3,29}\b")
_RARE = 20.0  # "museum" has 13, "Kepler" 22 and "Triceratops" 40
_RARE_PER_LETTER = 2.5  # German gives every noun a capital, and a long compound is rare without being strange


def rare_names(units: Iterable[Unit]) -> list[str]:
    """The most frequent first."""
    counts: Counter[str] = Counter()
    lower_case: set[str] = set()
    for unit in units:
        for text in (*unit.questions, unit.words, unit.title if unit.position == 0 else ""):
            counts.update(word for word in _CAPITALISED_IN_A_SENTENCE.findall(text) if word.istitle())
            lower_case.update(word for word in re.findall(r"\w+", text) if word.islower())
    names = (word for word, _ in counts.most_common() if word.lower() not in lower_case)
    return [name for name in names if rarity_of(name) >= max(_RARE, _RARE_PER_LETTER * len(name))][:MAX_NAMES]
