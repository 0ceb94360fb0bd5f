"""The life of one utterance, as a state machine. All of its transitions stand in `TRANSITIONS`.

Each update from the listener raises up to three triggers, in this order: whom the speech is for, a stop word if it
has a new one, and what its words are. `assessment.py` chooses them.
"""

from enum import Enum, auto


class FloorState(Enum):
    IGNORED = auto()  # not meant for the robot, as far as is known. Every utterance begins here
    IGNORED_STOP = auto()  # the same, but its stop word has silenced the robot
    LISTENING = auto()  # meant for the robot, which has nothing that could be interrupted
    OVERLAP = auto()  # meant for the robot, which is busy. It may turn out to be an interruption
    BACKCHANNEL = auto()  # the same, but all words so far are "mhm", noise or echo
    BARGED_IN = auto()  # it has interrupted the robot
    SPECULATING = auto()  # it was taken as a turn in a pause, and the person may yet go on
    JUDGING = auto()  # it is over, and the judge model has yet to say whether it interrupts
    OUTDATED = auto()  # it began before a stop, so only a call for help can become a turn
    ENDED = auto()


class Trigger(Enum):
    # Whom the speech is for
    NOT_FOR_ROBOT = auto()
    FOR_FREE_ROBOT = auto()
    FOR_BUSY_ROBOT = auto()
    # What its words are. CLEAR words interrupt, UNCLEAR ones may be side talk, and FILLER is "mhm" or a cough
    STOP_WORD = auto()
    PARTIAL_CLEAR = auto()
    PAUSE_CLEAR = auto()
    PAUSE_UNCLEAR = auto()
    PAUSE_FILLER = auto()
    PAUSE_ECHO = auto()
    END_CLEAR = auto()
    END_UNCLEAR = auto()
    END_FILLER = auto()
    END_ECHO = auto()
    END_NO_WORDS = auto()
    END_CALL_FOR_HELP = auto()
    # Around a speculative answer
    ANSWER_BEGUN = auto()
    PERSON_WENT_ON = auto()
    PERSON_WAS_DONE = auto()
    # From the judge model
    JUDGED_INTERRUPTION = auto()
    JUDGED_HARMLESS = auto()
    # From elsewhere
    STOPPED = auto()
    HEARING_LOST = auto()  # the robot is muted, or the listener has died


class Action(Enum):
    # TurnTaking does these
    REPORT = auto()  # the verdict becomes an event
    REPORT_IF_BUSY = auto()
    ASK_JUDGE = auto()
    CANCEL_JUDGE = auto()
    # The dialogue does these
    WITHDRAW = auto()  # take back the speculative answer
    INTERRUPT = auto()  # cancel what the robot is doing
    PREPARE = auto()  # these words may become a turn
    TAKE = auto()  # these words are a turn


_S, _T, _A = FloorState, Trigger, Action
Transition = tuple[FloorState, *tuple[Action, ...]]  # the next state, and what is to be done

_PAUSES_WITH_WORDS = (_T.PAUSE_CLEAR, _T.PAUSE_UNCLEAR, _T.PAUSE_FILLER)
_ENDS_WITH_WORDS = (_T.END_CLEAR, _T.END_UNCLEAR, _T.END_FILLER)
ENDS = (*_ENDS_WITH_WORDS, _T.END_ECHO, _T.END_NO_WORDS)


def _each(triggers: tuple[Trigger, ...], transition: Transition) -> dict[Trigger, Transition]:
    return dict.fromkeys(triggers, transition)


_ADDRESSING: dict[Trigger, Transition] = {
    _T.NOT_FOR_ROBOT: (_S.IGNORED,),
    _T.FOR_FREE_ROBOT: (_S.LISTENING,),
    _T.FOR_BUSY_ROBOT: (_S.OVERLAP,),
}
_CALL_FOR_HELP: dict[Trigger, Transition] = {_T.END_CALL_FOR_HELP: (_S.ENDED, _A.INTERRUPT, _A.TAKE)}
_CUT_OFF: dict[Trigger, Transition] = {_T.STOPPED: (_S.OUTDATED,), _T.HEARING_LOST: (_S.ENDED,)}

