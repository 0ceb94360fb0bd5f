"""Which engine recognises speech: Parakeet, Whisper, a server, or one that a user has installed."""

from importlib.metadata import EntryPoint, entry_points

from avatar_core.errors import UserError
from avatar_core.files.environment import read_environment
from avatar_core.models.hub import ModelStatus
from avatar_core.profile.file import Profile
from avatar_speech.listener.parakeet import weights as parakeet
from avatar_speech.listener.recogniser import Recogniser
from avatar_speech.listener.settings import ListenerSettings
from avatar_speech.listener.whisper import weights as whisper

ENTRY_POINTS = "avatar.recognisers"
_SMALL = "base"


def chosen_model(settings: ListenerSettings, profile: Profile) -> str:
    lacking = [code for code in profile.languages if code not in parakeet.alphabets()]
    if settings.model == parakeet.NAME and lacking:
        raise UserError(
            f'Parakeet knows no language "{lacking[0]}". It knows {", ".join(sorted(parakeet.alphabets()))}. '
            "Leave the listener's model out, and Whisper is used."
        )
    model = settings.model or read_environment().get("AVATAR_RECOGNISER") or parakeet.NAME
    needs_whisper = lacking or (settings.device == "cuda" and not settings.model)
    return _SMALL if model == parakeet.NAME and needs_whisper else model


def load_recogniser(settings: ListenerSettings, profile: Profile) -> Recogniser:
    """Each engine's libraries are imported only if it is used."""
    if settings.server_url:
        from avatar_speech.listener.server import RecognitionServer

        return RecognitionServer(settings, profile.languages)
    model = chosen_model(settings, profile)
    if model == parakeet.NAME:
        from avatar_speech.listener.parakeet.engine import Parakeet
        from avatar_speech.listener.parakeet.network import Network

        return Parakeet(Network(parakeet.fetch(), settings.threads), profile)
    if entry := _installed(model):
        return _load_installed(entry, settings, profile)
    from avatar_speech.listener.whisper.engine import Whisper

    return Whisper(model, settings, profile)


def model_files(settings: ListenerSettings, profile: Profile, *, download: bool) -> list[ModelStatus]:
    """A server or a user's engine has none that we know of."""
    if settings.server_url or _installed(model := chosen_model(settings, profile)):
        return []
    if model == parakeet.NAME:
        folder = parakeet.fetch() if download else parakeet.find()
        return [ModelStatus("recognition", parakeet.MODEL.repo, folder, parakeet.CREDIT if folder else "")]
    name = whisper.SIZES[model].repo if model in whisper.SIZES else model
    return [ModelStatus("recognition", name, whisper.fetch(model) if download else whisper.find(model))]


def _installed(model: str) -> EntryPoint | None:
    if model == parakeet.NAME or model in whisper.SIZES:
        return None
    return next(iter(entry_points(group=ENTRY_POINTS, name=model)), None)


def _load_installed(entry: EntryPoint, settings: ListenerSettings, profile: Profile) -> Recogniser:
    try:
        engine = entry.load()(settings, profile)
    except Exception as error:  # it is the user's code
        raise UserError(f'The recogniser "{entry.name}" ({entry.value}) cannot be loaded: {error!r}.') from error
    if not isinstance(engine, Recogniser):
        raise UserError(f'The recogniser "{entry.name}" ({entry.value}) is not a subclass of Recogniser.')
    return engine
