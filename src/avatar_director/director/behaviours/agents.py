"""The skills of an outside agent: a person is asked for the yes, and no motion outlasts the agent's turn."""

from dataclasses import dataclass

from avatar_core.protocol.goals import AGENT
from avatar_director.director.behaviours.behaviour import Behaviour, BehaviourContext
from avatar_director.director.dialogue.question import YesOrNo
from avatar_director.director.dialogue.skill_sentences import SkillSentences
from avatar_director.director.response.skill_calls import SkillCall
from avatar_director.director.response.turn import Turn
from avatar_director.director.stopping import EndReason


@dataclass(frozen=True)
class _Confirmation:
    call: SkillCall
    turn: Turn  # that says the question
    question: YesOrNo


class Agents(Behaviour):
    def __init__(self, context: BehaviourContext) -> None:
        super().__init__(context)
        self._calls = context.turns.skill_calls
        self._asking: _Confirmation | None = None
        self._kept_open: list[Turn] = []
        context.turns.subscribe(self._on_turn_ended)

    def update(self) -> None:
        if self._asking:
            self._follow(self._asking)
        for call in list(self._calls.awaiting_yes):
            if not self._asking:
                self._ask(call)
            elif call is not self._asking.call:
                self._calls.decline(call, "a person is being asked about another skill")
        self._wait_for_skills()

    def _ask(self, call: SkillCall) -> None:
        context = self.context
        turn = context.new_turn("external")
        turn.say(SkillSentences(context.situation, call.name, call.arguments, turn.language).question(going_on=False))
        question = YesOrNo(context.situation, lambda _: self._calls.confirm(call))
        context.conversation.questions.ask(turn, question)
        turn.open()
        self._asking = _Confirmation(call, turn, question)

    def _follow(self, asking: _Confirmation) -> None:
        questions = self.context.conversation.questions
        is_open = questions.open is asking.question
        if asking.call not in self._calls.awaiting_yes:
            self._asking = None
            self.context.turns.cancel([asking.turn], EndReason.CANCELLED)
            if is_open and asking.call.cancelled:
                questions.close(also_a_programs=False)
        elif asking.turn.phase == "ended" and not is_open:
            self._asking = None
            self._calls.decline(asking.call, "it needs a person's yes, and nobody has given one")

    def _wait_for_skills(self) -> None:
        """A turn waits for its own skill anyway, but not for one that follows it."""
        waiting = {call.request.context.turn for call in self._calls.running if call.request.context.by_agent}
        for turn in self._kept_open:
            turn.keep_open(False)
        self._kept_open = [turn for turn in self.context.turns.open if turn.id in waiting]
        for turn in self._kept_open:
            turn.keep_open()

    def _on_turn_ended(self, turn: Turn) -> None:
        """The agent is told that it is over, so nothing of it may move on or be resumed."""
        if turn.source != AGENT:
            return
        its = [call for call in self._calls.unfinished if call.request.context.turn == turn.id]
        self._calls.cancel([call for call in its if call.lanes or not call.sent])
        bookmarks = self.context.conversation.memory.history.bookmarks
        if turn.bookmark and bookmarks.top is turn.bookmark:
            bookmarks.pop()
