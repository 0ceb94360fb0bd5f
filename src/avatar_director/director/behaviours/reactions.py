"""What the robot does when it is tipped or shaken: a face at once, then one dry line."""

import math
from collections import deque

from avatar_director.director import effects, inputs
from avatar_director.director.behaviours.behaviour import Behaviour, BehaviourContext
from avatar_director.director.response.turn import Turn
from avatar_director.director.step_kinds import face
from avatar_director.director.stopping import EndReason
from avatar_director.reply.language import words_for

_FACES = {"tipped": face("confusion"), "shaken": face("surprise")}
_HAPPENED = {
    "tipped": "You have just been tipped over, and are lying at {tilt:.0f} degrees.",
    "shaken": "You are being shaken, at up to {g:.1f} g and {turning:.0f} degrees a second.",
}
_ASK = {
    "dark": "Say one brief line of dry, dark humour about it, at your own expense.",
    "mild": "Say one brief, gentle and good-humoured line about it, fit for small children.",
}


class Reactions(Behaviour):
    def __init__(self, context: BehaviourContext) -> None:
        super().__init__(context)
        self._ask = f"{_ASK[context.start.settings.reactions]} Keep to these facts and blame nobody."
        self._open: list[tuple[Turn, set[str]]] = []  # each with the jobs that still owe a receipt
        self._last_lines: deque[str] = deque(maxlen=5)
        words_for(context.conversation.language)  # read now, or the first face would wait for it

    def observe(self, incoming: inputs.Input) -> None:
        if isinstance(incoming, inputs.BodyEvent):
            self._react(incoming)

    def after_turns(self) -> None:
        for turn, owed in self._open:
            for job, outcome in (("face", _face_outcome(turn)), ("speech", _speech_outcome(turn))):
                if outcome and job in owed:
                    owed.remove(job)
                    self.context.out.add(effects.Receipt(turn.id, job, "failed" if outcome == "rejected" else outcome))
            if turn.phase == "ended" and turn.played:
                self._last_lines.append(turn.played)
        self._open = [(turn, owed) for turn, owed in self._open if owed]

    def _react(self, event: inputs.BodyEvent) -> None:
        turns = self.context.turns
        turns.cancel(self.context.conversation.foreground, EndReason.INTERRUPTED)
        turn = self.context.new_turn("reflex", id=event.id)
        turn.open()
        self._open.append((turn, {"face", "speech"}))
        if self.context.listening.wizard:
            turns.cancel([turn], EndReason.WIZARD_MODE)
            return
        turn.do([_FACES[event.kind]])
        happened = _HAPPENED[event.kind].format(
            tilt=math.degrees(event.tilt_rad), g=event.acceleration_g, turning=math.degrees(event.rotation_rad_s)
        )
        said = " ".join(f'"{line}"' for line in self._last_lines)
        request = f"{happened}\n{self._ask}" + (said and f"\nDo not repeat what you said before: {said}")
        turn.ask("lightweight", (effects.Message("user", request),), fallback=event.kind, avoid=tuple(self._last_lines))


def _face_outcome(turn: Turn) -> str:
    """Empty until it is known."""
    return turn.step_outcome or ("cancelled" if turn.phase == "ended" else "")


def _speech_outcome(turn: Turn) -> str:
    """Empty until it is known."""
    if turn.phase != "ended":
        return ""
    if turn.cut_short or not turn.has_asked:
        return "cancelled"
    return turn.speech_outcome or "failed"
