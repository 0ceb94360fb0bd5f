"""What the listener and the director tell each other about remembered people."""

from enum import StrEnum

NEW_SPEAKER = "another person speaks"  # the reason of a conversation's end, after which the listener keeps its evidence
THE_SPEAKER = "The speaker"  # begins each line of a model's context that only this person may be answered from


class EnrolmentProblem(StrEnum):
    """As in Enrol.srv."""

    TOO_SHORT = "too_short"
    TOO_NOISY = "too_noisy"
    TWO_PEOPLE = "two_people"
    NAME_TAKEN = "name_taken"
    VOICE_TAKEN = "voice_taken"
    FULL = "full"
    FAILED = "failed"
