"""Cuts one reply into beats while it streams in."""

import re
from dataclasses import dataclass
from typing import TypeVar

from avatar_core.protocol.steps import STOP_KINDS, Budget, Checked
from avatar_core.protocol.visuals import Visual
from avatar_director.reply.language import words_for
from avatar_director.reply.long_tag import LongTag
from avatar_director.reply.markup import Forget, Scanner, Tag, Token
from avatar_director.reply.notes import BeatNote
from avatar_director.reply.sentences import ends_clause, ends_sentence
from avatar_director.reply.show import read_visual
from avatar_director.reply.tags import read_tag, rejection

# A sentence that runs on is cut at a clause, or else at a space, or else anywhere.
LONG_BEAT, LONGER_BEAT, MAX_BEAT_CHARACTERS = 240, 320, 400
MIN_EARLY_CLAUSE_CHARACTERS = 12  # "Well," would be over before the rest is written
MAX_REJECTIONS = 50
MAX_QUESTION_CHARACTERS = 1000
SCORE_VERSION = "1"

T = TypeVar("T")

_TIDYING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"https?://(?:www\.)?([\w.-]*\w)(?:\S*[\w/])?", r"\1"),  # of an address, only the host is said
        (r"\bCMD: ?\w+(?: \d+)?", ""),  # a tag without its brackets
        (r"\( ?\)|\" ?\"|[-=]{3,}", " "),
        (r" +", " "),
        (r" ([,;:!?.](?!\w|\.))", r"\1"),
        (r",+(?=[,.!?])|^(?:[ ,;:!?]|\.(?!\d))+", ""),
    )
]


@dataclass(frozen=True)
class Beat:
    """Words, and the steps and the visual that start with them. Each may be empty."""

    say: str
    steps: tuple[Checked, ...] = ()
    show: Visual | None = None
    question: str = ""  # for the research agent
    notes: tuple[BeatNote, ...] = ()  # what was wrong with its visual or question


class ReplyStream:
    """A beat is a sentence, with the tags that stand before or in it. Use one stream for one reply.

    A stop is given at once, in a beat without words, behind the steps that were still waiting for their sentence.
    A question for research is given at once too, and a second visual begins a new beat.
    With `early_clause`, the first words may end at a clause, so that speech starts sooner. In a score that is
    `written` by hand, the limits on a turn's steps hold for each beat.
    """

    def __init__(
        self, language: str, *, early_clause: bool = False, written: bool = False, language_packs: tuple[str, ...] = ()
    ) -> None:
        self._words = words_for(language, language_packs)
        self._scanner = Scanner(self._words)
        self._budget = Budget()
        self._early_clause = early_clause
        self._written = written
        self._rejections = 0
        self._text = ""
        self._steps: list[tuple[int, Checked]] = []  # each with its place in the text
        self._shows: list[tuple[int, Visual]] = []
        self._notes: list[tuple[int, BeatNote]] = []
        self._open_space: int | None = None  # a space in the text that may yet turn out to end a sentence
        self._beats: list[Beat] = []

    def feed(self, text: str) -> list[Beat]:
        for character in text:
            for token in self._scanner.push(character):
                self._take(token)
        return self._collect()

    def finish(self) -> list[Beat]:
        for token in self._scanner.finish():
            self._take(token)
        self._take("\n")
        self._cut(len(self._text) + 1)
        return self._collect()

    def _collect(self) -> list[Beat]:
        beats = self._beats
        self._beats = []
        return beats

    def _take(self, token: Token) -> None:
        if isinstance(token, Forget):
            self._forget_unfinished_beat()
        elif isinstance(token, LongTag):
            self._take_long_tag(token)
        elif isinstance(token, Tag):
            self._take_tag(token)
        elif self._text or not token.isspace():
            self._take_character(token)

    def _forget_unfinished_beat(self) -> None:
        self._text = ""
        self._open_space = None
        for placed in (self._steps, self._shows, self._notes):
            placed.clear()

    def _take_tag(self, tag: Tag) -> None:
        step = read_tag(tag.body)
        if isinstance(step, Checked):
            checked = step
        elif tag.closed or step.kind in STOP_KINDS:
            checked = self._budget.admit(step)
        else:
            checked = rejection(tag.body, "is not closed")
        self._rejections += checked.rejected
        if checked.rejected and self._rejections > MAX_REJECTIONS:
            return
        self._steps.append((len(self._text), checked))
        if checked.step.kind in STOP_KINDS and not checked.rejected:
            self._beats.append(Beat("", tuple(step for _, step in self._steps)))
            self._steps = []

    def _take_long_tag(self, tag: LongTag) -> None:
        body, notes = tag.body, []
        if not tag.closed:
            start = " ".join(body[:40].split())
            notes = [BeatNote(f"[[{tag.name}:{start} is dropped, because it is not closed", "dropped")]
        elif tag.name == "SHOW":
            visual, notes = read_visual(body, decimal_comma=self._words.decimal_comma)
            if visual:
                if self._shows:
                    self._cut(len(self._text) + 1)
                self._shows.append((len(self._text), visual))
        elif tag.name == "SCORE":
            if body.strip() != SCORE_VERSION:
                notes = [
                    BeatNote(f"the score has version {body.strip()[:20]}, and only {SCORE_VERSION} is known", "cut")
                ]
        elif question := " ".join(body.split())[:MAX_QUESTION_CHARACTERS]:
            self._beats.append(Beat("", question=question))
        else:
            notes = [BeatNote("research is dropped, because it has no question", "dropped")]
        self._rejections += bool(notes)
        if self._rejections <= MAX_REJECTIONS:
            self._notes += [(len(self._text), note) for note in notes]

    def _take_character(self, character: str) -> None:
        self._text += " " if character == "\n" else character
        self._settle_open_space()
        length = len(self._text)
        if character == " " and self._open_space is None:
            self._open_space = length - 1
            self._settle_open_space()
        if self._text and (character == "\n" or self._is_due(character)):
            self._cut(len(self._text))

    def _settle_open_space(self) -> None:
        if (space := self._open_space) is not None:
            ends = ends_sentence(self._text[:space], self._text[space + 1 :], self._words)
            if ends:
                self._cut(space + 1)
            elif ends is not None:
                self._open_space = None

    def _is_due(self, character: str) -> bool:
        length = len(self._text)
        if character != " ":
            return length >= MAX_BEAT_CHARACTERS
        enough = MIN_EARLY_CLAUSE_CHARACTERS if self._early_clause else LONG_BEAT
        return length > LONGER_BEAT or (length > enough and ends_clause(self._text[:-1]))

    def _cut(self, end: int) -> None:
        say = self._text[:end]
        for pattern, replacement in _TIDYING:
            say = pattern.sub(replacement, say)
        say = say.strip() if any(map(str.isalnum, say)) else ""
        steps = _take_before(self._steps, end)
        shows = _take_before(self._shows, end)
        notes = _take_before(self._notes, end)
        self._text = self._text[end:]
        self._open_space = None
        if say or steps or shows or notes:
            self._beats.append(Beat(say, steps, shows[0] if shows else None, notes=notes))
        if say:
            self._early_clause = False
        if self._written:
            self._budget = Budget()


def _take_before(placed: list[tuple[int, T]], end: int) -> tuple[T, ...]:
    """Takes out what stands before `end`. The places of the rest then count from there."""
    taken = tuple(thing for place, thing in placed if place < end)
    placed[:] = [(place - end, thing) for place, thing in placed if place >= end]
    return taken
