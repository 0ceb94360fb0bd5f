"""One turn's beats on their way through the speaker, with their steps and visuals in time with the words."""

import math
from dataclasses import dataclass, field, replace
from typing import Literal

from avatar_core.protocol.visuals import Visual
from avatar_director.director import effects, inputs
from avatar_director.director.response.moves import Move, Moves
from avatar_director.director.response.screen import Screen
from avatar_director.reply.show import tag_for_visual
from avatar_director.reply.tags import tag_for

_BEATS_AHEAD = 3  # enough for the speaker to synthesise the next while one plays
_SPEECH_EXPIRY_S = 120.0  # it may queue behind someone else's
_GLANCE_S = 3.0  # for a visual that has no words


@dataclass
class ScriptLine:
    """A beat on its way. Once it is added to a script, only that script writes it."""

    say: str
    source: str
    language: str
    moves: list[Move] = field(default_factory=list)
    show: Visual | None = None
    remembered: bool = True  # a built-in apology is not part of the conversation
    researched: bool = False  # it is part of the research agent's answer
    is_greeting: bool = False  # it comes before the answer, and is no part of it
    state: Literal["new", "sent", "playing", "over"] = "new"
    goal: str = ""
    played: str = ""
    moves_queued: bool = False
    shown_at: float = math.inf

    @property
    def transcript(self) -> str:
        """The played words with the tags of what ran and was shown, as the model would have written them."""
        parts = [tag_for(move.step) for move in self.moves if move.goal]
        parts += [tag_for_visual(self.show)] if self.show and self.shown_at < math.inf else []
        return " ".join(filter(None, [*parts, self.played if self.remembered else ""]))


class Script:
    def __init__(self, out: effects.Outbox, screen: Screen, moves: Moves, turn: str) -> None:
        self.lines: list[ScriptLine] = []
        self._out = out
        self._screen = screen
        self._moves = moves
        self._turn = turn
        self._spoken = 0
        self._speech_forbidden = False

    @property
    def unfinished(self) -> list[ScriptLine]:
        return [line for line in self.lines if not self._is_finished(line)]

    @property
    def has_words(self) -> bool:
        return any(line.say and not line.is_greeting for line in self.lines)

    @property
    def upcoming(self) -> list[Visual]:
        return [line.show for line in self.lines if line.show and line.shown_at == math.inf]

    def add(self, line: ScriptLine) -> None:
        if self._speech_forbidden:
            line.say = ""
        if line.say:  # the id follows from the turn's, so that a turn that is delivered twice is not said twice
            self._spoken += 1
            line.goal = f"{self._turn}-say-{self._spoken}"
        if line.show:
            line.show = replace(line.show, id=f"{self._turn}-show-{len(self.lines) + 1}", cue=line.goal)
        self.lines.append(line)

    def is_with_speaker(self, goal: str) -> bool:
        return any(line.goal == goal and line.state in ("sent", "playing") for line in self.lines)

    def note_playing(self, speech: inputs.Speech) -> None:
        line = self._line_of(speech.id)
        line.state = "playing"
        line.played = speech.played_text

    def note_ended(self, end: inputs.GoalEnded) -> None:
        line = self._line_of(end.goal)
        line.state = "over"
        line.played = end.text or line.played

    def stop_clip(self) -> None:
        if any(line.show and self._screen.is_playing(line.show) for line in self.lines):
            self._screen.clear()

    def forbid_speech(self) -> None:
        """Cuts the lines so far, and leaves out the words of all later ones."""
        self._speech_forbidden = True
        self.cut_speech()

    def cut_speech(self) -> None:
        for line in reversed(self.lines):  # the last first, or the speaker would start the next when one is cut
            if line.state in ("sent", "playing"):
                self._out.add(effects.Cancel(line.goal))
            line.state = "over"

    def advance(self) -> bool:
        """Sends lines to the speaker, and starts each one's steps and visual as it begins. True if anything changed."""
        changed = False
        unfinished = 0  # of the earlier lines
        all_begun = True  # the earlier lines
        for line in self.lines:
            pauses = [move for move in line.moves if move.delays_words]
            begun = line.state in ("playing", "over") if line.say else not unfinished
            if pauses:  # the steps come after the earlier words, and the line's own words after the pause
                moves_due = not unfinished
            elif line.say or line.show:
                moves_due = begun
            else:
                moves_due = all_begun
            if moves_due and not line.moves_queued:
                self._moves.enqueue(line.moves)
                line.moves_queued = True
                changed = True
            if begun and line.show and line.shown_at == math.inf:
                self._screen.show(line.show, self._turn)
                line.shown_at = self._out.now
                changed = True
            if line.state == "new":
                if unfinished >= _BEATS_AHEAD or not all(pause.over for pause in pauses):
                    break
                if line.say:
                    info = self._out.new_goal(self._turn, line.source, id=line.goal, expires_in_s=_SPEECH_EXPIRY_S)
                    self._out.add(effects.Speak(info, line.say, line.language))
                    line.state = "sent"
                    changed = True
                elif line.moves_queued:
                    line.state = "over"
                    changed = True
            if self._delays_later_lines(line):
                break
            unfinished += not self._is_finished(line)
            all_begun &= line.state in ("playing", "over")
        return changed

    def _line_of(self, goal: str) -> ScriptLine:
        return next(line for line in self.lines if line.goal == goal)

    def _is_finished(self, line: ScriptLine) -> bool:
        return line.state == "over" and not (line.show and self._screen.is_playing(line.show))

    def _delays_later_lines(self, line: ScriptLine) -> bool:
        if not (line.show and line.show.kind and self._screen.attached):
            return False
        if line.show.kind == "clip":
            return not self._is_finished(line)
        return not line.say and self._out.now < line.shown_at + _GLANCE_S
