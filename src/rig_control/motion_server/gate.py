"""The gate: requests and the time go in, commands and reports come out. It imports no ROS and never waits."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

from avatar_core.files.marks import Mark
from avatar_core.profile.gestures import Gesture
from avatar_core.profile.skills import Skill
from avatar_core.protocol.causes import Cause, EmergencyCause, Reason, combined
from avatar_core.protocol.goals import GoalInfo
from avatar_core.protocol.steps import STOP_KINDS, Budget, Step, check
from avatar_core.rig.model import UNPROMPTED_SOURCES, Rig
from avatar_core.rig.roles import LANES
from rig_control.motion_server.activity import ActivityTracker
from rig_control.motion_server.ambient import Ambient
from rig_control.motion_server.base_lock import BaseLock
from rig_control.motion_server.body import Body
from rig_control.motion_server.caution import Caution
from rig_control.motion_server.context import ContextTracker
from rig_control.motion_server.drive import DriveFault
from rig_control.motion_server.gestures import MusicBeat
from rig_control.motion_server.goal import Goal, GoalStep
from rig_control.motion_server.interlocks import ANIMATED_KINDS, Interlocks
from rig_control.motion_server.latch import Latch
from rig_control.motion_server.leases import Leases, LeaseTerms
from rig_control.motion_server.lending import Lending
from rig_control.motion_server.memory import RunMarks
from rig_control.motion_server.outputs import (
    Activity,
    CancelOutside,
    CommandedMotion,
    GateState,
    Notice,
    Result,
    Send,
    Silence,
)
from rig_control.motion_server.outside_goals import OutsideGoals
from rig_control.motion_server.pointing import Bearings
from rig_control.motion_server.registry import BACKLOG_S, GoalRegistry
from rig_control.motion_server.rules import Rules
from rig_control.motion_server.safeguards import Safeguards
from rig_control.motion_server.scheduler import MAX_GOALS, LaneScheduler
from rig_control.motion_server.senses import Senses
from rig_control.motion_server.settings import GateSettings

_MOVING_LANES = frozenset(LANES) - {"face"}
_STARTED = "started"


class Gate:
    """Call `tick` every TICK_S, and keep `senses` fed."""

    def __init__(
        self,
        rig: Rig,
        settings: GateSettings,
        gestures: Mapping[str, Gesture],
        latch: Latch,
        send: Send,
        now: float,
        bearings: Bearings | None = None,
        outside: OutsideGoals | None = None,
        hold_mark: Mark | None = None,
        skills: Mapping[str, Skill] | None = None,
    ) -> None:
        self._latch = latch
        self._send = send
        self._ticked = now
        self._rules = Rules(rig, settings, gestures, bearings or Bearings({}, None), skills)
        self._registry = GoalRegistry()
        marks = RunMarks(settings.start_folder)
        safeguards = Safeguards(rig, settings.heartbeat_timeout_s, marks)
        self.senses = Senses(rig, settings.controller_clock, safeguards, Caution(settings.slow_for_voice_db))
        self.body = Body(rig, self._rules, self.senses, send)
        self._outside = outside or OutsideGoals()
        self._rolling = self.senses.rolling
        base_lock = BaseLock(self._rolling, self._outside, hold_mark, self.body.halt_base, send)
        self.locks = Interlocks(self._rules, self.senses, self.body, Leases(send), base_lock)
        self.ambient = Ambient(self.body, self._rules, self.locks, marks, now, idle_motion=settings.idle_motion)
        self._scheduler = LaneScheduler(self.body, self.locks, self._step_started)
        self._lending = Lending(self._rules, self.senses, self.body, self.locks, self._scheduler, self._registry)
        self._context = ContextTracker(rig, self.body)
        self._activity = ActivityTracker(self._rolling, self.locks)
        self._told: dict[type, GateState | Activity | CommandedMotion] = {}
        self._had_director = False
        self._fault_for_all_lanes: Reason | None = None
        self._emergency_cause = ""

        self.locks.handed_over.update(settings.handed_over)
        send(self._rules.capabilities(frozenset(self.locks.handed_over)))
        if reason := latch.restore():
            self.emergency_stop(reason, now, EmergencyCause.RESTORED)
        base_lock.start(now, restarted=_STARTED in marks)
        marks.add(_STARTED)
        self._tell(now)

    # Stopping

    def emergency_stop(self, reason: str, now: float, cause: EmergencyCause = EmergencyCause.PRESSED) -> None:
        """In order of urgency. A second press has nothing to add: the latch refuses work, and cancels are repeated."""
        if self.locks.emergency:
            return
        self.locks.emergency = reason
        self._emergency_cause = cause
        self.body.halt_base(now)
        self.body.hold_joints(now)
        self.locks.base.latch(now)
        self._send(Silence("emergency stop", emergency=True))
        self._lending.emergency_stop("emergency stop", now)
        self._cancel_outside(now)
        problem = self._latch.store(reason)
        self._end_everything("emergency stop", now)
        text = f"The emergency stop is on: {reason}. Release it on the page, or with `avatar clear`."
        self._send(Notice(text, urgent=True, cause=Cause.EMERGENCY_STOP))
        if problem and problem != reason:
            self._send(Notice(f"The emergency stop could not be stored: {problem}.", urgent=True))

    def release(self, now: float) -> tuple[bool, str]:
        """Ends the emergency stop or else the hold, unless that would let a goal drive on. Returns what to answer."""
        base = self.locks.base
        if not self.locks.emergency:
            if why := base.why_held_for("operator"):
                return False, f"The base stays held: {why.text}. Cancel it, or restart its server."
            text = "The hold of the base is released." if base.held else "The emergency stop was not on."
            base.free()
            self._tell(now)
            return True, text
        self.locks.emergency = self._emergency_cause = ""
        problem = self._latch.store("")
        base.unlatch(now)
        self._tell(now)
        released = "The emergency stop is released."
        self._send(Notice(released, urgent=True, cause=Cause.EMERGENCY_STOP))
        caveats = " The base stays held, because something else was driving it. Release again to end that." * base.held
        caveats += f" The emergency stop will be on again at the next start: {problem}." * bool(problem)
        if caveats:
            self._send(Notice(caveats.lstrip(), urgent=True))
        return True, released + caveats

    def go_on(self, now: float) -> bool:
        """Ends the hold, so that whoever was driving the base goes on. A skill without a lease never may."""
        if self.locks.emergency or self.locks.base.has_unstopped_skill:
            return False
        self.locks.base.free()
        self._tell(now)
        return True

    def hear_voice(self, level_db: float, now: float) -> None:
        """Someone has begun to speak."""
        if self.body.driving:
            self.senses.caution.voice_began(level_db, now)

    def stop(self, scope: str, spare_turn: str, reason: str, now: float, *, waited_s: float = 0.0) -> None:
        """An ordinary stop, within the limits. A scope that is not known stops everything."""
        if scope in ("music", "speech"):
            return
        if scope == "base":  # "stop walking" is meant for the walk of its own turn too
            spare_turn = ""
        self._registry.note_wait_of_stop(waited_s, spare_turn, now)

        def meant(goal: Goal) -> bool:
            spared = spare_turn and goal.info.turn == spare_turn
            return not spared and (scope != "base" or self._needs(goal, "base"))

        self._lending.stop(scope, spare_turn, reason or "stopped", now)
        self._scheduler.end_all(meant, "cancelled", reason or "stopped", now)
        self.locks.base.stop(now, late=waited_s > BACKLOG_S)
        self._cancel_outside(now)
        if scope != "base":
            self._registry.stop_turns(spare_turn, now)
            self.ambient.stop(self._scheduler.busy_lanes, now)
        self._tell(now)

    def shut_down(self, now: float) -> None:
        """The joints need nothing, since their last trajectory ends at rest."""
        if self.body.driving:
            self.body.halt_base(now)
        self._lending.stop("all", "", "motion_server is shutting down", now)
        self._end_everything("motion_server is shutting down", now)

    # Goals

    def submit(
        self, handle: Hashable, info: GoalInfo, steps: Sequence[Step], beat: MusicBeat | None, now: float
    ) -> None:
        """Leads to exactly one Result for `handle`."""
        stops = {i: check(step).step for i, step in enumerate(steps) if step.kind.strip().lower() in STOP_KINDS}
        for stop in set(stops.values()):  # whatever else is wrong with the goal
            if stop.kind == "emergency_stop":
                self.emergency_stop(f"a step from {info.source[:20]}", now, EmergencyCause.BY_STEP)
            else:
                self.stop(stop.variant, info.turn, "stopped", now)
                if not stop.variant:
                    self._send(Silence("stopped", info.source, info.turn))

        rank, budget = self._registry.enter(info)
        why = self._registry.why_refused(info, len(steps))
        if not why and len(stops) < len(steps) and not self._scheduler.make_room(rank, now):
            why = f"{MAX_GOALS} goals are running or waiting already"
        if why:
            self._send(Notice(f"A goal is rejected: {why}.", info.turn))
            self._send(Result(handle, "rejected", why, (), Cause.INVALID))
            return
        goal = Goal(handle, info, rank, beat if beat and beat.valid else None, now, self._send)
        for index, step in enumerate(steps):
            if index in stops:
                goal.report(GoalStep(index, stops[index]), "started")
                goal.report(GoalStep(index, stops[index]), "finished")
                for task in [task for task in goal.tasks if self._ends(stops[index], task, info.source)]:
                    goal.close(task, "cancelled", "a stop follows it")
            else:
                self._admit(goal, index, step, budget)
        if not goal.tasks:
            goal.end()
        elif self._registry.overtaken(info, now) and not self.locks.emergency:
            goal.end("cancelled", "a stop has overtaken it")
        else:
            self._scheduler.goals.append(goal)
            self._scheduler.advance(now)
        self._tell(now)

    def cancel(self, handle: Hashable, now: float) -> None:
        self._scheduler.end_all(lambda goal: goal.handle == handle, "cancelled", "its client cancelled it", now)
        self._tell(now)

    def look_at(self, yaw: float, pitch: float, now: float) -> None:
        """A direction as the roles neck_yaw and neck_pitch count it."""
        why = self.ambient.look_at(yaw, pitch, self._scheduler.busy_lanes, now) if math.isfinite(yaw + pitch) else ""
        if why and not self.locks.emergency:
            self._send(Notice(f"look_at is not followed: {why}."))

    def gaze_at(self, yaw: float, pitch: float, now: float) -> None:
        """As `look_at`, for the gaze that the director asks for by itself."""
        self.ambient.gaze_at(yaw, pitch, self._scheduler.busy_lanes, now)

    # Sharing the robot

    def lease(self, terms: LeaseTerms, state: str, now: float) -> None:
        """Takes one message of a skill's lease."""
        self._lending.hear(terms, state, now)
        self._note_leases()
        self._tell(now)

    def hand_over(self, lane: str, now: float, *, away: bool = True) -> None:
        """Gives a lane to another controller or, with `away` false, takes it back."""
        if away:
            self._scheduler.end_all(
                lambda goal: lane in goal.lanes, "cancelled", f"the {lane} lane was handed over", now
            )
            self.locks.handed_over.add(lane)
            self.body.let_go({lane})
        elif lane in self.locks.handed_over:
            self.locks.handed_over.remove(lane)
            self.body.let_go({lane})
        self._tell_capabilities()
        self._tell(now)

    def set_animations(self, on: bool, reason: str, now: float) -> None:
        self.locks.no_animations = why = "" if on else f"animations are off{f' ({reason[:100]})' if reason else ''}"
        if not on:
            self._scheduler.end_all(lambda g: g.motion and g.motion.step.kind in ANIMATED_KINDS, "cancelled", why, now)
            self.ambient.rest(self._scheduler.busy_lanes, now)
        self._tell_capabilities()

    def _tell_capabilities(self) -> None:
        """A model that is offered a step will say that it does it."""
        can = self._rules.capabilities(frozenset(self.locks.handed_over))
        off = ANIMATED_KINDS if self.locks.no_animations else ()
        self._send(replace(can, model_kinds=[kind for kind in can.model_kinds if kind.partition(":")[0] not in off]))

    # Every tick

    def tick(self, now: float) -> None:
        if now < self._ticked:
            self._halt_for_clock(now)
        self._ticked = now
        self._watch_for_faults(now)
        self._lending.tick(self.emergency_stop, now)
        drives = self.body.driving or self.body.moving({"base"})
        self._rolling.update(now, has_odometry=bool(self.senses.odometry(now)), ours=drives or self._base_is_lent)
        self._note_leases()
        self.locks.base.tick(now)
        self._cancel_outside(now)
        self._scheduler.advance(now)
        self.ambient.tick(self._scheduler.busy_lanes, now)
        self._tell(now)  # before the commands, so that no motion is felt before its context is known
        try:
            self.body.command_base(now)
        except DriveFault as fault:
            self._halt([goal for goal in self._scheduler.goals if "base" in goal.lanes], fault.reason, now)
        self.body.command_joints(now, self._moved_by_others)

    def still(self, now: float) -> bool:
        """Whether ticks may come slowly until the next request."""
        has_work = self._scheduler.goals or self.locks.leases.terms or self.locks.base.is_watching(now)
        return not has_work and self.body.still(now) and not self._context.gait

    @property
    def _moved_by_others(self) -> set[str]:
        return self.locks.handed_over | (self.locks.leases.lanes - self._scheduler.busy_lanes)

    @property
    def _base_is_lent(self) -> bool:
        return "base" in self.locks.leases.lanes

    def _note_leases(self) -> None:
        self._outside.note_leases(terms.info.id for terms in self.locks.leases.terms)
        self.locks.base.store(lent=self._base_is_lent)

    def _cancel_outside(self, now: float) -> None:
        for goal in self._outside.take_due_cancels(now):
            self._send(CancelOutside(goal))

    def _watch_for_faults(self, now: float) -> None:
        goals, senses = self._scheduler.goals, self.senses
        fault = senses.joint_fault(now) if senses.out_of_range else senses.safeguards.fault_for_all_lanes()
        if fault and not self._fault_for_all_lanes:
            self._halt([goal for goal in goals if any(self._needs(goal, lane) for lane in _MOVING_LANES)], fault, now)
            self.ambient.stop(self._scheduler.busy_lanes, now)
            if senses.out_of_range:
                self.body.let_go(_MOVING_LANES)
        self._fault_for_all_lanes = fault
        driver = [goal for goal in goals if "base" in goal.lanes]
        source = driver[0].info.source if driver else ""
        if (driver or self.body.driving) and (fault := combined(senses.faults(now, source))):
            self._halt(driver, fault, now)
        for goal in list(goals):
            if (motion := goal.motion) and (fault := self.body.why_stuck(motion, now)):
                self._halt([goal], fault, now)
                self.body.let_go(motion.lanes)  # or a motor that comes back would jump to its command
        has_director = senses.safeguards.director_up
        if self._had_director and not has_director:  # nobody could cancel what it began
            orphans = [goal for goal in goals if goal.info.source != "external" and goal.lanes != {"face"}]
            if orphans:
                self._halt(orphans, Reason(Cause.UNAVAILABLE, "the director's heartbeat has lapsed"), now)
            self.ambient.rest(self._scheduler.busy_lanes, now)
        self._had_director = has_director

    def _halt(self, goals: list[Goal], fault: Reason, now: float) -> None:
        """The fault stop: the base at once, unless it is another goal's, and the joints within their limits."""
        if self.body.driving and all(goal in goals for goal in self._scheduler.goals if "base" in goal.lanes):
            self.body.halt_base(now)
        for goal in goals:
            self._scheduler.end(goal, "failed", fault.text, now, fault.cause)
        self._send(Notice(f"Motion is halted: {fault.text}.", urgent=True))

    def _halt_for_clock(self, now: float) -> None:
        if self._scheduler.goals or self.body.driving:
            self._halt(list(self._scheduler.goals), Reason(Cause.UNAVAILABLE, "the clock was set back"), now)
        self.ambient.rest(frozenset(), now)
        self.body.forget_time()

    def _end_everything(self, reason: str, now: float) -> None:
        self._tell(now)
        self._scheduler.end_all(lambda _: True, "cancelled", reason, now)
        self._registry.stop_turns("", now)
        self.ambient.stop(frozenset(), now)
        self._tell(now)

    def _admit(self, goal: Goal, index: int, step: Step, budget: Budget) -> None:
        checked = self._rules.check(step)
        task = GoalStep(index, checked.step, checked.notes)
        if checked.rejected:
            goal.report(task, "rejected", cause=Cause.INVALID)
        elif why := self._rules.why_not(task.step, goal.info.source, self.locks.taken_from(goal.info.source)):
            goal.report(task, "rejected", why.text, cause=why.cause)
        elif (counted := budget.admit(task.step)).rejected:
            goal.report(task, "rejected", counted.notes[0], cause=Cause.INVALID)
        else:
            goal.tasks.append(task)

    def _ends(self, stop: Step, task: GoalStep, source: str) -> bool:
        return stop.variant != "base" or "base" in self.locks.lanes(task.step, source)

    def _needs(self, goal: Goal, lane: str) -> bool:
        return any(lane in self.locks.lanes(task.step, goal.info.source) for task in goal.tasks)

    def _step_started(self, goal: Goal, now: float) -> None:
        if goal.motion:
            if "base" in goal.lanes and goal.info.source not in UNPROMPTED_SOURCES:
                self.locks.base.free()
            self.ambient.step_started(goal.motion, goal.info.source, self._scheduler.busy_lanes, now)

    def _tell(self, now: float) -> None:
        """Sends the state and the context, if they have changed."""
        locks, busy = self.locks, tuple(sorted(self._scheduler.busy_lanes))
        faults, handed_over = tuple(it.text for it in self.senses.faults(now)), tuple(sorted(locks.handed_over))
        stopped = self._emergency_cause, locks.base.held, locks.base.motion or ""
        state = GateState(locks.emergency, faults, self.body.pose.posture, busy, handed_over, *stopped)
        activity = self._activity.at(self._scheduler.goals, following=self.ambient.following(now))
        for output in (state, activity, self._context.at(now, self._scheduler.goals, self._moved_by_others)):
            if self._told.get(type(output)) != output:
                self._told[type(output)] = output
                self._send(output)
