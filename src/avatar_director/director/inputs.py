"""Everything that the director can learn. Its decisions depend on these, their order and their times alone."""

import cmath
from dataclasses import dataclass
from typing import Literal

from avatar_core.profile.file import ListeningMode, Profile
from avatar_core.profile.help import Need
from avatar_core.protocol.causes import StandingRefusal
from avatar_core.protocol.knowledge import LookupResult
from avatar_core.protocol.steps import Step


@dataclass(frozen=True)
class Tick:
    """Time has passed."""


@dataclass(frozen=True)
class Utterance:
    """As in Utterance.msg."""

    id: str
    state: str
    text: str = ""
    language: str = ""
    start: float = 0.0
    end: float = 0.0
    recognition_s: float = 0.0
    level_db: float = 0.0
    ending: str = ""
    unintelligible: bool = False
    speaker: str = ""
    new_speaker: bool = False
    facts: tuple[str, ...] = ()  # the speaker's, from the store. So a bag holds only those of people who spoke in it


@dataclass(frozen=True)
class Submitted:
    """As in Submit.srv."""

    turn: str
    kind: str
    source: str
    text: str = ""
    language: str = ""
    steps: tuple[Step, ...] = ()
    timeout_s: float = 0.0
    answer_kind: str = ""


@dataclass(frozen=True)
class HelpMeant:
    """The model takes these words for a call for help. It comes just before them, or after them if it is slow."""

    text: str
    need: Need


@dataclass(frozen=True)
class Switched:
    """What is None stays as it is."""

    listening_mode: ListeningMode | None = None
    voice_interrupts: bool | None = None
    wizard: bool | None = None


@dataclass(frozen=True)
class TalkButton:
    held: bool


@dataclass(frozen=True)
class Speech:
    """As in Speech.msg."""

    id: str
    state: str
    text: str
    played_text: str = ""


@dataclass(frozen=True)
class ReplyGrew:
    goal: str
    text: str  # the whole reply so far
    progress: str = ""  # what an agent says that it is doing


@dataclass(frozen=True)
class MusicStarted:
    goal: str
    beat_at: float = 0.0
    beat_s: float = 0.0


@dataclass(frozen=True)
class SkillFeedback:
    """The first one tells that the skill has begun."""

    goal: str
    values: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class SkillMatched:
    """As the answer of MatchSkill.srv."""

    goal: str
    name: str = ""
    arguments: tuple[tuple[str, str], ...] = ()
    sure: bool = False


@dataclass(frozen=True)
class GoalEnded:
    goal: str
    outcome: str
    reason: str = ""
    cause: str = ""
    text: str = ""  # a model's reply, or the words that were played


@dataclass(frozen=True)
class LookedUp:
    id: str
    result: LookupResult


@dataclass(frozen=True)
class TalkModel:
    """What would answer in the role talk."""

    kind: Literal["server", "embedded", "none"] = "server"
    languages: tuple[str, ...] = ()  # of an embedded one

    @property
    def is_on_board(self) -> bool:
        return self.kind == "embedded"

    def speaks(self, language: str) -> bool:
        return self.kind == "server" or language in self.languages


@dataclass(frozen=True)
class StopSeen:
    """Someone else has sent a Stop."""

    scope: str
    turn: str = ""
    source: str = ""
    reason: str = ""
    emergency: bool = False


@dataclass(frozen=True)
class Motion:
    emergency_stopped: bool = False
    moving: bool = False  # a joint or the base moves on request, or something else drives the base
    lying: bool = False
    only_expressive: bool = False  # all that moves is a nod, a head shake or a face
    driven_by_another: bool = False
    emergency_cause: str = ""
    base_held: bool = False
    base_motion: str = ""


@dataclass(frozen=True)
class HoldEnded:
    """The gate's answer to the effect EndHold."""

    id: str
    success: bool


