"""The director's decisions: inputs and the time go in, effects come out."""

from dataclasses import dataclass

from avatar_director.director import effects, inputs
from avatar_director.director.behaviours.behaviour import BehaviourContext
from avatar_director.director.behaviours.registry import BEHAVIOURS
from avatar_director.director.dialogue.answering import Answering
from avatar_director.director.dialogue.asked import AskedByVisitors, answer_before_documents
from avatar_director.director.dialogue.conversation import Conversation
from avatar_director.director.dialogue.helping import Helping
from avatar_director.director.dialogue.requests import Requests
from avatar_director.director.dialogue.spoken import SpokenTurns
from avatar_director.director.response.screen import Screen
from avatar_director.director.response.turns import Turns
from avatar_director.director.situation import Situation
from avatar_director.director.start import Start
from avatar_director.director.stopping import Stopping
from avatar_director.director.turn_taking.ducking import Ducking
from avatar_director.director.turn_taking.listening import Listening
from avatar_director.director.turn_taking.machine import TurnTaking
from avatar_director.questions.answers import QuestionOutcome


@dataclass(frozen=True)
class DirectorStatus:
    """As in DirectorState.msg."""

    busy: bool
    phase: str
    turn: str
    language: str
    listening_mode: str
    attending: bool
    voice_interrupts: bool
    wizard: bool


class Director:
    def __init__(self, start: Start) -> None:
        settings = start.settings
        self._out = out = effects.Outbox(start.run_id)
        self._situation = situation = Situation(start)
        self._stopping = stopping = Stopping(out)
        self._screen = screen = Screen(out)
        self._turns = turns = Turns(out, situation, screen, stopping)
        self._listening = listening = Listening(start.profile)
        self._turn_taking = turn_taking = TurnTaking(out, situation, listening, stopping, settings)
        self._ducking = Ducking(out)
        self._conversation = conversation = Conversation(
            out, situation, turns, screen, listening, stopping, start.stored
        )
        asked = AskedByVisitors(out, situation, turns, conversation)
        self._helping = helping = Helping(out, situation, turns, conversation, stopping)
        answering = Answering(out, situation, conversation, listening, stopping, asked, helping)
        context = BehaviourContext(
            out, start, situation, turns, conversation, listening, turn_taking, stopping, answering
        )
        self._behaviours = [behaviour(context) for behaviour in BEHAVIOURS]
        answering.add_responders(self._behaviours)
        self._requests = Requests(situation, turns, conversation, answering, listening, stopping)
        self._spoken = SpokenTurns(out, situation, turns, conversation, answering, turn_taking, settings)

    def handle(self, now: float, incoming: inputs.Input) -> list[effects.Effect]:
        self._out.set_time(now)
        self._observe(incoming)
        self._decide()
        self._act()
        return self._out.take()

    def may_wait(self, text: str) -> bool:
        """Whether these words may wait for the model that finds calls for help. A stop or a command never does."""
        finder = self._situation.help
        is_stop = self._situation.parser.parse(text, moving=self._turns.robot_moves).stop
        return not (
            is_stop or finder.is_explained(text) or ((call := finder.plain_call_in(text)) and call.is_emergency)
        )

    def answer_before_documents(self, text: str) -> QuestionOutcome | None:
        return answer_before_documents(text, self._situation)

    @property
    def open_turns(self) -> int:
        return len(self._turns.open)

    @property
    def status(self) -> DirectorStatus:
        phase, exchange = self._phase, self._conversation.exchange
        return DirectorStatus(
            busy=phase != "idle" or bool(self._turns.open or self._situation.music or self._turns.skill_calls.running),
            phase=phase,
            turn=exchange.turn.id if exchange else "",
            language=self._conversation.language,
            listening_mode=self._listening.mode,
            attending=self._listening.attends(self._out.now),
            voice_interrupts=self._listening.voice_interrupts,
            wizard=self._listening.wizard,
        )

    @property
    def _phase(self) -> str:
        if self._turn_taking.own_voice.speaking:
            return "speaking"
        if self._turn_taking.person_has_floor:
            return "listening"
        if any(turn.researching for turn in self._turns.open):
            return "researching"
        return "thinking" if any(turn.thinking for turn in self._turns.open) else "idle"

    def _observe(self, incoming: inputs.Input) -> None:
        """Each part takes from the input what concerns it."""
        if isinstance(incoming, inputs.NodeLost):
            self._out.notice(f"The node {incoming.name} has stopped answering.")
        self._turns.observe(incoming)
        for behaviour in self._behaviours:
            behaviour.observe(incoming)
        self._stopping.observe(incoming)
        self._spoken.observe(incoming)
        self._requests.observe(incoming)
        self._conversation.observe(incoming)
        self._screen.observe(incoming)
        self._listening.observe(self._out.now, incoming)
        self._situation.observe(incoming)  # last, so that a conversation ends under the profile that it was held with
        if isinstance(incoming, inputs.HelpMeant):
            self._helping.catch_up(incoming.text)

    def _decide(self) -> None:
        """What follows from the time that has passed."""
        self._conversation.update(person_has_floor=self._turn_taking.person_has_floor)
        self._helping.update(person_has_floor=self._turn_taking.person_has_floor)
        for behaviour in self._behaviours:
            behaviour.update()

    def _act(self) -> None:
        """The turns send what has become due."""
        turn_taking = self._turn_taking
        sounding = turn_taking.own_voice.speaking or bool(self._situation.music)
        # Before any turn goes on, so that a reply never starts ducked.
        self._ducking.set(turn_taking.person_may_interrupt and sounding and not self._listening.wizard)
        self._turns.advance(person_has_floor=turn_taking.person_has_floor, speculative=turn_taking.speculative_turn)
        self._conversation.update_screen()
        for behaviour in self._behaviours:
            behaviour.after_turns()
