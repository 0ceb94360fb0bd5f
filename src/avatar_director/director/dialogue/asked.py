"""Notes what visitors ask and whether they get an answer, if the profile keeps questions."""

from avatar_core.language.answers import yes_or_no
from avatar_director.director import effects
from avatar_director.director.dialogue.conversation import VISITOR_SOURCES
from avatar_director.director.dialogue.exchange import Exchange
from avatar_director.director.response.turn import Turn
from avatar_director.director.response.turns import Turns
from avatar_director.director.situation import Situation
from avatar_director.parser.direct import Parsed

MAX_KEPT_CHARACTERS = 500


class AskedByVisitors:
    def __init__(self, out: effects.Outbox, situation: Situation, turns: Turns) -> None:
        self._out = out
        self._situation = situation
        self._waiting: dict[str, str] = {}  # by turn: the words, until it is known how the turn went
        turns.subscribe(self._on_turn_ended)

    def note(self, exchange: Exchange, parsed: Parsed) -> None:
        is_kept = self._situation.profile.keep_questions_days and exchange.turn.source in VISITOR_SOURCES
        if is_kept and self._is_a_question(exchange.text, parsed):
            self._waiting[exchange.turn.id] = " ".join(exchange.text.split())[:MAX_KEPT_CHARACTERS]

    def _is_a_question(self, text: str, parsed: Parsed) -> bool:
        """Anything but a request for a step, a remark such as "louder", small talk, or a yes or no."""
        profile = self._situation.profile
        if parsed.reply or parsed.intent:
            return True
        if (parsed.steps and not parsed.wants_talk) or parsed.remark or self._situation.parser.small_talk_in(text):
            return False
        return yes_or_no(text, profile.packs, profile.called) is None

    def _on_turn_ended(self, turn: Turn) -> None:
        text = self._waiting.pop(turn.id, "")
        if text and not turn.taken_back:  # the whole sentence follows in another turn
            self._out.add(effects.KeepQuestion(text, turn.language, answered=not turn.lacks_answer))
