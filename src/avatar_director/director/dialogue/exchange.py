"""A turn of the conversation, and the words that began it."""

import math
from dataclasses import dataclass

from avatar_director.director.response.turn import Turn


@dataclass(frozen=True)
class Exchange:
    turn: Turn
    text: str
    spoken_until: float = -math.inf  # when the person finished speaking, unless they typed
    late: bool = False  # the words were recognised so late that a stop after them may still be unheard
