"""The interface of a behaviour. docs/contributing.md has an example."""

from dataclasses import dataclass

from avatar_director.director import effects, inputs
from avatar_director.director.dialogue.answering import Answering
from avatar_director.director.dialogue.conversation import Conversation
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.director.response.turn import Turn
from avatar_director.director.response.turns import Turns
from avatar_director.director.situation import Situation
from avatar_director.director.start import Start
from avatar_director.director.stopping import Stopping
from avatar_director.director.turn_taking.listening import Listening
from avatar_director.director.turn_taking.machine import TurnTaking
from avatar_director.parser.direct import Parsed


@dataclass(frozen=True)
class BehaviourContext:
    """The parts of the director. A behaviour reads them and calls their methods, and never sets their fields."""

    out: effects.Outbox  # the time, and where events go
    start: Start  # the director's settings
    situation: Situation  # the profile, the parser, and what the gate has reported
    turns: Turns
    conversation: Conversation
    listening: Listening
    turn_taking: TurnTaking
    stopping: Stopping  # `subscribe` to it if you hold work that is not a turn yet
    answering: Answering  # `pass_on` gives back words that you have claimed and cannot answer after all

    @property
    def is_busy(self) -> bool:
        """Whether anyone speaks, a turn or a question is open, or a skill moves the robot."""
        someone_speaks = self.turn_taking.person_has_floor or self.turn_taking.own_voice.speaking
        leads_someone = any(call.lanes for call in self.turns.skill_calls.running)
        return bool(someone_speaks or leads_someone or self.turns.open or self.conversation.questions.open)

    def new_turn(self, source: str = "autonomy", *, id: str = "") -> Turn:
        """A held turn in the conversation's language. Give it words and steps, then `open` it."""
        return self.turns.new(source, self.conversation.language, id=id)


class Behaviour:
    """Override only what you need. Speak and move through turns alone: then every stop ends them too."""

    # True if `answer` may get words while the person may yet go on. It must then change the conversation's memory only
    # through `turn.on_commit`.
    speculates = False

    def __init__(self, context: BehaviourContext) -> None:
        self.context = context

    def observe(self, incoming: inputs.Input) -> None:
        """Called with every input, before the dialogue and `context.situation` have taken it."""

    def claims(self, text: str, parsed: Parsed) -> bool:
        """Whether `answer` is to get these words in place of the model. It must change nothing.

        Stops, steps and the owner's phrases are never offered.
        """
        return False

    def answer(self, exchange: Exchange, parsed: Parsed) -> None:
        """Fills `exchange.turn`. To ask a node first, use its `wait_for`."""

    def update(self) -> None:
        """Called after every input, at least four times a second. The place for timers."""

    def after_turns(self) -> None:
        """Called last, when the turns have sent what was due. The place to see how a turn of yours has ended."""
