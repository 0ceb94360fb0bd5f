"""One turn's steps: within its limits, and one after another through the gate."""

from collections import deque
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass

from avatar_core.protocol.causes import Cause
from avatar_core.protocol.events import Event
from avatar_core.protocol.steps import Budget, Checked, Step
from avatar_director.director import effects, inputs
from avatar_director.director.response.skill_calls import SkillCall, SkillCalls, SkillContext, SkillRequest
from avatar_director.director.step_kinds import MOVING_KINDS, is_pause, is_skill, is_stop, plays_music, stops_music
from avatar_director.director.stopping import EndReason, Stopping


@dataclass
class Move:
    """An admitted step. Only `Moves` writes it."""

    step: Step
    source: str
    turn: str  # whose limits it counts against
    goal: str = ""  # empty until it is sent
    over: bool = False
    written: bool = False
    call: SkillCall | None = None  # for a skill that has been asked for

    @property
    def delays_words(self) -> bool:
        """Whether the words after it wait for its end. Those of a score wait for a skill."""
        return is_pause(self.step) or (self.written and is_skill(self.step))


class Moves:
    def __init__(self, out: effects.Outbox, stopping: Stopping, skill_calls: SkillCalls, turn: str) -> None:
        self.acted = False
        self.requested: list[Step] = []  # by a person or a program, and not by a model
        self._out = out
        self._stopping = stopping
        self._skill_calls = skill_calls
        self._turn = turn
        self._queue: deque[Move] = deque()
        self._admitted: list[Move] = []
        self._forbidden: dict[str, str] = {}  # the reason, by kind
        self._budget = Budget()
        self._budget_turn = turn  # the id under which the gate counts the same budget
        self._goals_sent = 0
        self._resumed_skills: list[Step] = []

    @property
    def next(self) -> Move | None:
        """The move that runs, or is the next to start."""
        return self._queue[0] if self._queue else None

    @property
    def has_pause(self) -> bool:
        return any(move.delays_words for move in self._queue)

    @property
    def has_requested_motion(self) -> bool:
        if self.next and self.next.call in self._skill_calls.awaiting_yes:  # so that "no" is an answer, and no stop
            return False
        return any(move.step.kind in MOVING_KINDS and move.step in self.requested for move in self._queue)

    def request(self, steps: Iterable[Step], source: str) -> None:
        moves = self.admit([Checked(step) for step in steps], source)
        self.requested += [move.step for move in moves]
        self.enqueue(moves)

    def admit(self, steps: Iterable[Checked], source: str, *, written: bool = False) -> list[Move]:
        """Reports what was clamped or rejected, sends stops at once, and returns the rest, for the caller to enqueue.

        A `written` score is admitted long before it is played, so its music stops only where it says so.
        """
        moves: list[Move] = []
        for given in steps:
            checked = given if given.rejected else self._budget.admit(given.step)
            step, notes = checked.step, "; ".join(dict.fromkeys(given.notes + checked.notes))
            if checked.rejected:
                self._report(step, source, "rejected", notes, Cause.INVALID)
                self._out.notice(f"{step} is rejected: {notes}", self._turn, Cause.INVALID)
                continue
            if notes:
                self._out.notice(f"{step}: {notes}", self._turn)
            if is_stop(step) and not (written and stops_music(step)):
                self._stop(step, source)
            elif step.kind in self._forbidden:
                self._report(step, source, "cancelled", self._forbidden[step.kind])
            else:
                moves.append(Move(step, source, self._budget_turn, written=written))
                self._admitted.append(moves[-1])
        return moves

    def enqueue(self, moves: Iterable[Move]) -> None:
        self._queue += [move for move in moves if not move.over]

    def renew_budget_for(self, steps: Iterable[Checked]) -> None:
        """A talk is longer than a turn may be. Where the steps would not fit, a part with its own limits begins."""
        trial = copy(self._budget)
        if any(trial.admit(checked.step).rejected for checked in steps if not checked.rejected):
            self._budget = Budget()
            self._budget_turn = f"{self._turn}.{len(self._admitted)}"

    def note_resumed(self, moves: Iterable[Move]) -> None:
        """These moves of an interrupted score are admitted again. A skill among them must not simply run twice."""
        self._resumed_skills = [move.step for move in moves if move.call]

    def start_next(self, music: inputs.MusicStarted | None, context: SkillContext) -> None:
        move = self._queue[0]
        self._goals_sent += 1
        # The id follows from the turn's, so that a turn that is delivered twice does not run twice.
        info = self._out.new_goal(move.turn, move.source, id=f"{self._turn}-step-{self._goals_sent}")
        move.goal = info.id
        self.acted = True
        if stops_music(move.step):
            self._stop(move.step, move.source)
            self.finish(move.goal)
        elif is_skill(move.step):
            resumed = move.step in self._resumed_skills
            self._resumed_skills = [step for step in self._resumed_skills if step != move.step]
            move.call = self._skill_calls.start(SkillRequest(move.step, info, context, move.written, resumed))
        elif plays_music(move.step):
            self._out.add(effects.PlayMusic(info, move.step.query))
        elif music:
            self._out.add(effects.Perform(info, move.step, music.beat_at, music.beat_s))
        else:
            self._out.add(effects.Perform(info, move.step))

    def finish(self, goal: str) -> Move | None:
        """The running move, if this is its goal."""
        if not self._queue or self._queue[0].goal != goal or self._queue[0].call:
            return None
        self._queue[0].over = True
        return self._queue.popleft()

    def finish_skill(self) -> Move | None:
        """The running move, if it is a skill that has ended."""
        if not (self._queue and self._queue[0].call and self._queue[0].call.outcome):
            return None
        self._queue[0].over = True
        return self._queue.popleft()

    def drop(self, reason: str) -> None:
        """Cancels every move that is admitted so far."""
        self._cancel(self._admitted, reason)

    def forbid(self, kinds: frozenset[str], reason: str) -> None:
        """Cancels the steps of these kinds, also those that a reply has yet to bring."""
        self._forbidden |= dict.fromkeys(kinds, reason)
        # One that runs is ended by the gate, and its end drops the steps that were to follow it.
        self._cancel([move for move in self._admitted if move.step.kind in kinds and not move.goal], reason)

    def _cancel(self, moves: list[Move], reason: str) -> None:
        for move in moves:
            if move.over:
                continue
            move.over = True
            if move.call:  # it goes on until a stop
                continue
            if move.goal:
                self._out.add(effects.Cancel(move.goal))
            else:
                self._report(move.step, move.source, "cancelled", reason)
        self._queue = deque(move for move in self._queue if not move.over)

    def _stop(self, step: Step, source: str) -> None:
        if not stops_music(step):  # a stop spares the turn that asks for it, so that its words go on
            self.drop(EndReason.STOPPED.value)
        self._stopping.stop(step, self._turn, source)
        self.acted = True

    def _report(self, step: Step, source: str, state: str, reason: str, cause: str = "") -> None:
        self._out.add(Event("step", turn=self._turn, state=state, source=source, step=step, reason=reason, cause=cause))
