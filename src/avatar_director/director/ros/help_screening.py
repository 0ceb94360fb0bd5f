"""Holds a person's words back for the few milliseconds in which a model reads them for a call for help.

It stands in front of the director, so the model's verdict is an input like any other, and a bag replays without it.
"""

from collections.abc import Callable

from avatar_core.profile.help import Need
from avatar_director.director import inputs
from avatar_director.director.decisions import Director

PATIENCE_S = 0.15
# Any other input may be a stop, or may depend on the words, so it must not overtake them.
_MAY_OVERTAKE = inputs.Tick | inputs.Speech | inputs.ReplyGrew | inputs.GoalEnded | inputs.PeopleSeen | inputs.Busied


class HelpScreening:
    def __init__(self, director: Director, decide: Callable[[inputs.Input], None], read: Callable[[str], None]) -> None:
        """`decide` hands an input to the director. `read` starts the model, whose verdict comes to `found`."""
        self.decide = decide
        self._director = director
        self._read = read
        self._held: inputs.Input | None = None
        self._held_at = 0.0
        self._newest = ""  # the words of a pause come again when the turn has ended
        self._has_verdict = False
        self._need: Need | None = None

    def take(self, now: float, incoming: inputs.Input) -> None:
        if not (isinstance(incoming, _MAY_OVERTAKE) and 0 <= now - self._held_at < PATIENCE_S):
            self._release()
        text = _words_of(incoming)
        if text and text != self._newest:
            self._newest = text
            self._has_verdict = False
            self._read(text)
        elif text and self._has_verdict and self._need:
            self.decide(inputs.HelpMeant(text, self._need))
        if text and not self._has_verdict and self._director.may_wait(text):
            self._held = incoming
            self._held_at = now
        else:
            self.decide(incoming)

    def found(self, text: str, need: Need | None) -> None:
        if need:
            self.decide(inputs.HelpMeant(text, need))
        if text == self._newest:
            self._has_verdict = True
            self._need = need
            self._release()

    def _release(self) -> None:
        if held := self._held:
            self._held = None
            self.decide(held)


def _words_of(incoming: inputs.Input) -> str:
    match incoming:
        case inputs.Utterance(state="paused" | "final") | inputs.Submitted(kind="say"):
            return incoming.text
    return ""
