"""Where interrupted replies and talks stopped, so that "go on" can resume them."""

import math
from dataclasses import dataclass, replace

from avatar_director.director.response.script import ScriptLine
from avatar_director.director.step_kinds import is_expressive, is_skill

_QUESTIONS_IN_A_PRESENTATION = 3  # after so many other replies, "go on" no longer means it


@dataclass(frozen=True)
class Bookmark:
    lines: tuple[ScriptLine, ...]  # the beat that was playing, and those after it
    before: int  # how many beats were finished
    written: bool
    complete: bool  # false if the model was still writing
    lasts: float  # how many other replies it outlives

    @property
    def remark(self) -> str:
        """It quotes nothing, since the model must only know the words that were heard."""
        total = f" of {self.before + len(self.lines)}" if self.complete else ""
        what = "Your prepared talk" if self.written else "Your reply"
        return f'{what} stopped in beat {self.before + 1}{total}. It resumes there if the user says "go on".'


def bookmark_in(
    lines: list[ScriptLine], playing: ScriptLine, *, before: int, written: bool, complete: bool
) -> Bookmark | None:
    """`before` beats were finished before the first of the lines."""
    at = next(index for index, line in enumerate(lines) if line is playing)
    end = len(lines)
    while not written and at and _is_phrase(lines[at - 1]):  # go back to the start of the sentence
        at -= 1
    while not complete and end > at + 1 and _is_phrase(lines[end - 1]):  # the model cannot finish half a sentence
        end -= 1
    done, rest = ([line for line in part if line.remembered] for part in (lines[:at], lines[at:end]))
    if not any(line.say or line.show for line in rest):
        return None
    # Do not resume base motion: the person interrupted it on purpose. Show the last visual again.
    moves = [move for move in rest[0].moves if is_expressive(move.step) or is_skill(move.step)]
    last = next((line.show for line in reversed(done) if line.show), None)
    rest[0] = replace(rest[0], moves=moves, show=rest[0].show or (last if last and last.kind != "clip" else None))
    lasts_as_reply = _QUESTIONS_IN_A_PRESENTATION if any(line.show for line in lines) else 0
    lasts = math.inf if written else lasts_as_reply
    return Bookmark(tuple(rest), before + len(done), written, complete, lasts)


def _is_phrase(line: ScriptLine) -> bool:
    """Whether its sentence goes on in the next line, because the model was slow to write it."""
    return line.say[-1:].isalpha()


class Bookmarks:
    """A stack of at most two: that of a talk, and that of an answer to a question during the talk."""

    def __init__(self) -> None:
        self._marks: list[Bookmark] = []

    @property
    def top(self) -> Bookmark | None:
        return self._marks[-1] if self._marks else None

    def add(self, mark: Bookmark) -> None:
        self._marks = [older for older in self._marks if older.written and not mark.written] + [mark]

    def pop(self) -> Bookmark:
        return self._marks.pop()

    def clear(self) -> None:
        self._marks = []

    def keep_only_talks(self) -> None:
        self._marks = [mark for mark in self._marks if mark.written]

    def age(self) -> None:
        """Another reply has been heard."""
        self._marks = [replace(mark, lasts=mark.lasts - 1) for mark in self._marks if mark.lasts > 0]
