"""After leading someone, the robot drives to its skill's `return_to` once the conversation has ended."""

from avatar_director.director.behaviours.behaviour import Behaviour, BehaviourContext
from avatar_director.director.response.skill_calls import SkillCall
from avatar_director.director.stopping import StopOrder, StopScope

PAUSE_S = 3.0
_STILL_ABLE = ("blocked", "off_map")  # after any other failure, it stays where it is


class ComingBack(Behaviour):
    def __init__(self, context: BehaviourContext) -> None:
        super().__init__(context)
        self._led: SkillCall | None = None  # the drive from which it has yet to return
        self._busy_at = 0.0
        context.turns.skill_calls.subscribe(self._note)
        context.stopping.subscribe(self._on_stop)

    def update(self) -> None:
        context = self.context
        if not self._led:
            return
        if context.situation.motion.base_held or context.listening.wizard:
            self._led = None
        elif context.is_busy or context.conversation.memory.active_at is not None or context.out.clock_went_back:
            self._busy_at = context.out.now
        elif context.out.now - self._busy_at >= PAUSE_S:
            context.turns.skill_calls.drive_back(self._led)
            self._led = None

    def _note(self, call: SkillCall) -> None:
        """The last drive counts. One that an operator or a program has sent is meant to leave the robot there."""
        if not (call.skill and call.begun and "base" in call.lanes):
            return
        home = call.skill.return_to
        has_ended_well = not call.cancelled and (call.outcome == "done" or call.cause in _STILL_ABLE)
        is_away = home and call.arguments.get(call.skill.destination) != home
        self._led = call if has_ended_well and is_away and not call.request.context.exact else None
        self._busy_at = self.context.out.now

    def _on_stop(self, order: StopOrder) -> None:
        if order.scope in (StopScope.ALL, StopScope.BASE):
            self._led = None
