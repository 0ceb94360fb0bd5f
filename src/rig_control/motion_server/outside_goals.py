"""The goals of action servers that move the robot without the gate, such as Nav2's, and which of them must end."""

import math
from collections.abc import Collection, Iterable
from typing import NamedTuple

from avatar_core.protocol.goals import is_skill_goal, skill_goal_id

_REPEAT_S = 0.5


class OutsideGoal(NamedTuple):
    action: str
    id: bytes


class OutsideGoals:
    """It stores nothing: a server lists its goals to whoever comes, and the id of a goal shows whether it is ours."""

    def __init__(self, namespace: str = "/", base_actions: Collection[str] = ()) -> None:
        self._namespace = namespace
        self._base_actions = base_actions
        self._active: dict[OutsideGoal, float] = {}  # each with the time of its last cancel
        self._leased: set[bytes] = set()
        self._stopped: set[OutsideGoal] = set()

    def hear(self, action: str, ids: Iterable[bytes]) -> None:
        """All the goals of one action that have not ended."""
        others = [goal for goal in self._active if goal.action != action]
        goals = [*others, *(OutsideGoal(action, id) for id in ids)]
        self._active = {goal: self._active.get(goal, -math.inf) for goal in goals}
        self._stopped.intersection_update(goals)

    def forget(self, goal: OutsideGoal) -> None:
        """Its server does not know it."""
        self._active.pop(goal, None)

    def note_leases(self, runs: Iterable[str]) -> None:
        self._leased = {skill_goal_id(self._namespace, run) for run in runs}

    def stop_base(self) -> None:
        """All that drive the base at present must end, whoever has sent them."""
        self._stopped.update(self.on_base)

    @property
    def on_base(self) -> list[OutsideGoal]:
        """Those that may drive the base, and that no skill answers for."""
        return [goal for goal in self._active if goal.action in self._base_actions and goal.id not in self._leased]

    @property
    def orphans(self) -> list[OutsideGoal]:
        """Those that a skill has sent, and that have outlived its lease."""
        return [it for it in self._active if is_skill_goal(self._namespace, it.id) and it.id not in self._leased]

    def take_due_cancels(self, now: float) -> list[OutsideGoal]:
        """A cancel is repeated until the goal has ended."""
        unwanted = self._stopped.union(self.orphans)
        due = [goal for goal, at in self._active.items() if goal in unwanted and not 0 <= now - at < _REPEAT_S]
        self._active |= dict.fromkeys(due, now)
        return due
