"""Runs the state machine of `states.py` for each utterance, and tells the dialogue what to do."""

from dataclasses import dataclass, field

from avatar_core.protocol.events import Event
from avatar_core.protocol.steps import Step
from avatar_director.director import effects, inputs
from avatar_director.director.settings import DirectorSettings
from avatar_director.director.situation import Situation
from avatar_director.director.step_kinds import EMERGENCY_STOP, adds_to, stops_music
from avatar_director.director.stopping import StopCause, StopOrder, Stopping, StopScope
from avatar_director.director.turn_taking.assessment import NO_WORDS, Assessment, Assessor, RobotActivity
from avatar_director.director.turn_taking.judge_model import JudgeCall
from avatar_director.director.turn_taking.listening import Listening
from avatar_director.director.turn_taking.own_voice import OwnVoice
from avatar_director.director.turn_taking.states import (
    HOLDS_THE_FLOOR,
    MAY_INTERRUPT,
    TRANSITIONS,
    Action,
    FloorState,
    Trigger,
)
from avatar_director.judge.rules import Verdict

_BEFORE_A_STOP = Verdict("noise", "it began before a stop")
_HEARING_LOST = Verdict("noise", "the robot has stopped listening")


@dataclass(frozen=True)
class Cue:
    """What the dialogue is to do about an utterance."""

    utterance: inputs.Utterance
    turn: str  # the id of the turn that it may become
    stops: frozenset[Step]  # those that it has already caused
    moving: bool  # the robot moves, or did until these words stopped it
    actions: tuple[Action, ...]


@dataclass
class _Tracked:
    """One utterance so far."""

    utterance: inputs.Utterance
    turn: str
    state: FloorState = FloorState.IGNORED
    stops: set[Step] = field(default_factory=set)
    moving: bool = False
    judge_call: JudgeCall | None = None

    def cue(self, actions: list[Action]) -> Cue:
        return Cue(self.utterance, self.turn, frozenset(self.stops), self.moving, tuple(actions))


