"""Everything that the director can decide, and the outbox in which its decisions gather."""

from dataclasses import dataclass

from avatar_core.journal.values import journal_alias
from avatar_core.profile.phrases import PhraseIntent
from avatar_core.protocol.events import Event
from avatar_core.protocol.goals import SOURCE_PRIORITY, GoalInfo
from avatar_core.protocol.knowledge import LookupRequest
from avatar_core.protocol.steps import Step
from avatar_core.protocol.visuals import Visual


@dataclass(frozen=True)
class Message:
    role: str  # user, assistant
    content: str


@dataclass(frozen=True)
class Speak:
    info: GoalInfo
    text: str
    language: str


@dataclass(frozen=True)
class Prepare:
    """Words that a held turn will begin with. The speaker synthesises them, and plays nothing."""

    turn: str
    text: str
    language: str


@dataclass(frozen=True)
class Perform:
    info: GoalInfo
    step: Step
    beat_at: float = 0.0
    beat_s: float = 0.0


@dataclass(frozen=True)
class Generate:
    info: GoalInfo
    role: str
    messages: tuple[Message, ...]
    language: str
    context: str = ""
    kinds: tuple[str, ...] = ()
    visuals: tuple[str, ...] = ()
    may_research: bool = False
    with_picture: bool = False  # the llm node fetches it, so that no picture passes the director and its journal


@dataclass(frozen=True)
class ReadAhead:
    """As in UpcomingQuestion.msg."""

    messages: tuple[Message, ...]
    language: str
    context: str
    kinds: tuple[str, ...]


@dataclass(frozen=True)
class LookUp:
    id: str
    request: LookupRequest


@dataclass(frozen=True)
class Show:
    """As in Screen.msg."""

    shown: Visual = Visual()  # noqa: RUF009 (it is frozen)
    upcoming: tuple[Visual, ...] = ()
    question: str = ""
    progress: str = ""


@dataclass(frozen=True)
class PlayMusic:
    info: GoalInfo
    query: str


@dataclass(frozen=True)
class RunSkill:
    info: GoalInfo
    name: str
    arguments: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class MatchSkill:
    goal: str
    text: str
    language: str


@dataclass(frozen=True)
class Announce:
    """As in Intent.msg."""

    intent: PhraseIntent
    text: str
    language: str
    source: str
    turn: str


@dataclass(frozen=True)
class LookAtPerson:
    """It lasts until the next. With no person, the head stays where it is, or looks `ahead` again."""

    person: str = ""
    left_rad: float = 0.0  # a glance beside the face
    up_rad: float = 0.0
    ahead: bool = False


@dataclass(frozen=True)
class Cancel:
    goal: str


@dataclass(frozen=True)
class Stop:
    """As in Stop.msg."""

    scope: str
    turn: str
    source: str


@dataclass(frozen=True)
class LatchEmergencyStop:
    pass


@dataclass(frozen=True)
class EndHold:
    """Lets whoever was driving the base go on."""

    id: str


@dataclass(frozen=True)
class Duck:
    on: bool


@journal_alias("SetManner")
@dataclass(frozen=True)
class SetVoiceSteps:
    """How far a visitor has moved the voice from the owner's setting."""

    volume_steps: int = 0
    speed_steps: int = 0


@dataclass(frozen=True)
class SetQuiet:
    """The quiet hours have begun or ended."""

    on: bool


@dataclass(frozen=True)
class Store:
    messages: tuple[Message, ...]


@dataclass(frozen=True)
class EraseStored:
    pass


@dataclass(frozen=True)
class KeepQuestion:
    text: str
    language: str
    answered: bool
    answer: str = ""
    source: str = ""  # as in AskedQuestion
    mark: str = ""
    revises: bool = False  # it takes the place of the one before


@dataclass(frozen=True)
class Enrol:
    """As in Enrol.srv."""

    id: str
    name: str
    utterances: tuple[str, ...]


@dataclass(frozen=True)
class KeepFacts:
    """They replace all of this person's facts."""

    id: str
    name: str
    facts: tuple[str, ...]


@dataclass(frozen=True)
class ForgetPerson:
    id: str
    name: str


@dataclass(frozen=True)
class Receipt:
    """How one job of a body event ended."""

    event: str
    job: str  # face, speech
    outcome: str  # done, cancelled, expired, failed


Effect = (
    Event | Speak | Perform | Generate | PlayMusic | Cancel | Stop | LatchEmergencyStop | Duck | Store | EraseStored
    | Receipt | Announce | Show | Prepare | LookAtPerson | SetVoiceSteps | LookUp | RunSkill | MatchSkill | KeepQuestion
    | EndHold | SetQuiet | Enrol | KeepFacts | ForgetPerson | ReadAhead
)  # fmt: skip


class Outbox:
    """Gathers the effects of one input. It also holds that input's time, and makes ids that are unique across runs."""

    def __init__(self, run_id: str) -> None:
        self.now = 0.0
        self.clock_went_back = False  # just before this input, so that no deadline from before it holds
        self._run_id = run_id
        self._ids = 0
        self._effects: list[Effect] = []

    def set_time(self, now: float) -> None:
        self.clock_went_back = now < self.now
        self.now = now

    def new_id(self) -> str:
        self._ids += 1
        return f"{self._run_id}-{self._ids}"

    def new_goal(self, turn: str, source: str, *, id: str = "", expires_in_s: float = 5.0) -> GoalInfo:
        return GoalInfo(id or self.new_id(), turn, source, SOURCE_PRIORITY[source], self.now + expires_in_s)

    def add(self, effect: Effect) -> None:
        self._effects.append(effect)

    def notice(self, text: str, turn: str = "", cause: str = "") -> None:
        """It has a `cause` if it only repeats the event of a refusal in words."""
        self.add(Event("notice", turn=turn, text=text, cause=cause))

    def take(self) -> list[Effect]:
        effects = self._effects
        self._effects = []
        return effects
