"""The questions that follow "Remember me": a yes, a name, and a few sentences."""

import re
from collections.abc import Callable
from functools import partial

from avatar_core.files.people import MAX_NAME_CHARACTERS
from avatar_core.language.answers import yes_or_no
from avatar_core.profile.skills import Argument
from avatar_core.protocol.people import EnrolmentProblem
from avatar_director.director import effects, inputs
from avatar_director.director.dialogue.conversation import Conversation
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.director.dialogue.question import Question, YesOrNo
from avatar_director.director.response.turn import Turn
from avatar_director.director.situation import Situation
from avatar_director.parser.direct import Parsed
from avatar_director.parser.values import Answer, Expectation, introduced_name, read_answer

_SENTENCES, _MOST_SENTENCES = 3, 6
_WORDS_ENOUGH = 30  # in fewer sentences
_WORDS_OF_A_CORRECTION = 7
_NAME_TRIES = 3
_CLAUSE_END = re.compile(r"[,.!] ")
_PERSON = {"visitor": Argument(person=True)}


class _Anything(Question):
    def __init__(self, then: Callable[[Exchange], None]) -> None:
        super().__init__()
        self._then = then

    def takes(self, text: str, parsed: Parsed) -> bool:
        return True

    def answer(self, exchange: Exchange, parsed: Parsed) -> None:
        self._then(exchange)


class _Consent(YesOrNo):
    """It also takes "I agree", and "Yes, my name is Ada"."""

    def _reading(self, text: str) -> bool | None:
        situation, (first, *rest) = self._situation, _CLAUSE_END.split(text, maxsplit=1)
        if (agrees := super()._reading(text)) is not None:
            return agrees
        languages = situation.profile.languages
        gives_a_name = rest and any(introduced_name(rest[0], code, situation.profile) for code in languages)
        if gives_a_name and super()._reading(first):
            return True
        return True if situation.parser.read(text).remark(("consent", "remember_me")) and "?" not in text else None


class Enrolment:
    """Nothing is stored before its last step, so it may be dropped at any time."""

    def __init__(self, out: effects.Outbox, situation: Situation, conversation: Conversation) -> None:
        self._out = out
        self._situation = situation
        self._conversation = conversation
        self._question: Question | None = None
        self._name = ""
        self._name_tries = 0
        self._sentences: dict[str, str] = {}  # the words, by the utterance's id

    @property
    def is_open(self) -> bool:
        return self._question is not None and self._conversation.questions.open is self._question

    def begin(self, exchange: Exchange) -> None:
        turn = exchange.turn
        self._note_name(exchange)
        turn.say_line("enrol_terms", days=f"{self._situation.profile.keep_people_days:g}")
        turn.say_line("enrol_warning")
        self._ask(turn, "enrol_consent", _Consent(self._situation, self._on_consent))

    def _ask(self, turn: Turn, line: str, question: Question) -> None:
        turn.say_line(line, person=self._name)
        self._question = question
        self._conversation.questions.ask(turn, question)

    def _note_name(self, exchange: Exchange) -> None:
        """They may give it before they are asked."""
        self._name = _name_in(self._read(exchange, Expectation(_PERSON, {}))) or self._name

    def _on_consent(self, exchange: Exchange) -> None:
        self._note_name(exchange)
        if self._name:
            self._ask_for_sentences(exchange.turn)
        else:
            self._ask(exchange.turn, "enrol_name", _Anything(self._on_name))

    def _on_name(self, exchange: Exchange) -> None:
        answer = self._read(exchange, Expectation(_PERSON, {}, "visitor", typed=not exchange.utterance))
        self._name = _name_in(answer)
        self._name_tries += 1
        if self._gives_up(exchange, answer) or (not self._name and self._name_tries >= _NAME_TRIES):
            exchange.turn.say_line("enrol_cancelled")
        elif not self._name:
            self._ask(exchange.turn, "enrol_name_again", _Anything(self._on_name))
        elif self._sentences:  # the first name was taken
            self._store(exchange.turn)
        else:
            self._ask_for_sentences(exchange.turn)

    def _ask_for_sentences(self, turn: Turn) -> None:
        self._ask(turn, "enrol_sentences", _Anything(self._on_sentence))

    def _on_sentence(self, exchange: Exchange) -> None:
        turn, text = exchange.turn, exchange.text
        answer = self._read(exchange, Expectation(_PERSON, {"visitor": self._name}, checking=True))
        may_correct = not self._sentences and len(text.split()) <= _WORDS_OF_A_CORRECTION
        if self._gives_up(exchange, answer):
            turn.say_line("enrol_cancelled")
        elif may_correct and _name_in(answer) not in ("", self._name):
            self._name = _name_in(answer)
            self._ask_for_sentences(turn)
        elif not exchange.utterance:
            self._ask(turn, "enrol_aloud", _Anything(self._on_sentence))
        else:
            self._sentences[exchange.utterance] = text
            if len(self._sentences) >= _SENTENCES or len(" ".join(self._sentences.values()).split()) >= _WORDS_ENOUGH:
                self._store(turn)
            else:
                self._ask(turn, "enrol_more", _Anything(self._on_sentence))

    def _store(self, turn: Turn) -> None:
        request = effects.Enrol(self._out.new_id(), self._name, tuple(self._sentences))
        self._out.add(request)
        turn.wait_for(request.id, "listener", partial(self._on_stored, turn))

    def _on_stored(self, turn: Turn, stored: inputs.PersonStored | None) -> None:
        problem = stored.problem if stored else EnrolmentProblem.FAILED
        if not problem:
            acquaintance = self._conversation.memory.acquaintance
            acquaintance.meet(self._name, ())
            acquaintance.greeted.add(self._name)
            turn.say_line("enrol_done", person=self._name)
        elif problem == EnrolmentProblem.TOO_SHORT and len(self._sentences) < _MOST_SENTENCES:
            self._ask(turn, "enrol_longer", _Anything(self._on_sentence))
        elif problem == EnrolmentProblem.NAME_TAKEN and self._name_tries < _NAME_TRIES:
            self._ask(turn, "enrol_other_name", _Anything(self._on_name))
        else:
            turn.say_line(f"enrol_{problem}")

    def _read(self, exchange: Exchange, expected: Expectation) -> Answer:
        return read_answer(exchange.text, exchange.turn.language, expected, self._situation.profile)

    def _gives_up(self, exchange: Exchange, answer: Answer) -> bool:
        profile, reading = self._situation.profile, self._situation.parser.read(exchange.text)
        says_no = yes_or_no(exchange.text, profile.packs, profile.called) is False
        return (
            says_no or answer.remark == "give_up" or bool(reading.remark(("forget_me", "goodbye", "new_conversation")))
        )


def _name_in(answer: Answer) -> str:
    name = answer.values.get("visitor", "")
    return name if len(name) <= MAX_NAME_CHARACTERS else ""
