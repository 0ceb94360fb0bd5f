"""Talks about skills: asks for arguments and a yes, says how they go, finds one by meaning, and tells a model."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from avatar_core.bounded import BoundedDict
from avatar_core.language.answers import is_skill_remark
from avatar_core.profile.skill_arguments import check_arguments, skill_step
from avatar_core.protocol.steps import Step
from avatar_director.director import effects, inputs
from avatar_director.director.behaviours.behaviour import Behaviour, BehaviourContext
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.director.dialogue.form import Form, FormProgress
from avatar_director.director.dialogue.form_questions import FormEnds, SkillQuestion
from avatar_director.director.dialogue.question import YesOrNo
from avatar_director.director.dialogue.skill_sentences import UNSTOPPED, SkillSentences
from avatar_director.director.response.skill_calls import SkillCall
from avatar_director.director.response.turn import Turn
from avatar_director.director.stopping import StopOrder, StopScope
from avatar_director.parser.direct import Parsed
from avatar_director.reply.tags import tag_for_result

MAX_ROUNDS = 4  # of results that a model is given, for one request of a person
REMEMBER_S = 60.0  # how long "go on" means the skill that "wait" has stopped
_SETTLE_S = 0.5  # the gate's own stop comes about when its cause does, and would cut the sentence that explains it
_RESULT = "{tag} Outcome: {outcome}.{detail}{said}"


@dataclass(frozen=True)
class _Offer:
    """A skill that a word from the person would start."""

    name: str
    arguments: dict[str, str]
    source: str
    in_a_talk: bool = False
    words: str = ""  # with which it was asked for

    @property
    def step(self) -> Step:
        return skill_step(self.name, self.arguments.items())


@dataclass
class _SkillNotes:
    paused: _Offer | None = None  # it waits for "go on"
    paused_at: float = 0.0
    # By turn: the words of the last request, which may tell more arguments.
    words: BoundedDict[str, str] = field(default_factory=lambda: BoundedDict(1))
    results: list[tuple[SkillCall, str]] = field(default_factory=list)  # for the model, with what was said of each


class Skills(Behaviour):
    speculates = True

    def __init__(self, context: BehaviourContext) -> None:
        super().__init__(context)
        self._calls = context.turns.skill_calls
        self._to_tell: dict[SkillCall, float] = {}  # when to speak of each call that has begun or ended
        self._rounds: BoundedDict[str, list[list[Step]]] = BoundedDict(100)  # by turn: what each round before it ran
        self._calls.subscribe(self._note)
        context.stopping.subscribe(self._on_stop)

    @property
    def _notes(self) -> _SkillNotes:
        return self.context.conversation.memory.notes(_SkillNotes)

    # A person's words

    def claims(self, text: str, parsed: Parsed) -> bool:
        profile, parser = self.context.situation.profile, self.context.situation.parser
        if self._asks_for_progress(text) or (self._notes.paused and parser.resumes(text)):
            return True
        if not any(skill.is_found_by_meaning for skill in profile.skills.values()):
            return False
        return not (parsed.remark or parser.is_small_talk(text) or parser.resumes(text))

    def answer(self, exchange: Exchange, parsed: Parsed) -> None:
        turn, out = exchange.turn, self.context.out
        if self._asks_for_progress(exchange.text):
            call = self._calls.running[-1]
            turn.say(self._sentences(call.name, call.arguments, turn).progress(call.feedback))
        elif (paused := self._notes.paused) and self.context.situation.parser.resumes(exchange.text):
            self._ask(turn, paused, going_on=True)
        else:
            out.add(search := effects.MatchSkill(out.new_id(), exchange.text, turn.language))
            turn.wait_for(search.goal, "skills", partial(self._found, exchange, parsed))

    def _asks_for_progress(self, text: str) -> bool:
        return bool(self._calls.running) and self._says("progress", text)

    def _says(self, kind: Literal["wait", "progress"], text: str) -> bool:
        profile = self.context.situation.profile
        return is_skill_remark(kind, text, profile.packs, profile.called)

    def _ask(self, turn: Turn, offer: _Offer, *, going_on: bool = False) -> None:
        turn.say(self._sentences(offer.name, offer.arguments, turn).question(going_on=going_on))
        question = YesOrNo(self.context.situation, partial(self._start, offer), going_on=going_on)
        self.context.conversation.questions.ask(turn, question)

    def _start(self, offer: _Offer, exchange: Exchange) -> None:
        self._notes.paused = None
        self._notes.words[exchange.turn.id] = offer.words
        self._calls.approve(exchange.turn.id, offer.step)
        if offer.in_a_talk and self.context.conversation.can_resume:
            self.context.conversation.resume(exchange)
        else:
            exchange.turn.do([offer.step], source=offer.source)

    def _found(self, exchange: Exchange, parsed: Parsed, match: inputs.SkillMatched | None) -> None:
        capabilities = self.context.situation.capabilities
        is_refused = match and capabilities.refusal(skill_step(match.name, ()), exchange.turn.source)
        if not (match and match.name) or (is_refused and not match.sure):
            self.context.answering.pass_on(exchange, parsed, after=self)
            return
        offer = _Offer(match.name, dict(match.arguments), exchange.turn.source, words=exchange.text)
        skill = self.context.situation.profile.skills.get(match.name)
        asks_anyway = skill and skill.asks and skill.confirm
        if is_refused or ((match.sure or asks_anyway) and not exchange.late):
            exchange.turn.do([offer.step])
        else:
            self._ask(exchange.turn, offer)

    # Asking for arguments

    def _ask_at_once(self, call: SkillCall) -> bool:
        """In the visitor's own turn, if they have asked for it and something is left to ask."""
        exchange, request = self.context.conversation.exchange, call.request
        if not (exchange and exchange.turn.id == request.context.turn):
            return False
        self._notes.words.setdefault(exchange.turn.id, exchange.text)
        is_plain = not (request.written or request.context.silent or request.info.source == "model")
        if not is_plain or (progress := self._first_progress(call)).form.is_complete:
            return False
        self._begin_form(exchange.turn, call, progress)
        return True

    def _first_progress(self, call: SkillCall) -> FormProgress:
        """A second request for the same skill adds to the form that is under way."""
        assert call.skill
        asking = call.request.context
        form = Form(call.name, call.skill, needs_yes=call.skill.confirm or call.outcome == "unconfirmed")
        form = self._unfinished_form(call.name) or form
        words = self._notes.words.get(asking.turn, "")
        progress = form.with_request(call.arguments, words, asking.language, self.context.situation.profile)
        if progress.form.is_complete and call.request.info.source == "model":  # nobody was asked if they want it
            return progress._replace(form=replace(progress.form, needs_yes=True))
        return progress

    def _begin_form(self, turn: Turn, call: SkillCall, progress: FormProgress) -> None:
        ends = FormEnds(partial(self._run_form, call.request.info.source), self._answer_aside)
        SkillQuestion(self.context.conversation.form_context, progress.form, ends, turn).go_on(turn, progress)

    def _unfinished_form(self, name: str) -> Form | None:
        question = self.context.conversation.questions.unfinished
        return question.form if isinstance(question, SkillQuestion) and question.form.name == name else None

    def _run_form(self, source: str, turn: Turn, form: Form) -> None:
        checked = check_arguments(form.skill, form.values, self.context.situation.profile.places)
        step = skill_step(form.name, checked.as_texts.items())
        self._calls.approve(turn.id, step)
        turn.do([step], source=source)

    def _answer_aside(self, exchange: Exchange) -> None:
        self.context.answering.pass_on(exchange, Parsed(), after=self)

    # Stops

    def _on_stop(self, order: StopOrder) -> None:
        """It is called after the calls have been cancelled, and before they have ended."""
        if order.scope not in (StopScope.ALL, StopScope.BASE):
            return
        notes = self._notes
        notes.results = []
        self._to_tell = {call: due for call, due in self._to_tell.items() if call.cause in UNSTOPPED}
        if not self._says("wait", order.words):
            notes.paused = None
        elif call := next(filter(_can_be_resumed, self._calls.running), None):
            notes.paused = _Offer(call.name, call.arguments, call.request.info.source)
            notes.paused_at = self.context.out.now
            self.context.conversation.forget_interrupted_reply()

    # What it says by itself

    def _note(self, call: SkillCall) -> None:
        if call.cancelled and call.cause not in UNSTOPPED:
            return
        if call.begun and not call.outcome:
            self._notes.paused = None
            if self._unfinished_form(call.name):
                self.context.conversation.questions.finish()
        if _needs_a_form(call) and self._ask_at_once(call):
            return
        may_follow_a_stop = call.cause in (*UNSTOPPED, "revoked")
        self._to_tell[call] = self.context.out.now + (_SETTLE_S if may_follow_a_stop else 0.0)

    def update(self) -> None:
        out = self.context.out
        if out.clock_went_back or out.now - self._notes.paused_at > REMEMBER_S:
            self._notes.paused = None
        for call in [call for call, due in self._to_tell.items() if due <= out.now or out.clock_went_back]:
            del self._to_tell[call]
            self._speak_of(call)
        self._give_results()

    def _speak_of(self, call: SkillCall) -> None:
        request = call.request
        must_be_said = call.cause in UNSTOPPED or call.outcome == "unconfirmed"
        if (request.context.silent or self.context.listening.wizard) and not must_be_said:
            return
        exchange = self.context.conversation.exchange
        has_moved_on = exchange and exchange.turn.id != request.context.turn
        if call.outcome in ("rejected", "incomplete") and has_moved_on:
            return
        if _needs_a_form(call):
            turn = self._new_turn(call)
            turn.mark_aside()
            self._begin_form(turn, call, self._first_progress(call))
            return
        sentences = SkillSentences(self.context.situation, call.name, call.arguments, request.context.language)
        from_a_model = request.info.source == "model" and not request.context.by_agent
        if call.outcome == "unconfirmed":
            turn = self._new_turn(call)
            turn.mark_aside()
            offer = _Offer(call.name, call.arguments, request.info.source, request.written)
            self._ask(turn, offer, going_on=request.resumed)
            return
        if call.outcome not in ("", "done"):
            sentence = sentences.failure(call)
        elif request.written:
            sentence = ""  # the score has its own words
        elif not call.outcome:
            sentence = sentences.started(only_the_owners=request.context.has_words)
        elif call.skill and call.skill.then and not sentences.has_own_done_line:
            sentence = ""  # the last one says that it is done
        elif call.lanes or sentences.has_own_done_line or not (from_a_model or request.context.has_words):
            sentence = sentences.done(call.result)
        else:
            sentence = "" if from_a_model else sentences.returned_words(call.result)
        if sentence:
            turn = self._new_turn(call)
            turn.say(sentence)
            if not must_be_said:
                turn.mark_aside()
        if from_a_model and call.outcome and not call.cancelled and call.cause != "revoked":
            self._notes.results.append((call, sentence))

    def _give_results(self) -> None:
        """Once the reply that asked for them is over. If someone has spoken since, the model has other work."""
        context = self.context
        if not self._notes.results or context.turn_taking.person_has_floor:
            return
        asking = self._notes.results[-1][0].request.context
        if exchange := context.conversation.exchange:
            self._notes.results = self._notes.results if exchange.turn.id == asking.turn else []
            return
        rounds = [*self._rounds.get(asking.turn, []), [call.step for call, _ in self._notes.results if call.sent]]
        told = "\n".join(_told(call, sentence) for call, sentence in self._notes.results)
        if any(_has_outside_text(call) for call, _ in self._notes.results):
            context.conversation.note_document_text()
        turn = self._new_turn(self._notes.results[-1][0])
        self._notes.results = []
        self._rounds[turn.id] = rounds
        self._calls.require_approval(turn.id, (step for steps in rounds for step in steps))
        context.conversation.begin(exchange := Exchange(turn, told))
        context.conversation.ask_model(exchange, Parsed(), with_skills=len(rounds) < MAX_ROUNDS)

    def _new_turn(self, call: SkillCall) -> Turn:
        turn = self.context.turns.new(call.request.context.source, call.request.context.language)
        turn.open()
        return turn

    def _sentences(self, name: str, arguments: dict[str, str], turn: Turn) -> SkillSentences:
        return SkillSentences(self.context.situation, name, arguments, turn.language)


