"""Turns an update of an utterance into triggers for the state machine. Nothing here changes any state."""

from dataclasses import dataclass

from avatar_core.language.words import keys_of
from avatar_core.profile.file import Profile
from avatar_director.director.inputs import Utterance
from avatar_director.director.situation import Situation
from avatar_director.director.step_kinds import is_emergency_stop
from avatar_director.director.turn_taking.listening import Listening
from avatar_director.director.turn_taking.own_voice import OwnVoice
from avatar_director.director.turn_taking.states import Trigger
from avatar_director.judge.rules import Judge, Verdict
from avatar_director.parser.direct import Reading
from avatar_director.parser.stops import HeardStop

NO_WORDS = Verdict("noise", "no words were heard")
_WORDS_TO_INTERRUPT_EARLY = 3  # fewer may be the start of a backchannel
_ECHO_SHARE = 0.7


@dataclass(frozen=True)
class RobotActivity:
    turn_open: bool
    moving: bool
    replying: bool  # an open turn has begun to speak, though it may be between two sentences


@dataclass(frozen=True)
class Assessment:
    played: str  # the robot's own words that the speech could be an echo of
    busy: bool  # the robot has something that could be interrupted
    stop: HeardStop | None  # one that must go out at once
    why_ignored: str  # empty if the speech is meant for the robot
    verdict: Verdict
    addressing: Trigger
    words: Trigger | None


class Assessor:
    def __init__(self, situation: Situation, listening: Listening, own_voice: OwnVoice) -> None:
        self._situation = situation
        self._listening = listening
        self._own_voice = own_voice
        self._judge = Judge(situation.profile)

    def adopt(self, profile: Profile) -> None:
        self._judge = Judge(profile)

    def assess(self, utterance: Utterance, activity: RobotActivity, *, holds_the_floor: bool) -> Assessment:
        reading = self._situation.parser.read(utterance.text)
        played = self._own_voice.around(utterance.start)
        busy = activity.turn_open or bool(played)
        if holds_the_floor and not utterance.text:  # an update without words is no reason to change our mind
            why_ignored = ""
        else:
            why_ignored = self._why_ignored(utterance, reading, over_the_robot=bool(played) or activity.replying)
        if why_ignored:
            addressing = Trigger.NOT_FOR_ROBOT
        elif busy and not self._listening.wizard:
            addressing = Trigger.FOR_BUSY_ROBOT
        else:
            addressing = Trigger.FOR_FREE_ROBOT
        verdict = self._verdict(reading, played) if has_words(utterance) else NO_WORDS
        stop = self._stop_in(utterance, reading, verdict, busy=busy, moving=activity.moving)
        words = self._words(utterance, verdict)
        if self._calls_for_help(utterance, reading):
            is_echo = not stop and _may_be_echo(utterance.text, played)
            words = Trigger.END_ECHO if is_echo else Trigger.END_CALL_FOR_HELP
        return Assessment(played, busy, stop, why_ignored, verdict, addressing, words)

    def _calls_for_help(self, utterance: Utterance, reading: Reading) -> bool:
        """Only the whole sentence tells, since "help" may go on with "me with my ticket".

        A plain wording counts whoever it is said to. Other words may be part of a story that people tell each other.
        """
        if utterance.state != "final" or not self._situation.help_call_in(utterance.text):
            return False
        is_plain = self._situation.help.plain_call_in(utterance.text) is not None
        return is_plain or self._listening.attends(utterance.start, utterance.level_db, named=reading.addressed)

    def _stop_in(
        self, utterance: Utterance, reading: Reading, verdict: Verdict, *, busy: bool, moving: bool
    ) -> HeardStop | None:
        if not has_words(utterance) or (verdict.verdict == "echo" and not moving):
            return None
        stop = reading.stop(moving=moving, unfinished=utterance.state == "partial")
        # With nothing to stop, there is time to hear whether "I want to stop" goes on with "at the shop".
        urgent = moving or busy or self._situation.music or (stop and is_emergency_stop(stop.step))
        return stop if urgent or utterance.state == "final" else None

    def _why_ignored(self, utterance: Utterance, reading: Reading, *, over_the_robot: bool) -> str:
        listening = self._listening
        needs_name = listening.mode in ("wake_word", "facing")
        if not listening.attends(utterance.start, utterance.level_db, named=reading.addressed):
            if listening.mode == "facing":
                return "nobody close by faces the robot, and the wake word is missing"
            return "the wake word is missing" if needs_name else "the talk button is not held"
        if over_the_robot and not (listening.may_interrupt or listening.wizard):
            return "interrupting by voice is off"
        return ""

    def _verdict(self, reading: Reading, played: str) -> Verdict:
        verdict = self._judge.judge(reading, played)
        if verdict.verdict == "interrupt" and played and self._judge.echoes(reading.text, played):
            return Verdict("echo", "it repeats the words just played")
        if verdict.verdict == "backchannel" and self._own_voice.has_just_asked:
            return Verdict("interrupt", "it answers the robot's question")
        return verdict

    def _words(self, utterance: Utterance, verdict: Verdict) -> Trigger | None:
        if not has_words(utterance):
            return Trigger.END_NO_WORDS if utterance.state in ("final", "dropped") else None
        # An operator wants to read every word of the person, "mhm" included.
        meaningful = verdict.verdict == "interrupt" or (self._listening.wizard and verdict.verdict == "backchannel")
        if utterance.state == "partial":
            enough = len(utterance.text.split()) >= _WORDS_TO_INTERRUPT_EARLY
            return Trigger.PARTIAL_CLEAR if meaningful and verdict.sure and enough else None
        if utterance.state == "paused":
            if meaningful:
                return Trigger.PAUSE_CLEAR if verdict.sure else Trigger.PAUSE_UNCLEAR
            return Trigger.PAUSE_ECHO if verdict.verdict == "echo" else Trigger.PAUSE_FILLER
        if meaningful:
            may_ask_judge = self._own_voice.speaking and "judge" in self._situation.profile.models
            return Trigger.END_UNCLEAR if may_ask_judge and not verdict.sure else Trigger.END_CLEAR
        return Trigger.END_ECHO if verdict.verdict == "echo" else Trigger.END_FILLER


def _may_be_echo(heard: str, played: str) -> bool:
    """Also if it is partly misheard. The robot's own lines speak of fetching help, and must not set off a call."""
    keys, own = keys_of(heard), set(keys_of(played))
    return sum(key in own for key in keys) > _ECHO_SHARE * len(keys)


def has_words(utterance: Utterance) -> bool:
    return utterance.state in ("partial", "paused", "final") and bool(utterance.text.strip())
