"""Makes turns of what is typed, or asked for by an operator or a program."""

from avatar_core.language.guess import guess_language
from avatar_core.profile.skill_arguments import wanted_answer
from avatar_core.protocol.goals import AGENT
from avatar_director.director import inputs
from avatar_director.director.dialogue.answering import Answering
from avatar_director.director.dialogue.conversation import Conversation
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.director.response.turns import Turns
from avatar_director.director.situation import Situation
from avatar_director.director.step_kinds import STOP, is_stop
from avatar_director.director.stopping import EndReason, StopCause, Stopping
from avatar_director.director.turn_taking.listening import Listening
from avatar_director.parser.direct import Parsed
from avatar_director.reply.markup import without_tags


class Requests:
    def __init__(
        self,
        situation: Situation,
        turns: Turns,
        conversation: Conversation,
        answering: Answering,
        listening: Listening,
        stopping: Stopping,
    ) -> None:
        self._situation = situation
        self._turns = turns
        self._conversation = conversation
        self._answering = answering
        self._listening = listening
        self._stopping = stopping

    def observe(self, incoming: inputs.Input) -> None:
        if isinstance(incoming, inputs.Submitted):
            self._carry_out(incoming)
        elif isinstance(incoming, inputs.ClientLost):
            self._cancel(incoming.turns)

    def _cancel(self, ids: tuple[str, ...]) -> None:
        self._turns.cancel([turn for turn in self._turns.open if turn.id in ids], EndReason.CANCELLED)
        calls = self._turns.skill_calls
        calls.cancel([call for call in calls.unfinished if call.request.context.turn in ids])

    def _carry_out(self, request: inputs.Submitted) -> None:
        conversation, turns = self._conversation, self._turns
        parsed = self._situation.parser.parse(request.text, moving=turns.robot_moves)
        turn = turns.new(request.source, request.language or self._language_of(request.text, parsed), id=request.turn)
        if request.source == AGENT:
            turn.mark_exact()
        match request.kind:
            case "say":
                turns.cancel(conversation.speculation + conversation.foreground, EndReason.INTERRUPTED)
                self._answering.answer(Exchange(turn, request.text), parsed)
            case "speak":
                turn.say(request.text)
            case "ask":
                conversation.ask_person(turn, request.text, request.timeout_s, wanted_answer(request.answer_kind))
            case "present" if request.source != "typed" or not self._listening.wizard:
                turns.cancel(conversation.speculation, EndReason.DISCARDED)
                conversation.present(turn, request.text)
            case "do":
                turn.mark_exact()
                self._answering.do(turn, request.steps)
            case "interrupt":
                self._stopping.stop(STOP, turn.id, turn.source, StopCause("a request"), EndReason.INTERRUPTED)
            case "cancel":
                self._cancel((request.text,))
            case "end_conversation":
                conversation.end([*conversation.foreground, *(it for it in turns.open if it.speech_coming)])
        turn.open()

    def _language_of(self, text: str, parsed: Parsed) -> str:
        if parsed.language and not all(map(is_stop, parsed.steps)):  # "stop" is a word of many languages
            return parsed.language
        profile = self._situation.profile
        return guess_language(
            without_tags(text), profile.languages, self._conversation.language, roots=profile.language_packs
        )
