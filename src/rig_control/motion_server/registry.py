"""Remembers the goals and turns that have been seen."""

import math
from dataclasses import dataclass, field
from itertools import count

from avatar_core.bounded import BoundedDict
from avatar_core.protocol.goals import SOURCE_PRIORITY, GoalInfo
from avatar_core.protocol.steps import Budget

MAX_STEPS_PER_GOAL = 32  # past the turn's limit each step is rejected; past this, the goal is not even read
_REMEMBERED_GOALS, _REMEMBERED_TURNS = 20_000, 200
_LATE_S = 2.0  # for how long after a stop a goal may still be on its way
BACKLOG_S = 0.25  # a stop that waited this long lay in a queue, and goals from before it may still lie in theirs


@dataclass
class _Turn:
    number: int
    budget: Budget = field(default_factory=Budget)
    stopped_at: float = -math.inf


class GoalRegistry:
    """It keeps hashes, since a caller chooses how long an id is."""

    def __init__(self) -> None:
        self._goals: BoundedDict[int, None] = BoundedDict(_REMEMBERED_GOALS)
        self._turns: BoundedDict[int, _Turn] = BoundedDict(_REMEMBERED_TURNS)
        self._numbers = count(1)
        self._late_stop_at = -math.inf
        self._late_stop_spares = ""

    def why_refused(self, info: GoalInfo, steps: int) -> str:
        """Why none of a goal may run; empty if it may. Asking counts as having seen it."""
        if hash(info.id) in self._goals:
            return "a goal with this id was seen before"
        self._goals[hash(info.id)] = None
        if info.source not in SOURCE_PRIORITY:
            return f'"{info.source[:60]}" is not a source. The sources: {", ".join(SOURCE_PRIORITY)}'
        if not 0 < steps <= MAX_STEPS_PER_GOAL:
            return f"a goal holds 1 to {MAX_STEPS_PER_GOAL} steps, not {steps}"
        return ""

    def enter(self, info: GoalInfo) -> tuple[tuple[int, int], Budget]:
        """A goal's rank, which is its priority and then how new its turn is, and the budget of that turn."""
        if not info.turn:
            return (info.priority, 0), Budget()
        turn = self._turns.setdefault(hash(info.turn), _Turn(next(self._numbers)))
        return (info.priority, turn.number), turn.budget

    def stop_turns(self, spare_turn: str, now: float) -> None:
        for key, turn in self._turns.items():
            if key != hash(spare_turn):
                turn.stopped_at = now

    def note_wait_of_stop(self, waited_s: float, spare_turn: str, now: float) -> None:
        if waited_s > BACKLOG_S:
            self._late_stop_at = now
            self._late_stop_spares = spare_turn

    def overtaken(self, info: GoalInfo, now: float) -> bool:
        """Whether a stop has got here before this goal, which it was meant to end."""
        if 0 <= now - self._late_stop_at < BACKLOG_S and not (info.turn and info.turn == self._late_stop_spares):
            return True
        turn = self._turns.get(hash(info.turn))
        return turn is not None and 0 <= now - turn.stopped_at < _LATE_S
