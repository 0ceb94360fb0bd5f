"""Tells words that were said from words that a recogniser makes of a bark, a sneeze or a baby."""

from avatar_speech.listener.recogniser import Recogniser, Transcript

NO_VOICE = "it does not sound like a voice"
UNINTELLIGIBLE = "the words could not be made out"  # of clear speech from near by, or two opposite requests fit them

_SURE_FRAMES = 2
_CLEAR, _CLEAR_FRAMES = 0.98, 3
_DISTINCT_FRAMES, _NEAR_DB = 12, -40.0
_FAINT_SENTENCE_WORDS, _FAINT_SENTENCE_CONFIDENCE = 4, 0.85


def is_faint(probabilities: list[float], least: float) -> bool:
    """Whether frames with these speech probabilities may as well be noise."""
    return sum(each >= least for each in probabilities) < _SURE_FRAMES


def is_distinct(probabilities: list[float], level_db: float) -> bool:
    """Whether someone near by has spoken, beyond doubt."""
    return level_db >= _NEAR_DB and sum(each >= _CLEAR for each in probabilities) >= _DISTINCT_FRAMES


def doubt(transcript: Transcript, probabilities: list[float], engine: Recogniser, *, faint: bool) -> str:
    """Why these are no words; empty if they are. The less clear the voice, the surer the recogniser must be."""
    clear = sum(each >= _CLEAR for each in probabilities) >= _CLEAR_FRAMES
    if transcript.ambiguous:
        return "two opposite requests fit it equally well"
    if transcript.expected:
        return ""
    long = len(transcript.text.split()) >= _FAINT_SENTENCE_WORDS
    if faint and not (long and transcript.confidence >= _FAINT_SENTENCE_CONFIDENCE):
        return NO_VOICE
    if not any(char.isalnum() for char in transcript.text):
        return "it has no words"
    if transcript.no_speech > (0.8 if clear else 0.6):
        return "the recogniser hears no speech in it"
    if transcript.confidence < (engine.least_confidence if clear else engine.least_confidence_if_unclear):
        return "the recogniser is guessing"
    if not clear and transcript.language_fit < 0.1 and transcript.confidence < 0.5:
        return "it does not sound like any of the languages"
    return ""
