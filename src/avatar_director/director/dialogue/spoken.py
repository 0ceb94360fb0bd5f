"""Makes turns of the speech that turn-taking accepts: asks the model in a pause, and joins a sentence that goes on."""

from dataclasses import replace

from avatar_core.protocol.utterances import Ending
from avatar_director.director import effects, inputs
from avatar_director.director.dialogue.answering import Answering, is_name_alone, is_own_phrase
from avatar_director.director.dialogue.conversation import Conversation
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.director.response.turn import Turn
from avatar_director.director.response.turns import Turns
from avatar_director.director.settings import DirectorSettings
from avatar_director.director.situation import Situation
from avatar_director.director.step_kinds import is_expressive
from avatar_director.director.stopping import EndReason, StopScope
from avatar_director.director.turn_taking.assessment import RobotActivity
from avatar_director.director.turn_taking.machine import Cue, TurnTaking
from avatar_director.director.turn_taking.states import Action
from avatar_director.parser.direct import Parsed

_WORDS_TO_SPECULATE = 3
_STILL_SPEAKING_S = 0.15  # after a longer silence, the pause is about to be reported, and reading would be in its way


class SpokenTurns:
    def __init__(
        self,
        out: effects.Outbox,
        situation: Situation,
        turns: Turns,
        conversation: Conversation,
        answering: Answering,
        turn_taking: TurnTaking,
        settings: DirectorSettings,
    ) -> None:
        self._out = out
        self._situation = situation
        self._turns = turns
        self._conversation = conversation
        self._answering = answering
        self._turn_taking = turn_taking
        self._listening = turn_taking.listening
        self._settings = settings
        self._held: Exchange | None = None  # the model is asked already, although the person may go on
        self._first_words: dict[str, str] = {}  # for one utterance at most: the earlier words that it continues
        turns.subscribe(self._on_turn_ended)

    def observe(self, incoming: inputs.Input) -> None:
        open_turns = self._turns.open
        replying = any(turn.has_spoken and turn.speech_coming for turn in open_turns)
        activity = RobotActivity(turn_open=bool(open_turns), moving=self._turns.robot_moves, replying=replying)
        for cue in self._turn_taking.observe(incoming, activity):
            self._follow(cue)

    def _follow(self, cue: Cue) -> None:
        if Action.WITHDRAW in cue.actions:
            self._withdraw_exchange()
        if Action.INTERRUPT in cue.actions:
            self._interrupt(cue)
        if Action.PREPARE not in cue.actions and Action.TAKE not in cue.actions:
            self._turns.cancel(self._conversation.speculation, EndReason.DISCARDED)
            self._read_ahead(cue)
            return

        if self._conversation.memory.acquaintance.is_replaced_in(cue.utterance):
            if Action.TAKE not in cue.actions:  # the rest of the sentence may yet sound like the last person
                self._turns.cancel(self._conversation.speculation, EndReason.DISCARDED)
                return
            self._first_words = {}
            self._conversation.hand_over()

        text, parsed = self._whole_text(cue)
        held = self._held_for(text, cue.utterance)
        if Action.TAKE in cue.actions:
            self._first_words = {}
            self._take(cue, text, parsed, held)
        elif self._may_answer_in_the_pause(text, parsed, cue.utterance.ending):
            self._turn_taking.speculate()
            self._take(cue, text, parsed, held)
        elif not held and self._worth_asking_the_model(text, parsed):
            self._held = self._new_exchange(cue, text)
            self._conversation.ask_model(self._held, parsed)

    def _on_turn_ended(self, turn: Turn) -> None:
        """A command or an answer from the documents is news to the model. It catches up while nobody waits."""
        is_idle = not (self._turns.open or self._turn_taking.person_has_floor)
        if is_idle and self._settings.early_model and turn.end_reason is EndReason.DONE:
            self._conversation.read_ahead("", self._conversation.language)

    def _read_ahead(self, cue: Cue) -> None:
        heard = cue.utterance
        goes_on = heard.state == "partial" and self._out.now - heard.end < _STILL_SPEAKING_S
        is_speaking = self._turn_taking.person_has_floor and (heard.state == "started" or goes_on)
        if not (is_speaking and self._settings.early_model) or self._turns.open or self._someone_else_answers:
            return
        text, parsed = self._whole_text(cue)
        if not text or self._answering.is_for_the_model(text, parsed):
            stable = text.rpartition(" ")[0]  # the last word may be half spoken
            self._conversation.read_ahead(stable, heard.language or self._conversation.language)

    def _take(self, cue: Cue, text: str, parsed: Parsed, held: Exchange | None) -> None:
        self._turns.cancel(self._conversation.foreground, EndReason.INTERRUPTED)
        exchange = held or self._new_exchange(cue, text)
        lag_s = self._out.now - cue.utterance.end
        if lag_s > self._settings.max_lag_s:
            exchange = replace(exchange, late=True)
            self._out.notice(
                f"Speech was recognised {lag_s:.1f} s late, so it starts no motion. The computer may be overloaded.",
                exchange.turn.id,
            )
        exchange.turn.note_recognition_time(cue.utterance.recognition_s)
        self._answering.answer(exchange, parsed, stopped=cue.stops)
        if parsed.addressed:
            self._listening.note_speaker(cue.utterance.level_db)
        if is_name_alone(text, parsed):
            self._listening.open_follow_up_window(self._out.now)

    def _held_for(self, text: str, heard: inputs.Utterance) -> Exchange | None:
        """The held exchange, if it was made for exactly these words. Any other is cancelled."""
        held, language = self._held, heard.language or self._conversation.language
        wanted = text, language, self._conversation.memory.acquaintance.speaker_of(heard)
        if held and held.turn.phase == "held" and (held.text, held.turn.language, held.speaker) == wanted:
            return held
        self._turns.cancel(self._conversation.speculation, EndReason.DISCARDED)
        return None

    def _new_exchange(self, cue: Cue, text: str) -> Exchange:
        heard = cue.utterance
        turn = self._turns.new("voice", heard.language or self._conversation.language, id=cue.turn, since=heard.end)
        speaker = self._conversation.memory.acquaintance.speaker_of(heard)
        return Exchange(
            turn, text, heard.end, utterance=heard.id, speaker=speaker, facts=heard.facts if speaker else ()
        )

    def _withdraw_exchange(self) -> None:
        if exchange := self._conversation.exchange:
            self._turns.cancel([exchange.turn], EndReason.CONTINUED)

    def _interrupt(self, cue: Cue) -> None:
        last, question = self._conversation.exchange, self._conversation.questions.of_a_program
        if last and not last.turn.has_acted and cue.utterance.start - last.spoken_until <= self._settings.join_s:
            self._first_words = {cue.utterance.id: last.text}
            self._withdraw_exchange()
        if question:  # it still waits for its answer, which this may be
            question.turn.script.cut_speech()
        waiting = question.turn if question else None
        self._turns.cancel([turn for turn in self._turns.open if turn is not waiting], EndReason.INTERRUPTED)
        if self._turn_taking.own_voice.speaking:  # perhaps for another node, whose goals we cannot cancel
            self._out.add(effects.Stop(StopScope.SPEECH.value, cue.turn, "voice"))

    def _whole_text(self, cue: Cue) -> tuple[str, Parsed]:
        text = cue.utterance.text
        parsed = self._situation.parser.parse(text, moving=cue.moving)
        first_words = self._first_words.get(cue.utterance.id)
        if first_words is None or parsed.addressed or cue.stops or self._situation.help_call_in(text):
            return text, parsed
        text = f"{first_words.rstrip('.… ')} {text}"
        return text, self._situation.parser.parse(text, moving=cue.moving)

    @property
    def _someone_else_answers(self) -> bool:
        return self._listening.wizard or self._conversation.questions.of_a_program is not None

    def _may_answer_in_the_pause(self, text: str, parsed: Parsed, ending: str) -> bool:
        """Whether to act in the pause. Only for what is harmless to take back: a face, a gesture or an answer."""
        if not self._settings.early_end or self._someone_else_answers or ending in (Ending.UNFINISHED, Ending.DOUBTFUL):
            return False
        if self._conversation.rest.resting or is_own_phrase(parsed) or self._situation.help_call_in(text):
            return False
        if parsed.steps:
            return all(map(is_expressive, parsed.steps))
        complete = ending == Ending.COMPLETE and len(text.split()) >= _WORDS_TO_SPECULATE
        return complete and self._may_speculate(parsed) and self._answering.may_speculate(text, parsed)

    def _worth_asking_the_model(self, text: str, parsed: Parsed) -> bool:
        """A word or two are often the start of more. The on-board model is asked even so, since that costs nothing."""
        is_worth_it = len(text.split()) >= _WORDS_TO_SPECULATE or self._situation.talk_model.is_on_board
        return is_worth_it and self._may_speculate(parsed) and self._answering.is_for_the_model(text, parsed)

    def _may_speculate(self, parsed: Parsed) -> bool:
        # What starts with the wake word may yet become a command, which must make no model request.
        return self._settings.early_model and not (parsed.addressed or self._someone_else_answers)
