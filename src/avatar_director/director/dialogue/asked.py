"""Notes what visitors ask and which answer they get, if the profile keeps questions."""

import re
from dataclasses import dataclass, replace

from avatar_core.language.answers import yes_or_no
from avatar_director.director import effects
from avatar_director.director.dialogue.conversation import VISITOR_SOURCES, Conversation
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.director.dialogue.question import YesOrNo
from avatar_director.director.response.turn import Turn
from avatar_director.director.response.turns import Turns
from avatar_director.director.situation import Situation
from avatar_director.director.step_kinds import is_skill
from avatar_director.parser.direct import Parsed
from avatar_director.questions import answers
from avatar_director.questions.answers import MAX_KEPT_CHARACTERS, AnswerState, QuestionOutcome

_AFTER_A_CLAUSE = re.compile(r"(?<=[.,;!?])\s")


@dataclass(frozen=True)
class _Words:
    question: str  # empty if they are none
    rejects_answer: bool
    is_own_phrase: bool


@dataclass
class _AskedNotes:
    last: effects.KeepQuestion | None = None
    choices: tuple[str, ...] = ()  # the entries between which it has asked back


class AskedByVisitors:
    def __init__(self, out: effects.Outbox, situation: Situation, turns: Turns, conversation: Conversation) -> None:
        self._out = out
        self._situation = situation
        self._conversation = conversation
        self._waiting: dict[str, _Words] = {}  # by turn, until it is known how the turn went
        turns.subscribe(self._on_turn_ended)

    def note(self, exchange: Exchange, parsed: Parsed) -> None:
        if self._situation.profile.keep_questions_days and exchange.turn.source in VISITOR_SOURCES:
            text = " ".join(exchange.text.split())[:MAX_KEPT_CHARACTERS]
            remarks = (self._situation.parser.parse(part).remark for part in (text, *_AFTER_A_CLAUSE.split(text)[:2]))
            self._waiting[exchange.turn.id] = _Words(
                text if self._is_a_question(exchange.text, parsed) else "",
                rejects_answer=any(remark and "wrong_answer" in remark.kinds for remark in remarks),
                is_own_phrase=bool(parsed.reply or parsed.intent),
            )

    def _is_a_question(self, text: str, parsed: Parsed) -> bool:
        """Anything but a request for a step, a remark such as "louder" or "go on", small talk, or a yes or no."""
        profile, parser = self._situation.profile, self._situation.parser
        if parsed.reply or parsed.intent:
            return True
        if _is_for_no_document(parsed) or parser.small_talk_in(text) or parser.resumes(text):
            return False
        return yes_or_no(text, profile.packs, profile.called) is None

    def _on_turn_ended(self, turn: Turn) -> None:
        words = self._waiting.pop(turn.id, None)
        if turn.taken_back:  # the whole sentence follows in another turn
            return
        memory = self._conversation.memory
        if memory.acquaintance.is_private or (turn in memory.earlier_turns and self._situation.profile.remember_people):
            return  # "Forget me" could not find a remembered person's questions
        notes = self._conversation.memory.notes(_AskedNotes)
        last = notes.last
        if last and last.mark == AnswerState.ASKED_BACK and _accepts(turn, words, notes.choices):
            self._keep(replace(_kept(last.text, last.language, self._answer_of(turn, words)), revises=True))
            return
        if last and last.answered and words and words.rejects_answer:
            self._keep(replace(last, answered=False, mark=AnswerState.WRONG.value, revises=True))
        if words and words.question:
            notes.choices = tuple(choice.title for choice in turn.lookup.answers) if turn.lookup else ()
            self._keep(_kept(words.question, turn.language, self._answer_of(turn, words)))

    def _keep(self, question: effects.KeepQuestion) -> None:
        self._conversation.memory.notes(_AskedNotes).last = question
        self._out.add(question)

    def _answer_of(self, turn: Turn, words: _Words | None) -> QuestionOutcome:
        found = answers.from_documents(turn.lookup) if turn.lookup else None
        if found and found.text:
            return found
        said, questions = " ".join(line.say for line in turn.script.lines if line.say), self._conversation.questions
        if words and words.is_own_phrase:
            return QuestionOutcome(AnswerState.ANSWERED, said, answers.PROFILE)
        if questions.turn is turn and isinstance(questions.open, YesOrNo):
            return QuestionOutcome(AnswerState.ASKED_BACK, said, answers.SKILL)
        if any(map(is_skill, turn.requested_steps)):
            return QuestionOutcome(AnswerState.ANSWERED, said, answers.SKILL)
        by_model = turn.has_asked and not turn.sources.has_failed
        lacks_answer = turn.sources.has_failed or (found and not (by_model and found.state == AnswerState.CHAT))
        state = AnswerState.UNANSWERED if lacks_answer or not said else AnswerState.ANSWERED
        return QuestionOutcome(state, said, answers.MODEL if by_model else "")


def answer_before_documents(text: str, situation: Situation) -> QuestionOutcome | None:
    """What these words would get without reaching the documents. It changes nothing."""
    parsed = situation.parser.parse(text)
    if situation.help.plain_call_in(text):
        return QuestionOutcome(AnswerState.HELP)
    if parsed.reply or parsed.intent:
        return QuestionOutcome(AnswerState.ANSWERED, parsed.reply, answers.PROFILE)
    return QuestionOutcome(AnswerState.REQUEST) if _is_for_no_document(parsed) else None


def _is_for_no_document(parsed: Parsed) -> bool:
    return bool((parsed.steps and not parsed.wants_talk) or parsed.remark)


def _accepts(turn: Turn, words: _Words | None, choices: tuple[str, ...]) -> bool:
    """Whether this turn gives one of the entries that were offered, or else starts the skill that was."""
    if choices:
        return bool(turn.lookup and turn.lookup.state == "answered" and turn.lookup.question in choices)
    return not words and turn.source in VISITOR_SOURCES and any(map(is_skill, turn.requested_steps))


def _kept(text: str, language: str, answer: QuestionOutcome) -> effects.KeepQuestion:
    mark = AnswerState.ASKED_BACK.value if answer.state == AnswerState.ASKED_BACK else ""
    answered = answer.state == AnswerState.ANSWERED
    return effects.KeepQuestion(text, language, answered, answer.text[:MAX_KEPT_CHARACTERS], answer.source, mark)
