"""The open question of a form: for a skill's arguments, or for the one value that a program wants."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from avatar_core.language.answers import yes_or_no
from avatar_core.language.words import keys_of
from avatar_core.profile.skills import Argument, Skill
from avatar_director.director import effects
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.director.dialogue.form import MISSES_TO_OFFER_MORE, Form, FormProgress, Outcome
from avatar_director.director.dialogue.question import ProgramQuestion, Question, Questions
from avatar_director.director.dialogue.skill_sentences import SkillSentences
from avatar_director.director.response.turn import Turn
from avatar_director.director.response.turns import Turns
from avatar_director.director.situation import Situation
from avatar_director.director.stopping import EndReason
from avatar_director.parser.direct import Parsed

FORM_ANSWER_S = 40.0  # long enough to type a name
_VALUE = "answer"


@dataclass(frozen=True)
class FormContext:
    out: effects.Outbox
    situation: Situation
    turns: Turns
    questions: Questions
    has_screen: Callable[[], bool]


class _FormQuestion(Question):
    """What the two kinds share: which words they take, and what they say."""

    comes_back = True
    form: Form
    _context: FormContext
    _language: str

    def takes(self, text: str, parsed: Parsed) -> bool:
        if self.has_button(text) or _asks_for_time(parsed):
            return True
        is_aside = parsed.remark and parsed.remark.kinds != ("wrong_answer",)  # "That's wrong" corrects a value
        if parsed.steps or is_aside or parsed.reply or parsed.intent:
            return False
        outcome = self.form.with_answer(text, self._language, self._context.situation.profile, typed=True).outcome
        is_a_miss = outcome in (Outcome.MISSED, Outcome.FAILED)
        return outcome is not Outcome.ASKED_BACK and not (
            is_a_miss and self._context.situation.parser.is_small_talk(text)
        )

    def takes_early(self, text: str, parsed: Parsed) -> bool:
        """A yes, a no and free text may all mean what was said in between."""
        profile, argument = self._context.situation.profile, self.form.skill.arguments.get(self.form.asked)
        if not argument or argument.is_free_text or yes_or_no(text, profile.packs, profile.called) is not None:
            return False
        outcome = self.form.with_answer(text, self._language, profile, typed=False).outcome
        return outcome in (Outcome.TAKEN, Outcome.DECLINED) and self.takes(text, parsed)

    def has_button(self, text: str) -> bool:
        return keys_of(text) in map(keys_of, self.buttons)

    def _progress(self, exchange: Exchange) -> FormProgress:
        turn, profile = exchange.turn, self._context.situation.profile
        return self.form.with_answer(exchange.text, turn.language, profile, typed=turn.source != "voice")

    def _sentences(self, form: Form) -> SkillSentences:
        return SkillSentences(self._context.situation, form.name, form.values, self._language, skill=form.skill)

    def _word_it(self) -> None:
        sentences, asked = self._sentences(self.form), self.form.asked
        self.text = sentences.ask_for(asked) if asked else sentences.question(going_on=False)
        self.buttons = sentences.buttons(asked)

    def _comment(self, turn: Turn, progress: FormProgress) -> None:
        """What comes before the next question, or in place of it."""
        form, sentences = progress.form, self._sentences(progress.form)
        match progress.outcome:
            case Outcome.TAKEN if progress.argument and form.asked:
                turn.say(sentences.corrected(progress.argument))
            case Outcome.MISSED | Outcome.REFUSED if form.misses >= MISSES_TO_OFFER_MORE:
                screen = "ask_offer_buttons" if sentences.buttons(form.asked) else "ask_offer_typing"
                turn.say(sentences.not_understood("" if progress.outcome is Outcome.MISSED else progress.argument))
                turn.say(sentences.line(screen if self._context.has_screen() else "ask_offer_staff"))
            case Outcome.MISSED | Outcome.REFUSED:
                turn.say(sentences.not_understood(progress.argument))
            case Outcome.CHOICES_WANTED:
                turn.say(sentences.choices(form.asked))
            case Outcome.STARTED_AGAIN:
                turn.say(sentences.line("ask_again"))
            case Outcome.DECLINED:
                turn.say(sentences.line("ask_declined"))
            case Outcome.FAILED:
                turn.say(sentences.line("ask_failed"))


@dataclass(frozen=True)
class FormEnds:
    """What the behaviour that has begun a form does for it."""

    run: Callable[[Turn, Form], None]
    answer_aside: Callable[[Exchange], None]  # for a question that has come with a value


class SkillQuestion(_FormQuestion):
    timeout_s = FORM_ANSWER_S

    def __init__(self, context: FormContext, form: Form, ends: FormEnds, turn: Turn) -> None:
        """`turn` gives the language and the source. `go_on` asks the question."""
        super().__init__()
        self.form = form
        self._context = context
        self._ends = ends
        self._language = turn.language
        self._source = turn.source
        self._word_it()

    def go_on(self, turn: Turn, progress: FormProgress) -> None:
        """Asks the next question, runs the skill or gives up."""
        questions = self._context.questions
        following = SkillQuestion(self._context, progress.form, self._ends, turn)
        following._comment(turn, progress)
        if progress.outcome in (Outcome.DECLINED, Outcome.FAILED):
            questions.finish(turn)
        elif progress.form.is_complete:
            questions.finish(turn)
            self._ends.run(turn, progress.form)
        elif not progress.question:
            turn.say(following.text)
            questions.ask(turn, following)
        else:
            questions.postpone(turn, following)
        if progress.question:
            self._ends.answer_aside(Exchange(turn, progress.question))

    def answer(self, exchange: Exchange, parsed: Parsed) -> None:
        turn, progress = exchange.turn, self._progress(exchange)
        if _asks_for_time(parsed):
            turn.say_line("take_your_time")
            self._context.questions.ask(turn, self)
        elif exchange.late and progress.form.is_complete:
            turn.say_line("too_late")
            self._context.questions.ask(turn, self)
        else:
            self.go_on(turn, progress)

    def ask_again(self, language: str) -> None:
        turn = self._context.turns.new(self._source, language)
        turn.mark_aside()
        self.go_on(turn, FormProgress(self.form, Outcome.TAKEN))
        turn.open()


class ValueQuestion(_FormQuestion, ProgramQuestion):
    """A program wants a name, a number or a choice. Its turn says all questions, and ends with the value."""

    def __init__(self, context: FormContext, turn: Turn, text: str, wanted: Argument, timeout_s: float) -> None:
        super().__init__(context.out, context.turns, turn, timeout_s)
        argument = wanted.model_copy(update={"ask": {turn.language: (text,)}})
        self.form = Form("", Skill(function=True, arguments={_VALUE: argument}))
        self._context = context
        self._language = turn.language
        self._word_it()
        self.text = text  # braces in it are no slots

    def answer(self, exchange: Exchange, parsed: Parsed) -> None:
        turn, progress = exchange.turn, self._progress(exchange)
        heard = exchange.heard
        end = partial(self._turns.cancel, [self.turn])
        self.turn.script.cut_speech()
        if _asks_for_time(parsed):
            self.turn.say(self._sentences(self.form).line("take_your_time"))
        elif progress.form.is_complete:
            heard = replace(heard, turn=self.turn.id, reason=progress.form.values[_VALUE])
            self._out.add(heard)
            end(EndReason.ANSWERED)
            return
        elif progress.outcome in (Outcome.DECLINED, Outcome.FAILED):
            self._comment(turn, progress)
            end(EndReason.NO_ANSWER)
        else:
            self.form = progress.form
            self._comment(self.turn, progress)
            self.turn.say(self.text)
        self._out.add(heard)

    def ask_again(self, language: str) -> None:
        self.turn.say(self.text)


def _asks_for_time(parsed: Parsed) -> bool:
    return bool(parsed.remark and parsed.remark.kinds == ("moment",))
