"""Remembers the people who ask for it. A voice opens that person's own facts, and gives no other right."""

import re
from functools import partial
from typing import get_args

from avatar_core.language.wordings import PeopleKind
from avatar_director.director import effects, inputs
from avatar_director.director.behaviours.behaviour import Behaviour, BehaviourContext
from avatar_director.director.dialogue.acquaintance import Acquaintance, stems
from avatar_director.director.dialogue.enrolment import Enrolment
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.director.dialogue.question import YesOrNo
from avatar_director.director.response.turn import Turn
from avatar_director.parser.direct import Parsed
from avatar_director.parser.remarks import Remark
from avatar_director.parser.values import introduced_name

MAX_FACTS = 20
MAX_FACT_CHARACTERS = 200
_SENTENCE_END = re.compile(r"(?<=[.!?])\s")
_MOST_SENTENCES = 4
_AFTER_A_COMMA = (
    "remember_me",
    "who_am_i",
    "my_name",
    "about_me",
)  # harmless, if the words were a quotation


class People(Behaviour):
    def __init__(self, context: BehaviourContext) -> None:
        super().__init__(context)
        self._enrolment: Enrolment | None = None
        self._last_said = ""
        self._erased_history_for: Acquaintance | None = None
        context.turns.subscribe(self._on_turn_ended)

    def observe(self, incoming: inputs.Input) -> None:
        if isinstance(incoming, inputs.PeopleErased) and self._acquaintance.name:
            self.context.conversation.end(self.context.conversation.foreground)

    def claims(self, text: str, parsed: Parsed) -> bool:
        if not self.context.situation.profile.remember_people:
            return False
        return self._request_in(text) is not None or self._repeats_a_fact(text)

    def answer(self, exchange: Exchange, parsed: Parsed) -> None:
        turn, request = exchange.turn, self._request_in(exchange.text)
        kind = request.kinds[-1] if request else "repeat"
        self._acquaintance.is_private |= kind in get_args(PeopleKind)
        if kind == "remember_me":
            self._enrol(exchange)
        elif kind == "not_me":
            self._deny_name(turn)
        elif not exchange.speaker:
            self._answer_unknown(exchange, parsed, kind)
        elif not request:
            self.context.answering.pass_on(exchange, parsed, after=self)
        elif kind in ("my_name", "who_am_i"):
            turn.say_line("you_are", person=exchange.speaker)
        elif kind == "about_me":
            self._read_back(exchange)
        elif kind == "remember_that":
            self._keep(exchange, request.word)
        elif kind == "forget_that":
            self._drop(exchange, request.word)
        else:
            self._forget(exchange.speaker, exchange)

    def after_turns(self) -> None:
        acquaintance, context = self._acquaintance, self.context
        acquaintance.is_enrolling = bool(self._enrolment and self._enrolment.is_open)
        if acquaintance.is_private and acquaintance is not self._erased_history_for:
            self._erased_history_for = acquaintance
            if context.situation.profile.keep_history:  # after a restart, it would be the next visitor's
                context.out.add(effects.EraseStored())

    @property
    def _acquaintance(self) -> Acquaintance:
        return self.context.conversation.memory.acquaintance

    def _request_in(self, text: str) -> Remark | None:
        """It may be one sentence of several, since a longer utterance is recognised better."""
        parts = [text, *_SENTENCE_END.split(text)[:_MOST_SENTENCES]]
        if request := next(filter(None, map(self._whole_request, parts)), None):
            return request
        request = self._whole_request(text.partition(", ")[2]) or self._whole_request(text.rpartition(", ")[2])
        return request if request and request.kinds[-1] in _AFTER_A_COMMA else None

    def _whole_request(self, text: str) -> Remark | None:
        reading = self.context.situation.parser.read(text)
        request = reading.remark((*get_args(PeopleKind), "my_name"))
        match request.kinds[-1] if request else None:
            case "remember_that" if request:  # neither "Remember that!" nor "Remember that film?"
                is_a_question = text.rstrip().endswith("?") and len(text.partition(request.word)[0].split()) <= 2
                return request if " " in request.word and not is_a_question else None
            case "forget_that" if request:  # "Forget that, what time is it?"
                return request if self._closest_fact(request.word, self._acquaintance.facts) else None
            case "not_me" if request:
                name = self._acquaintance.name.casefold()
                return request if name and request.word.casefold() in ("", name, name.split()[0]) else None
        return request

    def _repeats_a_fact(self, text: str) -> bool:
        situation = self.context.situation
        if not self._acquaintance.gives_away(self._last_said, situation.profile.packs):
            return False
        remark = situation.parser.read(text).parsed().remark
        return bool(remark and "repeat" in remark.kinds)

    def _on_turn_ended(self, turn: Turn) -> None:
        if turn.has_spoken:
            self._last_said = " ".join(line.say for line in turn.script.lines)

    def _enrol(self, exchange: Exchange) -> None:
        context, turn = self.context, exchange.turn
        if exchange.speaker:
            turn.say_line("known_already", person=exchange.speaker)
            return
        if self._acquaintance.name:
            context.conversation.hand_over(keeping=turn)
            self._acquaintance.is_private = True
        self._enrolment = Enrolment(context.out, context.situation, context.conversation)
        self._enrolment.begin(exchange)

    def _deny_name(self, turn: Turn) -> None:
        name = self._acquaintance.name
        self.context.conversation.hand_over(keeping=turn)
        self._acquaintance.denied.add(name)
        turn.say_line("wrong_person")

    def _answer_unknown(self, exchange: Exchange, parsed: Parsed, kind: str) -> None:
        """It never says whether anyone is remembered, or who."""
        turn = exchange.turn
        if kind == "my_name" and not self._acquaintance.name and self._has_given_a_name(turn):
            self.context.answering.pass_on(exchange, parsed, after=self)
        elif not exchange.utterance:
            turn.say_line("unknown_typed")
        elif kind == "forget_me" and (name := self._acquaintance.name):  # two words may be too few to be sure
            turn.say_line("forget_confirm")
            self.context.conversation.questions.ask(turn, YesOrNo(self.context.situation, partial(self._forget, name)))
        elif kind in ("forget_me", "remember_that"):
            turn.say_line(f"unknown_{kind}")
        else:
            turn.say_line("unknown_voice")

    def _has_given_a_name(self, turn: Turn) -> bool:
        said = (it.content for it in self.context.conversation.memory.history.messages if it.role == "user")
        return any(introduced_name(text, turn.language, self.context.situation.profile) for text in said)

    def _read_back(self, exchange: Exchange) -> None:
        exchange.turn.say_line("known_facts" if exchange.facts else "known_no_facts", person=exchange.speaker)
        for fact in exchange.facts:
            exchange.turn.say_line("known_fact", fact=fact[0].upper() + fact[1:])

    def _keep(self, exchange: Exchange, fact: str) -> None:
        fact = " ".join(fact.split())
        others = tuple(it for it in exchange.facts if it.casefold() != fact.casefold())
        if len(fact) > MAX_FACT_CHARACTERS:
            exchange.turn.say_line("fact_too_long")
        elif len(others) >= MAX_FACTS:
            exchange.turn.say_line("facts_full", count=str(MAX_FACTS))
        else:
            self._store_facts(exchange, (*others, fact), "fact_kept", fact)

    def _drop(self, exchange: Exchange, words: str) -> None:
        fact = self._closest_fact(words, exchange.facts)
        self._store_facts(exchange, tuple(it for it in exchange.facts if it != fact), "fact_erased", fact)

    def _closest_fact(self, words: str, facts: tuple[str, ...]) -> str:
        """The one that has most of these words, if it has more than half of them."""
        packs = self.context.situation.profile.packs
        wanted = stems([words], packs)
        shared, fact = max(((len(wanted & stems([it], packs)), it) for it in facts), default=(0, ""))
        return fact if shared > len(wanted) / 2 else ""

    def _store_facts(self, exchange: Exchange, facts: tuple[str, ...], line: str, fact: str) -> None:
        def confirm(stored: inputs.PersonStored | None) -> None:
            exchange.turn.say_line(line if stored and not stored.problem else "people_failed", fact=fact)

        request = effects.KeepFacts(self.context.out.new_id(), exchange.speaker, facts)
        self._acquaintance.meet(exchange.speaker, facts)
        self.context.out.add(request)
        exchange.turn.wait_for(request.id, "director", confirm)

    def _forget(self, name: str, exchange: Exchange) -> None:
        conversation, turn = self.context.conversation, exchange.turn
        request = effects.ForgetPerson(self.context.out.new_id(), name)
        conversation.end(conversation.foreground, keeping=turn)
        self.context.out.add(request)
        turn.wait_for(request.id, "director", partial(_confirm_forgotten, turn))


def _confirm_forgotten(turn: Turn, stored: inputs.PersonStored | None) -> None:
    turn.say_line("forgotten" if stored and not stored.problem else "people_failed")
