"""A contented face when someone strokes the robot, and a few words if it has nothing else to do."""

import math

from avatar_core.protocol.events import Event
from avatar_director.director import inputs
from avatar_director.director.behaviours.behaviour import Behaviour
from avatar_director.director.step_kinds import face

_FACE_EVERY_S = 3.0
_WORDS_EVERY_S = 20.0


class BeingStroked(Behaviour):
    _reacted_at = -math.inf
    _spoke_at = -math.inf

    def observe(self, incoming: inputs.Input) -> None:
        context, now = self.context, self.context.out.now
        if not isinstance(incoming, inputs.Touched) or now - self._reacted_at < _FACE_EVERY_S:
            return
        self._reacted_at = now
        context.out.add(Event("touch"))
        if context.listening.wizard or context.situation.motion.emergency_stopped:
            return
        is_free = not (context.turns.open or context.turn_taking.person_has_floor or context.situation.music)
        turn = context.new_turn()
        if "emotion" in context.situation.capabilities.unprompted_kinds:
            turn.do([face("contentment")])
        if is_free and now - self._spoke_at >= _WORDS_EVERY_S and not context.situation.is_quiet(now):
            self._spoke_at = now
            turn.say_line("stroked")
        turn.open()
