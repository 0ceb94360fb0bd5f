"""Decides what is synthesised and played next, and follows each goal on the playback clock. It does no I/O."""

from dataclasses import dataclass, field
from typing import Literal, Protocol

from avatar_core.bounded import BoundedDict
from avatar_core.protocol.goals import SOURCE_PRIORITY, GoalInfo, Outcome
from avatar_speech.sound import Samples
from avatar_speech.speaker import script
from avatar_speech.speaker.aloud.reader import ReadAloud
from avatar_speech.speaker.mouth import Mouth, mouth_of
from avatar_speech.speaker.voice import Voiced

MAX_TEXT_CHARS = 4000
MAX_GOALS = 32
AHEAD_S = 15.0  # no more is synthesised while this much waits to be heard
STALL_S = 10.0
_IDS_REMEMBERED = 2000
_MOUTH_DRIFT_S = 0.03

SpeechState = Literal["started", "playing", "finished", "interrupted"]


@dataclass(eq=False)
class SpeechGoal:
    info: GoalInfo
    text: str
    language: str
    voice: str = ""
    reading: ReadAloud | None = None  # None: the voice gets the text as it is written
    started: bool = False
    played_chars: int = 0  # of the spoken text
    pieces: list["Piece"] = field(default_factory=list)  # those not yet heard to their end

    @property
    def spoken(self) -> str:
        return self.reading.spoken if self.reading else self.text

    @property
    def played_text(self) -> str:
        """As it was written."""
        return self.reading.written_until(self.played_chars) if self.reading else self.text[: self.played_chars]


@dataclass(eq=False)
class Piece:
    """One clause or sentence, played as one clip."""

    goal: SpeechGoal
    text: str
    offset: int  # in the goal's spoken text
    clip: str = ""  # set once it is sent
    sent_samples: int = 0
    growing: bool = False  # the voice is still rendering the rest of it
    duration_s: float = 0.0
    word_ends: list[tuple[float, int]] = field(default_factory=list)
    mouth: Mouth | None = None
    start: float | None = None  # when its first sample was heard

    @property
    def identity(self) -> tuple[str, ...]:
        """Pieces that share it may share their sound."""
        return self.goal.info.turn, self.text, self.goal.language, self.goal.voice


class SpeechOutput(Protocol):
    def play(self, clip: str, samples: Samples, rate: int, *, last: bool) -> None: ...
    def cut(self, clip: str) -> None: ...
    def move_mouth(self, clip: str, start: float, mouth: Mouth | None) -> None: ...
    def tell(self, goal: SpeechGoal, state: SpeechState, at: float) -> None: ...
    def finish(self, goal: SpeechGoal, outcome: Outcome, reason: str) -> None: ...


