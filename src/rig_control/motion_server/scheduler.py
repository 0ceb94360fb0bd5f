"""Who has each lane, who waits for it, and who is pre-empted."""

from collections.abc import Callable

from avatar_core.protocol.causes import Reason
from avatar_core.protocol.goals import Outcome
from avatar_core.protocol.steps import BASE_KINDS, Step
from rig_control.motion_server.body import Body
from rig_control.motion_server.goal import Goal, GoalStep
from rig_control.motion_server.interlocks import Interlocks

MAX_GOALS = 16
MAX_WAIT_S = 30.0


class LaneScheduler:
    """A step takes its lanes from goals of lower rank, which end, and waits for all others in order of arrival."""

    def __init__(self, body: Body, interlocks: Interlocks, on_start: Callable[[Goal, float], None]) -> None:
        self._body = body
        self._interlocks = interlocks
        self._on_start = on_start
        self.goals: list[Goal] = []  # in order of arrival

    @property
    def busy_lanes(self) -> frozenset[str]:
        return frozenset().union(*(goal.lanes for goal in self.goals))

    def make_room(self, rank: tuple[int, int], now: float) -> bool:
        """Whether a goal of this rank can join. A flood must not shut out those who outrank it."""
        if len(self.goals) >= MAX_GOALS:
            last = min(reversed(self.goals), key=lambda goal: goal.rank)
            if last.rank < rank:
                self.end(last, "cancelled", "the queue is full, and a goal of higher rank took its place", now)
        return len(self.goals) < MAX_GOALS

    def end(self, goal: Goal, outcome: Outcome, reason: str, now: float, cause: str = "") -> None:
        if goal.motion:
            self._body.cancel(goal.motion, now)
        self.goals.remove(goal)
        goal.end(outcome, reason, cause)

    def end_all(self, which: Callable[[Goal], object], outcome: Outcome, reason: str, now: float) -> None:
        for goal in list(filter(which, self.goals)):
            self.end(goal, outcome, reason, now)

    def advance(self, now: float) -> None:
        """Finishes the steps that are over, and starts those that can start."""
        for goal in self.goals:
            if goal.motion and self._body.over(goal.motion, now):
                goal.close(goal.tasks[0], "finished")
                goal.waiting_since = now
        awaited: set[str] = set()
        for goal in sorted(self.goals, key=lambda goal: goal.rank, reverse=True):
            if goal in self.goals and not goal.motion:
                self._go_on(goal, awaited, now)

    def _go_on(self, goal: Goal, awaited: set[str], now: float) -> None:
        if not goal.begun and goal.info.expired(now):
            self.end(goal, "expired", "it expired before it could start", now)
        elif now - goal.waiting_since > MAX_WAIT_S:
            self.end(goal, "expired", f"it waited {MAX_WAIT_S:g} s for a lane", now)
        elif not (task := self._next_task(goal, now)):
            self.goals.remove(goal)
            goal.end()
        else:
            lanes = self._interlocks.lanes(task.step, goal.info.source)
            holders = [other for other in self.goals if other.lanes & lanes]
            if lanes & awaited or any(other.rank >= goal.rank for other in holders):
                awaited |= lanes
                return
            for other in holders:
                self.end(other, "cancelled", f"pre-empted by {task.step} from {goal.info.source}", now)
            goal.start(self._body.start(task.step, lanes, now, goal.beat))
            self._on_start(goal, now)

    def _next_task(self, goal: Goal, now: float) -> GoalStep | None:
        """The first that may start. Those before it are rejected."""
        source = goal.info.source
        while goal.tasks:
            task = goal.tasks[0]
            why = self._interlocks.why_not(task.step, source, now)
            drives = task.step.kind in BASE_KINDS and "base" in self._interlocks.lanes(task.step, source)
            if drives and not why and self._body.pose.posture == "lying":
                if why := self._interlocks.why_not(Step("stand_up"), source, now):
                    why = Reason(why.cause, f"it would have to stand up first, but {why.text}")
                else:
                    task = GoalStep(task.index, Step("stand_up"), implied=True)
                    goal.tasks.appendleft(task)
            if not why:
                return task
            goal.reject(task, why)
        return None
