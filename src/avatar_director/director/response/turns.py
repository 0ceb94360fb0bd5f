"""The turns that are under way. Only this class makes, advances and cancels a turn."""

from collections.abc import Callable, Iterable

from avatar_director.director import effects, inputs
from avatar_director.director.response.screen import Screen
from avatar_director.director.response.skill_calls import SkillCalls
from avatar_director.director.response.turn import Turn
from avatar_director.director.situation import Situation
from avatar_director.director.step_kinds import DRIVING_KINDS
from avatar_director.director.stopping import EndReason, StopOrder, Stopping, StopScope

_SOURCES_THAT_WAIT_FOR_THE_FLOOR = ("voice", "autonomy")


class Turns:
    def __init__(self, out: effects.Outbox, situation: Situation, screen: Screen, stopping: Stopping) -> None:
        self._out = out
        self._situation = situation
        self._screen = screen
        self._stopping = stopping
        self._turns: list[Turn] = []
        self._end_callbacks: list[Callable[[Turn], None]] = []
        stopping.subscribe(self._drop_older_turns)
        self.skill_calls = SkillCalls(out, situation, stopping)

    @property
    def all(self) -> list[Turn]:
        """The held ones and the open ones, oldest first."""
        return list(self._turns)

    @property
    def open(self) -> list[Turn]:
        return [turn for turn in self._turns if turn.phase == "open"]

    @property
    def robot_moves(self) -> bool:
        """Whether anything that may be a stop must count as one. A nod that only accompanies speech is talking."""
        motion = self._situation.motion
        if any(turn.moves_on_request for turn in self.open) or any(call.lanes for call in self.skill_calls.running):
            return True
        return motion.moving and not (motion.only_expressive and any(turn.has_spoken for turn in self.open))

    def subscribe(self, on_ended: Callable[[Turn], None]) -> None:
        self._end_callbacks.append(on_ended)

    def new(self, source: str, language: str, *, id: str = "", since: float | None = None) -> Turn:
        """A held turn. Nothing of it is seen or heard before its `open`."""
        turn = Turn(
            self._out,
            self._situation.lines,
            self._screen,
            self._stopping,
            self.skill_calls,
            id=id or self._out.new_id(),
            source=source,
            language=language,
            since=self._out.now if since is None else since,
        )
        self._turns.append(turn)
        return turn

    def cancel(self, turns: Iterable[Turn], reason: EndReason) -> None:
        """The one way to end turns early, whatever stage they have reached."""
        for turn in list(turns):
            turn.cancel(reason)
        self._remove_ended()

    def observe(self, incoming: inputs.Input) -> None:
        self.skill_calls.observe(incoming)
        for turn in self.all:
            turn.observe(incoming)

    def advance(self, *, person_has_floor: bool, speculative: str) -> None:
        """`speculative` is the id of the turn that answers someone who may yet go on."""
        for turn in self.all:
            turn.advance(
                yields=person_has_floor and turn.source in _SOURCES_THAT_WAIT_FOR_THE_FLOOR,
                speculative=turn.id == speculative,
                music=self._situation.music,
            )
        self._remove_ended()

    def _drop_older_turns(self, order: StopOrder) -> None:
        older = [turn for turn in self._turns if turn.id != order.spared_turn and not self._only_awaits_its_stop(turn)]
        if order.scope is StopScope.ALL:
            self.cancel(older, order.reason)
        for turn in older:
            if order.scope is StopScope.BASE:
                turn.forbid_steps(DRIVING_KINDS, order.reason.value)
            elif order.scope is StopScope.SPEECH:
                turn.script.forbid_speech()

    def _only_awaits_its_stop(self, turn: Turn) -> bool:
        """Such a turn has no work to drop. It ends when the gate has confirmed its stop."""
        return turn.has_nothing_left and self._stopping.awaits_confirmation(turn.id)

    def _remove_ended(self) -> None:
        ended = [turn for turn in self._turns if turn.phase == "ended"]
        self._turns = [turn for turn in self._turns if turn.phase != "ended"]
        for turn in ended:
            turn.commit()
            for on_ended in self._end_callbacks:
                on_ended(turn)
