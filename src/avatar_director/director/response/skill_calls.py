"""The skills that run. One outlasts the turn that began it, so the robot stays in conversation. A stop cancels it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from avatar_core.profile.skill_arguments import BadArgument, arguments_of, check_arguments, skill_step, valid_arguments
from avatar_core.profile.skills import Skill
from avatar_core.protocol.causes import Cause
from avatar_core.protocol.events import Event
from avatar_core.protocol.goals import AGENT, GoalInfo
from avatar_core.protocol.steps import Step
from avatar_director.director import effects, inputs
from avatar_director.director.situation import Situation
from avatar_director.director.stopping import StopOrder, Stopping, StopScope

_DONE_REMEMBERED = 20
_ABORTED = ("aborted", "blocked", "lost", "off_map")


@dataclass(frozen=True)
class SkillContext:
    """The turn that asks for a skill."""

    turn: str
    source: str
    language: str
    exact: bool  # exact steps from an operator or a program, who is not asked back
    silent: bool
    has_words: bool  # it says something of its own

    @property
    def by_agent(self) -> bool:
        """An agent is a program, but its call still needs a person's yes."""
        return self.source == AGENT


@dataclass(frozen=True)
class SkillRequest:
    step: Step
    info: GoalInfo
    context: SkillContext
    written: bool  # it stands in a score
    resumed: bool  # that score was interrupted after the skill had been asked for


@dataclass(eq=False)
class SkillCall:
    """Only `SkillCalls` writes it."""

    request: SkillRequest
    skill: Skill | None = None
    arguments: dict[str, str] = field(default_factory=dict)
    is_way_back: bool = False  # to its skill's `return_to`
    sent: bool = False
    begun: bool = False
    cancelled: bool = False  # by the director
    feedback: dict[str, str] = field(default_factory=dict)
    # Empty while it runs. Then done, failed, cancelled, rejected, unconfirmed: it needs a yes, or incomplete: the robot
    # has to ask for an argument.
    outcome: str = ""
    cause: str = ""
    reason: str = ""
    result: str = ""
    bad_argument: BadArgument | None = None

    @property
    def name(self) -> str:
        return self.request.step.variant

    @property
    def step(self) -> Step:
        """With its checked arguments, so that two requests for the same thing are equal."""
        return skill_step(self.name, self.arguments.items())

    @property
    def lanes(self) -> frozenset[str]:
        return frozenset(self.skill.lanes if self.skill else ())


