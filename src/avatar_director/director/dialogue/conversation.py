"""The conversation with one visitor: its current exchange, and its beginning and end."""

from collections.abc import Iterable, Sequence
from functools import partial

from avatar_core.profile.skills import Argument
from avatar_core.protocol.events import Event
from avatar_core.protocol.knowledge import Passage
from avatar_core.protocol.people import NEW_SPEAKER
from avatar_core.protocol.steps import SKILL
from avatar_director.director import effects, inputs
from avatar_director.director.dialogue.acquaintance import about_the_speaker
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.director.dialogue.form_questions import FormContext, ValueQuestion
from avatar_director.director.dialogue.history import History
from avatar_director.director.dialogue.memory import Memory
from avatar_director.director.dialogue.passages import INSTRUCTION, WITHOUT_PASSAGES, with_passages
from avatar_director.director.dialogue.question import ProgramQuestion, Questions
from avatar_director.director.dialogue.rest import Rest
from avatar_director.director.response.screen import Screen
from avatar_director.director.response.sources import LINE_FOR_THE_CAUSE
from avatar_director.director.response.turn import Turn
from avatar_director.director.response.turns import Turns
from avatar_director.director.situation import Situation
from avatar_director.director.step_kinds import is_stop
from avatar_director.director.stopping import EndReason, StopOrder, Stopping, StopScope
from avatar_director.director.turn_taking.listening import Listening
from avatar_director.parser.direct import Parsed

UNPROMPTED_SOURCES = ("autonomy", "reflex")
VISITOR_SOURCES = ("voice", "typed")