class SpeechQueue:
    """Goals of one priority queue in order. A higher one ends the goal that is playing, and no other."""

    def __init__(self, out: SpeechOutput, *, clip_prefix: str) -> None:
        self.goals: list[SpeechGoal] = []
        self._out = out
        self._clip_prefix = clip_prefix
        self._clips = 0
        self._seen: BoundedDict[str, None] = BoundedDict(_IDS_REMEMBERED)
        self._last_progress = 0.0
        self._early: Piece | None = None
        self._early_sound: Voiced | None = None

    def prepare(self, goal: SpeechGoal) -> None:
        """A goal that may come. If nothing else is to do, its first piece is synthesised and kept for that turn."""
        if not self._refusal(goal):
            self._early = Piece(goal, script.pieces(goal.spoken)[0], 0)
            self._early_sound = None

    def add(self, goal: SpeechGoal, now: float) -> None:
        if refusal := self._refusal(goal):
            return self._out.finish(goal, "rejected", refusal)
        self._seen[goal.info.id] = None
        if goal.info.expired(now):
            return self._out.finish(goal, "expired", "it expired before it arrived")
        offset = 0
        for text in script.pieces(goal.spoken):
            goal.pieces.append(Piece(goal, text, offset))
            offset += len(text)
        for lower in reversed([other for other in self.goals if other.info.priority < goal.info.priority]):
            if lower.started:
                self.end(lower, "cancelled", "a goal of higher priority interrupted it", now)
            else:
                self._take_back(lower, now)
        self.goals.append(goal)
        self.goals.sort(key=lambda other: -other.info.priority)
        self._use_early_sound(now)

    def end(self, goal: SpeechGoal, outcome: Outcome, reason: str, now: float) -> None:
        if self._early and self._early.goal is goal:
            self._early = None
        if goal in self.goals:
            self.goals.remove(goal)
            self._take_back(goal, now)
            if goal.started:
                self._out.tell(goal, "finished" if outcome == "done" else "interrupted", now)
            self._out.finish(goal, outcome, reason)

    def end_all(self, outcome: Outcome, reason: str, now: float, *, spare_turn: str = "") -> None:
        for goal in self.goals[::-1]:  # from the back, so that none slips into the place of one that is cut
            if not (spare_turn and goal.info.turn == spare_turn):
                self.end(goal, outcome, reason, now)

    def to_synthesise(self) -> Piece | None:
        if not self.goals:
            return None if self._early_sound else self._early
        if sum(piece.duration_s for piece in self._sent()) >= AHEAD_S:
            return None
        return next((piece for goal in self.goals for piece in goal.pieces if not piece.clip), None)

    def synthesised(self, piece: Piece, voiced: Voiced, now: float) -> None:
        """Takes the piece's sound so far. It is dropped if the piece has lost its place meanwhile."""
        self._expire(now)
        if begun := next((each for each in self._sent() if each.growing and each.identity == piece.identity), None):
            return self._send(begun, voiced)
        if piece is self._early:
            self._early_sound = voiced
            return self._use_early_sound(now)
        if piece is not self.to_synthesise():
            return
        if not self._sent():
            self._last_progress = now
        self._clips += 1
        piece.clip = f"{self._clip_prefix}-{self._clips}"
        piece.duration_s = voiced.duration_s
        piece.sent_samples = 0
        self._send(piece, voiced)
        piece.word_ends = script.word_ends(piece.text, voiced)

    def playback(self, clip: str, state: str, played_s: float, at: float) -> None:
        """Takes a report from audio_io."""
        if not (piece := next((piece for piece in self._sent() if piece.clip == clip), None)):
            return
        goal = piece.goal
        self._last_progress = at
        if state == "started" and not goal.started:
            if goal.info.expired(at):
                return self.end(goal, "expired", "it expired while it waited", at)
            goal.started = True
            self._out.tell(goal, "started", at)
        if state in ("started", "playing") and (
            piece.start is None or abs(at - played_s - piece.start) > _MOUTH_DRIFT_S
        ):
            piece.start = at - played_s
            self._out.move_mouth(clip, piece.start, piece.mouth)
        said = [piece.offset + end for end_s, end in piece.word_ends if end_s <= played_s or state == "finished"]
        before = goal.played_text
        goal.played_chars = max([goal.played_chars, *said])
        if state == "finished":
            goal.pieces.remove(piece)
        if state == "cut":
            self.end(goal, "cancelled", "its sound was cut", at)
        elif not goal.pieces:
            self.end(goal, "done", "", at)
        elif goal.played_text != before:
            self._out.tell(goal, "playing", at)

    def tick(self, now: float) -> None:
        self._expire(now)
        if self._sent() and now - self._last_progress > STALL_S:
            self.end_all("failed", "audio_io does not play it", now)

    def _send(self, piece: Piece, voiced: Voiced) -> None:
        piece.growing = voiced.pending > 0
        self._out.play(piece.clip, voiced.samples[piece.sent_samples :], voiced.rate, last=not piece.growing)
        piece.sent_samples = len(voiced.samples)
        piece.mouth = mouth_of(voiced)
        if piece.start is not None:
            self._out.move_mouth(piece.clip, piece.start, piece.mouth)

    def _use_early_sound(self, now: float) -> None:
        if not (self._early and self.goals):
            return
        piece = self.to_synthesise()
        if not piece or piece.identity != self._early.identity:
            self._early = self._early_sound = None
        elif sound := self._early_sound:
            self._early = self._early_sound = None
            self.synthesised(piece, sound, now)

    def _expire(self, now: float) -> None:
        for goal in [goal for goal in self.goals if not goal.started and goal.info.expired(now)]:
            self.end(goal, "expired", "it expired while it waited", now)

    def _sent(self) -> list[Piece]:
        return [piece for goal in self.goals for piece in goal.pieces if piece.clip]

    def _take_back(self, goal: SpeechGoal, now: float) -> None:
        for piece in reversed(goal.pieces):
            if piece.clip:
                self._out.cut(piece.clip)
            if piece.start is not None:
                self._out.move_mouth(piece.clip, now, None)
            piece.clip = ""
            piece.start = None

    def _refusal(self, goal: SpeechGoal) -> str:
        if goal.info.id in self._seen:
            return "a goal with this id was seen before"
        if goal.info.source not in SOURCE_PRIORITY:
            return f'its source "{goal.info.source[:40]}" is not one of {", ".join(SOURCE_PRIORITY)}'
        if len(goal.text) > MAX_TEXT_CHARS:
            return f"its text has {len(goal.text):,} characters, and the limit is {MAX_TEXT_CHARS:,}"
        if not any(char.isalnum() for char in goal.text):
            return "its text has no words"
        if sum(other.info.priority >= goal.info.priority for other in self.goals) >= MAX_GOALS:
            return f"{MAX_GOALS} goals are waiting already"
        return ""
