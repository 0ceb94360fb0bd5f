"""One turn: its reply, its speech and its steps, in time with each other.

    held ──open──► open ──all done, or cancel──► ended
      └──────────────cancel──────────────────────┘

A held turn may ask the model and have its first words synthesised, and does nothing that can be seen or heard.
A turn is speculative while the person may yet go on. It may speak, and starts nothing that cannot be taken back.
An ended turn sends nothing more, whatever it is asked to do.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

from avatar_core.protocol.events import Event
from avatar_core.protocol.knowledge import LookupResult
from avatar_core.protocol.steps import Step
from avatar_director.director import effects, inputs
from avatar_director.director.lines import Lines
from avatar_director.director.response.bookmarks import Bookmark
from avatar_director.director.response.moves import Move, Moves
from avatar_director.director.response.screen import Screen
from avatar_director.director.response.script import Script, ScriptLine
from avatar_director.director.response.skill_calls import SkillCalls, SkillContext
from avatar_director.director.response.sources import Sources
from avatar_director.director.step_kinds import KINDS_THAT_START_WITH_SPEECH, PATH_KINDS, is_skill, plays_music
from avatar_director.director.stopping import EndReason, Stopping
from avatar_director.reply.tags import tag_for

_PATIENCE_S = 10.0  # a node needs far less, and one that is down is not asked


@dataclass(frozen=True)
class _Wait:
    request: str
    node: str
    since: float
    then: Callable[[Any], None]


class Turn:
    def __init__(
        self,
        out: effects.Outbox,
        lines: Lines,
        screen: Screen,
        stopping: Stopping,
        skill_calls: SkillCalls,
        *,
        id: str,
        source: str,
        language: str,
        since: float,
    ) -> None:
        """`since` is when the person finished; the turn's times count from there."""
        self.id = id
        self.source = source
        self.language = language
        self.phase: Literal["held", "open", "ended"] = "held"
        self.end_reason: EndReason | None = None
        self.kept_open = False  # it does not end when it has nothing left to do
        self.is_aside = False  # a remark of the robot's own, which gives way to the next exchange
        self.cut_short = False  # it was cancelled with words still to come
        self.bookmark: Bookmark | None = None  # where it was cut short
        self.step_outcome = ""  # of its last step
        self.speech_outcome = ""  # of its last line
        self.lookup: LookupResult | None = None  # what the documents gave it
        self._out = out
        self._lines = lines
        self._stopping = stopping
        self._since = since
        self._times: dict[str, float] = {}
        self._without_lines = False
        self._exact = False
        self._refused: list[Step] = []  # of the requested steps
        self._first_words_prepared = False
        self._wait: _Wait | None = None
        self._on_commit: list[Callable[[], None]] = []
        self._moves = Moves(out, stopping, skill_calls, id)
        self.script = Script(out, screen, self._moves, id)
        self.sources = Sources(out, lines, self.script, self._moves, turn=id, source=source, language=language)
        self.ask = self.sources.ask

    # What others can see

    @property
    def has_asked(self) -> bool:
        return self.sources.reply is not None

    @property
    def has_spoken(self) -> bool:
        return "first_audio_s" in self._times

    @property
    def has_acted(self) -> bool:
        return self._moves.acted

    @property
    def speech_coming(self) -> bool:
        return self.sources.open or bool(self.script.unfinished)

    @property
    def thinking(self) -> bool:
        return self.phase == "open" and not self.has_spoken and self.speech_coming

    @property
    def has_nothing_left(self) -> bool:
        return not (self.speech_coming or self._moves.next or self.kept_open or self._wait)

    @property
    def taken_back(self) -> bool:
        """Whether it has ended as if it had never been."""
        return self.end_reason in (EndReason.CONTINUED, EndReason.DISCARDED)

    @property
    def moves_on_request(self) -> bool:
        """Whether a movement that was asked for, and not written beside words, is running or still to come."""
        return self._moves.has_requested_motion

    @property
    def requested_steps(self) -> tuple[Step, ...]:
        """Those that a person or a program asked for, and not a model."""
        return tuple(self._moves.requested)

    @property
    def has_research_text(self) -> bool:
        return any(line.researched for line in self.script.lines)

    @property
    def researching(self) -> bool:
        """Whether it waits for the research agent's first beat."""
        research = self.sources.research
        return bool(research and research.open) and not self.has_research_text

    @property
    def played(self) -> str:
        """The words that were really heard."""
        return " ".join(line.played for line in self.script.lines if line.played and line.remembered)

    def transcript(self, *, researched: bool) -> str:
        """The research agent's part, or the rest, as the model would have written it."""
        parts = [] if researched else [tag_for(step) for step in self._moves.requested if step not in self._refused]
        parts += [line.transcript for line in self.script.lines if line.researched == researched]
        return " ".join(filter(None, parts))

    # What others can ask for

    def do(self, steps: Iterable[Step], *, source: str = "") -> None:
        if self.phase != "ended":
            self._moves.request(steps, source or self.source)

    def say(self, text: str) -> None:
        self.script.add(ScriptLine(text, self.source, self.language))

    def say_line(self, key: str, *, remembered: bool = False, **fields: str) -> None:
        """Says a built-in line, with its {fields}. Unless it is `remembered`, the model will not know of it."""
        self._say_built_in(self._lines.pick(key, self.language, **fields), remembered=remembered)

    def greet(self, person: str) -> None:
        text = self._lines.pick("greeting_by_name", self.language, person=person)
        self.script.add(ScriptLine(text, self.source, self.language, remembered=False, is_greeting=True))

    def _say_built_in(self, text: str, *, remembered: bool = False) -> None:
        if not self._without_lines and all(line.say != text for line in self.script.lines):
            self.script.add(ScriptLine(text, self.source, self.language, remembered=remembered))

    def leave_out_lines(self) -> None:
        """It will say no built-in line, not even that something has failed."""
        self._without_lines = True

    def mark_exact(self) -> None:
        """Its steps come from an operator or a program, so it says nothing and asks nothing back."""
        self._exact = True
        self.leave_out_lines()

    def forbid_steps(self, kinds: frozenset[str], reason: str) -> None:
        self._moves.forbid(kinds, reason)

    def keep_open(self, keep: bool = True) -> None:
        self.kept_open = keep

    def mark_aside(self) -> None:
        self.is_aside = True

    def wait_for(self, request: str, node: str, then: Callable[[Any], None]) -> None:
        """Stays open until a node has answered. `then` gets that input or None, unless the turn has ended."""
        self._wait = _Wait(request, node, self._out.now, then)

    def on_commit(self, change: Callable[[], None]) -> None:
        """For what the turn changes in the conversation. It runs at the turn's end, unless the turn was taken back."""
        self._on_commit.append(change)

    def note_lookup(self, result: LookupResult) -> None:
        self.lookup = result

    def note_recognition_time(self, seconds: float) -> None:
        self._times["recognition_s"] = round(seconds, 3)

    def open(self) -> None:
        if self.phase == "held":
            self.phase = "open"

    # What Turns calls

    def cancel(self, reason: EndReason) -> None:
        if self.phase == "held":  # nobody has been told of it, so nobody is told of its end
            self.sources.cancel(reason)
            self.phase = "ended"
            self.end_reason = EndReason.DISCARDED
        elif self.phase == "open":
            self.cut_short = self.speech_coming
            self.bookmark = self.sources.bookmark()
            self.sources.cancel(reason)
            self.script.stop_clip()
            self.script.cut_speech()
            self._moves.drop(reason.value)
            self._end(reason)

    def commit(self) -> None:
        for change in () if self.taken_back else self._on_commit:
            change()

    def observe(self, incoming: inputs.Input) -> None:
        """Takes in what concerns this turn's goals. Call `advance` afterwards."""
        if self._wait and self.phase != "ended":
            self._follow_wait(self._wait, incoming)
        if isinstance(incoming, inputs.ReplyGrew | inputs.GoalEnded):
            self.sources.observe(incoming)
        match incoming:
            case inputs.ReplyGrew() if self.sources.reply and self.sources.reply.text:
                self._mark("first_token_s")
            case inputs.Speech() if self.script.is_with_speaker(incoming.id):
                self._mark("first_audio_s")
                self.script.note_playing(incoming)
            case inputs.GoalEnded() if self.script.is_with_speaker(incoming.goal):
                self.script.note_ended(incoming)
                self.speech_outcome = incoming.outcome
                if incoming.outcome not in ("done", "cancelled"):
                    self._out.notice(f"Could not speak: {incoming.reason}", self.id)
            case inputs.MusicStarted():  # the track plays on after the turn
                self._moves.finish(incoming.goal)
            case inputs.GoalEnded() if move := self._moves.finish(incoming.goal):
                self._move_ended(move, incoming)

    def advance(self, *, yields: bool, speculative: bool, music: inputs.MusicStarted | None) -> None:
        """Does whatever has become possible.

        A turn that `yields` to someone who is speaking does not begin. `music` is the track that plays.
        """
        if self.phase == "open":
            self.sources.read(self.say_line, speculative=speculative)
            progressed = self.has_spoken or not yields
            while progressed:
                if not self._follow_skill():
                    return
                script_advanced = self.script.advance()
                progressed = self._start_move(speculative, music) or script_advanced
            if self.has_acted:
                self._mark("first_step_s")
            if self.has_nothing_left and not self._stopping.awaits_confirmation(self.id):
                self._end(EndReason.DONE)
        elif self.phase == "held" and not self._first_words_prepared:
            self._prepare_first_words()
        if self.sources.reply and self.phase != "ended":  # last, so that a direct step is out before any model starts
            self.sources.reply.send(self._out)

    def _follow_wait(self, wait: _Wait, incoming: inputs.Input) -> None:
        answered = inputs.request_of(incoming) == wait.request
        if answered or incoming == inputs.NodeLost(wait.node) or not 0 <= self._out.now - wait.since < _PATIENCE_S:
            self._wait = None
            wait.then(incoming if answered else None)

    def _prepare_first_words(self) -> None:
        if self.sources.reply and (words := self.sources.reply.next_words()):
            self._first_words_prepared = True
            self._out.add(effects.Prepare(self.id, words, self.language))

    def _start_move(self, speculative: bool, music: inputs.MusicStarted | None) -> bool:
        move = self._moves.next
        if not move or move.goal or (speculative and (move.source in ("model", "research") or is_skill(move.step))):
            return False
        speech_yet_to_begin = self.speech_coming and not self.has_spoken
        # Speech that follows a pause waits for the steps before it, so they must not wait for the speech.
        if move.step.kind in KINDS_THAT_START_WITH_SPEECH and speech_yet_to_begin and not self._moves.has_pause:
            return False
        has_words = self.script.has_words
        self._moves.start_next(
            music, SkillContext(self.id, self.source, self.language, self._exact, self._without_lines, has_words)
        )
        return True

    def _follow_skill(self) -> bool:
        """Goes past a skill that has ended. False if that has ended the turn."""
        move = self._moves.finish_skill()
        if move and move.call and move.call.outcome != "done":
            if move.written:
                self.cancel(EndReason.SKILL_NOT_DONE)
                return False
            self._moves.drop(f"{move.step} did not finish")
        return True

    def _move_ended(self, move: Move, end: inputs.GoalEnded) -> None:
        self.step_outcome = end.outcome
        if end.outcome == "done":
            return
        if end.outcome != "cancelled":
            if end.outcome != "rejected":  # the gate has reported a rejection itself
                self._out.notice(f"{move.step} {end.outcome}: {end.reason}", self.id)
            if plays_music(move.step):
                self.say_line(self._lines.key_for("music", end.cause))
            elif move.source in ("voice", "typed") and move.step in self._moves.requested:
                self._refused.append(move.step)
                self.sources.drop_reaction(move.step)
                self._say_built_in(self._lines.refusal(end.cause, move.step.kind, self.language), remembered=True)
        # A walk that was meant to follow a turn, or a dance that was meant for music, must not go ahead without it.
        if end.outcome != "rejected" or move.step.kind in PATH_KINDS:
            self._moves.drop(f"{move.step} did not finish")

    def _mark(self, stage: str) -> None:
        self._times.setdefault(stage, round(max(self._out.now - self._since, 0.0), 3))

    def _end(self, reason: EndReason) -> None:
        self.phase = "ended"
        self.end_reason = reason
        self._mark("total_s")
        self._out.add(Event("turn", turn=self.id, state="ended", reason=reason.value, times=self._times))
