"""The director's decisions on a hand-driven clock, with the test in the part of every other node."""

from dataclasses import replace

from avatar_core.profile.file import Profile
from avatar_core.protocol.events import Event
from avatar_core.protocol.steps import KINDS
from avatar_director.director import effects, inputs
from avatar_director.director.decisions import Director
from avatar_director.director.settings import DirectorSettings
from avatar_director.director.start import Earlier, Start

START = 1_800_000_000.0  # Friday, 2027-01-15, 08:00 UTC


class Rehearsal:
    """`log` holds every effect so far."""

    def __init__(self, profile=None, *, stored=(), earlier=None, unprompted=tuple(KINDS), **settings):
        self.now, self.log, self._utterances = START, [], 0
        settings = DirectorSettings(**{"time_zone": "Europe/Berlin", "start_id": "this"} | settings)
        self._start = Start(Profile(**profile or {}), settings, "run", 1, stored, earlier or Earlier())
        self._capabilities = inputs.Capabilities(tuple(KINDS), tuple(KINDS), unprompted)
        self.director = Director(self._start)
        self.give(self._capabilities)

    def restart(self):
        """As after a crash: the new director knows nothing of the old one."""
        self.director = Director(replace(self._start, run_id=f"run{len(self.log)}at{self.now}"))
        self.give(self._capabilities)

    def give(self, news):
        new = self.director.handle(self.now, news)
        self.log += new
        return new

    def wait(self, seconds):
        self.now += seconds
        return self.give(inputs.Tick())

    def all(self, kind):
        return [effect for effect in self.log if isinstance(effect, kind)]

    def events(self, type, **fields):
        return [e for e in self.all(Event) if e.type == type and fields.items() <= vars(e).items()]

    @property
    def spoken(self):
        return [speak.text for speak in self.all(effects.Speak)]

    @property
    def steps(self):
        return [str(perform.step) for perform in self.all(effects.Perform)]

    @property
    def cancelled(self):
        return {cancel.goal for cancel in self.all(effects.Cancel)}

    @property
    def request(self):
        return self.all(effects.Generate)[-1]

    @property
    def prompt(self):
        return [(message.role, message.content) for message in self.request.messages]

    def submit(self, kind, text="", steps=(), source="typed"):
        return self.give(inputs.Submitted(f"turn{len(self.log)}", kind, source, text, steps=tuple(steps)))

    def type(self, text):
        return self.submit("say", text)

    def begin(self):
        self._utterances += 1
        self._began = self.now
        return self.go_on("started")

    def go_on(self, state, text="", language="en", **verdict):
        silence_s = {"paused": 0.3, "final": 0.7}.get(state, 0.0)
        self.now += 0.0 if state == "started" else 0.4 + silence_s
        times = (self._began, self.now - silence_s)
        return self.give(inputs.Utterance(f"u{self._utterances}", state, text, language, *times, **verdict))

    def say(self, text, language="en"):
        """A whole utterance, with no early transcript."""
        return self.begin() + self.go_on("final", text, language)

    def reply(self, text, *, outcome="done", cause=""):
        """The model writes `text` and, unless the outcome is None, ends."""
        goal = self.request.info.id
        new = self.give(inputs.ReplyGrew(goal, text))
        return new + (self.give(inputs.GoalEnded(goal, outcome, cause, cause, text)) if outcome else [])

    def play(self, number, words=None):
        """The speaker plays that many words of a Speak goal, or all of it to its end."""
        speak = self.all(effects.Speak)[number]
        played = " ".join(speak.text.split()[:words])
        new = self.give(inputs.Speech(speak.info.id, "playing", speak.text, played))
        if words is None:
            new += self.give(inputs.Speech(speak.info.id, "finished", speak.text, played))
            new += self.give(inputs.GoalEnded(speak.info.id, "done", text=played))
        return new

    def end_step(self, outcome="done"):
        return self.give(inputs.GoalEnded(self.all(effects.Perform)[-1].info.id, outcome, outcome))

    def chat(self, text, answer):
        """A typed turn, to its end."""
        self.type(text)
        self.reply(answer)
        self.play(-1)