# A trigger that a state does not list changes nothing.
TRANSITIONS: dict[FloorState, dict[Trigger, Transition]] = {
    _S.IGNORED: {
        **_CALL_FOR_HELP,
        **_ADDRESSING,
        **_CUT_OFF,
        _T.STOP_WORD: (_S.IGNORED_STOP, _A.REPORT),
        **_each((*_ENDS_WITH_WORDS, _T.END_ECHO), (_S.ENDED, _A.REPORT_IF_BUSY)),
        _T.END_NO_WORDS: (_S.ENDED,),
    },
    _S.IGNORED_STOP: {
        **_CALL_FOR_HELP,
        **_CUT_OFF,
        **_each((_T.FOR_FREE_ROBOT, _T.FOR_BUSY_ROBOT), (_S.BARGED_IN,)),
        **_each(ENDS, (_S.ENDED,)),
    },
    _S.LISTENING: {
        **_CALL_FOR_HELP,
        **_ADDRESSING,
        **_CUT_OFF,
        _T.STOP_WORD: (_S.BARGED_IN, _A.REPORT),
        **_each((_T.PAUSE_CLEAR, _T.PAUSE_UNCLEAR), (_S.LISTENING, _A.PREPARE)),
        _T.ANSWER_BEGUN: (_S.SPECULATING,),
        **_each((_T.END_CLEAR, _T.END_UNCLEAR), (_S.ENDED, _A.TAKE)),
        **_each((_T.END_FILLER, _T.END_ECHO), (_S.ENDED, _A.REPORT)),
        _T.END_NO_WORDS: (_S.ENDED, _A.REPORT_IF_BUSY),
    },
    _S.OVERLAP: {
        **_CALL_FOR_HELP,
        **_ADDRESSING,
        **_CUT_OFF,
        _T.STOP_WORD: (_S.BARGED_IN, _A.REPORT),
        _T.PARTIAL_CLEAR: (_S.BARGED_IN, _A.REPORT, _A.INTERRUPT),
        _T.PAUSE_CLEAR: (_S.BARGED_IN, _A.REPORT, _A.INTERRUPT, _A.PREPARE),
        **_each((_T.PAUSE_FILLER, _T.PAUSE_ECHO), (_S.BACKCHANNEL,)),
        _T.END_CLEAR: (_S.ENDED, _A.REPORT, _A.INTERRUPT, _A.TAKE),
        _T.END_UNCLEAR: (_S.JUDGING, _A.ASK_JUDGE),
        **_each((_T.END_FILLER, _T.END_ECHO, _T.END_NO_WORDS), (_S.ENDED, _A.REPORT)),
    },
    _S.BACKCHANNEL: {**_ADDRESSING, **_CUT_OFF, **_CALL_FOR_HELP},
    _S.BARGED_IN: {
        **_CALL_FOR_HELP,
        **_CUT_OFF,
        **_each(_PAUSES_WITH_WORDS, (_S.BARGED_IN, _A.PREPARE)),
        _T.ANSWER_BEGUN: (_S.SPECULATING,),
        **_each(_ENDS_WITH_WORDS, (_S.ENDED, _A.TAKE)),
        **_each((_T.END_ECHO, _T.END_NO_WORDS), (_S.ENDED,)),
    },
    _S.SPECULATING: {
        **_CUT_OFF,
        _T.PERSON_WENT_ON: (_S.BARGED_IN, _A.WITHDRAW),
        _T.PERSON_WAS_DONE: (_S.ENDED,),
    },
    _S.JUDGING: {
        _T.JUDGED_INTERRUPTION: (_S.ENDED, _A.REPORT, _A.INTERRUPT, _A.TAKE),
        _T.JUDGED_HARMLESS: (_S.ENDED, _A.REPORT),
        **_each((_T.STOPPED, _T.HEARING_LOST), (_S.ENDED, _A.CANCEL_JUDGE, _A.REPORT)),
    },
    _S.OUTDATED: {
        **_CALL_FOR_HELP,
        _T.HEARING_LOST: (_S.ENDED,),
        **_each(_ENDS_WITH_WORDS, (_S.ENDED, _A.REPORT)),
        **_each((_T.END_ECHO, _T.END_NO_WORDS), (_S.ENDED,)),
    },
    _S.ENDED: {},
}

# The robot starts no new speech while an utterance is in one of these states.
HOLDS_THE_FLOOR = frozenset({_S.LISTENING, _S.OVERLAP, _S.BACKCHANNEL, _S.BARGED_IN, _S.JUDGING})
# It lowers its own sound in these.
MAY_INTERRUPT = HOLDS_THE_FLOOR - {_S.BACKCHANNEL}
