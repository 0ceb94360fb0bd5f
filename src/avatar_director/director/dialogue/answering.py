"""Decides what a person's words become: a call for help, a stop, steps, a fixed reply, or another answer."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Protocol

from avatar_core.protocol.events import Event
from avatar_core.protocol.steps import Step
from avatar_director.director import effects
from avatar_director.director.dialogue.asked import AskedByVisitors
from avatar_director.director.dialogue.conversation import Conversation
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.director.dialogue.helping import Helping
from avatar_director.director.dialogue.question import Question
from avatar_director.director.response.turn import Turn
from avatar_director.director.situation import Situation
from avatar_director.director.step_kinds import MOVING_KINDS, adds_to, is_emergency_stop, is_expressive, is_stop
from avatar_director.director.stopping import StopCause, Stopping
from avatar_director.director.turn_taking.listening import Listening
from avatar_director.parser.direct import Parsed


class Responder(Protocol):
    """The part of a behaviour that can answer in place of the model."""

    speculates: bool

    def claims(self, text: str, parsed: Parsed) -> bool: ...

    def answer(self, exchange: Exchange, parsed: Parsed) -> None: ...


class Answering:
    def __init__(
        self,
        out: effects.Outbox,
        situation: Situation,
        conversation: Conversation,
        listening: Listening,
        stopping: Stopping,
        asked: AskedByVisitors,
        helping: Helping,
    ) -> None:
        self._out = out
        self._situation = situation
        self._conversation = conversation
        self._listening = listening
        self._stopping = stopping
        self._asked = asked
        self._helping = helping
        self._responders: list[Responder] = []

    def add_responders(self, responders: Sequence[Responder]) -> None:
        self._responders += responders

    def answer(self, exchange: Exchange, parsed: Parsed, *, stopped: Collection[Step] = ()) -> None:
        """Opens the turn for a person's words. `stopped` are the stops that they have already caused."""
        conversation, turn, text = self._conversation, exchange.turn, exchange.text
        conversation.note_words(turn)
        conversation.memory.acquaintance.note(exchange)
        if parsed.silent:
            turn.leave_out_lines()
        if not parsed.stop:
            conversation.questions.move_on(turn)
        heard = exchange.heard
        if call := self._helping.call_in(exchange):
            self._out.add(heard)
            self._send_stops(exchange, parsed, stopped)
            self._helping.answer(exchange, call, [*stopped, *filter(is_stop, parsed.steps)])
        elif (question := conversation.questions.of_a_program) and question.takes(text, parsed):
            question.answer(exchange, parsed)
        else:
            self._out.add(replace(heard, reason=parsed.reason))
            has_greeted = self._greet_by_name(exchange, parsed)
            remark = self._situation.parser.small_talk_in(text) if has_greeted else None
            if not (remark and remark.kinds == ("hello",)):
                self._respond(exchange, parsed, stopped)
        turn.open()  # also after an answer to a question, so that whoever typed it sees their turn end

    def do(self, turn: Turn, steps: tuple[Step, ...]) -> None:
        """Exact steps. Their stops go first."""
        for step in filter(is_stop, steps):
            self._stopping.stop(step, turn.id, turn.source)
        _do_all_but_stops(turn, steps)

    def pass_on(self, exchange: Exchange, parsed: Parsed, *, after: Responder) -> None:
        """Gives words that one responder could not answer to a later one, or else to the model."""
        later = self._responders[self._responders.index(after) + 1 :]
        if responder := next((responder for responder in later if responder.claims(exchange.text, parsed)), None):
            responder.answer(exchange, parsed)
        elif self._wants_model(parsed):
            self._conversation.ask_model(exchange, parsed)

    def is_for_the_model(self, text: str, parsed: Parsed) -> bool:
        """Whether nothing but the model would answer these words."""
        return self._is_talk(text, parsed) and self._responder_for(text, parsed) is None

    def may_speculate(self, text: str, parsed: Parsed) -> bool:
        """Whether the answer is harmless to take back: the model's, or that of a behaviour which says so."""
        responder = self._responder_for(text, parsed)
        return self._is_talk(text, parsed) and (responder is None or responder.speculates)

    def _is_talk(self, text: str, parsed: Parsed) -> bool:
        parser = self._situation.parser
        steers = parser.ends_conversation(text) or parser.resumes(text) or self._question_for(text, parsed)
        return not (is_direct(parsed) or steers or self._situation.help_call_in(text))

    def _question_for(self, text: str, parsed: Parsed) -> Question | None:
        return self._conversation.questions.answered_by(text, parsed)

    def _greet_by_name(self, exchange: Exchange, parsed: Parsed) -> bool:
        """Once in a conversation, before the answer."""
        turn, name, greeted = exchange.turn, exchange.speaker, self._conversation.memory.acquaintance.greeted
        is_busy = parsed.stop or parsed.silent or self._listening.wizard or self._question_for(exchange.text, parsed)
        if not name or name in greeted or is_busy:
            return False
        turn.greet(name)
        turn.on_commit(lambda: greeted.add(name))
        return True

    def _respond(self, exchange: Exchange, parsed: Parsed, stopped: Collection[Step]) -> None:
        conversation, parser = self._conversation, self._situation.parser
        turn, text = exchange.turn, exchange.text
        if exchange.late:
            turn.forbid_steps(MOVING_KINDS, "the words were recognised too late")
        if self._listening.wizard or _is_only_a_stop(parsed):
            self._send_stops(exchange, parsed, stopped)
        elif exchange.late and (parsed.intent or any(step.kind in MOVING_KINDS for step in parsed.steps)):
            self._send_stops(exchange, parsed, stopped)
            turn.say_line("too_late")
        elif question := self._question_for(text, parsed):
            conversation.begin(exchange)
            question.answer(exchange, parsed)
        elif conversation.can_resume and parser.resumes(text) and not self._situation.motion.base_held:
            conversation.resume(exchange)
        elif not is_direct(parsed) and parser.ends_conversation(text):
            conversation.end(conversation.foreground, keeping=turn)
            turn.say_line("conversation_ended")
        elif responder := self._responder_for(text, parsed):
            self._asked.note(exchange, parsed)
            self._get_up_for(exchange, ())
            conversation.begin(exchange)
            responder.answer(exchange, parsed)
        else:
            self._carry_out(exchange, parsed, stopped)

    def _carry_out(self, exchange: Exchange, parsed: Parsed, stopped: Collection[Step]) -> None:
        conversation, turn, text = self._conversation, exchange.turn, exchange.text
        if not is_name_alone(text, parsed):
            self._asked.note(exchange, parsed)
        # In "stop, where is the exit?", the question must not bypass a behaviour that answers it.
        responder = self._responder_for(text, replace(parsed, steps=())) if parsed.wants_talk else None
        if not (responder or is_name_alone(text, parsed) or turn.has_asked) and self._wants_model(parsed):
            conversation.ask_model(exchange, parsed)
        self._get_up_for(exchange, parsed.steps)
        self._send_stops(exchange, parsed, stopped)
        _do_all_but_stops(turn, parsed.steps)
        conversation.begin(exchange)
        if responder and self._wants_model(parsed):
            responder.answer(exchange, parsed)
        if is_name_alone(text, parsed):
            turn.say_line("attention")
        if parsed.reply:
            turn.say(parsed.reply)
        if parsed.intent:
            self._out.add(effects.Announce(parsed.intent, text, turn.language, turn.source, turn.id))
            name = parsed.intent.name
            self._out.add(
                Event("intent", turn=turn.id, text=text, language=turn.language, source=turn.source, kind=name)
            )

    def _responder_for(self, text: str, parsed: Parsed) -> Responder | None:
        if is_direct(parsed) or is_name_alone(text, parsed):
            return None
        return next((responder for responder in self._responders if responder.claims(text, parsed)), None)

    def _send_stops(self, exchange: Exchange, parsed: Parsed, stopped: Collection[Step]) -> None:
        cause = StopCause(parsed.stop.rule if parsed.stop else "own phrase", exchange.text)
        for step in filter(is_stop, parsed.steps):
            if adds_to(step, stopped):
                self._stopping.stop(step, exchange.turn.id, exchange.turn.source, cause)

    def _get_up_for(self, exchange: Exchange, steps: tuple[Step, ...]) -> None:
        if not exchange.late:
            self._conversation.rest.get_up_for(exchange.turn, steps, exchange.turn.language)

    def _wants_model(self, parsed: Parsed) -> bool:
        if is_own_phrase(parsed):
            return False
        if not parsed.steps or parsed.wants_talk:
            return not parsed.silent
        if parsed.silent or parsed.addressed or self._situation.motion.emergency_stopped:
            return False
        if self._situation.talk_model.is_on_board:  # its words on a gesture would often be wrong
            return False
        # A face or a gesture gets a few words with it.
        return all(is_expressive(step) and step.kind in self._situation.capabilities.kinds for step in parsed.steps)


def _do_all_but_stops(turn: Turn, steps: tuple[Step, ...]) -> None:
    if not any(map(is_emergency_stop, steps)):  # nothing follows an emergency stop
        turn.do([step for step in steps if not is_stop(step)])


def is_name_alone(text: str, parsed: Parsed) -> bool:
    return parsed.addressed and not is_direct(parsed) and len(text.split()) == 1


def is_own_phrase(parsed: Parsed) -> bool:
    """Whether the profile says what to answer, or leaves that to the user's node."""
    return bool(parsed.reply or parsed.intent)


def is_direct(parsed: Parsed) -> bool:
    return bool(parsed.steps) or is_own_phrase(parsed)


def _is_only_a_stop(parsed: Parsed) -> bool:
    return bool(parsed.steps) and all(map(is_stop, parsed.steps)) and not (parsed.wants_talk or is_own_phrase(parsed))
