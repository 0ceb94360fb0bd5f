"""The real director and gate, joined as the nodes join them. Nothing in here reaches outside the process."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from avatar_bringup.rehearsal.body import ObedientBody
from avatar_bringup.rehearsal.script import PretendedServer
from avatar_bringup.rehearsal.setting import Setting
from avatar_bringup.rehearsal.skill_server import PretendedRun
from avatar_bringup.rehearsal.speaker import WORD_S, SilentSpeaker
from avatar_core.language.guess import guess_language
from avatar_core.protocol.causes import Cause
from avatar_core.protocol.events import Event
from avatar_core.protocol.steps import Step
from avatar_core.protocol.visuals import CHOICES
from avatar_director.director import effects, inputs
from avatar_director.director.decisions import Director
from avatar_director.director.dialogue.request_checks import checked_request
from avatar_director.director.start import Start
from avatar_skills.run import RunEnd, RunState
from rig_control.motion_server import outputs
from rig_control.motion_server.leases import LeaseAnswer
from rig_control.motion_server.limiter import TICK_S

_HEARTBEAT_S = 0.25
_IDLE_S, _IDLE_TICK_S = 60.0, 5.0  # after so long with nothing to do, time passes in such strides
_END_OF_TURN_S = 0.7
_SETTLE_S = 2.0  # of rest, after which the robot has nothing more to say
_LONGEST_TURN_S = 3700.0  # longer than any skill may take


@dataclass
class Seen:
    """What the robot has done in one turn."""

    said: list[str] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    skills: list[tuple[str, dict[str, str]]] = field(default_factory=list)
    help: list[str] = field(default_factory=list)
    intents: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    buttons: tuple[str, ...] = ()


class RehearsedRobot:
    def __init__(self, setting: Setting, folder: Path, now: float, *, screen: bool) -> None:
        self.now = now
        self.servers: dict[str, PretendedServer] = {}
        self._setting = setting
        self._seen = Seen()
        self._pending: deque[Callable[[], object]] = deque()  # so that no part is called while it is deciding
        self._requests = 0
        self._busy_at = now
        self._motion = inputs.Motion()
        self._runs: dict[str, tuple[effects.RunSkill, PretendedRun]] = {}
        self._director = Director(Start(setting.profile, setting.director, "test", setting.director.seed or 1))
        self._speaker = SilentSpeaker(self._tell)
        self._body = ObedientBody(setting, folder, now, lambda output: self._soon(self._hear_gate, output))
        self._gate = self._body.gate
        for news in (inputs.TalkModel("none"), inputs.Audience(screen), inputs.GraphReady()):
            self._tell(news)
        self.wait(_HEARTBEAT_S)

    def take_seen(self) -> Seen:
        seen, self._seen = self._seen, Seen(buttons=self._seen.buttons)
        return seen

    def hear(self, text: str, language: str = "") -> None:
        profile, id, start = self._setting.profile, self._new_id(), self.now
        present = self._director.status.language
        language = language or guess_language(text, profile.languages, present, roots=profile.language_packs)
        self._tell(inputs.TalkButton(held=True))
        self._tell(inputs.Utterance(id, "started", start=start, end=start))
        self.wait(len(text.split()) * WORD_S + _END_OF_TURN_S)
        self._screen_for_help(text)
        self._tell(inputs.Utterance(id, "final", text, language, start, self.now - _END_OF_TURN_S))
        self._tell(inputs.TalkButton(held=False))
        self._deliver()

    def type(self, text: str) -> None:
        request = inputs.Submitted(self._new_id(), "say", "typed", text)
        self._screen_for_help(text)
        self._tell(checked_request(request, self._setting.profile, open_turns=self._director.open_turns))
        self._deliver()

    def set_emergency_stop(self, on: bool) -> None:
        if on:
            self._gate.emergency_stop("the test has pressed it", self.now)
        else:
            self._gate.release(self.now)
        self._deliver()

    def wait(self, seconds: float) -> None:
        end = self.now + seconds
        while self.now < end:
            self._tick(end)

    def wait_until_done(self) -> None:
        self._busy_at = self.now
        end = self.now + _LONGEST_TURN_S
        while self.now < min(self._busy_at + _SETTLE_S, end):
            self._tick(end)

    def _tick(self, end: float) -> None:
        is_still = self._gate.still(self.now)
        is_idle = is_still and self.now - self._busy_at > _IDLE_S
        self.now = min(self.now + (_IDLE_TICK_S if is_idle else _HEARTBEAT_S if is_still else TICK_S), end)
        self._body.tick(self.now)
        self._speaker.tick(self.now)
        self._deliver()
        for id, (_, run) in list(self._runs.items()):
            run.tick(self.now)
            if run.life.state is RunState.OVER:
                del self._runs[id]
        self._tell(inputs.Tick())
        self._deliver()
        if self._director.status.busy or self._speaker.busy:
            self._busy_at = self.now

    def _new_id(self) -> str:
        self._requests += 1
        return f"visitor-{self._requests}"

    def _screen_for_help(self, text: str) -> None:
        if (model := self._setting.help) and (need := model.need_in(text)):
            self._tell(inputs.HelpMeant(text, need))

    def _soon(self, work: Callable[..., object], *arguments: Any) -> None:
        self._pending.append(partial(work, *arguments))

    def _deliver(self) -> None:
        while self._pending:
            self._pending.popleft()()

    def _tell(self, news: inputs.Input) -> None:
        self._soon(self._decide, news)

    def _decide(self, news: inputs.Input) -> None:
        match news:
            case inputs.Speech(state="started"):
                self._seen.said.append(news.text)
                self._tell(inputs.Busied())
            case inputs.SkillFeedback():
                order, _ = self._runs[news.goal]
                self._seen.skills.append((order.name, dict(order.arguments)))
        for effect in self._director.handle(self.now, news):
            self._carry_out(effect)

    def _carry_out(self, effect: effects.Effect) -> None:
        now, gate = self.now, self._gate
        match effect:
            case Event(type="help"):
                self._seen.help.append(effect.kind)
            case Event(type="notice"):
                self._seen.notices.append(effect.text)
            case Event(type="verdict") if effect.verdict != "interrupt":
                self._seen.notices.append(f"The words were ignored: {effect.reason}.")
            case effects.Speak():
                self._speaker.add(effect)
            case effects.Perform():
                gate.submit(effect.info.id, effect.info, [effect.step], None, now)
            case effects.Generate():
                self._tell(inputs.GoalEnded(effect.info.id, "failed", "a test has no language model", "no_model"))
            case effects.LookUp():
                found = self._setting.documents.look_up(effect.request, datetime.fromtimestamp(self.now, UTC))
                self._tell(inputs.LookedUp(effect.id, found))
            case effects.MatchSkill():
                match = self._setting.matcher.match(effect.text, effect.language)
                self._tell(
                    inputs.SkillMatched(effect.goal, *((match.skill, match.arguments, match.sure) if match else ()))
                )
            case effects.RunSkill():
                server = self.servers.get(effect.name, PretendedServer())
                self._runs[effect.info.id] = (
                    effect,
                    PretendedRun(effect, self._setting.profile, server, gate, self._tell, now),
                )
            case effects.PlayMusic() if "play_music" not in self._setting.gate.deny:
                self._seen.steps.append(Step("play_music", query=effect.query))
                self._tell(inputs.GoalEnded(effect.info.id, "done"))
            case effects.PlayMusic():
                self._tell(inputs.GoalEnded(effect.info.id, "rejected", "music is denied", Cause.NOT_ALLOWED))
            case effects.Show():
                self._seen.buttons = effect.shown.items if effect.shown.kind == CHOICES else ()
                if effect.shown.kind == "clip":
                    self._tell(inputs.ClipEnded(effect.shown.id))
            case effects.Announce():
                self._seen.intents.append(effect.intent.name)
            case effects.Cancel():
                self._cancel(effect.goal)
            case effects.Stop():
                self._seen.steps.append(Step("stop_music") if effect.scope == "music" else Step("stop"))
                gate.stop(effect.scope, effect.turn, "stopped on request", now)
                if effect.scope in ("all", "speech"):
                    self._speaker.cut(lambda speak: speak.info.turn != effect.turn, now)
            case effects.LatchEmergencyStop():
                self._seen.steps.append(Step("emergency_stop"))
                gate.emergency_stop("a visitor has asked for it", now)
            case effects.EndHold():
                self._tell(inputs.HoldEnded(effect.id, gate.go_on(now)))

    def _cancel(self, goal: str) -> None:
        self._speaker.cut(lambda speak: speak.info.id == goal, self.now)
        self._gate.cancel(goal, self.now)
        if goal in self._runs:
            self._runs[goal][1].life.abandon(RunEnd("cancelled", reason="its client cancelled it"), self.now)

    def _hear_gate(self, output: outputs.Output) -> None:
        match output:
            case outputs.Report(state="started"):
                self._seen.steps.append(output.step)
            case outputs.Result():
                self._tell(inputs.GoalEnded(str(output.handle), output.outcome, output.reason, output.cause))
            case outputs.Notice():
                self._seen.notices.append(output.text)
            case LeaseAnswer() if output.terms.info.id in self._runs:
                self._runs[output.terms.info.id][1].life.hear_gate(output.state, output.reason, self.now, output.cause)
            case outputs.Silence():
                self._speaker.cut(lambda speak: speak.info.turn != output.spare_turn, self.now)
                self._tell(inputs.StopSeen("all", output.spare_turn, output.source, output.reason, output.emergency))
            case outputs.GateState():
                same = {name: getattr(output, name) for name in ("emergency_cause", "base_held", "base_motion")}
                self._change_motion(
                    emergency_stopped=bool(output.emergency_reason), lying=output.posture == "lying", **same
                )
            case outputs.Activity():
                self._change_motion(moving=output.on_request, only_expressive=output.only_expressive)
            case outputs.GateCapabilities():
                kinds = tuple(output.kinds), tuple(output.model_kinds), tuple(output.unprompted_kinds)
                self._tell(inputs.Capabilities(*kinds, tuple(output.refusals)))

    def _change_motion(self, **changes: Any) -> None:
        self._motion = replace(self._motion, **changes)
        self._tell(self._motion)
