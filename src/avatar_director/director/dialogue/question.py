"""The one owner of the open question. An answer belongs to the last question that this visitor has heard."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from avatar_core.language.answers import yes_or_no
from avatar_core.protocol.visuals import CHOICES, Visual, bounded
from avatar_director.director import effects, inputs
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.director.response.turn import Turn
from avatar_director.director.response.turns import Turns
from avatar_director.director.situation import Situation
from avatar_director.director.stopping import EndReason
from avatar_director.parser.direct import Parsed

ANSWER_S = 20.0  # counted from the end of the question
_PAUSE_S = 0.7  # before a question comes back
_MOST_RETURNS = 3  # in a row. After that the visitor has moved on


class Question:
    """By itself it takes no answer. Whoever answers the next words may look at its `choices`."""

    timeout_s = ANSWER_S
    comes_back = False  # after the robot has talked about something else, `ask_again` is called
    text = ""  # the heading of its buttons
    buttons: tuple[str, ...] = ()

    def __init__(self, choices: tuple[str, ...] = ()) -> None:
        self.choices = choices

    def takes(self, text: str, parsed: Parsed) -> bool:
        """Whether `answer` is to get these words. It must change nothing."""
        return False

    def has_button(self, text: str) -> bool:
        """Such words are an answer even if they also name a step."""
        return False

    def takes_early(self, text: str, parsed: Parsed) -> bool:
        """Whether these words clearly answer it, although it has not come back yet."""
        return False

    def answer(self, exchange: Exchange, parsed: Parsed) -> None:
        pass

    def ask_again(self, language: str) -> None:
        pass


class YesOrNo(Question):
    def __init__(self, situation: Situation, on_yes: Callable[[Exchange], None], *, going_on: bool = False) -> None:
        """`going_on`: it asks whether to continue, so "go on" is a yes."""
        super().__init__()
        self._situation = situation
        self._on_yes = on_yes
        self._going_on = going_on

    def takes(self, text: str, parsed: Parsed) -> bool:
        return self._reading(text) is not None

    def answer(self, exchange: Exchange, parsed: Parsed) -> None:
        if not self._reading(exchange.text):
            exchange.turn.say_line("skill_declined", remembered=True)
        elif exchange.late:
            exchange.turn.say_line("too_late")
        else:
            self._on_yes(exchange)

    def _reading(self, text: str) -> bool | None:
        profile = self._situation.profile
        if (agrees := yes_or_no(text, profile.packs, profile.called)) is not None:
            return agrees
        return True if self._going_on and self._situation.parser.resumes(text) else None


class ProgramQuestion(Question):
    """A program has asked it through the robot. Any answer goes back to that program, and to no model."""

    def __init__(self, out: effects.Outbox, turns: Turns, turn: Turn, timeout_s: float) -> None:
        super().__init__()
        self.timeout_s = timeout_s or 10.0
        self.turn = turn
        self._out = out
        self._turns = turns

    def takes(self, text: str, parsed: Parsed) -> bool:
        return not parsed.stop

    def answer(self, exchange: Exchange, parsed: Parsed) -> None:
        self._out.add(replace(exchange.heard, turn=self.turn.id))
        self._turns.cancel([self.turn], EndReason.ANSWERED)


class Questions:
    def __init__(self, out: effects.Outbox, turns: Turns) -> None:
        self._out = out
        self._turns = turns
        # Each turn with its question. An earlier one stays only until the turn that replaces it is committed.
        self._asked: dict[Turn, Question] = {}
        self._waiting_since: float | None = None
        self._talked_over = False  # the last words that the visitor heard may have been another question
        self._unfinished: Question | None = None  # the last one that comes back, open or not
        self._returns = 0
        self._busy_at = 0.0

    @property
    def open(self) -> Question | None:
        return None if self._talked_over else self._last[1]

    @property
    def of_a_program(self) -> ProgramQuestion | None:
        return question if isinstance(question := self.open, ProgramQuestion) else None

    @property
    def turn(self) -> Turn | None:
        """The one that has asked the open question."""
        return self._last[0] if self.open else None

    @property
    def unfinished(self) -> Question | None:
        return self._unfinished

    @property
    def buttons(self) -> Visual | None:
        turn, question = self.turn, self.open
        if not (turn and question and question.buttons):
            return None
        return bounded(Visual(CHOICES, question.text, items=question.buttons, id=f"{turn.id}-choices"))[0]

    @property
    def _last(self) -> tuple[Turn, Question] | tuple[None, None]:
        return next(reversed(self._asked.items()), (None, None))

    def answered_by(self, text: str, parsed: Parsed) -> Question | None:
        if question := self.open:
            return (
                question if (not parsed.steps or question.has_button(text)) and question.takes(text, parsed) else None
            )
        waiting = self._unfinished
        return waiting if waiting and not parsed.steps and waiting.takes_early(text, parsed) else None

    def ask(self, turn: Turn, question: Question) -> None:
        """Call it for the turn that says the question."""
        self._close([its for its, it in self._asked.items() if isinstance(it, ProgramQuestion)], EndReason.ASKED_ANEW)
        self.move_on(turn)
        self._asked[turn] = question
        self._waiting_since = None
        self._talked_over = False
        if question.comes_back and isinstance(question, ProgramQuestion):
            self._note_unfinished(question)
        elif question.comes_back:
            turn.on_commit(lambda: self._note_unfinished(question) if turn in self._asked else None)

    def withdraw(self, turn: Turn) -> None:
        """Its question is over, and the turn goes on."""
        self._asked.pop(turn, None)

    def postpone(self, turn: Turn, question: Question) -> None:
        """This turn talks about something else, and the question is asked after it."""
        turn.on_commit(lambda: self._note_unfinished(question) if self._unfinished else None)

    def finish(self, turn: Turn | None = None) -> None:
        """No question comes back: after this turn, or from now on."""
        if turn:
            unfinished = self._unfinished
            turn.on_commit(lambda: self.finish() if self._unfinished is unfinished else None)
        else:
            self._unfinished = None

    def move_on(self, turn: Turn) -> None:
        """The questions so far are over with this turn, whether or not it answers them."""
        earlier = [its for its, it in self._asked.items() if its is not turn and not _waits_on(it)]
        turn.on_commit(lambda: self._close(earlier))

    def close(self, *, also_a_programs: bool = True) -> None:
        if also_a_programs or not isinstance(self._unfinished, ProgramQuestion):
            self.finish()
        self._close(
            [turn for turn, it in self._asked.items() if also_a_programs or not isinstance(it, ProgramQuestion)]
        )

    def note_ended(self, turn: Turn) -> None:
        if turn.taken_back or isinstance(self._asked.get(turn), ProgramQuestion):
            self._asked.pop(turn, None)
        if isinstance(self._unfinished, ProgramQuestion) and self._unfinished.turn is turn:
            self.finish()

    def observe(self, incoming: inputs.Input) -> None:
        """The speaker reports all speech, also that of the owner's nodes."""
        if isinstance(incoming, inputs.Speech) and incoming.state in ("started", "playing") and self._asked:
            speaking = next((turn for turn in self._turns.open if turn.script.is_with_speaker(incoming.id)), None)
            if not (speaking and speaking.is_aside) or speaking is self._last[0]:
                self._talked_over = speaking is not self._last[0]

    def update(self, language: str, *, person_has_floor: bool) -> None:
        self._bring_back(language, person_has_floor=person_has_floor)
        turn, question = self._last
        if not (turn and question):
            return
        if question.comes_back and any(it.speech_coming for it in self._turns.open):
            self._waiting_since = None
            return
        if self._waiting_since is None and not (turn.phase != "ended" and turn.speech_coming):
            self._waiting_since = self._out.now
        has_waited = self._waiting_since is not None and self._out.now - self._waiting_since >= question.timeout_s
        if self._out.clock_went_back or (has_waited and not person_has_floor):
            self.close()

    def _note_unfinished(self, question: Question) -> None:
        before = self._unfinished
        self._returns = self._returns if before and before.text == question.text else 0
        self._unfinished = question

    def _bring_back(self, language: str, *, person_has_floor: bool) -> None:
        now, question = self._out.now, self._unfinished
        own = question.turn if isinstance(question, ProgramQuestion) else None
        if self.open or person_has_floor or any(turn is not own or turn.speech_coming for turn in self._turns.all):
            self._busy_at = now
        elif question and (self._out.clock_went_back or self._returns >= _MOST_RETURNS):
            self.close()
        elif question and now - self._busy_at >= _PAUSE_S:
            self._returns += 1
            question.ask_again(language)

    def _close(self, turns: Iterable[Turn], reason: EndReason = EndReason.NO_ANSWER) -> None:
        for turn in turns:
            if isinstance(self._asked.pop(turn, None), ProgramQuestion):
                self._turns.cancel([turn], reason)


def _waits_on(question: Question) -> bool:
    """A program that wants a value keeps its turn through misses and questions in between."""
    return question.comes_back and isinstance(question, ProgramQuestion)
