"""Fills a turn's script from its sources, in this order: a written or resumed score, the model, the research agent."""

from collections.abc import Callable
from dataclasses import replace

from avatar_core.protocol.events import Event
from avatar_core.protocol.knowledge import Passage
from avatar_core.protocol.steps import STOP_KINDS, Checked, Step
from avatar_director.director import effects, inputs
from avatar_director.director.lines import Lines
from avatar_director.director.response.bookmarks import Bookmark, bookmark_in
from avatar_director.director.response.moves import Moves
from avatar_director.director.response.reply import Reply, WrittenScore
from avatar_director.director.response.research import Research, among, restricted
from avatar_director.director.response.script import Script, ScriptLine
from avatar_director.director.step_kinds import KINDS_AFTER_RESEARCH, RESEARCH_ANSWER_KINDS, is_skill
from avatar_director.director.stopping import EndReason
from avatar_director.reply.stream import Beat
from avatar_director.reply.tags import tag_for

LINE_FOR_THE_CAUSE = "cause"  # as a fallback: the line that names why the model has failed


class Sources:
    def __init__(
        self, out: effects.Outbox, lines: Lines, script: Script, moves: Moves, *, turn: str, source: str, language: str
    ) -> None:
        self.reply: Reply | None = None
        self.research: Research | None = None
        self.has_failed = False  # it has had to say that the model or the research gave no answer
        self._out = out
        self._lines = lines
        self._script = script
        self._moves = moves
        self._turn = turn
        self._source = source
        self._language = language
        self._score: WrittenScore | None = None
        self._resumed: Bookmark | None = None
        self._fallback = ""
        self._question = ""  # for the research agent, until it is sent
        self._research_context = ""
        self._avoid: tuple[str, ...] = ()
        self._after_research = False

    @property
    def open(self) -> bool:
        """Whether more beats may come."""
        return bool(self._question) or any(part and part.open for part in (self._score, self.reply, self.research))

    def ask(
        self,
        role: str,
        messages: tuple[effects.Message, ...],
        *,
        context: str = "",
        kinds: tuple[str, ...] = (),
        visuals: tuple[str, ...] = (),
        fallback: str = "",
        avoid: tuple[str, ...] = (),
        research_context: str = "",
        after_research: bool = False,
        with_picture: bool = False,
    ) -> None:
        """Asks the model for the turn's reply.

        `fallback` is the line to say if it fails: a key, LINE_FOR_THE_CAUSE, or "" for none. A sentence that is part
        of one in `avoid` is not said again. With a `research_context`, which is what the agent is told, the model may
        ask for research. `after_research`: the messages hold text from the web or from documents.
        """
        info = self._out.new_goal(self._turn, self._source)
        kinds = among(kinds, KINDS_AFTER_RESEARCH) if after_research else kinds
        request = effects.Generate(
            info, role, messages, self._language, context, kinds, visuals, bool(research_context), with_picture
        )
        self.reply = Reply(request, early_clause=self._source != "reflex", language_packs=self._lines.language_packs)
        self._fallback = fallback
        self._avoid = avoid
        self._research_context = research_context
        self._after_research = after_research

    def present(self, text: str) -> None:
        self._score = WrittenScore(text, self._language, self._lines.language_packs)

    def recite(self, answer: Passage) -> None:
        """Says the owner's words, after their title if they have one. Their tags have the rights of research text."""
        if answer.title:
            self._script.add(ScriptLine(answer.title, self._source, answer.language))
        if not answer.is_score:
            self._script.add(ScriptLine(answer.text, self._source, answer.language))
            return
        score = WrittenScore(answer.text, answer.language, self._lines.language_packs)
        while score.open:
            for beat in score.read():
                steps = tuple(restricted(checked, KINDS_AFTER_RESEARCH - STOP_KINDS) for checked in beat.steps)
                self._add(replace(beat, steps=steps), self._source, language=answer.language, steps_source="research")

    def resume(self, mark: Bookmark) -> None:
        self._resumed = mark
        self._moves.note_resumed(mark.lines[0].moves)
        for line in mark.lines:
            beat = Beat(line.say, tuple(Checked(move.step) for move in line.moves), line.show)
            self._add(beat, line.source, language=line.language, written=mark.written)

    def observe(self, incoming: inputs.ReplyGrew | inputs.GoalEnded) -> None:
        for reply in filter(None, (self.reply, self.research)):
            reply.observe(incoming)

    def read(self, say_line: Callable[..., None], *, speculative: bool) -> None:
        if self._score and self._score.open:
            for beat in self._score.read():
                self._add(beat, self._source, written=True)
        if self.reply and self.reply.open:
            self._read_reply(self.reply, say_line)
        if self.reply and self._question and not speculative:
            self.research = Research(self._out, self.reply.request, self._question, self._research_context)
            self._question = ""
        if self.reply and not self.reply.open and self.research and self.research.open:
            self._read_research(self.research, say_line)

    def bookmark(self) -> Bookmark | None:
        """Where to go on. Research that is unfinished is discarded whole."""
        while self._score and self._score.open:
            for beat in self._score.read():  # the turn is ending, so a stop that lies ahead in it must not be sent
                steps = tuple(c for c in beat.steps if c.step.kind not in STOP_KINDS)
                self._add(replace(beat, steps=steps), self._source, written=True)
        if not (unfinished := self._script.unfinished) or self._question or (self.research and self.research.open):
            return None
        before = self._resumed.before if self._resumed else 0
        written = self._resumed.written if self._resumed else bool(self._score)
        return bookmark_in(self._script.lines, unfinished[0], before=before, written=written, complete=not self.open)

    def cancel(self, reason: EndReason) -> None:
        for reply in filter(None, (self.reply, self.research)):
            reply.cancel(self._out)
        if self.research and self.research.open:
            self.research.tell("cancelled", reason.value)

    def drop_reaction(self, refused: Step) -> None:
        """The model was told that the step is being done, so its words would claim that. An answer goes on."""
        if self.reply and not self._fallback and tag_for(refused) in self.reply.request.context:
            self.reply.cancel(self._out)
            self.reply.open = False

    def _read_reply(self, reply: Reply, say_line: Callable[..., None]) -> None:
        for beat in reply.read():
            if beat.question and reply.request.may_research and not (self._question or self.research):
                self._question = beat.question
            else:
                self._add_from_model(beat, reply.request)
        if not (end := reply.end):
            return
        # Having no model for this language is the owner's choice. It is reported only if someone waits for an answer.
        if end.outcome != "done" and (
            end.cause not in ("no_model", "language") or self._fallback == LINE_FOR_THE_CAUSE
        ):
            self._out.notice(
                f"The language model gave no answer ({end.cause or end.outcome}): {end.reason}", self._turn
            )
        wordless = not self._script.has_words
        if self._question or self.research:
            if wordless:
                say_line("research_begins", remembered=True)
        elif self._fallback == LINE_FOR_THE_CAUSE:
            if end.outcome != "done" or (wordless and "RESEARCH" in reply.text.upper()):
                self.has_failed = True
                say_line(self._lines.key_for("model", end.cause))
        elif self._fallback and wordless:
            say_line(self._fallback)

    def _read_research(self, research: Research, say_line: Callable[..., None]) -> None:
        for beat in research.read():
            steps = tuple(restricted(checked, RESEARCH_ANSWER_KINDS) for checked in beat.steps)
            self._add(replace(beat, steps=steps), "research", researched=True)
        if not (end := research.end):
            return
        if end.outcome == "done" and any(line.researched and line.say for line in self._script.lines):
            research.tell("finished")
        else:
            research.tell("failed", end.reason)
            self._out.notice(f"The research agent gave no answer ({end.cause or 'empty'}): {end.reason}", self._turn)
            self.has_failed = True
            say_line("research_failed")

    def _add_from_model(self, beat: Beat, request: effects.Generate) -> None:
        steps = [checked for checked in beat.steps if checked.rejected or not self._was_asked_for(checked.step)]
        steps = [_if_offered(checked, request) for checked in steps]
        source = "model"
        if self._source in ("autonomy", "reflex"):  # nobody asked, so the model may only do what it was offered
            source = self._source
            steps = [checked for checked in steps if checked.step.kind in request.kinds]
            beat = replace(beat, show=None)
        elif self._after_research:
            source = "research"
            steps = [restricted(checked, KINDS_AFTER_RESEARCH) for checked in steps]
        if beat.say and any(beat.say in said for said in self._avoid):
            self._add(replace(beat, say="", steps=(), show=None), source)
        else:
            self._add(replace(beat, steps=tuple(steps)), source)

    def _add(
        self,
        beat: Beat,
        source: str,
        *,
        language: str = "",
        written: bool = False,
        researched: bool = False,
        steps_source: str = "",
    ) -> None:
        for note in beat.notes:
            self._out.add(Event("visual", turn=self._turn, state=note.kind, reason=note.text))
        if beat.question:
            why = "it is not on offer, or has been asked for already"
            self._out.add(Event("research", turn=self._turn, state="rejected", text=beat.question, reason=why))
        if written:
            self._moves.renew_budget_for(beat.steps)
        moves = self._moves.admit(beat.steps, steps_source or source, written=written)
        if beat.say or moves or beat.show:
            self._script.add(
                ScriptLine(beat.say, source, language or self._language, moves, beat.show, researched=researched)
            )

    def _was_asked_for(self, step: Step) -> bool:
        return any(
            step.kind == asked.kind and (step.variant == asked.variant or not (step.variant and asked.variant))
            for asked in self._moves.requested
        )


def _if_offered(checked: Checked, request: effects.Generate) -> Checked:
    """A model may write a skill's tag by itself, but only for a skill that it was given as a tool."""
    if checked.rejected or not is_skill(checked.step) or str(checked.step) in request.kinds:
        return checked
    return Checked(checked.step, ("it is not a skill that the model was offered",), rejected=True)
