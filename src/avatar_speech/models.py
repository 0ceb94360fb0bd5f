"""The models that hearing and speaking need, for `avatar models`."""

from pathlib import Path

from avatar_core.errors import UserError
from avatar_core.files.yaml_files import validate
from avatar_core.models.checks import check_whole
from avatar_core.models.hub import ModelStatus
from avatar_core.profile.file import Profile
from avatar_speech.listener import engines, silero, smart_turn
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.listener.voices import resemblyzer
from avatar_speech.speaker import piper
from avatar_speech.speaker.piper_split import split_voice
from avatar_speech.speaker.settings import SpeakerSettings
from avatar_speech.speaker.voices import ESPEAK, chosen_voices


def prepare(profile: Profile, *, download: bool) -> list[ModelStatus]:
    """Lists them, after downloading and converting what is missing if asked to.

    Without its models the listener cannot start, so their failure is a UserError. So is a file that is cut off.
    A voice that cannot be downloaded is only noted.
    """
    listener = validate(ListenerSettings, profile.nodes.get("listener", {}), "nodes.listener")
    speaker = validate(SpeakerSettings, profile.nodes.get("speaker", {}), "nodes.speaker")
    in_wheels = {"voice activity": silero.MODEL} | ({"end of turn": smart_turn.MODEL} if listener.predict_end else {})
    rows = [ModelStatus(job, it.release, it.fetch() if download else it.find()) for job, it in in_wheels.items()]
    rows += engines.model_files(listener, profile, download=download)
    if profile.remember_people:
        encoder = resemblyzer.converted() if download else resemblyzer.MODEL.find()
        rows.append(ModelStatus("people's voices", resemblyzer.MODEL.release, encoder))
    if not speaker.server_url:
        voices = chosen_voices(profile).items()
        rows += [_voice(language, name, download=download) for language, name in voices if name != ESPEAK]
    return rows


def _voice(language: str, name: str, *, download: bool) -> ModelStatus:
    file, note = piper.find(name), "espeak-ng speaks instead"
    if file:
        check_whole(file, Path(f"{file}.json"))
    if download:
        try:
            file = piper.fetch(name)
            split_voice(file)
        except UserError as error:
            note = f"{note}. {error}"
    return ModelStatus(f"voice ({language})", name, file, "" if file else note)
