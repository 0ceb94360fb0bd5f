"""One question to the research agent, and what its answer may do. That text comes from the web."""

from collections.abc import Container
from dataclasses import replace

from avatar_core.protocol.events import Event
from avatar_core.protocol.steps import Checked
from avatar_director.director import effects
from avatar_director.director.response.reply import Reply
from avatar_director.director.step_kinds import RESEARCH_ANSWER_KINDS


def among(entries: tuple[str, ...], kinds: Container[str]) -> tuple[str, ...]:
    """The entries of an offer, each a kind or kind:variant, that are of these kinds."""
    return tuple(entry for entry in entries if entry.partition(":")[0] in kinds)


def restricted(checked: Checked, kinds: Container[str]) -> Checked:
    if checked.rejected or checked.step.kind in kinds:
        return checked
    return Checked(checked.step, ("text from the web or from documents may not cause this",), rejected=True)


class Research(Reply):
    def __init__(self, out: effects.Outbox, asked: effects.Generate, question: str, context: str) -> None:
        """`asked` is the request whose reply had the question."""
        request = replace(
            asked,
            info=out.new_goal(asked.info.turn, "research"),
            role="research",
            messages=(effects.Message("user", question),),
            context=context,
            kinds=among(asked.kinds, RESEARCH_ANSWER_KINDS),
            may_research=False,
        )
        super().__init__(request, early_clause=True)
        self.question = question
        self._out = out
        self.send(out)
        self.tell("started")

    def tell(self, state: str, reason: str = "") -> None:
        info = self.request.info
        self._out.add(Event("research", turn=info.turn, id=info.id, state=state, text=self.question, reason=reason))