@dataclass(frozen=True)
class PersonStored:
    """The answer to the effects Enrol, KeepFacts and ForgetPerson."""

    id: str
    problem: str = ""  # an EnrolmentProblem


@dataclass(frozen=True)
class PeopleErased:
    """An operator has erased one person or all."""


@dataclass(frozen=True)
class Capabilities:
    kinds: tuple[str, ...] = ()
    model_kinds: tuple[str, ...] = ()
    unprompted_kinds: tuple[str, ...] = ()
    refusals: tuple[StandingRefusal, ...] = ()

    def refusal(self, step: Step, source: str) -> StandingRefusal | None:
        """If the gate would never let this source start it."""
        return next((it for it in self.refusals if it.source == source and it.step in (step.kind, str(step))), None)


@dataclass(frozen=True)
class ClientLost:
    """A program that has tied these turns to its heartbeat is gone."""

    turns: tuple[str, ...]


@dataclass(frozen=True)
class NodeLost:
    name: str


@dataclass(frozen=True)
class Busied:
    """The robot has spoken or moved for someone, who may be another node."""


@dataclass(frozen=True)
class BodyEvent:
    id: str
    kind: str  # tipped, shaken
    tilt_rad: float = 0.0
    acceleration_g: float = 0.0
    rotation_rad_s: float = 0.0


@dataclass(frozen=True)
class GraphReady:
    pass


@dataclass(frozen=True)
class RigState:
    """As in RigState.msg."""

    start_id: str
    state: str


@dataclass(frozen=True)
class Audience:
    screen: bool  # a page is open that shows visuals


@dataclass(frozen=True)
class ClipEnded:
    """It has been played, or cannot be."""

    id: str


@dataclass(frozen=True)
class Located:
    place: str


@dataclass(frozen=True)
class ProfileChosen:
    profile: Profile


@dataclass(frozen=True)
class ProfileEdited:
    """The running profile after a reload. Unlike a switch, it lets the conversation go on."""

    profile: Profile


@dataclass(frozen=True)
class SeenPerson:
    """As in Person.msg."""

    id: str
    azimuth_rad: float
    distance_m: float
    facing: bool
    motionless: bool = False
    speaking: bool = False

    def faces_from_within(self, distance_m: float) -> bool:
        return self.facing and not self.motionless and self.distance_m <= distance_m

    def metres_from(self, other: "SeenPerson") -> float:
        return abs(cmath.rect(self.distance_m, self.azimuth_rad) - cmath.rect(other.distance_m, other.azimuth_rad))


@dataclass(frozen=True)
class PeopleSeen:
    """Everyone in view. It comes when someone has come, gone, turned or taken a step, and not for each picture."""

    people: tuple[SeenPerson, ...]


@dataclass(frozen=True)
class CameraChanged:
    """As in CameraState.msg."""

    state: str
    source: str


@dataclass(frozen=True)
class Touched:
    pass


@dataclass(frozen=True)
class VoiceSet:
    """The owner has set the volume or the pace."""


@dataclass(frozen=True)
class Shutdown:
    pass


Input = (
    Tick | Utterance | Submitted | Speech | ReplyGrew | MusicStarted | GoalEnded | StopSeen | Motion | Capabilities
    | NodeLost | Busied | BodyEvent | GraphReady | RigState | Shutdown | Switched | TalkButton
    | Audience | ClipEnded | Located | ProfileChosen | LookedUp | TalkModel | SkillFeedback | SkillMatched
    | PeopleSeen | CameraChanged | Touched | ProfileEdited | HoldEnded | HelpMeant | PersonStored | PeopleErased
    | ClientLost | VoiceSet
)  # fmt: skip


def request_of(incoming: Input) -> str:
    """The id of the request that an input answers. Empty if it answers none."""
    if isinstance(incoming, SkillMatched):
        return incoming.goal
    return incoming.id if isinstance(incoming, LookedUp | HoldEnded | PersonStored) else ""
