"""Answers a call for help: the alert, the profile's skill, and lines that say only what has happened."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from avatar_core.profile.help import HelpCall, help_arguments
from avatar_core.profile.skill_arguments import skill_step
from avatar_core.protocol.events import Event
from avatar_core.protocol.steps import Step
from avatar_director.director import effects
from avatar_director.director.dialogue.conversation import Conversation
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.director.response.script import ScriptLine
from avatar_director.director.response.skill_calls import SkillCall, SkillContext, SkillRequest
from avatar_director.director.response.turn import Turn
from avatar_director.director.response.turns import Turns
from avatar_director.director.situation import Situation
from avatar_director.director.step_kinds import STOP, STOP_MUSIC, adds_to
from avatar_director.director.stopping import EndReason, StopCause, Stopping

_RULE = "a call for help"
_SETTLE_S = 0.5  # the gate may answer a stop with a stop of its own
_MOST_TRIES = 3


@dataclass
class _HelpLine:
    """Words that the caller must hear."""

    text: str
    language: str
    source: str
    due: float
    turn: Turn | None = None
    tries: int = 0


class Helping:
    def __init__(
        self, out: effects.Outbox, situation: Situation, turns: Turns, conversation: Conversation, stopping: Stopping
    ) -> None:
        self._out = out
        self._situation = situation
        self._turns = turns
        self._conversation = conversation
        self._stopping = stopping
        self._lines: list[_HelpLine] = []
        self._running: list[SkillCall] = []
        self._passed_over: Exchange | None = None  # the last words, unless they were a call
        self._was_an_answer = False  # a question was open when they came

    def call_in(self, exchange: Exchange) -> HelpCall | None:
        """An answer that only mentions the staff, as a comment in a survey may, stays an answer."""
        call = self._situation.help_call_in(exchange.text)
        if self._passed_over is not exchange:
            self._was_an_answer = self._conversation.questions.open is not None
        is_only_a_guess = call and not call.is_emergency and not self._situation.help.plain_call_in(exchange.text)
        call = None if is_only_a_guess and self._was_an_answer else call
        self._passed_over = None if call else exchange
        return call

    def catch_up(self, text: str) -> None:
        """The model has found a call in words that have already had another answer."""
        earlier = self._passed_over
        if earlier and earlier.text == text and (call := self.call_in(earlier)):
            turn = self._turns.new(earlier.turn.source, earlier.turn.language)
            self.answer(Exchange(turn, text), call, ())
            turn.open()

    def answer(self, exchange: Exchange, call: HelpCall, stopped: Collection[Step]) -> None:
        """`stopped` are the stops that these words have already caused.

        The turn does not become the conversation's exchange. So no request cuts it short, and no model is told of it.
        """
        turn, conversation, profile = exchange.turn, self._conversation, self._situation.profile
        language = call.language if call.language in profile.languages else turn.language
        if self._turns.robot_moves and adds_to(STOP, stopped):
            self._stopping.stop(STOP, turn.id, turn.source, StopCause(_RULE, exchange.text))
        elif self._situation.music and call.is_emergency and adds_to(STOP_MUSIC, stopped):
            self._stopping.stop(STOP_MUSIC, turn.id, turn.source, StopCause(_RULE, exchange.text))
        conversation.questions.close()
        self._turns.cancel([other for other in self._turns.open if other is not turn], EndReason.INTERRUPTED)
        conversation.switch_language(language)
        told = Event("help", turn=turn.id, text=exchange.text, language=language, source=turn.source)
        self._out.add(replace(told, kind=call.kind, state="emergency" if call.is_emergency else "request"))

        sentences = [self._pick(f"help_{call.need}", language)]
        if profile.help.skill:
            self._run_skill(exchange, call, language)
        else:
            sentences.append(self._pick("help_cannot_call", language))
        self._lines = [_HelpLine(" ".join(sentences), language, turn.source, self._out.now)]
        self._say(self._lines[0], turn)

    def update(self, *, person_has_floor: bool) -> None:
        now = self._out.now
        for call in [call for call in self._running if call.outcome]:
            self._running.remove(call)
            caller = call.request.context
            text = self._pick("help_called" if call.outcome == "done" else "help_not_called", caller.language)
            self._lines.append(_HelpLine(text, caller.language, caller.source, now))
        if self._lines and (turn := self._lines[0].turn) and turn.phase == "ended":
            self._follow_end(self._lines[0], turn)
        if not self._lines or self._lines[0].turn or person_has_floor:
            return
        if now >= (line := self._lines[0]).due or self._out.clock_went_back:
            turn = self._turns.new(line.source, line.language)
            self._say(line, turn)
            turn.open()

    def _run_skill(self, exchange: Exchange, call: HelpCall, language: str) -> None:
        profile, turn = self._situation.profile, exchange.turn
        arguments = help_arguments(profile.skills[profile.help.skill], call, exchange.text)
        context = SkillContext(turn.id, turn.source, language, exact=True, silent=True, has_words=True)
        info = self._out.new_goal(turn.id, turn.source)
        request = SkillRequest(skill_step(profile.help.skill, arguments.items()), info, context, False, False)
        if (running := self._turns.skill_calls.start(request)) not in self._running:
            self._running.append(running)

    def _follow_end(self, line: _HelpLine, turn: Turn) -> None:
        """A line is said again if it was cut off before it began, or by the emergency stop."""
        is_unheard = turn.cut_short and (not turn.has_spoken or turn.end_reason is EndReason.EMERGENCY_STOP)
        if is_unheard and line.tries < _MOST_TRIES and turn.end_reason is not EndReason.SHUTDOWN:
            line.turn = None
            line.due = self._out.now + _SETTLE_S
        else:
            self._lines.remove(line)

    def _say(self, line: _HelpLine, turn: Turn) -> None:
        line.turn = turn
        line.tries += 1
        turn.script.add(ScriptLine(line.text, turn.source, line.language))

    def _pick(self, key: str, language: str) -> str:
        lines, number = self._situation.lines, self._situation.profile.help.number
        dial = lines.pick("help_dial" if number else "help_dial_services", language, number=number)
        return lines.pick(key, language, dial=dial, number=number or lines.pick("help_services", language))
