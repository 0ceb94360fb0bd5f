"""What a question got, or would get."""

from dataclasses import dataclass
from enum import StrEnum

from avatar_core.protocol.knowledge import CHAT, IN_PART, LookupResult

MAX_KEPT_CHARACTERS = 500
MODEL, PROFILE, SKILL = "model", "profile", "skill"  # sources, beside a place in the documents


class AnswerState(StrEnum):
    ANSWERED = "answered"
    UNANSWERED = "unanswered"
    ASKED_BACK = "asked_back"  # and the visitor accepted no choice
    WRONG = "wrong"  # so the visitor said
    NOW = "now"  # it had none, and this is what it gets today
    # The rest are only for a question that the owner tries.
    CHAT = "chat"
    HELP = "help"
    REQUEST = "request"


@dataclass(frozen=True)
class QuestionOutcome:
    state: str
    text: str = ""
    source: str = ""


def from_documents(result: LookupResult) -> QuestionOutcome:
    source = "; ".join(answer.source for answer in result.answers)
    if result.state == "ambiguous":
        return QuestionOutcome(AnswerState.ASKED_BACK, " / ".join(choice.title for choice in result.answers), source)
    if result.reason == CHAT:
        return QuestionOutcome(AnswerState.CHAT)
    is_whole = result.state == "answered" and result.reason != IN_PART
    text = " ".join(answer.text for answer in result.answers)
    return QuestionOutcome(AnswerState.ANSWERED if is_whole else AnswerState.UNANSWERED, text, source)
