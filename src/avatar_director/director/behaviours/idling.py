"""What the robot does when nobody wants anything: it lies down and, in semi_auto mode, may think of something."""

from avatar_director.director import effects, inputs
from avatar_director.director.behaviours.behaviour import Behaviour, BehaviourContext
from avatar_director.director.step_kinds import LIE_DOWN

_ASK = (
    "Nobody has spoken to you for {minutes:.0f} minutes. You may do or say one small thing of your own accord. "
    "To do nothing, which is fine, reply with a single full stop."
)


class Idling(Behaviour):
    def __init__(self, context: BehaviourContext) -> None:
        super().__init__(context)
        self._idle_since: float | None = None
        self._mused_at = 0.0
        self._has_rested = False
        self._stopped = False  # nothing resumes when an emergency stop is released
        self._was_in_demand = False  # when the last input had been handled

    def observe(self, incoming: inputs.Input) -> None:
        if isinstance(incoming, inputs.Busied):
            self._note_activity()

    def update(self) -> None:
        context, settings = self.context, self.context.start.settings
        if self._was_in_demand or self._in_demand or context.listening.wizard:
            self._note_activity()
        if context.turn_taking.person_has_floor:
            return
        if self._idle_since is None:
            self._note_activity()
            return
        self._stopped |= context.situation.motion.emergency_stopped
        if context.turns.all or self._stopped or context.situation.is_quiet(context.out.now):
            return
        idle_s = context.out.now - self._idle_since
        if settings.rest_after_s and idle_s >= settings.rest_after_s and not self._has_rested:
            self._rest()
        elif settings.mode == "semi_auto" and context.out.now - self._mused_at >= settings.muse_after_s:
            self._muse(idle_s)

    def after_turns(self) -> None:
        self._was_in_demand = self._in_demand

    @property
    def _in_demand(self) -> bool:
        """Whether something goes on that the robot did not begin by itself."""
        if self.context.turns.skill_calls.running:
            return True
        if sources := {turn.source for turn in self.context.turns.open}:
            return sources != {"autonomy"}
        return bool(self.context.situation.music)

    def _note_activity(self) -> None:
        self._idle_since = self.context.out.now
        self._mused_at = self.context.out.now
        self._has_rested = False
        self._stopped = False

    def _rest(self) -> None:
        situation, conversation = self.context.situation, self.context.conversation
        self._has_rested = True
        if LIE_DOWN.kind in situation.capabilities.unprompted_kinds and not situation.motion.lying:
            conversation.rest.lie_down(conversation.language)

    def _muse(self, idle_s: float) -> None:
        now, situation = self.context.out.now, self.context.situation
        self._mused_at = now
        turn = self.context.new_turn()
        question = effects.Message("user", _ASK.format(minutes=idle_s / 60))
        facts = situation.time_and_place(now) + ("\nYou are lying down." if situation.motion.lying else "")
        turn.ask("talk", (question,), context=facts, kinds=situation.capabilities.unprompted_kinds)
        turn.open()
