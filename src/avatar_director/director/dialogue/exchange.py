"""A turn of the conversation, and the words that began it."""

import math
from dataclasses import dataclass

from avatar_core.protocol.events import Event
from avatar_director.director.response.turn import Turn


@dataclass(frozen=True)
class Exchange:
    turn: Turn
    text: str
    spoken_until: float = -math.inf  # when the person finished speaking, unless they typed
    late: bool = False  # the words were recognised so late that a stop after them may still be unheard
    utterance: str = ""  # its id, unless the words were typed
    speaker: str = ""  # the remembered person whose voice it is
    facts: tuple[str, ...] = ()  # what they have asked the robot to keep

    @property
    def heard(self) -> Event:
        turn = self.turn
        return Event(
            "heard", turn=turn.id, text=self.text, language=turn.language, source=turn.source, speaker=self.speaker
        )
