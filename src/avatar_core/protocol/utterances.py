"""The listener's verdict on a pause."""

from enum import StrEnum


class Ending(StrEnum):
    """As in Utterance.msg."""

    COMPLETE = "complete"
    UNFINISHED = "unfinished"
    DOUBTFUL = "doubtful"
    UNSURE = ""
