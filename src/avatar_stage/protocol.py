"""What a page may send, as JSON. web/src/protocol.ts is the other side, and lists what it is sent."""

from typing import Annotated, Literal

from pydantic import Base64Bytes, Field, TypeAdapter

from avatar_core.files.yaml_files import Document

MAX_TYPED_CHARACTERS = 4000


class PageStatus(Document):
    """What the page can do and what its user wants. It is sent whenever that changes."""

    type: Literal["status"] = "status"
    face_drawn: bool = False
    may_play: bool = False
    microphone_rate: int = Field(0, ge=0, le=192_000)  # 0 while it is off
    animations: Literal["on", "off", "reduced_motion"] = "on"


class Played(Document):
    """The sample at `index` is heard at `heard_s`. Both times are on the page's clock."""

    type: Literal["played"]
    index: int = Field(ge=0, lt=2**53)
    heard_s: float = Field(ge=0, le=1e9)
    sent_s: float = Field(ge=0, le=1e9)


class Hold(Document):
    """The push-to-talk button. The page repeats it while it is held."""

    type: Literal["push_to_talk"]
    on: bool


class AnimationsRule(Document):
    """The operator's decision. With "screens", the wishes of the open screens count."""

    type: Literal["animations"]
    choice: Literal["screens", "on", "off"]


class MediaReport(Document):
    """A clip has been played to its end, or an image or clip does not load."""

    type: Literal["media"]
    id: str = Field(max_length=100)
    state: Literal["ended", "failed"]


class Location(Document):
    """In degrees. The page has rounded them."""

    type: Literal["location"]
    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)


class WebcamPicture(Document):
    type: Literal["picture"]
    jpeg: Base64Bytes


class Stroke(Document):
    """Someone has stroked the face."""

    type: Literal["stroke"]


class Tour(Document):
    type: Literal["tour"]
    language: str = Field("en", pattern=r"^[a-z]{2,3}$")


class TextRequest(Document):
    """A typed turn, or exact words for the robot."""

    type: Literal["say", "speak"]
    text: str = Field(min_length=1, max_length=MAX_TYPED_CHARACTERS)


class Do(Document):
    type: Literal["do"]
    kind: str = Field(max_length=60)
    variant: str = Field("", max_length=60)
    arguments: dict[str, str] = Field({}, max_length=20)  # of a skill


class ChoiceRequest(Document):
    type: Literal["listening_mode", "profile"]
    choice: str = Field(max_length=1000)


class Switch(Document):
    type: Literal["voice_interrupts", "wizard"]
    on: bool


class Slider(Document):
    type: Literal["voice_volume", "voice_speed"]
    value: float


class QuestionsRequest(Document):
    """Asks for the list of what visitors have asked. The answer's reason holds it, as JSON."""

    type: Literal["questions"]
    since_s: float = Field(gt=0, le=1e10)
    unanswered: bool = False


class TrialQuestion(Document):
    type: Literal["try_question"]
    text: str = Field(min_length=1, max_length=MAX_TYPED_CHARACTERS)


class TeachRequest(Document):
    """As Teach.srv. "taught" only lists."""

    type: Literal["teach", "taught"]
    replaces: str = ""
    question: str = ""
    answer: str = ""
    same_as: str = ""
    language: str = Field("", max_length=20)


class SavePlace(Document):
    """Gives this name to the spot where the robot stands."""

    type: Literal["save_place"]
    name: str = Field(max_length=1000)


class PeopleRequest(Document):
    """As ForgetPeople.srv. The answer's reason holds the names, as JSON."""

    type: Literal["people"]
    name: str = Field("", max_length=200)
    everyone: bool = False


class Acknowledge(Document):
    """Someone has seen a call for help."""

    type: Literal["acknowledge"]
    id: str = Field(max_length=100)


class ButtonPress(Document):
    type: Literal[
        "stop", "release", "interrupt", "end_conversation", "save", "reload", "take_audio", "shake", "tip", "right"
    ]


Request = (
    TextRequest
    | Do
    | ChoiceRequest
    | Switch
    | Slider
    | Tour
    | QuestionsRequest
    | TrialQuestion
    | TeachRequest
    | PeopleRequest
    | SavePlace
    | ButtonPress
)
PageMessage = (
    PageStatus
    | Played
    | Hold
    | AnimationsRule
    | MediaReport
    | Location
    | WebcamPicture
    | Stroke
    | Acknowledge
    | Request
)
parse = TypeAdapter[PageMessage](Annotated[PageMessage, Field(discriminator="type")]).validate_json
