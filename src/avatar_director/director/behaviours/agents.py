"""The skills of an outside agent: a person is asked for the yes, and no motion outlasts the agent's turn."""

from avatar_core.protocol.events import Event
from avatar_core.protocol.goals import AGENT
from avatar_director.director.behaviours.behaviour import Behaviour, BehaviourContext
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.director.dialogue.question import ANSWER_S, ProgramQuestion, YesOrNo
from avatar_director.director.dialogue.skill_sentences import SkillSentences
from avatar_director.director.response.skill_calls import SkillCall
from avatar_director.director.response.turn import Turn
from avatar_director.director.stopping import EndReason
from avatar_director.parser.direct import Parsed

_NO_YES = "it needs a person's yes, and nobody has given one"


class _Confirmation(ProgramQuestion):
    """The agent's turn says it. The answer's words stay in the person's own turn, which the agent never sees."""

    def __init__(self, context: BehaviourContext, turn: Turn, call: SkillCall) -> None:
        super().__init__(context.out, context.turns, turn, ANSWER_S)
        self.call = call
        self._questions = context.conversation.questions
        self._yes_or_no = YesOrNo(context.situation, lambda _: context.turns.skill_calls.confirm(call))

    def takes(self, text: str, parsed: Parsed) -> bool:
        return self.turn.has_spoken and not parsed.stop and self._yes_or_no.takes(text, parsed)

    def answer(self, exchange: Exchange, parsed: Parsed) -> None:
        turn, calls = exchange.turn, self._turns.skill_calls
        self._out.add(Event("heard", turn=turn.id, text=exchange.text, language=turn.language, source=turn.source))
        self._questions.withdraw(self.turn)
        self.turn.script.cut_speech()
        self._yes_or_no.answer(exchange, parsed)
        if self.call in calls.awaiting_yes:
            calls.decline(self.call, _NO_YES)


class Agents(Behaviour):
    def __init__(self, context: BehaviourContext) -> None:
        super().__init__(context)
        self._calls = context.turns.skill_calls
        self._asked: list[SkillCall] = []
        self._kept_open: list[Turn] = []
        context.turns.subscribe(self._on_turn_ended)

    def update(self) -> None:
        for turn in self.context.turns.open:
            for call in list(self._calls.awaiting_yes):
                if call.request.context.turn == turn.id and call not in self._asked:
                    self._ask(turn, call)
        self._asked = list(self._calls.awaiting_yes)
        self._wait_for_skills()

    def _ask(self, turn: Turn, call: SkillCall) -> None:
        context = self.context
        if call.request.written:
            self._calls.decline(call, "it needs a person's yes, so it cannot be part of a talk")
            return
        context.turns.cancel(context.conversation.foreground, EndReason.INTERRUPTED)
        turn.say(SkillSentences(context.situation, call.name, call.arguments, turn.language).question(going_on=False))
        context.conversation.questions.ask(turn, _Confirmation(context, turn, call))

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
        for call in [call for call in self._calls.unfinished if call.request.context.turn == turn.id]:
            if call in self._calls.awaiting_yes:
                self._calls.decline(call, _NO_YES)
            elif call.lanes:
                self._calls.cancel([call])
        bookmarks = self.context.conversation.memory.history.bookmarks
        if turn.bookmark and bookmarks.top is turn.bookmark:
            bookmarks.pop()
