"""The first words of a run, held back until the avatar can be seen and heard."""

from avatar_core.protocol.events import Event
from avatar_core.protocol.steps import EXPRESSIVE_KINDS
from avatar_director.director import effects, inputs
from avatar_director.director.behaviours.behaviour import Behaviour, BehaviourContext
from avatar_director.director.response.turn import Turn
from avatar_director.director.stopping import EndReason

_ASK = "You have just been switched on. Greet whoever is there in one short sentence, and tell them your name."


class Greeting(Behaviour):
    def __init__(self, context: BehaviourContext) -> None:
        super().__init__(context)
        self._settings = context.start.settings
        self._held_since = context.start.greeting.held_since
        self._over = context.start.greeting.over or not self._settings.greet
        self._rig_state = "starting"
        self._turn: Turn | None = None

    def observe(self, incoming: inputs.Input) -> None:
        match incoming:
            case inputs.GraphReady() if self.context.situation.is_quiet(self.context.out.now):
                self._drop("quiet hours")
            case inputs.GraphReady() if not (self._over or self._turn):
                self._prepare()
            # The first decisive state stands: a page that reloads does not bring the hold back.
            case inputs.RigState() if self._rig_state == "starting" and self._settings.start_id in (
                "",
                incoming.start_id,
            ):
                self._rig_state = incoming.state
            case inputs.Submitted():
                self._drop("a request came first")
            case inputs.Shutdown():
                self._drop("shutdown")

    def update(self) -> None:
        if self._over:
            return
        if self.context.conversation.has_heard_speech:
            self._drop("the person spoke first")
        elif self.context.listening.wizard:
            self._drop("wizard mode")
        elif self._turn and self.context.situation.is_quiet(self.context.out.now):
            self._drop("quiet hours")
        elif self._turn and self._turn.phase == "ended":
            self._drop("a stop came first")
        elif self._turn and self._rig_state != "starting":
            self._release(self._turn, self._rig_state)
        elif self._turn and self._has_waited_too_long:
            self._release(self._turn, "timeout")

    @property
    def _has_waited_too_long(self) -> bool:
        since = self._held_since
        return since is not None and self.context.out.now >= since + self._settings.greeting_timeout_s

    def _prepare(self) -> None:
        """The model writes while the greeting is held."""
        out, situation = self.context.out, self.context.situation
        self._turn = turn = self.context.new_turn()
        kinds = tuple(kind for kind in situation.capabilities.unprompted_kinds if kind in EXPRESSIVE_KINDS)
        question = effects.Message("user", _ASK)
        turn.ask("talk", (question,), context=situation.time_and_place(out.now), kinds=kinds, fallback="greeting")
        if not self._settings.hold_greeting:
            self._release(turn, "not held")
        elif self._held_since is None:
            self._held_since = out.now
            self._report("held", "waiting for the avatar")

    def _release(self, turn: Turn, reason: str) -> None:
        self._over = True
        self._report("released", reason)
        turn.open()

    def _drop(self, reason: str) -> None:
        if not self._over:
            self._over = True
            self._report("dropped", reason)
            self.context.turns.cancel([self._turn] if self._turn else [], EndReason.DISCARDED)

    def _report(self, state: str, reason: str) -> None:
        self.context.out.add(Event("greeting", turn=self._turn.id if self._turn else "", state=state, reason=reason))
