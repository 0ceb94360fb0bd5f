"""Questions that lean on what was said before."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from avatar_knowledge.wording import Wording, words_in

_MOST_NEW_WORDS = 3


@dataclass(frozen=True)
class FollowUp:
    question: str  # complete, with the help of the one before
    new_words: str  # what it adds, which the answer must deal with
    has_pronoun: bool = False  # as in "When is it open?", which by itself would be about the whole place


def as_follow_up(text: str, previous: str, language: str, wording: Wording) -> FollowUp | None:
    """None: it stands by itself."""
    known = wording.of(language)
    rest = without_opener(text, language, wording)
    new_words = wording.content_words(rest, language)
    topic = wording.content_words(previous, language)
    if not topic or len(new_words) > _MOST_NEW_WORDS:
        return None
    words = words_in(rest)
    if not any(f" {phrase} " in f" {' '.join(words)} " for phrase in known.phrases_without_reference):
        pronouns = [word for word in words if word in known.pronouns] + [
            w for w in words[-1:] if w in known.final_pronouns
        ]
        if pronouns:
            named = " ".join(word for word in re.findall(r"[^\W_]+", previous) if word.lower() in topic)
            question = re.sub(rf"\b{re.escape(pronouns[0])}\b", named, rest, count=1, flags=re.IGNORECASE)
            return FollowUp(question, " ".join(new_words), has_pronoun=True)
    if rest != text and new_words and len(words) - len(new_words) <= 2:
        return FollowUp(f"{previous.rstrip('?.! ')} {rest}", " ".join(new_words))
    return None


def without_opener(text: str, language: str, wording: Wording) -> str:
    """Without the "And what about" at its start."""
    for opener in sorted(wording.of(language).follow_up_openers, key=len, reverse=True):
        if found := re.match(rf"\W*{re.escape(opener)}\b[\s,]*(?=\w)", text, re.IGNORECASE):
            return text[found.end() :]
    return text


def chosen_among(text: str, offered: Sequence[str], language: str, wording: Wording) -> str | None:
    """Which question the visitor means: by a yes to the only one, by its place, or by words that only it has."""
    known = wording.of(language)
    words = set(words_in(text))
    if len(offered) == 1 and (agrees := wording.yes_or_no(text, language)) is not None:
        return offered[0] if agrees else None
    ordinals = known.the_first | known.the_second
    terms = set(wording.terms(" ".join(words - ordinals - known.choice_fillers), language))
    if not terms:
        fitting = [
            title for title, its in zip(offered, (known.the_first, known.the_second), strict=False) if words & its
        ]
    else:
        fitting = [title for title in offered if terms <= set(wording.terms(title, language))]
    return fitting[0] if len(fitting) == 1 else None