def _needs_a_form(call: SkillCall) -> bool:
    """A form also asks for the yes, so that a value can be corrected."""
    may_be_corrected = call.outcome == "unconfirmed" and call.skill and call.skill.asks and not call.request.written
    return bool(call.outcome == "incomplete" or may_be_corrected)


def _can_be_resumed(call: SkillCall) -> bool:
    return bool(call.lanes) and not (call.request.written or call.request.context.by_agent)


def _has_outside_text(call: SkillCall) -> bool:
    """Whether the model is told words of an MCP server. A `done` line that holds none of them spares it the result."""
    if not (call.skill and call.skill.mcp):
        return False
    if call.outcome != "done":
        return call.outcome == "failed"
    has_line = any(lines.done for lines in call.skill.lines.values())
    return bool(call.result and (call.skill.result_names or not has_line))


def _told(call: SkillCall, sentence: str) -> str:
    result = "" if call.skill and call.skill.mcp and not _has_outside_text(call) else call.result
    detail = "".join(f" {label}: {text}." for label, text in (("Reason", call.reason), ("Result", result)) if text)
    said = f' You have already said: "{sentence}"' if sentence else ""
    return " ".join(
        _RESULT.format(tag=tag_for_result(call.name), outcome=call.outcome, detail=detail, said=said).split()
    )
