"""The settings file that `--config` names: who the robot is, and parameters for its nodes."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    BeforeValidator,
    Field,
    StringConstraints,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    field_validator,
)

from avatar_core.errors import UserError
from avatar_core.files.paths import shipped_or_file
from avatar_core.files.yaml_files import Document, read_yaml, validate
from avatar_core.language.codes import Language
from avatar_core.language.pack import LanguagePack, available_packs, find_pack
from avatar_core.profile.camera import CameraUse
from avatar_core.profile.copies import as_at_the_start
from avatar_core.profile.gestures import Gesture
from avatar_core.profile.help import Help, help_mistakes
from avatar_core.profile.media import Media, Painter
from avatar_core.profile.phrases import Phrase, mistakes_in
from avatar_core.profile.places import NamedPlace, Texts
from avatar_core.profile.schedule import QuietHours, ScheduleItem, schedule_mistakes
from avatar_core.profile.scores import read_score
from avatar_core.profile.skills import Skill, skill_mistakes
from avatar_core.protocol.knowledge import Knowledge

Name = Annotated[str, StringConstraints(to_lower=True, pattern=r"^[A-Za-z][A-Za-z0-9_]{0,39}$")]
ListeningMode = Literal["open", "wake_word", "push_to_talk", "muted", "facing"]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
WordList = Annotated[tuple[str, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]
Role = Literal["talk", "judge", "lightweight", "research"]


def _unchanged(given: Any, check: ValidatorFunctionWrapHandler) -> Any:
    """A copy would forget how the values were typed, and only the node knows which of its parameters are text."""
    check(given)
    return given


NodeParameters = Annotated[dict[str, Any], WrapValidator(_unchanged)]


class ModelChoice(Document):
    """The language model for one role. What is left empty comes from the LLM_* variables."""

    provider: str = ""
    url: str = ""
    model: str = ""
    api_key_env: str = Field("", description="The variable that holds the key, so that no key stands in this file")
    options: dict[str, Any] = Field({}, description="Added to each request, such as temperature")
    timeout_s: float | None = Field(None, gt=0, le=600)
    tools: bool | None = Field(None, description="Whether the server supports tools; unset: by provider")
    pictures: bool = Field(False, description="Whether the model takes pictures")


class Profile(Document):
    version: Literal[1] = 1
    name: str = Field("Vision", min_length=1, max_length=40)
    persona: str = Field("You are a small, cheerful robot with a dry sense of humour.", max_length=4000)
    languages: tuple[Language, ...] = Field(("en", "de"), min_length=1, description="It starts in the first")
    language_packs: tuple[str, ...] = Field((), description="Folders with one subfolder per language code")
    wake_words: tuple[str, ...] = Field((), description="Empty: its name")
    vocabulary: WordList = Field((), max_length=4000, description="Words that the recogniser should know")
    listening_mode: ListeningMode = Field("open", description="The mode that it starts in")
    follow_up_s: float = Field(8.0, ge=0, le=600, description="How long after a reply no wake word is needed")
    voice_interrupts: bool = Field(True, description="Speaking over the robot interrupts it")
    wizard: bool = Field(False, description="It transcribes, and leaves all answers and moves to an operator")
    voices: dict[Language, str] = Field({}, description="By language: a Piper voice's name or file, or espeak")
    pronunciations: dict[Text, Text | dict[Language, Text]] = Field(
        {}, max_length=4000, description="By name: how to say it, or that by language"
    )
    models: dict[Role, ModelChoice] = Field({}, description="By role; a role that is left out uses the talk model")
    lines: dict[Language, dict[str, tuple[str, ...]]] = Field({}, description="Replace built-in lines, by their key")
    conversation_timeout_s: float = Field(120.0, gt=0, description="Idle time after which a conversation ends")
    keep_history: bool = Field(False, description="Store the conversation, and go on with it after a restart")
    keep_questions_days: float = Field(0.0, ge=0, le=3650, description="Keep what visitors ask so long; 0: keep none")
    remember_people: bool = Field(False, description="Know the voices of those who ask for it, and keep their facts")
    keep_people_days: float = Field(180.0, gt=0, le=3650, description="Erase a person who is not heard for so long")
    gestures: dict[Name, Gesture] = Field({}, description="Your own, by name; each is the step gesture:NAME")
    phrases: tuple[Phrase, ...] = Field((), description="Your own; they are tried before the built-in wordings")
    knowledge: Knowledge = Field(Knowledge(), description="Your documents, from which it answers questions")
    camera: CameraUse = Field(CameraUse(), description="What it does with what it sees, in a run with a camera")
    places: dict[Name, NamedPlace] = Field({}, max_length=500, description="To which it can go or point, by name")
    skills: dict[Name, Skill] = Field({}, max_length=100, description="Your actions, services, topics and functions")
    help: Help = Field(Help(), description="What it does when someone calls for help")
    schedule: tuple[ScheduleItem, ...] = Field((), max_length=500, description="What it says or does at set times")
    quiet_hours: QuietHours = Field("", description="Such as 22:00-07:00. In them it starts nothing by itself")
    prepared_lines: tuple[str, ...] = Field((), description="Buttons on the operator's console")
    suggestions: Texts = Field({}, description="Buttons on the main page, by language: what a visitor might ask")
    place: str = Field("", max_length=200, description="Where the robot stands, unless a browser knows better")
    media: Media = Field(Media(), description="Where images and clips may come from")
    painter: Painter = Field(Painter(), description="The server that paints pictures")
    profiles: tuple[str, ...] = Field((), description="Those that the page may switch to: shipped names, or files")
    nodes: dict[str, NodeParameters] = Field({}, description="ROS parameters, by node")

    @field_validator("keep_questions_days", "keep_people_days", mode="before")
    @classmethod
    def _is_no_switch(cls, given: Any) -> Any:
        if given is True:  # it would count as one day
            raise ValueError("takes a number of days, such as 30.")
        return given

    @property
    def wake_word_required(self) -> bool:
        return self.listening_mode == "wake_word"

    @property
    def shows_pictures_to_model(self) -> bool:
        return self.camera.send_to_model and "talk" in self.models and self.models["talk"].pictures

    @property
    def called(self) -> tuple[str, ...]:
        """The words that address the robot."""
        return tuple(word for word in self.wake_words if re.search(r"[^\W_]", word)) or (self.name,)

    @property
    def packs(self) -> tuple[LanguagePack, ...]:
        """One for each of its languages."""
        return tuple(map(self.pack, self.languages))

    def pack(self, language: str) -> LanguagePack:
        return find_pack(language, self.language_packs)


def load_profile(name_or_file: str, *, phrases: bool = True, edited: bool = False) -> Profile:
    """Thousands of `phrases` take a while to read, so what does not use them leaves them out, and the scores too.

    A node of a run gets the file as it was at the start of the run, unless it asks for the `edited` one.
    """
    path = shipped_or_file(name_or_file, "profiles")
    written = read_yaml(path if edited else as_at_the_start(path), without="" if phrases else "phrases")
    profile = validate(Profile, written, str(path))
    if profile.knowledge.files:
        files = tuple(os.path.normpath(path.parent / Path(name).expanduser()) for name in profile.knowledge.files)
        profile = profile.model_copy(update={"knowledge": profile.knowledge.model_copy(update={"files": files})})
    if profile.language_packs:
        roots = tuple(str((path.parent / Path(root).expanduser()).resolve()) for root in profile.language_packs)
        available_packs(roots)  # a missing folder is reported now
        profile = profile.model_copy(update={"language_packs": roots})
    if phrases and any(item.present for item in profile.schedule):
        profile = profile.model_copy(update={"schedule": tuple(_with_score(item, path) for item in profile.schedule)})
    mistakes = list(mistakes_in(profile.phrases, languages=profile.languages, gestures=profile.gestures))
    mistakes += skill_mistakes(profile.skills, profile.places, profile.phrases)
    mistakes += help_mistakes(profile.help, profile.skills)
    mistakes += schedule_mistakes(
        profile.schedule,
        languages=profile.languages,
        gestures=profile.gestures,
        skills=profile.skills,
        places=profile.places,
    )
    if mistakes:
        raise UserError("\n".join(f"{path}: {mistake}" for mistake in mistakes))
    return profile


def _with_score(item: ScheduleItem, profile_file: Path) -> ScheduleItem:
    """The director opens no file, and a bag must hold all that it decides by."""
    try:
        return (
            item.model_copy(update={"score": read_score(item.present, profile_file.parent)}) if item.present else item
        )
    except UserError as error:
        raise UserError(f"{profile_file}: the schedule's item for {item.at} has no score. {error}") from error
