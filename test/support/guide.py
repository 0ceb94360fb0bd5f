"""A rehearsed robot with skills, whose node the test plays."""

from avatar_director.director import effects, inputs
from support.rehearsal import Rehearsal
from support.skill_profiles import PROFILE

TOUR = "Follow me. [[CMD:SKILL lead place=dinosaurs]] Here they are. They are old."


class Guide(Rehearsal):
    def __init__(self, **profile):
        super().__init__(PROFILE | profile)
        self._played = 0

    @property
    def runs(self):
        return [(run.name, dict(run.arguments)) for run in self.all(effects.RunSkill)]

    @property
    def goal(self):
        return self.all(effects.RunSkill)[-1].info.id

    @property
    def states(self):
        return [event.state for event in self.events("skill")]

    def listen(self):
        """Plays all that it has to say, and returns it."""
        first = self._played
        self.wait(0.6)
        while self._played < len(self.spoken):
            self._played += 1
            self.play(self._played - 1)
        self.wait(0.3)
        return " ".join(self.spoken[first:])

    def begin_run(self, **feedback):
        self.give(inputs.SkillFeedback(self.goal, tuple(feedback.items())))
        return self.listen()

    def end_run(self, outcome="done", cause="", reason="", text=""):
        self.give(inputs.GoalEnded(self.goal, outcome, reason, cause, text))
        return self.listen()

    def match(self, name="", sure=True, **arguments):
        self.give(inputs.SkillMatched(self.all(effects.MatchSkill)[-1].goal, name, tuple(arguments.items()), sure))

    def ask_model(self, text="Could you do something about it?"):
        self.type(text)
        self.match()


def leading(**profile):
    robot = Guide(**profile)
    robot.say("Take me to the dinosaurs")
    assert robot.begin_run() == "Follow me to the dinosaurs."
    return robot
