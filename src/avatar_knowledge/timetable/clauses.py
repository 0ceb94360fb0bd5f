"""Tells a question about opening hours from other talk that has the word "open" in it."""

from collections.abc import Sequence
from itertools import pairwise

from avatar_knowledge.timetable.question import WHEN_KINDS, When
from avatar_knowledge.timetable.tokens import Token, kind_at

HOURS_KINDS = frozenset({"open", "closed", "closes", "hours", "visit"})
_UNREAD_TIME_KINDS = frozenset({"number", "ordinal", "month", "months", "week", "days"})


def asks_for_hours(tokens: Sequence[Token], kinds: set[str], when: When) -> bool:
    """As opposed to "Shut up", "I will come tomorrow" and "Can you open it?"."""
    if is_request(tokens) or (kinds & _UNREAD_TIME_KINDS and not (when.days or "when" in kinds)):
        return False
    if not kinds & (HOURS_KINDS - {"visit"}):
        return "can" in kinds and bool(when.days)
    is_question = tokens[-1].text == "?" and "can" not in kinds
    return bool(when.days or is_question or kinds & {"when", "hours", "holiday", "you", "venue", "place"})


def is_request(tokens: Sequence[Token]) -> bool:
    """It has "can you" directly before the verb."""
    kinds = " ".join(token.kind for token in tokens if token.kind != "to")
    return any(f"can you {verb}" in kinds for verb in ("open", "closes", "visit", "filler any"))


def is_only_padded(clause: Sequence[Token], when: When) -> bool:
    """Whether its other words leave it a question about us and that day, unlike those in "Thanksgiving weekend"."""
    kinds = [token.kind for token in clause if token.kind != "the"]
    telling = HOURS_KINDS | WHEN_KINDS | {"you"}
    touches = any(one == "word" and other in telling for pair in pairwise(kinds) for one, other in (pair, pair[::-1]))
    return bool(when.days) and "you" in kinds and "visit" not in kinds and not touches


def is_particle(tokens: Sequence[Token], at: int) -> bool:
    """The "auf" of "Haben Sie montags auf?" ends its clause."""
    return tokens[at].kind == "particle" and kind_at(tokens, at + 1) in ("", "stop", "and", *WHEN_KINDS)


def clause_around(tokens: Sequence[Token], at: int) -> Sequence[Token]:
    """What people say before and after a question is no part of it."""
    breaks = [place for place, token in enumerate(tokens) if token.kind in ("stop", "whether") or token.text == ","]
    first = max((place + 1 for place in breaks if place < at), default=0)
    return tokens[first : min((place for place in breaks if place > at), default=len(tokens))]
