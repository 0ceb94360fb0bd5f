"""Finds the questions in what a visitor says: without the polite padding, and one by one."""

import re
from collections.abc import Iterable

from avatar_knowledge.wording import Wording, words_in

_MOST_PARTS = 3
_FEWEST_WORDS = 3  # of a first part. "When and where is it?" is one question


def questions_in(text: str, language: str, wording: Wording) -> list[str]:
    """A sentence that asks nothing stays with the question beside it, as in "I am blind. Can I bring my dog?"."""
    known = wording.of(language)
    asks = rf"(?:{_one_of(known.question_openers)})\b"
    joints = rf"(?<=[?.!])\s+(?=\w)|,?\s+(?:{_one_of(known.joiners)}),?\s+(?=¿?{asks})|(?<=\?)\s+(?=¿)"
    parts: list[str] = []
    has_question = False
    for piece in re.split(joints, text, flags=re.IGNORECASE):
        bare = without_padding(piece, language, wording)
        if not words_in(bare):
            continue
        opens = re.match(rf"\W*(?:(?:{_one_of(known.joiners)})\W+)?{asks}", bare, re.IGNORECASE)
        is_question = bool(opens) or piece.endswith("?")
        is_complete = bool(parts) and has_question and len(words_in(parts[-1])) >= _FEWEST_WORDS
        is_new = bool(opens) or (is_question and is_complete and parts[-1].endswith("?"))  # not so after "Mr."
        if not parts or (is_new and is_complete and len(parts) < _MOST_PARTS):
            parts.append(bare)
        else:
            parts[-1] += f" {bare}"
        has_question |= is_question
    return parts or [text]


def without_padding(text: str, language: str, wording: Wording) -> str:
    """Without the "Great, and could you tell me whether" at its start."""
    known = wording.of(language)
    interjection = rf"(?:{_one_of(known.interjections)})\s*[,.!:;]"
    frame = rf"(?:(?:{_one_of(known.joiners)})\W+)?(?:{_one_of(known.question_frames)})\b[,:]?"
    whether = rf"(?:\s+(?:{_one_of(known.whether)})\b)?"
    return re.sub(rf"^(?:[\s¿¡]*(?:{interjection}|{frame}{whether}))+\s*", "", text, flags=re.IGNORECASE)


def _one_of(phrases: Iterable[str]) -> str:
    """As a pattern. An empty list matches nothing."""
    patterns = (r"[\s'’-]+".join(map(re.escape, phrase.split())) for phrase in sorted(phrases, key=len, reverse=True))
    return "|".join(patterns) or "(?!)"
