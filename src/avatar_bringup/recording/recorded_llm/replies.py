"""Finds what the model answered to a question like this one. Recognition may word it a little differently today."""

from dataclasses import dataclass
from difflib import SequenceMatcher

from avatar_bringup.recording.bags.names import is_named
from avatar_bringup.recording.bags.reading import Bag
from avatar_core.journal.values import gather

_ALIKE = 0.7


@dataclass
class RecordedReply:
    t: float
    role: str
    question: str
    text: str = ""
    whole: bool = False


def read_replies(bag: Bag) -> list[RecordedReply]:
    by_goal: dict[str, RecordedReply] = {}
    for message in bag.messages(lambda topic: is_named(topic, "director/journal")):
        entry = message.decode()
        [news] = gather(entry.input)
        if news.type in ("ReplyGrew", "GoalEnded") and (reply := by_goal.get(news.fields["goal"])):
            reply.text = max(reply.text, news.fields["text"], key=len)
            reply.whole = news.fields.get("outcome") == "done"
        for asked in (decision.fields for decision in gather(entry.decisions) if decision.type == "Generate"):
            question = asked["messages"][-1].fields["content"]
            by_goal[asked["info"].fields["id"]] = RecordedReply(message.t_ns * 1e-9, asked["role"], question)
    return [reply for reply in by_goal.values() if reply.text]


def best_reply(replies: list[RecordedReply], role: str, question: str, now: float) -> RecordedReply | None:
    def likeness(reply: RecordedReply) -> float:
        return round(SequenceMatcher(None, reply.question.lower(), question.lower()).ratio(), 1)

    fitting = [reply for reply in replies if reply.role == role and likeness(reply) >= _ALIKE]
    return max(fitting, key=lambda reply: (likeness(reply), reply.whole, -abs(reply.t - now)), default=None)