class SkillCalls:
    def __init__(self, out: effects.Outbox, situation: Situation, stopping: Stopping) -> None:
        self.running: list[SkillCall] = []
        self.awaiting_yes: list[SkillCall] = []  # those of an agent, whose turn waits with them
        self._out = out
        self._situation = situation
        self._done: list[SkillCall] = []  # the last few, unless a later call has used their lanes
        self._approved: tuple[str, Step] | None = None
        self._repeats: set[tuple[str, Step]] = set()
        self._callbacks: list[Callable[[SkillCall], None]] = []
        stopping.subscribe(self._cancel_for)

    @property
    def unfinished(self) -> list[SkillCall]:
        return self.running + self.awaiting_yes

    def subscribe(self, on_change: Callable[[SkillCall], None]) -> None:
        """It is called when a call has begun, and when it has ended."""
        self._callbacks.append(on_change)

    def approve(self, turn: str, step: Step) -> None:
        """The person has said yes, so this turn's request for this step is not asked back."""
        self._approved = (turn, step)

    def require_approval(self, turn: str, steps: Iterable[Step]) -> None:
        """This turn may repeat these steps only after a yes. A model that repeats itself must not run a skill twice."""
        self._repeats = {(turn, step) for step in steps}

    def start(self, request: SkillRequest) -> SkillCall:
        """The call to wait for. It may have ended already, or be one that was running anyway."""
        call = self._refused(request) or self._incomplete(request) or self._checked(request)
        if call.outcome:
            return call
        key, by_agent = (request.context.turn, call.step), request.context.by_agent
        # An embedded model takes some questions about a place for a wish to go there.
        doubtful = request.info.source == "model" and self._situation.talk_model.is_on_board and not by_agent
        needs_yes = request.resumed or doubtful or key in self._repeats or (call.skill and call.skill.confirm)
        approved = (request.context.exact and not by_agent) or key == self._approved
        self._approved = None
        asked_for = (it for it in self.running if not (it.cancelled or it.is_way_back))
        if same := next((it for it in asked_for if it.step == call.step), None):
            if not by_agent:
                return same
            self._end(call, "rejected", Cause.UNAVAILABLE, "it is running already")
            return call
        if request.resumed and any(call.step == done.step for done in self._done):
            call.outcome = "done"
        elif needs_yes and by_agent:
            self.awaiting_yes.append(call)
        elif needs_yes and not approved:
            call.outcome = "unconfirmed"
            self._tell(call)
        else:
            self._run(call)
        return call

    def confirm(self, call: SkillCall) -> None:
        if call in self.awaiting_yes:
            self.awaiting_yes.remove(call)
            self._run(call)

    def decline(self, call: SkillCall, reason: str) -> None:
        self._end(call, "rejected", "declined", reason)

    def drive_back(self, led: SkillCall) -> None:
        """Runs its skill again, to `return_to`: in silence, and with the rights of whoever was led."""
        assert led.skill
        step = skill_step(led.name, (led.arguments | {led.skill.destination: led.skill.return_to}).items())
        context = replace(led.request.context, turn=self._out.new_id(), silent=True)
        info = self._out.new_goal(context.turn, led.request.info.source)
        if not (call := self._checked(SkillRequest(step, info, context, written=False, resumed=False))).outcome:
            call.is_way_back = True
            self._run(call)

    def observe(self, incoming: inputs.Input) -> None:
        for call in list(self.running):
            match incoming:
                case inputs.SkillFeedback() if incoming.goal == call.request.info.id:
                    call.feedback = dict(incoming.values) or call.feedback
                    self._note_begun(call)
                case inputs.GoalEnded() if incoming.goal == call.request.info.id:
                    if incoming.outcome == "done":
                        self._note_begun(call)
                    call.result = incoming.text
                    outcome = "failed" if incoming.outcome == "expired" else incoming.outcome
                    if call.cancelled and incoming.cause in _ABORTED:  # the stop has come before our cancel
                        outcome = "cancelled"
                    self._end(call, outcome, incoming.cause, incoming.reason)
                    self._send_what_may_go()
                    if outcome == "done" and not (call.cancelled or call.is_way_back):
                        self._run_what_follows(call)

    def _run(self, call: SkillCall) -> None:
        self.cancel([other for other in self.running if other.lanes & call.lanes])
        self.running.append(call)
        self._send_what_may_go()

    def _run_what_follows(self, call: SkillCall) -> None:
        name, info = call.skill.then if call.skill else "", call.request.info
        if skill := self._situation.profile.skills.get(name):
            step = skill_step(name, [(key, value) for key, value in call.arguments.items() if key in skill.arguments])
            goal = self._out.new_goal(info.turn, info.source, id=f"{info.id}-then")
            if not (following := self._checked(replace(call.request, step=step, info=goal))).outcome:
                self._run(following)

    def _refused(self, request: SkillRequest) -> SkillCall | None:
        """Before any question is asked, since the gate would refuse it afterwards."""
        if not (refusal := self._situation.capabilities.refusal(request.step, request.info.source)):
            return None
        call = SkillCall(request, self._situation.profile.skills.get(request.step.variant))
        self._end(call, "rejected", refusal.cause, refusal.reason)
        return call

    def _incomplete(self, request: SkillRequest) -> SkillCall | None:
        """The call, if all that is missing or wrong can be asked for. A program is never asked back."""
        skill = self._situation.profile.skills.get(request.step.variant)
        if not (skill and skill.asks) or request.context.exact:
            return None
        try:
            given = arguments_of(request.step)
        except BadArgument:
            return None
        valid, refused = valid_arguments(skill, given, self._situation.profile.places)
        askable = {name for name, argument in skill.arguments.items() if argument.ask}
        required = {name for name, argument in skill.arguments.items() if argument.is_required}
        if askable <= valid.keys() or not (required <= valid.keys() and askable >= set(refused)):
            return None
        was_done = request.resumed and any(done.name == request.step.variant for done in self._done)
        call = SkillCall(request, skill, given, outcome="done" if was_done else "incomplete")
        if not was_done:
            self._tell(call)
        return call

    def _checked(self, request: SkillRequest) -> SkillCall:
        profile = self._situation.profile
        call = SkillCall(request, profile.skills.get(request.step.variant))
        if not call.skill:
            known = ", ".join(profile.skills) or "none"
            self._end(call, "rejected", "unknown", f'"{call.name}" is not a skill. The skills: {known}')
            return call
        try:
            checked = check_arguments(call.skill, arguments_of(request.step), profile.places)
        except BadArgument as error:
            call.bad_argument = error
            self._end(call, "rejected", "arguments", str(error))
            return call
        call.arguments = checked.as_texts
        for note in checked.notes:
            self._out.notice(f"{request.step}: {note}", request.context.turn)
        return call

    def _send_what_may_go(self) -> None:
        """A call that replaces another waits until that one has given its lanes back."""
        for call in self.running:
            if not call.sent and not any(other.sent and other.lanes & call.lanes for other in self.running):
                call.sent = True
                info = call.request.info
                self._done = [it for it in self._done if it.step != call.step and not it.lanes & call.lanes]
                fresh = self._out.new_goal(info.turn, info.source, id=info.id)
                self._out.add(effects.RunSkill(fresh, call.name, tuple(call.arguments.items())))

    def _cancel_for(self, order: StopOrder) -> None:
        if order.scope in (StopScope.ALL, StopScope.BASE):
            self._approved = None
            calls = [call for call in self.unfinished if order.scope is StopScope.ALL or "base" in call.lanes]
            calls = [call for call in calls if call.name != self._situation.profile.help.skill]
            self.cancel([call for call in calls if not (order.emergency and call.skill and call.skill.while_stopped)])

    def cancel(self, calls: list[SkillCall]) -> None:
        for call in calls:
            was_cancelled = call.cancelled
            call.cancelled = True
            if not call.sent:
                self._end(call, "cancelled", "", "stopped")
            elif not was_cancelled:
                self._out.add(effects.Cancel(call.request.info.id))

    def _note_begun(self, call: SkillCall) -> None:
        if not call.begun:
            call.begun = True
            self._report(call, "started")
            self._tell(call)

    def _end(self, call: SkillCall, outcome: str, cause: str, reason: str) -> None:
        self.running = [other for other in self.running if other is not call]
        self.awaiting_yes = [other for other in self.awaiting_yes if other is not call]
        call.outcome = outcome
        call.cause = cause
        call.reason = reason
        if outcome == "done":
            self._done = [*self._done[-_DONE_REMEMBERED:], call]
        self._report(call, outcome)
        if outcome in ("failed", "rejected"):
            self._out.notice(
                f"{call.request.step} {'is rejected' if outcome == 'rejected' else outcome}: {reason}",
                call.request.context.turn,
                cause if outcome == "rejected" else "",
            )
        self._tell(call)

    def _report(self, call: SkillCall, state: str) -> None:
        info = call.request.info
        arguments = ", ".join(f"{name}={value}" for name, value in call.arguments.items())
        about = Event(
            "skill", turn=call.request.context.turn, id=info.id, source=info.source, kind=call.name, text=arguments
        )
        reason = call.result if state == "done" and call.request.context.by_agent else call.reason
        self._out.add(replace(about, state=state, reason=reason, cause=call.cause))

    def _tell(self, call: SkillCall) -> None:
        for on_change in self._callbacks:
            on_change(call)
