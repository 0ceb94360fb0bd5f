"""Speech, stops, late answers and restarts in any order: nothing from before a stop is said or done after it.

Each request is marked with the number of stops that came before it. A request carries its mark in its words or in the
length of its walk, and the model repeats it. So each effect shows when it was asked for.
"""

import re

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from avatar_core.protocol.steps import Step
from avatar_director.director import effects, inputs
from avatar_director.director.turn_taking.states import ENDS, TRANSITIONS, FloorState
from support.rehearsal import Rehearsal

FIRST_MARK = 20
SENTENCES = ["the kitchen number {mark} perhaps", "What is number {mark}?", "walk forward {mark} centimeters"]
REPLIES = [
    "[[CMD:WALK_FORWARD {metres}m]] Say {mark}. Again {mark}. Still {mark}. [[CMD:WALK_FORWARD {metres}m]] End {mark}.",
    "Wait for {mark}. [[RESEARCH: number {mark}]]",
]


def mark_in(text):
    return int(re.findall(r"\d+", text)[-1])


class AnyOrder(RuleBasedStateMachine):
    @initialize(talking=st.booleans())
    def start(self, talking):
        self.mark, self.utterance, self.checked, self.pending, self.utterances = FIRST_MARK, None, 0, [], 0
        self.robot = Rehearsal({"models": {"judge": {}, "research": {}}}, rest_after_s=0)
        if talking:
            self.request("speak")
            self.robot.play(0, words=1)

    def text(self, template, mark):
        return template.format(mark=mark, metres=mark / 100)

    def report(self, state, text=""):
        id, start, _ = self.utterance
        self.robot.now += 0.1
        self.robot.give(inputs.Utterance(id, state, text, "en", start, self.robot.now))
        if state in ("final", "dropped"):
            self.utterance = None

    def begin(self, text):
        self.utterances += 1
        self.robot.now += 0.1
        self.utterance = (f"u{self.utterances}", self.robot.now, text)

    @rule(sentence=st.sampled_from(SENTENCES), state=st.sampled_from(["", "started", "partial", "paused", "final"]))
    def speak(self, sentence, state):
        """With no state, the listener has yet to tell anything of it."""
        if not self.utterance:
            self.begin(self.text(sentence, self.mark))
        if state:
            self.report(state, "" if state == "started" else self.utterance[2])

    @precondition(lambda self: self.utterance)
    @rule()
    def finish_speaking(self):
        self.report("final", self.utterance[2])

    @rule(kind=st.sampled_from(["say", "speak", "ask", "present", "do"]))
    def request(self, kind):
        text = self.text(REPLIES[0] if kind == "present" else "Number {mark}, please.", self.mark)
        self.robot.submit(kind, text, [Step("walk", "forward", distance_m=self.mark / 100)] * 2)

    @rule(how=st.sampled_from(["spoken", "typed", "interrupt", "topic", "emergency"]))
    def stop(self, how):
        robot = self.robot
        if how == "spoken" and self.utterance:
            self.finish_speaking()
        self.nothing_is_from_before_the_last_stop()
        self.mark += 1
        robot.now += 0.1
        if how == "spoken":
            self.begin("Stop!")
            self.report("final", "Stop!")
        elif how == "typed":
            robot.type("stop")
        elif how == "interrupt":
            robot.submit("interrupt")
        elif how == "topic":
            robot.give(inputs.StopSeen("all"))
        else:
            robot.give(inputs.Motion(emergency_stopped=True))
            robot.give(inputs.Motion())

    @precondition(lambda self: self.pending)
    @rule(data=st.data(), reply=st.sampled_from(REPLIES), whole=st.booleans())
    def answer(self, data, reply, whole):
        """Any goal so far, also one that was cancelled, or sent by an earlier director."""
        goal = data.draw(st.sampled_from(self.pending[::-1]))
        text = ""
        if isinstance(goal, effects.Speak):
            self.robot.give(inputs.Speech(goal.info.id, "finished" if whole else "playing", goal.text))
        elif isinstance(goal, effects.Generate):
            text = "interrupt" if goal.role == "judge" else self.text(reply, mark_in(goal.messages[-1].content))
            self.robot.give(inputs.ReplyGrew(goal.info.id, text))
        if whole:
            self.pending.remove(goal)
            self.robot.give(inputs.GoalEnded(goal.info.id, "done", text=text))

    @rule(seconds=st.sampled_from([0.25, 2.0]))
    def wait(self, seconds):
        self.robot.wait(seconds)

    @rule()
    def restart(self):
        self.robot.now += 0.1
        self.robot.restart()

    @invariant()
    def nothing_is_from_before_the_last_stop(self):
        new, self.checked = self.robot.log[self.checked :], len(self.robot.log)
        self.pending += [effect for effect in new if hasattr(effect, "info")]
        for effect in new:
            if isinstance(effect, effects.Speak) and re.search(r"\d", effect.text):
                assert mark_in(effect.text) == self.mark
            elif isinstance(effect, effects.Perform):
                assert round(effect.step.distance_m * 100) == self.mark


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(max_examples=80, stateful_step_count=40)


def test_every_state_in_which_words_can_come_has_a_way_out_for_each_end():
    for state in set(FloorState) - {FloorState.BACKCHANNEL, FloorState.SPECULATING, FloorState.JUDGING}:
        for end in ENDS:
            assert TRANSITIONS[state].get(end, (state,))[0] in (FloorState.ENDED, FloorState.JUDGING), (state, end)