class Conversation:
    def __init__(
        self,
        out: effects.Outbox,
        situation: Situation,
        turns: Turns,
        screen: Screen,
        listening: Listening,
        stopping: Stopping,
        stored: Iterable[effects.Message],
    ) -> None:
        self.exchange: Exchange | None = None
        self.memory = Memory(History(stored), Questions(out, turns))
        self.memory.has_visitor = bool(self.memory.history.messages)
        self.rest = Rest(situation, turns)
        self.has_heard_speech = False  # since the start
        self._out = out
        self._situation = situation
        self._turns = turns
        self._screen = screen
        self._listening = listening
        turns.subscribe(self._on_turn_ended)
        stopping.subscribe(self._on_stop)

    @property
    def language(self) -> str:
        return self.memory.language or self._situation.profile.languages[0]

    @property
    def questions(self) -> Questions:
        return self.memory.questions

    @property
    def form_context(self) -> FormContext:
        return FormContext(self._out, self._situation, self._turns, self.questions, lambda: self._screen.attached)

    @property
    def _history(self) -> History:
        return self.memory.history

    @property
    def foreground(self) -> list[Turn]:
        """The turns that give way to a new exchange: the present one, and what the robot has begun by itself."""
        present = self.exchange.turn if self.exchange else None
        return [it for it in self._turns.open if it is present or it.is_aside or it.source in UNPROMPTED_SOURCES]

    @property
    def speculation(self) -> list[Turn]:
        """The held turns that are being prepared for speech that is not over."""
        return [turn for turn in self._turns.all if turn.phase == "held" and turn.source == "voice"]

    @property
    def can_resume(self) -> bool:
        return self._history.bookmarks.top is not None

    def includes(self, turn: Turn) -> bool:
        """Whether a turn has begun in this conversation."""
        return turn not in self.memory.earlier_turns

    def note_words(self, turn: Turn) -> None:
        """Someone has said or typed something to the robot."""
        self.memory.language = turn.language
        self.memory.active_at = self._out.now
        self.memory.has_visitor |= turn.source in VISITOR_SOURCES
        self.has_heard_speech |= turn.source == "voice"

    def switch_language(self, language: str) -> None:
        self.memory.language = language

    def begin(self, exchange: Exchange) -> None:
        """When its turn ends, the exchange enters the history."""
        self.exchange = exchange

    def note_document_text(self) -> None:
        """From now on in this conversation, the model has no more rights than after research."""
        self._history.note_research_text()

    def ask_model(
        self,
        exchange: Exchange,
        parsed: Parsed,
        *,
        saying: tuple[str, ...] = (),
        passages: Sequence[Passage] | None = None,
        fallback: str = LINE_FOR_THE_CAUSE,
        with_skills: bool = True,
        with_picture: bool = False,
    ) -> None:
        """`saying` are the sentences of a resumed reply, after which the model is to go on.

        Given `passages`, even none, it may use nothing else for facts about this place.
        """
        situation, history = self._situation, self._history
        time_and_place = situation.time_and_place(self._out.now)
        facts = self._facts(parsed)
        if saying:
            facts.append(f'You are now saying: "{" ".join(saying)}" Write only what comes after that.')
        if passages is not None:
            facts.append(INSTRUCTION if passages else WITHOUT_PASSAGES)
        if passages:
            self.note_document_text()
        wants_words = parsed.wants_talk or not parsed.steps
        may_research = (
            "research" in situation.profile.models and wants_words and not situation.parser.is_small_talk(exchange.text)
        )
        hides = partial(self._is_personal, exchange)
        # Told of a move, the small model would say that it cannot make it.
        words = parsed.talk if situation.talk_model.is_on_board and parsed.talk else exchange.text
        messages = history.followed_by(with_passages(words, passages or ()), hides)
        facts += self._about(exchange.speaker, exchange.facts, exchange.text)
        if with_picture:
            facts.append("The picture is what your camera sees at this moment.")
        has_outside_text = with_picture or history.researched  # a sign that is held up must not drive the robot
        exchange.turn.ask(
            "talk",
            messages,
            context="\n".join(facts),
            kinds=self._kinds(with_skills=with_skills),
            visuals=self._screen.kinds,
            fallback=fallback if wants_words and not saying else "",
            avoid=(" ".join(saying), history.cut_after or "") if saying else (),
            research_context=time_and_place if may_research and not passages else "",
            with_picture=with_picture,
            after_research=has_outside_text or any(turn.has_research_text for turn in self._turns.all),
        )

    def read_ahead(self, words: str, language: str) -> None:
        """Lets an on-board model read what it would be asked, while the person is still speaking."""
        if self._situation.talk_model.is_on_board:
            last = self.memory.acquaintance  # it is likely to be their voice again, and nothing is answered from this
            facts = "\n".join([*self._facts(Parsed()), *self._about(last.name, last.facts, words)])
            kinds = self._kinds(with_skills=True)
            self._out.add(effects.ReadAhead(self._history.followed_by(words), language, facts, kinds))

    def _facts(self, parsed: Parsed) -> list[str]:
        situation = self._situation
        is_small = situation.talk_model.is_on_board  # it would talk about an interruption or a move, and not answer
        facts = [
            situation.time_and_place(self._out.now),
            *([] if is_small else self._history.remarks_on_interruption()),
            *self._history.remarks_on_work(step for step in parsed.steps if not (is_small or is_stop(step))),
            self._screen.remark,
            situation.view.remark,
            "You were resting, and are just getting up." if self.rest.resting else "",
        ]
        return list(filter(None, facts))

    def _kinds(self, *, with_skills: bool) -> tuple[str, ...]:
        situation = self._situation
        steps = () if situation.motion.emergency_stopped else situation.capabilities.model_kinds
        return (*steps, *(f"{SKILL}:{name}" for name in situation.profile.skills if with_skills))

    def _about(self, name: str, facts: tuple[str, ...], text: str) -> list[str]:
        asked = (message.content for message in self._history.followed_by(text) if message.role == "user")
        return about_the_speaker(name, facts, asked, self._situation.profile.packs)

    def _is_personal(self, exchange: Exchange, earlier_words: str) -> bool:
        """Whether they tell of a known person, who may not be the one that is asking."""
        acquaintance = self.memory.acquaintance
        is_theirs = exchange.speaker == acquaintance.name
        return not is_theirs and acquaintance.gives_away(earlier_words, self._situation.profile.packs)

    def present(self, turn: Turn, score: str) -> None:
        """A talk is an exchange like any other, so that questions interrupt it and the model knows what was said."""
        self._turns.cancel(self.foreground, EndReason.INTERRUPTED)
        self._history.bookmarks.clear()
        self.rest.get_up_for(turn, (), self.language)
        turn.sources.present(score)
        self.begin(Exchange(turn, "(Give your prepared talk.)"))
        self.memory.language = turn.language

    def resume(self, exchange: Exchange) -> None:
        mark = self._history.bookmarks.pop()
        self.begin(exchange)
        exchange.turn.sources.resume(mark)
        if not mark.complete:
            self.ask_model(exchange, Parsed(), saying=tuple(line.say for line in mark.lines))

    def forget_interrupted_reply(self) -> None:
        """So that "go on" can mean something else. A talk can still be resumed."""
        self._history.bookmarks.keep_only_talks()

    def ask_person(self, turn: Turn, text: str, timeout_s: float, wanted: Argument | None = None) -> None:
        self._turns.cancel(self.foreground, EndReason.INTERRUPTED)
        turn.keep_open()
        turn.say(text)
        if wanted:
            self.questions.ask(turn, ValueQuestion(self.form_context, turn, text, wanted, timeout_s))
        else:
            self.questions.ask(turn, ProgramQuestion(self._out, self._turns, turn, timeout_s))

    def end(self, cancelled: Iterable[Turn], reason: str = "", *, keeping: Turn | None = None) -> None:
        """The next visitor starts fresh. Turns that are not `cancelled` go on, and are not remembered.

        `keeping` is the turn of the words that end it, which goes on in any case.
        """
        self._turns.cancel([turn for turn in self.speculation if turn is not keeping], EndReason.DISCARDED)
        self._turns.cancel([turn for turn in cancelled if turn is not keeping], EndReason.INTERRUPTED)
        self.questions.close()
        self.memory = Memory(History(), Questions(self._out, self._turns), self._turns.all)
        self._listening.close_follow_up_window()
        self._screen.clear()
        self._out.add(Event("conversation", state="ended", reason=reason))
        if self._situation.profile.keep_history:
            self._out.add(effects.EraseStored())

    def hand_over(self, *, keeping: Turn | None = None) -> None:
        """Another person has taken the last one's place. `keeping` is the turn of their words, if it has begun."""
        before = self.memory
        if not before.acquaintance.name:
            self.questions.close(also_a_programs=False)
            return
        self.end(self.foreground, NEW_SPEAKER, keeping=keeping)
        self.memory.earlier_turns = [turn for turn in self.memory.earlier_turns if turn is not keeping]
        self.memory.acquaintance.greeted = before.acquaintance.greeted
        self.memory.acquaintance.denied = before.acquaintance.denied
        if keeping:
            self.note_words(keeping)

    def observe(self, incoming: inputs.Input) -> None:
        self.rest.observe(incoming)
        self.questions.observe(incoming)
        match incoming:
            case inputs.GraphReady():  # or the first visitor would wait while the model reads the day's facts
                self.read_ahead("", self.language)
            case inputs.ProfileChosen():
                self.end(self.foreground)
            case inputs.ProfileEdited():
                self._turns.cancel(self.speculation, EndReason.DISCARDED)  # a new phrase may answer those words
            case inputs.Switched(wizard=True):
                self._turns.cancel(self.speculation + self.foreground, EndReason.INTERRUPTED)
                self.questions.close(also_a_programs=False)

    def update(self, *, person_has_floor: bool) -> None:
        if self._out.clock_went_back:
            self._listening.close_follow_up_window()
        if not person_has_floor:
            self._end_if_abandoned()
        self.questions.update(self.language, person_has_floor=person_has_floor)
        self._listening.expect_answer(self.questions.of_a_program is not None)

    def update_screen(self) -> None:
        turns = self._turns.open
        upcoming = [visual for turn in turns for visual in turn.script.upcoming]
        research = next((turn.sources.research for turn in turns if turn.researching), None)
        working = (research.question, research.progress) if research else ("", "")
        wanted = self.exchange is not None or self.can_resume
        self._screen.send(upcoming, working, wanted=wanted, buttons=self.questions.buttons)

    def _on_stop(self, order: StopOrder) -> None:
        if order.scope in (StopScope.ALL, StopScope.BASE):
            self.questions.close(also_a_programs=False)  # that one ends with its turn

    def _on_turn_ended(self, turn: Turn) -> None:
        exchange = self.exchange if self.exchange and turn is self.exchange.turn else None
        self.exchange = None if exchange else self.exchange
        self.questions.note_ended(turn)
        was_heard = turn.has_spoken and turn.source not in UNPROMPTED_SOURCES and not turn.taken_back
        if was_heard:
            self._listening.open_follow_up_window(self._out.now)
        if not self.includes(turn):
            return
        if turn.has_research_text:
            self._history.note_research_text()
        if exchange and not turn.taken_back:
            self._record(exchange)
        elif was_heard and self.memory.active_at is None:  # announcements must not keep a visitor's words alive
            self.memory.active_at = self._out.now

    def _record(self, exchange: Exchange) -> None:
        self.memory.active_at = self._out.now
        messages = self._history.record(exchange.text, exchange.turn)
        if messages and self._situation.profile.keep_history and not self.memory.acquaintance.is_private:
            self._out.add(effects.Store(messages))

    def _end_if_abandoned(self) -> None:
        memory, now = self.memory, self._out.now
        if memory.active_at is None and not memory.history.messages:
            return
        memory.active_at = now if memory.active_at is None else min(memory.active_at, now)
        is_waiting = self.exchange or self.questions.of_a_program
        if not is_waiting and now - memory.active_at >= self._situation.profile.conversation_timeout_s:
            self.end(self.foreground)
