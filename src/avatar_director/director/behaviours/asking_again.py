"""Tells someone who has clearly spoken to the robot that their words could not be made out."""

import math

from avatar_director.director import inputs
from avatar_director.director.behaviours.behaviour import Behaviour


class AskingAgain(Behaviour):
    """It says so once, and not again before it has understood something or a new visitor may have come."""

    _asked_at = -math.inf
    _due = False

    def observe(self, incoming: inputs.Input) -> None:
        context = self.context
        if not isinstance(incoming, inputs.Utterance) or not context.turn_taking.person_has_floor:
            return
        if incoming.state == "final":
            self._asked_at = -math.inf
        elif incoming.state == "dropped" and incoming.unintelligible and self._may_ask(incoming):
            self._due = True

    def update(self) -> None:
        if self._due:
            self._due = False
            self._asked_at = self.context.out.now
            turn = self.context.new_turn("voice")
            turn.mark_aside()
            turn.say_line("not_understood")
            turn.open()

    def _may_ask(self, speech: inputs.Utterance) -> bool:
        context = self.context
        question = context.conversation.questions.of_a_program
        busy = any(not question or turn is not question.turn for turn in context.turns.open)
        may_be_echo = bool(context.turn_taking.own_voice.around(speech.start))
        has_just_asked = context.out.now - self._asked_at < context.situation.profile.conversation_timeout_s
        return not (busy or may_be_echo or has_just_asked or context.listening.wizard)
