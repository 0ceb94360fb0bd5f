"""Lying down for lack of company, and getting up again for the next request."""

from avatar_core.protocol.steps import Step
from avatar_director.director import inputs
from avatar_director.director.response.turn import Turn
from avatar_director.director.response.turns import Turns
from avatar_director.director.situation import Situation
from avatar_director.director.step_kinds import LIE_DOWN, POSTURE_KINDS, STAND_UP, is_expressive


class Rest:
    def __init__(self, situation: Situation, turns: Turns) -> None:
        self.resting = False  # it has lain down by itself. A robot that was told to lie down stays down
        self._situation = situation
        self._turns = turns
        self._lying = False

    def observe(self, incoming: inputs.Input) -> None:
        if isinstance(incoming, inputs.Motion):
            if self._lying and not incoming.lying:
                self.resting = False
            self._lying = incoming.lying

    def lie_down(self, language: str) -> None:
        self._start_alone(LIE_DOWN, language)
        self.resting = True

    def get_up_for(self, turn: Turn, steps: tuple[Step, ...], language: str) -> None:
        """Call it before the turn is given these steps."""
        if not self.resting or self._situation.motion.emergency_stopped:
            return
        self.resting = self._lying  # until it is really up
        if any(step.kind in POSTURE_KINDS for step in steps):
            return
        if all(map(is_expressive, steps)):  # a face need not wait until the robot is up
            self._start_alone(STAND_UP, language)
        else:
            turn.do([STAND_UP], source="autonomy")

    def _start_alone(self, step: Step, language: str) -> None:
        turn = self._turns.new("autonomy", language)
        turn.do([step])
        turn.open()
