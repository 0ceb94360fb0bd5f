"""What the model is told of the conversation so far."""

from collections.abc import Callable, Iterable
from itertools import pairwise

from avatar_core.protocol.steps import Step
from avatar_director.director.effects import Message
from avatar_director.director.response.bookmarks import Bookmarks
from avatar_director.director.response.turn import Turn
from avatar_director.reply.tags import tag_for, tag_for_research

MAX_MESSAGES = 40
MAX_CHARACTERS = 8000
_CHARACTERS_OF_A_REPLY = 3500  # the end of a long talk is kept, so that it does not push itself out

# The result is a turn of its own. A model that saw results follow its tags would go on to invent them.
_RESULT_CAME = "(The research agent has answered. Present its result.)"


class History:
    def __init__(self, stored: Iterable[Message] = ()) -> None:
        self.messages: list[Message] = []
        self.cut_after: str | None = None  # the words of the last reply that were heard, if it was interrupted
        self._discarded = ""  # the question of research that was interrupted, until a model has been told
        self.bookmarks = Bookmarks()
        self.add(*stored)
        # It lasts for the conversation, since later replies may repeat what has dropped out of the messages.
        self.researched = any(message.content == _RESULT_CAME for message in self.messages)

    def note_research_text(self) -> None:
        self.researched = True

    def record(self, text: str, turn: Turn) -> tuple[Message, ...]:
        """Adds an exchange that has ended, and returns its messages."""
        research = turn.sources.research
        self.cut_after = turn.played if turn.cut_short else None
        if turn.has_asked and turn.played:
            self.bookmarks.age()
            self._discarded = ""
        if turn.bookmark:
            self.bookmarks.add(turn.bookmark)
        said, result = (turn.transcript(researched=part)[-_CHARACTERS_OF_A_REPLY:] for part in (False, True))
        if research:
            said = f"{said} {tag_for_research(research.question)}".strip()
            self._discarded = research.question if research.open else ""
        messages = [Message("user", text)] if said or turn.cut_short else []
        messages += [Message("assistant", said)] if said else []
        messages += [Message("user", _RESULT_CAME), Message("assistant", result)] if result else []
        self.add(*messages)
        return tuple(messages)

    def add(self, *messages: Message) -> None:
        """The oldest go with all up to their answer. If a model's first message changed, it would read all anew."""
        self.messages += messages
        while self.messages and (
            len(self.messages) > MAX_MESSAGES
            or sum(len(message.content) for message in self.messages) > MAX_CHARACTERS
            or self.messages[0].role != "user"
        ):
            answers = [at for at, message in enumerate(self.messages[:-1]) if message.role == "assistant"]
            del self.messages[: min(answers, default=0) + 1]

    def followed_by(self, text: str, hides: Callable[[str], bool] = lambda _: False) -> tuple[Message, ...]:
        """The conversation with the user's new words. Roles alternate, as many chat templates insist.

        A question is left out with its answer, if `hides` holds for one of the two.
        """
        starts = [at for at, message in enumerate(self.messages) if message.role == "user"]
        exchanges = [self.messages[start:end] for start, end in pairwise([*starts, len(self.messages)])]
        shown = [message for it in exchanges if not any(hides(each.content) for each in it) for message in it]
        merged: list[Message] = []
        for message in (*shown, Message("user", text)):
            if merged and merged[-1].role == message.role:
                message = Message(message.role, f"{merged.pop().content}\n{message.content}")
            merged.append(message)
        return tuple(merged)

    def remarks_on_interruption(self) -> list[str]:
        """Where the last reply was cut, and where "go on" would resume."""
        remarks = []
        if self.cut_after:
            last_words = " ".join(self.cut_after.split()[-8:])
            remarks.append(f'You were interrupted after the words "{last_words}". The user did not hear the rest.')
        elif self.cut_after is not None:
            remarks.append("You were interrupted before you had said anything.")
        if mark := self.bookmarks.top:
            remarks.append(mark.remark)
        return remarks

    def remarks_on_work(self, playing: Iterable[Step]) -> list[str]:
        """What was cancelled, and what is already being done."""
        remarks = []
        if self._discarded:
            remarks.append(f'Your research on "{self._discarded}" was cancelled, and its result was discarded.')
        if tags := " ".join(map(tag_for, playing)):
            remarks.append(f"You are already doing what was asked: {tags}. Do not repeat it. React in a few words.")
        return remarks
