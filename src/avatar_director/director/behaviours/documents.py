"""Answers from the owner's documents, which the node knowledge searches."""

from dataclasses import dataclass
from functools import partial

from avatar_core.protocol.events import Event
from avatar_core.protocol.knowledge import CHAT, IN_PART, LookupRequest, LookupResult, Passage
from avatar_core.protocol.visuals import Visual, bounded
from avatar_director.director import effects, inputs
from avatar_director.director.behaviours.behaviour import Behaviour, BehaviourContext
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.director.dialogue.question import Question
from avatar_director.director.response.script import ScriptLine
from avatar_director.director.response.turn import Turn
from avatar_director.parser.direct import Parsed


@dataclass
class _DocumentNotes:
    previous: str = ""  # the last question, as it was understood


class Documents(Behaviour):
    """It claims all words that nothing else does, so that no model invents facts about the place."""

    speculates = True

    def __init__(self, context: BehaviourContext) -> None:
        super().__init__(context)
        self._with_the_model: tuple[Turn, LookupResult] | None = None  # and the answer to give if the model gives none
        if context.start.stored and context.start.profile.knowledge.files:
            context.conversation.note_document_text()

    def claims(self, text: str, parsed: Parsed) -> bool:
        return bool(self.context.situation.profile.knowledge.files)

    def answer(self, exchange: Exchange, parsed: Parsed) -> None:
        out, memory = self.context.out, self.context.conversation.memory
        notes, id = memory.notes(_DocumentNotes), out.new_id()
        offered = question.choices if (question := memory.questions.open) else ()
        out.add(effects.LookUp(id, LookupRequest(exchange.text, exchange.turn.language, notes.previous, offered)))
        exchange.turn.wait_for(id, "knowledge", partial(self._finish, exchange, parsed, notes))

    def after_turns(self) -> None:
        if not self._with_the_model:
            return
        turn, result = self._with_the_model
        has_words = turn.script.has_words
        if has_words or turn.phase == "ended" or not turn.sources.open:
            self._with_the_model = None
            turn.keep_open(False)
            if not has_words and turn.phase != "ended":
                _recite(turn, result)

    def _finish(self, exchange: Exchange, parsed: Parsed, notes: _DocumentNotes, found: inputs.LookedUp | None) -> None:
        result = found.result if found else LookupResult("failed", reason="The node knowledge did not answer.")
        turn = exchange.turn
        situation = self.context.situation
        word_for_word = result.state == "answered" and result.answers[0].relevance == 1
        if not word_for_word and (remark := situation.parser.small_talk_in(exchange.text)):
            if situation.talk_model.kind == "server":
                self.context.conversation.ask_model(exchange, parsed, passages=())
            else:
                turn.say_line(f"reply_to_{remark.kinds[0]}", remembered=True)
            return
        turn.note_lookup(result)
        if result.reason == CHAT:
            self._chat(exchange, parsed)
            return
        source = "; ".join(answer.source for answer in result.answers)
        self.context.out.add(
            Event(
                "lookup",
                turn=turn.id,
                state=result.state,
                text=exchange.text,
                language=turn.language,
                source=turn.source,
                reason=source or result.reason,
            )
        )
        turn.on_commit(lambda: setattr(notes, "previous", result.question or notes.previous))
        if result.answers:
            self.context.conversation.note_document_text()
        match result.state:
            case "answered":
                self._give_answer(exchange, parsed, result)
            case "ambiguous":
                self._ask_which(turn, result.answers)
            case "declined":
                self._decline(exchange, parsed, result)
            case _:
                self.context.out.notice(f"The documents cannot be searched. {result.reason}", turn.id)
                turn.say_line("knowledge_unavailable")

    def _give_answer(self, exchange: Exchange, parsed: Parsed, result: LookupResult) -> None:
        """A model would lose an entry's tags, so such an entry is always performed as it is written."""
        turn = exchange.turn
        if self.context.situation.talk_model.kind != "server" or any(answer.is_score for answer in result.answers):
            _recite(turn, result)
            return
        self.context.conversation.ask_model(exchange, parsed, passages=result.passages, fallback="")
        turn.keep_open()
        self._with_the_model = turn, result

    def _chat(self, exchange: Exchange, parsed: Parsed) -> None:
        if self.context.situation.talk_model.speaks(exchange.turn.language):
            self.context.conversation.ask_model(exchange, parsed, passages=(), fallback="knowledge_chat")
        else:
            exchange.turn.say_line("knowledge_chat", remembered=True)

    def _ask_which(self, turn: Turn, choices: tuple[Passage, ...]) -> None:
        titles = tuple(choice.title for choice in choices)
        self.context.conversation.questions.ask(turn, Question(titles))
        shown: Visual | None = bounded(Visual("bullets", items=titles))[0]
        for key, choice in zip(("knowledge_do_you_mean", "knowledge_or"), choices, strict=False):
            turn.say_line(key, remembered=True)
            turn.script.add(ScriptLine(choice.title, turn.source, choice.language, show=shown))
            shown = None

    def _decline(self, exchange: Exchange, parsed: Parsed, result: LookupResult) -> None:
        situation, conversation = self.context.situation, self.context.conversation
        hands_over = situation.profile.knowledge.otherwise == "model"
        if hands_over and situation.talk_model.kind == "server":
            conversation.ask_model(exchange, parsed, passages=result.passages)
        elif hands_over and situation.talk_model.speaks(exchange.turn.language):
            conversation.ask_model(exchange, parsed)
        else:
            exchange.turn.say_line("knowledge_declined", remembered=True)


def _recite(turn: Turn, result: LookupResult) -> None:
    """An entry's question is announced as one, so that nobody takes it for the robot's own."""
    for answer in result.answers:
        if answer.title:
            turn.say_line("knowledge_on_the_question", remembered=True)
        turn.sources.recite(answer)
    if result.reason == IN_PART:
        turn.say_line("knowledge_rest_declined", remembered=True)
