"""One goal's way through its steps, to exactly one result."""

from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass

from avatar_core.protocol.causes import Reason
from avatar_core.protocol.goals import GoalInfo, Outcome
from avatar_core.protocol.steps import Step
from rig_control.motion_server.body import RunningStep
from rig_control.motion_server.gestures import MusicBeat
from rig_control.motion_server.outputs import Notice, Report, Result, Send


@dataclass(eq=False)
class GoalStep:
    index: int  # the step's place in the goal
    step: Step
    notes: tuple[str, ...] = ()
    implied: bool = False  # it prepares the step at `index`, and is no part of the result


class Goal:
    def __init__(
        self, handle: Hashable, info: GoalInfo, rank: tuple[int, int], beat: MusicBeat | None, now: float, send: Send
    ) -> None:
        self.handle = handle
        self.info = info
        self.rank = rank
        self.beat = beat
        self.tasks: deque[GoalStep] = deque()  # the first one runs, or waits to
        self.motion: RunningStep | None = None  # of the first task, while it runs
        self.begun = False
        self.waiting_since = now
        self._send = send
        self._reports: dict[int, Report] = {}

    @property
    def lanes(self) -> frozenset[str]:
        """Those that it holds at present."""
        return self.motion.lanes if self.motion else frozenset()

    def start(self, motion: RunningStep) -> None:
        self.motion = motion
        self.begun = True
        self.tasks[0].step = motion.step
        self.report(self.tasks[0], "started", *motion.notes)

    def report(self, task: GoalStep, state: str, *notes: str, cause: str = "") -> None:
        task.notes += tuple(note for note in notes if note and note not in task.notes)
        report = Report(self.handle, self.info, task.index, task.step, state, task.notes, cause)
        if not task.implied:
            self._reports[task.index] = report
        self._send(report)
        if task.notes and state in ("started", "rejected"):
            verdict = " is rejected" if state == "rejected" else ""
            self._send(Notice(f"{task.step}{verdict}: {'; '.join(task.notes)}", self.info.turn, cause=cause))

    def reject(self, task: GoalStep, why: Reason) -> None:
        self.close(task, "rejected", why.text, cause=why.cause)

    def close(self, task: GoalStep, state: str, *notes: str, cause: str = "") -> None:
        """Ends one of the tasks that are left."""
        if task is self.tasks[0]:
            self.motion = None
        self.tasks.remove(task)
        self.report(task, state, *notes, cause=cause)

    def end(self, outcome: Outcome | None = None, reason: str = "", cause: str = "") -> None:
        """Sends the result. With no outcome given, it follows from what became of the steps."""
        while self.tasks:
            never_ran = outcome in ("rejected", "expired") and not self.motion
            self.close(self.tasks[0], "rejected" if never_ran else "cancelled", reason, cause=cause)
        reports = tuple(report for _, report in sorted(self._reports.items()))
        if outcome is None:
            states = {report.state for report in reports}
            outcome = "done" if "finished" in states else "rejected"
            reason = "; ".join(f"{report.step}: {note}" for report in reports for note in report.notes)
        cause = cause or next((report.cause for report in reports if report.cause), "")
        self._send(Result(self.handle, outcome, reason, reports, cause))
