"""Says what odom shows of a base that the gate has locked, and ends a hold when someone says "go on"."""

from functools import partial

from avatar_core.protocol.causes import BaseMotion, EmergencyCause
from avatar_director.director import effects, inputs
from avatar_director.director.behaviours.behaviour import Behaviour
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.director.response.turn import Turn
from avatar_director.parser.direct import Parsed


class BaseHold(Behaviour):
    _said = ""

    def claims(self, text: str, parsed: Parsed) -> bool:
        situation = self.context.situation
        return situation.motion.base_held and situation.parser.resumes(text)

    def answer(self, exchange: Exchange, parsed: Parsed) -> None:
        if exchange.late:
            exchange.turn.say_line("too_late")
        else:
            self.context.out.add(request := effects.EndHold(self.context.out.new_id()))
            exchange.turn.wait_for(request.id, "motion_server", partial(self._tell_result, exchange.turn))

    def _tell_result(self, turn: Turn, ended: inputs.HoldEnded | None) -> None:
        turn.say_line("base_freed" if ended and ended.success else "base_stays_held", remembered=True)

    def update(self) -> None:
        line = self._line
        if line == self._said or (line and self.context.turn_taking.person_has_floor):
            return
        self._said = line
        if line == "base_rolling" or (line and not self.context.listening.wizard):
            turn = self.context.new_turn("voice")
            turn.say_line(line)
            if line != "base_rolling":
                turn.mark_aside()
            turn.open()

    @property
    def _line(self) -> str:
        motion = self.context.situation.motion
        if motion.base_motion == BaseMotion.ROLLING:
            return "base_rolling"
        if motion.emergency_stopped:
            by_skill = motion.emergency_cause == EmergencyCause.BY_SKILL
            return "base_locked" if by_skill and motion.base_motion == BaseMotion.STANDING else ""
        lines: dict[str, str] = {BaseMotion.STANDING: "base_held", BaseMotion.UNKNOWN: "base_held_unseen"}
        return lines.get(motion.base_motion, "")