class TurnTaking:
    def __init__(
        self,
        out: effects.Outbox,
        situation: Situation,
        listening: Listening,
        stopping: Stopping,
        settings: DirectorSettings,
    ) -> None:
        self.own_voice = OwnVoice()
        self.listening = listening
        self._out = out
        self._stopping = stopping
        self._settings = settings
        self._assessor = Assessor(situation, listening, self.own_voice)
        self._utterances: list[_Tracked] = []  # those that are being judged, and last the newest
        self._last_stop: float | None = None
        stopping.subscribe(self._drop_older_speech)

    @property
    def person_has_floor(self) -> bool:
        """Whether someone is speaking to the robot, or has spoken and is yet to be judged."""
        return any(tracked.state in HOLDS_THE_FLOOR for tracked in self._utterances)

    @property
    def person_may_interrupt(self) -> bool:
        return any(tracked.state in MAY_INTERRUPT for tracked in self._utterances)

    @property
    def speculative_turn(self) -> str:
        """The turn that has begun although the person may yet go on."""
        return next((one.turn for one in self._utterances if one.state is FloorState.SPECULATING), "")

    def observe(self, incoming: inputs.Input, activity: RobotActivity) -> list[Cue]:
        if self._last_stop is None or self._out.clock_went_back:  # any earlier speech may have been stopped
            self._last_stop = self._out.now
        match incoming:
            case inputs.Utterance() if self.listening.mode != "muted":
                return [self._hear(incoming, activity)]
            case inputs.GoalEnded() | inputs.Tick():
                return self._collect_verdicts(incoming)
            case inputs.Switched(listening_mode="muted") | inputs.NodeLost("listener"):
                return [one.cue(self._fire(one, Trigger.HEARING_LOST, _HEARING_LOST)) for one in self._utterances]
            case inputs.Speech():
                self.own_voice.follow(self._out.now, incoming)
            case inputs.NodeLost("speaker"):
                self.own_voice.fall_silent()
            case inputs.ProfileChosen() | inputs.ProfileEdited():
                self._assessor.adopt(incoming.profile)
        return []

    def speculate(self) -> None:
        """The dialogue has taken the newest utterance as a turn, in a pause."""
        self._fire(self._utterances[-1], Trigger.ANSWER_BEGUN)

    def _hear(self, utterance: inputs.Utterance, activity: RobotActivity) -> Cue:
        tracked = self._tracked_for(utterance)
        earlier_text = tracked.utterance.text
        tracked.utterance = utterance
        actions: list[Action] = []
        if tracked.state is FloorState.SPECULATING:
            if utterance.state == "dropped" or (utterance.state == "final" and utterance.text == earlier_text):
                return tracked.cue(self._fire(tracked, Trigger.PERSON_WAS_DONE))
            actions += self._fire(tracked, Trigger.PERSON_WENT_ON)
            tracked.turn = self._out.new_id()

        assessment = self._assessor.assess(utterance, activity, holds_the_floor=tracked.state in HOLDS_THE_FLOOR)
        self._fire(tracked, assessment.addressing)
        tracked.moving = activity.moving or (tracked.moving and bool(tracked.stops))
        new_stop = assessment.stop if assessment.stop and adds_to(assessment.stop.step, tracked.stops) else None
        if new_stop:
            tracked.stops.add(new_stop.step)
            if assessment.busy and not stops_music(new_stop.step):
                self._fire(tracked, Trigger.STOP_WORD, Verdict("interrupt", "a stop word"))
        if assessment.words:
            actions += self._fire(tracked, assessment.words, _verdict_to_report(tracked, assessment), assessment)
        if new_stop:
            self._stopping.stop(new_stop.step, tracked.turn, "voice", StopCause(new_stop.rule, utterance.text))
        return tracked.cue(actions)

    def _tracked_for(self, utterance: inputs.Utterance) -> _Tracked:
        for tracked in self._utterances:
            if tracked.utterance.id == utterance.id and tracked.state not in (FloorState.JUDGING, FloorState.ENDED):
                return tracked
        tracked = _Tracked(utterance, self._out.new_id())
        self._utterances = [older for older in self._utterances if older.state is FloorState.JUDGING] + [tracked]
        if self._last_stop is not None and utterance.start < self._last_stop:
            self._fire(tracked, Trigger.STOPPED)
        return tracked

    def _collect_verdicts(self, incoming: inputs.GoalEnded | inputs.Tick) -> list[Cue]:
        cues = []
        for tracked in self._utterances:
            call = tracked.judge_call if tracked.state is FloorState.JUDGING else None
            if call and (verdict := call.verdict(incoming)):
                trigger = Trigger.JUDGED_INTERRUPTION if verdict.verdict == "interrupt" else Trigger.JUDGED_HARMLESS
                cues.append(tracked.cue(self._fire(tracked, trigger, verdict)))
        return cues

    def _drop_older_speech(self, order: StopOrder) -> None:
        if order.scope not in (StopScope.ALL, StopScope.BASE):
            return
        self._last_stop = self._out.now
        for tracked in self._utterances:
            if tracked.turn == order.spared_turn:
                # The recogniser is behind the person, who may already have begun their next sentence.
                self._last_stop = tracked.utterance.start
            elif EMERGENCY_STOP not in tracked.stops:  # the gate answers an emergency stop with a stop of its own
                self._fire(tracked, Trigger.STOPPED, _BEFORE_A_STOP)

    def _fire(
        self, tracked: _Tracked, trigger: Trigger, verdict: Verdict = NO_WORDS, assessment: Assessment | None = None
    ) -> list[Action]:
        """The only place where a state changes. Returns the transition's actions, after doing our own."""
        tracked.state, *actions = TRANSITIONS[tracked.state].get(trigger, (tracked.state,))
        heard = tracked.utterance
        if Action.CANCEL_JUDGE in actions and tracked.judge_call:
            tracked.judge_call.cancel()
        if Action.ASK_JUDGE in actions and assessment:
            timeout_s = self._settings.judge_timeout_s
            tracked.judge_call = JudgeCall(self._out, tracked.turn, heard, assessment.played, timeout_s)
        unexplained = assessment and assessment.busy and not tracked.stops
        if Action.REPORT in actions or (Action.REPORT_IF_BUSY in actions and unexplained):
            self._out.add(
                Event("verdict", id=heard.id, text=heard.text, verdict=verdict.verdict, reason=verdict.reason)
            )
        return actions


def _verdict_to_report(tracked: _Tracked, assessment: Assessment) -> Verdict:
    if tracked.state is FloorState.OUTDATED:
        return _BEFORE_A_STOP
    if tracked.state is FloorState.IGNORED and assessment.verdict.verdict != "echo":
        return Verdict("noise", assessment.why_ignored)
    return assessment.verdict
